//! The moves of a king that stands on no portal.

use super::Visitor;
use crate::board::{Bitboard, Color, Rank, Role, Square, attacks};
use crate::rules::{Castling, CastlingSide, Move, Position};

impl Position {
    /// Whether the king has a move that is safe in orthodox chess and off every line through the
    /// portals. Most checks are shown to be no mate by this alone.
    pub(super) fn has_easy_flight(&self) -> bool {
        let (Some(king), false) = (self.board.king(self.turn), self.portals.in_setup()) else {
            return false;
        };
        let (them, occupied) = (!self.turn, self.board.occupied() - king);
        // The line of a check is seldom safe, and is not worth a look.
        let line_of_check = self.checkers.first().map_or(Bitboard::EMPTY, |checker| {
            attacks::between(checker, king) | attacks::behind(checker, king)
        });
        let flights = attacks::king(king) - self.ours() - line_of_check;
        flights.into_iter().any(|flight| {
            self.orthodox_attackers(flight, them, occupied).is_empty()
                && self
                    .portal_doubts(flight, them, self.portals, occupied | flight)
                    .is_empty()
        })
    }

    /// `on_portals` has the squares of both portals, whether or not they are active.
    #[inline(always)]
    pub(super) fn visit_king(
        &self,
        us: Color,
        king: Square,
        on_portals: Bitboard,
        visitor: &mut impl Visitor,
    ) {
        let targets = attacks::king(king) - self.board.side(us);
        if targets.is_empty() && !self.is_chess960() {
            return;
        }
        let castling_targets = (targets & Rank::First.of(us)).beside();
        let safe = self.unattacked(us, king, targets | castling_targets);
        visitor.piece(Role::King, king, (targets - on_portals) & safe);
        for landing in targets & on_portals {
            self.offer(self.move_landing_on(Role::King, king, landing), visitor);
        }
        if self.is_chess960() || (on_portals & Rank::First.of(us)).any() {
            self.try_castling(visitor);
        } else {
            self.visit_castling(us, safe, visitor);
        }
    }

    /// Hands over the legal castling moves, by trying them out.
    #[cold]
    pub(super) fn try_castling(&self, visitor: &mut impl Visitor) {
        for side in CastlingSide::ALL {
            if let Ok(mv) = self.castling_move(side) {
                self.offer(mv, visitor);
            }
        }
    }

    /// The same for orthodox rights with no portal on the king's rank, where it is enough to know
    /// that the king is not attacked on `safe`.
    #[inline(always)]
    fn visit_castling(&self, us: Color, safe: Bitboard, visitor: &mut impl Visitor) {
        for side in CastlingSide::ALL {
            let castling = Castling::orthodox(side, us);
            if self.castling.rooks(us).has(castling.rook)
                && (castling.path() & self.board.occupied()).is_empty()
                && ((castling.crossed() | castling.king_to) - safe).is_empty()
                && !self.is_check()
            {
                visitor.one(Move::castle(castling.king, castling.king_to));
            }
        }
    }

    /// Those of `squares` on which the king would be safe, once it has left its own. The answer
    /// does not hold for a portal's square.
    #[inline(always)]
    fn unattacked(&self, us: Color, king: Square, squares: Bitboard) -> Bitboard {
        let theirs = self.board.side(!us);
        let occupied = self.board.occupied() - king;
        let active = self.portals.active();
        let entries = if (active & occupied).is_empty() {
            active
        } else {
            Bitboard::EMPTY
        };
        let mut attacked = self.attacked_at_close_range(!us);
        let watched = squares | entries;
        for from in theirs & self.board.diagonal_sliders() {
            if (attacks::diagonals(from) & watched).any() {
                let landings = attacks::bishop(from, occupied | self.stopping_portals(!us, from));
                attacked |= landings | self.second_legs(from, landings & entries, occupied);
            }
        }
        for from in theirs & self.board.straight_sliders() {
            if (attacks::straights(from) & watched).any() {
                let landings = attacks::rook(from, occupied | self.stopping_portals(!us, from));
                attacked |= landings | self.second_legs(from, landings & entries, occupied);
            }
        }
        squares - attacked
    }

    /// The squares that the pawns, knights and king of `by` attack.
    #[inline(always)]
    fn attacked_at_close_range(&self, by: Color) -> Bitboard {
        let mut attacked = self.board.pieces(by, Role::Pawn).forward(by).beside();
        if let Some(king) = self.board.king(by) {
            attacked |= attacks::king(king);
        }
        for from in self.board.pieces(by, Role::Knight) {
            attacked |= attacks::knight(from);
        }
        attacked
    }

    /// What the slider on `from` attacks through `entries`. It does not guard its own square (J6).
    #[inline(always)]
    fn second_legs(&self, from: Square, entries: Bitboard, occupied: Bitboard) -> Bitboard {
        let mut attacked = Bitboard::EMPTY;
        for entry in entries {
            attacked |= attacks::slide(self.portals.exit(entry), (from, entry), occupied);
        }
        attacked - from
    }
}
