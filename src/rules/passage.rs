//! How a line continues through a portal. Generation, check, matching and explanation all ask here.
//!
//! A piece move has a first leg, which ends on its *landing* square. If that is an open portal the move is a passage,
//! and a second leg starts on the exit.

use super::{Move, MoveKind, Position, Promotions, Switch};
use crate::board::{Bitboard, Color, Direction, Rank, Role, Square, attacks};

impl Position {
    /// The portals that are open to the piece of `color` on `from`: both or none, since a friend on one of them
    /// blocks the other and leaves no room on its own (R7). A piece does not block itself (J6).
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
        let (us, occupied) = (self.turn, self.board.occupied());
        let stops = self.stopping_portals(us, from);
        if role != Role::Pawn {
            return attacks::piece(role, from, occupied | stops) - self.ours();
        }
        let single = Bitboard::from(from).forward(us) - occupied;
        let double = ((single - stops) & Rank::Third.of(us)).forward(us) - occupied;
        single | double | (attacks::pawn(us, from) & (self.theirs() | self.en_passant))
    }

    /// The mover's pieces of one role whose first leg can end on `square`: the reverse of `landings`.
    #[inline(always)]
    pub(super) fn arrivals(&self, role: Role, square: Square) -> Bitboard {
        let us = self.turn;
        let pieces = self.board.pieces(us, role);
        if self.ours().has(square) {
            Bitboard::EMPTY
        } else if role != Role::Pawn {
            self.unhindered(
                us,
                attacks::piece(role, square, self.board.occupied()) & pieces,
                square,
            )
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
    #[inline]
    pub(crate) fn passage_ends(&self, role: Role, from: Square, entry: Square) -> Bitboard {
        let exit = self.portals.exit(entry);
        let (stop, occupied) = (Bitboard::from(exit), self.board.occupied());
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
        // The piece's own square still counts as occupied, which ends the second leg before it (J6).
        match Direction::of(from, entry) {
            Some(direction) if role.slides() => {
                stop | (attacks::slide(exit, direction, occupied) - self.ours())
            }
            _ if self.has_second_step(role, from, entry) => {
                stop | (stop.forward(self.turn) - occupied)
            }
            _ => stop,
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

    /// The line that runs back from `target` to `exit`, and on backwards from the other portal: the direction of a
    /// slide that would follow it, and that slide's entry.
    #[inline]
    pub(super) fn bent_line(&self, exit: Square, target: Square) -> Option<(Direction, Square)> {
        Some((Direction::of(exit, target)?, self.portals.exit(exit)))
    }

    /// The squares from which a slide into one portal would go on from the other to `target`, on an empty board.
    #[inline(always)]
    pub(super) fn lines_behind(&self, target: Square, [a, b]: [Square; 2]) -> Bitboard {
        attacks::ray(b, (target, a)) | attacks::ray(a, (target, b))
    }

    /// Whether a piece of `by` might reach `king` other than directly. It is cheap, has no branch, and errs towards yes.
    #[inline(always)]
    pub(super) fn may_teleport_onto(&self, king: Square, by: Color, [a, b]: [Square; 2]) -> bool {
        let (behind, portals) = (self.lines_behind(king, [a, b]), Bitboard::from(a) | b);
        let are_empty = (portals & self.board.occupied()).is_empty();
        ((behind & self.board.sliders() & self.board.side(by)).any() & are_empty)
            | portals.has(king)
    }

    /// The same move by the route that is written: the direct one, else the one that enters White's portal (J7).
    pub(crate) fn canonical(&self, mv: Move) -> Move {
        let Some(white) = self
            .portals
            .of(Color::White)
            .filter(|_| mv.kind == MoveKind::Passage)
        else {
            return mv;
        };
        let landings = self.landings(mv.role, mv.from);
        if (landings - self.portals.active()).has(mv.to) {
            Move::direct(mv.role, mv.from, mv.to).promoting(mv.promotion)
        } else if landings.has(white) && self.passage_ends(mv.role, mv.from, white).has(mv.to) {
            Move {
                landing: white,
                ..mv
            }
        } else {
            mv
        }
    }

    /// What the pawn that `mv` carries may become (J10).
    #[inline]
    pub(crate) fn promotions(&self, mv: Move) -> Promotions {
        if mv.kind == MoveKind::Step {
            self.step_promotions(mv.to)
        } else if (mv.role != Role::Pawn) | (mv.to.rank() != Rank::Eighth.of(self.turn)) {
            Promotions::None
        } else if mv.kind == MoveKind::Passage && self.house.has(Switch::QueenOnly) {
            Promotions::QueenOnly
        } else {
            Promotions::Any
        }
    }
}
