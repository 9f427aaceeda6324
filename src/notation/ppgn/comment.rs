//! Comments. Where one that is never closed gives way to the next game is for `boundary` to say.

use super::CommentStyle;
use crate::notation::atoms::*;

/// What follows the comment that starts here, if it holds nothing that could end it early.
#[inline(always)]
pub fn after_simple_comment(input: &[u8]) -> Option<&[u8]> {
    skip_to(*b"}{\"", &input[1..]).strip_prefix(b"}")
}

/// A comment that runs to the end of its line. `input` is the end of `text`.
pub fn line_comment<'a>(text: &str, input: &'a [u8]) -> Parsed<'a, CommentStyle> {
    match input {
        [b';', ..] => Ok((skip_line(input), CommentStyle::Semicolon)),
        [b'%', ..] if at_line_start(text, input) => Ok((skip_line(input), CommentStyle::Escape)),
        _ => fail(),
    }
}
