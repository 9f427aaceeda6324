//! What a writer puts between two games, so that they are read as two.

use super::{Gap, ends_with_blank_line, read_gap};
use crate::notation::atoms::skip_space;
use crate::notation::ppgn::{GameText, TokenKind, tag};

/// How a game's text ends, which decides what can start the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// In a result, or in text below the game, which no moves can go on from either.
    Result,
    Moves,
    Tags,
    /// In a comment that is never closed.
    Comment,
}

impl Ending {
    pub fn of(game: &GameText<'_>) -> Ending {
        let is_comment = |kind| matches!(kind, TokenKind::Comment(_));
        let mut movetext = game.tokens[game.movetext.clone()].iter();
        let below = &game.tokens[game.movetext.end..];
        let has_text_below = below.iter().any(|token| !is_comment(token.kind));
        match game.tokens.last().map(|token| token.kind) {
            Some(TokenKind::UnclosedComment) => Ending::Comment,
            _ if game.written_result().is_some() || has_text_below => Ending::Result,
            _ if movetext.all(|token| is_comment(token.kind)) => Ending::Tags,
            _ => Ending::Moves,
        }
    }
}

/// What goes before the next game, in paragraphs.
#[derive(Default)]
pub struct Joint {
    /// Before the text above that game.
    pub result: &'static str,
    /// Between that text and the game.
    pub tag: &'static str,
}

impl Joint {
    /// For `above` and then `game`, after a blank line and a game that has this `ending`.
    pub fn new(ending: Ending, above: &str, game: &str) -> Joint {
        let start = skip_space(game.as_bytes());
        let is_sure = game.starts_with("[Event \"");
        let is_tag = tag::opening(start).is_ok() || tag::is_event(start);
        let needs_result = match ending {
            Ending::Result | Ending::Comment => false,
            Ending::Moves => !above.is_empty() || !is_tag,
            Ending::Tags => !above.is_empty() || !is_sure,
        };
        let needs_tag = match ending {
            Ending::Comment => !is_sure,
            _ => !is_tag && !starts_after_result(game),
        };
        Joint {
            result: if needs_result { "*\n\n" } else { "" },
            tag: if needs_tag { "[Event \"?\"]\n" } else { "" },
        }
    }
}

fn starts_after_result(game: &str) -> bool {
    read_gap(game, 0, Gap::Below, &mut Vec::new()).start < game.len()
}

/// What `text` lacks of ending with a blank line.
pub fn missing_line_breaks(text: &str) -> &'static str {
    if ends_with_blank_line(text.as_bytes()) {
        ""
    } else if text.ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    }
}

/// What must follow `above`, where a game started, for that game to start with tags instead. Only
/// a `[` that is still open on the line would take the first tag in.
#[cfg(feature = "cli")]
pub fn line_break_before_tags(above: &str) -> &'static str {
    let line = above.rsplit(['\n', '\r']).next().unwrap_or_default();
    if line.rfind('[') > line.rfind(']') {
        "\n"
    } else {
        ""
    }
}
