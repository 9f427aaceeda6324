//! What belongs to a move though a space or a bracket sets it apart: `+`, `e.p.`, `> a5`, `(!)`.

use super::lexer::Lexer;
use super::marks::{ATTACK, annotation, annotation_word};
use super::whole_move::whole_ending;
use super::{CommentStyle, TokenKind};
use crate::board::Square;
use crate::notation::CheckMark;
use crate::notation::atoms::*;
use crate::notation::move_ending::{after_arrow, en_passant, extended};

impl<'a> Lexer<'a> {
    /// A check mark, a promotion or `e.p.` after a space.
    pub fn spaced_mark(&mut self, input: &'a str) -> Option<&'a str> {
        if let Ok((rest, ())) = en_passant(input) {
            let in_move = self.continue_move(input, None);
            return in_move.or_else(|| self.continue_nag(rest));
        }
        let is_unmarked = self.tokens.last()?.written()?.check == CheckMark::None;
        if !is_unmarked || !input.starts_with(['+', '#', '=', 'X']) {
            return None;
        }
        self.continue_move(input, None)
    }

    /// `N` or `D` after a move. Where a move is due, it is more likely a piece.
    pub fn lettered_nag(&mut self, input: &'a str) -> Option<&'a str> {
        let (rest, nag) = annotation_word(input)?;
        let is_move_due = matches!(
            self.last_kind(),
            None | Some(TokenKind::Number(..) | TokenKind::Open | TokenKind::Tag(_))
        );
        (!is_move_due || input.starts_with("RR"))
            .then(|| self.push(TokenKind::Nag(nag), input, rest))
    }

    /// `(=)`, `(e.p.)` or `(!?)`: parentheses that hold no variation.
    pub fn mark_in_parentheses(&mut self, input: &'a str) -> Option<&'a str> {
        if en_passant(input).is_ok() {
            return self.spaced_mark(input);
        }
        let inside = skip_space(&input[1..]);
        let (after, nag) = annotation(inside).ok().or(annotation_word(inside))?;
        let rest = skip_space(after).strip_prefix(')')?;
        let kind = match before(inside, after) {
            "=" => TokenKind::Comment(CommentStyle::DrawOffer),
            mark if mark.starts_with('$') => return None,
            _ => TokenKind::Nag(nag),
        };
        Some(self.push(kind, input, rest))
    }

    /// An arrow with a space beside it joins a passage in Portal Chess, and is an annotation in
    /// orthodox chess.
    pub fn spaced_arrow(&mut self, input: &'a str, rest: &'a str) -> &'a str {
        if !self.has_portals() {
            return self.push(TokenKind::Nag(ATTACK), input, rest);
        }
        if let Ok((after, end)) = after_arrow(skip_space(rest))
            && let Some(after) = self.continue_move(after, Some(end))
        {
            return after;
        }
        let end = match skip_blanks(rest) {
            next if at_word_end(next) => rest,
            next => skip_word(next),
        };
        // The half-written passage is one fault, and its first half must not be played as shorthand.
        match self.tokens.pop_if(|token| token.is_move()) {
            Some(first_half) => self.push_from(first_half, TokenKind::Unknown, end),
            None => self.push(TokenKind::Unknown, input, end),
        }
    }

    /// The `e.p.` of `exd6! e.p.` goes with the annotation that stands in its way.
    fn continue_nag(&mut self, rest: &'a str) -> Option<&'a str> {
        let is_nag = matches!(self.last_kind()?, TokenKind::Nag(_));
        let nag = self.tokens.pop_if(|_| is_nag && at_word_end(rest))?;
        Some(self.push_from(nag, nag.kind, rest))
    }

    /// Adds what follows a space to the move before it.
    fn continue_move(&mut self, input: &'a str, end: Option<(bool, Square)>) -> Option<&'a str> {
        let written = extended(self.tokens.last()?.written()?, end, None)?;
        let (rest, written) = whole_ending(input, written, self.language).ok()?;
        let start = self.tokens.pop()?;
        Some(self.push_from(start, TokenKind::Move(written), rest))
    }
}
