//! Without portals, pins and checks are straight lines, so only en passant needs to be tried out.

use super::Visitor;
use crate::board::{Bitboard, Color, Role, Square, attacks};
use crate::rules::{CastlingSide, Move, Position};

impl Position {
    #[inline(always)]
    pub(super) fn generate_orthodox(&self, us: Color, king: Square, visitor: &mut impl Visitor) {
        self.visit_king(us, king, visitor);
        if visitor.is_satisfied() || self.checkers.has_several() {
            return;
        }
        let (board, ours, occupied) = (&self.board, self.board.side(us), self.board.occupied());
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
        if let Some(square) = self.en_passant {
            for from in attacks::pawn(!us, square) & board.pieces(us, Role::Pawn) {
                self.offer(Move::direct(Role::Pawn, from, square), visitor);
            }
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
        let steps = attacks::king(king) - self.board.side(us);
        if steps.is_empty() {
            return;
        }
        let mut castles = Bitboard::EMPTY;
        for side in CastlingSide::ALL {
            let squares = side.squares(us);
            if self.castling.has(us, side) && (squares.between() & self.board.occupied()).is_empty()
            {
                castles |= squares.target;
            }
        }
        let safe = self.unattacked(us, king, steps | castles);
        visitor.piece(Role::King, king, steps & safe);
        if !self.is_check() {
            // The crossed square is the one beside the target that the king could also step to.
            let crossable = steps & safe;
            for target in castles & safe & (crossable.west() | crossable.east()) {
                visitor.one(Move::castle(king, target));
            }
        }
    }

    /// Those of `squares` that no enemy attacks once the king has left its square.
    #[inline(always)]
    pub(super) fn unattacked(&self, us: Color, king: Square, squares: Bitboard) -> Bitboard {
        let (board, theirs, occupied) = (
            &self.board,
            self.board.side(!us),
            self.board.occupied() - king,
        );
        let ahead = (theirs & board.role(Role::Pawn)).forward(!us);
        let mut safe = squares
            - ahead.west()
            - ahead.east()
            - board.king(!us).map_or(Bitboard::EMPTY, attacks::king);
        for from in theirs & board.role(Role::Knight) {
            safe -= attacks::knight(from);
        }
        for from in theirs & board.diagonal_sliders() {
            safe -= attacks::bishop(from, occupied);
        }
        for from in theirs & board.straight_sliders() {
            safe -= attacks::rook(from, occupied);
        }
        safe
    }
}
