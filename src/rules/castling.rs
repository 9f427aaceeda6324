//! Castling, in orthodox chess, in Chess960 and among portals (J13).

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{CastlingFault, Move, Position};
use crate::board::{Bitboard, Board, Color, File, Rank, Role, Square, attacks};

/// One of the two ways to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastlingSide {
    /// `O-O`: the king ends on the g-file.
    King,
    /// `O-O-O`: the king ends on the c-file.
    Queen,
}

impl CastlingSide {
    pub(crate) const ALL: [CastlingSide; 2] = [CastlingSide::King, CastlingSide::Queen];

    pub(crate) fn of_both_players() -> impl Iterator<Item = (Color, CastlingSide)> {
        itertools::iproduct!(Color::ALL, CastlingSide::ALL)
    }

    /// The side on which the king ends on `target`.
    #[inline]
    pub(crate) fn towards(target: Square) -> CastlingSide {
        match target.file() {
            File::G => CastlingSide::King,
            _ => CastlingSide::Queen,
        }
    }

    /// The squares of the king's rank on this side of it.
    fn beside(self, king: Square) -> Bitboard {
        let lower = Bitboard(Bitboard::from(king).0 - 1);
        match self {
            CastlingSide::King => (!lower - king) & king.rank(),
            CastlingSide::Queen => lower & king.rank(),
        }
    }

    /// Of the rooks of `color` on `squares`, the one on this side that is furthest from the king.
    fn outermost(self, color: Color, board: &Board, squares: Bitboard) -> Option<Square> {
        let rooks = board.pieces(color, Role::Rook) & squares & self.beside(board.king(color)?);
        match self {
            CastlingSide::King => rooks.into_iter().last(),
            CastlingSide::Queen => rooks.first(),
        }
    }
}

/// The squares of one castling move. Wherever the two pieces start, they end as in orthodox chess.
#[derive(Clone, Copy)]
pub struct Castling {
    pub king: Square,
    pub king_to: Square,
    pub rook: Square,
    pub rook_to: Square,
}

impl Castling {
    #[inline]
    pub fn orthodox(side: CastlingSide, color: Color) -> Castling {
        let home = |file| Square::new(file, Rank::First.of(color));
        let (king_to, rook, rook_to) = match side {
            CastlingSide::King => (File::G, File::H, File::F),
            CastlingSide::Queen => (File::C, File::A, File::D),
        };
        Castling {
            king: home(File::E),
            king_to: home(king_to),
            rook: home(rook),
            rook_to: home(rook_to),
        }
    }

    /// The squares that must be free of other pieces, and of active portals.
    #[inline]
    pub fn path(&self) -> Bitboard {
        let rook_path = attacks::between(self.rook, self.rook_to) | self.rook_to;
        (self.crossed() | self.king_to | rook_path) - self.king - self.rook
    }

    /// The squares that the king passes over.
    #[inline]
    pub fn crossed(&self) -> Bitboard {
        attacks::between(self.king, self.king_to)
    }

    /// Whether the king and the rook of `color` stand ready.
    pub(super) fn is_set_up(&self, color: Color, board: &Board) -> bool {
        board.pieces(color, Role::King).has(self.king)
            && board.pieces(color, Role::Rook).has(self.rook)
    }
}

/// The rooks that may still castle. They are displayed as in a FEN: in Chess960 by their files,
/// which no reader can take for orthodox rights.
#[derive(Clone, Copy, Debug)]
pub struct CastlingRights {
    /// A bit for each file of the eighth rank, and of the first: a rotation of a bitboard by one
    /// rank brings those two together.
    files: [u8; 2],
    is_chess960: bool,
}

impl CastlingRights {
    pub const NONE: CastlingRights = CastlingRights {
        files: [0; 2],
        is_chess960: false,
    };
    pub const ALL: CastlingRights = CastlingRights {
        files: [0b1000_0001; 2],
        is_chess960: false,
    };

    #[inline]
    pub fn is_chess960(self) -> bool {
        self.is_chess960
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.files == [0; 2]
    }

    pub fn len(self) -> u32 {
        self.squares().len()
    }

    #[inline]
    fn squares(self) -> Bitboard {
        Bitboard(u64::from(u16::from_le_bytes(self.files)).rotate_right(8))
    }

    #[inline]
    fn with_squares(self, rooks: Bitboard) -> CastlingRights {
        let files = (rooks.0.rotate_left(8) as u16).to_le_bytes();
        CastlingRights { files, ..self }
    }

    #[inline]
    pub fn rooks(self, color: Color) -> Bitboard {
        self.squares() & Rank::First.of(color)
    }

    /// With the right of the rook on this file, too.
    pub fn with(self, color: Color, file: File) -> CastlingRights {
        self.with_squares(self.squares() | Square::new(file, Rank::First.of(color)))
    }

    #[inline]
    pub fn without(self, squares: Bitboard) -> CastlingRights {
        self.with_squares(self.squares() - squares)
    }

    pub fn union(self, other: CastlingRights) -> CastlingRights {
        self.with_squares(self.squares() | other.squares())
    }

    /// The same rooks, as rights of Chess960.
    pub fn in_chess960(self) -> CastlingRights {
        CastlingRights {
            is_chess960: true,
            ..self
        }
    }

    /// What `KQkq` mean in Chess960: the outermost rook on that side of the king. `self` has them
    /// as the rooks in the corners, and `named` the rights that are written by file.
    pub fn of_outermost_rooks(self, board: &Board, named: CastlingRights) -> CastlingRights {
        let mut rights = named.in_chess960();
        for (color, side) in CastlingSide::of_both_players() {
            let corner = Castling::orthodox(side, color).rook;
            if self.squares().has(corner) {
                let outermost = side.outermost(color, board, corner.rank().into());
                rights = rights.with(color, outermost.unwrap_or(corner).file());
            }
        }
        rights
    }

    /// The rights that the pieces bear out, and the others.
    pub fn split(self, board: &Board) -> (CastlingRights, CastlingRights) {
        let mut kept = Bitboard::EMPTY;
        for (color, side) in CastlingSide::of_both_players() {
            if self.is_chess960 || (board.pieces(color, Role::King) & File::E).any() {
                kept |= side.outermost(color, board, self.rooks(color));
            }
        }
        (self.with_squares(kept), self.without(kept))
    }
}

/// Once no right is left, Chess960 is orthodox chess, and its FEN cannot tell the two apart.
impl PartialEq for CastlingRights {
    fn eq(&self, other: &CastlingRights) -> bool {
        self.files == other.files && (self.is_chess960 == other.is_chess960 || self.is_empty())
    }
}

impl Eq for CastlingRights {}

impl Hash for CastlingRights {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.files.hash(state);
    }
}

impl fmt::Display for CastlingRights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("-");
        }
        for color in Color::ALL {
            let files = File::ALL.into_iter().rev();
            let files = files.filter(|&file| (self.rooks(color) & file).any());
            for file in files {
                let letter = match file {
                    _ if self.is_chess960 => file.letter(),
                    File::H => 'k',
                    _ => 'q',
                };
                write!(f, "{}", color.letter(letter))?;
            }
        }
        Ok(())
    }
}

impl Position {
    /// The rook that a player still has the right to castle with, whether or not that is legal now.
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        (self.castling.rooks(color) & side.beside(self.board.king(color)?)).first()
    }

    /// The squares of castling on this side, if the player to move has the right.
    #[inline]
    pub(crate) fn castling_on(&self, side: CastlingSide) -> Option<Castling> {
        Some(Castling {
            king: self.board.king(self.turn)?,
            rook: self.castling_rook(self.turn, side)?,
            ..Castling::orthodox(side, self.turn)
        })
    }

    /// The side of the castling that a king's move from `from` to `to` stands for: onto its own
    /// rook, or as in `e1g1`. A move of one square to an empty one is never castling.
    pub(super) fn castling_written_as(&self, from: Square, to: Square) -> Option<CastlingSide> {
        CastlingSide::ALL.into_iter().find(|&side| {
            let castling = if self.is_chess960() {
                self.castling_on(side)
            } else {
                Some(Castling::orthodox(side, self.turn))
            };
            castling.is_some_and(|castling| {
                let is_leap = to == castling.king_to && castling.crossed().any();
                from == castling.king
                    && (to == castling.rook || is_leap)
                    && castling.is_set_up(self.turn, &self.board)
            })
        })
    }

    /// In Chess960 the king may move one square or none, so there the move is known by its rook.
    pub(super) fn castle(&self, castling: Castling) -> Move {
        let mut mv = Move::castle(castling.king, castling.king_to);
        if self.is_chess960() {
            mv.landing = castling.rook;
        }
        mv
    }

    /// The castling move, if all that is left to ask is whether it ends in check.
    pub(super) fn castling_move(&self, side: CastlingSide) -> Result<Move, CastlingFault> {
        let castling = self.castling_on(side).ok_or(CastlingFault::RightLost)?;
        let king_moves = castling.crossed().into_iter();
        let mut king_moves = king_moves.map(|to| Move::direct(Role::King, castling.king, to));
        if let Some(portal) = (castling.path() & self.portals.active()).first() {
            Err(CastlingFault::Portal(portal))
        } else if let Some(blocker) = (castling.path() & self.board.occupied()).first() {
            Err(CastlingFault::Blocked(blocker))
        } else if self.is_check()
            && let Some(threat) = self.threat_to(self.turn)
        {
            Err(CastlingFault::OutOfCheck(threat))
        } else if let Some(threat) = king_moves.find_map(|mv| self.threat_after(mv)) {
            Err(CastlingFault::AcrossCheck(threat))
        } else {
            Ok(self.castle(castling))
        }
    }

    /// The squares of `mv`, which castles.
    #[inline]
    pub(super) fn castling_of(&self, mv: Move) -> Castling {
        let mut castling = Castling::orthodox(CastlingSide::towards(mv.to), self.turn);
        if self.is_chess960() {
            (castling.king, castling.rook) = (mv.from, mv.landing);
        }
        castling
    }
}
