//! The decoder's input: the start, the sheets, and the moves that a person has settled.

use super::channel::{Channel, Cursor};
use super::lookahead::pattern_of;
use crate::board::Color;
use crate::notation::ppgn::GameResult;
use crate::notation::{CheckMark, WrittenMove};
use crate::repair::model::Cost;
use crate::repair::sheet::cell::{Cell, Number};
use crate::rules::{Move, MoveKind, Pattern, Position, Refusal, Status};

pub const MOST_SHEETS: usize = 2;

/// The lookahead plays `HORIZON` cells. Each weighs `FADING` times as much as the one before, and a
/// constraint weighs `CONSTRAINT_WEIGHT`. With these, a narrow search comes nearest to the readings
/// of a very wide one.
const HORIZON: usize = 40;
const FADING: f32 = 0.95;
const CONSTRAINT_WEIGHT: f32 = 3.0;

/// A cursor for each sheet. With one sheet, the second stays at its start.
pub type Cursors = [Cursor; MOST_SHEETS];

#[derive(Clone)]
pub struct Input<'a> {
    pub start: Position,
    pub channels: Vec<Channel<'a>>,
    /// In the order of their plies.
    pub constraints: &'a [Constraint],
    pub result: GameResult,
    /// Whether `--` may be a null move.
    pub may_pass: bool,
    /// The moves that a narrow search has found to be on no sheet.
    pub missed: Vec<Move>,
}

/// A move that the user has settled. Every reading must have it.
#[derive(Clone, Debug)]
pub struct Constraint {
    pub ply: usize,
    pub required: Required,
}

#[derive(Clone, Debug)]
pub enum Required {
    /// This move, unless the game ends before.
    Move(Move),
    /// A move that is written so, in any of these readings of the text.
    Written(Vec<WrittenMove>),
}

/// The cost of a settled move whose `x` or `+` is false. It is above that of any slip on a sheet.
const FALSE_MARK: Cost = 12.0;

impl Constraint {
    /// The constraint on `ply`, among `constraints` that are in the order of their plies.
    pub fn at(constraints: &[Constraint], ply: usize) -> Option<&Constraint> {
        let place = constraints.binary_search_by_key(&ply, |constraint| constraint.ply);
        Some(&constraints[place.ok()?])
    }

    /// The cost of `mv` as the settled move, or `None` if it cannot be that move.
    pub fn misfit(&self, before: &Position, mv: Move, after: &Position) -> Option<Cost> {
        let written = match &self.required {
            Required::Move(required) => return (*required == mv).then_some(0.0),
            Required::Written(readings) => readings
                .iter()
                .find(|written| means(before, &written.pattern, mv))?,
        };
        let has_x = matches!(written.pattern, Pattern::Piece(piece) if piece.captures.any());
        let is_false = (has_x && !before.captures(mv).any())
            || (written.check != CheckMark::None && !after.is_check());
        Some(if is_false { FALSE_MARK } else { 0.0 })
    }

    fn pattern(&self) -> Option<Pattern> {
        match &self.required {
            Required::Move(mv) => Some(mv.pattern()),
            Required::Written(readings) => readings.first().map(|written| written.pattern),
        }
    }
}

/// Whether `pattern` means `mv`, or is ambiguous between it and others.
fn means(position: &Position, pattern: &Pattern, mv: Move) -> bool {
    if let Pattern::Piece(piece) = pattern
        && ![mv.to, mv.landing].contains(&piece.square)
        && mv.kind == MoveKind::Direct
        && piece.end.is_none()
    {
        return false;
    }
    match position.find(pattern) {
        Some(found) => position.canonical(found.mv) == mv,
        None => {
            matches!(position.refusal(pattern), Some(Refusal::Ambiguous(moves)) if moves.contains(&mv))
        }
    }
}

impl<'a> Input<'a> {
    /// A part of a game, about which nothing else is known.
    pub fn fragment(start: Position, channel: Channel<'a>, may_pass: bool) -> Input<'a> {
        Input {
            start,
            channels: vec![channel],
            constraints: &[],
            result: GameResult::Unfinished,
            may_pass,
            missed: Vec::new(),
        }
    }

    pub fn constraint(&self, ply: usize) -> Option<&Constraint> {
        Constraint::at(self.constraints, ply)
    }

    /// Whether a person has said what this move was.
    pub fn is_settled(&self, ply: usize) -> bool {
        let required = self.constraint(ply).map(|constraint| &constraint.required);
        matches!(required, Some(Required::Written(_)))
    }

    /// The move that the reader takes a cell for, if it is legal. The inner `None` is a null move.
    pub fn as_written(&self, cell: &Cell, position: &Position) -> Option<Option<Move>> {
        cell.as_written(position, self.may_pass)
    }

    /// Whether these cells are legal as they are written, one after another.
    pub fn can_play(&self, cells: &[Cell], start: Position) -> bool {
        let play = |position: Position, cell: &Cell| match cell.pattern()? {
            Pattern::Null if !self.may_pass => None,
            pattern => position.after_pattern(&pattern),
        };
        cells.iter().try_fold(start, play).is_some()
    }

    /// How many cells the longest sheet has.
    pub fn cells(&self) -> usize {
        self.unread(&Cursors::default()).max().unwrap_or(0)
    }

    /// How many cells of each sheet are still to be read.
    fn unread(&self, cursors: &Cursors) -> impl Iterator<Item = usize> {
        std::iter::zip(&self.channels, *cursors)
            .map(|(channel, cursor)| channel.sheet.filled.saturating_sub(cursor.read()))
    }

    /// Whether a person has settled a move that has `ply` moves before it, or more.
    fn has_settled_move_from(&self, ply: usize) -> bool {
        let mut later = self
            .constraints
            .iter()
            .rev()
            .take_while(|constraint| constraint.ply >= ply);
        later.any(|constraint| matches!(constraint.required, Required::Written(_)))
    }

    pub fn has_cells(&self, cursors: &Cursors) -> bool {
        self.unread(cursors).any(|unread| unread > 0)
    }

    pub fn goes_on(&self, cursors: &Cursors, ply: usize) -> bool {
        self.has_cells(cursors) || self.has_settled_move_from(ply) || self.constraint(ply).is_some()
    }

    pub fn may_end(&self, position: &Position, cursors: &Cursors, ply: usize) -> bool {
        let is_decided = self.result != GameResult::Unfinished;
        let fits_result = !is_decided
            || match position.status() {
                Status::Checkmate => self.result == GameResult::Win(!position.turn()),
                Status::Stalemate => self.result == GameResult::Draw,
                _ => true,
            };
        fits_result
            && !self.has_settled_move_from(ply)
            && cursors.iter().all(|cursor| !cursor.is_in_swap())
    }

    /// The mean cost of a move and of its cell.
    pub fn usual_ply(&self) -> Cost {
        let model = &self.channels[0].model;
        model.usual_move + model.usual_cell
    }

    /// The expected cost of the unread cells. With it, hypotheses at different cursors can be
    /// compared.
    pub fn to_come(&self, cursors: &Cursors) -> Cost {
        let model = &self.channels[0].model;
        let (most, all) = self.unread(cursors).fold((0, 0), |(most, all), unread| {
            (unread.max(most), all + unread)
        });
        most as Cost * model.usual_move + all as Cost * model.usual_cell
    }

    /// The same after one more cell of each sheet.
    pub fn least_to_come(&self, cursors: &Cursors) -> Cost {
        self.to_come(&cursors.map(|cursor| Cursor {
            next: cursor.next + 1,
            ..cursor
        }))
    }

    /// For each sheet, the moves that the lookahead plays: who makes each, and its weight.
    pub fn upcoming(&self, cursors: &Cursors, ply: usize) -> Vec<Vec<(Color, Pattern, f32)>> {
        let turn = |ply: i64| Color::ALL[(self.start.turn() as i64 + ply).rem_euclid(2) as usize];
        let share = 1.0 / self.channels.len() as f32;
        let upcoming_moves = |(channel, cursor): (&Channel<'_>, &Cursor)| {
            let cells = channel.sheet.cells.get(cursor.read()..).unwrap_or_default();
            let mut lead = cells
                .first()
                .map_or(0, |first| ply as i64 - first.numbered_ply);
            let mut weight = share;
            let moves = cells
                .iter()
                .take(HORIZON)
                .enumerate()
                .filter_map(|(index, cell)| {
                    weight *= FADING;
                    // The number makes up for what was left out or put in since the last one.
                    if index > 0 && cell.number == Number::Jumps {
                        lead = cursor.drift.into();
                    }
                    let ply = cell.numbered_ply + lead;
                    let cell = &channel.sheet.cells[cursor.cell_in_place_of(cursor.read() + index)];
                    Some(
                        match self.constraint(ply as usize).and_then(Constraint::pattern) {
                            Some(pattern) => (turn(ply), pattern, CONSTRAINT_WEIGHT * share),
                            None => (turn(ply), pattern_of(cell)?, weight),
                        },
                    )
                });
            moves.collect()
        };
        std::iter::zip(&self.channels, cursors)
            .map(upcoming_moves)
            .collect()
    }
}
