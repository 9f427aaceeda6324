//! The text between games.

use crate::notation::is_space;
use crate::notation::ppgn::{CommentStyle, Token, TokenKind, has_blank_line, lines};

/// Who must be able to read the output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    /// Any PGN reader. Some take text between games for another game, unless its lines start with `%`.
    Standard,
    Portal,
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
