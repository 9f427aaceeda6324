//! Illegal moves as players make them at a board, where nothing stops them.

use super::{Exposure, PieceFault, Refusal, StepFault};
use crate::board::{Rank, Role};
use crate::diagnostic::Code;
use crate::rules::{Move, Pattern, Position};

impl Position {
    /// The position after a refused move is made all the same, and the code of its refusal. A king
    /// may be open to capture there. There is none if the pieces could not even be moved that way.
    pub(crate) fn forced(&self, pattern: &Pattern) -> Option<(Position, Code)> {
        let refusal = self.own_refusal(pattern)?;
        let mv = match (&refusal, pattern) {
            (
                &Refusal::Piece {
                    role,
                    from,
                    square,
                    fault,
                },
                Pattern::Piece(written),
            ) => {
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
            (
                &Refusal::Step {
                    from,
                    to,
                    fault: StepFault::KingExposed(Exposure::Threat(_)),
                },
                _,
            ) => Move::step(from, to),
            (&Refusal::Castling { side, .. }, _) if side.is_at_home(self.turn, &self.board) => {
                let squares = side.squares(self.turn);
                let is_in_the_way = (squares.between() & self.board.occupied()).any();
                if is_in_the_way {
                    return None;
                }
                Move::castle(squares.king, squares.target)
            }
            _ => return None,
        };
        let after = self.after(mv);
        (after.board.role(Role::King).len() == 2).then(|| (after, refusal.code()))
    }
}
