//! One sheet as a noisy channel: the edit operations by which its cells follow the moves.

use std::ops::Range;

use arrayvec::ArrayVec;

use self::Action::*;
use crate::repair::model::emission::noise_cost;
use crate::repair::model::event::Event::{self, *};
use crate::repair::model::{Cost, Model};
use crate::repair::sheet::Sheet;
use crate::repair::sheet::cell::{Content, Number};

/// So many cells in a row may stand for no move. Rows that are copied twice may be as long.
pub const MOST_SKIPPED: usize = 4;

/// A cursor has one operation for each number of skipped cells, and reading, omitting, swapping
/// and transposing.
pub const MOST_OPERATIONS: usize = MOST_SKIPPED + 4;

/// A sheet, and the model of its writer.
pub struct Channel<'a> {
    pub sheet: &'a Sheet,
    pub model: Model,
    /// Whether the game has a result, which kings may have signalled.
    pub has_result: bool,
}

/// How far a hypothesis has read one sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cursor {
    read: u32,
    pub last: Last,
    /// By how many plies the game was ahead of the last move number.
    pub drift: i16,
}

/// What the writer did with the last move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Last {
    #[default]
    Sound,
    Slip,
    Omission,
    /// It is the first of two moves that are written backwards.
    FirstOfSwap,
    /// It is the first of three such moves, or the second.
    FirstOfTransposition,
    SecondOfTransposition,
}

impl Cursor {
    /// How many cells have been read.
    pub fn read(self) -> usize {
        self.read as usize
    }

    /// The cursor after so many more cells, and the `last` move.
    pub fn after(self, cells: usize, last: Last) -> Cursor {
        let read = self.read + cells as u32;
        Cursor { read, last, ..self }
    }

    pub fn is_out_of_order(self) -> bool {
        !matches!(self.last, Last::Sound | Last::Slip | Last::Omission)
    }

    /// The cell that is read in the place of the unread `cell`.
    pub fn cell_in_place_of(self, cell: usize) -> usize {
        match (self.last, cell - self.read()) {
            (Last::FirstOfSwap, 0) => cell - 1,
            (Last::FirstOfTransposition, 1) | (Last::SecondOfTransposition, 0) => cell - 2,
            _ => cell,
        }
    }
}

/// An edit operation: how one move is matched to the sheet.
#[derive(Clone)]
pub struct Operation {
    /// Why each of the cells that it passes over first stands for no move.
    pub skips: ArrayVec<Event, MOST_SKIPPED>,
    pub action: Action,
    /// The events of the operation, without those of spelling its cell.
    pub events: ArrayVec<Event, 12>,
    pub cost: Cost,
    /// The event that is added if its cell is right, and the one if that has a slip. They depend on
    /// the cells before, since slips come in runs.
    pub if_sound: Event,
    pub if_slipped: Event,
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
    /// The sheet has ended, or the game has.
    SheetEnded,
}

impl Operation {
    pub fn cell(&self) -> Option<usize> {
        match self.action {
            Read(cell) | Swap(cell) | Transpose(cell) => Some(cell),
            Omit | SheetEnded => None,
        }
    }

    /// An operation that leaves the sheet at `cursor`.
    pub fn new(action: Action, cursor: Cursor, events: &[Event]) -> Operation {
        Operation {
            skips: ArrayVec::new(),
            action,
            events: events.iter().copied().collect(),
            cost: 0.0,
            if_sound: SoundAfterSlip,
            if_slipped: SlippedAgain,
            cursor,
        }
    }
}

impl Channel<'_> {
    /// The operations that the sheet allows at `cursor`, for the move that has `ply` moves before
    /// it. The first needs no new slip: it reads the next cell, finishes a swap, or ends the sheet.
    pub fn operations(&self, cursor: Cursor, ply: usize) -> Vec<Operation> {
        let (cells, next) = (&self.sheet.cells, cursor.read());
        let only =
            |action, cells, last| vec![Operation::new(action, cursor.after(cells, last), &[])];
        let mut operations = match cursor.last {
            Last::FirstOfSwap => only(Swap(next - 1), 1, Last::Slip),
            Last::FirstOfTransposition => only(Read(next), 1, Last::SecondOfTransposition),
            Last::SecondOfTransposition => only(Transpose(next - 2), 1, Last::Slip),
            _ if next == cells.len() => only(SheetEnded, 0, Last::Sound),
            _ => self.choices(cursor),
        };
        for operation in &mut operations {
            // A number belongs to its place on the sheet, also where the moves are swapped.
            let place = operation
                .cell()
                .map(|_| &cells[next + operation.skips.len()]);
            if let Some(cell) = place.filter(|cell| cell.number != Number::Nothing) {
                let drift = ply as i64 - cell.numbered_ply;
                let drift = drift.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
                let has_drifted = drift != cursor.drift && drift != 0;
                operation.cursor.drift = drift;
                operation.events.push(match (cell.number, has_drifted) {
                    (Number::Jumps, true) => Misnumbered,
                    (Number::Jumps, false) => NumberRevealsSlip,
                    (_, true) => NumberHidesSlip,
                    (_, false) => Numbered,
                });
            }
            operation.cost += self.model.cost_of_all(&operation.events);
        }
        operations
    }

    /// What the writer may have done at a cell that is not in the midst of a swap.
    fn choices(&self, cursor: Cursor) -> Vec<Operation> {
        let (cells, next) = (&self.sheet.cells, cursor.read());
        let [sound, slip] = match cursor.last {
            Last::Slip => [SoundAfterSlip, SlippedAgain],
            _ if cursor.drift % 2 != 0 => [SoundOffColumn, SlippedOffColumn],
            _ => [Sound, Slipped],
        };
        let (resumes, omits): (&[Event], &[Event]) = match cursor.last {
            Last::Omission => (&[WrittenAgain], &[OmittedAgain]),
            _ => (&[], &[slip, Omitted]),
        };
        let read = |cell| {
            let cursor = cursor.after(cell + 1 - next, Last::Sound);
            Operation::new(Read(cell), cursor, resumes)
        };
        let omit = Operation::new(Omit, cursor.after(0, Last::Omission), omits);
        let mut operations = vec![read(next), omit];
        (operations[0].if_sound, operations[0].if_slipped) = (sound, slip);

        let moves = cells[next..].iter().take(3);
        let moves = moves.take_while(|it| it.content == Content::Move).count();
        if moves >= 2 {
            let kind = match cells[next + 1].number {
                Number::Nothing => Swapped,
                _ => SwappedAcrossRows,
            };
            let cursor = cursor.after(1, Last::FirstOfSwap);
            operations.push(Operation::new(Swap(next + 1), cursor, &[slip, kind]));
        }
        if moves == 3 {
            let (action, cursor) = (
                Transpose(next + 2),
                cursor.after(1, Last::FirstOfTransposition),
            );
            operations.push(Operation::new(action, cursor, &[slip, Transposed]));
        }
        for cell in (next + 1..cells.len()).take(MOST_SKIPPED) {
            let skip = self.skipping(read(cell), next..cell, slip);
            // Two cells that are pure noise are seldom followed by a good one.
            if skip.skips.len() <= 2 || !skip.skips.contains(&Extra) {
                operations.push(skip);
            }
        }
        operations
    }

    /// `operation`, after `cells` that stand for no move. The first of them is a `slip`.
    fn skipping(&self, mut operation: Operation, cells: Range<usize>, slip: Event) -> Operation {
        (operation.skips, operation.cost) = self.skips(cells);
        // A copy is one slip however long it is, and so are two spare cells or signals.
        let is_one_slip =
            |a: &Event, b: &Event| a == b && !matches!(a, Extra | Remark | CopiedAgain);
        let runs = operation.skips.chunk_by(is_one_slip);
        let slips = runs.flat_map(|run| run.chunks(if run[0] == Spare { 2 } else { MOST_SKIPPED }));
        for (index, run) in slips.enumerate() {
            let slipped = if index == 0 { slip } else { SlippedAgain };
            operation.events.extend([slipped, run[0]]);
        }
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
        if let Some(copy) = copy.filter(|_| self.sheet.repeats(cells.clone())) {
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
                    cost += noise_cost(cell, &self.model);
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
    /// it. Cells that are unreadable are not among its skips.
    pub fn endings(&self) -> Vec<Operation> {
        let ending = |event| Operation {
            cost: self.model.cost(event),
            ..Operation::new(SheetEnded, Cursor::default(), &[event])
        };
        let mut endings = vec![ending(Finished); self.sheet.cells.len() + 1];
        let (filled, mut unreadable) = (self.sheet.filled, ending(Unreadable));
        for first in (0..filled).rev() {
            unreadable.cost += noise_cost(&self.sheet.cells[first], &self.model);
            endings[first] = unreadable.clone();
            if filled - first <= MOST_SKIPPED {
                let mut skip = self.skipping(ending(Finished), first..filled, Slipped);
                skip.cost += self.model.cost_of_all(&skip.events);
                if skip.cost < unreadable.cost {
                    endings[first] = skip;
                }
            }
        }
        endings
    }

    /// The most that `operation` costs for a move that a person has settled. The text of a cell that is
    /// overruled counts for nothing, or two moves would be invented to keep it.
    pub fn cost_if_overruled(&self, operation: &Operation) -> Cost {
        match operation.action {
            Read(_) => operation.cost + self.model.cost_of_all(&[operation.if_slipped, Replaced]),
            _ => Cost::INFINITY,
        }
    }
}
