//! What may follow a hypothesis: the moves, and the operations that match each to a sheet.

use arrayvec::ArrayVec;

use super::channel::{Action, Cursor, MOST_OPERATIONS, Operation};
use super::input::Input;
use super::lattice::Hypothesis;
use super::one_edit::OneEdit;
use super::scorer::Scorer;
use crate::board::{Bitboard, Role};
use crate::repair::model::emission::Facts;
use crate::repair::model::{Cost, prior};
use crate::rules::Move;

/// In a longer game the prior is left out: its small errors would add up to more than a slip.
const MOST_CELLS_WITH_PRIOR: usize = 400;

/// A move as one sheet has it.
#[derive(Default)]
pub struct Match {
    pub operation: u8,
    pub cost: Cost,
    pub cursor: Cursor,
    pub is_as_written: bool,
}

pub struct Expander<'a> {
    input: &'a Input<'a>,
    /// One for each sheet.
    scorers: Vec<Scorer<'a>>,
}

impl<'a> Expander<'a> {
    pub fn new(input: &'a Input<'a>) -> Expander<'a> {
        let scorers = input.channels.iter().map(Scorer::new).collect();
        Expander { input, scorers }
    }

    /// The moves to try, and what each costs as a player's choice. A null move has no facts.
    /// `as_written` is what the reader takes the first sheet's next cell for.
    pub fn moves(
        &self,
        hypothesis: &Hypothesis,
        as_written: Option<Option<Move>>,
    ) -> Vec<(Option<Facts>, Cost)> {
        let (input, model, position) = (self.input, self.input.model, &hypothesis.state.position);
        if hypothesis.state.has_used_edit {
            let facts = |mv| Facts::of(position, mv);
            return Vec::from_iter(as_written.map(|mv| (mv.map(facts), model.usual_move)));
        }
        let mut moves = Vec::with_capacity(64);
        let mut arrivals = [[0u8; 64]; 6];
        for mv in position.legal_moves() {
            let may_slip = |limit: OneEdit<'_>| limit.may_slip_to(mv, &hypothesis.state);
            if as_written == Some(Some(mv)) || input.one_edit.is_none_or(may_slip) {
                moves.push((mv, position.after(mv)));
            }
            arrivals[mv.role as usize][mv.to.index()] += 1;
        }
        let mut costs = vec![model.usual_move; moves.len()];
        if input.one_edit.is_none() && input.cells() <= MOST_CELLS_WITH_PRIOR {
            costs = prior::costs(position, hypothesis.last, &moves, model.smoothing);
        }
        let constraint = input.constraints.get(&hypothesis.ply);
        let mut choices = Vec::with_capacity(moves.len() + 1);
        for (&(mv, ref after), cost) in std::iter::zip(&moves, costs) {
            // Looking for rivals is slow, and few moves have one.
            let facts = match arrivals[mv.role as usize][mv.to.index()] {
                2.. if mv.role != Role::Pawn => Facts::of(position, mv),
                _ => Facts::new(position, mv, after, Bitboard::EMPTY),
            };
            let misfit = constraint.map_or(Some(&[][..]), |it| it.misfit(position, mv, after));
            if let Some(events) = misfit {
                choices.push((
                    Some(facts),
                    model.weighted(cost) + model.cost_of_all(events),
                ));
            }
        }
        if as_written == Some(None) && constraint.is_none() {
            choices.push((None, 0.0));
        }
        choices
    }

    /// The matches of a move by the `operations` of one sheet that cost `most` at most. The move
    /// `is_as_written` if the reader takes the sheet's next cell for it.
    pub fn matches(
        &mut self,
        sheet: usize,
        operations: &[Operation],
        hypothesis: &Hypothesis,
        facts: Option<Facts>,
        is_as_written: bool,
        most: Cost,
    ) -> ArrayVec<Match, MOST_OPERATIONS> {
        let input = self.input;
        let admits = |operation: &Operation, facts: Facts| match input.one_edit {
            Some(limit) => limit.admits(operation, &facts, &hypothesis.state),
            // Blank cells at the end cost nothing to leave, but settled moves belong in them.
            None => operation.action != Action::Omit || input.has_cells(hypothesis.state.cursors),
        };
        let mut matches = ArrayVec::new();
        for (index, operation) in operations.iter().enumerate() {
            let is_as_written = is_as_written && index == 0;
            // A cell that is skipped saves what reading it would cost.
            let usual_ply = input.model.usual_move + input.model.usual_cell;
            let most = most + operation.skips.len() as Cost * usual_ply;
            if operation.cost > most
                || !(is_as_written || facts.is_some_and(|facts| admits(operation, facts)))
            {
                continue;
            }
            let (mut cost, cursor) = self.scorers[sheet].cost(operation, facts, is_as_written);
            if input.is_settled(hypothesis.ply) {
                cost = cost.min(input.channels[sheet].cost_if_overruled(operation));
            }
            if cost <= most {
                matches.push(Match {
                    operation: index as u8,
                    cost,
                    cursor,
                    is_as_written,
                });
            }
        }
        matches
    }
}
