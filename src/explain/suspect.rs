//! Looking back from a refused move: for an earlier slip that was itself legal, or a move that was left out.

use std::cmp::Reverse;

use super::likeness::{Likeness, ONE_SLIP};
use super::sequel::{Ply, Run, Sequel, run};
use super::suggest::{CONVINCING_PLIES, DOUBT, Repair};
use crate::notation::{Letters, WrittenMove};
use crate::rules::{Move, Pattern, Position, Refusal};

const MAX_SUSPECTS: usize = 3;

/// After a move is left out, a few more can be legal for the wrong player by chance.
const MAX_PLIES_TO_OMISSION: usize = 6;

pub struct Case<'a> {
    pub earlier: &'a [Ply],
    pub position: &'a Position,
    pub refused: WrittenMove,
    pub sequel: &'a Sequel,
}

/// Another move for `earlier[index]`, after which the refused one is legal.
pub struct Culprit {
    pub index: usize,
    pub mv: Move,
    /// How many of the moves after the refused one are legal.
    pub reach: usize,
    penalty: usize,
}

pub struct Omission {
    /// The position whose move seems to be missing.
    pub before: Position,
}

impl Case<'_> {
    /// The corrections of one character that do better than the best repair: the game goes on further, or as far with
    /// fewer warnings. One that only does as well is listed if many later moves bear it out.
    pub fn culprits(&self, text: &str, letters: Letters, repair: Option<&Repair>) -> Vec<Culprit> {
        let doubts_so_far: usize = self.earlier.iter().map(|ply| ply.doubts).sum();
        let to_beat = repair.map(|repair| (repair.reach, Reverse(doubts_so_far + repair.doubts)));
        let mut culprits = Vec::new();
        for (index, ply) in self.earlier.iter().enumerate().rev() {
            let likeness = Likeness::new(ply.span.text(text), letters);
            let doubts_before: usize = self.earlier[..index].iter().map(|ply| ply.doubts).sum();
            for mv in ply.before.legal_moves().into_iter().filter(|&mv| Some(mv) != ply.mv) {
                let Some(run) = self.go_on(&ply.before.after(mv), index + 1) else { continue };
                let evidence = Some((run.plies, Reverse(doubts_before + run.doubts)));
                if (evidence > to_beat || (evidence == to_beat && run.plies >= CONVINCING_PLIES))
                    && let cost = likeness.cost(&ply.before, mv)
                    && cost < 2 * ONE_SLIP
                {
                    culprits.push(Culprit {
                        index,
                        mv,
                        reach: run.plies,
                        penalty: DOUBT * (doubts_before + run.doubts) + cost,
                    });
                }
            }
        }
        culprits.sort_by_key(|culprit| (Reverse(culprit.reach), culprit.penalty));
        culprits.truncate(MAX_SUSPECTS);
        culprits
    }

    /// The place where one more move lets the game go on further than `otherwise`.
    pub fn omission(&self, refusal: &Refusal, otherwise: Option<usize>) -> Option<Omission> {
        if self.refused.pattern == Pattern::Null || matches!(refusal, Refusal::Ambiguous(_) | Refusal::HouseRule(_)) {
            return None;
        }
        let first = self.earlier.len().saturating_sub(MAX_PLIES_TO_OMISSION);
        let gaps = (first..=self.earlier.len())
            .map(|index| (index, self.earlier.get(index).map_or(*self.position, |ply| ply.before)));
        let filled = gaps.filter_map(|(index, before)| {
            let runs = before.legal_moves().into_iter().filter_map(|mv| self.go_on(&before.after(mv), index));
            runs.map(|run| (run.plies, Reverse(run.doubts))).max().map(|best| (best, before))
        });
        let ((reach, _), before) = filled.max_by_key(|&(best, _)| best)?;
        // A last move has nothing after it to tell by, so it must be one that the other player could make as it is.
        let is_theirs = || self.position.passed().is_some_and(|passed| passed.find(&self.refused.pattern).is_some());
        let is_likely = if self.sequel.len() == 0 { is_theirs() } else { Some(reach) > otherwise && reach > 0 };
        is_likely.then_some(Omission { before: if self.sequel.len() == 0 { *self.position } else { before } })
    }

    /// Plays from `earlier[index]` through the refused move, and if that works, as much of the sequel as it can.
    fn go_on(&self, from: &Position, index: usize) -> Option<Run> {
        let between = &self.earlier[index..];
        let through = run(from, between.iter().map(|ply| ply.written).chain([self.refused]));
        let onward = (through.plies > between.len()).then(|| self.sequel.run(&through.end))?;
        Some(Run { doubts: through.doubts + onward.doubts, ..onward })
    }
}
