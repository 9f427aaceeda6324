//! Castling, in orthodox chess, in Chess960 and among portals (J13).

use std::fmt;
use std::hash::{Hash, Hasher};

use super::generate::Visitor;
use super::{Move, Position};
use crate::board::{Bitboard, Board, Color, File, Piece, Rank, Role, Square, attacks};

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

    /// The side on which the king ends on `target`.
    #[inline]
    pub(crate) fn towards(target: Square) -> CastlingSide {
        if target.file() == File::G {
            CastlingSide::King
        } else {
            CastlingSide::Queen
        }
    }

    /// The squares of the king's rank on this side of it.
    fn beside(self, king: Square) -> Bitboard {
        let lower = Bitboard(Bitboard::from(king).0 - 1);
        let side = if self == CastlingSide::King {
            !lower - king
        } else {
            lower
        };
        side & king.rank()
    }

    /// Of `rooks`, the one on this side that is furthest from the king.
    fn outermost(self, king: Square, rooks: Bitboard) -> Option<Square> {
        let rooks = rooks & self.beside(king);
        if self == CastlingSide::King {
            rooks.into_iter().last()
        } else {
            rooks.first()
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
    fn is_set_up(&self, color: Color, board: &Board) -> bool {
        board.pieces(color, Role::King).has(self.king)
            && board.pieces(color, Role::Rook).has(self.rook)
    }
}

/// The rooks that may still castle. They are displayed as in a FEN: in Chess960 by their files,
/// which no reader can take for orthodox rights.
#[derive(Clone, Copy, Debug)]
pub struct CastlingRights {
    /// For each colour, a bit for each file.
    files: [u8; 2],
    is_chess960: bool,
}

/// The rights that outlast a move from or to each square.
static KEPT: [u16; 64] = {
    let mut kept = [!0; 64];
    let mut file = 0;
    while file < 8 {
        kept[file] = !(1 << file);
        kept[56 + file] = !(1 << (8 + file));
        file += 1;
    }
    kept
};

/// By colour and role: the rights that outlast a move of that piece.
static KEPT_BY_MOVER: [[u16; 6]; 2] = {
    let mut kept = [[!0; 6]; 2];
    kept[Color::White as usize][Role::King as usize] = 0xff00;
    kept[Color::Black as usize][Role::King as usize] = 0x00ff;
    kept
};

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

    #[inline]
    pub fn rooks(self, color: Color) -> Bitboard {
        Bitboard(u64::from(self.files[color as usize]) << (56 * color as u8))
    }

    /// With the right of the rook on this file, too.
    pub fn with(mut self, color: Color, file: File) -> CastlingRights {
        self.files[color as usize] |= 1 << file as u8;
        self
    }

    /// All that a move can change.
    #[inline]
    pub(super) fn files(self) -> [u8; 2] {
        self.files
    }

    pub(super) fn with_files(self, files: [u8; 2]) -> CastlingRights {
        CastlingRights { files, ..self }
    }

    pub fn union(self, other: CastlingRights) -> CastlingRights {
        let files = [0, 1].map(|color| self.files[color] | other.files[color]);
        CastlingRights { files, ..self }
    }

    pub fn len(self) -> u32 {
        u16::from_le_bytes(self.files).count_ones()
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
        for (color, side) in every_castling() {
            let corner = Castling::orthodox(side, color).rook;
            if self.rooks(color).has(corner) {
                let rooks = board.pieces(color, Role::Rook) & corner.rank();
                let outermost = board
                    .king(color)
                    .and_then(|king| side.outermost(king, rooks));
                rights = rights.with(color, outermost.unwrap_or(corner).file());
            }
        }
        rights
    }

    /// The rights that the pieces bear out, and the others.
    pub fn split(self, board: &Board) -> (CastlingRights, CastlingRights) {
        let mut kept = CastlingRights {
            files: [0; 2],
            ..self
        };
        for (color, side) in every_castling() {
            let rooks = self.rooks(color) & board.pieces(color, Role::Rook);
            let king = board
                .king(color)
                .filter(|king| self.is_chess960 || king.file() == File::E);
            if let Some(rook) = king.and_then(|king| side.outermost(king, rooks)) {
                kept = kept.with(color, rook.file());
            }
        }
        let files = [0, 1].map(|color| self.files[color] & !kept.files[color]);
        (kept, CastlingRights { files, ..self })
    }

    /// The piece on `square` moved, was teleported or was captured (J13).
    #[inline]
    pub fn disturb(&mut self, square: Square) {
        self.keep(KEPT[square.index()]);
    }

    #[inline]
    pub fn note_move(&mut self, piece: Piece, from: Square, to: Square) {
        // For most of a game no right is left.
        if !self.is_empty() {
            self.keep(KEPT_BY_MOVER[piece.color as usize][piece.role as usize]);
            self.disturb(from);
            self.disturb(to);
        }
    }

    #[inline]
    fn keep(&mut self, kept: u16) {
        self.files = (u16::from_le_bytes(self.files) & kept).to_le_bytes();
    }
}

fn every_castling() -> impl Iterator<Item = (Color, CastlingSide)> {
    Color::ALL
        .into_iter()
        .flat_map(|color| CastlingSide::ALL.map(|side| (color, side)))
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
        state.write_u16(u16::from_le_bytes(self.files));
    }
}

impl fmt::Display for CastlingRights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("-");
        }
        for color in Color::ALL {
            for file in File::ALL
                .into_iter()
                .rev()
                .filter(|&file| (self.rooks(color) & file).any())
            {
                let letter = match file {
                    _ if self.is_chess960 => file.letter(),
                    File::H => 'k',
                    _ => 'q',
                };
                let letter = if color == Color::White {
                    letter.to_ascii_uppercase()
                } else {
                    letter
                };
                write!(f, "{letter}")?;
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
        let mv = Move::castle(castling.king, castling.king_to);
        if self.is_chess960() {
            Move {
                landing: castling.rook,
                ..mv
            }
        } else {
            mv
        }
    }

    /// The castling move, if all that is left to ask is whether it ends in check.
    #[inline]
    pub(super) fn castling_move(&self, side: CastlingSide) -> Option<Move> {
        let castling = self.castling_on(side)?;
        let is_safe_on = |square| self.is_safe(Move::direct(Role::King, castling.king, square));
        let is_allowed = (castling.path() & (self.board.occupied() | self.portals.active()))
            .is_empty()
            && !self.portals.in_setup()
            && !self.is_check()
            && castling.crossed().into_iter().all(is_safe_on);
        is_allowed.then(|| self.castle(castling))
    }

    /// Hands over the legal castling moves, by trying them out.
    #[cold]
    pub(super) fn try_castling(&self, visitor: &mut impl Visitor) {
        for side in CastlingSide::ALL {
            if let Some(mv) = self.castling_move(side).filter(|&mv| self.is_safe(mv)) {
                visitor.one(mv);
            }
        }
    }

    /// The same for orthodox rights with no portal on the king's rank, where it is enough to know
    /// that the king is not attacked on `safe`.
    #[inline(always)]
    pub(super) fn visit_castling(&self, us: Color, safe: Bitboard, visitor: &mut impl Visitor) {
        for side in CastlingSide::ALL {
            let castling = Castling::orthodox(side, us);
            if self.castling.rooks(us).has(castling.rook)
                && (castling.path() & self.board.occupied()).is_empty()
                && ((castling.crossed() | castling.king_to) - safe).is_empty()
                && !self.is_check()
            {
                visitor.one(Move::castle(castling.king, castling.king_to));
            }
        }
    }

    /// The squares of `mv`, which castles.
    #[inline]
    pub(super) fn castling_of(&self, mv: Move) -> Castling {
        let orthodox = Castling::orthodox(CastlingSide::towards(mv.to), self.turn);
        let rook = if self.is_chess960() {
            mv.landing
        } else {
            orthodox.rook
        };
        Castling {
            king: mv.from,
            rook,
            ..orthodox
        }
    }

    /// Moves the two pieces. Either may end where the other stood.
    #[inline]
    pub(super) fn move_castling_pieces(&mut self, color: Color, castling: Castling) {
        let king = Piece {
            color,
            role: Role::King,
        };
        let rook = Piece {
            color,
            role: Role::Rook,
        };
        self.board.put(
            king,
            castling.king_to,
            Bitboard::from(castling.king) | castling.rook,
        );
        self.board.put(rook, castling.rook_to, Bitboard::EMPTY);
        self.castling
            .note_move(king, castling.king, castling.king_to);
    }
}
