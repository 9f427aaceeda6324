//! What a plain move does to the kings. One gets a full look only if a line to it may have opened.

use std::hint::{cold_path, select_unpredictable};

use super::{Declined, PortalSquares};
use crate::board::{Bitboard, Color, Piece, Role, Square, attacks};
use crate::rules::Position;

impl Position {
    /// Settles the position after a move by `us`. Only the squares `opened` may have ceased to stop
    /// a slider, and `arrival` is the one piece that has moved, with its new square.
    #[inline(always)]
    pub(super) fn look_at_kings<const N: usize>(
        &mut self,
        us: Color,
        opened: [Square; N],
        arrival: Option<(Role, Square)>,
        portals: PortalSquares,
    ) -> Result<(), Declined> {
        let board = &self.board;
        let (Some(our_king), Some(their_king)) = (board.king(us), board.king(!us)) else {
            return Err(Declined::Exposing);
        };
        let moved_king = board.role(Role::King) & arrival.map(|(_, to)| to);
        // The checkers are still those from before the move.
        let doubts = self.checkers | moved_king | self.may_reach(our_king, !us, opened, portals);
        if doubts.any() {
            let is_exposed = match portals {
                None => self
                    .orthodox_attackers(our_king, !us, board.occupied())
                    .any(),
                Some(_) => self.is_exposed_in_full(us),
            };
            if is_exposed {
                return Err(Declined::Exposing);
            }
        }

        self.checkers = match arrival {
            Some((role, to)) => self.direct_check(Piece { color: us, role }, to, their_king),
            None => Bitboard::EMPTY,
        };
        let mut doubts = self.may_reach(their_king, us, opened, portals);
        if portals.is_some() {
            // A portal may stand in the way of that check.
            doubts |= self.checkers;
        }
        if doubts.any() {
            cold_path();
            self.settle_in_full();
        }
        Ok(())
    }

    /// It is empty unless a piece of `by` may reach `king` over one of `opened`, or by a portal.
    #[inline(always)]
    fn may_reach<const N: usize>(
        &self,
        king: Square,
        by: Color,
        opened: [Square; N],
        portals: PortalSquares,
    ) -> Bitboard {
        let mut lines = Bitboard::EMPTY;
        for square in opened {
            lines |= attacks::behind(king, square);
        }
        let mut on_portal = Bitboard::EMPTY;
        if let Some([a, b]) = portals {
            lines |= self.open_lines_behind(king, [a, b]);
            on_portal = (Bitboard::from(a) | b) & king;
        }
        (lines & self.board.sliders() & self.board.side(by)) | on_portal
    }

    /// The square `from`, if the piece there attacks `king` when portals are ignored.
    #[inline(always)]
    fn direct_check(&self, piece: Piece, from: Square, king: Square) -> Bitboard {
        let is_in_sight = (attacks::between(king, from) & self.board.occupied()).is_empty();
        let aims = attacks::attackers(piece, king) & from;
        select_unpredictable(is_in_sight, aims, Bitboard::EMPTY)
    }

    // Inlined, these two would crowd the usual case out of the registers.
    #[inline(never)]
    pub(super) fn is_exposed_in_full(&self, us: Color) -> bool {
        self.is_exposed(us)
    }

    #[inline(never)]
    pub(super) fn settle_in_full(&mut self) {
        self.settle();
    }
}
