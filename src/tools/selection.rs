//! Lists of legal moves as the commands and fixtures give them.

use std::str::FromStr;

use crate::board::Square;
use crate::notation::Style;
use crate::rules::{Move, Position};

/// Whose moves are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Piece(Square),
    Portal,
}

impl FromStr for Source {
    type Err = String;

    fn from_str(text: &str) -> Result<Source, String> {
        match text {
            "O" | "o" | "0" => Ok(Source::Portal),
            _ => text
                .parse()
                .map(Source::Piece)
                .map_err(|error| format!("{error}; O is the portal")),
        }
    }
}

/// The legal moves of `source`, or all of them, in the byte order of their spellings.
pub fn spelled_moves(
    position: &Position,
    source: Option<Source>,
    style: Style,
) -> Vec<(String, Move)> {
    let is_wanted = |mv: &Move| match source {
        Some(Source::Piece(square)) => !mv.moves_portal() && mv.from == square,
        Some(Source::Portal) => mv.moves_portal(),
        None => true,
    };
    let mut moves: Vec<_> = position
        .legal_moves()
        .into_iter()
        .filter(is_wanted)
        .map(|mv| (style.spell(position, mv), mv))
        .collect();
    moves.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    moves
}
