use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use super::Color;

/// A column of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[rustfmt::skip]
pub enum File { A, B, C, D, E, F, G, H }

impl File {
    pub const ALL: [File; 8] = [
        File::A,
        File::B,
        File::C,
        File::D,
        File::E,
        File::F,
        File::G,
        File::H,
    ];

    #[inline]
    pub fn from_letter(letter: u8) -> Option<File> {
        (b'a'..=b'h')
            .contains(&letter)
            .then(|| File::nth(letter - b'a'))
    }

    // A match compiles to nothing, where indexing `ALL` would be a load.
    #[inline]
    const fn nth(index: u8) -> File {
        match index & 7 {
            0 => File::A,
            1 => File::B,
            2 => File::C,
            3 => File::D,
            4 => File::E,
            5 => File::F,
            6 => File::G,
            _ => File::H,
        }
    }

    pub fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }
}

/// A row of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[rustfmt::skip]
pub enum Rank { First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth }

impl Rank {
    #[rustfmt::skip]
    pub const ALL: [Rank; 8] = [
        Rank::First, Rank::Second, Rank::Third, Rank::Fourth,
        Rank::Fifth, Rank::Sixth, Rank::Seventh, Rank::Eighth,
    ];

    #[inline]
    pub fn from_digit(digit: u8) -> Option<Rank> {
        (b'1'..=b'8')
            .contains(&digit)
            .then(|| Rank::nth(digit - b'1'))
    }

    #[inline]
    const fn nth(index: u8) -> Rank {
        match index & 7 {
            0 => Rank::First,
            1 => Rank::Second,
            2 => Rank::Third,
            3 => Rank::Fourth,
            4 => Rank::Fifth,
            5 => Rank::Sixth,
            6 => Rank::Seventh,
            _ => Rank::Eighth,
        }
    }

    /// This rank as `color` counts: Black's second rank is rank 7.
    #[inline]
    pub const fn of(self, color: Color) -> Rank {
        Rank::nth(self as u8 ^ (color as u8 * 7))
    }

    pub fn digit(self) -> char {
        char::from(b'1' + self as u8)
    }
}

/// One of the 64 squares. It is read and written as `e4`.
// The index is kept with bit 6 set, so that `Option<Square>` is one byte.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(NonZeroU8);

impl Square {
    #[inline]
    pub(crate) const fn nth(index: u8) -> Square {
        Square(NonZeroU8::new(index & 63 | 64).expect("bit 6 is set"))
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
        (self.0.get() & 63) as usize
    }

    #[inline]
    pub(crate) const fn file(self) -> File {
        File::nth(self.0.get())
    }

    #[inline]
    pub(crate) const fn rank(self) -> Rank {
        Rank::nth(self.0.get() >> 3)
    }

    /// The square `delta` places on. The caller knows that it is on the board.
    #[inline]
    pub(crate) const fn offset(self, delta: i8) -> Square {
        Square::nth(self.0.get().wrapping_add_signed(delta))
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
        let parts = File::from_letter(file.to_ascii_lowercase()).zip(Rank::from_digit(rank));
        parts
            .map(|(file, rank)| Square::new(file, rank))
            .ok_or(ParseSquareError)
    }
}
