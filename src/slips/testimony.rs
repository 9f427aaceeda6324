//! What one sheet has for one move of a reading, and what that costs.

use std::ops::Range;

use hashbrown::HashMap;

use super::cell::Script;
use super::event::Event::{self, *};
use super::kind::Slip;
use super::likeness::{Facts, Likeness, likenesses};
use super::model::{Cost, Tally, kind_of};
use super::witness::{Action, Last, Way, Witness};

const MOST_KNOWN: usize = 50_000;

#[derive(Clone, Default)]
pub struct Testimony {
    /// The cells before it that stand for no move, and the slip of each.
    pub skipped: Range<usize>,
    pub skips: Vec<Slip>,
    pub cell: Option<usize>,
    /// There is none if the reader takes the cell for the move, or the sheet has ended.
    pub slip: Option<Slip>,
}

impl Testimony {
    pub fn as_written(cell: usize) -> Testimony {
        Testimony {
            cell: Some(cell),
            ..Testimony::default()
        }
    }
}

pub fn slip_of_skip(skip: Event) -> Slip {
    match skip {
        Doubled | DoubledRow | DoubledRows | CopiedAgain => Slip::Doubled,
        Remark => Slip::Remark,
        _ => Slip::Extra,
    }
}

/// Works out what a witness's cells cost, and remembers it.
pub struct Examiner<'a> {
    witness: &'a Witness<'a>,
    /// For each cell and move, the costs with no slip and with one.
    known: HashMap<(usize, Facts), [Cost; 2]>,
}

impl<'a> Examiner<'a> {
    pub fn new(witness: &'a Witness<'a>) -> Examiner<'a> {
        Examiner {
            witness,
            known: HashMap::new(),
        }
    }

    /// The cost of `way` for a move, and how it leaves the writer. A null move has no `facts`.
    pub fn cost(&mut self, way: &Way, facts: Option<&Facts>, is_as_written: bool) -> (Cost, Last) {
        let (sheet, model) = (self.witness.sheet, &self.witness.model);
        let (Some(index), Some(facts)) = (way.cell(), facts) else {
            return (way.cost, way.cursor.last);
        };
        let cell = &sheet.cells[index];
        let after_slip = match way.cursor.last {
            Last::Sound => Last::Slip,
            other => other,
        };
        if cell.script == Script::Blank {
            let blank = self.witness.blank(index, way.care[1]);
            return (way.cost + model.cost_of_all(&blank), after_slip);
        }
        // The search never comes back to the cells of long ago.
        if self.known.len() > MOST_KNOWN {
            self.known.clear();
        }
        let [mut sound, slipped] = *self.known.entry((index, *facts)).or_insert_with(|| {
            let (sound, slipped) = likenesses(cell, facts, model, self.witness.language);
            [sound.map_or(Cost::INFINITY, |it| it.cost), slipped.cost]
        });
        if is_as_written && sound.is_infinite() && cell.tokens.len() == 1 {
            sound = Likeness::rare(cell, facts, model).cost;
        }
        let sound = sound + model.cost(way.care[0]);
        let slipped = (slipped + model.cost(way.care[1])).max(0.0);
        if sound <= slipped {
            (way.cost + sound, way.cursor.last)
        } else {
            (way.cost + slipped, after_slip)
        }
    }

    /// The same in full, for a move of the best reading. Its events are added to `tally`.
    pub fn testimony(
        &self,
        way: &Way,
        facts: Option<&Facts>,
        is_as_written: bool,
        tally: &mut Tally,
    ) -> Testimony {
        tally.add(way.events.iter().copied());
        let misspelling = way
            .cell()
            .zip(facts)
            .map(|(cell, facts)| self.misspelling(way, cell, facts, is_as_written, tally));
        Testimony {
            skipped: way.skipped.clone(),
            skips: way.skips.iter().copied().map(slip_of_skip).collect(),
            cell: way.cell(),
            slip: match way.action {
                Action::Omit => Some(Slip::Omitted),
                Action::Swap(_) => Some(Slip::Swapped),
                _ => misspelling.filter(|_| !is_as_written),
            },
        }
    }

    /// The slip, if the reader does not take the cell for the move.
    fn misspelling(
        &self,
        way: &Way,
        index: usize,
        facts: &Facts,
        is_as_written: bool,
        tally: &mut Tally,
    ) -> Slip {
        let (sheet, model) = (self.witness.sheet, &self.witness.model);
        let cell = &sheet.cells[index];
        if cell.script == Script::Blank {
            tally.add(self.witness.blank(index, way.care[1]));
            return Slip::Illegible;
        }
        tally.add(self.witness.follows_blank(index).then_some(FilledAgain));
        let (sound, slipped) = likenesses(cell, facts, model, self.witness.language);
        let rare =
            (is_as_written && cell.tokens.len() == 1).then(|| Likeness::rare(cell, facts, model));
        let care = |likeness: &Likeness| way.care[usize::from(likeness.slip.is_some())];
        let cost = |likeness: &Likeness| likeness.cost + model.cost(care(likeness));
        let likeness = sound
            .or(rare)
            .filter(|sound| cost(sound) <= cost(&slipped))
            .unwrap_or(slipped);
        tally.add([care(&likeness)]);
        likeness.count(tally);
        let is_mirrored = |&confusion| matches!(kind_of(confusion).0, MirroredFile | MirroredRank);
        let lacks_origin =
            |event: &Event| matches!(event, NoOrigin | Nameless | NamelessPawn | OnlySquare);
        match likeness.slip {
            Some(Characters) if likeness.confusions.iter().all(is_mirrored) => Slip::Mirrored,
            Some(Characters) if facts.differs_in_exit(cell) => Slip::Exit,
            Some(MirroredFiles | MirroredRanks | MirroredBoard) => Slip::Mirrored,
            Some(OtherExit) => Slip::Exit,
            Some(OtherSquare | Replaced) => Slip::Replaced,
            None if likeness.events.iter().any(lacks_origin) => Slip::Origin,
            _ => Slip::Character,
        }
    }
}
