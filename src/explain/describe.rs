//! What a legal move does, in a sentence or two.

use crate::board::{Color, Role, Square, attacks};
use crate::game::PlayedMove;
use crate::message;
use crate::message::{Locale, Message, Value};
use crate::rules::{Move, MoveKind, Position, Status, StepEffect, Threat, ThreatRoute};

impl PlayedMove {
    /// What the move does, in a few English sentences.
    pub fn describe(&self) -> String {
        self.describe_in(Locale::ENGLISH)
    }

    /// The same in any language.
    pub fn describe_in(&self, locale: Locale) -> String {
        let sentences: Vec<_> = self.sentences().iter().map(|it| locale.say(it)).collect();
        sentences.join(" ")
    }

    pub(crate) fn sentences(&self) -> Vec<Message> {
        let (before, after) = (self.before(), self.after());
        let Some(mv) = self.mv() else {
            return vec![message!("move-pass", color = before.turn())];
        };
        let color = after.turn();
        let threat = after.threat_to(color).map(|it| threat(&it, When::Now));
        let outcome = match (after.status(), threat) {
            (Status::Checkmate, Some(threat)) => Some(message!("move-checkmate", threat)),
            (_, Some(threat)) => Some(message!("move-check", threat)),
            (Status::Stalemate, None) => Some(message!("move-stalemate", color)),
            _ => None,
        };

        let mut sentences = vec![motion(before, mv)];
        sentences.extend(idle_portal(before, mv));
        sentences.extend(capture(before, mv));
        sentences.extend(mv.promotion.map(|role| message!("move-promotion", role)));
        sentences.extend(outcome);
        sentences
    }
}

/// What stands on a square that a fault or a move says is occupied.
pub fn piece_on(position: &Position, square: Square) -> Value {
    position
        .piece_at(square)
        .map_or_else(any_piece, Value::from)
}

pub fn any_piece() -> Value {
    Value::Word("piece".into())
}

fn motion(before: &Position, mv: Move) -> Message {
    let Move { from, to, .. } = mv;
    let color = before.turn();
    let piece = mv.role.of(color);
    match mv.kind {
        MoveKind::Placement => message!("move-placement", color, to),
        MoveKind::Direct => message!("move-direct", piece, from, to),
        MoveKind::Castle => castling(before, mv, color),
        MoveKind::Passage => {
            let (entry, exit) = (mv.landing, before.portals().exit(mv.landing));
            if to == exit {
                message!("move-passage", piece, from, entry, exit)
            } else {
                message!("move-passage-onward", piece, from, entry, exit, to)
            }
        }
        MoveKind::Step => match before.step_effect(to) {
            StepEffect::Nothing => message!("move-step", color, from, to),
            StepEffect::Cancels => message!("move-step-cancels", color, from, to),
            StepEffect::Blocked { exit } => {
                let [piece, blocker] = [to, exit].map(|square| piece_on(before, square));
                message!("move-step-blocked", color, from, to, piece, blocker, exit)
            }
            StepEffect::Teleports { piece, exit } => {
                message!("move-step-teleports", color, from, to, piece, exit)
            }
        },
    }
}

fn castling(before: &Position, mv: Move, color: Color) -> Message {
    let moved = before.relocations(mv);
    let [(from, to), (rook_from, rook_to)] = [0, 1].map(|at| (moved[at].from, moved[at].to));
    let id = if from == to {
        "move-castle-king-stays"
    } else if rook_from == rook_to {
        "move-castle-rook-stays"
    } else {
        "move-castle"
    };
    let [king, rook] = [Role::King, Role::Rook].map(|role| role.of(color));
    message!(id, king, from, to, rook, rook_from, rook_to)
}

fn capture(before: &Position, mv: Move) -> Option<Message> {
    Some(match before.victims(mv)[..] {
        [(square, victim)] if mv.kind == MoveKind::Step => {
            message!("move-step-capture", victim, square)
        }
        [(square, victim)] => message!("move-capture", victim, square),
        [(square, victim), (exit, second)] => {
            message!("move-double-capture", victim, square, second, exit)
        }
        _ => return None,
    })
}

/// Why a portal that a direct move passes over or ends on does not teleport the piece.
fn idle_portal(before: &Position, mv: Move) -> Option<Message> {
    if mv.kind != MoveKind::Direct {
        return None;
    }
    let portals = before.portals();
    let passed = attacks::between(mv.from, mv.to);
    if let Some(portal) = portals.cancelled() {
        let is_met = (passed | mv.to).has(portal);
        return is_met.then(|| message!("move-cancelled", portal));
    }
    let (id, portal) = match (portals.active() & passed).first() {
        Some(portal) => ("move-over-blocked", portal),
        None if portals.active().has(mv.to) => ("move-on-blocked", mv.to),
        None => return None,
    };
    let exit = portals.exit(portal);
    Some(message!(id, portal, blocker = piece_on(before, exit), exit))
}

/// Whether a threat stands on the board, or would after a move that is refused.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum When {
    Now,
    Then,
}

/// The attacker and its way to the king.
pub fn threat(threat: &Threat, when: When) -> Message {
    let way = match threat.route {
        ThreatRoute::Direct => message!("move-threat"),
        ThreatRoute::Passage { entry, exit } if exit == threat.king => {
            message!("move-threat-on-exit", entry)
        }
        ThreatRoute::Passage { entry, exit } => message!("move-threat-by-passage", entry, exit),
        ThreatRoute::EnPassant { entry } => message!("move-threat-en-passant", entry),
        ThreatRoute::Step { portal } => {
            message!("move-threat-by-step", portal, color = threat.attacker.color)
        }
    };
    let (piece, from, king) = (threat.attacker, threat.from, threat.king);
    message!(+way, piece, from, king, when = <&str>::from(when))
}
