//! One sheet as a noisy channel: the edit operations by which its cells follow the moves.

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::notation::Language;
use crate::repair::model::emission::noise_cost;
use crate::repair::model::event::Event::{self, *};
use crate::repair::model::{Cost, Model};
use crate::repair::sheet::Sheet;
use crate::repair::sheet::cell::{Content, Number};

/// So many cells in a row may stand for no move. Rows that are copied twice may be as long.
pub const MOST_SKIPPED: usize = 4;

/// The places in `Operation::care`.
pub const SOUND: usize = 0;
pub const SLIPPED: usize = 1;

/// A sheet, and the model of its writer.
#[derive(Clone)]
pub struct Channel<'a> {
    pub sheet: &'a Sheet,
    pub language: Language,
    pub model: Model,
    /// Whether the game has a result, which kings may have signalled.
    pub has_result: bool,
}

/// How far a hypothesis has read one sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cursor {
    pub next: u32,
    pub last: Last,
    /// By how many plies the game was ahead of the last move number.
    pub drift: i16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Last {
    #[default]
    Sound,
    Slip,
    Omission,
    /// The `length` cells from the next on are read backwards, and `due` of them are left.
    InSwap {
        length: u8,
        due: u8,
    },
}

impl Cursor {
    /// How many cells have been read.
    pub fn read(self) -> usize {
        match self.last {
            Last::InSwap { length, due } => self.next as usize + usize::from(length - due),
            _ => self.next as usize,
        }
    }

    pub fn is_in_swap(self) -> bool {
        matches!(self.last, Last::InSwap { .. })
    }

    /// The cell that is read in the place of `cell`. Only a swap makes it another one.
    pub fn cell_in_place_of(self, cell: usize) -> usize {
        let first = self.next as usize;
        match self.last {
            Last::InSwap { length, .. } if cell < first + usize::from(length) => {
                first + usize::from(length) - 1 - (cell - first)
            }
            _ => cell,
        }
    }
}

/// An edit operation: how one move is matched to the sheet.
#[derive(Clone)]
pub struct Operation {
    /// The cells before it that stand for no move, and why each does.
    pub skipped: Range<usize>,
    pub skips: ArrayVec<Event, MOST_SKIPPED>,
    pub action: Action,
    /// The events of the operation, without those of spelling its cell.
    pub events: ArrayVec<Event, 12>,
    pub cost: Cost,
    /// The event for a cell that is right, and the event for one with a slip.
    pub care: [Event; 2],
    pub cursor: Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Read(usize),
    /// The cell stands in its neighbour's place.
    Swap(usize),
    /// The cell stands in the place of the same player's next or last move.
    Transpose(usize),
    Omit,
    /// The sheet has ended.
    SheetEnded,
}

impl Operation {
    pub fn cell(&self) -> Option<usize> {
        match self.action {
            Action::Read(cell) | Action::Swap(cell) | Action::Transpose(cell) => Some(cell),
            Action::Omit | Action::SheetEnded => None,
        }
    }

    /// The operation that reads `cell` in its turn, and nothing more.
    pub fn straight(cell: usize, cursor: Cursor) -> Operation {
        Operation {
            skipped: cell..cell,
            skips: ArrayVec::new(),
            action: Action::Read(cell),
            events: ArrayVec::new(),
            cost: 0.0,
            care: [Sound, Slipped],
            cursor,
        }
    }
}

/// The cells that are left when the game ends.
#[derive(Clone, Default)]
pub struct Leftover {
    /// Why each cell stands for no move. It is empty if the cells are unreadable.
    pub skips: ArrayVec<Event, MOST_SKIPPED>,
    pub cost: Cost,
}

impl<'a> Channel<'a> {
    pub fn new(sheet: &'a Sheet, language: Language, model: &Model) -> Channel<'a> {
        Channel {
            sheet,
            language,
            model: model.clone(),
            has_result: false,
        }
    }

    /// The operations that the sheet allows at `cursor`, for the move that has `ply` moves before
    /// it. The first reads the next cell.
    pub fn operations(&self, cursor: Cursor, ply: usize) -> Vec<Operation> {
        let next = cursor.next as usize;
        let cells = &self.sheet.cells;
        let bare = |action, last| Operation {
            action,
            care: [SoundAfterSlip, SlippedAgain],
            ..Operation::straight(next, Cursor { last, ..cursor })
        };
        if let Last::InSwap { length, due } = cursor.last {
            let mut operation = match (due, length) {
                (1, 2) => bare(Action::Swap(next), Last::Slip),
                (1, _) => bare(Action::Transpose(next), Last::Slip),
                _ => bare(Action::Read(next + 1), Last::InSwap { length, due: 1 }),
            };
            if due == 1 {
                operation.cursor.next += u32::from(length);
            }
            return vec![self.completed(operation, cursor, ply)];
        }
        let Some(cell) = cells.get(next) else {
            return vec![bare(Action::SheetEnded, Last::Sound)];
        };
        let care = match cursor.last {
            Last::Slip => [SoundAfterSlip, SlippedAgain],
            _ if cursor.drift % 2 != 0 => [SoundOffColumn, SlippedOffColumn],
            _ => [Sound, Slipped],
        };
        let slip = care[SLIPPED];
        let resumes = (cursor.last == Last::Omission).then_some(WrittenAgain);

        let mut straight = Operation {
            care,
            ..bare(Action::Read(next), Last::Sound)
        };
        straight.cursor.next += 1;
        straight.events.extend(resumes);
        let mut operations = vec![straight];

        let mut omit = bare(Action::Omit, Last::Omission);
        match resumes {
            Some(_) => omit.events.push(OmittedAgain),
            None => omit.events.extend([slip, Omitted]),
        }
        operations.push(omit);

        if let Some(other) = cells.get(next + 1)
            && [cell.content, other.content] == [Content::Move; 2]
        {
            let mut swap = bare(Action::Swap(next + 1), Last::InSwap { length: 2, due: 1 });
            let kind = match other.number {
                Number::Nothing => Swapped,
                _ => SwappedAcrossRows,
            };
            swap.events.extend([slip, kind]);
            operations.push(swap);
        }
        if let Some(three) = cells.get(next..next + 3)
            && three.iter().all(|cell| cell.content == Content::Move)
        {
            let last = Last::InSwap { length: 3, due: 2 };
            let mut transpose = bare(Action::Transpose(next + 2), last);
            transpose.events.extend([slip, Transposed]);
            operations.push(transpose);
        }
        for length in (1..=MOST_SKIPPED).filter(|length| next + length < cells.len()) {
            let mut skip = bare(Action::Read(next + length), Last::Sound);
            skip.skipped = next..next + length;
            skip.cursor.next += length as u32 + 1;
            (skip.skips, skip.cost) = self.skips(skip.skipped.clone());
            // Two cells that are pure noise are seldom followed by a good one.
            if length <= 2 || !skip.skips.contains(&Extra) {
                skip.events.extend(resumes);
                skip.events.extend(events_of_skips(slip, &skip.skips));
                operations.push(skip);
            }
        }
        let completed = |operation| self.completed(operation, cursor, ply);
        operations.into_iter().map(completed).collect()
    }

    /// Adds to an operation that starts at `cursor` what the move number says, and its events' cost.
    fn completed(&self, mut operation: Operation, cursor: Cursor, ply: usize) -> Operation {
        // A number belongs to its place on the sheet, also where the moves are swapped.
        let place = operation
            .cell()
            .map(|_| cursor.read() + operation.skipped.len());
        if let Some(cell) = place.map(|place| &self.sheet.cells[place])
            && cell.number != Number::Nothing
        {
            let drift =
                (ply as i64 - cell.numbered_ply).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            let has_drifted = drift != cursor.drift && drift != 0;
            operation.cursor.drift = drift;
            operation.events.push(match (cell.number, has_drifted) {
                (Number::Jumps, true) => Misnumbered,
                (Number::Jumps, false) => NumberShows,
                (_, true) => NumberRunsOn,
                (_, false) => Numbered,
            });
        }
        operation.cost += self.model.cost_of_all(&operation.events);
        operation
    }

    /// Why each of these cells stands for no move, and what their text costs.
    fn skips(&self, cells: Range<usize>) -> (ArrayVec<Event, MOST_SKIPPED>, Cost) {
        let copy = match cells.len() {
            1 => Some(Doubled),
            2 => Some(DoubledRow),
            4 if !self.sheet.is_to_and_fro(cells.start) => Some(DoubledRows),
            _ => None,
        };
        if let Some(copy) = copy.filter(|_| self.sheet.repeats(cells.start, cells.len())) {
            return (cells.map(|_| copy).collect(), 0.0);
        }
        let mut cost = 0.0;
        let all = &self.sheet.cells;
        let skips = cells.map(|index| {
            let cell = &all[index];
            let recent = &all[index.saturating_sub(MOST_SKIPPED)..index];
            match cell.content {
                Content::Blank if !cell.has_question_mark => Spare,
                Content::Word => Remark,
                Content::Move if self.is_signal(index) => Signal,
                _ if recent.iter().any(|earlier| cell.is_same_move(earlier)) => CopiedAgain,
                _ => {
                    cost += noise_cost(cell);
                    Extra
                }
            }
        });
        (skips.collect(), cost)
    }

    /// Whether the sheet ends with this cell, or with it and the next, and has kings in the centre there.
    fn is_signal(&self, cell: usize) -> bool {
        let rest = &self.sheet.cells[cell..self.sheet.filled];
        self.has_result && rest.len() <= 2 && rest.iter().all(|it| it.king_to_centre().is_some())
    }

    /// For each cell, the cheapest explanation of it and the later cells, if the game ends before
    /// it.
    pub fn leftovers(&self) -> Vec<Leftover> {
        let written = self.sheet.filled;
        let mut leftovers = vec![Leftover::default(); self.sheet.cells.len() + 1];
        let mut unreadable = self.model.cost(Unreadable);
        for first in (0..written).rev() {
            unreadable += noise_cost(&self.sheet.cells[first]);
            leftovers[first].cost = unreadable;
            if written - first <= MOST_SKIPPED {
                let (skips, text) = self.skips(first..written);
                let events: Vec<_> = events_of_skips(Slipped, &skips).collect();
                let cost = text + self.model.cost_of_all(&events);
                if cost < unreadable {
                    leftovers[first] = Leftover { skips, cost };
                }
            }
        }
        leftovers
    }

    /// The most that `operation` costs for a move that a person has settled. The text of a cell that is
    /// overruled counts for nothing, or two moves would be invented to keep it.
    pub fn cost_if_overruled(&self, operation: &Operation) -> Cost {
        match operation.action {
            Action::Read(_) => {
                operation.cost + self.model.cost_of_all(&[operation.care[SLIPPED], Replaced])
            }
            _ => Cost::INFINITY,
        }
    }

    /// The events of a blank cell that stands for a move.
    pub fn blank(&self, cell: usize, slip: Event) -> ArrayVec<Event, 2> {
        match self.follows_blank(cell) {
            true => [BlankAgain].into_iter().collect(),
            false => [slip, Blank].into(),
        }
    }

    pub fn follows_blank(&self, cell: usize) -> bool {
        cell > 0 && self.sheet.cells[cell - 1].content == Content::Blank
    }
}

/// The events of skipping cells. A copy is one slip however long it is, and so are two spare cells
/// or signals.
pub fn events_of_skips(slip: Event, skips: &[Event]) -> impl Iterator<Item = Event> {
    let runs = skips.chunk_by(|a, b| a == b && !matches!(a, Extra | Remark | CopiedAgain));
    runs.flat_map(|run| run.chunks(if run[0] == Spare { 2 } else { MOST_SKIPPED }))
        .enumerate()
        .flat_map(move |(index, run)| [if index == 0 { slip } else { SlippedAgain }, run[0]])
}
