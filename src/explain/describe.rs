//! What a legal move does, in a sentence or two.

use super::refusal::{piece_on, route};
use super::wording::listed;
use crate::rules::{Move, MoveKind, Position, Status, StepEffect};

pub fn describe(before: &Position, mv: Move) -> String {
    let (us, it) = (before.turn(), piece_on(before, mv.from));
    let mut deeds = match mv.kind {
        MoveKind::Placement => vec![format!("{us} places the portal on {}", mv.to)],
        MoveKind::Direct => vec![format!("{it} moves to {}", mv.to)],
        MoveKind::Castle => before
            .relocations(mv)
            .iter()
            .map(|moved| format!("{} goes to {}", piece_on(before, moved.from), moved.to))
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
    deeds = vec![listed(deeds, "and")];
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
