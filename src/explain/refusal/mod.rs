//! The words for each reason why a move is refused.

mod piece;

use crate::board::{Bitboard, Piece, Role, Square};
use crate::diagnostic::Rule::{J, R};
use crate::diagnostic::{Audience, Wording, listed, say};
use crate::notation::Style;
use crate::rules::{
    CapturePattern, Castling, CastlingFault, CastlingSide, Exposure, Move, Origin, PlacementFault,
    Position, PromotionFault, Refusal, Status, StepFault, Threat, ThreatRoute,
};

pub fn wording(
    position: &Position,
    refusal: &Refusal,
    style: Style,
    audience: Audience,
) -> Wording {
    let us = position.turn();
    match *refusal {
        Refusal::HouseRule(ref inner) => {
            let mut inner = wording(position, inner, style, audience);
            // A switch replaces a ruling, which would say the opposite.
            inner.rules.retain(|rule| matches!(rule, R(_)));
            let house = position.house_rules();
            let settings = audience.choose(String::new(), format!(" ({house})"));
            let message = format!("under the house rules{settings}, {}", inner.message);
            Wording { message, ..inner }
        }
        Refusal::GameOver(status) => {
            let ending = if status == Status::Checkmate {
                "checkmated"
            } else {
                "stalemated"
            };
            let wording = say(format!("the game is over: {us} is {ending}")).cite([R(1)]);
            let wording = wording.cite((!position.is_orthodox()).then_some(J(14)));
            match position.threat_to(us) {
                Some(threat) => wording.label(route(&threat, "can")).mark(threat.from),
                None => wording.label("no move can follow"),
            }
        }
        Refusal::NoPortals => say("this move needs portals, but this is orthodox chess")
            .cite([R(2)])
            .help(
                "Portal Chess starts with placements such as 1. O@e4 O@a5, \
                 or from a Portals tag or a FEN with a portal field",
            ),
        Refusal::PlacementRequired => {
            let rank = position.house_rules().placement_rank(us).digit();
            say(format!("{us} must first place a portal on rank {rank}"))
                .label(format!("a placement is written like O@e{rank}"))
                .cite([R(2), J(1)])
        }
        Refusal::NullMove => say(format!(
            "no move is written here, and {us} cannot pass the turn"
        ))
        .label("a null move is allowed only in a variation")
        .cite([if position.is_orthodox() { R(1) } else { J(6) }]),
        Refusal::NullMoveInCheck(exposure) => exposed(position, "a null move".into(), exposure),
        Refusal::NoSuchPiece { role, origin } => no_such_piece(position, role, origin),
        Refusal::Ambiguous(ref moves) => ambiguous(position, moves, style),
        Refusal::NoCapture {
            role,
            capturers,
            written,
        } => no_capture(position, role, capturers, written),
        Refusal::Piece {
            role,
            from,
            square,
            fault,
        } => piece::wording(position, role, from, square, fault).mark(from),
        Refusal::Step { from, to, fault } => step(position, from, to, fault).mark(to),
        Refusal::Placement { square, fault } => placement(position, square, fault).mark(square),
        Refusal::Castling { side, fault } => castling(position, side, fault),
    }
}

/// `the white rook on a4`.
pub fn piece_on(position: &Position, square: Square) -> String {
    position.piece_at(square).map_or_else(
        || square.to_string(),
        |piece| format!("the {piece} on {square}"),
    )
}

fn no_such_piece(position: &Position, role: Option<Role>, origin: Origin) -> Wording {
    let place = match (origin.file, origin.rank) {
        (Some(file), Some(rank)) => format!(" on {}", Square::new(file, rank)),
        (Some(file), None) => format!(" on the {}-file", file.letter()),
        (None, Some(rank)) => format!(" on rank {}", rank.digit()),
        (None, None) => String::new(),
    };
    let us = position.turn();
    let name = role.map_or("piece".into(), |role| role.to_string());
    let wording = say(format!("{us} has no {name}{place}"))
        .cite([R(1)])
        .mark(origin.square());
    match role
        .filter(|&role| role != Role::Pawn)
        .map(|role| position.board().pieces(us, role))
    {
        Some(others) if others.any() => wording
            .label(format!("only on {}", listed(others, "and")))
            .mark(others),
        _ => wording,
    }
}

fn no_capture(
    position: &Position,
    role: Option<Role>,
    capturers: Bitboard,
    written: CapturePattern,
) -> Wording {
    let target = written.target.get();
    let what = match (target.square(), target.file, written.victim) {
        (Some(square), ..) => format!("on {square}"),
        (None, Some(file), _) => format!("on the {}-file", file.letter()),
        (None, None, Some(victim)) => format!("a {victim}"),
        (None, None, None) => "anything".into(),
    };
    let us = position.turn();
    let message = match (capturers.only(), role) {
        (Some(from), _) => format!("{} cannot capture {what}", piece_on(position, from)),
        (None, Some(role)) => format!("{us} has no {role} that can capture {what}"),
        (None, None) => format!("{us} has no piece that can capture {what}"),
    };
    say(message)
        .cite([R(1)])
        .mark(capturers.only())
        .mark(target.square())
}

fn ambiguous(position: &Position, moves: &[Move], style: Style) -> Wording {
    let origins: Bitboard = moves.iter().map(|mv| mv.from).collect();
    let candidates = listed(moves.iter().map(|&mv| style.spell(position, mv)), "or");
    let wording = say(format!("more than one legal move fits: {candidates}")).mark(origins);
    let role = moves[0].role;
    let differ_in_route = moves.iter().all(|mv| mv.entry().is_some());
    match origins.only() {
        Some(from) if differ_in_route => wording
            .label(format!("the {role} on {from} can enter either portal"))
            .cite([R(11)]),
        Some(from) => wording
            .label(format!("the {role} on {from} can make each of them"))
            .cite([R(1)]),
        None => {
            let is_one_kind = moves.iter().all(|mv| mv.role == role);
            let kind = if is_one_kind {
                role.to_string()
            } else {
                "piece".into()
            };
            let places = listed(origins, "and");
            wording
                .label(format!("the {kind}s on {places} can each make it"))
                .cite([R(1)])
        }
    }
}

fn step(position: &Position, from: Square, to: Square, fault: StepFault) -> Wording {
    let portal = format!("{}'s portal", position.turn());
    match fault {
        StepFault::NotThere(written) => {
            say(format!("{portal} is on {from}, not on {written}")).cite([R(3)])
        }
        StepFault::TooFar if from == to => say(format!("{portal} is already on {to}")).cite([R(3)]),
        StepFault::TooFar => say(format!("{portal} on {from} cannot reach {to}"))
            .label("a portal moves one square")
            .cite([R(3)]),
        StepFault::Cancels => say(format!(
            "the step to {to} teleports nothing: the other portal is there"
        ))
        .label("the portals cancel each other")
        .cite([R(12), J(11)]),
        StepFault::NoPiece => say(format!(
            "the step to {to} teleports nothing: no piece stands there"
        ))
        .cite([R(17), J(11)]),
        StepFault::Blocked { exit } => say(format!(
            "the step cannot teleport {}: {} blocks the exit",
            piece_on(position, to),
            piece_on(position, exit)
        ))
        .cite([R(7), J(11)])
        .mark(exit),
        StepFault::OtherExit { exit, written } => say(format!(
            "the step sends {} to {exit}, not to {written}",
            piece_on(position, to)
        ))
        .label("the piece goes to the other portal, and does not slide on")
        .cite([R(17), J(11)]),
        StepFault::Promotion(_) if position.piece_at(to).is_none() => say(format!(
            "the step to {to} promotes nothing: no piece stands there"
        ))
        .cite([J(10)]),
        StepFault::Promotion(fault) => promotion(position, &piece_on(position, to), fault),
        StepFault::KingExposed(exposure) => {
            exposed(position, format!("the step from {from} to {to}"), exposure)
        }
    }
}

fn placement(position: &Position, square: Square, fault: PlacementFault) -> Wording {
    let us = position.turn();
    match fault {
        PlacementFault::AlreadyPlaced(placed) => {
            say(format!("{us}'s portal is already placed, on {placed}"))
                .label("a step is written without the @")
        }
        PlacementFault::WrongRank(rank) => say(format!(
            "{us} places on rank {}, not on {square}",
            rank.digit()
        )),
        PlacementFault::Occupied(piece) => say(format!(
            "a portal is placed on an empty square, but a {piece} is on {square}"
        )),
        PlacementFault::KingExposed(exposure) => {
            return exposed(position, format!("a portal on {square}"), exposure);
        }
    }
    .cite([R(2), J(1)])
}

fn castling(position: &Position, side: CastlingSide, fault: CastlingFault) -> Wording {
    let us = position.turn();
    let squares = Castling::orthodox(side, us);
    let wing = match side {
        CastlingSide::King => Role::King,
        CastlingSide::Queen => Role::Queen,
    };
    let cannot = format!("{us} cannot castle {wing}side");
    let through = |how: String, threat: Threat, verb| {
        say(format!("{cannot} {how}: {}", route(&threat, verb)))
            .mark(threat.from)
            .mark(threat.king)
    };
    match fault {
        CastlingFault::RightNotGiven if position.is_chess960() => {
            say(format!("{cannot}: the FEN gives no right to do so"))
                .label("its castling field names no rook on that side of the king")
        }
        CastlingFault::RightLost if position.is_chess960() => {
            say(format!("{cannot}: the right is lost"))
                .label("the king or that rook has moved, or the rook was captured")
        }
        CastlingFault::RightNotGiven => {
            let right = Piece {
                color: us,
                role: wing,
            }
            .letter();
            say(format!("{cannot}: the FEN gives no right to do so")).label(format!(
                "its castling field needs a {right}, and the king and rook at home"
            ))
        }
        CastlingFault::RightLost => say(format!("{cannot}: the right is lost"))
            .label(format!(
                "the king or the rook has not stayed on {} and {}",
                squares.king, squares.rook
            ))
            .mark(squares.king)
            .mark(squares.rook),
        CastlingFault::Portal(portal) => say(format!(
            "{cannot}: the portal on {portal} lies between the king and the rook"
        ))
        .mark(portal),
        CastlingFault::Blocked(blocker) => say(format!(
            "{cannot}: {} is in the way",
            piece_on(position, blocker)
        ))
        .mark(blocker),
        CastlingFault::OutOfCheck(threat) => through("out of check".into(), threat, "can"),
        CastlingFault::AcrossCheck(threat) => {
            through(format!("across {}", threat.king), threat, "could")
        }
        CastlingFault::IntoCheck(threat) => through("into check".into(), threat, "could"),
    }
    .cite([if position.is_orthodox() { R(1) } else { J(13) }])
}

fn promotion(position: &Position, it: &str, fault: PromotionFault) -> Wording {
    match fault {
        PromotionFault::Required => {
            say(format!("{it} ends on its last rank, and must be promoted"))
                .label("name the new piece")
        }
        PromotionFault::NoPromotion => say(format!("{it} is not promoted by this move"))
            .label("only a pawn that ends on its last rank is"),
        PromotionFault::NotTo(role) => say(format!("{it} cannot become a {role}"))
            .label("choose a queen, rook, bishop or knight"),
        PromotionFault::QueenOnly => say(format!("{it} can only become a queen by this move")),
    }
    .cite([if position.is_orthodox() { R(1) } else { J(10) }])
}

fn exposed(position: &Position, action: String, exposure: Exposure) -> Wording {
    let Exposure::Threat(threat) = exposure else {
        return say(format!(
            "{action} would capture {}'s own king",
            position.turn()
        ))
        .label("the piece that it teleports takes the king on the other portal")
        .cite([J(11), J(12)]);
    };
    let how = match threat.route {
        _ if position.is_orthodox() => vec![R(1)],
        ThreatRoute::Direct => vec![J(12)],
        ThreatRoute::Passage { .. } => vec![R(6), J(12)],
        ThreatRoute::EnPassant { .. } => vec![J(9), J(12)],
        ThreatRoute::Step { .. } => vec![J(11), J(12)],
    };
    let label = if position.is_check() {
        "this does not get out of check"
    } else {
        "this puts the king in check"
    };
    say(format!(
        "{action} leaves the king in check: {}",
        route(&threat, "could")
    ))
    .label(label)
    .cite(how)
    .mark(threat.from)
    .mark(threat.king)
}

/// The attacker and its way to the king.
pub fn route(
    &Threat {
        attacker,
        from,
        king,
        route,
    }: &Threat,
    can: &str,
) -> String {
    let it = format!("the {attacker} on {from}");
    match route {
        ThreatRoute::Direct => format!("{it} {can} take the king on {king}"),
        ThreatRoute::Passage { entry, exit } if exit == king => {
            format!("{it} {can} enter the portal on {entry} and take the king on the exit, {king}")
        }
        ThreatRoute::Passage { entry, exit } => {
            format!(
                "{it} {can} enter the portal on {entry}, come out at {exit} \
                 and take the king on {king}"
            )
        }
        ThreatRoute::EnPassant { entry } => {
            format!(
                "{it} {can} capture en passant into the portal on {entry} \
                 and take the king on the exit, {king}"
            )
        }
        ThreatRoute::Step { portal } => format!(
            "{}'s portal {can} step from {portal} onto {it} and send it to take the king on {king}",
            attacker.color
        ),
    }
}
