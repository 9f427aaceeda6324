//! What a search is given: the start, the sheets, and the moves that a person has settled.

use super::cell::{Cell, Number};
use super::model::Cost;
use super::outlook::pattern_of;
use super::reading::{Reading, Turn};
use super::witness::{Cursor, Last, Witness};
use crate::board::Color;
use crate::notation::ppgn::GameResult;
use crate::notation::{CheckMark, WrittenMove};
use crate::rules::{Move, MoveKind, Pattern, Position, Refusal, Status};

pub const MOST_SHEETS: usize = 2;

/// How many cells an outlook plays, how much each counts beside the one before, and how much an
/// answer does. With these, a narrow search comes nearest to the readings of a very wide one.
const HORIZON: usize = 40;
const FADING: f32 = 0.95;
const ANSWER_WEIGHT: f32 = 3.0;

/// One for each sheet. That of a sheet which is not there stays at its start.
pub type Cursors = [Cursor; MOST_SHEETS];

#[derive(Clone)]
pub struct Puzzle<'a> {
    pub start: Position,
    pub witnesses: Vec<Witness<'a>>,
    /// In the order of their plies.
    pub answers: &'a [Answer],
    pub result: GameResult,
    /// Whether `--` may be a null move.
    pub may_pass: bool,
    /// The moves that a narrow search has found to be on no sheet.
    pub missed: Vec<Move>,
}

/// A person's word for one move. It is one more witness, who is never wrong.
#[derive(Clone, Debug)]
pub struct Answer {
    pub ply: usize,
    pub claim: Claim,
}

#[derive(Clone, Debug)]
pub enum Claim {
    /// This move, unless the game ends before.
    Move(Move),
    /// A move that is written so, in any of these readings of the text.
    Written(Vec<WrittenMove>),
}

/// A mark in an answer is less sure than its move, but no slip of a sheet is as rare.
const FALSE_MARK: Cost = 12.0;

impl Answer {
    /// The one for this ply, among `answers` that are in the order of their plies.
    pub fn at(answers: &[Answer], ply: usize) -> Option<&Answer> {
        let place = answers.binary_search_by_key(&ply, |answer| answer.ply);
        Some(&answers[place.ok()?])
    }

    /// What speaks against `mv` being this move, unless it cannot be.
    pub fn misfit(&self, before: &Position, mv: Move, after: &Position) -> Option<Cost> {
        let written = match &self.claim {
            Claim::Move(claimed) => return (*claimed == mv).then_some(0.0),
            Claim::Written(readings) => readings
                .iter()
                .find(|written| means(before, &written.pattern, mv))?,
        };
        let has_x = matches!(written.pattern, Pattern::Piece(piece) if piece.captures.any());
        let is_false = (has_x && !before.captures(mv).any())
            || (written.check != CheckMark::None && !after.is_check());
        Some(if is_false { FALSE_MARK } else { 0.0 })
    }

    /// Whether `reading` has this move.
    pub fn fits(&self, reading: &Reading) -> bool {
        let Some(Turn { before, mv, .. }) = reading.turns.get(self.ply) else {
            return matches!(self.claim, Claim::Move(_));
        };
        mv.is_some_and(|mv| self.misfit(before, mv, &before.after(mv)) == Some(0.0))
    }

    fn pattern(&self) -> Option<Pattern> {
        match &self.claim {
            Claim::Move(mv) => Some(mv.pattern()),
            Claim::Written(readings) => readings.first().map(|written| written.pattern),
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

impl<'a> Puzzle<'a> {
    /// A part of a game, about which nothing else is known.
    pub fn fragment(start: Position, witness: Witness<'a>, may_pass: bool) -> Puzzle<'a> {
        Puzzle {
            start,
            witnesses: vec![witness],
            answers: &[],
            result: GameResult::Unfinished,
            may_pass,
            missed: Vec::new(),
        }
    }

    pub fn answer(&self, ply: usize) -> Option<&Answer> {
        Answer::at(self.answers, ply)
    }

    /// Whether a person has said what this move was.
    pub fn is_settled(&self, ply: usize) -> bool {
        let claim = self.answer(ply).map(|answer| &answer.claim);
        matches!(claim, Some(Claim::Written(_)))
    }

    /// The move that the reader takes a cell for, if it is legal. The inner `None` is a null move.
    pub fn as_written(&self, cell: &Cell, position: &Position) -> Option<Option<Move>> {
        cell.as_written(position, self.may_pass)
    }

    /// Whether these cells are legal as they are written, one after another.
    pub fn can_play(&self, cells: &[Cell], start: Position) -> bool {
        let play = |position: Position, cell: &Cell| match cell.pattern()? {
            Pattern::Null => position.passed().filter(|_| self.may_pass),
            pattern => Some(position.find(&pattern)?.after),
        };
        cells.iter().try_fold(start, play).is_some()
    }

    /// How many cells the longest sheet has.
    pub fn cells(&self) -> usize {
        self.unread(&Cursors::default()).max().unwrap_or(0)
    }

    /// How many cells of each sheet are still to be read.
    fn unread(&self, cursors: &Cursors) -> impl Iterator<Item = usize> {
        std::iter::zip(&self.witnesses, *cursors)
            .map(|(witness, cursor)| witness.sheet.written.saturating_sub(cursor.read()))
    }

    /// Whether a person has settled a move that has `ply` moves before it, or more.
    fn is_due(&self, ply: usize) -> bool {
        let mut later = self
            .answers
            .iter()
            .rev()
            .take_while(|answer| answer.ply >= ply);
        later.any(|answer| matches!(answer.claim, Claim::Written(_)))
    }

    pub fn has_cells(&self, cursors: &Cursors) -> bool {
        self.unread(cursors).any(|unread| unread > 0)
    }

    pub fn goes_on(&self, cursors: &Cursors, ply: usize) -> bool {
        self.has_cells(cursors) || self.is_due(ply) || self.answer(ply).is_some()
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
            && !self.is_due(ply)
            && cursors.iter().all(|cursor| cursor.last != Last::HalfSwap)
    }

    /// The mean cost of a move and of its cell.
    pub fn usual_ply(&self) -> Cost {
        let model = &self.witnesses[0].model;
        model.usual_move + model.usual_cell
    }

    /// What the rest of a usual game would cost, so that readings at different cursors compare.
    pub fn to_come(&self, cursors: &Cursors) -> Cost {
        let model = &self.witnesses[0].model;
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

    /// For each sheet, the moves of the cells to come: who makes each, and how much it counts.
    pub fn guides(&self, cursors: &Cursors, ply: usize) -> Vec<Vec<(Color, Pattern, f32)>> {
        let turn = |ply: i64| Color::ALL[(self.start.turn() as i64 + ply).rem_euclid(2) as usize];
        let share = 1.0 / self.witnesses.len() as f32;
        let guide = |(witness, cursor): (&Witness<'_>, &Cursor)| {
            let cells = witness.sheet.cells.get(cursor.read()..).unwrap_or_default();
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
                    Some(match self.answer(ply as usize).and_then(Answer::pattern) {
                        Some(pattern) => (turn(ply), pattern, ANSWER_WEIGHT * share),
                        None => (turn(ply), pattern_of(cell)?, weight),
                    })
                });
            moves.collect()
        };
        std::iter::zip(&self.witnesses, cursors)
            .map(guide)
            .collect()
    }
}
