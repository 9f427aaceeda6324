//! The tokens from a game's first move to its end.

use super::comment::after_simple_comment;
use super::marks::{annotation, dot, illegible, move_number, punctuation};
use super::result::result;
use super::{CommentStyle, Token, TokenKind, Variant};
use crate::diagnostic::Span;
use crate::notation::atoms::*;
use crate::notation::move_ending::ending;
use crate::notation::plain_move::plain_move;
use crate::notation::read_move::{beginning, is_sure_end};
use crate::notation::{CheckMark, Language, WrittenMove};
use crate::rules::Pattern;

/// How deep variations may nest.
pub const MAX_DEPTH: usize = 1000;

/// Reads moves that are not part of a game, such as those of an argument. What it cannot read is
/// `Unknown`.
pub fn read_movetext(text: &str, language: Language, variant: Variant) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut lexer = Lexer {
        text,
        bytes: text.as_bytes(),
        tokens: &mut tokens,
        language,
        variant: Some(variant),
        no_remark_before: usize::MAX,
    };
    let mut rest = lexer.bytes;
    while !rest.is_empty() {
        rest = lexer.movetext(rest);
        if rest.starts_with(b"[") {
            rest = lexer.push(TokenKind::Unknown, rest, skip_word(rest));
        }
    }
    tokens
}

/// A whole move that ends where a token may.
#[inline(always)]
pub fn read_move(input: &[u8], language: Language) -> Parsed<'_, WrittenMove> {
    let (rest, pattern) = beginning(input, language)?;
    let written = WrittenMove {
        pattern,
        check: CheckMark::None,
    };
    if is_sure_end(rest) {
        Ok((rest, written))
    } else {
        whole_ending(rest, written, language)
    }
}

#[inline(never)]
pub(super) fn whole_ending(
    input: &[u8],
    written: WrittenMove,
    language: Language,
) -> Parsed<'_, WrittenMove> {
    let (rest, written) = ending(input, written, language)?;
    // `--+` is an annotation.
    if written.pattern == Pattern::Null && written.check == CheckMark::Check {
        return fail();
    }
    let ends = is_sure_end(rest)
        || at_word_end(rest)
        || annotation(rest).is_ok()
        || result(rest).is_ok()
        || ends_clause(rest)
        || arrow(rest).is_ok_and(|(after, ())| at_word_end(after));
    if ends { Ok((rest, written)) } else { fail() }
}

/// Whether a comma stands here, or dots that end the word.
fn ends_clause(mut input: &[u8]) -> bool {
    while let Ok((rest, ())) = dot(input) {
        input = rest;
    }
    at_word_end(input) || input.starts_with(b",")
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

/// Lexes one game into a reused buffer. Each method takes the unread input, and returns what it
/// leaves.
pub(super) struct Lexer<'a> {
    pub text: &'a str,
    /// The start of `text`, as far as this section may reach.
    pub bytes: &'a [u8],
    pub tokens: &'a mut Vec<Token>,
    pub language: Language,
    /// Worked out when the first spaced arrow needs it.
    pub variant: Option<Variant>,
    /// No closing remark starts before this offset. It keeps words from being searched twice.
    pub no_remark_before: usize,
}

impl<'a> Lexer<'a> {
    #[inline(always)]
    pub fn offset(&self, input: &[u8]) -> usize {
        self.bytes.len() - input.len()
    }

    #[inline(always)]
    pub fn push(&mut self, kind: TokenKind, input: &[u8], rest: &'a [u8]) -> &'a [u8] {
        self.tokens.push(Token {
            kind,
            span: Span::new(self.offset(input), self.offset(rest)),
        });
        rest
    }

    pub fn last_kind(&self) -> Option<TokenKind> {
        self.tokens.last().map(|token| token.kind)
    }

    /// Reads up to and including the result, or up to the next game's first tag.
    pub fn movetext(&mut self, mut input: &'a [u8]) -> &'a [u8] {
        let mut depth = 0;
        let mut deepest = 0;
        loop {
            input = self.usual_tokens(input);
            let Some(&first) = input.first() else { break };
            input = match first {
                _ if first.is_ascii_alphabetic() => self.other_move(input, depth),
                b'{' => self.brace_comment(input),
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
                b'[' if self.starts_tag(input) => break,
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
        input
    }

    /// Reads plain moves, their numbers and simple comments, which are nearly all of a database. It
    /// is a loop of its own so that its few variables stay in registers.
    #[inline(never)]
    fn usual_tokens(&mut self, mut input: &'a [u8]) -> &'a [u8] {
        let language = self.language;
        let end = self.bytes.len();
        let tokens = &mut *self.tokens;
        let mut push = |kind, input: &[u8], rest: &'a [u8]| {
            let span = Span::new(end - input.len(), end - rest.len());
            tokens.push(Token { kind, span });
            if let [b' ', after @ ..] = rest {
                after
            } else {
                rest
            }
        };
        loop {
            input = match input {
                [first, ..] if first.is_ascii_alphabetic() => match plain_move(input, language) {
                    Some((rest, written)) => push(TokenKind::Move(written), input, rest),
                    None => return input,
                },
                [b'1'..=b'9', ..] => match move_number(input) {
                    Ok(([b'.', rest @ ..], number)) => push(TokenKind::Number(number), input, rest),
                    _ => return input,
                },
                [b'{', ..] => match after_simple_comment(input) {
                    Some(rest) => push(TokenKind::Comment(CommentStyle::Braces), input, rest),
                    None => return input,
                },
                [b' ' | b'\n' | b'\r' | b'.', rest @ ..] => rest,
                _ => return input,
            };
        }
    }

    /// Whether only indentation stands before `input` on its line.
    pub fn at_line_start(&self, input: &[u8]) -> bool {
        let before = self.text[..self.offset(input)]
            .trim_end_matches(|c| is_space(c) && c != '\n' && c != '\r');
        before.is_empty() || before.ends_with(['\n', '\r'])
    }

    /// Whether a `)` comes on the line after any comments and NAGs: a result before that belongs to
    /// the variation.
    fn closes_variation(&self, mut input: &'a [u8]) -> bool {
        loop {
            input = match self.skip_comments(input) {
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
        if matches!(input, [_, b'1'..=b'9' | b'(' | b')', ..]) {
            return None;
        }
        self.mark_in_parentheses(input)
            .or_else(|| (depth == 0).then(|| self.closing_remark(input))?)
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
        } else if let Ok((rest, written)) = read_move(input, self.language) {
            self.push(TokenKind::Move(written), input, rest)
        } else if let Ok((rest, ())) = illegible(input)
            && let Some(TokenKind::Number(_)) = self.last_kind()
        {
            // After a move it would be an annotation, but here it stands in place of one.
            self.push(TokenKind::Unknown, input, rest)
        } else if let Ok((rest, nag)) = annotation(input) {
            self.push(TokenKind::Nag(nag), input, rest)
        } else if let Ok((rest, ())) = arrow(input) {
            self.spaced_arrow(input, rest)
        } else if let [b')' | b'}', rest @ ..] = input {
            self.push(TokenKind::StrayBracket, input, rest)
        } else {
            self.spaced_mark(input)
                .or_else(|| self.lettered_nag(input))
                .or_else(|| self.line_comment(input))
                .or_else(|| (depth == 0).then(|| self.closing_remark(input))?)
                .unwrap_or_else(|| self.push(TokenKind::Unknown, input, skip_word(input)))
        }
    }
}
