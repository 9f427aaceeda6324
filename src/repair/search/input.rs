//! The decoder's input: the sheets, and the moves that every reading must have.

use std::iter::zip;

use itertools::Itertools;

use super::channel::{Channel, Cursor, Operation};
use super::constraint::{Constraint, Constraints};
use super::one_edit::OneEdit;
use crate::notation::ppgn::GameResult;
use crate::repair::model::{Cost, Model};
use crate::repair::sheet::Sheet;
use crate::rules::{Move, Position, Status};

pub const MOST_SHEETS: usize = 2;

/// A cursor for each sheet. With one sheet, the second stays at its start.
pub type Cursors = [Cursor; MOST_SHEETS];

pub struct Input<'a> {
    pub channels: Vec<Channel<'a>>,
    /// The model of any writer. Each channel has its own.
    pub model: &'a Model,
    pub constraints: Constraints,
    /// Without this limit, a reading may have any edits.
    pub one_edit: Option<OneEdit<'a>>,
    /// The results that the sheets give. Two different ones say nothing.
    pub results: Vec<GameResult>,
    /// The moves that an earlier, narrow search has found to be left out of every sheet.
    pub known_omissions: Vec<Move>,
}

impl<'a> Input<'a> {
    /// The `sheets` are copies of one line, and have the same start.
    pub fn new(sheets: &[&'a Sheet], model: &'a Model) -> Input<'a> {
        let mut results = sheets.iter().map(|it| it.result).dedup().collect_vec();
        results.retain(|&result| result != GameResult::Unfinished);
        let channel = |&sheet| Channel {
            sheet,
            model: model.clone(),
            has_result: !results.is_empty(),
        };
        Input {
            channels: sheets.iter().map(channel).collect(),
            model,
            constraints: Constraints::new(),
            one_edit: None,
            results,
            known_omissions: Vec::new(),
        }
    }

    pub fn start(&self) -> Position {
        self.channels[0].sheet.start
    }

    /// For each sheet, the operations that can match the move which has `ply` moves before it.
    pub fn operations(&self, cursors: Cursors, ply: usize) -> Vec<Vec<Operation>> {
        let of_sheet = |(channel, cursor): (&Channel<'_>, _)| channel.operations(cursor, ply);
        zip(&self.channels, cursors).map(of_sheet).collect()
    }

    /// Whether a person has said what this move was.
    pub fn is_settled(&self, ply: usize) -> bool {
        matches!(self.constraints.get(&ply), Some(Constraint::Settled(_)))
    }

    /// Whether a person has settled a move that has `ply` moves before it, or more.
    fn has_settled_move_from(&self, ply: usize) -> bool {
        let mut later = self.constraints.range(ply..);
        later.any(|(_, constraint)| matches!(constraint, Constraint::Settled(_)))
    }

    /// How many cells of each sheet are still to be read.
    fn unread(&self, cursors: Cursors) -> impl Iterator<Item = usize> {
        zip(&self.channels, cursors)
            .map(|(channel, cursor)| channel.sheet.filled.saturating_sub(cursor.read()))
    }

    /// How many cells the longest sheet has.
    pub fn cells(&self) -> usize {
        self.unread(Cursors::default()).max().unwrap_or(0)
    }

    pub fn has_cells(&self, cursors: Cursors) -> bool {
        self.unread(cursors).any(|unread| unread > 0)
    }

    pub fn goes_on(&self, cursors: Cursors, ply: usize) -> bool {
        self.has_cells(cursors) || self.constraints.range(ply..).next().is_some()
    }

    pub fn may_end(&self, position: &Position, cursors: Cursors, ply: usize) -> bool {
        let fits = |result: &GameResult| match position.status() {
            Status::Checkmate => *result == GameResult::Win(!position.turn()),
            Status::Stalemate => *result == GameResult::Draw,
            _ => true,
        };
        (self.results.len() > 1 || self.results.iter().all(fits))
            && !self.has_settled_move_from(ply)
            && cursors.iter().all(|cursor| !cursor.is_out_of_order())
    }

    /// The expected cost of the unread cells. With it, hypotheses at different cursors can be
    /// compared.
    pub fn expected_rest(&self, cursors: Cursors) -> Cost {
        let moves = self.unread(cursors).max().unwrap_or(0);
        let cells: usize = self.unread(cursors).sum();
        moves as Cost * self.model.usual_move + cells as Cost * self.model.usual_cell
    }
}
