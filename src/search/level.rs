use std::fmt;
use std::str::FromStr;

use crate::message::Message;

/// How well an [`Opponent`](super::Opponent) plays, from 1, for a child, to 5. It is parsed from
/// and displayed as that number.
///
/// ```
/// use portalchess::Level;
///
/// assert_eq!("3".parse().ok(), Level::new(3));
/// assert_eq!(Level::new(6), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The level with this number, if it is from 1 to 5.
    pub fn new(number: u8) -> Option<Level> {
        (1..=5).contains(&number).then_some(Level(number))
    }

    /// Its number.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The most positions that the search for the best move looks at.
    pub(super) fn positions(self) -> u32 {
        match self.0 {
            1 => 400,
            2 => 2_000,
            3 => 30_000,
            4 => 240_000,
            _ => 2_000_000,
        }
    }

    /// The most positions that the search for a mate in two looks at before that.
    pub(super) fn positions_for_mate(self) -> u32 {
        if self.0 >= 3 { 70_000 } else { 0 }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text is not the number of a [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct ParseLevelError;

impl ParseLevelError {
    /// The same for any language.
    pub fn message(&self) -> Message {
        Message::new("error-level")
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let number = text.parse().map_err(|_| ParseLevelError)?;
        Level::new(number).ok_or(ParseLevelError)
    }
}
