//! The moves of a portal: its placement, and its steps.

use super::{Move, PlacementFault, Position, StepFault, StepPattern, Switch};
use crate::board::{Piece, Square, attacks};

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
    #[inline(always)]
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

    /// The step of the portal on `from`, if all that is left to ask is whether the king is safe.
    pub(super) fn step_move(&self, from: Square, written: &StepPattern) -> Result<Move, StepFault> {
        if let Some(origin) = written.from.filter(|&origin| origin != from) {
            return Err(StepFault::NotThere(origin));
        }
        let mv = Move::step(from, written.to);
        match (self.step_effect(mv.to), written.end) {
            _ if !attacks::king(from).has(mv.to) => Err(StepFault::TooFar),
            (StepEffect::Cancels, Some(_)) => Err(StepFault::Cancels),
            (StepEffect::Nothing, Some(_)) => Err(StepFault::NoPiece),
            (StepEffect::Blocked { exit }, end) if end.is_some() || self.is_step_barred(mv.to) => {
                Err(StepFault::Blocked { exit })
            }
            (StepEffect::Teleports { exit, .. }, Some(written)) if written != exit => {
                Err(StepFault::OtherExit { exit, written })
            }
            _ => self
                .promoted(mv, written.promotion)
                .map_err(StepFault::Promotion),
        }
    }

    /// The same for a placement, in a game that has portals.
    pub(super) fn placement_move(&self, square: Square) -> Result<Move, PlacementFault> {
        let rank = self.house.placement_rank(self.turn);
        if let Some(placed) = self.portals.of(self.turn) {
            Err(PlacementFault::AlreadyPlaced(placed))
        } else if square.rank() != rank {
            Err(PlacementFault::WrongRank(rank))
        } else if self.board.occupied().has(square) {
            Err(PlacementFault::Occupied)
        } else {
            Ok(Move::placement(square))
        }
    }

    /// Whether the portal of the player to move could step to `square`.
    pub(crate) fn can_step_to(&self, square: Square) -> bool {
        self.portals.of(self.turn).is_some_and(|from| {
            attacks::king(from).has(square)
                && !self.is_step_barred(square)
                && self.is_safe(Move::step(from, square))
        })
    }
}
