use super::{Position, Promotions, Switch};
use crate::board::{Piece, Rank, Role, Square};

/// What happens when a portal steps to a square (J11).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepEffect {
    /// The square is empty.
    Nothing,
    /// The other portal is there.
    Cancels,
    /// The piece there stays, because of the piece on `exit`.
    Blocked { exit: Square },
    /// The piece there goes to `exit`, and captures whatever stands on it.
    Teleports { piece: Piece, exit: Square },
}

impl Position {
    #[inline]
    pub(crate) fn step_effect(&self, to: Square) -> StepEffect {
        let Some(exit) = self.portals.of(!self.turn).filter(|&other| other != to) else {
            return StepEffect::Cancels;
        };
        let Some(piece) = self.board.piece_at(to) else {
            return StepEffect::Nothing;
        };
        let blockers = if self.house.has(Switch::NoStepCapture) {
            self.board.occupied()
        } else {
            self.board.side(piece.color)
        };
        if blockers.has(exit) {
            StepEffect::Blocked { exit }
        } else {
            StepEffect::Teleports { piece, exit }
        }
    }

    /// Whether the house rules forbid the step to `to`.
    #[inline]
    pub(super) fn is_step_barred(&self, to: Square) -> bool {
        self.house.has(Switch::NoBlockedStep)
            && matches!(self.step_effect(to), StepEffect::Blocked { .. })
    }

    #[inline]
    pub(super) fn step_promotions(&self, to: Square) -> Promotions {
        if !self.board.role(Role::Pawn).has(to) {
            return Promotions::None;
        }
        match self.step_effect(to) {
            StepEffect::Teleports { piece, exit }
                if exit.rank() == Rank::Eighth.of(piece.color) =>
            {
                let chooses = piece.color == self.turn && !self.house.has(Switch::QueenOnly);
                if chooses {
                    Promotions::Any
                } else {
                    Promotions::QueenOnly
                }
            }
            _ => Promotions::None,
        }
    }
}
