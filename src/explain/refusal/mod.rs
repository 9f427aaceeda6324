//! The message for each reason why a move is refused.

mod piece;

use super::describe::{When, any_piece, piece_on, threat};
use crate::board::{Bitboard, Role, Square};
use crate::diagnostic::Rule::{self, J, R};
use crate::diagnostic::{Wording, say};
use crate::message;
use crate::message::{Message, Value};
use crate::notation::Style;
use crate::rules::{
    CapturePattern, Castling, CastlingFault, CastlingSide, Move, Origin, PlacementFault, Position,
    PromotionFault, Refusal, StepFault, Threat, ThreatRoute,
};

pub fn wording(position: &Position, refusal: &Refusal, style: Style) -> Wording {
    let color = position.turn();
    match *refusal {
        Refusal::HouseRule(ref inner) => {
            let mut inner = wording(position, inner, style);
            // A switch replaces a ruling, which would say the opposite.
            inner.rules.retain(|rule| matches!(rule, R(_)));
            let settings = position.house_rules().to_string();
            inner.frames.push(message!("refusal-house-rule", settings));
            inner
        }
        Refusal::GameOver => match position.threat_to(color) {
            Some(mate) => threatened(message!("refusal-checkmated", color), mate, When::Now),
            None => say!("refusal-stalemated", color),
        }
        .cite([R(1)])
        .cite((!position.is_orthodox()).then_some(J(14))),
        Refusal::NoPortals => say!("refusal-no-portals").cite([R(2)]),
        Refusal::PlacementRequired => {
            let rank = position.house_rules().placement_rank(color).digit();
            say!("refusal-placement-required", color, rank).cite([R(2), J(1)])
        }
        Refusal::NullMove => say!("refusal-null-move", color).cite(among_portals(position, J(6))),
        Refusal::NullMoveInCheck(it) => {
            exposed(position, message!("refusal-null-move-exposes"), it)
        }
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

/// A ruling, where the game has portals. Otherwise only the rules of chess apply.
pub fn among_portals(position: &Position, ruling: Rule) -> [Rule; 1] {
    [if position.is_orthodox() { R(1) } else { ruling }]
}

fn no_such_piece(position: &Position, role: Option<Role>, origin: Origin) -> Wording {
    let color = position.turn();
    let absence = match (origin.file, origin.rank) {
        _ if let Some(place) = origin.square() => message!("refusal-no-piece-on-square", place),
        (Some(file), _) => message!("refusal-no-piece-on-file", place = file.letter()),
        (None, Some(rank)) => message!("refusal-no-piece-on-rank", place = rank.digit()),
        (None, None) => message!("refusal-no-piece"),
    };
    let named = role.filter(|&role| role != Role::Pawn);
    let others = named.map_or(Bitboard::EMPTY, |role| position.board().pieces(color, role));
    let label = message!("refusal-only-on", squares = Value::all(others));
    say!(+absence, color, role = role.map_or_else(any_piece, Value::from))
        .label(others.any().then_some(label))
        .cite([R(1)])
        .mark(origin.square())
        .mark(others)
}

fn no_capture(
    position: &Position,
    role: Option<Role>,
    capturers: Bitboard,
    written: CapturePattern,
) -> Wording {
    let place = written.target.get();
    let (target, what): (_, Value) = match (place.square(), place.file, written.victim) {
        (Some(square), ..) => ("square", square.into()),
        (None, Some(file), _) => ("file", file.letter().into()),
        (None, None, Some(victim)) => ("victim", victim.into()),
        (None, None, None) => ("nothing", any_piece()),
    };
    let role = role.map_or_else(any_piece, Value::from);
    let cause = match capturers.only() {
        Some(from) => message!(
            "refusal-cannot-capture",
            from,
            piece = piece_on(position, from)
        ),
        None => message!("refusal-no-capturer", color = position.turn(), role),
    };
    say!(+cause, target, what)
        .cite([R(1)])
        .mark(capturers.only())
        .mark(place.square())
}

fn ambiguous(position: &Position, candidates: &[Move], style: Style) -> Wording {
    let origins: Bitboard = candidates.iter().map(|mv| mv.from).collect();
    let moves = Value::any(candidates.iter().map(|&mv| style.spell(position, mv)));
    let role = match candidates[0].role {
        role if candidates.iter().all(|mv| mv.role == role) => role.into(),
        _ => any_piece(),
    };
    let are_passages = candidates.iter().all(|mv| mv.entry().is_some());
    let squares = Value::all(origins);
    let (cause, rule) = match origins.only() {
        Some(from) if are_passages => (message!("refusal-either-portal", from), R(11)),
        Some(from) => (message!("refusal-several-moves", from), R(1)),
        None => (message!("refusal-several-pieces", squares), R(1)),
    };
    say!(+cause, moves, role).cite([rule]).mark(origins)
}

fn step(position: &Position, from: Square, to: Square, fault: StepFault) -> Wording {
    let color = position.turn();
    let piece = piece_on(position, to);
    match fault {
        StepFault::NotThere(written) => {
            say!("refusal-portal-elsewhere", color, from, written).cite([R(3)])
        }
        StepFault::TooFar if from == to => {
            say!("refusal-portal-already-there", color, to).cite([R(3)])
        }
        StepFault::TooFar => say!("refusal-step-too-far", color, from, to).cite([R(3)]),
        StepFault::Cancels => say!("refusal-step-cancels", to).cite([R(12), J(11)]),
        StepFault::NoPiece => say!("refusal-step-no-piece", to).cite([R(17), J(11)]),
        StepFault::Blocked { exit } => {
            let blocker = piece_on(position, exit);
            say!("refusal-step-blocked", piece, to, blocker, exit)
                .cite([R(7), J(11)])
                .mark(exit)
        }
        StepFault::OtherExit { exit, written } => {
            say!("refusal-step-other-exit", piece, to, exit, written).cite([R(17), J(11)])
        }
        StepFault::Promotion(_) if position.piece_at(to).is_none() => {
            say!("refusal-step-no-promotion", to).cite([J(10)])
        }
        StepFault::Promotion(fault) => promotion(position, piece, to, fault),
        StepFault::KingExposed(it) => {
            exposed(position, message!("refusal-step-exposes", from, to), it)
        }
        StepFault::TakesOwnKing => {
            say!("refusal-takes-own-king", color, from, to).cite([J(11), J(12)])
        }
    }
}

fn placement(position: &Position, square: Square, fault: PlacementFault) -> Wording {
    let (color, piece) = (position.turn(), piece_on(position, square));
    match fault {
        PlacementFault::AlreadyPlaced(placed) => say!("refusal-already-placed", color, placed),
        PlacementFault::WrongRank(rank) => {
            say!("refusal-placement-rank", color, rank = rank.digit(), square)
        }
        PlacementFault::Occupied => say!("refusal-placement-occupied", piece, square),
        PlacementFault::KingExposed(it) => {
            return exposed(position, message!("refusal-placement-exposes", square), it);
        }
    }
    .cite([R(2), J(1)])
}

fn castling(position: &Position, side: CastlingSide, fault: CastlingFault) -> Wording {
    let color = position.turn();
    let Castling { king, rook, .. } = Castling::orthodox(side, color);
    let (role, side) = match side {
        CastlingSide::King => (Role::King, Value::Word("kingside".into())),
        CastlingSide::Queen => (Role::Queen, Value::Word("queenside".into())),
    };
    let in_chess960 = |id| position.is_chess960().then(|| message!(id));
    let attacked =
        |id, it: Threat, when| threatened(message!(id, square = it.king), it, when).mark(it.king);
    let wording = match fault {
        CastlingFault::RightNotGiven => say!(
            "refusal-castling-not-given",
            letter = role.of(color).letter()
        )
        .label(in_chess960("refusal-castling-not-given-960")),
        CastlingFault::RightLost if position.is_chess960() => {
            say!("refusal-castling-lost").label(message!("refusal-castling-lost-960"))
        }
        CastlingFault::RightLost => say!("refusal-castling-lost", king, rook)
            .mark(king)
            .mark(rook),
        CastlingFault::Portal(portal) => say!("refusal-castling-portal", portal).mark(portal),
        CastlingFault::Blocked(at) => blocked(position, "refusal-castling-blocked", at).mark(at),
        CastlingFault::OutOfCheck(it) => attacked("refusal-castling-out-of-check", it, When::Now),
        CastlingFault::AcrossCheck(it) => attacked("refusal-castling-across-check", it, When::Then),
        CastlingFault::IntoCheck(it) => attacked("refusal-castling-into-check", it, When::Then),
    };
    message!(+wording, color, side).cite(among_portals(position, J(13)))
}

fn promotion(position: &Position, mover: Value, from: Square, fault: PromotionFault) -> Wording {
    let cause = match fault {
        PromotionFault::Required => message!("refusal-promotion-required"),
        PromotionFault::NoPromotion => message!("refusal-no-promotion"),
        PromotionFault::NotTo(choice) => message!("refusal-promotion-to", choice),
        PromotionFault::QueenOnly => message!("refusal-queen-only"),
    };
    say!(+cause, mover, from).cite(among_portals(position, J(10)))
}

/// The message `id`, about the piece that stands in the way on `at`.
fn blocked(position: &Position, id: &'static str, at: Square) -> Wording {
    say!(id, blocker = piece_on(position, at), at)
}

fn threatened(cause: Message, it: Threat, when: When) -> Wording {
    say!(+cause, threat = threat(&it, when)).mark(it.from)
}

/// `action` is the message of what leaves the king in check.
fn exposed(position: &Position, action: Message, it: Threat) -> Wording {
    let how = match it.route {
        _ if position.is_orthodox() => vec![R(1)],
        ThreatRoute::Direct => vec![J(12)],
        ThreatRoute::Passage { .. } => vec![R(6), J(12)],
        ThreatRoute::EnPassant { .. } => vec![J(9), J(12)],
        ThreatRoute::Step { .. } => vec![J(11), J(12)],
    };
    let label = if position.is_check() {
        "refusal-stays-in-check"
    } else {
        "refusal-puts-in-check"
    };
    threatened(action, it, When::Then)
        .label(message!(label))
        .cite(how)
        .mark(it.king)
}
