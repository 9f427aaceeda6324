//! Where a game starts. The reader, the cutter of streams, the decoder and every writer ask here.
//!
//! 1. A blank line followed by `[Event "` starts a game wherever it stands, even in a comment.
//! 2. Any other `Event` tag that starts a line ends a comment if a `{` or the end comes before `}`.
//! 3. Among tags, a second `Event` tag starts a game.
//! 4. Among moves, a tag starts a game. So do a table whose cells are parted by marks, and a heading
//!    such as `#12` before a `1.`.
//! 5. Above a file's first game and after a result or a table, a tag, moves or a table start a
//!    game. Comments and other prose do not, and `prose` tells them from moves.
//!
//! `joint` says what a writer must put between two games for these rules to keep them apart.

mod joint;
mod prose;

#[cfg(feature = "cli")]
pub use joint::line_break_before_tags;
pub use joint::{Ending, Joint, missing_line_breaks};
pub use prose::{Gap, LOOKAHEAD, starts_movetext};

use super::comment::{after_simple_comment, line_comment};
use super::marks::dotted_number;
use super::result::result;
use super::table::Table;
use super::{CommentStyle, TagName, TokenKind, tag};
use crate::notation::atoms::*;
use prose::{label_length, prose_length};

pub const EVENT: &[u8] = b"[Event \"";

/// Rule 1, for the place `at`.
fn is_sure_start(bytes: &[u8], at: usize) -> bool {
    let before = &bytes[..at];
    let before = before.strip_suffix("\u{feff}".as_bytes()).unwrap_or(before);
    bytes[at..].starts_with(EVENT) && ends_with_blank_line(before)
}

fn ends_with_blank_line(text: &[u8]) -> bool {
    let Some(mut line) = before_line_break(text) else {
        return false;
    };
    while let [rest @ .., b' ' | b'\t'] = line {
        line = rest;
    }
    before_line_break(line).is_some()
}

fn before_line_break(text: &[u8]) -> Option<&[u8]> {
    text.strip_suffix(b"\r\n")
        .or(text.strip_suffix(b"\n"))
        .or(text.strip_suffix(b"\r"))
}

/// The places where a game starts by rule 1, of those that more bytes than the first `known` tell.
/// It needs no lexer, and holds in every encoding that keeps ASCII.
pub fn sure_starts(bytes: &[u8], known: usize) -> impl DoubleEndedIterator<Item = usize> {
    let from = known.saturating_sub(EVENT.len());
    memchr::memchr_iter(b'[', &bytes[from..])
        .map(move |at| from + at)
        .filter(|&at| is_sure_start(bytes, at))
}

/// The comment whose `{` starts `input`, and what follows it. Here and below, `input` is the end of
/// `text`.
#[inline]
pub fn brace_comment<'a>(text: &str, input: &'a [u8]) -> (&'a [u8], TokenKind) {
    match after_simple_comment(input) {
        Some(rest) => (rest, TokenKind::Comment(CommentStyle::Braces)),
        None => unusual_comment(text, input),
    }
}

/// Rules 1 and 2.
#[cold]
fn unusual_comment<'a>(text: &str, input: &'a [u8]) -> (&'a [u8], TokenKind) {
    let mut style = CommentStyle::Braces;
    let mut next_game = None;
    for at in memchr::memchr3_iter(b'}', b'{', b'[', input).skip(1) {
        let rest = &input[at..];
        match rest[0] {
            b'}' => return (&rest[1..], TokenKind::Comment(style)),
            b'{' if next_game.is_some() => break,
            b'{' => style = CommentStyle::NestedBrace,
            _ if is_sure_start(text.as_bytes(), text.len() - rest.len()) => {
                return (next_game.unwrap_or(rest), TokenKind::UnclosedComment);
            }
            _ => {
                let is_event =
                    tag::opening(rest).is_ok_and(|(_, name)| TagName::of(name) == TagName::Event);
                next_game = next_game.or((is_event && at_line_start(text, rest)).then_some(rest));
            }
        }
    }
    (next_game.unwrap_or(&[]), TokenKind::UnclosedComment)
}

/// The input after any white space and comments.
pub fn skip_comments<'a>(text: &str, mut input: &'a [u8]) -> &'a [u8] {
    loop {
        input = match skip_space(input) {
            comment @ [b'{', ..] => brace_comment(text, comment).0,
            comment @ [b';' | b'%', ..] => skip_line(comment),
            rest => return rest,
        };
    }
}

/// The tags that a game has had so far.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TagsSoFar {
    None,
    WithoutEvent,
    WithEvent,
}

/// Rules 1 and 3, for the tag that starts `input`. A malformed one has no name.
#[inline]
pub fn starts_among_tags(text: &str, input: &[u8], name: Option<TagName>, tags: TagsSoFar) -> bool {
    match (name, tags) {
        (_, TagsSoFar::None) => false,
        (Some(TagName::Event), TagsSoFar::WithEvent) => true,
        (Some(TagName::Event) | None, _) => {
            is_sure_start(text.as_bytes(), text.len() - input.len())
        }
        _ => false,
    }
}

/// Rule 4, for the `[` that starts `input`. `[White resigned]` is no tag, unless it starts a line
/// and more of a game follows.
pub fn starts_among_moves(text: &str, input: &[u8]) -> bool {
    if tag::opening(input).is_ok() || tag::is_event(input) {
        return true;
    }
    if !at_line_start(text, input) || !tag::is_meant(input) {
        return false;
    }
    let next = skip_space(skip_line(input));
    tag::has_quote(input) || !(next.is_empty() || tag::is_event(next) || result(next).is_ok())
}

pub fn starts_table(text: &str) -> bool {
    Table::at(text).is_some()
}

/// Rule 4, for a table.
#[inline(never)]
pub fn starts_table_among_moves(text: &str, input: &[u8]) -> bool {
    matches!(input, [b'1'..=b'9' | b'"' | b'|', ..])
        && dotted_number(input).is_none()
        && at_line_start(text, input)
        && Table::has_marked_row(&text[text.len() - input.len()..])
}

/// Rule 5: the comment, prose or stray bracket that starts `input`, and what follows it. There is
/// none where tags or moves start, or the text ends.
#[inline]
pub fn in_gap<'a>(text: &str, input: &'a [u8], gap: Gap) -> Option<(&'a [u8], TokenKind)> {
    match input {
        [] => None,
        [b'[', ..] if is_tag_in(gap, text, input) => None,
        [b'{', ..] => match brace_comment(text, input) {
            // Whatever it has swallowed was the first game.
            (_, TokenKind::UnclosedComment) if gap == Gap::Above => None,
            comment => Some(comment),
        },
        [b')' | b'}', rest @ ..] => Some((rest, TokenKind::StrayBracket)),
        _ if starts_movetext(input, gap) || starts_table(&text[text.len() - input.len()..]) => None,
        _ if let Ok((rest, style)) = line_comment(text, input) => {
            Some((rest, TokenKind::Comment(style)))
        }
        _ => {
            let length = label_length(input, gap).unwrap_or_else(|| prose_length(input));
            let prose = input[..length].trim_ascii_end();
            Some((&input[prose.len()..], TokenKind::Prose))
        }
    }
}

fn is_tag_in(gap: Gap, text: &str, input: &[u8]) -> bool {
    match gap {
        Gap::Above => tag::is_meant(input),
        Gap::AfterTag => true,
        Gap::Below => starts_among_moves(text, input),
    }
}

/// Whether `text` is only comments and prose when it stands in `gap`, whichever tag follows it.
pub fn is_gap(text: &str, gap: Gap) -> bool {
    let mut input = skip_space(text.as_bytes());
    while let Some((rest, kind)) = in_gap(text, input, gap) {
        let may_be_tag = input[0] == b'[' && tag::is_meant(input);
        if may_be_tag || !matches!(kind, TokenKind::Comment(_) | TokenKind::Prose) {
            return false;
        }
        input = skip_space(rest);
    }
    input.is_empty()
}
