//! The words for what stops one piece.

use super::{exposed, piece_on, promotion};
use crate::board::{Bitboard, Direction, Role, Square, attacks};
use crate::diagnostic::Rule::{J, R};
use crate::diagnostic::{Wording, listed, say};
use crate::rules::{PieceFault, Position, Switch, WrongExit};

pub fn wording(
    position: &Position,
    role: Role,
    from: Square,
    square: Square,
    fault: PieceFault,
) -> Wording {
    let it = format!("the {role} on {from}");
    let exit_of = |entry| position.portals().exit(entry);
    let in_the_way = |blocker| format!("{} is in the way", piece_on(position, blocker));
    let over = if role == Role::Pawn {
        "step over"
    } else {
        "slide over"
    };
    match fault {
        PieceFault::Unreachable => unreachable(position, role, from, square),
        PieceFault::BlockedShorthand { entry } => say(format!(
            "{it} cannot reach {square}: the portal on {entry} is blocked by {}",
            piece_on(position, exit_of(entry))
        ))
        .label(format!("only a passage through {entry} would lead there"))
        .cite([R(7), J(2)])
        .mark(exit_of(entry))
        .mark(square),
        PieceFault::NothingToCapture => say(format!("{it} has nothing to capture on {square}"))
            .label("a pawn moves diagonally only to capture")
            .cite([if position.portals().active().has(square) {
                J(8)
            } else {
                R(1)
            }])
            .mark(square),
        PieceFault::PathBlocked(blocker) => say(format!(
            "{it} cannot reach {square}: {}",
            in_the_way(blocker)
        ))
        .label(if blocker == square {
            "a pawn does not capture straight ahead".into()
        } else {
            format!("blocked on {blocker}")
        })
        .cite([R(1)])
        .mark(blocker),
        PieceFault::StoppedByPortal(portal) => {
            say(format!("{it} cannot {over} the blocked portal on {portal}"))
                .label(format!(
                    "with {} it must stop there",
                    Switch::BlockedPortalStops.setting(position.house_rules())
                ))
                .mark(portal)
        }
        PieceFault::MustTeleport { entry } => {
            say(format!("{it} cannot {over} the open portal on {entry}"))
                .label(format!(
                    "it enters at {entry} and comes out at {}",
                    exit_of(entry)
                ))
                .cite([R(4), J(3)])
                .mark(square)
        }
        PieceFault::OwnPiece(target) | PieceFault::OwnPieceBeyondExit(target) => {
            let other = position
                .piece_at(target)
                .map_or(Role::Pawn, |piece| piece.role);
            say(format!(
                "{it} cannot go to {target}: {}'s own {other} is there",
                position.turn()
            ))
            .cite([R(1)])
            .mark(target)
        }
        PieceFault::NotAPortal => say(format!(
            "{it} cannot enter at {square}: there is no portal there"
        ))
        .label(match position.portals().cancelled() {
            Some(shared) => format!("both portals are on {shared}"),
            None => format!(
                "the portals are on {}",
                listed(position.portals().active(), "and")
            ),
        })
        .cite([R(4)])
        .mark(square),
        PieceFault::PortalsCancelled => say(format!(
            "{it} does not teleport: both portals are on {square}"
        ))
        .label("they cancel each other")
        .cite([R(12), J(2)]),
        PieceFault::PortalBlocked => say(format!(
            "{it} does not teleport at {square}: {} blocks the exit",
            piece_on(position, exit_of(square))
        ))
        .label(format!("for this {role}, {square} is an ordinary square"))
        .cite([R(7), J(2)])
        .mark(exit_of(square)),
        PieceFault::PushCapture => say(format!(
            "{it} cannot push into the portal on {square} and capture on the exit"
        ))
        .label(format!("{} is there", piece_on(position, exit_of(square))))
        .cite([J(8)]),
        PieceFault::WrongExit { end, why } => {
            wrong_exit(role, from, [square, exit_of(square), end], why).mark(end)
        }
        PieceFault::BlockedBeyondExit(blocker) => say(format!(
            "{it} comes out at {}, but then {}",
            exit_of(square),
            in_the_way(blocker)
        ))
        .label(format!("blocked on {blocker}"))
        .cite([if role == Role::Pawn { J(8) } else { R(5) }])
        .mark(blocker),
        PieceFault::ComesBack => say(format!(
            "{it} would enter at {square} and come back to {from} without capturing"
        ))
        .label("nothing would change")
        .cite([J(6)]),
        PieceFault::Promotion(fault) => promotion(position, &it, fault),
        PieceFault::KingExposed(exposure) => exposed(position, format!("moving {it}"), exposure),
    }
}

fn unreachable(position: &Position, role: Role, from: Square, square: Square) -> Wording {
    let us = position.turn();
    let pieces = position.board().pieces(us, role);
    let message = match role {
        _ if from == square => format!("the {role} is already on {square}"),
        Role::Pawn
            if (pieces & square.file()).is_empty() && !attacks::pawn(us, from).has(square) =>
        {
            return say(format!("no {} pawn can reach {square}", us.adjective()))
                .label("a pawn moves straight ahead, and captures one square diagonally")
                .cite([R(1)])
                .mark(square);
        }
        Role::Pawn if attacks::pawn(us, from).has(square) => {
            return say(format!(
                "no {} pawn can be pushed to {square}",
                us.adjective()
            ))
            .label("a pawn's capture is written with its file")
            .cite([R(1)])
            .mark(square);
        }
        _ => format!("the {role} on {from} cannot reach {square}"),
    };
    let others = if role == Role::Pawn {
        Bitboard::EMPTY
    } else {
        pieces - from
    };
    let no_other = others
        .into_iter()
        .all(|other| !attacks::piece(role, other, Bitboard::EMPTY).has(square));
    let label = if others.any() && no_other {
        let other = if others.has_several() {
            "another"
        } else {
            "the other"
        };
        format!("nor can {other} go there from {}", listed(others, "or"))
    } else if from == square {
        String::new()
    } else {
        format!("a {role} does not move that way")
    };
    say(message).label(label).cite([R(1)]).mark(square)
}

fn wrong_exit(
    role: Role,
    from: Square,
    [entry, exit, end]: [Square; 3],
    why: WrongExit,
) -> Wording {
    let wording = say(format!(
        "the {role} on {from} enters at {entry} and comes out at {exit}, but cannot end on {end}"
    ));
    match why {
        WrongExit::Captured(portal) => wording
            .label(format!("the capture on {portal} ends the move on {exit}"))
            .cite([J(4)]),
        WrongExit::DoesNotSlide if role == Role::Pawn => {
            wording.label("it has no second step to take").cite([J(8)])
        }
        WrongExit::DoesNotSlide => wording
            .label(format!("a {role} stops on the exit"))
            .cite([J(5)]),
        WrongExit::PastOwnSquare => wording
            .label("it cannot go on across its own square")
            .cite([J(6)]),
        WrongExit::OffTheLine => {
            let onward =
                Direction::of(from, entry).and_then(|direction| direction.squares(exit).next());
            let label = onward.map_or("the board ends there".into(), |next| {
                format!("from {exit} it can only go on towards {next}")
            });
            wording
                .label(label)
                .cite([if role == Role::Pawn { J(8) } else { R(5) }])
        }
    }
}
