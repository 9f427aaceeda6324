//! Which pieces a move carries, and which it captures.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Captures, Move, MoveKind, Position, StepEffect};
use crate::board::{Bitboard, Piece, Role, Square};

/// A chess piece that a move takes from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Relocation {
    /// The piece, before any promotion.
    pub piece: Piece,
    /// Where it stood.
    pub from: Square,
    /// Where it ends.
    pub to: Square,
}

impl Position {
    pub(crate) fn relocations(&self, mv: Move) -> Vec<Relocation> {
        let moved = |piece, from, to| Relocation { piece, from, to };
        let mover = moved(mv.role.of(self.turn), mv.from, mv.to);
        match (mv.kind, self.step_effect(mv.to)) {
            (MoveKind::Direct | MoveKind::Passage, _) => vec![mover],
            (MoveKind::Castle, _) => {
                let (rook, squares) = (Role::Rook.of(self.turn), self.castling_of(mv));
                vec![mover, moved(rook, squares.rook, squares.rook_to)]
            }
            (MoveKind::Step, StepEffect::Teleports { piece, exit }) => {
                vec![moved(piece, mv.to, exit)]
            }
            (MoveKind::Step | MoveKind::Placement, _) => Vec::new(),
        }
    }

    /// Where `mv` captures on its landing square or en passant, and where beyond the portals.
    #[inline(always)]
    pub(crate) fn victim_squares(&self, mv: Move) -> [Bitboard; 2] {
        let first = (self.theirs() & mv.landing) | self.en_passant_victim(mv);
        match mv.kind {
            MoveKind::Direct => [first, Bitboard::EMPTY],
            MoveKind::Passage => [first, (self.theirs() & mv.to) - first],
            MoveKind::Step if let StepEffect::Teleports { exit, .. } = self.step_effect(mv.to) => {
                [Bitboard::EMPTY, self.board.occupied() & exit]
            }
            _ => [Bitboard::EMPTY; 2],
        }
    }

    /// Which of the move's two written squares get an `x`.
    #[inline(always)]
    pub(crate) fn captures(&self, mv: Move) -> Captures {
        let [first, second] = self.victim_squares(mv);
        Captures::on(first.any(), second.any())
    }

    /// The pieces that `mv` captures and where they stand, in order.
    pub(crate) fn victims(&self, mv: Move) -> Vec<(Square, Piece)> {
        let squares = self.victim_squares(mv).into_iter().flatten();
        squares
            .filter_map(|square| Some((square, self.piece_at(square)?)))
            .collect()
    }
}
