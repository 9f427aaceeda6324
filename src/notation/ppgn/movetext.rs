//! The tokens from a game's first move to its end.

use super::boundary::{brace_comment, skip_comments, starts_among_moves, starts_table_among_moves};
use super::comment::{after_simple_comment, line_comment};
use super::lexer::Lexer;
use super::marks::{
    annotation, dot, dotted_number, illegible, move_number, punctuation, restarts, time,
};
use super::missing::mark_missing_moves;
use super::result::result;
use super::whole_move::{before_portal_sign, read_move};
use super::words::{holds_move, is_rule_of_dashes};
use super::{CommentStyle, Token, TokenKind, Variant};
use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::atoms::*;
use crate::notation::plain_move::{Word, plain_move};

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

#[inline(always)]
fn is_usual_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b'.')
}

impl<'a> Lexer<'a> {
    /// Reads up to and including the result, or up to the next game's first tag.
    pub fn movetext(&mut self, mut input: &'a [u8]) -> &'a [u8] {
        let length = input.len();
        let mut depth = 0;
        let mut deepest = 0;
        let mut has_questions = false;
        loop {
            input = self.usual_tokens(input);
            let Some(&first) = input.first() else { break };
            input = match first {
                _ if first.is_ascii_alphabetic() => self.other_move(input, depth),
                _ if is_usual_gap(first) => &input[1..],
                _ if let Some((rest, number)) = dotted_number(input) => {
                    self.push(TokenKind::Number(number), input, rest)
                }
                b'{' => {
                    let (rest, kind) = brace_comment(self.text, input);
                    self.push(kind, input, rest)
                }
                b'(' if let Some(rest) = self.no_variation(input, depth) => rest,
                b'(' => {
                    depth += 1;
                    let kind = if depth > MAX_DEPTH && deepest <= MAX_DEPTH {
                        TokenKind::TooDeep
                    } else {
                        TokenKind::Open
                    };
                    deepest = deepest.max(depth);
                    self.push(kind, input, &input[1..])
                }
                b')' if depth > 0 => {
                    depth -= 1;
                    self.push(TokenKind::Close, input, &input[1..])
                }
                b'#' | b'-' | b'_' | 0xe2
                    if depth == 0
                        && let Some(rest) = self.heading(input) =>
                {
                    if restarts(skip_space(rest)) {
                        input = rest;
                        break;
                    }
                    rest
                }
                b'1'..=b'9' | b'"' | b'|'
                    if depth == 0
                        && input.len() < length
                        && starts_table_among_moves(self.text, input) =>
                {
                    break;
                }
                b'?' => {
                    has_questions = true;
                    self.rare_token(input, depth)
                }
                b'[' if starts_among_moves(self.text, input) => break,
                _ => match result(input) {
                    Ok((rest, result)) if depth == 0 || !self.closes_variation(rest) => {
                        input = self.push(TokenKind::Result(result), input, rest);
                        break;
                    }
                    Ok((rest, result)) => self.push(TokenKind::Result(result), input, rest),
                    Err(_)
                        if depth == 0
                            && let Some(rest) = self.closing_score(input) =>
                    {
                        input = rest;
                        break;
                    }
                    Err(_) => self
                        .rare_number(input, depth)
                        .unwrap_or_else(|| self.rare_token(input, depth)),
                },
            };
        }
        if depth > 0 && deepest <= MAX_DEPTH {
            self.mark_unclosed(depth);
        }
        if has_questions {
            mark_missing_moves(self.text, self.tokens);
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
            .get(at..at + size_of::<Word>())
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
                at = push(
                    TokenKind::Comment(CommentStyle::Braces),
                    at,
                    text.len() - rest.len(),
                );
                gap
            } else if let Some((rest, number)) = dotted_number(&word[..4]) {
                let length = 4 - rest.len();
                at = push(TokenKind::Number(number), at, at + length);
                if word[length] != b' ' {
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
        if self
            .tokens
            .last()
            .is_some_and(|token| token.kind == TokenKind::UnclosedComment)
        {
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

    /// A move number without a dot: `1 e4`, `1… e5`, or outside variations `1) e4`.
    fn rare_number(&mut self, input: &'a [u8], depth: usize) -> Option<&'a [u8]> {
        let (rest, number) = move_number(input).ok()?;
        // A zero by itself is the letter O.
        if number == 0 && dot(rest).is_err() {
            return None;
        }
        let rest = rest
            .strip_prefix(b")")
            .filter(|_| depth == 0)
            .unwrap_or(rest);
        let is_junk = rest.first().is_some_and(|byte| b"-/:,".contains(byte)) || dash(rest).is_ok();
        (!is_junk).then(|| self.push(TokenKind::Number(number), input, rest))
    }

    /// Reads what starts with `(` and is no variation.
    #[inline(never)]
    fn no_variation(&mut self, input: &'a [u8], depth: usize) -> Option<&'a [u8]> {
        if let Ok((rest, ())) = time(input)
            && !self.is_play(&self.text[self.offset(input) + 1..self.offset(rest) - 1])
        {
            return Some(self.push(TokenKind::Comment(CommentStyle::Time), input, rest));
        }
        if matches!(input, [_, b'1'..=b'9' | b'(' | b')', ..]) {
            return None;
        }
        self.mark_in_parentheses(input)
            .or_else(|| (depth == 0).then(|| self.closing_remark(input))?)
    }

    /// Whether digits in parentheses are no time: `1:0` is a result, `00` castling, and `1.h4` a move.
    fn is_play(&self, inside: &str) -> bool {
        let start = inside.trim().as_bytes();
        if inside.contains(':') {
            return matches!(result(start), Ok(([], _)));
        }
        result(start).is_ok() || read_move(start, self.language).is_ok() || holds_move(inside)
    }

    #[inline(never)]
    fn other_move(&mut self, input: &'a [u8], depth: usize) -> &'a [u8] {
        match read_move(input, self.language) {
            Ok((rest, written)) => self.push(TokenKind::Move(written), input, rest),
            Err(_) => self.rare_token(input, depth),
        }
    }

    #[inline(never)]
    fn rare_token(&mut self, input: &'a [u8], depth: usize) -> &'a [u8] {
        if let Ok((rest, ())) = space(input).or_else(|_| punctuation(input)) {
            rest
        } else if depth == 0 && is_rule_of_dashes(input) && at_line_start(self.text, input) {
            self.push(TokenKind::Unknown, input, skip_word(input))
        } else if let Ok((rest, written)) = read_move(input, self.language) {
            self.push(TokenKind::Move(written), input, rest)
        } else if let Ok((rest, written)) = before_portal_sign(input, self.language)
            && self.has_portals()
        {
            self.push(TokenKind::Move(written), input, rest)
        } else if let Ok((rest, ())) = portal_sign(input)
            && self.has_portals()
        {
            self.spaced_arrow(input, rest)
        } else if let Some(TokenKind::Number(_)) = self.last_kind()
            && let Ok((rest, ())) = illegible(input)
        {
            // After a move it would be an annotation, but here it stands in place of one.
            self.push(TokenKind::Unknown, input, rest)
        } else if let Ok((rest, nag)) = annotation(input) {
            self.push(TokenKind::Nag(nag), input, rest)
        } else if let Ok((rest, ())) = arrow(input) {
            self.spaced_arrow(input, rest)
        } else if let [b')' | b'}', rest @ ..] = input {
            self.push(TokenKind::StrayBracket, input, rest)
        } else if let Ok((rest, style)) = line_comment(self.text, input) {
            self.push(TokenKind::Comment(style), input, rest)
        } else {
            self.spaced_mark(input)
                .or_else(|| self.lettered_nag(input))
                .or_else(|| (depth == 0).then(|| self.closing_remark(input))?)
                .unwrap_or_else(|| self.push(TokenKind::Unknown, input, skip_word(input)))
        }
    }
}
