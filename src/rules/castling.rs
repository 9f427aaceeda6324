use std::fmt;

use super::{Move, Position};
use crate::board::{Bitboard, Board, Color, File, Rank, Role, Square, attacks};

/// One of the two ways to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastlingSide {
    /// `O-O`: the king ends on the g-file.
    King,
    /// `O-O-O`: the king ends on the c-file.
    Queen,
}

/// The squares of one castling move. The rook ends on `crossed`.
pub struct CastlingSquares {
    pub king: Square,
    pub crossed: Square,
    pub target: Square,
    pub rook: Square,
}

impl CastlingSquares {
    #[inline]
    pub fn between(&self) -> Bitboard {
        attacks::between(self.king, self.rook)
    }
}

impl CastlingSide {
    pub(crate) const ALL: [CastlingSide; 2] = [CastlingSide::King, CastlingSide::Queen];

    /// The side on which the king ends on `target`.
    #[inline]
    pub(crate) fn towards(target: Square) -> CastlingSide {
        if target.file() == File::G {
            CastlingSide::King
        } else {
            CastlingSide::Queen
        }
    }

    #[inline]
    pub(crate) fn squares(self, color: Color) -> CastlingSquares {
        let home = |file| Square::new(file, Rank::First.of(color));
        let (crossed, target, rook) = match self {
            CastlingSide::King => (File::F, File::G, File::H),
            CastlingSide::Queen => (File::D, File::C, File::A),
        };
        CastlingSquares {
            king: home(File::E),
            crossed: home(crossed),
            target: home(target),
            rook: home(rook),
        }
    }

    /// Whether the king and this side's rook stand where they start.
    pub(crate) fn is_at_home(self, color: Color, board: &Board) -> bool {
        let squares = self.squares(color);
        board.pieces(color, Role::King).has(squares.king)
            && board.pieces(color, Role::Rook).has(squares.rook)
    }
}

/// Who may still castle, and where. It is displayed as in a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CastlingRights(u8);

/// The rights that outlast a move from or to each square.
static KEPT: [u8; 64] = {
    let mut kept = [0b1111; 64];
    kept[7] = 0b1110; // h1
    kept[0] = 0b1101; // a1
    kept[4] = 0b1100; // e1
    kept[63] = 0b1011; // h8
    kept[56] = 0b0111; // a8
    kept[60] = 0b0011; // e8
    kept
};

impl CastlingRights {
    pub const NONE: CastlingRights = CastlingRights(0);
    pub const ALL: CastlingRights = CastlingRights(0b1111);

    #[inline]
    fn bit(color: Color, side: CastlingSide) -> u8 {
        1 << (2 * color as u8 + side as u8)
    }

    #[inline]
    pub fn has(self, color: Color, side: CastlingSide) -> bool {
        self.0 & CastlingRights::bit(color, side) != 0
    }

    pub fn with(self, color: Color, side: CastlingSide) -> CastlingRights {
        CastlingRights(self.0 | CastlingRights::bit(color, side))
    }

    /// The piece on `square` moved, was teleported or was captured (J13).
    #[inline]
    pub fn disturb(&mut self, square: Square) {
        self.0 &= KEPT[square.index()];
    }

    pub fn iter(self) -> impl Iterator<Item = (Color, CastlingSide)> {
        let all = Color::ALL
            .into_iter()
            .flat_map(|color| CastlingSide::ALL.map(|side| (color, side)));
        all.filter(move |&(color, side)| self.has(color, side))
    }
}

impl fmt::Display for CastlingRights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == CastlingRights::NONE {
            return f.write_str("-");
        }
        self.iter().try_for_each(|(color, side)| {
            f.write_str([["K", "Q"], ["k", "q"]][color as usize][side as usize])
        })
    }
}

impl Position {
    /// The castling move, if all that is left to ask is whether it ends in check (J13).
    #[inline]
    pub(super) fn castling_move(&self, side: CastlingSide) -> Option<Move> {
        let squares = side.squares(self.turn);
        let allowed = self.castling.has(self.turn, side)
            && (squares.between() & (self.board.occupied() | self.portals.active())).is_empty()
            && !self.portals.in_setup()
            && !self.is_check()
            && self.is_safe(Move::direct(Role::King, squares.king, squares.crossed));
        allowed.then(|| Move::castle(squares.king, squares.target))
    }
}
