//! Legal moves, handed as target sets to a visitor. Material is unlimited, so no list has a fixed size.

mod orthodox;
mod portal;

use super::{Move, Portals, Position, Promotions};
use crate::board::{Bitboard, Color, Rank, Role, Square, attacks};

/// Receives each legal move once. Sets arrive whole, so that a visitor which only counts need not open them.
pub(super) trait Visitor {
    fn one(&mut self, mv: Move);

    /// Direct moves of one piece, none of them a promotion.
    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        for to in targets {
            self.one(Move::direct(role, from, to));
        }
    }

    /// Direct moves of pawns that each go `delta` places, promotions included.
    #[inline(always)]
    fn pawns(&mut self, delta: i8, targets: Bitboard) {
        for to in targets - Bitboard::BACK_RANKS {
            self.one(Move::direct(Role::Pawn, to.offset(-delta), to));
        }
        for to in targets & Bitboard::BACK_RANKS {
            for &promotion in Promotions::Any.choices() {
                self.one(Move::direct(Role::Pawn, to.offset(-delta), to).promoting(promotion));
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

    fn piece(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 |= targets.any();
    }

    fn pawns(&mut self, _: i8, targets: Bitboard) {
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
        let mut found = AnyMove(self.has_plain_flight());
        if !found.0 {
            self.generate(&mut found);
        }
        found.0
    }

    /// Whether the king has a step that is safe in orthodox chess and far from any line through the portals. Most
    /// checks are shown to be no mate by this alone.
    fn has_plain_flight(&self) -> bool {
        let (Portals::Placed([a, b]), Some(king)) = (self.portals, self.board.king(self.turn))
        else {
            return false;
        };
        let flights = self.unattacked(self.turn, king, attacks::king(king) - self.ours() - a - b);
        flights.into_iter().any(|flight| {
            (self.lines_behind(flight, [a, b]) & self.board.sliders() & self.theirs()).is_empty()
        })
    }

    #[inline(always)]
    pub(super) fn generate(&self, visitor: &mut impl Visitor) {
        let Some(king) = self.board.king(self.turn) else {
            return;
        };
        match (self.portals, self.turn) {
            // The colour is passed as a constant, which turns each pawn shift into one instruction.
            (Portals::Absent, Color::White) => self.generate_orthodox(Color::White, king, visitor),
            (Portals::Absent, Color::Black) => self.generate_orthodox(Color::Black, king, visitor),
            (Portals::Placed(portals), us) => {
                self.generate_with_portals(king, portals[us as usize], visitor)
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
            self.accept(mv, visitor);
        }
    }

    #[inline(always)]
    fn accept(&self, mv: Move, visitor: &mut impl Visitor) {
        for &promotion in self.promotions(mv).choices() {
            visitor.one(mv.promoting(promotion));
        }
    }

    /// The pushes and captures of `pawns` that end in `allowed`, leaving out en passant.
    #[inline(always)]
    fn visit_pawns(
        &self,
        us: Color,
        pawns: Bitboard,
        allowed: Bitboard,
        visitor: &mut impl Visitor,
    ) {
        let (occupied, ahead, forward) = (self.board.occupied(), pawns.forward(us), us.forward());
        let single = ahead - occupied;
        let double = (single & Rank::Third.of(us)).forward(us) - occupied;
        let victims = self.board.side(!us) & allowed;
        visitor.pawns(forward, single & allowed);
        visitor.pawns(2 * forward, double & allowed);
        visitor.pawns(forward - 1, ahead.west() & victims);
        visitor.pawns(forward + 1, ahead.east() & victims);
    }

    /// The enemy sliders on a line with `king`, whatever stands between.
    #[inline(always)]
    fn snipers(&self, us: Color, king: Square) -> Bitboard {
        self.board.side(!us)
            & ((attacks::diagonals(king) & self.board.diagonal_sliders())
                | (attacks::straights(king) & self.board.straight_sliders()))
    }
}
