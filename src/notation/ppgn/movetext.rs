//! The tokens from a game's first move to its end.

use std::ops::ControlFlow::{Break, Continue};

use super::boundary::starts_among_moves;
use super::comment::{after_simple_comment, brace_comment, line_comment, skip_comments};
use super::lexer::{Lexer, ONLY_MOVES, Step};
use super::marks::{BLUNDER, DOTS, annotation, dots, move_number, number_and_dots, time};
use super::numbering::mark_illegible_moves;
use super::result::result;
use super::whole_move::{before_portal_sign, whole_move};
use super::{
    CommentStyle, Dots, MoveNumber, Token, TokenKind, Variant, has_move, is_meant_as_move,
};
use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::atoms::*;
use crate::notation::plain_move::{Lookahead, plain_move};

/// How deep variations may nest.
pub const MAX_DEPTH: usize = 1000;

/// Reads moves that are not part of a game, such as those of an argument. What it cannot read is
/// `Unknown`.
pub fn read_movetext(text: &str, language: Language, variant: Variant) -> Vec<Token> {
    read_all(text, language, variant, ONLY_MOVES)
}

/// The same, but a closing remark may start at `no_remark_before` or later, as in a table's cell.
pub(super) fn read_all(
    text: &str,
    language: Language,
    variant: Variant,
    no_remark_before: usize,
) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut lexer = Lexer::new(text, &mut tokens, language);
    (lexer.variant, lexer.no_remark_before) = (Some(variant), no_remark_before);
    let mut rest = text;
    while !rest.is_empty() {
        rest = lexer.movetext(rest);
        if rest.starts_with('[') {
            rest = lexer.push(TokenKind::Unknown, rest, skip_word(rest));
        }
    }
    tokens
}

/// Whether a `)` that closes nothing opened here comes soon, before a line break, a comment or a
/// tag.
fn closes_on_this_line(input: &str) -> bool {
    let mut depth = 0;
    let near = input.bytes().take(NEAR);
    near.take_while(|byte| !b"\n\r{;[".contains(byte))
        .any(|byte| {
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
    pub fn movetext(&mut self, mut input: &'a str) -> &'a str {
        let first_token = self.tokens.len();
        // `usual_tokens` leaves every `1.` to the slow path, since it may start the next game.
        if let Some(rest) = input.strip_prefix("1.")
            && !rest.starts_with('.')
        {
            let first = TokenKind::Number(MoveNumber::new(1, Dots::One));
            input = self.push(first, input, rest);
        }
        let mut depth = 0;
        let mut deepest = 0;
        let mut has_questions = false;
        loop {
            input = &self.text[self.usual_tokens(self.offset(input))..];
            let Some(first) = input.bytes().next() else {
                break;
            };
            let may_end = depth == 0 && self.tokens.len() > first_token;
            let is_letter = first.is_ascii_alphabetic();
            has_questions |= first == b'?';
            let step = match first {
                _ if is_usual_gap(first) => Continue(&input[1..]),
                _ if is_letter && let Some(rest) = self.any_move(input) => Continue(rest),
                b'{' => {
                    let (rest, kind) = brace_comment(self.text, input);
                    Continue(self.push(kind, input, rest))
                }
                b'(' if let Some(rest) = self.time_or_mark_in_parentheses(input) => Continue(rest),
                b'(' if let Some(step) = self.closing_remark(input, depth) => step,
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
                _ if may_end && let Some(step) = self.title(input) => step,
                _ if !is_letter && let Some(step) = self.result_or_number(input, depth) => step,
                _ if let Some(rest) = self.rare_token(input) => Continue(rest),
                _ if may_end && let Some(step) = self.labels_or_header(input) => step,
                _ if let Some(step) = self.closing_remark(input, depth) => step,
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
            mark_illegible_moves(self.text, self.tokens, first_token);
        }
        input
    }

    /// Reads plain moves, their numbers and simple comments from `at` on, which are nearly all of a
    /// database. It is a loop of its own so that its few variables stay in registers.
    #[inline(never)]
    fn usual_tokens(&mut self, mut at: usize) -> usize {
        let (text, language) = (self.text.as_bytes(), self.language);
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
        at
    }

    /// Whether a `)` comes on the line after any comments and NAGs: a result before that belongs to
    /// the variation.
    fn closes_variation(&self, mut input: &'a str) -> bool {
        loop {
            input = match skip_comments(self.text, input) {
                rest if let Ok((rest, _)) = annotation(rest) => rest,
                // This bracket is the next game's first move number.
                rest if rest.starts_with("1)") => return false,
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

    fn result_or_number(&mut self, input: &'a str, depth: usize) -> Option<Step<'a>> {
        if let Ok((rest, result)) = result(input) {
            let ends_game = depth == 0 || !self.closes_variation(rest);
            let step = if ends_game { Break } else { Continue };
            return Some(step(self.push(TokenKind::Result(result), input, rest)));
        }
        if depth == 0
            && let Some(rest) = self.closing_score(input)
        {
            return Some(Break(rest));
        }
        self.number(input, depth).map(Continue)
    }

    /// `1.`, `1 e4`, `1… e5`, or outside variations `1) e4`. The token ends at its first dot.
    fn number(&mut self, input: &'a str, depth: usize) -> Option<&'a str> {
        let (after_digits, number) = move_number(input).ok()?;
        if at_word_end(after_digits)
            && let Some(first) = self.pop_numbers_before(input)
        {
            return Some(self.push_from(first, TokenKind::Prose, after_digits));
        }
        let (rest, (_, dots)) = match after_digits {
            _ if depth > 0 && after_digits.starts_with(')') => (after_digits, (number, Dots::None)),
            _ => number_and_dots(input).ok()?,
        };
        // A zero by itself is the letter O.
        let is_letter_o = number == 0 && dots == Dots::None;
        if is_letter_o || after_digits.starts_with(|c| is_dash(c) || "/:,".contains(c)) {
            return None;
        }
        let is_marked = dots != Dots::None && after_digits.starts_with(['.', ')']);
        let kind = TokenKind::Number(MoveNumber::new(number, dots));
        self.push(kind, input, &after_digits[usize::from(is_marked)..]);
        Some(rest)
    }

    /// Takes back the numbers that touch the last digits of `2.6` or `12.07.2026`, since they were
    /// no move's, and returns the first.
    fn pop_numbers_before(&mut self, input: &str) -> Option<Token> {
        let (mut start, mut first) = (self.offset(input), None);
        let leads_to = |token: &Token, end| token.number().is_some() && token.span.end() == end;
        while let Some(number) = self.tokens.pop_if(|token| leads_to(token, start)) {
            (start, first) = (number.span.start(), Some(number));
        }
        first
    }

    /// Dots belong to the number before them. With none, an ellipsis still marks Black's move.
    fn loose_dots(&mut self, input: &'a str) -> &'a str {
        let (rest, dots) = dots(input);
        let is_apart = before(self.text, input).ends_with(|c| is_space(c) || c == '(');
        if let Some(TokenKind::Number(number)) = self.tokens.last_mut().map(|last| &mut last.kind) {
            *number = MoveNumber::new(number.value(), Dots::Ellipsis);
        } else if dots == Dots::Ellipsis && is_apart && is_meant_as_move(skip_blanks(rest)) {
            self.push(TokenKind::Ellipsis, input, rest);
        }
        rest
    }

    /// Reads a time or a mark in parentheses.
    fn time_or_mark_in_parentheses(&mut self, input: &'a str) -> Option<&'a str> {
        if let Ok((rest, ())) = time(input)
            && !is_play(before(input, rest).trim_matches(['(', ')']))
        {
            return Some(self.push(TokenKind::Comment(CommentStyle::Time), input, rest));
        }
        self.mark_in_parentheses(input)
    }

    #[inline(never)]
    fn any_move(&mut self, input: &'a str) -> Option<&'a str> {
        let (rest, written) = whole_move(input, self.language).ok()?;
        Some(self.push(TokenKind::Move(written), input, rest))
    }

    /// Reads whatever has one meaning, and is neither a number nor a result.
    #[inline(never)]
    fn rare_token(&mut self, input: &'a str) -> Option<&'a str> {
        use TokenKind::{Move, Nag, Number, StrayBracket, Unknown};
        let is_rule = input.strip_prefix("---").is_some_and(at_line_end);
        let (rest, kind) = match input {
            _ if is_rule && at_line_start(self.text, input) => return None,
            _ if let Some(rest) = self.any_move(input) => return Some(rest),
            _ if let Some(rest) = input.strip_prefix(|c| is_space(c) || c == ',') => {
                return Some(rest);
            }
            _ if input.starts_with(DOTS) => return Some(self.loose_dots(input)),
            _ if let Ok((rest, pattern)) = before_portal_sign(input, self.language)
                && self.has_portals() =>
            {
                (rest, Move(pattern.into()))
            }
            _ if let Ok((rest, _)) = portal_sign(input)
                && self.has_portals() =>
            {
                return Some(self.spaced_arrow(input, rest));
            }
            // After a move `???` is an annotation, but anywhere else it stands in place of one.
            _ if let Some(rest) = input.strip_prefix("???") => {
                let is_due = matches!(self.last_kind(), Some(Number(_) | Unknown));
                let kind = if is_due { Unknown } else { Nag(BLUNDER) };
                (rest.trim_start_matches('?'), kind)
            }
            _ if let Ok((rest, nag)) = annotation(input) => (rest, Nag(nag)),
            _ if let Ok((rest, _)) = arrow(input) => return Some(self.spaced_arrow(input, rest)),
            _ if let Some(rest) = input.strip_prefix([')', '}']) => (rest, StrayBracket),
            _ if let Some(comment) = line_comment(self.text, input) => comment,
            _ => return self.spaced_mark(input).or_else(|| self.lettered_nag(input)),
        };
        Some(self.push(kind, input, rest))
    }
}

/// Whether digits in parentheses are no time: `1:0` is a result, and `1.h4` a move.
fn is_play(inside: &str) -> bool {
    whole(inside.trim(), result).is_some() || (!inside.contains(':') && has_move(inside))
}
