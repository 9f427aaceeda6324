//! Comments. Where one that is never closed gives way to the next game is for `boundary` to say.

use super::token::CommentStyle;
use crate::notation::atoms::*;

/// What follows the comment that starts here, if it holds nothing that could end it early.
#[inline(always)]
pub fn after_simple_comment(input: &[u8]) -> Option<&[u8]> {
    let after_text = skip_to(*b"}{\"", &input[1..]);
    // Most comments are clock times. With their length as a guess, the processor reads on without
    // waiting for the search, which saves a twentieth of the time on such games.
    match input.get(b"{[%clk 1:30:57]".len()..) {
        Some(guess @ [b'}', rest @ ..]) if after_text.len() == guess.len() => Some(rest),
        _ => after_text.strip_prefix(b"}"),
    }
}

/// A comment that runs to the end of its line. `input` is the end of `text`.
pub fn line_comment<'a>(text: &str, input: &'a [u8]) -> Parsed<'a, CommentStyle> {
    match input {
        [b';', ..] => Ok((skip_line(input), CommentStyle::Semicolon)),
        [b'%', ..] if at_line_start(text, input) => Ok((skip_line(input), CommentStyle::Escape)),
        _ => fail(),
    }
}
