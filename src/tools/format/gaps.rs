//! The text between games.

use crate::notation::is_space;
use crate::notation::ppgn::{CommentStyle, Token, TokenKind, Variant, has_blank_line, lines};

/// The tokens line for line, with their paragraphs. Readers of orthodox PGN would take them for another game, unless
/// each line starts with `%`.
pub fn write(tokens: &[Token], text: &str, variant: Variant) -> String {
    let mut written = String::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && has_blank_line(&text[tokens[index - 1].span.end()..token.span.start()]) {
            written.push('\n');
        }
        let escapes =
            variant == Variant::Orthodox && token.kind != TokenKind::Comment(CommentStyle::Escape);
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
