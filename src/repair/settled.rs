//! The moves that a person has settled.

use std::str::FromStr;

use nom::Parser;
use nom::character::complete::{space0, u32 as number};
use nom::multi::many1_count;

use super::search::input::{Constraint, Required};
use crate::board::Color;
use crate::message;
use crate::message::Message;
use crate::notation::Language;
use crate::notation::ppgn::{TokenKind, Variant, ply_of, read_movetext};
use crate::rules::Position;

/// A move with its number in the game, which a person has settled. It is parsed from `12. Nf3` or
/// `12... Nf6`.
#[derive(Clone, Debug)]
pub struct Played {
    number: u32,
    player: Color,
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
        let dots = many1_count((space0, nom::character::complete::char::<_, ()>('.')));
        let (rest, (number, dots)) = (number, dots)
            .parse(text.as_str())
            .map_err(|_| ParsePlayedError)?;
        let text = rest.trim().to_owned();
        if parses(&text, Language::ALL).is_empty() {
            return Err(ParsePlayedError);
        }
        let player = if dots == 1 {
            Color::White
        } else {
            Color::Black
        };
        Ok(Played {
            number,
            player,
            text,
        })
    }
}

/// The one move that `text` is, in each of `languages` that reads it.
fn parses(
    text: &str,
    languages: impl IntoIterator<Item = Language>,
) -> Vec<crate::notation::WrittenMove> {
    let read = |language| {
        let mut tokens = read_movetext(text, language, Variant::Portal);
        tokens.retain(|token| !matches!(token.kind, TokenKind::Nag(_)));
        match tokens[..] {
            [token] => token.written(),
            _ => None,
        }
    };
    languages.into_iter().filter_map(read).collect()
}

/// The constraints in the order of their plies, for a game from `start` in these piece `languages`.
/// Of two for one ply the later counts. It is `None` if one is for a move before the start.
pub fn constraints(
    settled: &[Played],
    start: &Position,
    languages: &[Language],
) -> Option<Vec<Constraint>> {
    let constraint = |Played {
                          number,
                          player,
                          text,
                      }: &Played| {
        let ply = ply_of(*number, *player) - ply_of(start.fullmove_number(), start.turn());
        // JSON has English letters, whatever the sheet has.
        let mut written = parses(text, languages.iter().copied().chain([Language::English]));
        if written.is_empty() {
            written = parses(text, Language::ALL);
        }
        Some(Constraint {
            ply: ply.try_into().ok()?,
            required: Required::Written(written),
        })
    };
    let mut constraints = settled
        .iter()
        .rev()
        .map(constraint)
        .collect::<Option<Vec<_>>>()?;
    constraints.sort_by_key(|constraint| constraint.ply);
    constraints.dedup_by_key(|constraint| constraint.ply);
    Some(constraints)
}
