//! The text between games.

use crate::notation::is_space;
use crate::notation::ppgn::{CommentStyle, GameText, Token, TokenKind};

/// Who must be able to read the output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    /// Any PGN reader. Some take text between games for another game, unless its lines start with `%`.
    Standard,
    Portal,
}

/// The comments that follow the result in its own paragraph, and the tokens after those.
pub fn split_below<'a>(game: &GameText<'a>) -> (&'a [Token], &'a [Token]) {
    let (below, mut end) = (&game.tokens[game.movetext.end..], game.body.end());
    let is_attached = |token: &&Token| {
        let gap = &game.text[std::mem::replace(&mut end, token.span.end())..token.span.start()];
        token.comment(game.text).is_some() && !has_blank_line(gap)
    };
    below.split_at(below.iter().take_while(is_attached).count())
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|part| part.split(['\n', '\r']))
}

fn has_blank_line(gap: &str) -> bool {
    lines(gap).nth(2).is_some()
}

/// The tokens line for line, with their paragraphs.
pub fn write(tokens: &[Token], text: &str, reader: Reader) -> String {
    let mut written = String::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && has_blank_line(&text[tokens[index - 1].span.end()..token.span.start()]) {
            written.push('\n');
        }
        let escapes = reader == Reader::Standard && token.kind != TokenKind::Comment(CommentStyle::Escape);
        for line in lines(token.span.text(text)).map(|line| line.trim_end_matches(is_space)) {
            let lead = if !escapes {
                ""
            } else if line.is_empty() {
                "%"
            } else {
                "% "
            };
            written.extend([lead, line, "\n"]);
        }
    }
    written
}
