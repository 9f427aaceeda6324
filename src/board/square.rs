use std::fmt;
use std::str::FromStr;

use strum::{FromRepr, VariantArray};

use super::Color;

/// A column of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromRepr, VariantArray)]
#[rustfmt::skip]
pub enum File { A, B, C, D, E, F, G, H }

impl File {
    pub const ALL: [File; 8] = *File::VARIANTS.as_array().unwrap();

    #[inline]
    pub fn from_letter(letter: u8) -> Option<File> {
        File::from_repr(letter.wrapping_sub(b'a').into())
    }

    pub fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }
}

/// A row of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromRepr, VariantArray)]
#[rustfmt::skip]
pub enum Rank { First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth }

impl Rank {
    pub const ALL: [Rank; 8] = *Rank::VARIANTS.as_array().unwrap();

    #[inline]
    pub fn from_digit(digit: u8) -> Option<Rank> {
        Rank::from_repr(digit.wrapping_sub(b'1').into())
    }

    /// This rank as `color` counts: Black's second rank is rank 7.
    #[inline]
    pub const fn of(self, color: Color) -> Rank {
        Rank::from_repr(self as usize ^ (color as usize * 7)).expect("it is below 8")
    }

    pub fn digit(self) -> char {
        char::from(b'1' + self as u8)
    }
}

/// One of the 64 squares. It is read and written as `e4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(Name);

/// An enum tells the compiler that an index is below 64, and keeps `Option<Square>` to one byte.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, FromRepr)]
#[rustfmt::skip]
enum Name {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
}

impl Square {
    #[inline]
    pub(crate) const fn nth(index: u8) -> Square {
        Square(Name::from_repr(index as usize % 64).expect("it is below 64"))
    }

    #[inline]
    pub(crate) const fn new(file: File, rank: Rank) -> Square {
        Square::nth(rank as u8 * 8 + file as u8)
    }

    /// Every square, from a1 along each rank to h8.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..64).map(Square::nth)
    }

    /// The place in [`Square::all`]: 0 for a1, 7 for h1, 63 for h8.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn file(self) -> File {
        File::from_repr(self.index() % 8).expect("it is below 8")
    }

    #[inline]
    pub(crate) const fn rank(self) -> Rank {
        Rank::from_repr(self.index() / 8).expect("it is below 8")
    }

    /// The square `delta` places on. The caller knows that it is on the board.
    #[inline]
    pub(crate) const fn offset(self, delta: i8) -> Square {
        Square::nth((self.0 as u8).wrapping_add_signed(delta))
    }

    /// How many files and how many ranks lie from this square to `other`.
    pub(crate) fn distances(self, other: Square) -> [u8; 2] {
        let files = (self.file() as u8).abs_diff(other.file() as u8);
        [files, (self.rank() as u8).abs_diff(other.rank() as u8)]
    }

    /// How many moves a king needs to get to `other`.
    pub(crate) fn king_steps(self, other: Square) -> u8 {
        let [files, ranks] = self.distances(other);
        files.max(ranks)
    }

    pub(crate) fn is_light(self) -> bool {
        (self.file() as u8 + self.rank() as u8) % 2 == 1
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file().letter(), self.rank().digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not the name of a square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(name: &str) -> Result<Square, ParseSquareError> {
        let &[file, rank] = name.as_bytes() else {
            return Err(ParseSquareError);
        };
        let file = File::from_letter(file.to_ascii_lowercase()).ok_or(ParseSquareError)?;
        let rank = Rank::from_digit(rank).ok_or(ParseSquareError)?;
        Ok(Square::new(file, rank))
    }
}
