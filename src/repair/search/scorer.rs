//! The cost of matching a move to a sheet, and the slip that the match implies.

use std::ops::Range;

use hashbrown::HashMap;

use super::channel::{Action, Channel, Last, Operation};
use crate::repair::model::emission::{Emission, Facts, emissions};
use crate::repair::model::event::Event::{self, *};
use crate::repair::model::{Cost, Tally, kind_of};
use crate::repair::sheet::cell::Content;
use crate::repair::slip::Slip;

const MOST_KNOWN: usize = 50_000;

#[derive(Clone, Default)]
pub struct Alignment {
    /// The cells before it that stand for no move, and the slip of each.
    pub skipped: Range<usize>,
    pub skips: Vec<Slip>,
    pub cell: Option<usize>,
    /// There is none if the reader takes the cell for the move, or the sheet has ended.
    pub slip: Option<Slip>,
}

impl Alignment {
    pub fn as_written(cell: usize) -> Alignment {
        Alignment {
            cell: Some(cell),
            ..Alignment::default()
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

/// Gives the costs of one channel, and caches its emissions.
pub struct Scorer<'a> {
    channel: &'a Channel<'a>,
    /// For each cell and move, the costs with no slip and with one.
    known: HashMap<(usize, Facts), [Cost; 2]>,
}

impl<'a> Scorer<'a> {
    pub fn new(channel: &'a Channel<'a>) -> Scorer<'a> {
        Scorer {
            channel,
            known: HashMap::new(),
        }
    }

    /// The cost of `operation` for a move, and how it leaves the writer. A null move has no `facts`.
    pub fn cost(
        &mut self,
        operation: &Operation,
        facts: Option<&Facts>,
        is_as_written: bool,
    ) -> (Cost, Last) {
        let (sheet, model) = (self.channel.sheet, &self.channel.model);
        let (Some(index), Some(facts)) = (operation.cell(), facts) else {
            return (operation.cost, operation.cursor.last);
        };
        let cell = &sheet.cells[index];
        let after_slip = match operation.cursor.last {
            Last::Sound => Last::Slip,
            other => other,
        };
        if cell.content == Content::Blank {
            let blank = self.channel.blank(index, operation.care[1]);
            return (operation.cost + model.cost_of_all(&blank), after_slip);
        }
        // The search never comes back to the cells of long ago.
        if self.known.len() > MOST_KNOWN {
            self.known.clear();
        }
        let [mut sound, slipped] = *self.known.entry((index, *facts)).or_insert_with(|| {
            let (sound, slipped) = emissions(cell, facts, model, self.channel.language);
            [sound.map_or(Cost::INFINITY, |it| it.cost), slipped.cost]
        });
        if is_as_written && sound.is_infinite() && cell.tokens.len() == 1 {
            sound = Emission::rare(cell, facts, model).cost;
        }
        let sound = sound + model.cost(operation.care[0]);
        let slipped = (slipped + model.cost(operation.care[1])).max(0.0);
        if sound <= slipped {
            (operation.cost + sound, operation.cursor.last)
        } else {
            (operation.cost + slipped, after_slip)
        }
    }

    /// The same in full, for a move of the best reading. Its events are added to `tally`.
    pub fn alignment(
        &self,
        operation: &Operation,
        facts: Option<&Facts>,
        is_as_written: bool,
        tally: &mut Tally,
    ) -> Alignment {
        tally.add(operation.events.iter().copied());
        let misspelling = operation
            .cell()
            .zip(facts)
            .map(|(cell, facts)| self.misspelling(operation, cell, facts, is_as_written, tally));
        Alignment {
            skipped: operation.skipped.clone(),
            skips: operation.skips.iter().copied().map(slip_of_skip).collect(),
            cell: operation.cell(),
            slip: match operation.action {
                Action::Omit => Some(Slip::Omitted),
                Action::Swap(_) => Some(Slip::Swapped),
                _ => misspelling.filter(|_| !is_as_written),
            },
        }
    }

    /// The slip, if the reader does not take the cell for the move.
    fn misspelling(
        &self,
        operation: &Operation,
        index: usize,
        facts: &Facts,
        is_as_written: bool,
        tally: &mut Tally,
    ) -> Slip {
        let (sheet, model) = (self.channel.sheet, &self.channel.model);
        let cell = &sheet.cells[index];
        if cell.content == Content::Blank {
            tally.add(self.channel.blank(index, operation.care[1]));
            return Slip::Illegible;
        }
        tally.add(self.channel.follows_blank(index).then_some(FilledAgain));
        let (sound, slipped) = emissions(cell, facts, model, self.channel.language);
        let rare =
            (is_as_written && cell.tokens.len() == 1).then(|| Emission::rare(cell, facts, model));
        let care = |emission: &Emission| operation.care[usize::from(emission.slip.is_some())];
        let cost = |emission: &Emission| emission.cost + model.cost(care(emission));
        let emission = sound
            .or(rare)
            .filter(|sound| cost(sound) <= cost(&slipped))
            .unwrap_or(slipped);
        tally.add([care(&emission)]);
        emission.count(tally);
        let is_mirrored = |&confusion| matches!(kind_of(confusion).0, MirroredFile | MirroredRank);
        let lacks_origin =
            |event: &Event| matches!(event, NoOrigin | Nameless | NamelessPawn | OnlySquare);
        match emission.slip {
            Some(Characters) if emission.confusions.iter().all(is_mirrored) => Slip::Mirrored,
            Some(Characters) if facts.differs_in_exit(cell) => Slip::Exit,
            Some(MirroredFiles | MirroredRanks | MirroredBoard) => Slip::Mirrored,
            Some(OtherExit) => Slip::Exit,
            Some(OtherSquare | Replaced) => Slip::Replaced,
            None if emission.events.iter().any(lacks_origin) => Slip::Origin,
            _ => Slip::Character,
        }
    }
}
