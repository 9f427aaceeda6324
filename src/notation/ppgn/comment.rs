//! Comments, and where one that is never closed gives way to the next game.

use super::boundary::is_sure_start;
use super::{CommentStyle, TagName, TokenKind, tag};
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

/// What follows the comment whose `{` starts `input`, and its kind. Rules 1 and 2 of `boundary` say
/// where it ends without a `}`. Here and below, `input` is the end of `text`.
pub fn brace_comment<'a>(text: &str, input: &'a str) -> (&'a str, TokenKind) {
    let mut style = CommentStyle::Braces;
    let mut next_game = None;
    for at in memchr::memchr3_iter(b'}', b'{', b'[', input.as_bytes()).skip(1) {
        let rest = &input[at..];
        match rest.as_bytes()[0] {
            b'}' => return (&rest[1..], TokenKind::Comment(style)),
            b'{' if next_game.is_some() => break,
            b'{' => style = CommentStyle::NestedBrace,
            _ if is_sure_start(text.as_bytes(), text.len() - rest.len()) => {
                return (next_game.unwrap_or(rest), TokenKind::UnclosedComment);
            }
            _ if tag::opened(rest) == Some(TagName::Event) && at_line_start(text, rest) => {
                next_game.get_or_insert(rest);
            }
            _ => {}
        }
    }
    (next_game.unwrap_or(""), TokenKind::UnclosedComment)
}

/// The same for a comment that runs to the end of its line.
pub fn line_comment<'a>(text: &str, input: &'a str) -> Option<(&'a str, TokenKind)> {
    let style = match input.chars().next()? {
        ';' => CommentStyle::Semicolon,
        '%' if at_line_start(text, input) => CommentStyle::Escape,
        _ => return None,
    };
    Some((skip_line(input), TokenKind::Comment(style)))
}

/// The input after any white space and comments.
pub fn skip_comments<'a>(text: &str, mut input: &'a str) -> &'a str {
    loop {
        input = match skip_space(input) {
            comment if comment.starts_with('{') => brace_comment(text, comment).0,
            comment if comment.starts_with([';', '%']) => skip_line(comment),
            rest => return rest,
        };
    }
}
