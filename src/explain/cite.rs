//! The rules that make a legal move what it is.

use crate::board::{Role, attacks};
use crate::diagnostic::Rule::{self, J, R};
use crate::diagnostic::RuleId;
use crate::game::PlayedMove;
use crate::rules::{Move, MoveKind, Position, StepEffect, ThreatRoute};

impl PlayedMove {
    /// The rules that decide what it does. A move that no portal affects has only R1.
    ///
    /// ```
    /// let game: portalchess::Game = "1. O@e4 O@a5 2. e4>a5".parse()?;
    /// let rules = game.last_move().unwrap().rules();
    /// assert_eq!(rules.iter().map(|rule| rule.to_string()).collect::<Vec<_>>(), ["R4", "J8"]);
    /// # Ok::<(), portalchess::ParseGameError>(())
    /// ```
    pub fn rules(&self) -> Vec<RuleId> {
        let before = self.before();
        let mut rules = self.mv().map_or(Vec::new(), |mv| of_motion(before, mv));
        let threat = self.after().threat_to(!before.turn());
        rules.extend(threat.and_then(|threat| match threat.route {
            ThreatRoute::Direct => None,
            ThreatRoute::Step { .. } => Some(J(12)),
            _ => Some(R(6)),
        }));
        if rules.is_empty() {
            rules.push(R(1));
        }
        rules.into_iter().map(RuleId).collect()
    }
}

fn of_motion(before: &Position, mv: Move) -> Vec<Rule> {
    let portals = before.portals();
    let promotion = mv.promotion.map(|_| J(10));
    let with_promotion = |rule, effect| [Some(rule), effect, promotion].into_iter().flatten();
    match mv.kind {
        MoveKind::Placement => vec![J(1)],
        MoveKind::Castle => Vec::from_iter((!before.is_orthodox()).then_some(J(13))),
        MoveKind::Direct => {
            let way = attacks::between(mv.from, mv.to) | mv.to;
            match portals.cancelled() {
                Some(shared) if way.has(shared) => vec![R(12), J(2)],
                _ if (portals.active() & way).any() => vec![R(7), J(2)],
                _ => Vec::new(),
            }
        }
        MoveKind::Passage => {
            let exit = portals.exit(mv.landing);
            let after_entry = match before.victims(mv).len() {
                2 => Some(R(9)),
                _ if mv.role == Role::Pawn => Some(J(8)),
                _ if mv.to != exit => Some(R(5)),
                1 => Some(J(4)),
                _ => None,
            };
            with_promotion(R(4), after_entry).collect()
        }
        MoveKind::Step => {
            let effect = match before.step_effect(mv.to) {
                StepEffect::Nothing => None,
                StepEffect::Cancels => Some(R(12)),
                StepEffect::Blocked { .. } => Some(R(7)),
                StepEffect::Teleports { .. } => Some(J(11)),
            };
            with_promotion(R(3), effect).collect()
        }
    }
}
