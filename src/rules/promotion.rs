//! What a pawn becomes on its last rank (J10).

use super::{Move, MoveKind, Position, PromotionFault, StepEffect, Switch};
use crate::board::{Rank, Role};

/// What the pawn that a move carries may become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promotions {
    None,
    QueenOnly,
    Any,
}

impl Promotions {
    #[inline]
    pub fn choices(self) -> &'static [Option<Role>] {
        match self {
            Promotions::None => &[None],
            Promotions::QueenOnly => &[Some(Role::Queen)],
            Promotions::Any => &[
                Some(Role::Queen),
                Some(Role::Rook),
                Some(Role::Bishop),
                Some(Role::Knight),
            ],
        }
    }
}

impl Position {
    #[inline(always)]
    pub(crate) fn promotions(&self, mv: Move) -> Promotions {
        let (piece, end) = match mv.kind {
            MoveKind::Step => match self.step_effect(mv.to) {
                StepEffect::Teleports { piece, exit } => (piece, exit),
                _ => return Promotions::None,
            },
            _ => (mv.role.of(self.turn), mv.to),
        };
        let is_limited = mv.kind != MoveKind::Direct && self.house.has(Switch::QueenOnly);
        if (piece.role != Role::Pawn) | (end.rank() != Rank::Eighth.of(piece.color)) {
            Promotions::None
        } else if is_limited || piece.color != self.turn {
            Promotions::QueenOnly
        } else {
            Promotions::Any
        }
    }

    /// `mv` with the promotion that was written. That may be left out where there is no other.
    pub(super) fn promoted(&self, mv: Move, written: Option<Role>) -> Result<Move, PromotionFault> {
        match (self.promotions(mv), written) {
            (Promotions::None, None) => Ok(mv),
            (Promotions::None, Some(_)) => Err(PromotionFault::NoPromotion),
            (_, Some(role @ (Role::King | Role::Pawn))) => Err(PromotionFault::NotTo(role)),
            (Promotions::Any, None) => Err(PromotionFault::Required),
            (Promotions::Any, Some(_)) => Ok(mv.promoting(written)),
            (_, None | Some(Role::Queen)) => Ok(mv.promoting(Some(Role::Queen))),
            (Promotions::QueenOnly, Some(_)) => Err(PromotionFault::QueenOnly),
        }
    }
}
