use super::{Bitboard, Color, Piece, Role, Square};

/// Where the chess pieces stand: a set for each role, then one for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board([Bitboard; 8]);

/// By colour and role: a board that is full of that piece.
static FULL_OF: [[Board; 6]; 2] = {
    let mut boards = [[Board([Bitboard::EMPTY; 8]); 6]; 2];
    let mut i = 0;
    while i < 2 * 6 {
        let color = i / 6;
        let role = i % 6;
        boards[color][role].0[role] = Bitboard::FULL;
        boards[color][role].0[6 + color] = Bitboard::FULL;
        i += 1;
    }
    boards
};

/// A board in half the space: Black's pieces, then three bits of each piece's role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedBoard([Bitboard; 4]);

impl Board {
    pub const START: Board = {
        const fn both(home: u64) -> Bitboard {
            Bitboard(home | home.swap_bytes())
        }
        let white = Bitboard(0xFFFF);
        let black = Bitboard(0xFFFF << 48);
        Board([
            both(0xFF00),
            both(0x42),
            both(0x24),
            both(0x81),
            both(0x08),
            both(0x10),
            white,
            black,
        ])
    };

    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.0[role as usize]
    }

    #[inline]
    pub fn side(&self, color: Color) -> Bitboard {
        self.0[6 + color as usize]
    }

    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.role(role)
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.side(Color::White) | self.side(Color::Black)
    }

    #[inline]
    pub fn sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.straight_sliders()
    }

    /// Bishops and queens.
    #[inline]
    pub fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    /// Rooks and queens.
    #[inline]
    pub fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    #[inline]
    pub fn king(&self, color: Color) -> Option<Square> {
        self.pieces(color, Role::King).first()
    }

    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        if !self.occupied().has(square) {
            return None;
        }
        // Sums instead of a search, since no processor can predict which piece it is.
        let mut index = 0;
        for role in Role::ALL {
            index += role as usize * usize::from(self.role(role).has(square));
        }
        let color = Color::ALL[usize::from(self.side(Color::Black).has(square))];
        Some(Role::ALL[index].of(color))
    }

    /// Empties `vacated`, and puts `piece` on `square` in place of whatever is there. Every set is
    /// treated alike, so this takes a few vector instructions and no branch.
    #[inline(always)]
    pub fn put(&mut self, piece: Piece, square: Square, vacated: Bitboard) {
        let full = &FULL_OF[piece.color as usize][piece.role as usize];
        for set in 0..self.0.len() {
            self.0[set] = (self.0[set] - (vacated | square)) | (full.0[set] & square);
        }
    }

    /// The same for a piece that goes from one square to another, and captures no king.
    #[inline(always)]
    pub fn shift(&mut self, piece: Piece, from: Square, to: Square) {
        let both = Bitboard::from(from) | to;
        for role in 0..Role::King as usize {
            self.0[role] -= to;
        }
        self.0[6 + !piece.color as usize] -= to;
        self.0[piece.role as usize] ^= both;
        self.0[6 + piece.color as usize] ^= both;
    }

    #[inline]
    pub fn pack(&self) -> PackedBoard {
        let [pawns, knights, bishops, rooks, queens, kings, _, black] = self.0;
        PackedBoard([
            black,
            pawns | bishops | queens,
            knights | bishops | kings,
            rooks | queens | kings,
        ])
    }
}

impl PackedBoard {
    pub fn unpack(&self) -> Board {
        let [black, a, b, c] = self.0;
        Board([
            a - b - c,
            b - a - c,
            a & b,
            c - a - b,
            a & c,
            b & c,
            (a | b | c) - black,
            black,
        ])
    }
}
