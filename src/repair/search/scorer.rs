//! The cost of matching a move to a sheet, and the slip that the match implies.

use std::ops::Range;

use hashbrown::HashMap;

use super::channel::{Action, Channel, Last, Operation, SLIPPED, SOUND};
use crate::repair::model::emission::{Emission, Facts, emissions};
use crate::repair::model::event::Event::{self, *};
use crate::repair::model::{Cost, Model, Tally, kind_of};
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
    /// For each cell and move, and whether the reader takes the one for the other: the costs
    /// with no slip and with one.
    known: HashMap<(usize, Facts, bool), [Cost; 2]>,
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
        let channel = self.channel;
        let (Some(index), Some(facts)) = (operation.cell(), facts) else {
            return (operation.cost, operation.cursor.last);
        };
        let (care, cost) = if channel.sheet.cells[index].content == Content::Blank {
            let blank = channel.blank(index, operation.care[SLIPPED]);
            (SLIPPED, channel.model.cost_of_all(&blank))
        } else {
            // The search never comes back to the cells of long ago.
            if self.known.len() > MOST_KNOWN {
                self.known.clear();
            }
            let known = self.known.entry((index, *facts, is_as_written));
            let costs =
                known.or_insert_with(|| costs(&emissions_of(channel, index, facts, is_as_written)));
            likelier(&channel.model, operation, *costs)
        };
        let last = match operation.cursor.last {
            Last::Sound if care == SLIPPED => Last::Slip,
            other => other,
        };
        (operation.cost + cost, last)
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
                Action::Transpose(_) => Some(Slip::Transposed),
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
            tally.add(self.channel.blank(index, operation.care[SLIPPED]));
            return Slip::Illegible;
        }
        tally.add(self.channel.follows_blank(index).then_some(FilledAgain));
        let emissions = emissions_of(self.channel, index, facts, is_as_written);
        let (care, _) = likelier(model, operation, costs(&emissions));
        let emission = match emissions {
            (Some(sound), _) if care == SOUND => sound,
            (_, slipped) => slipped,
        };
        tally.add([operation.care[care]]);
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

/// The likeliest emission of a cell without a slip, if there is one, and the likeliest with a slip.
fn emissions_of(
    channel: &Channel<'_>,
    index: usize,
    facts: &Facts,
    is_as_written: bool,
) -> (Option<Emission>, Emission) {
    let (cell, model) = (&channel.sheet.cells[index], &channel.model);
    let (sound, slipped) = emissions(cell, facts, model, channel.language);
    let is_rare = sound.is_none() && is_as_written && cell.tokens.len() == 1;
    let rare = is_rare.then(|| Emission::rare(cell, facts, model));
    (sound.or(rare), slipped)
}

fn costs((sound, slipped): &(Option<Emission>, Emission)) -> [Cost; 2] {
    [
        sound.as_ref().map_or(Cost::INFINITY, |sound| sound.cost),
        slipped.cost,
    ]
}

/// Whether the writer was `SOUND` or has `SLIPPED`, given the emission `costs` of both, and the cost
/// of that.
fn likelier(model: &Model, operation: &Operation, costs: [Cost; 2]) -> (usize, Cost) {
    let cost = |care: usize| costs[care] + model.cost(operation.care[care]);
    // A habitual confusion has a cost below zero, but no cell may gain by it.
    let (sound, slipped) = (cost(SOUND), cost(SLIPPED).max(0.0));
    if sound <= slipped {
        (SOUND, sound)
    } else {
        (SLIPPED, slipped)
    }
}
