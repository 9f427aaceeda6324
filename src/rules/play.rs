//! Making a move.

use std::hint::select_unpredictable;

use super::{Castling, Move, MoveKind, Pattern, Position, StepEffect};
use crate::board::{Bitboard, Color, Piece, Rank, Role, Square};

impl Position {
    /// The position after a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn after(&self, mv: Move) -> Position {
        let mut next = self.moved(mv);
        next.settle();
        next
    }

    /// Whether a move that the piece can make leaves the king safe (J12).
    pub(super) fn is_safe(&self, mv: Move) -> bool {
        if mv.kind == MoveKind::Direct
            && self.is_orthodox()
            && self.en_passant.is_none()
            && let Some(king) = self.board.king(self.turn)
        {
            // Only two squares change, so the move need not be made.
            let king = if king == mv.from { mv.to } else { king };
            let occupied = (self.board.occupied() - mv.from) | mv.to;
            return (self.orthodox_attackers(king, !self.turn, occupied) - mv.to).is_empty();
        }
        self.is_safe_when_made(mv)
    }

    #[inline(never)]
    fn is_safe_when_made(&self, mv: Move) -> bool {
        !self.moved(mv).is_exposed(self.turn)
    }

    /// Whether the king of `mover` has been captured, or could be.
    #[inline(always)]
    pub(super) fn is_exposed(&self, mover: Color) -> bool {
        self.board.king(mover).is_none() || self.attackers_of_king(mover).any()
    }

    /// The position after a null move, which only a variation may hold.
    pub(crate) fn passed(&self) -> Option<Position> {
        if self.is_check() || self.portals.in_setup() || !self.has_legal_move() {
            return None;
        }
        let mut next = *self;
        next.end_turn(self.turn);
        next.settle();
        Some(next)
    }

    /// The position after the move that `pattern` means, which may be a null move.
    pub(crate) fn after_pattern(&self, pattern: &Pattern) -> Option<Position> {
        match pattern {
            Pattern::Null => self.passed(),
            _ => Some(self.find(pattern)?.after),
        }
    }

    /// Works out the checkers, and keeps the en passant square only if that capture is legal.
    #[inline(always)]
    pub(super) fn settle(&mut self) {
        self.checkers = self.attackers_of_king(self.turn);
        if let Some(square) = self.en_passant
            && !self.can_capture_en_passant(square)
        {
            self.en_passant = None;
        }
    }

    #[cold]
    fn can_capture_en_passant(&self, square: Square) -> bool {
        self.arrivals(Role::Pawn, square)
            .into_iter()
            .any(|from| self.is_safe(self.move_landing_on(Role::Pawn, from, square)))
    }

    /// The pieces, portals and counters after `mv`, which is not yet settled and may be illegal.
    #[inline(always)]
    pub(super) fn moved(&self, mv: Move) -> Position {
        let us = self.turn;
        let mut next = *self;
        next.end_turn(us);
        match mv.kind {
            MoveKind::Direct => {
                let passed = self.en_passant_victim(mv);
                next.relocate(mv.role.of(us), mv.from, mv.to, mv.promotion, passed);
                if next.allows_en_passant(us, mv.from, mv.to) {
                    next.en_passant = Some(mv.from.offset(us.forward()));
                }
            }
            MoveKind::Passage => {
                let passed = self.en_passant_victim(mv) | mv.landing;
                next.relocate(mv.role.of(us), mv.from, mv.to, mv.promotion, passed);
            }
            MoveKind::Castle => {
                // Either piece may end where the other stood.
                let Castling { rook, rook_to, .. } = self.castling_of(mv);
                let vacated = Bitboard::from(mv.from) | rook;
                next.board.put(Role::King.of(us), mv.to, vacated);
                next.board.put(Role::Rook.of(us), rook_to, Bitboard::EMPTY);
                next.note_move(Role::King.of(us), vacated, false);
            }
            MoveKind::Step => {
                next.portals = self.portals.with(us, mv.to);
                if let StepEffect::Teleports { piece, exit } = self.step_effect(mv.to) {
                    // The opponent's new queen may give check, so a move that is only being tried
                    // needs her too.
                    let promotion = mv.promotion.or(self.promotions(mv).choices()[0]);
                    next.relocate(piece, mv.to, exit, promotion, Bitboard::EMPTY);
                }
            }
            MoveKind::Placement => {
                next.portals = self.portals.with(us, mv.to);
                next.halfmove_clock = 0;
            }
        }
        next
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self, us: Color) {
        self.en_passant = None;
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.fullmove_number = self.fullmove_number.saturating_add(us as u32);
        self.turn = !us;
    }

    /// Moves a piece, capturing what stands on `to` and on the squares `passed`.
    #[inline(always)]
    pub(super) fn relocate(
        &mut self,
        piece: Piece,
        from: Square,
        to: Square,
        promotion: Option<Role>,
        passed: Bitboard,
    ) {
        let victims = ((passed | to) & self.board.occupied()) - from;
        let arrival = promotion.unwrap_or(piece.role).of(piece.color);
        self.board.put(arrival, to, passed | from);
        self.note_move(piece, passed | from | to, victims.any());
    }

    /// Updates the castling rights (J13) and the halfmove clock (J15) for a move of `piece` that
    /// touches `squares`.
    #[inline(always)]
    pub(super) fn note_move(&mut self, piece: Piece, squares: Bitboard, is_capture: bool) {
        // For most of a game no right is left.
        if !self.castling.is_empty() {
            let home = Bitboard::from(Rank::First.of(piece.color));
            let by_king = select_unpredictable(piece.role == Role::King, home, Bitboard::EMPTY);
            self.castling = self.castling.without(squares | by_king);
        }
        let restarts = is_capture | (piece.role == Role::Pawn);
        self.halfmove_clock = select_unpredictable(restarts, 0, self.halfmove_clock);
    }

    /// Whether the direct move just made was a double step beside an enemy pawn (J9).
    #[inline(always)]
    pub(super) fn allows_en_passant(&self, us: Color, from: Square, to: Square) -> bool {
        let pawn = Bitboard::from(from).forward(us).forward(us) & to & self.board.role(Role::Pawn);
        pawn.any() && (pawn.beside() & self.board.pieces(!us, Role::Pawn)).any()
    }

    #[inline(always)]
    pub(super) fn en_passant_victim(&self, mv: Move) -> Bitboard {
        if self.en_passant == Some(mv.landing) && mv.role == Role::Pawn {
            Bitboard::from(mv.landing).forward(!self.turn)
        } else {
            Bitboard::EMPTY
        }
    }
}
