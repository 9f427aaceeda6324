use super::CastlingSide;
use crate::board::{Bitboard, File, Rank, Role, Square};

/// What a written move says. It needs no board; a position decides which move, if any, it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Piece(PiecePattern),
    Step(StepPattern),
    Placement(Square),
    Castle(CastlingSide),
    Null,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PiecePattern {
    pub mover: Mover,
    pub origin: Origin,
    /// The target, or the entry when `end` is written.
    pub square: Square,
    /// The square after `>`.
    pub end: Option<Square>,
    pub promotion: Option<Role>,
    pub captures: Captures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepPattern {
    pub from: Option<Square>,
    pub to: Square,
    /// The square after `>`.
    pub end: Option<Square>,
    pub promotion: Option<Role>,
    pub captures: Captures,
}

/// How the moving piece is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// By its letter, or for a pawn by having none.
    Role(Role),
    /// A pawn, by `P`, which could also be taken for the portal or a Dutch knight.
    LetterP,
    /// A pawn, by its file in capitals, as in `B4`, which could also be taken for a piece.
    CapitalFile,
    /// A small `b`: the b-pawn or a bishop.
    SmallB,
    /// Only by its square, as in coordinate notation.
    Unnamed,
}

/// As much of the starting square as is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub file: Option<File>,
    pub rank: Option<Rank>,
}

impl Origin {
    #[inline]
    pub fn square(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }

    #[inline]
    pub fn squares(self) -> Bitboard {
        self.file.map_or(Bitboard::FULL, Bitboard::from)
            & self.rank.map_or(Bitboard::FULL, Bitboard::from)
    }
}

/// Which of a move's two squares, before and after the `>`, have an `x` or a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Captures {
    Neither,
    First,
    Second,
    Both,
}

impl Captures {
    #[inline]
    pub fn on(first: bool, second: bool) -> Captures {
        match (first, second) {
            (false, false) => Captures::Neither,
            (true, false) => Captures::First,
            (false, true) => Captures::Second,
            (true, true) => Captures::Both,
        }
    }

    #[inline]
    pub fn first(self) -> bool {
        matches!(self, Captures::First | Captures::Both)
    }

    #[inline]
    pub fn second(self) -> bool {
        matches!(self, Captures::Second | Captures::Both)
    }

    #[inline]
    pub fn any(self) -> bool {
        self != Captures::Neither
    }
}
