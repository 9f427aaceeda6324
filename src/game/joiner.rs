//! What a writer puts between two games, so that they are read as two.

use super::Rewrite;
use crate::notation::is_space;
use crate::notation::ppgn::boundary::{Gap, ends_with_blank_line, read_gap};
use crate::notation::ppgn::{GameText, TokenKind, is_sure_tag};

/// Keeps apart the games that are written one after another.
///
/// How a faulty text is read may depend on the lines below it. So faulty games that stood together
/// are not spaced anew, and any other game gets a result or a tag before it, if it needs one.
#[derive(Default)]
pub struct Joiner {
    ending: Option<Ending>,
    /// What the last game lacks of an empty line, if it is unspaced.
    line_breaks: Option<&'static str>,
}

impl Joiner {
    pub(crate) fn after(ending: Ending) -> Joiner {
        Joiner {
            ending: Some(ending),
            line_breaks: None,
        }
    }

    /// Adds to `next` what keeps it apart from the games before it.
    pub fn join(&mut self, next: &mut Rewrite) {
        let line_breaks = self.line_breaks.take();
        let last = self.ending;
        if !next.game.is_empty() {
            self.ending = Some(next.ending);
        }
        if let Some(unspaced) = next.unspaced.take() {
            self.line_breaks = Some(missing_line_breaks(&unspaced.rest));
            (next.game, next.below) = (unspaced.rest, String::new());
            if last.is_none() || (line_breaks.is_some() && !unspaced.is_first) {
                next.above = unspaced.above;
                return;
            }
        }
        if let Some(last) = last.filter(|_| !next.game.is_empty()) {
            keep_apart(last, next);
        }
        next.above.insert_str(0, line_breaks.unwrap_or_default());
    }

    /// What must follow the last game.
    pub fn finish(&mut self) -> &'static str {
        self.line_breaks.take().unwrap_or_default()
    }
}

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

/// Adds the result or the tag that `next` needs after a blank line and a game with this `ending`.
fn keep_apart(ending: Ending, next: &mut Rewrite) {
    let Rewrite { above, game, .. } = next;
    let is_sure = game.starts_with("[Event \"");
    let is_tag = is_sure_tag(game.trim_start_matches(is_space));
    let needs_result = match ending {
        Ending::Result | Ending::Comment => false,
        Ending::Moves => !above.is_empty() || !is_tag,
        Ending::Tags => !above.is_empty() || !is_sure,
    };
    let needs_tag = match ending {
        Ending::Comment => !is_sure,
        // Below a result, its whole text would pass for the gap between games.
        _ => !is_tag && read_gap(game, 0, Gap::Below, &mut Vec::new()).start >= game.len(),
    };
    if needs_result {
        above.insert_str(0, "*\n\n");
    }
    if needs_tag {
        game.insert_str(0, "[Event \"?\"]\n");
    }
}

/// What `text` lacks of ending with a blank line.
fn missing_line_breaks(text: &str) -> &'static str {
    if ends_with_blank_line(text.as_bytes()) {
        ""
    } else if text.ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    }
}
