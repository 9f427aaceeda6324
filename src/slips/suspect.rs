//! Looking back from a refused move: for a slip that was itself legal, a move that was left out,
//! or one that is written twice.

use std::cmp::Reverse;

use super::likeness::{Likeness, ONE_SLIP};
use super::sequel::{Earlier, Reach, Run, Sequel, number_before, run};
use super::suggest::{CONVINCING_PLIES, DOUBT, Guess};
use crate::diagnostic::Span;
use crate::notation::WrittenMove;
use crate::notation::ppgn::GameText;
use crate::rules::{Move, Position};

const MAX_SUSPECTS: usize = 3;

/// Once the turns are out of step, a few moves can be legal for the wrong player by chance.
const MAX_PLIES_OUT_OF_STEP: usize = 6;

/// A refused move, with the moves around it.
pub struct Context<'a> {
    pub game: &'a GameText<'a>,
    pub earlier: &'a [Earlier],
    pub position: &'a Position,
    pub refused: WrittenMove,
    pub span: Span,
    pub sequel: &'a Sequel,
}

/// Another move for an earlier one, after which the refused move is legal.
pub struct Culprit {
    pub span: Span,
    pub plies_back: usize,
    pub before: Position,
    pub mv: Move,
    pub reach: Reach,
    penalty: usize,
}

/// A move that is missing from the text.
pub struct Omission {
    pub before: Position,
    /// The move, if the later ones single it out.
    pub mv: Option<Move>,
    pub reach: Reach,
}

/// A move, or a pair of moves, that repeats the one before it.
pub struct Doubling {
    /// The second copy.
    pub copy: Vec<Span>,
    pub reach: Reach,
}

impl Context<'_> {
    /// The corrections of one character that do better than the best guess: the game goes on
    /// further, or as far with fewer warnings. One that only does as well is listed if many later
    /// moves bear it out.
    pub fn culprits(&self, best: Option<&Guess>) -> Vec<Culprit> {
        let to_beat = best.map(|guess| {
            let doubts = self.doubts_before(self.earlier.len()) + guess.doubts;
            (guess.reach, Reverse(doubts))
        });
        let mut culprits = Vec::new();
        for (index, earlier) in self.earlier.iter().enumerate().rev() {
            let likeness = Likeness::new(earlier.span.text(self.game.text), self.game.language);
            let mut others = earlier.before.legal_moves();
            others.retain(|&mv| Some(mv) != earlier.mv);
            for mv in others {
                let Some(run) = self.go_on(&earlier.before.after(mv), index + 1) else {
                    continue;
                };
                let doubts = self.doubts_before(index) + run.doubts;
                let evidence = Some((run.plies, Reverse(doubts)));
                if (evidence > to_beat || (evidence == to_beat && run.plies >= CONVINCING_PLIES))
                    && let cost = likeness.cost(&earlier.before, mv)
                    && cost < 2 * ONE_SLIP
                {
                    culprits.push(Culprit {
                        span: earlier.span,
                        plies_back: self.earlier.len() - index,
                        before: earlier.before,
                        mv,
                        reach: self.sequel.reach(run.plies),
                        penalty: DOUBT * doubts + cost,
                    });
                }
            }
        }
        culprits.sort_by_key(|culprit| (Reverse(culprit.reach), culprit.penalty));
        culprits.truncate(MAX_SUSPECTS);
        culprits
    }

    /// The place where one more move lets the game go on furthest, and by at least one ply.
    pub fn omission(&self) -> Option<Omission> {
        let mut fillings = Vec::new();
        for index in self.recent() {
            let before = self.position_before(index);
            let written_number = self
                .earlier
                .get(index)
                .and_then(|earlier| number_before(self.game, earlier.span));
            let skips_number = written_number > Some(before.fullmove_number());
            for mv in before.legal_moves() {
                if let Some(run) = self.go_on(&before.after(mv), index) {
                    fillings.push(((run.plies, skips_number, Reverse(run.doubts)), before, mv));
                }
            }
        }
        let &(best, before, mv) = fillings.iter().max_by_key(|(evidence, ..)| *evidence)?;
        let (plies, ..) = best;
        let is_singled_out = !fillings
            .iter()
            .any(|&(evidence, _, other)| evidence == best && other != mv);
        (plies > 0).then(|| Omission {
            before,
            mv: is_singled_out.then_some(mv),
            reach: self.sequel.reach(plies),
        })
    }

    /// The copy without which the game goes on furthest. It starts at the refused move or before.
    pub fn doubling(&self, next: Option<Span>) -> Option<Doubling> {
        let earlier = self.earlier.iter();
        let mut line: Vec<_> = earlier.clone().map(|earlier| earlier.written).collect();
        line.push(self.refused);
        line.extend(&self.sequel.moves);
        let mut spans: Vec<_> = earlier.map(|earlier| earlier.span).collect();
        spans.push(self.span);
        spans.extend(next);

        let without = |start: usize, width: usize| {
            let copy = line.get(start..start + width)?;
            let original = &line[start.checked_sub(width)?..start];
            if !std::iter::zip(copy, original).all(|(a, b)| a.pattern == b.pattern) {
                return None;
            }
            let rest = line[start + width..].iter().copied();
            let stop = start + width + run(&self.position_before(start), rest).plies;
            Some(Doubling {
                copy: spans.get(start..start + width)?.to_vec(),
                reach: self.sequel.reach(stop.checked_sub(self.earlier.len() + 1)?),
            })
        };
        self.recent()
            .flat_map(|start| [without(start, 2), without(start, 1)])
            .flatten()
            .max_by_key(|doubling| doubling.reach)
    }

    /// Plays from `earlier[index]` through the refused move, and if that works, as much of the
    /// sequel as it can. Only the plies of the sequel are counted.
    pub fn go_on(&self, from: &Position, index: usize) -> Option<Run> {
        let between = &self.earlier[index..];
        let moves = between.iter().map(|earlier| earlier.written);
        let through = run(from, moves.chain([self.refused]));
        if through.plies <= between.len() {
            return None;
        }
        let onward = self.sequel.run(&through.end);
        Some(Run {
            doubts: through.doubts + onward.doubts,
            ..onward
        })
    }

    /// The places where the turns may have got out of step. The last is that of the refused move.
    fn recent(&self) -> impl Iterator<Item = usize> {
        self.earlier.len().saturating_sub(MAX_PLIES_OUT_OF_STEP)..=self.earlier.len()
    }

    pub fn position_before(&self, index: usize) -> Position {
        self.earlier
            .get(index)
            .map_or(*self.position, |earlier| earlier.before)
    }

    fn doubts_before(&self, index: usize) -> usize {
        self.earlier[..index]
            .iter()
            .map(|earlier| earlier.doubts)
            .sum()
    }
}
