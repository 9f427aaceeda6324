//! How a line continues through a portal. Generation, check, matching and explanation all ask here.
//!
//! A piece move has a first leg, which ends on its *landing* square. If that is an open portal the
//! move is a passage, and a second leg starts on the exit.

use super::{Move, MoveKind, Position, Switch};
use crate::board::{Bitboard, Color, Rank, Role, Square, attacks};

impl Position {
    /// The portals that are open to the piece of `color` on `from`: both or none, since a friend on
    /// one of them blocks the other and leaves no room on its own (R7). A piece does not block
    /// itself (J6).
    #[inline]
    pub(crate) fn open_portals(&self, color: Color, from: Square) -> Bitboard {
        let active = self.portals.active();
        if (active & (self.board.side(color) - from)).any() {
            Bitboard::EMPTY
        } else {
            active
        }
    }

    /// The portals that the piece of `color` on `from` cannot pass over (J2, J3).
    #[inline]
    pub(super) fn stopping_portals(&self, color: Color, from: Square) -> Bitboard {
        if self.house.has(Switch::BlockedPortalStops) {
            self.portals.active()
        } else {
            self.open_portals(color, from)
        }
    }

    /// Where the first leg of the mover's piece on `from` can end.
    #[inline(always)]
    pub(super) fn landings(&self, role: Role, from: Square) -> Bitboard {
        let us = self.turn;
        let stops = self.stopping_portals(us, from);
        if role != Role::Pawn {
            return self.piece_landings(role, from, stops);
        }
        let mut landings = attacks::pawn(us, from) & self.en_passant;
        for (_, squares) in self.pawn_landings(us, from.into(), stops) {
            landings |= squares;
        }
        landings
    }

    /// Where a piece that is no pawn lands, if it cannot pass over `stops`.
    #[inline(always)]
    pub(super) fn piece_landings(&self, role: Role, from: Square, stops: Bitboard) -> Bitboard {
        attacks::piece(role, from, self.board.occupied() | stops) - self.ours()
    }

    /// Where `pawns` land by a push, a double step and each capture, and how many places on that
    /// is. En passant is left out, and no double step passes over `stops`.
    #[inline(always)]
    pub(super) fn pawn_landings(
        &self,
        us: Color,
        pawns: Bitboard,
        stops: Bitboard,
    ) -> [(i8, Bitboard); 4] {
        let occupied = self.board.occupied();
        let theirs = self.board.side(!us);
        let ahead = pawns.forward(us);
        let single = ahead - occupied;
        let double = ((single - stops) & Rank::Third.of(us)).forward(us) - occupied;
        [
            (us.forward(), single),
            (2 * us.forward(), double),
            (us.forward() - 1, ahead.west() & theirs),
            (us.forward() + 1, ahead.east() & theirs),
        ]
    }

    /// The move of a piece that goes no further than `landing`, or than the exit if it teleports.
    #[inline]
    pub(super) fn move_landing_on(&self, role: Role, from: Square, landing: Square) -> Move {
        if self.open_portals(self.turn, from).has(landing) {
            Move::passage(role, from, landing, self.portals.exit(landing))
        } else {
            Move::direct(role, from, landing)
        }
    }

    /// The mover's pieces of one role whose first leg can end on `square`: the reverse of
    /// `landings`.
    #[inline(always)]
    pub(super) fn arrivals(&self, role: Role, square: Square) -> Bitboard {
        let us = self.turn;
        let pieces = self.board.pieces(us, role);
        if self.ours().has(square) {
            Bitboard::EMPTY
        } else if role != Role::Pawn {
            let mut able = attacks::attackers(role.of(us), square) & pieces;
            for from in able {
                let obstacles = self.board.occupied() | self.stopping_portals(us, from);
                if (attacks::between(square, from) & obstacles).any() {
                    able -= from;
                }
            }
            able
        } else if (self.theirs() | self.en_passant).has(square) {
            // No pawn can push to the en passant square: its victim is in the way.
            attacks::pawn(!us, square) & pieces
        } else {
            self.pushers(us, square)
        }
    }

    /// The pawn of `color` that can push to the empty `square`.
    #[inline(always)]
    pub(super) fn pushers(&self, color: Color, square: Square) -> Bitboard {
        let behind = Bitboard::from(square).forward(!color);
        let further = ((behind - self.board.occupied()) & Rank::Third.of(color)).forward(!color);
        self.unhindered(
            color,
            (behind | further) & self.board.pieces(color, Role::Pawn),
            square,
        )
    }

    /// Those of `pieces` whose line to `square` no portal stops.
    #[inline(always)]
    pub(super) fn unhindered(&self, color: Color, pieces: Bitboard, square: Square) -> Bitboard {
        if self.portals.active().is_empty() {
            return pieces;
        }
        let passes = |&from: &Square| {
            (attacks::between(from, square) & self.stopping_portals(color, from)).is_empty()
        };
        pieces.into_iter().filter(passes).collect()
    }

    /// Those of the mover's pieces that teleport when they land on `square`.
    #[inline]
    pub(super) fn teleporting_at(&self, square: Square) -> Bitboard {
        let active = self.portals.active();
        match active & self.ours() {
            _ if !active.has(square) => Bitboard::EMPTY,
            Bitboard::EMPTY => Bitboard::FULL,
            on_exit => on_exit,
        }
    }

    /// Where the mover's piece on `from` can end, once it has landed on the open portal `entry`.
    #[inline(always)]
    pub(crate) fn passage_ends(&self, role: Role, from: Square, entry: Square) -> Bitboard {
        let exit = self.portals.exit(entry);
        let stop = Bitboard::from(exit);
        let occupied = self.board.occupied();
        if self.captures_on_landing(role, from, entry) {
            return stop; // J4, J6
        }
        if exit == from {
            return Bitboard::EMPTY; // J6
        }
        if occupied.has(exit) {
            let barred = role == Role::Pawn && self.house.has(Switch::NoPushCapture);
            return if barred { Bitboard::EMPTY } else { stop }; // R8, J4
        }
        // The piece's own square still counts as occupied, and ends the second leg before it (J6).
        if role.slides() {
            stop | (attacks::slide(exit, (from, entry), occupied) - self.ours()) // R5
        } else if self.has_second_step(role, from, entry) {
            stop | (stop.forward(self.turn) - occupied)
        } else {
            stop
        }
    }

    /// Whether a pawn that enters here has used only the first of two steps (J8).
    #[inline]
    pub(super) fn has_second_step(&self, role: Role, from: Square, entry: Square) -> bool {
        role == Role::Pawn
            && from.rank() == Rank::Second.of(self.turn)
            && entry.rank() == Rank::Third.of(self.turn)
    }

    #[inline]
    pub(super) fn captures_on_landing(&self, role: Role, from: Square, landing: Square) -> bool {
        self.theirs().has(landing) | ((role == Role::Pawn) & (from.file() != landing.file()))
    }

    /// The same move by the route that is written: the direct one, else the one that enters White's
    /// portal (J7).
    #[inline(always)]
    pub(crate) fn canonical(&self, mv: Move) -> Move {
        match (mv.kind, self.portals.of(Color::White)) {
            (MoveKind::Passage, Some(white)) => self.canonical_passage(mv, white),
            _ => mv,
        }
    }

    fn canonical_passage(&self, mv: Move, white: Square) -> Move {
        let landings = self.landings(mv.role, mv.from);
        if (landings - self.portals.active()).has(mv.to) {
            Move::direct(mv.role, mv.from, mv.to).promoting(mv.promotion)
        } else if landings.has(white) && self.passage_ends(mv.role, mv.from, white).has(mv.to) {
            Move::passage(mv.role, mv.from, white, mv.to).promoting(mv.promotion)
        } else {
            mv
        }
    }
}
