//! The message for what stops one piece.

use super::{blocked, exposed, promotion};
use crate::board::{Bitboard, Role, Square, attacks};
use crate::diagnostic::Rule::{J, R};
use crate::diagnostic::{Wording, say};

use crate::message;
use crate::message::Value;
use crate::rules::{PieceFault, Position, Switch, WrongExit};

pub fn wording(
    position: &Position,
    role: Role,
    from: Square,
    square: Square,
    fault: PieceFault,
) -> Wording {
    let portals = position.portals();
    let exit = portals.exit(square);
    let blocked = |id, at| blocked(position, id, at);
    let onward_rule = if role == Role::Pawn { J(8) } else { R(5) };
    let wording = match fault {
        PieceFault::Unreachable => unreachable(position, role, from, square),
        PieceFault::BlockedShorthand { entry } => {
            let exit = portals.exit(entry);
            message!(+blocked("refusal-blocked-shorthand", exit), entry)
                .cite([R(7), J(2)])
                .mark(exit)
                .mark(square)
        }
        PieceFault::NothingToCapture => {
            let is_entry = portals.active().has(square);
            say!("refusal-nothing-to-capture")
                .cite([if is_entry { J(8) } else { R(1) }])
                .mark(square)
        }
        PieceFault::PathBlocked(at) => blocked("refusal-path-blocked", at)
            .label((at == square).then(|| message!("refusal-not-straight-ahead")))
            .cite([R(1)])
            .mark(at),
        PieceFault::StoppedByPortal(portal) => {
            let setting = Switch::BlockedPortalStops.setting(position.house_rules());
            say!("refusal-stopped-by-portal", portal, setting).mark(portal)
        }
        PieceFault::MustTeleport { entry } => {
            say!("refusal-must-teleport", entry, exit = portals.exit(entry))
                .cite([R(4), J(3)])
                .mark(square)
        }
        PieceFault::OwnPiece(at) | PieceFault::OwnPieceBeyondExit(at) => {
            let other = position.piece_at(at).map_or(Role::Pawn, |piece| piece.role);
            say!("refusal-own-piece", at, color = position.turn(), other)
                .cite([R(1)])
                .mark(at)
        }
        PieceFault::NotAPortal => {
            let placed = portals.active() | portals.cancelled();
            let (count, portals) = (placed.len(), Value::all(placed));
            say!("refusal-not-a-portal", count, portals)
                .cite([R(4)])
                .mark(square)
        }
        PieceFault::PortalsCancelled => say!("refusal-portals-cancelled").cite([R(12), J(2)]),
        PieceFault::PortalBlocked => blocked("refusal-portal-blocked", exit)
            .cite([R(7), J(2)])
            .mark(exit),
        PieceFault::PushCapture => blocked("refusal-push-capture", exit).cite([J(8)]),
        PieceFault::WrongExit { end, why } => {
            let next = (attacks::ray(exit, (from, square)) & attacks::king(exit)).first();
            let (label, rule) = match (why, next) {
                (WrongExit::Captured(portal), _) => {
                    (message!("refusal-capture-ends", portal, exit), J(4))
                }
                (WrongExit::DoesNotSlide, _) if role == Role::Pawn => {
                    (message!("refusal-no-second-step"), J(8))
                }
                (WrongExit::DoesNotSlide, _) => (message!("refusal-stops-on-exit", role), J(5)),
                (WrongExit::PastOwnSquare, _) => (message!("refusal-past-own-square"), J(6)),
                (WrongExit::OffTheLine, None) => (message!("refusal-board-ends"), onward_rule),
                (WrongExit::OffTheLine, Some(next)) => {
                    (message!("refusal-only-towards", exit, next), onward_rule)
                }
            };
            say!("refusal-wrong-exit", exit, end)
                .label(label)
                .cite([rule])
                .mark(end)
        }
        PieceFault::BlockedBeyondExit(at) => {
            message!(+blocked("refusal-blocked-beyond-exit", at), exit)
                .cite([onward_rule])
                .mark(at)
        }
        PieceFault::ComesBack => say!("refusal-comes-back").cite([J(6)]),
        PieceFault::Promotion(fault) => return promotion(position, role.into(), from, fault),
        PieceFault::KingExposed(it) => exposed(position, message!("refusal-move-exposes"), it),
    };
    message!(+wording, role, from, square)
}

fn unreachable(position: &Position, role: Role, from: Square, square: Square) -> Wording {
    let color = position.turn();
    let pieces = position.board().pieces(color, role);
    let others = pieces - from - position.board().role(Role::Pawn);
    let could_go = |other| attacks::piece(role, other, Bitboard::EMPTY).has(square);
    let (count, squares) = (others.len(), Value::any(others));
    let label = (others.any() && !others.into_iter().any(could_go))
        .then(|| message!("refusal-nor-others", count, squares));
    match role {
        _ if from == square => say!("refusal-already-there"),
        Role::Pawn if attacks::pawn(color, from).has(square) => {
            say!("refusal-no-pawn-pushed", color)
        }
        Role::Pawn if (pieces & square.file()).is_empty() => say!("refusal-no-pawn-reaches", color),
        _ => say!("refusal-unreachable"),
    }
    .label(label)
    .cite([R(1)])
    .mark(square)
}
