//! Which tags start a game: rules 1, 3 and 4.

use crate::notation::atoms::*;
use crate::notation::ppgn::lines::ends_paragraph;
use crate::notation::ppgn::result::result;
use crate::notation::ppgn::{TagName, Token, TokenKind, tag};

pub const EVENT: &[u8] = b"[Event \"";

/// Rule 1, for the place `at`.
pub fn is_sure_start(bytes: &[u8], at: usize) -> bool {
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

/// The tags that a game has had so far.
#[derive(Default)]
pub struct TagsSoFar {
    /// One bit for each `TagName`.
    names: u16,
    /// Where a second `Event` tag stands, and the names before it.
    second_event: Option<(usize, u16)>,
}

impl TagsSoFar {
    /// Where the next game starts, if the tag at `at` shows that. A malformed one has no
    /// name. `tokens` end with the tags before it.
    ///
    /// A second `Event` tag starts a game with its paragraph, if that is not the first one's too.
    /// Otherwise it may be a mistake, and starts a game only if another tag comes again.
    #[inline]
    pub fn next_game(
        &mut self,
        text: &str,
        at: usize,
        name: Option<TagName>,
        tokens: &[Token],
    ) -> Option<usize> {
        let bit = 1 << name.unwrap_or(TagName::Other) as u16;
        let earlier = self.names;
        self.names |= bit;
        let may_be_event = matches!(name, Some(TagName::Event) | None);
        match (name, self.second_event) {
            _ if may_be_event && earlier != 0 && is_sure_start(text.as_bytes(), at) => Some(at),
            (Some(TagName::Other) | None, _) => None,
            (_, Some((start, names))) => (names & bit != 0).then_some(start),
            (Some(TagName::Event), None) if earlier & bit != 0 => {
                self.second_event = Some((at, earlier));
                let is_later = |token: &&Token| token.kind != TokenKind::Tag(TagName::Event);
                let since_event = tokens.iter().rev().take_while(is_later);
                let tags = since_event.filter(|token| matches!(token.kind, TokenKind::Tag(_)));
                let mut starts = [at].into_iter().chain(tags.map(|tag| tag.span.start()));
                starts.find(|&start| ends_paragraph(&text[..start]))
            }
            _ => None,
        }
    }
}

/// Rule 4, for the `[` that starts `input`, which is the end of `text`. `[White resigned]` is no tag,
/// unless it starts a line and more of a game follows.
pub fn starts_among_moves(text: &str, input: &str) -> bool {
    if tag::is_sure(input) {
        return true;
    }
    if !at_line_start(text, input) || !tag::is_meant(input) {
        return false;
    }
    let next = skip_space(skip_line(input));
    tag::has_quote(input) || !(next.is_empty() || tag::is_event(next) || result(next).is_ok())
}
