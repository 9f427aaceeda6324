//! The limit under which advice searches: one edit on one sheet. Nothing is pruned then, and the
//! prior is left out.

use super::channel::{Action, Operation};
use super::lattice::State;
use crate::repair::model::emission::Facts;
use crate::repair::sheet::Sheet;
use crate::repair::sheet::cell::Content;
use crate::rules::{Move, Pattern, Position};

/// A move may be left out so many cells before the refused one.
const OMISSION_REACH: usize = 6;

/// The edit must make the cell that is `refused` legal.
#[derive(Clone, Copy)]
pub struct OneEdit<'a> {
    pub sheet: &'a Sheet,
    pub refused: usize,
}

impl OneEdit<'_> {
    /// Well before the refused cell, the only slip is a move that is spelled a little otherwise.
    pub fn may_slip_to(self, mv: Move, state: &State) -> bool {
        let next = state.cursors[0].read();
        next + OMISSION_REACH >= self.refused || self.sheet.cells[next].shares_file_or_rank(mv)
    }

    /// Whether `operation` may be the edit, for the move that has these `facts`.
    pub fn admits(self, operation: &Operation, facts: &Facts, state: &State) -> bool {
        let (sheet, refused, mv) = (self.sheet, self.refused, facts.mv);
        let is_candidate = match operation.action {
            _ if state.has_used_edit => false,
            Action::Read(cell) if operation.skips.is_empty() => {
                cell == refused || sheet.cells[cell].shares_file_or_rank(mv)
            }
            Action::Omit => {
                state.cursors[0].read() + OMISSION_REACH >= refused
                    && sheet.cells[refused].content == Content::Move
            }
            Action::Read(cell) | Action::Swap(cell) => {
                cell >= refused
                    && facts.ends_as(&sheet.cells[cell])
                    && sheet.legal_move_at(cell, &state.position) == Some(Some(mv))
            }
            Action::Transpose(_) | Action::SheetEnded => false,
        };
        // Most slips do nothing for the refused cell, and trying that is cheaper than costing them.
        let play = |position: Position, cell: usize| match sheet.cells[cell].pattern()? {
            Pattern::Null if !sheet.may_pass => None,
            pattern => position.after_pattern(&pattern),
        };
        let mut ahead = operation.cursor.read()..=refused;
        is_candidate
            && (operation.cursor.is_out_of_order()
                || ahead.try_fold(state.position.after(mv), play).is_some())
    }
}
