//! Without portals, pins and checks are straight lines, so only en passant needs to be tried out.

use super::Visitor;
use crate::board::{Bitboard, Color, Role, Square, attacks};
use crate::rules::Position;

impl Position {
    #[inline(always)]
    pub(super) fn generate_orthodox(&self, us: Color, king: Square, visitor: &mut impl Visitor) {
        self.visit_king(us, king, Bitboard::EMPTY, visitor);
        if visitor.is_satisfied() || self.checkers.has_several() {
            return;
        }
        let board = &self.board;
        let ours = board.side(us);
        let occupied = board.occupied();
        let allowed = match self.checkers.first() {
            Some(checker) => attacks::between(king, checker) | checker,
            None => !ours,
        };

        let mut free = ours;
        for sniper in self.snipers(!us, king) {
            let line = attacks::between(king, sniper);
            if let Some(pinned) = (line & occupied).only().filter(|&shield| ours.has(shield)) {
                free -= pinned;
                let allowed = allowed & (line | sniper);
                match board.piece_at(pinned).map(|piece| piece.role) {
                    Some(Role::Pawn) | None => {
                        self.visit_pawns(us, pinned.into(), allowed, visitor)
                    }
                    Some(role) => self.visit_pieces(role, pinned.into(), allowed, visitor),
                }
            }
        }

        self.visit_pawns(us, free & board.role(Role::Pawn), allowed, visitor);
        self.visit_pieces(Role::Knight, free, allowed, visitor);
        self.visit_pieces(Role::Bishop, free, allowed, visitor);
        self.visit_pieces(Role::Rook, free, allowed, visitor);
        self.visit_pieces(Role::Queen, free, allowed, visitor);
        self.try_en_passant(us, visitor);
    }

    /// The moves of those of `pieces` that have `role`, which is not the pawn.
    #[inline(always)]
    fn visit_pieces(
        &self,
        role: Role,
        pieces: Bitboard,
        allowed: Bitboard,
        visitor: &mut impl Visitor,
    ) {
        for from in pieces & self.board.role(role) {
            let targets = attacks::piece(role, from, self.board.occupied());
            visitor.piece(role, from, targets & allowed);
        }
    }

    #[inline(always)]
    fn visit_pawns(
        &self,
        us: Color,
        pawns: Bitboard,
        allowed: Bitboard,
        visitor: &mut impl Visitor,
    ) {
        for (delta, landings) in self.pawn_landings(us, pawns, Bitboard::EMPTY) {
            visitor.pawns(delta, landings & allowed);
        }
    }
}
