use super::CastlingSide;
use crate::board::{Bitboard, File, Rank, Role, Square};

/// What a written move says. It needs no board; a position decides which move, if any, it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Piece(PiecePattern),
    Capture(CapturePattern),
    Step(StepPattern),
    /// `portal e4`: a placement while one is due, and else a step.
    Portal(Square),
    Placement(Square),
    Castle(CastlingSide),
    Null,
}

impl Pattern {
    /// How it names its piece, if it is a piece's move.
    pub fn mover(self) -> Option<Mover> {
        match self {
            Pattern::Piece(piece) => Some(piece.mover),
            Pattern::Capture(capture) => Some(capture.mover),
            _ => None,
        }
    }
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

/// A short capture, such as `ed`, `BxN`, `QxNd5` or `xd4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CapturePattern {
    /// `Mover::Unnamed` is any piece.
    pub mover: Mover,
    pub origin: PackedOrigin,
    pub victim: Option<Role>,
    /// As much of the square of the capture as is written.
    pub target: PackedOrigin,
    /// The square after `>`.
    pub end: Option<Square>,
    pub promotion: Option<Role>,
}

impl CapturePattern {
    pub fn square(self) -> Option<Square> {
        self.target.get().square()
    }

    /// The same in full notation, if it names its square. A pawn with no file then pushes.
    pub fn as_piece_move(self) -> Option<PiecePattern> {
        let origin = self.origin.get();
        let is_pawn = self.mover == Mover::Unnamed && origin.square().is_none();
        Some(PiecePattern {
            mover: if is_pawn {
                Mover::Role(Role::Pawn)
            } else {
                self.mover
            },
            origin,
            square: self.square()?,
            end: self.end,
            promotion: self.promotion,
            captures: Captures::First,
        })
    }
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

impl StepPattern {
    pub const fn to(square: Square) -> StepPattern {
        StepPattern {
            from: None,
            to: square,
            end: None,
            promotion: None,
            captures: Captures::Neither,
        }
    }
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

impl From<Square> for Origin {
    fn from(square: Square) -> Origin {
        Origin {
            file: Some(square.file()),
            rank: Some(square.rank()),
        }
    }
}

impl From<File> for Origin {
    fn from(file: File) -> Origin {
        let file = Some(file);
        Origin { file, rank: None }
    }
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

/// An [`Origin`] in one byte, so that a short capture fits into a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedOrigin(u8);

impl PackedOrigin {
    pub fn get(self) -> Origin {
        Origin {
            file: File::ALL.get(usize::from(self.0 / 16)).copied(),
            rank: Rank::ALL.get(usize::from(self.0 % 16)).copied(),
        }
    }
}

impl From<Origin> for PackedOrigin {
    fn from(Origin { file, rank }: Origin) -> PackedOrigin {
        PackedOrigin(16 * file.map_or(8, |file| file as u8) + rank.map_or(8, |rank| rank as u8))
    }
}

/// Which of a move's two squares, before and after the `>`, have an `x` or a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
