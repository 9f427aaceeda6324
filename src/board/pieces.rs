use super::{Bitboard, Color, Piece, Role, Square};

/// Where the chess pieces stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    roles: [Bitboard; 6],
    colors: [Bitboard; 2],
}

/// A board in half the space: Black's pieces, then three bits of each piece's role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedBoard([Bitboard; 4]);

impl Board {
    pub const START: Board = {
        const fn both(home: u64) -> Bitboard {
            Bitboard(home | home.swap_bytes())
        }
        Board {
            roles: [both(0xFF00), both(0x42), both(0x24), both(0x81), both(0x08), both(0x10)],
            colors: [Bitboard(0xFFFF), Bitboard(0xFFFF << 48)],
        }
    };

    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    #[inline]
    pub fn side(&self, color: Color) -> Bitboard {
        self.colors[color as usize]
    }

    #[inline]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.role(role)
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.colors[0] | self.colors[1]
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

    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        if !self.occupied().has(square) {
            return None;
        }
        let role = Role::ALL.into_iter().find(|&role| self.role(role).has(square))?;
        Some(Piece { color: if self.side(Color::White).has(square) { Color::White } else { Color::Black }, role })
    }

    #[inline(always)]
    pub fn clear(&mut self, squares: Bitboard) {
        for set in self.roles.iter_mut().chain(&mut self.colors) {
            *set -= squares;
        }
    }

    /// Puts a piece on those of `squares` that are empty, and takes it off those that it is on.
    #[inline(always)]
    pub fn toggle(&mut self, piece: Piece, squares: Bitboard) {
        self.roles[piece.role as usize] ^= squares;
        self.colors[piece.color as usize] ^= squares;
    }

    #[inline]
    pub fn pack(&self) -> PackedBoard {
        let [pawns, knights, bishops, rooks, queens, kings] = self.roles;
        PackedBoard([self.colors[1], pawns | bishops | queens, knights | bishops | kings, rooks | queens | kings])
    }
}

impl PackedBoard {
    pub fn unpack(&self) -> Board {
        let [black, a, b, c] = self.0;
        Board { roles: [a - b - c, b - a - c, a & b, c - a - b, a & c, b & c], colors: [(a | b | c) - black, black] }
    }
}
