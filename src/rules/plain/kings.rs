//! What a plain move does to the kings. One gets a full look only if a line to it may have opened.

use std::hint::{cold_path, select_unpredictable};

use super::Declined;
use crate::board::{Bitboard, Color, Piece, Role, Square, attacks};
use crate::rules::{Portals, Position};

impl Position {
    /// Settles the position after a move by `us`. Only the squares `opened` may have ceased to stop
    /// a slider, and `arrival` is the one piece that has moved, with its new square. The order of the
    /// two `portals` does not matter.
    #[inline(always)]
    pub(super) fn look_at_kings<const N: usize>(
        &mut self,
        us: Color,
        opened: [Square; N],
        arrival: Option<(Role, Square)>,
        portals: Portals,
    ) -> Result<(), Declined> {
        let board = &self.board;
        let (Some(our_king), Some(their_king)) = (board.king(us), board.king(!us)) else {
            return Err(Declined::Exposing);
        };
        let moved_king = board.role(Role::King) & arrival.map(|(_, to)| to);

        let to_ours = self.portal_doubts(our_king, !us, portals, board.occupied());
        let to_theirs = self.portal_doubts(their_king, us, portals, board.occupied());
        // The checkers are still those from before the move.
        let doubts = self.checkers | moved_king | self.may_reach(our_king, !us, opened) | to_ours;
        if doubts.any()
            && (self.orthodox_attackers(our_king, !us, board.occupied()) | to_ours).any()
        {
            return self.look_in_full(us);
        }

        let mut doubts = self.may_reach(their_king, us, opened) | to_theirs;
        self.checkers = Bitboard::EMPTY;
        if let Some((role, to)) = arrival {
            self.checkers = self.direct_check(role.of(us), to, their_king);
            // A portal may stand in the way of that check.
            let in_way = attacks::between(their_king, to) & portals.active();
            doubts |= select_unpredictable(self.checkers.any(), in_way, Bitboard::EMPTY);
        }
        if doubts.any() {
            cold_path();
            self.settle_in_full();
        }
        Ok(())
    }

    /// A set that is empty unless a piece of `by` may reach `king` over one of `opened`.
    #[inline(always)]
    fn may_reach<const N: usize>(&self, king: Square, by: Color, opened: [Square; N]) -> Bitboard {
        let mut lines = Bitboard::EMPTY;
        for square in opened {
            lines |= attacks::behind(king, square);
        }
        lines & self.board.sliders() & self.board.side(by)
    }

    /// The square `from`, if the piece there attacks `king` when portals are ignored.
    #[inline(always)]
    fn direct_check(&self, piece: Piece, from: Square, king: Square) -> Bitboard {
        let is_in_sight = (attacks::between(king, from) & self.board.occupied()).is_empty();
        let aims = attacks::attackers(piece, king) & from;
        select_unpredictable(is_in_sight, aims, Bitboard::EMPTY)
    }

    /// Settles the position after any move by `us`.
    // Inlined, the full looks would crowd the usual case out of the registers.
    #[inline(never)]
    pub(super) fn look_in_full(&mut self, us: Color) -> Result<(), Declined> {
        if self.is_exposed(us) {
            return Err(Declined::Exposing);
        }
        self.settle_in_full();
        Ok(())
    }

    #[inline(never)]
    fn settle_in_full(&mut self) {
        self.settle();
    }
}
