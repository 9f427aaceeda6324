//! The tokens from a game's first move to its end.

use std::ops::ControlFlow::{Break, Continue};

use super::boundary::{brace_comment, skip_comments, starts_among_moves};
use super::comment::{after_simple_comment, line_comment};
use super::lexer::{Lexer, Step};
use super::marks::{
    BLUNDER, Dots, MoveNumber, annotation, dot, dots, illegible, move_number, number_and_dots, time,
};
use super::numbering::mark_illegible_moves;
use super::result::result;
use super::token::{CommentStyle, Token, TokenKind};
use super::variant::Variant;
use super::whole_move::{before_portal_sign, read_move};
use super::words::{has_move, is_meant_as_move};
use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::atoms::*;
use crate::notation::plain_move::{Lookahead, plain_move};

/// How deep variations may nest.
pub const MAX_DEPTH: usize = 1000;

/// Reads moves that are not part of a game, such as those of an argument. What it cannot read is
/// `Unknown`.
pub fn read_movetext(text: &str, language: Language, variant: Variant) -> Vec<Token> {
    read_all(text, language, variant, usize::MAX)
}

/// The same for a cell or a row of a table, which may end in a remark.
pub(super) fn read_cell(text: &str, language: Language, variant: Variant) -> Vec<Token> {
    read_all(text, language, variant, 0)
}

fn read_all(
    text: &str,
    language: Language,
    variant: Variant,
    no_remark_before: usize,
) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut lexer = Lexer::new(text, &mut tokens, language).of_variant(variant);
    lexer.no_remark_before = no_remark_before;
    let mut rest = text.as_bytes();
    while !rest.is_empty() {
        rest = lexer.movetext(rest);
        if rest.starts_with(b"[") {
            rest = lexer.push(TokenKind::Unknown, rest, skip_word(rest));
        }
    }
    tokens
}

/// Whether a `)` that closes nothing opened here comes soon, before a line break, a comment or a
/// tag.
fn closes_on_this_line(input: &[u8]) -> bool {
    let mut depth = 0;
    input
        .iter()
        .take(256)
        .take_while(|byte| !b"\n\r{;[".contains(byte))
        .any(|&byte| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth < 0
        })
}

/// The length of a number below 100 with its dot, and its value.
#[inline(always)]
fn usual_number(word: &Lookahead) -> Option<(usize, u32)> {
    let digit = |byte: u8| u32::from(byte - b'0');
    match *word {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', b'.', ..] => {
            Some((3, 10 * digit(tens) + digit(ones)))
        }
        [ones @ b'1'..=b'9', b'.', ..] => Some((2, digit(ones))),
        _ => None,
    }
}

#[inline(always)]
fn is_usual_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r')
}

impl<'a> Lexer<'a> {
    /// Reads up to and including the result, or up to the start of the next game.
    pub fn movetext(&mut self, mut input: &'a [u8]) -> &'a [u8] {
        let first_token = self.tokens.len();
        if let [b'1', b'.', rest @ ..] = input
            && !rest.starts_with(b".")
        {
            input = self.push(
                TokenKind::Number(MoveNumber::new(1, Dots::One)),
                input,
                rest,
            );
        }
        let mut depth = 0;
        let mut deepest = 0;
        let mut has_questions = false;
        loop {
            input = self.usual_tokens(input);
            let Some(&first) = input.first() else { break };
            let may_end = depth == 0 && self.tokens.len() > first_token;
            has_questions |= first == b'?';
            let step = match first {
                _ if is_usual_gap(first) => Continue(&input[1..]),
                b'A'..=b'Z' | b'a'..=b'z' if let Some(rest) = self.any_move(input) => {
                    Continue(rest)
                }
                b'{' => {
                    let (rest, kind) = brace_comment(self.text, input);
                    Continue(self.push(kind, input, rest))
                }
                b'(' if let Some(rest) = self.time_or_mark_in_parentheses(input) => Continue(rest),
                b'(' if depth == 0
                    && let Some(step) = self.closing_remark(input) =>
                {
                    step
                }
                b'(' => {
                    depth += 1;
                    let kind = if depth > MAX_DEPTH && deepest <= MAX_DEPTH {
                        TokenKind::TooDeep
                    } else {
                        TokenKind::Open
                    };
                    deepest = deepest.max(depth);
                    Continue(self.push(kind, input, &input[1..]))
                }
                b')' if depth > 0 => {
                    depth -= 1;
                    Continue(self.push(TokenKind::Close, input, &input[1..]))
                }
                b'[' if starts_among_moves(self.text, input) => Break(input),
                b'0' | b'1' | b'"' | b'|' if may_end && self.is_first_move_of_next(input) => {
                    Break(input)
                }
                b'#' | b'-' | b'_' | b'=' | b'`' | 0xe2
                    if may_end && let Some(step) = self.title(input) =>
                {
                    step
                }
                _ if !first.is_ascii_alphabetic()
                    && let Some(step) = self.result_or_number(input, depth) =>
                {
                    step
                }
                _ if let Some(rest) = self.rare_token(input) => Continue(rest),
                _ if may_end && let Some(step) = self.labels_or_header(input) => step,
                _ if depth == 0
                    && let Some(step) = self.closing_remark(input) =>
                {
                    step
                }
                _ => Continue(self.push(TokenKind::Unknown, input, skip_word(input))),
            };
            let (Continue(rest) | Break(rest)) = step;
            input = rest;
            if step.is_break() {
                break;
            }
        }
        if depth > 0 && deepest <= MAX_DEPTH {
            self.mark_unclosed(depth);
        }
        if has_questions {
            mark_illegible_moves(self.text, self.tokens);
        }
        input
    }

    /// Reads plain moves, their numbers and simple comments, which are nearly all of a database. It
    /// is a loop of its own so that its few variables stay in registers.
    #[inline(never)]
    fn usual_tokens(&mut self, input: &'a [u8]) -> &'a [u8] {
        let (text, language) = (self.text.as_bytes(), self.language);
        let mut at = self.offset(input);
        let tokens = &mut *self.tokens;
        let mut push = |kind, start, end| {
            let span = Span::new(start, end);
            tokens.push(Token { kind, span });
            end
        };
        while let Some(word) = text
            .get(at..at + size_of::<Lookahead>())
            .and_then(<[u8]>::first_chunk)
        {
            // Each arm gives the byte after its token, which is nearly always one space.
            let gap = if (b'A'..=b'z').contains(&word[0]) {
                let Some((length, written)) = plain_move(word, language) else {
                    break;
                };
                at = push(TokenKind::Move(written), at, at + length);
                word[length]
            } else if word[0] == b'{' {
                let Some(rest @ &[gap, ..]) = after_simple_comment(&text[at..]) else {
                    break;
                };
                let end = text.len() - rest.len();
                at = push(TokenKind::Comment(CommentStyle::Braces), at, end);
                gap
            } else if let Some((length, number)) = usual_number(word) {
                let (dots, more_dots) = match word[length..] {
                    [b'.', b'.', ..] => (Dots::Ellipsis, 2),
                    // It may start the next game.
                    _ if number == 1 => break,
                    _ => (Dots::One, 0),
                };
                let kind = TokenKind::Number(MoveNumber::new(number, dots));
                at = push(kind, at, at + length) + more_dots;
                if word[length + more_dots] != b' ' {
                    continue;
                }
                b' '
            } else {
                word[0]
            };
            if gap != b' ' && !is_usual_gap(gap) {
                break;
            }
            at += 1;
        }
        self.input_at(at)
    }

    /// Whether a `)` comes on the line after any comments and NAGs: a result before that belongs to
    /// the variation.
    fn closes_variation(&self, mut input: &'a [u8]) -> bool {
        loop {
            input = match skip_comments(self.text, input) {
                rest if let Ok((rest, _)) = annotation(rest) => rest,
                // This bracket is the next game's first move number.
                [b'1', b')', ..] => return false,
                rest => return closes_on_this_line(rest),
            };
        }
    }

    /// Marks the `depth` brackets that were never closed, unless an unclosed comment swallowed
    /// their ends.
    fn mark_unclosed(&mut self, mut depth: usize) {
        if self.last_kind() == Some(TokenKind::UnclosedComment) {
            return;
        }
        let mut closed = 0;
        for token in self.tokens.iter_mut().rev() {
            closed -= token.nesting();
            if closed < 0 {
                token.kind = TokenKind::UnclosedOpen;
                closed = 0;
                depth -= 1;
                if depth == 0 {
                    break;
                }
            }
        }
    }

    fn result_or_number(&mut self, input: &'a [u8], depth: usize) -> Option<Step<'a>> {
        match result(input) {
            Ok((rest, result)) => {
                let ends_game = depth == 0 || !self.closes_variation(rest);
                let rest = self.push(TokenKind::Result(result), input, rest);
                let step = if ends_game { Break } else { Continue };
                Some(step(rest))
            }
            Err(_)
                if depth == 0
                    && let Some(rest) = self.closing_score(input) =>
            {
                Some(Break(rest))
            }
            Err(_) => self
                .decimals(input)
                .or_else(|| self.number(input, depth))
                .map(Continue),
        }
    }

    /// `1.`, `1 e4`, `1… e5`, or outside variations `1) e4`. The token ends at its first dot.
    fn number(&mut self, input: &'a [u8], depth: usize) -> Option<&'a [u8]> {
        let (after_digits, number) = move_number(input).ok()?;
        let (rest, (_, dots)) = match after_digits {
            [b')', ..] if depth > 0 => (after_digits, (number, Dots::None)),
            _ => number_and_dots(input).ok()?,
        };
        // A zero by itself is the letter O.
        let is_junk = (number == 0 && dots == Dots::None)
            || matches!(after_digits, [b'/' | b':' | b',', ..])
            || dash(after_digits).is_ok();
        if is_junk {
            return None;
        }
        let is_marked = dots != Dots::None && matches!(after_digits, [b'.' | b')', ..]);
        let kind = TokenKind::Number(MoveNumber::new(number, dots));
        self.push(kind, input, &after_digits[usize::from(is_marked)..]);
        Some(rest)
    }

    /// The last digits of `2.6` or `12.07.2026`. The numbers before them were no move's either.
    fn decimals(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        let rest = move_number(input)
            .ok()
            .filter(|(rest, _)| at_word_end(rest))?
            .0;
        let mut start = self.offset(input);
        let leads_on = |token: &Token, end| {
            matches!(token.kind, TokenKind::Number(..)) && token.span.end() == end
        };
        while let Some(number) = self.tokens.pop_if(|token| leads_on(token, start)) {
            start = number.span.start();
        }
        (start < self.offset(input))
            .then(|| self.push(TokenKind::Prose, self.input_at(start), rest))
    }

    /// Dots belong to the number before them. With none, an ellipsis still marks Black's move.
    fn loose_dots(&mut self, input: &'a [u8]) -> &'a [u8] {
        let (rest, dots) = dots(input);
        let is_apart = self.text[..self.offset(input)].ends_with(|c| is_space(c) || c == '(');
        if let Some(Token {
            kind: TokenKind::Number(number),
            ..
        }) = self.tokens.last_mut()
        {
            *number = MoveNumber::new(number.value(), Dots::Ellipsis);
        } else if dots == Dots::Ellipsis
            && is_apart
            && is_meant_as_move(self.as_text(skip_blanks(rest)))
        {
            self.push(TokenKind::Ellipsis, input, rest);
        }
        rest
    }

    /// Reads a time or a mark in parentheses.
    #[inline(never)]
    fn time_or_mark_in_parentheses(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        if let Ok((rest, ())) = time(input)
            && !is_play(&self.text[self.offset(input) + 1..self.offset(rest) - 1])
        {
            return Some(self.push(TokenKind::Comment(CommentStyle::Time), input, rest));
        }
        self.mark_in_parentheses(input)
    }

    #[inline(never)]
    fn any_move(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        let (rest, written) = read_move(input, self.language).ok()?;
        Some(self.push(TokenKind::Move(written), input, rest))
    }

    /// Reads whatever has one meaning, and is neither a number nor a result.
    #[inline(never)]
    fn rare_token(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        let is_rule = input.starts_with(b"---") && at_line_end(skip_blanks(&input[3..]));
        Some(match input {
            _ if is_rule && at_line_start(self.text, input) => return None,
            _ if let Some(rest) = self.any_move(input) => rest,
            _ if let Ok((rest, ())) = space(input).or_else(|_| byte(b',')(input)) => rest,
            _ if dot(input).is_ok() => self.loose_dots(input),
            _ if let Ok((rest, written)) = before_portal_sign(input, self.language)
                && self.has_portals() =>
            {
                self.push(TokenKind::Move(written), input, rest)
            }
            _ if let Ok((rest, ())) = portal_sign(input)
                && self.has_portals() =>
            {
                self.spaced_arrow(input, rest)
            }
            _ if let Ok((rest, ())) = illegible(input) => {
                // After a move it is an annotation, but anywhere else it stands in place of one.
                let kind = match self.last_kind() {
                    Some(TokenKind::Number(..) | TokenKind::Unknown) => TokenKind::Unknown,
                    _ => TokenKind::Nag(BLUNDER),
                };
                self.push(kind, input, rest)
            }
            _ if let Ok((rest, nag)) = annotation(input) => {
                self.push(TokenKind::Nag(nag), input, rest)
            }
            _ if let Ok((rest, ())) = arrow(input) => self.spaced_arrow(input, rest),
            [b')' | b'}', rest @ ..] => self.push(TokenKind::StrayBracket, input, rest),
            _ if let Ok((rest, style)) = line_comment(self.text, input) => {
                self.push(TokenKind::Comment(style), input, rest)
            }
            _ => return self.spaced_mark(input).or_else(|| self.lettered_nag(input)),
        })
    }
}

/// Whether digits in parentheses are no time: `1:0` is a result, and `1.h4` a move.
fn is_play(inside: &str) -> bool {
    matches!(result(inside.trim().as_bytes()), Ok(([], _)))
        || (!inside.contains(':') && has_move(inside))
}
