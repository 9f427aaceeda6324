//! Illegal moves as players make them at a board, where nothing stops them.

use super::{PieceFault, Refusal, StepFault};
use crate::board::{Rank, Role};
use crate::rules::{Castling, Move, Pattern, Position};

impl Position {
    /// The position after a refused move is made all the same, and why it is refused. A king
    /// may be open to capture there. There is none if the pieces could not even be moved that way.
    pub(crate) fn forced(&self, pattern: &Pattern) -> Option<(Position, Refusal)> {
        let refusal = self.own_refusal(pattern)?;
        let mv = match refusal {
            Refusal::Piece {
                role,
                from,
                square,
                fault,
            } if let Pattern::Piece(written) = pattern => {
                let mv = match fault {
                    PieceFault::KingExposed(_) => {
                        self.walk(role, from, square, written.end).ok()?
                    }
                    _ => Move::direct(role, from, written.end.unwrap_or(square)),
                };
                let promotes = role == Role::Pawn && mv.to.rank() == Rank::Eighth.of(self.turn);
                if self.ours().has(mv.to) || promotes != written.promotion.is_some() {
                    return None;
                }
                mv.promoting(written.promotion)
            }
            Refusal::Step {
                from,
                to,
                fault: StepFault::KingExposed(_),
            } => Move::step(from, to),
            Refusal::Castling { side, .. } => {
                let usual = Castling::orthodox(side, self.turn);
                let castling = self.castling_on(side).unwrap_or(usual);
                let is_blocked = (castling.path() & self.board.occupied()).any();
                if is_blocked || !castling.is_set_up(self.turn, &self.board) {
                    return None;
                }
                self.castle(castling)
            }
            _ => return None,
        };
        let after = self.after(mv);
        (after.board.role(Role::King).len() == 2).then_some((after, refusal))
    }
}
