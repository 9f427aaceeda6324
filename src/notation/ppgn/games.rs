//! Where each game of a text starts and ends.

use super::comment::is_sure_start;
use super::movetext::Lexer;
use super::prose::{Gap, label_length, prose_length, starts_movetext};
use super::{GameText, Tag, TagName, Token, TokenKind, tag};
use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::atoms::*;

/// The limit for one game, and for the text between two games.
pub const MAX_GAME_BYTES: usize = 16 << 20;

/// Where a game starts is decided within this many bytes of the place, in all but contrived texts.
pub const LOOKAHEAD: usize = 16 << 10;

pub enum Section<'a> {
    Game(GameText<'a>),
    /// The text holds no game at all.
    NoGame,
    /// A game that starts here is past the limit.
    GameTooLong(usize),
    /// The text between two games is past the limit, from here.
    GapTooLong(usize),
}

/// Reads a text one game at a time, into one reused buffer.
pub struct GameReader<'a> {
    text: &'a str,
    language: Language,
    tokens: &'a mut Vec<Token>,
    /// `None` once there is nothing more to read.
    next: Option<usize>,
}

impl<'a> GameReader<'a> {
    pub fn new(text: &'a str, language: Language, tokens: &'a mut Vec<Token>) -> GameReader<'a> {
        GameReader {
            text,
            language,
            tokens,
            next: Some(0),
        }
    }

    /// Goes on at `start`, where an earlier reader's last game ended.
    pub fn starting_at(self, start: usize) -> GameReader<'a> {
        GameReader {
            next: Some(start),
            ..self
        }
    }

    pub fn next(&mut self) -> Option<Section<'_>> {
        let start = self.next.take()?;
        self.tokens.clear();
        let mut lexer = Lexer {
            text: self.text,
            bytes: &[],
            tokens: self.tokens,
            language: self.language,
            variant: None,
            no_remark_before: 0,
        };

        let Some(body_start) =
            lexer.within_limit(start, |lexer, input| lexer.gap(input, Gap::Above))
        else {
            return Some(Section::GapTooLong(start));
        };
        if body_start == self.text.len() {
            return Some(Section::NoGame);
        }
        let mut first_move = 0;
        let Some(body_end) = lexer.within_limit(body_start, |lexer, input| {
            lexer.body(input, &mut first_move)
        }) else {
            return Some(Section::GameTooLong(body_start));
        };
        let movetext = first_move..lexer.tokens.len();
        let first = lexer
            .tokens
            .get(first_move)
            .map_or(body_start, |token| token.span.start().min(body_start));
        let body = Span::new(
            first,
            lexer
                .tokens
                .last()
                .map_or(body_end, |token| token.span.end()),
        );
        let has_result = matches!(
            lexer.tokens.last(),
            Some(Token {
                kind: TokenKind::Result(_),
                ..
            })
        );
        let gap_end = has_result
            .then(|| lexer.within_limit(body_end, |lexer, input| lexer.gap(input, Gap::Below)));
        // A gap past the limit is left for the next call to report.
        let end = gap_end.flatten().unwrap_or_else(|| {
            lexer.tokens.truncate(movetext.end);
            body_end
        });
        let language = lexer.language;
        self.next = (end < self.text.len()).then_some(end);
        Some(Section::Game(GameText {
            text: self.text,
            span: Span::new(start, end),
            body,
            tokens: self.tokens,
            movetext,
            language,
        }))
    }
}

impl<'a> Lexer<'a> {
    /// Runs `read` from `start`, and returns where it ends unless that is past the limit.
    fn within_limit(
        &mut self,
        start: usize,
        read: impl FnOnce(&mut Self, &'a [u8]) -> &'a [u8],
    ) -> Option<usize> {
        self.bytes = &self.text.as_bytes()[..self
            .text
            .floor_char_boundary(start + MAX_GAME_BYTES + LOOKAHEAD)];
        let rest = read(self, &self.bytes[start..]);
        Some(self.offset(rest)).filter(|end| end - start <= MAX_GAME_BYTES)
    }

    /// Reads comments and prose, up to a tag or the start of moves.
    #[inline]
    fn gap(&mut self, mut input: &'a [u8], gap: Gap) -> &'a [u8] {
        loop {
            input = skip_space(input);
            input = match input {
                [] => return input,
                [b'[', ..] if self.is_tag_in(gap, input) => return input,
                // Whatever it has swallowed was the first game.
                [b'{', ..]
                    if gap == Gap::Above
                        && self.comment_end(input).0 == TokenKind::UnclosedComment =>
                {
                    return input;
                }
                [b'{', ..] => self.brace_comment(input),
                [b')' | b'}', rest @ ..] => self.push(TokenKind::StrayBracket, input, rest),
                _ if let Some(rest) = self.line_comment(input) => rest,
                _ if starts_movetext(input, gap) => return input,
                _ => self.prose(input, gap),
            };
        }
    }

    fn is_tag_in(&self, gap: Gap, input: &[u8]) -> bool {
        match gap {
            Gap::Above => tag::is_meant(input),
            Gap::AfterTag => true,
            Gap::Below => self.starts_tag(input),
        }
    }

    /// A line of prose, which ends early where the moves or a known tag follow.
    fn prose(&mut self, input: &'a [u8], gap: Gap) -> &'a [u8] {
        let length = label_length(input, gap).unwrap_or_else(|| prose_length(input));
        let above = self.tokens.pop_if(|token| token.kind == TokenKind::Prose);
        let start = above.map_or(input, |token| &self.bytes[token.span.start()..]);
        self.push(
            TokenKind::Prose,
            start,
            &input[input[..length].trim_ascii_end().len()..],
        )
    }

    /// Reads the tags and the moves. `first_move` becomes the index where the movetext starts.
    fn body(&mut self, mut input: &'a [u8], first_move: &mut usize) -> &'a [u8] {
        let mut has_tag = false;
        let mut has_event = false;
        while input.starts_with(b"[") {
            input = match tag::tag_pair(input) {
                Ok((_, TagName::Event)) if has_event => break,
                Ok((_, TagName::Event)) | Err(_)
                    if has_tag && is_sure_start(self.bytes, self.offset(input)) =>
                {
                    break;
                }
                Ok((rest, name)) => {
                    has_event |= name == TagName::Event;
                    self.push(TokenKind::Tag(name), input, rest)
                }
                Err(_) => self.push(TokenKind::MalformedTag, input, after_malformed_tag(input)),
            };
            has_tag = true;
            if let Some(
                &token @ Token {
                    kind: TokenKind::Tag(TagName::Pieces),
                    ..
                },
            ) = self.tokens.last()
            {
                self.language = Tag::raw_value(token, self.text)
                    .parse()
                    .unwrap_or(self.language);
            }
            input = match input {
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] if rest.starts_with(b"[") => rest,
                _ => self.gap(input, Gap::AfterTag),
            };
        }
        // Comments just above the first move are about the starting position.
        let is_comment = |token: &&Token| matches!(token.kind, TokenKind::Comment(_));
        *first_move = self.tokens.len() - self.tokens.iter().rev().take_while(is_comment).count();
        if input.starts_with(b"[") {
            input
        } else {
            self.movetext(input)
        }
    }
}

/// A malformed tag takes the rest of its line, unless another tag or the moves follow one of its
/// first few `]`.
fn after_malformed_tag(input: &[u8]) -> &[u8] {
    let goes_on = |next: &[u8]| tag::opening(next).is_ok() || starts_movetext(next, Gap::AfterTag);
    let stops = memchr::memchr3_iter(b']', b'\n', b'\r', input).take(4);
    let mut ends = stops.map_while(|at| input[at..].strip_prefix(b"]"));
    ends.find(|rest| goes_on(skip_blanks(rest)))
        .unwrap_or_else(|| skip_line(input))
}
