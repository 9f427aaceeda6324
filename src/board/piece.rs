use std::fmt;
use std::ops::Not;

use schemars::JsonSchema;
use serde::Serialize;
use strum::{Display, VariantArray};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, JsonSchema)]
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

    /// `letter` as a FEN writes it for this player: a capital for White.
    pub(crate) fn letter(self, letter: char) -> char {
        match self {
            Color::White => letter.to_ascii_uppercase(),
            Color::Black => letter.to_ascii_lowercase(),
        }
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

/// A kind of chess piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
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
    pub(crate) const ALL: [Role; 6] = *Role::VARIANTS.as_array().unwrap();

    #[inline]
    pub(crate) fn of(self, color: Color) -> Piece {
        Piece { color, role: self }
    }

    /// The English capital.
    pub(crate) fn letter(self) -> char {
        char::from(b"PNBRQK"[self as usize])
    }

    pub(crate) fn slides(self) -> bool {
        matches!(self, Role::Bishop | Role::Rook | Role::Queen)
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
        self.color.letter(self.role.letter())
    }

    pub(crate) fn from_letter(letter: char) -> Option<Piece> {
        let mut pieces = Role::ALL
            .into_iter()
            .flat_map(|role| Color::ALL.map(|color| role.of(color)));
        pieces.find(|piece| piece.letter() == letter)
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
