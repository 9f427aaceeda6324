//! The tokens from a game's first move to its end.

use super::marks::{ATTACK, annotation, dot, move_number, result};
use super::{Token, TokenKind, Variant, tag};
use crate::board::Square;
use crate::diagnostic::Span;
use crate::notation::atoms::*;
use crate::notation::move_ending::{after_arrow, en_passant, ending, extended};
use crate::notation::plain_move::plain_move;
use crate::notation::read_move::{beginning, is_plain_end};
use crate::notation::{CheckMark, Language, WrittenMove};

/// How deep variations may nest.
pub const MAX_DEPTH: usize = 1000;

/// Reads moves that are not part of a game, such as those of an argument. What it cannot read is `Unknown`.
pub fn read_movetext(text: &str, language: Language, variant: Variant) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut lexer = Lexer {
        text,
        bytes: text.as_bytes(),
        tokens: &mut tokens,
        language,
        variant: Some(variant),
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
    if is_plain_end(rest) {
        Ok((rest, written))
    } else {
        whole_ending(rest, written, language)
    }
}

#[inline(never)]
fn whole_ending(input: &[u8], written: WrittenMove, language: Language) -> Parsed<'_, WrittenMove> {
    let (rest, written) = ending(input, written, language)?;
    let ends = is_plain_end(rest)
        || at_word_end(rest)
        || rest.starts_with(b"*")
        || annotation(rest).is_ok()
        || arrow(rest).is_ok_and(|(after, ())| at_word_end(after));
    if ends { Ok((rest, written)) } else { fail() }
}

fn at_word_end(input: &[u8]) -> bool {
    matches!(
        input.first(),
        None | Some(b'(' | b')' | b'{' | b'}' | b';' | b'[')
    ) || space(input).is_ok()
}

/// Whether a `)` that closes nothing opened here comes soon, before a line break, a comment or a tag.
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

pub(super) fn skip_word(input: &[u8]) -> &[u8] {
    let length = (1..input.len()).find(|&at| at_word_end(&input[at..]));
    &input[length.unwrap_or(input.len())..]
}

/// Lexes one game into a reused buffer. Each method takes the unread input, and returns what it leaves.
pub(super) struct Lexer<'a> {
    pub text: &'a str,
    /// The start of `text`, as far as this section may reach.
    pub bytes: &'a [u8],
    pub tokens: &'a mut Vec<Token>,
    pub language: Language,
    /// Worked out when the first spaced arrow needs it.
    pub variant: Option<Variant>,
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

    /// Reads up to and including the result, or up to the next game's first tag.
    pub fn movetext(&mut self, mut input: &'a [u8]) -> &'a [u8] {
        let (mut depth, mut deepest) = (0, 0);
        while let Some(&first) = input.first() {
            input = match first {
                _ if (first | 0x20).is_ascii_lowercase() => {
                    match plain_move(input, self.language) {
                        Ok((rest, written)) => self.push(TokenKind::Move(written), input, rest),
                        Err(_) => self.other_move(input),
                    }
                }
                b' ' | b'\n' | b'\r' | b'.' => &input[1..],
                b'1'..=b'9' if let Ok(([b'.', rest @ ..], number)) = move_number(input) => {
                    self.push(TokenKind::Number(number), input, rest)
                }
                b'{' => self.brace_comment(input),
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
                    Err(_) => self
                        .rare_number(input, depth)
                        .unwrap_or_else(|| self.rare_token(input)),
                },
            };
            if let [b' ' | b'\n', rest @ ..] = input {
                input = rest;
            }
        }
        if depth > 0 && deepest <= MAX_DEPTH {
            self.mark_unclosed(depth);
        }
        input
    }

    /// Whether a tag starts here, or what was meant for one at the start of a line.
    fn starts_tag(&self, input: &[u8]) -> bool {
        tag::opening(input).is_ok() || (self.at_line_start(input) && tag::is_meant(input))
    }

    /// Whether only indentation stands before `input` on its line.
    pub fn at_line_start(&self, input: &[u8]) -> bool {
        let before = self.text[..self.offset(input)]
            .trim_end_matches(|c| is_space(c) && c != '\n' && c != '\r');
        before.is_empty() || before.ends_with(['\n', '\r'])
    }

    /// Whether a `)` comes on the line after any comments and NAGs: a result before that belongs to the variation.
    fn closes_variation(&self, mut input: &'a [u8]) -> bool {
        loop {
            input = match skip_space(input) {
                comment @ [b'{', ..] => self.comment_end(comment).1,
                comment @ [b';' | b'%', ..] => skip_line(comment),
                rest if let Ok((rest, _)) = annotation(rest) => rest,
                // This bracket is the next game's first move number.
                [b'1', b')', ..] => return false,
                rest => return closes_on_this_line(rest),
            };
        }
    }

    /// Marks the `depth` brackets that were never closed, unless an unclosed comment swallowed their ends.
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
                (token.kind, closed, depth) = (TokenKind::UnclosedOpen, 0, depth - 1);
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

    #[inline(never)]
    fn other_move(&mut self, input: &'a [u8]) -> &'a [u8] {
        match read_move(input, self.language) {
            Ok((rest, written)) => self.push(TokenKind::Move(written), input, rest),
            Err(_) => self.rare_token(input),
        }
    }

    #[inline(never)]
    fn rare_token(&mut self, input: &'a [u8]) -> &'a [u8] {
        if let Ok((rest, ())) = space(input).or_else(|_| dot(input)) {
            rest
        } else if let Ok((rest, written)) = read_move(input, self.language) {
            self.push(TokenKind::Move(written), input, rest)
        } else if let Ok((rest, nag)) = annotation(input) {
            self.push(TokenKind::Nag(nag), input, rest)
        } else if let Ok((rest, ())) = arrow(input) {
            self.spaced_arrow(input, rest)
        } else if let [b')' | b'}', rest @ ..] = input {
            self.push(TokenKind::StrayBracket, input, rest)
        } else {
            let continued = en_passant(input).ok().and_then(|(rest, ())| {
                self.continue_move(input, None)
                    .or_else(|| self.continue_nag(rest))
            });
            continued
                .or_else(|| self.line_comment(input))
                .unwrap_or_else(|| self.push(TokenKind::Unknown, input, skip_word(input)))
        }
    }

    /// An arrow with a space beside it joins a passage in Portal Chess, and is an annotation in orthodox chess.
    fn spaced_arrow(&mut self, input: &'a [u8], rest: &'a [u8]) -> &'a [u8] {
        if *self
            .variant
            .get_or_insert_with(|| Variant::of_game(self.tokens, self.text))
            == Variant::Orthodox
        {
            return self.push(TokenKind::Nag(ATTACK), input, rest);
        }
        let target = skip_space(rest);
        if let Some(rest) = after_arrow(target)
            .ok()
            .and_then(|(rest, end)| self.continue_move(rest, Some(end)))
        {
            return rest;
        }
        // The half-written passage is one fault, and its first half must not be played as shorthand.
        let start = self
            .tokens
            .pop_if(|token| matches!(token.kind, TokenKind::Move(_)));
        let start = start.map_or(input, |token| &self.bytes[token.span.start()..]);
        let on_this_line = skip_blanks(rest);
        self.push(
            TokenKind::Unknown,
            start,
            if at_word_end(on_this_line) {
                rest
            } else {
                skip_word(on_this_line)
            },
        )
    }

    /// The `e.p.` of `exd6! e.p.` goes with the annotation that stands in its way.
    fn continue_nag(&mut self, rest: &'a [u8]) -> Option<&'a [u8]> {
        let nag = self
            .tokens
            .pop_if(|token| matches!(token.kind, TokenKind::Nag(_)) && at_word_end(rest))?;
        Some(self.push(nag.kind, &self.bytes[nag.span.start()..], rest))
    }

    /// Adds what follows a space to the move before it.
    fn continue_move(&mut self, input: &'a [u8], end: Option<(bool, Square)>) -> Option<&'a [u8]> {
        let Token {
            kind: TokenKind::Move(written),
            span,
        } = *self.tokens.last()?
        else {
            return None;
        };
        let (rest, written) =
            whole_ending(input, extended(written, end, None)?, self.language).ok()?;
        self.tokens.pop();
        Some(self.push(TokenKind::Move(written), &self.bytes[span.start()..], rest))
    }
}
