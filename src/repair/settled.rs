//! The moves that a person has settled.

use std::str::FromStr;

use nom::Parser;
use nom::character::complete::{char, space0, u32 as number};
use nom::multi::many1_count;

use super::search::constraint::Constraint;
use crate::board::Color;
use crate::message;
use crate::message::Message;
use crate::notation::ppgn::{TokenKind, Variant, ply_of, read_movetext};
use crate::notation::{Language, WrittenMove};
use crate::rules::Position;

/// A move with its number in the game, which a person has settled. It is parsed from `12. Nf3` or
/// `12... Nf6`.
#[derive(Clone, Debug)]
pub struct Played {
    ply: i64,
    text: String,
}

/// The text is not a move with its number, such as `12. Nf3` or `12... Nf6`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct ParsePlayedError;

impl ParsePlayedError {
    /// The same for any language.
    pub fn message(&self) -> Message {
        message!("repair-unnumbered")
    }
}

impl FromStr for Played {
    type Err = ParsePlayedError;

    fn from_str(text: &str) -> Result<Played, ParsePlayedError> {
        let text = text.trim().replace('…', "...");
        let dots = many1_count((space0, char::<_, ()>('.')));
        let numbered = (number, dots).parse(text.as_str());
        let (rest, (number, dots)) = numbered.map_err(|_| ParsePlayedError)?;
        let played = Played {
            ply: ply_of(
                number,
                if dots == 1 {
                    Color::White
                } else {
                    Color::Black
                },
            ),
            text: rest.trim().to_owned(),
        };
        match played.read_in(&Language::ALL)[..] {
            [] => Err(ParsePlayedError),
            _ => Ok(played),
        }
    }
}

impl Played {
    /// The one move that the text is, in each of `languages` that reads it.
    fn read_in(&self, languages: &[Language]) -> Vec<WrittenMove> {
        let read = |&language| {
            let mut tokens = read_movetext(&self.text, language, Variant::Portal);
            tokens.retain(|token| !matches!(token.kind, TokenKind::Nag(_)));
            match tokens[..] {
                [token] => token.written(),
                _ => None,
            }
        };
        languages.iter().filter_map(read).collect()
    }

    /// Its ply and its constraint in a game from `start`, whose sheets are in these piece
    /// `languages`. It is `None` for a move before the start.
    pub(super) fn constraint(
        &self,
        start: &Position,
        languages: &[Language],
    ) -> Option<(usize, Constraint)> {
        let ply = self.ply - ply_of(start.fullmove_number(), start.turn());
        // JSON has English letters, whatever the sheet has.
        let mut written = self.read_in(&[languages, &[Language::English]].concat());
        if written.is_empty() {
            written = self.read_in(&Language::ALL);
        }
        Some((ply.try_into().ok()?, Constraint::Settled(written)))
    }
}
