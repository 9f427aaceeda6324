//! A plain move of a piece that does not teleport.

use std::hint::{cold_path, select_unpredictable};

use super::Declined;
use crate::board::{Bitboard, Color, File, Role, Square, attacks};
use crate::rules::{Captures, Move, Mover, Origin, PiecePattern, Portals, Position};

impl Position {
    #[inline(always)]
    pub(super) fn play_direct(
        &mut self,
        written: &PiecePattern,
        us: Color,
        portals: Portals,
    ) -> Result<Move, Declined> {
        let (role, from) = self
            .plain_mover(written, us, portals)
            .ok_or(Declined::Unusual)?;
        let (piece, to) = (role.of(us), written.square);
        self.end_turn(us);
        self.board.shift(piece, from, to);
        self.note_move(
            piece,
            Bitboard::from(from) | to,
            written.captures == Captures::First,
        );
        if self.allows_en_passant(us, from, to) {
            cold_path();
            self.en_passant = Some(from.offset(us.forward()));
            self.look_in_full(us)?;
        } else {
            self.look_at_kings(us, [from], Some((role, to)), portals)?;
        }
        Ok(Move::direct(role, from, to))
    }

    /// Who makes a direct move that has its `x` right, and no more of its origin than is needed.
    #[inline(always)]
    fn plain_mover(
        &self,
        written: &PiecePattern,
        us: Color,
        portals: Portals,
    ) -> Option<(Role, Square)> {
        let (role, origin) = match written.mover {
            Mover::Role(role) => (role, written.origin),
            _ => (Role::Pawn, origin_of_small_b(written)?),
        };
        let to = written.square;
        let is_capture = written.captures == Captures::First;
        let occupied = self.board.occupied();
        if !select_unpredictable(is_capture, self.board.side(!us), !occupied).has(to) {
            return None;
        }
        let pieces = attacks::origins(role.of(us), to, is_capture) & self.board.pieces(us, role);
        let needs_file = (role == Role::Pawn) & is_capture;
        let from = match (origin.file, origin.rank) {
            (None, None) if !needs_file => match pieces.only() {
                Some(from) => from,
                None => self.with_clear_way(pieces, to).only()?,
            },
            (Some(file), None) if needs_file => (pieces & file).only()?,
            _ => self.told_from_rivals(role, pieces, origin, to)?,
        };
        let path = attacks::between(from, to);
        let obstacles = (path & occupied) | ((path | to) & portals.active());
        let is_free = obstacles.is_empty() || self.meets_only_blocked_portal(from, to);
        is_free.then_some((role, from))
    }

    #[cold]
    #[inline(never)]
    fn meets_only_blocked_portal(&self, from: Square, to: Square) -> bool {
        let stops = self.board.occupied() | self.stopping_portals(self.turn, from);
        (attacks::between(from, to) & stops).is_empty()
            && !self.open_portals(self.turn, from).has(to)
    }

    /// Those of `pieces` that have no other piece between themselves and `to`.
    #[inline(always)]
    fn with_clear_way(&self, pieces: Bitboard, to: Square) -> Bitboard {
        let mut able = pieces;
        for from in pieces {
            if (attacks::between(from, to) & self.board.occupied()).any() {
                able -= from;
            }
        }
        able
    }

    /// The one of `pieces` that `origin` names, if another could go to `to` as well.
    #[cold]
    #[inline(never)]
    fn told_from_rivals(
        &self,
        role: Role,
        pieces: Bitboard,
        origin: Origin,
        to: Square,
    ) -> Option<Square> {
        let able = self.with_clear_way(pieces, to);
        let from = (able & origin.squares()).only()?;
        let is_rival = |other| {
            let is_direct = ((attacks::between(other, to) | to) & self.portals.active()).is_empty();
            is_direct && self.is_safe(Move::direct(role, other, to))
        };
        (role != Role::Pawn && (able - from).into_iter().any(is_rival)).then_some(from)
    }
}

/// A small `b` by itself is the file of a pawn, whenever that can make the move.
#[cold]
#[inline(never)]
fn origin_of_small_b(written: &PiecePattern) -> Option<Origin> {
    (written.mover == Mover::SmallB && written.origin == Origin::default()).then(|| File::B.into())
}
