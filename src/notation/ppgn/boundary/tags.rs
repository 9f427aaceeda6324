//! Which tags start a game: rules 1 to 4.

use crate::notation::atoms::*;
use crate::notation::ppgn::comment::after_simple_comment;
use crate::notation::ppgn::lines::ends_paragraph;
use crate::notation::ppgn::result::result;
use crate::notation::ppgn::tag;
use crate::notation::ppgn::tag_name::TagName;
use crate::notation::ppgn::token::{CommentStyle, Token, TokenKind};

pub const EVENT: &[u8] = b"[Event \"";

/// Rule 1, for the place `at`.
fn is_sure_start(bytes: &[u8], at: usize) -> bool {
    let before = &bytes[..at];
    let before = before.strip_suffix("\u{feff}".as_bytes()).unwrap_or(before);
    bytes[at..].starts_with(EVENT) && ends_with_blank_line(before)
}

pub fn ends_with_blank_line(text: &[u8]) -> bool {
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

/// The places where a game starts by rule 1. A search of the first `known` bytes is not repeated.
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
#[derive(Default)]
pub struct TagsSoFar {
    /// One bit for each `TagName`.
    names: u16,
    /// Where a second `Event` tag stands, and the names before it.
    second_event: Option<(usize, u16)>,
}

impl TagsSoFar {
    /// Where the next game starts, if the tag that starts `input` shows that. A malformed one has no
    /// name. `tokens` end with the tags before it.
    ///
    /// A second `Event` tag starts a game with its paragraph, if that is not the first one's too.
    /// Otherwise it may be a mistake, and starts a game only if another tag comes again.
    #[inline]
    pub fn next_game(
        &mut self,
        text: &str,
        input: &[u8],
        name: Option<TagName>,
        tokens: &[Token],
    ) -> Option<usize> {
        let at = text.len() - input.len();
        let bit = 1 << name.unwrap_or(TagName::Other) as u16;
        let earlier = self.names;
        self.names |= bit;
        match (name, self.second_event) {
            (Some(TagName::Event) | None, _)
                if earlier != 0 && is_sure_start(text.as_bytes(), at) =>
            {
                Some(at)
            }
            (Some(TagName::Other) | None, _) => None,
            (_, Some((start, names))) => (names & bit != 0).then_some(start),
            (Some(TagName::Event), None) if earlier & bit != 0 => {
                self.second_event = Some((at, earlier));
                let is_tag = |token: &&Token| matches!(token.kind, TokenKind::Tag(_));
                let tags = tokens.iter().rev().filter(is_tag);
                let since_event =
                    tags.take_while(|token| token.kind != TokenKind::Tag(TagName::Event));
                let mut starts =
                    std::iter::once(at).chain(since_event.map(|token| token.span.start()));
                starts.find(|&start| ends_paragraph(&text[..start]))
            }
            _ => None,
        }
    }
}

/// Whether `input` starts with a tag that starts a game wherever it follows moves.
pub fn starts_with_tag(input: &[u8]) -> bool {
    tag::opening(input).is_ok() || tag::is_event(input)
}

/// Rule 4, for the `[` that starts `input`. `[White resigned]` is no tag, unless it starts a line
/// and more of a game follows.
pub fn starts_among_moves(text: &str, input: &[u8]) -> bool {
    if starts_with_tag(input) {
        return true;
    }
    if !at_line_start(text, input) || !tag::is_meant(input) {
        return false;
    }
    let next = skip_space(skip_line(input));
    tag::has_quote(input) || !(next.is_empty() || tag::is_event(next) || result(next).is_ok())
}
