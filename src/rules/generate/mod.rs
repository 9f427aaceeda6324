//! Legal moves, handed as target sets to a visitor. Material is unlimited, so no list has a fixed
//! size.

mod danger;
mod king;
mod orthodox;
mod portal;

use super::{Move, Portals, Position, Promotions};
use crate::board::{Bitboard, Color, Role, Square, attacks};

/// Receives each legal move once. Sets arrive whole, so that a visitor which only counts need not
/// open them.
pub trait Visitor {
    fn one(&mut self, mv: Move);

    /// One move to each of `targets`.
    #[inline(always)]
    fn all(&mut self, targets: Bitboard, move_to: impl Fn(Square) -> Move) {
        for to in targets {
            self.one(move_to(to));
        }
    }

    /// Direct moves of one piece that is no pawn.
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        self.all(targets, |to| Move::direct(role, from, to));
    }

    /// Direct moves of pawns that each go `delta` places, promotions included.
    #[inline(always)]
    fn pawns(&mut self, delta: i8, targets: Bitboard) {
        let move_to = |to: Square| Move::direct(Role::Pawn, to.offset(-delta), to);
        self.all(targets - Bitboard::BACK_RANKS, move_to);
        for to in targets & Bitboard::BACK_RANKS {
            for &promotion in Promotions::Any.choices() {
                self.one(move_to(to).promoting(promotion));
            }
        }
    }

    /// Whether the visitor has seen enough. Generation may then stop early.
    #[inline(always)]
    fn is_satisfied(&self) -> bool {
        false
    }
}

impl Visitor for Vec<Move> {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.push(mv);
    }
}

struct AnyMove(bool);

impl Visitor for AnyMove {
    fn one(&mut self, _: Move) {
        self.0 = true;
    }

    fn all(&mut self, targets: Bitboard, _: impl Fn(Square) -> Move) {
        self.0 |= targets.any();
    }

    fn is_satisfied(&self) -> bool {
        self.0
    }
}

impl Position {
    /// Every legal move, in no promised order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.generate(&mut moves);
        moves
    }

    pub(crate) fn has_legal_move(&self) -> bool {
        self.has_easy_flight() || self.generates_any_move()
    }

    #[inline(never)]
    fn generates_any_move(&self) -> bool {
        let mut found = AnyMove(false);
        self.generate(&mut found);
        found.0
    }

    #[inline(always)]
    pub(crate) fn generate(&self, visitor: &mut impl Visitor) {
        let Some(king) = self.board.king(self.turn) else {
            return;
        };
        match (self.portals, self.turn) {
            // The colour is passed as a constant, which turns each pawn shift into one instruction.
            (Portals::Absent, Color::White) => self.generate_orthodox(Color::White, king, visitor),
            (Portals::Absent, Color::Black) => self.generate_orthodox(Color::Black, king, visitor),
            (Portals::Placed(portals), Color::White) => {
                self.generate_with_portals(Color::White, king, portals, visitor)
            }
            (Portals::Placed(portals), Color::Black) => {
                self.generate_with_portals(Color::Black, king, portals, visitor)
            }
            (Portals::Unplaced | Portals::WhitePlaced(_), us) => {
                for square in self.placement_squares(us) {
                    self.offer(Move::placement(square), visitor);
                }
            }
        }
    }

    /// Hands over a move that the piece can make, with each promotion, if it leaves the king safe.
    #[inline(always)]
    fn offer(&self, mv: Move, visitor: &mut impl Visitor) {
        if self.is_safe(mv) {
            for &promotion in self.promotions(mv).choices() {
                visitor.one(mv.promoting(promotion));
            }
        }
    }

    /// En passant takes two pawns off their lines, so it is always tried out.
    #[inline(always)]
    fn try_en_passant(&self, us: Color, visitor: &mut impl Visitor) {
        if let Some(square) = self.en_passant {
            for from in attacks::pawn(!us, square) & self.board.pieces(us, Role::Pawn) {
                self.offer(self.move_landing_on(Role::Pawn, from, square), visitor);
            }
        }
    }
}
