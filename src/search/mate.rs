//! Mates in one or two moves. The main search leaves out unlikely moves, and this one does not.

use super::budget::{Budget, Stopped};
use super::order::code;
use crate::rules::{Move, Position};

/// The first move of the shortest forced mate, if that takes at most two moves.
pub fn within_two(position: &Position, budget: &mut Budget<'_>) -> Result<Option<Move>, Stopped> {
    let mut solver = Solver {
        budget,
        last_mate: None,
        last_defence: None,
    };
    if let Some(mate) = solver.mate_in_one(position)? {
        return Ok(Some(mate));
    }
    for key in moves_beginning_with(None, position) {
        let after = solver.budget.play(position, key)?;
        if solver.is_lost(&after)? {
            return Ok(Some(key));
        }
    }
    Ok(None)
}

/// What worked in one line mostly works in the next, so that is tried first.
struct Solver<'a, 'b> {
    budget: &'a mut Budget<'b>,
    last_mate: Option<Move>,
    last_defence: Option<Move>,
}

impl Solver<'_, '_> {
    fn mate_in_one(&mut self, position: &Position) -> Result<Option<Move>, Stopped> {
        if position.draw(1).is_some_and(|draw| draw.is_automatic()) {
            return Ok(None);
        }
        for mv in moves_beginning_with(self.last_mate, position) {
            if self.budget.play(position, mv)?.is_checkmate() {
                self.last_mate = Some(mv);
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// Whether there are moves, and each allows mate in one.
    fn is_lost(&mut self, position: &Position) -> Result<bool, Stopped> {
        let defences = moves_beginning_with(self.last_defence, position);
        for &defence in &defences {
            let after = self.budget.play(position, defence)?;
            if self.mate_in_one(&after)?.is_none() {
                self.last_defence = Some(defence);
                return Ok(false);
            }
        }
        Ok(!defences.is_empty())
    }
}

fn moves_beginning_with(first: Option<Move>, position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.sort_by_key(|&mv| (Some(mv) != first, code(mv)));
    moves
}
