//! The cost of matching a move to a sheet, and the slip that the match implies.

use arrayvec::ArrayVec;
use hashbrown::HashMap;

use super::channel::{Action, Channel, Cursor, Last, Operation};
use crate::repair::model::emission::{Emission, Emissions, Facts, emissions};
use crate::repair::model::event::Event::{self, *};
use crate::repair::model::{Cost, Model, Tally, kind_of};
use crate::repair::sheet::cell::Content;
use crate::repair::slip::Slip;

const MOST_KNOWN: usize = 50_000;

/// Gives the costs of one channel, and caches its emissions.
pub struct Scorer<'a> {
    channel: &'a Channel<'a>,
    /// For each cell and move, and whether the reader takes the one for the other: the costs
    /// with no slip and with one.
    known: HashMap<(usize, Facts, bool), [Cost; 2]>,
}

impl<'a> Scorer<'a> {
    pub fn new(channel: &'a Channel<'a>) -> Scorer<'a> {
        let known = HashMap::new();
        Scorer { channel, known }
    }

    /// The cost of `operation` for a move, and the cursor after it. A null move has no `facts`.
    pub fn cost(
        &mut self,
        operation: &Operation,
        facts: Option<Facts>,
        is_as_written: bool,
    ) -> (Cost, Cursor) {
        let (channel, mut cursor) = (self.channel, operation.cursor);
        let (Some(cell), Some(facts)) = (operation.cell(), facts) else {
            return (operation.cost, cursor);
        };
        let (outcome, cost) = if channel.is_blank(cell) {
            let events = channel.blank(cell, operation);
            (operation.if_slipped, channel.model.cost_of_all(&events))
        } else {
            // The search never comes back to the cells of long ago.
            if self.known.len() > MOST_KNOWN {
                self.known.clear();
            }
            let known = self.known.entry((cell, facts, is_as_written));
            let known =
                known.or_insert_with(|| costs(&channel.emissions(cell, &facts, is_as_written)));
            likelier(&channel.model, operation, *known)
        };
        if outcome == operation.if_slipped && cursor.last == Last::Sound {
            cursor.last = Last::Slip;
        }
        (operation.cost + cost, cursor)
    }
}

impl Channel<'_> {
    /// The slip that `operation` implies for a move, if any. The events that `Scorer::cost` pays
    /// for are added to `tally`.
    pub fn slip(
        &self,
        operation: &Operation,
        facts: Option<Facts>,
        is_as_written: bool,
        tally: &mut Tally,
    ) -> Option<Slip> {
        tally.add(operation.events.iter().copied());
        let misspelling = (operation.cell().zip(facts))
            .map(|(cell, facts)| self.misspelling(operation, cell, &facts, is_as_written, tally));
        match operation.action {
            Action::Omit => Some(Slip::Omitted),
            Action::Swap(_) => Some(Slip::Swapped),
            Action::Transpose(_) => Some(Slip::Transposed),
            _ => misspelling.filter(|_| !is_as_written),
        }
    }

    /// The slip, if the reader does not take the cell for the move.
    fn misspelling(
        &self,
        operation: &Operation,
        cell: usize,
        facts: &Facts,
        is_as_written: bool,
        tally: &mut Tally,
    ) -> Slip {
        if self.is_blank(cell) {
            tally.add(self.blank(cell, operation));
            return Slip::Illegible;
        }
        tally.add((cell > 0 && self.is_blank(cell - 1)).then_some(FilledAgain));
        let emissions = self.emissions(cell, facts, is_as_written);
        let (outcome, _) = likelier(&self.model, operation, costs(&emissions));
        let emission = match emissions {
            (Some(sound), _) if outcome == operation.if_sound => sound,
            (_, slipped) => slipped,
        };
        tally.add([outcome]);
        emission.count(tally);
        let is_mirrored = |&confusion| matches!(kind_of(confusion).0, MirroredFile | MirroredRank);
        let lacks_origin =
            |event: &Event| matches!(event, NoOrigin | Nameless | NamelessPawn | OnlySquare);
        match emission.slip {
            Some(Characters) if emission.confusions.iter().all(is_mirrored) => Slip::Mirrored,
            Some(Characters) if facts.differs_in_exit(&self.sheet.cells[cell]) => Slip::Exit,
            Some(MirroredFiles | MirroredRanks | MirroredBoard) => Slip::Mirrored,
            Some(OtherExit) => Slip::Exit,
            Some(OtherSquare | Replaced) => Slip::Replaced,
            None if emission.events.iter().any(lacks_origin) => Slip::Origin,
            _ => Slip::Character,
        }
    }

    fn is_blank(&self, cell: usize) -> bool {
        self.sheet.cells[cell].content == Content::Blank
    }

    /// The events of a blank cell that `operation` takes for a move.
    fn blank(&self, cell: usize, operation: &Operation) -> ArrayVec<Event, 2> {
        match cell > 0 && self.is_blank(cell - 1) {
            true => [BlankAgain].into_iter().collect(),
            false => [operation.if_slipped, Blank].into(),
        }
    }

    /// A spelling that only the reader knows is rare, but no slip.
    fn emissions(&self, cell: usize, facts: &Facts, is_as_written: bool) -> Emissions {
        let (cell, model) = (&self.sheet.cells[cell], &self.model);
        let (sound, slipped) = emissions(cell, facts, model, self.sheet.language);
        let is_rare = sound.is_none() && is_as_written && cell.tokens.len() == 1;
        let rare = is_rare.then(|| Emission::rare(cell, facts, model));
        (sound.or(rare), slipped)
    }
}

fn costs((sound, slipped): &Emissions) -> [Cost; 2] {
    let sound = sound.as_ref().map_or(Cost::INFINITY, |sound| sound.cost);
    [sound, slipped.cost]
}

/// The cheaper of the operation's `if_sound` and `if_slipped`, given the emission cost of each, and
/// its whole cost.
fn likelier(model: &Model, operation: &Operation, [sound, slipped]: [Cost; 2]) -> (Event, Cost) {
    let sound = sound + model.cost(operation.if_sound);
    // A habitual confusion has a cost below zero, but no cell may gain by it.
    let slipped = (slipped + model.cost(operation.if_slipped)).max(0.0);
    if sound <= slipped {
        (operation.if_sound, sound)
    } else {
        (operation.if_slipped, slipped)
    }
}
