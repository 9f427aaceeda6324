//! Lexing a text one game at a time: the text above it, its tags, its moves and the text below.

use super::boundary::{
    Gap, LOOKAHEAD, Opening, TagsSoFar, read_gap, read_labels, starts_movetext, sure_starts,
};
use super::game_text::{GameText, Writing};
use super::lexer::Lexer;
use super::tag;
use super::tag_name::TagName;
use super::token::{Token, TokenKind};
use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::atoms::*;

/// The limit for one game, and for the text between two games.
pub const MAX_GAME_BYTES: usize = 16 << 20;

pub enum Section<'a> {
    Game(GameText<'a>),
    /// The text holds no game at all.
    NoGame,
    /// A game is past the limit. It is passed over up to the next sure start.
    GameTooLong(Span),
    /// The same for the text between two games.
    GapTooLong(Span),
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
        let text = self.text;
        let mut lexer = Lexer::new(text, self.tokens, self.language);
        let mut pass_over = |start: usize| {
            let rest = &text.as_bytes()[start..];
            self.next = sure_starts(rest, 0).next().map(|length| start + length);
            Span::new(start, self.next.unwrap_or(text.len()))
        };

        let Some(opening) = lexer.gap(text, start, Gap::Above) else {
            return Some(Section::GapTooLong(pass_over(start)));
        };
        let body_start = opening.start;
        if body_start == text.len() {
            return Some(Section::NoGame);
        }
        lexer.text = within_limit(text, body_start);
        let shape = lexer.body(opening);
        if shape.end - body_start > MAX_GAME_BYTES {
            return Some(Section::GameTooLong(pass_over(body_start)));
        }
        let movetext = shape.first_move..lexer.tokens.len();
        let first = lexer.tokens.get(shape.first_move);
        let last = lexer.tokens.last().map(|token| token.span.end());
        let body = Span::new(
            first.map_or(body_start, |token| token.span.start().min(body_start)),
            last.unwrap_or(shape.end).max(shape.table_end),
        );
        // A gap past the limit is left for the next call to report.
        let end = lexer.gap(text, shape.end, Gap::Below).map_or_else(
            || {
                lexer.tokens.truncate(movetext.end);
                shape.end
            },
            |next| next.start,
        );
        let language = lexer.language;
        self.next = (end < text.len()).then_some(end);
        Some(Section::Game(GameText {
            text,
            span: Span::new(start, end),
            body,
            tokens: self.tokens,
            movetext,
            language,
            writing: shape.writing,
        }))
    }
}

/// `text` as far as a section that begins at `start` may be read.
fn within_limit(text: &str, start: usize) -> &str {
    &text[..text.floor_char_boundary(start + MAX_GAME_BYTES + LOOKAHEAD)]
}

/// What a game's tokens do not tell about it.
struct Shape {
    /// The index where the movetext starts.
    first_move: usize,
    writing: Writing,
    table_end: usize,
    /// How far it was read.
    end: usize,
}

impl<'a> Lexer<'a> {
    /// Reads up to the next game, unless that is past the limit.
    #[inline]
    fn gap(&mut self, text: &'a str, start: usize, gap: Gap) -> Option<Opening<'a>> {
        let opening = read_gap(within_limit(text, start), start, gap, self.tokens);
        Some(opening).filter(|opening| opening.start - start <= MAX_GAME_BYTES)
    }

    /// Reads the tags and the moves.
    fn body(&mut self, mut opening: Opening<'a>) -> Shape {
        let mut tags = TagsSoFar::default();
        let mut input = self.input_at(opening.moves);
        while input.starts_with(b"[") {
            let pair = tag::tag_pair(input).ok();
            let name = pair.map(|(_, name)| name);
            if let Some(start) = tags.next_game(self.text, input, name, self.tokens) {
                self.tokens.retain(|token| token.span.start() < start);
                return self.shape(Writing::Running, start);
            }
            input = match pair {
                Some((rest, name)) => self.push(TokenKind::Tag(name), input, rest),
                None => {
                    let rest = after_malformed_tag(self.as_text(input));
                    self.push(TokenKind::MalformedTag, input, rest)
                }
            };
            input = match input {
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] if rest.starts_with(b"[") => rest,
                _ => {
                    opening = read_gap(self.text, self.offset(input), Gap::AfterTag, self.tokens);
                    self.input_at(opening.moves)
                }
            };
        }
        read_labels(opening.labels, self.text, self.tokens);
        if let Some(pieces) = self.tag(TagName::Pieces) {
            self.language = pieces.parse().unwrap_or(self.language);
        }
        let Some(columns) = &opening.table else {
            let shape = self.shape(Writing::Running, 0);
            let rest = self.movetext(input);
            return Shape {
                end: self.offset(rest),
                ..shape
            };
        };
        self.header(columns);
        let mut shape = self.shape(Writing::Running, 0);
        (shape.table_end, shape.end) = self.table(columns, opening.moves);
        if shape.table_end > opening.moves {
            shape.writing = Writing::Table(columns.separator);
        }
        shape
    }

    /// Of a game whose tags have been read. Comments just above the first move are about the
    /// starting position, and so part of the movetext.
    fn shape(&self, writing: Writing, end: usize) -> Shape {
        let is_comment = |token: &&Token| matches!(token.kind, TokenKind::Comment(_));
        let comments = self.tokens.iter().rev().take_while(is_comment).count();
        Shape {
            first_move: self.tokens.len() - comments,
            writing,
            table_end: 0,
            end,
        }
    }
}

/// A malformed tag takes the rest of its line, unless another tag or the moves follow one of its
/// first few `]`.
fn after_malformed_tag(text: &str) -> &[u8] {
    let input = text.as_bytes();
    let goes_on = |next: &[u8]| {
        tag::opening(next).is_ok()
            || starts_movetext(&text[text.len() - next.len()..], Gap::AfterTag)
    };
    let stops = memchr::memchr3_iter(b']', b'\n', b'\r', input).take(4);
    let mut ends = stops.map_while(|at| input[at..].strip_prefix(b"]"));
    ends.find(|rest| goes_on(skip_blanks(rest)))
        .unwrap_or_else(|| skip_line(input))
}
