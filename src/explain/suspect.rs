//! Looking back from a refused move: for an earlier slip that was itself legal, or a move that was left out.

use std::cmp::Reverse;

use super::likeness::{Likeness, ONE_SLIP};
use super::sequel::{Ply, Run, Sequel, number_before, run};
use super::suggest::{CONVINCING_PLIES, DOUBT, Repair};
use crate::notation::ppgn::GameText;
use crate::notation::{Letters, WrittenMove};
use crate::rules::{Move, Pattern, Position, Refusal};

const MAX_SUSPECTS: usize = 3;

/// After a move is left out, a few more can be legal for the wrong player by chance.
const MAX_PLIES_TO_OMISSION: usize = 6;

pub struct Case<'a> {
    pub game: &'a GameText<'a>,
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

/// The position whose move may be missing, by how much speaks for that.
pub enum Omission {
    /// The later moves bear it out.
    Likely(Position),
    /// No move follows, and the other player could make the refused one.
    Possible(Position),
}

impl Case<'_> {
    /// The corrections of one character that do better than the best repair: the game goes on further, or as far with
    /// fewer warnings. One that only does as well is listed if many later moves bear it out.
    pub fn culprits(&self, repair: Option<&Repair>) -> Vec<Culprit> {
        let doubts_so_far: usize = self.earlier.iter().map(|ply| ply.doubts).sum();
        let to_beat = repair.map(|repair| (repair.reach, Reverse(doubts_so_far + repair.doubts)));
        let mut culprits = Vec::new();
        for (index, ply) in self.earlier.iter().enumerate().rev() {
            let likeness = Likeness::new(
                ply.span.text(self.game.text),
                Letters::Of(self.game.language),
            );
            let doubts_before: usize = self.earlier[..index].iter().map(|ply| ply.doubts).sum();
            for mv in ply
                .before
                .legal_moves()
                .into_iter()
                .filter(|&mv| Some(mv) != ply.mv)
            {
                let Some(run) = self.go_on(&ply.before.after(mv), index + 1) else {
                    continue;
                };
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
        if self.refused.pattern == Pattern::Null
            || matches!(refusal, Refusal::Ambiguous(_) | Refusal::HouseRule(_))
        {
            return None;
        }
        if self.sequel.len() == 0 {
            return self
                .position
                .passed()?
                .find(&self.refused.pattern)
                .map(|_| Omission::Possible(*self.position));
        }
        let first = self.earlier.len().saturating_sub(MAX_PLIES_TO_OMISSION);
        let filled = (first..=self.earlier.len()).filter_map(|index| {
            let ply = self.earlier.get(index);
            let before = ply.map_or(*self.position, |ply| ply.before);
            let runs = before
                .legal_moves()
                .into_iter()
                .filter_map(|mv| self.go_on(&before.after(mv), index));
            let (reach, doubts) = runs.map(|run| (run.plies, Reverse(run.doubts))).max()?;
            let skips_number = ply.and_then(|ply| number_before(self.game, ply.span))
                > Some(before.fullmove_number());
            Some(((reach, skips_number, doubts), before))
        });
        let ((reach, ..), before) = filled.max_by_key(|&(evidence, _)| evidence)?;
        (Some(reach) > otherwise && reach > 0).then_some(Omission::Likely(before))
    }

    /// Plays from `earlier[index]` through the refused move, and if that works, as much of the sequel as it can.
    fn go_on(&self, from: &Position, index: usize) -> Option<Run> {
        let between = &self.earlier[index..];
        let through = run(
            from,
            between.iter().map(|ply| ply.written).chain([self.refused]),
        );
        let onward = (through.plies > between.len()).then(|| self.sequel.run(&through.end))?;
        Some(Run {
            doubts: through.doubts + onward.doubts,
            ..onward
        })
    }
}
