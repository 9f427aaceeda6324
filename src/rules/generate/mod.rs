//! Legal moves, handed as target sets to a visitor. Material is unlimited, so no list has a fixed
//! size.

mod danger;
mod orthodox;
mod portal;

use super::{Move, Portals, Position, Promotions};
use crate::board::{Bitboard, Color, Rank, Role, Square, attacks};

/// Receives each legal move once. Sets arrive whole, so that a visitor which only counts need not
/// open them.
pub trait Visitor {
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

    /// Passages of one piece through one entry, none of them a promotion.
    #[inline(always)]
    fn passages(&mut self, role: Role, from: Square, entry: Square, ends: Bitboard) {
        for to in ends {
            self.one(Move::passage(role, from, entry, to));
        }
    }

    /// Steps of the portal on `from`, none of them a promotion.
    #[inline(always)]
    fn steps(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.one(Move::step(from, to));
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

/// The squares that a king can move to, and those one further along its first rank.
#[inline(always)]
fn with_castling_targets(us: Color, targets: Bitboard) -> Bitboard {
    let beside = targets & Rank::First.of(us);
    targets | beside.west() | beside.east()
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

    /// Whether the king has a move that is safe in orthodox chess and far from any line through the
    /// portals. Most checks are shown to be no mate by this alone.
    fn has_easy_flight(&self) -> bool {
        let (Some(king), false) = (self.board.king(self.turn), self.portals.in_setup()) else {
            return false;
        };
        let occupied = self.board.occupied() - king;
        // The line of a check is seldom safe, and is not worth a look.
        let line_of_check = self.checkers.first().map_or(Bitboard::EMPTY, |checker| {
            attacks::between(checker, king) | attacks::behind(checker, king)
        });
        let flights = attacks::king(king) - self.ours() - line_of_check;
        flights.into_iter().any(|flight| {
            self.orthodox_attackers(flight, !self.turn, occupied)
                .is_empty()
                && self.is_clear_of_portals(flight)
        })
    }

    /// Whether no enemy could come to `square` by a portal, even on an empty board.
    #[inline]
    fn is_clear_of_portals(&self, square: Square) -> bool {
        let Portals::Placed(portals) = self.portals else {
            return true;
        };
        let sliders = self.board.sliders() & self.theirs();
        !portals.contains(&square) && (self.lines_behind(square, portals) & sliders).is_empty()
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

    /// The squares that the pawns, knights and king of `by` attack.
    #[inline(always)]
    fn attacked_at_close_range(&self, by: Color) -> Bitboard {
        let ahead = self.board.pieces(by, Role::Pawn).forward(by);
        let mut attacked = ahead.west() | ahead.east();
        if let Some(king) = self.board.king(by) {
            attacked |= attacks::king(king);
        }
        for from in self.board.pieces(by, Role::Knight) {
            attacked |= attacks::knight(from);
        }
        attacked
    }

    /// The enemy sliders on a line with `square`, whatever stands between.
    #[inline(always)]
    fn snipers(&self, us: Color, square: Square) -> Bitboard {
        self.board.side(!us)
            & ((attacks::diagonals(square) & self.board.diagonal_sliders())
                | (attacks::straights(square) & self.board.straight_sliders()))
    }
}
