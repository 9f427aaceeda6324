use std::fmt;
use std::ops::Not;

use schemars::JsonSchema;
use serde::Serialize;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "color")]
pub enum Color {
    /// The player who moves first.
    White,
    /// The player who moves second.
    Black,
}

impl Color {
    pub(crate) const ALL: [Color; 2] = [Color::White, Color::Black];

    /// How a pawn's step changes a square's index.
    #[inline]
    pub(crate) const fn forward(self) -> i8 {
        8 - 16 * self as i8
    }

    pub(crate) fn adjective(self) -> &'static str {
        match self {
            Color::White => "white",
            Color::Black => "black",
        }
    }
}

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Color::White => "White",
            Color::Black => "Black",
        })
    }
}

/// A kind of chess piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// `P` in a FEN.
    Pawn,
    /// `N` in a FEN.
    Knight,
    /// `B` in a FEN.
    Bishop,
    /// `R` in a FEN.
    Rook,
    /// `Q` in a FEN.
    Queen,
    /// `K` in a FEN.
    King,
}

impl Role {
    pub(crate) const ALL: [Role; 6] = [
        Role::Pawn,
        Role::Knight,
        Role::Bishop,
        Role::Rook,
        Role::Queen,
        Role::King,
    ];

    /// The English capital.
    pub(crate) fn letter(self) -> char {
        char::from(b"PNBRQK"[self as usize])
    }

    pub(crate) fn slides(self) -> bool {
        matches!(self, Role::Bishop | Role::Rook | Role::Queen)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["pawn", "knight", "bishop", "rook", "queen", "king"][*self as usize])
    }
}

/// A chess piece of one player. A portal is not a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// The letter in a FEN: a capital for White.
    pub fn letter(self) -> char {
        match self.color {
            Color::White => self.role.letter(),
            Color::Black => self.role.letter().to_ascii_lowercase(),
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Piece> {
        let role = Role::ALL
            .into_iter()
            .find(|role| role.letter() == letter.to_ascii_uppercase())?;
        Some(Piece {
            color: if letter.is_ascii_uppercase() {
                Color::White
            } else {
                Color::Black
            },
            role,
        })
    }

    pub(crate) fn figurine(self) -> char {
        [
            ['♙', '♘', '♗', '♖', '♕', '♔'],
            ['♟', '♞', '♝', '♜', '♛', '♚'],
        ][self.color as usize][self.role as usize]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color.adjective(), self.role)
    }
}
