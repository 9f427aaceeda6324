//! What a legal move does, in a sentence or two.

use super::refusal::{piece_on, route};
use crate::board::attacks;
use crate::diagnostic::listed;
use crate::game::PlayedMove;
use crate::rules::{Move, MoveKind, Position, Status, StepEffect};

pub fn describe(before: &Position, mv: Move) -> String {
    let us = before.turn();
    let it = piece_on(before, mv.from);
    let motions = match mv.kind {
        MoveKind::Placement => vec![format!("{us} places the portal on {}", mv.to)],
        MoveKind::Direct => vec![format!("{it} moves to {}", mv.to)],
        MoveKind::Castle => before
            .relocations(mv)
            .iter()
            .map(|moved| match piece_on(before, moved.from) {
                it if moved.from == moved.to => format!("{it} stays"),
                it => format!("{it} goes to {}", moved.to),
            })
            .collect(),
        MoveKind::Passage => {
            let exit = before.portals().exit(mv.landing);
            let onward = (mv.to != exit).then(|| format!("goes on to {}", mv.to));
            [
                format!("{it} enters the portal on {}", mv.landing),
                format!("comes out at {exit}"),
            ]
            .into_iter()
            .chain(onward)
            .collect()
        }
        MoveKind::Step => {
            let effect = match before.step_effect(mv.to) {
                StepEffect::Nothing => None,
                StepEffect::Cancels => Some("cancels the other portal".into()),
                StepEffect::Blocked { exit } => Some(format!(
                    "leaves {} there, since {} blocks the exit",
                    piece_on(before, mv.to),
                    piece_on(before, exit)
                )),
                StepEffect::Teleports { exit, .. } => {
                    Some(format!("teleports {} to {exit}", piece_on(before, mv.to)))
                }
            };
            [format!("{us}'s portal steps from {} to {}", mv.from, mv.to)]
                .into_iter()
                .chain(effect)
                .collect()
        }
    };
    let victims: Vec<_> = before
        .victims(mv)
        .into_iter()
        .map(|(square, _)| piece_on(before, square))
        .collect();
    let mut deeds = vec![listed(motions, "and")];
    deeds.extend(idle_portal(before, mv));
    deeds.extend((!victims.is_empty()).then(|| format!("it captures {}", listed(victims, "and"))));
    deeds.extend(
        mv.promotion
            .map(|role| format!("the pawn becomes a {role}")),
    );

    let after = before.after(mv);
    deeds.extend(match (after.status(), after.threat_to(!us)) {
        (Status::Checkmate, Some(threat)) => Some(format!("checkmate: {}", route(&threat, "can"))),
        (_, Some(threat)) => Some(format!("check: {}", route(&threat, "can"))),
        (Status::Stalemate, None) => Some(format!("{} is stalemated", !us)),
        _ => None,
    });
    let sentences = deeds
        .iter()
        .map(|deed| format!("{}{}.", deed[..1].to_ascii_uppercase(), &deed[1..]));
    sentences.collect::<Vec<_>>().join(" ")
}

/// Why a portal that a direct move passes over or ends on does not teleport the piece.
fn idle_portal(before: &Position, mv: Move) -> Option<String> {
    if mv.kind != MoveKind::Direct {
        return None;
    }
    let portals = before.portals();
    let passed = attacks::between(mv.from, mv.to);
    if let Some(shared) = portals.cancelled() {
        return (passed | mv.to)
            .has(shared)
            .then(|| format!("the portals on {shared} cancel each other"));
    }
    let blocked = |portal| {
        let blocker = piece_on(before, portals.exit(portal));
        format!("the portal on {portal}, which is blocked by {blocker}")
    };
    if let Some(portal) = (portals.active() & passed).first() {
        return Some(format!("it passes over {}", blocked(portal)));
    }
    let is_on_portal = portals.active().has(mv.to);
    is_on_portal.then(|| format!("it stays on {}", blocked(mv.to)))
}

impl PlayedMove {
    /// What the move does, in a few English sentences.
    pub fn describe(&self) -> String {
        match self.mv() {
            Some(mv) => describe(self.before(), mv),
            None => format!("{} passes the turn.", self.before().turn()),
        }
    }
}
