//! Lexing a text one game at a time: the text above it, its tags, its moves and the text below.

use std::ops::ControlFlow::{self, Break, Continue};

use super::boundary::{Gap, LOOKAHEAD, Opening, TagsSoFar, read_gap, starts_movetext, sure_starts};
use super::label::read_labels;
use super::lexer::Lexer;
use super::tag::TagPlaces;
use super::{Format, GameText, TagName, Token, TokenKind, tag};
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

/// Reads the section of `text` that begins at `start`. The next one begins where its span ends.
pub fn read_section<'a>(
    text: &'a str,
    start: usize,
    language: Language,
    tokens: &'a mut Vec<Token>,
) -> Section<'a> {
    tokens.clear();
    let Some(opening) = gap(text, start, Gap::Above, tokens) else {
        return Section::GapTooLong(pass_over(text, start));
    };
    let body_start = opening.start;
    if body_start == text.len() {
        return Section::NoGame;
    }

    let mut lexer = Lexer::new(within_limit(text, body_start), tokens, language);
    let head = lexer.head(opening);
    // Comments just above the first move are about the starting position, and so part of the
    // movetext.
    let is_comment = |token: &&Token| matches!(token.kind, TokenKind::Comment(_));
    let comments = lexer.tokens.iter().rev().take_while(is_comment).count();
    let first_move = lexer.tokens.len() - comments;
    let (format, rows_end, moves_end) = match &head {
        Break(next_game) => (Format::Running, 0, *next_game),
        Continue(opening) if let Some(columns) = &opening.table => {
            lexer.table(columns, opening.moves)
        }
        Continue(opening) => {
            let rest = lexer.movetext(&lexer.text[opening.moves..]);
            (Format::Running, 0, lexer.offset(rest))
        }
    };
    let (tag_places, language) = (lexer.tag_places, lexer.language);
    if moves_end - body_start > MAX_GAME_BYTES {
        return Section::GameTooLong(pass_over(text, body_start));
    }

    let movetext = first_move..tokens.len();
    let first = tokens.get(first_move).map(|token| token.span.start());
    let last = tokens.last().map(|token| token.span.end());
    let body = Span::new(
        first.unwrap_or(body_start).min(body_start),
        last.unwrap_or(moves_end).max(rows_end),
    );
    // A gap past the limit is left for the next call to report.
    let next_game = gap(text, moves_end, Gap::Below, tokens);
    let end = next_game.map_or(moves_end, |opening| opening.start);
    Section::Game(GameText {
        text,
        span: Span::new(start, end),
        body,
        tokens,
        movetext,
        tag_places,
        language,
        format,
    })
}

/// Reads up to the next game. If that is past the limit, no token is added.
fn gap<'a>(text: &'a str, start: usize, gap: Gap, tokens: &mut Vec<Token>) -> Option<Opening<'a>> {
    let known = tokens.len();
    let opening = read_gap(within_limit(text, start), start, gap, tokens);
    if opening.start - start > MAX_GAME_BYTES {
        tokens.truncate(known);
        return None;
    }
    Some(opening)
}

/// The text from `start` up to the next sure start.
fn pass_over(text: &str, start: usize) -> Span {
    let length = sure_starts(&text.as_bytes()[start..], 0).next();
    Span::new(start, length.map_or(text.len(), |length| start + length))
}

/// `text` as far as a section that begins at `start` may be read.
fn within_limit(text: &str, start: usize) -> &str {
    at_most(text, start + MAX_GAME_BYTES + LOOKAHEAD)
}

impl<'a> Lexer<'a> {
    /// Reads the tags, the labels and a table's header, up to the opening of the moves. It breaks
    /// off where the next game starts, if that comes first.
    fn head(&mut self, mut opening: Opening<'a>) -> ControlFlow<usize, Opening<'a>> {
        let mut tags = TagsSoFar::default();
        let mut input = &self.text[opening.moves..];
        while input.starts_with('[') && opening.table.is_none() {
            let pair = tag::tag_pair(input);
            let name = pair.map(|(_, name)| name);
            if let Some(start) = tags.next_game(self.text, self.offset(input), name, self.tokens) {
                self.tokens.retain(|token| token.span.start() < start);
                self.tag_places = TagPlaces::of(self.tokens);
                return Break(start);
            }
            let rest = match pair {
                Some((rest, name)) => self.push(TokenKind::Tag(name), input, rest),
                None => self.push(TokenKind::MalformedTag, input, after_malformed_tag(input)),
            };
            input = rest.trim_ascii_start();
            if !input.starts_with('[') {
                opening = read_gap(self.text, self.offset(rest), Gap::AfterTag, self.tokens);
                input = &self.text[opening.moves..];
            }
        }
        if !opening.labels.is_empty() {
            read_labels(opening.labels, self.text, self.tokens);
        }
        self.tag_places = TagPlaces::of(self.tokens);
        if let Some(pieces) = self.tag(TagName::Pieces) {
            self.language = pieces.parse().unwrap_or(self.language);
        }
        if let Some(columns) = &opening.table {
            self.tokens.extend(columns.header_comments(self.text));
        }
        Continue(opening)
    }
}

/// A malformed tag takes the rest of its line, unless another tag or the moves follow one of its
/// first few `]`.
fn after_malformed_tag(input: &str) -> &str {
    let goes_on = |next| tag::opened(next).is_some() || starts_movetext(next, Gap::AfterTag);
    let stops = memchr::memchr3_iter(b']', b'\n', b'\r', input.as_bytes()).take(4);
    let mut ends = stops.map_while(|at| input[at..].strip_prefix(']'));
    ends.find(|rest| goes_on(skip_blanks(rest)))
        .unwrap_or_else(|| skip_line(input))
}
