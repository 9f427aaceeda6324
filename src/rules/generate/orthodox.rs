//! Without portals, pins and checks are straight lines, so only en passant needs to be tried out.

use super::{Visitor, with_castling_targets};
use crate::board::{Bitboard, Color, Role, Square, attacks};
use crate::rules::Position;

impl Position {
    #[inline(always)]
    pub(super) fn generate_orthodox(&self, us: Color, king: Square, visitor: &mut impl Visitor) {
        self.visit_king(us, king, visitor);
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
        for sniper in self.snipers(us, king) {
            let line = attacks::between(king, sniper);
            if let Some(pinned) = (line & occupied).only().filter(|&shield| ours.has(shield)) {
                free -= pinned;
                self.visit_pinned(
                    us,
                    pinned,
                    sniper,
                    allowed & ((line | sniper) - pinned),
                    visitor,
                );
            }
        }

        self.visit_pawns(us, free & board.role(Role::Pawn), allowed, visitor);
        for from in free & board.role(Role::Knight) {
            visitor.piece(Role::Knight, from, attacks::knight(from) & allowed);
        }
        for from in free & board.role(Role::Bishop) {
            visitor.piece(
                Role::Bishop,
                from,
                attacks::bishop(from, occupied) & allowed,
            );
        }
        for from in free & board.role(Role::Rook) {
            visitor.piece(Role::Rook, from, attacks::rook(from, occupied) & allowed);
        }
        for from in free & board.role(Role::Queen) {
            visitor.piece(
                Role::Queen,
                from,
                attacks::piece(Role::Queen, from, occupied) & allowed,
            );
        }
        self.try_en_passant(us, visitor);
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

    #[inline(always)]
    fn visit_pinned(
        &self,
        us: Color,
        from: Square,
        sniper: Square,
        line: Bitboard,
        visitor: &mut impl Visitor,
    ) {
        let along = if attacks::diagonals(from).has(sniper) {
            Role::Bishop
        } else {
            Role::Rook
        };
        if self.board.role(Role::Pawn).has(from) {
            self.visit_pawns(us, from.into(), line, visitor);
        } else if self.board.role(Role::Queen).has(from) {
            visitor.piece(Role::Queen, from, line);
        } else if self.board.role(along).has(from) {
            visitor.piece(along, from, line);
        }
    }

    #[inline(always)]
    fn visit_king(&self, us: Color, king: Square, visitor: &mut impl Visitor) {
        let targets = attacks::king(king) - self.board.side(us);
        if targets.any() {
            let safe = self.unattacked(us, king, with_castling_targets(us, targets));
            visitor.piece(Role::King, king, targets & safe);
            if !self.is_chess960() {
                self.visit_castling(us, safe, visitor);
            }
        }
        if self.is_chess960() {
            self.try_castling(visitor);
        }
    }

    /// Those of `squares` that no enemy attacks once the king has left its own, if portals are
    /// ignored.
    #[inline(always)]
    pub(super) fn unattacked(&self, us: Color, king: Square, squares: Bitboard) -> Bitboard {
        let theirs = self.board.side(!us);
        let occupied = self.board.occupied() - king;
        let mut safe = squares - self.attacked_at_close_range(!us);
        for from in theirs & self.board.diagonal_sliders() {
            if (attacks::diagonals(from) & squares).any() {
                safe -= attacks::bishop(from, occupied);
            }
        }
        for from in theirs & self.board.straight_sliders() {
            if (attacks::straights(from) & squares).any() {
                safe -= attacks::rook(from, occupied);
            }
        }
        safe
    }
}
