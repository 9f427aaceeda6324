//! What belongs to a move though a space or a bracket sets it apart: `+`, `e.p.`, `> a5`, `(!)`.

use super::lexer::Lexer;
use super::marks::{ATTACK, annotation, annotation_word};
use super::token::{CommentStyle, Token, TokenKind};
use super::whole_move::whole_ending;
use crate::board::Square;
use crate::notation::CheckMark;
use crate::notation::atoms::*;
use crate::notation::move_ending::{after_arrow, en_passant, extended};

impl<'a> Lexer<'a> {
    /// A check mark, a promotion or `e.p.` after a space.
    pub fn spaced_mark(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        if let Ok((rest, ())) = en_passant(input) {
            return self
                .continue_move(input, None)
                .or_else(|| self.continue_nag(rest));
        }
        let is_unmarked = matches!(
            self.last_kind(),
            Some(TokenKind::Move(written)) if written.check == CheckMark::None
        );
        if is_unmarked && matches!(input, [b'+' | b'#' | b'=' | b'X', ..]) {
            self.continue_move(input, None)
        } else {
            None
        }
    }

    /// `N` or `D` after a move. Where a move is due, it is more likely a piece.
    pub fn lettered_nag(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        let (rest, nag) = annotation_word(input).ok()?;
        let is_move_due = matches!(
            self.last_kind(),
            None | Some(TokenKind::Number(..) | TokenKind::Open | TokenKind::Tag(_))
        );
        (!is_move_due || input.starts_with(b"RR"))
            .then(|| self.push(TokenKind::Nag(nag), input, rest))
    }

    /// `(=)`, `(e.p.)` or `(!?)`: parentheses that hold no variation.
    pub fn mark_in_parentheses(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        if en_passant(input).is_ok() {
            return self.spaced_mark(input);
        }
        let inside = skip_space(&input[1..]);
        let (after, nag) = annotation(inside)
            .or_else(|_| annotation_word(inside))
            .ok()?;
        let rest = skip_space(after).strip_prefix(b")")?;
        let kind = match &inside[..inside.len() - after.len()] {
            b"=" => TokenKind::Comment(CommentStyle::DrawOffer),
            [b'$', ..] => return None,
            _ => TokenKind::Nag(nag),
        };
        Some(self.push(kind, input, rest))
    }

    /// An arrow with a space beside it joins a passage in Portal Chess, and is an annotation in
    /// orthodox chess.
    pub fn spaced_arrow(&mut self, input: &'a [u8], rest: &'a [u8]) -> &'a [u8] {
        if !self.has_portals() {
            return self.push(TokenKind::Nag(ATTACK), input, rest);
        }
        let target = skip_space(rest);
        if let Some(rest) = after_arrow(target)
            .ok()
            .and_then(|(rest, end)| self.continue_move(rest, Some(end)))
        {
            return rest;
        }
        // The half-written passage is one fault, and its first half must not be played as
        // shorthand.
        let start = self
            .tokens
            .pop_if(|token| matches!(token.kind, TokenKind::Move(_)));
        let start = start.map_or(input, |token| self.input_at(token.span.start()));
        let end = match skip_blanks(rest) {
            next if at_word_end(next) => rest,
            next => skip_word(next),
        };
        self.push(TokenKind::Unknown, start, end)
    }

    /// The `e.p.` of `exd6! e.p.` goes with the annotation that stands in its way.
    fn continue_nag(&mut self, rest: &'a [u8]) -> Option<&'a [u8]> {
        let nag = self
            .tokens
            .pop_if(|token| matches!(token.kind, TokenKind::Nag(_)) && at_word_end(rest))?;
        Some(self.push(nag.kind, self.input_at(nag.span.start()), rest))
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
        Some(self.push(TokenKind::Move(written), self.input_at(span.start()), rest))
    }
}
