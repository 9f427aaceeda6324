//! Lexing a text one game at a time: the text above it, its tags, its moves and the text below.

use super::boundary::{
    Gap, LOOKAHEAD, TagsSoFar, in_gap, skip_comments, starts_among_tags, starts_movetext,
};
use super::lexer::Lexer;
use super::marks::restarts;
use super::table::Table;
use super::{GameText, Tag, TagName, Token, TokenKind, Writing, tag};
use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::atoms::*;

/// The limit for one game, and for the text between two games.
pub const MAX_GAME_BYTES: usize = 16 << 20;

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
        let text = self.text;
        let mut lexer = Lexer::new(text, self.tokens, self.language);

        let Some(body_start) =
            lexer.within_limit(text, start, |lexer, input| lexer.gap(input, Gap::Above))
        else {
            return Some(Section::GapTooLong(start));
        };
        if body_start == self.text.len() {
            return Some(Section::NoGame);
        }
        let mut shape = Shape {
            first_move: 0,
            writing: Writing::Running,
            end: None,
        };
        let Some(body_end) = lexer.within_limit(text, body_start, |lexer, input| {
            lexer.body(input, &mut shape)
        }) else {
            return Some(Section::GameTooLong(body_start));
        };
        let movetext = shape.first_move..lexer.tokens.len();
        let first = lexer.tokens.get(shape.first_move);
        let last = lexer.tokens.last().map(|token| token.span.end());
        let body = Span::new(
            first.map_or(body_start, |token| token.span.start().min(body_start)),
            last.max(shape.end).unwrap_or(body_end),
        );
        let gap_end =
            lexer.within_limit(text, body_end, |lexer, input| lexer.gap(input, Gap::Below));
        // A gap past the limit is left for the next call to report.
        let end = gap_end.unwrap_or_else(|| {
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
            writing: shape.writing,
        }))
    }
}

/// What a game's tokens do not tell about it.
struct Shape {
    /// The index where the movetext starts.
    first_move: usize,
    writing: Writing,
    /// Where a table ends.
    end: Option<usize>,
}

impl<'a> Lexer<'a> {
    /// Runs `read` on `text` from `start`, and returns where it ends unless that is past the limit.
    fn within_limit(
        &mut self,
        text: &'a str,
        start: usize,
        read: impl FnOnce(&mut Self, &'a [u8]) -> &'a [u8],
    ) -> Option<usize> {
        self.text = &text[..text.floor_char_boundary(start + MAX_GAME_BYTES + LOOKAHEAD)];
        let rest = read(self, self.input_at(start));
        Some(self.offset(rest)).filter(|end| end - start <= MAX_GAME_BYTES)
    }

    /// Reads comments and prose, up to a tag or the start of moves.
    #[inline]
    fn gap(&mut self, mut input: &'a [u8], gap: Gap) -> &'a [u8] {
        input = skip_space(input);
        let mut last = None;
        while let Some((rest, kind)) = in_gap(self.text, input, gap) {
            // Lines of prose in a row are one token.
            let goes_on = last.replace(kind) == Some(kind) && kind == TokenKind::Prose;
            if let Some(above) = self.tokens.pop_if(|_| goes_on) {
                input = self.input_at(above.span.start());
            }
            input = skip_space(self.push(kind, input, rest));
        }
        input
    }

    /// Reads the tags and the moves.
    fn body(&mut self, mut input: &'a [u8], shape: &mut Shape) -> &'a [u8] {
        let mut tags = TagsSoFar::None;
        while input.starts_with(b"[") {
            let pair = tag::tag_pair(input).ok();
            let name = pair.map(|(_, name)| name);
            if starts_among_tags(self.text, input, name, tags) {
                break;
            }
            input = match pair {
                Some((rest, name)) => self.push(TokenKind::Tag(name), input, rest),
                None => self.push(TokenKind::MalformedTag, input, after_malformed_tag(input)),
            };
            tags = tags.max(TagsSoFar::WithoutEvent);
            match name {
                Some(TagName::Event) => tags = TagsSoFar::WithEvent,
                Some(TagName::Pieces) => self.take_language(),
                _ => {}
            }
            input = match input {
                [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] if rest.starts_with(b"[") => rest,
                _ => self.gap(input, Gap::AfterTag),
            };
        }
        if input.starts_with(b"[") {
            shape.first_move = self.movetext_start();
            input
        } else if let Some(table) = Table::at(&self.text[self.offset(input)..]) {
            self.table(&table, shape)
        } else {
            shape.first_move = self.movetext_start();
            self.movetext(input)
        }
    }

    /// Comments just above the first move are about the starting position.
    fn movetext_start(&self) -> usize {
        let is_comment = |token: &&Token| matches!(token.kind, TokenKind::Comment(_));
        self.tokens.len() - self.tokens.iter().rev().take_while(is_comment).count()
    }

    /// Reads a table, and the moves that go on below it.
    #[inline(never)]
    fn table(&mut self, table: &Table<'a>, shape: &mut Shape) -> &'a [u8] {
        for token in table.heading_tokens(self.text) {
            self.tokens.push(token);
            if token.kind == TokenKind::Tag(TagName::Pieces) {
                self.take_language();
            }
        }
        let rows = table.read(self.text, self.tokens, self.language);
        *shape = Shape {
            first_move: self.movetext_start(),
            writing: Writing::Table(table.parting),
            end: Some(rows.end),
        };
        let is_empty = rows.tokens.is_empty();
        self.tokens.extend(rows.tokens);
        let rest = self.input_at(rows.end);
        let next = skip_comments(self.text, rest);
        let is_table = |input| Table::at(&self.text[self.offset(input)..]).is_some();
        let goes_on = match self.last_kind() {
            _ if is_empty => true,
            Some(TokenKind::Result(_)) => false,
            _ if is_table(skip_space(rest)) || is_table(next) => false,
            // A title, and no result.
            _ if next.starts_with(tag::BOLD.as_bytes()) => false,
            _ => rows.are_running_text || (starts_movetext(next, Gap::AfterTag) && !restarts(next)),
        };
        if goes_on { self.movetext(rest) } else { rest }
    }

    /// Goes on in the piece letters of the last token, which is a `Pieces` tag.
    fn take_language(&mut self) {
        let code = self
            .tokens
            .last()
            .map(|&tag| Tag::raw_value(tag, self.text));
        self.language = code
            .and_then(|code| code.parse().ok())
            .unwrap_or(self.language);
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
