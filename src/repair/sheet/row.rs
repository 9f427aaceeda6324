//! Finding the cells among the tokens of one row of a sheet.

use std::ops::Range;

use super::cell::Cell;
use crate::notation::WrittenMove;
use crate::notation::ppgn::{GameText, Token, TokenKind, Word};
use crate::rules::Pattern;

/// A longer word is no garbled move.
const LONGEST_MOVE: usize = 7;

pub struct RowReader<'a> {
    pub game: &'a GameText<'a>,
    /// The game's tokens, up to the end of the sheet.
    pub tokens: &'a [Token],
    pub has_portals: bool,
}

impl RowReader<'_> {
    fn kind(&self, at: usize) -> Option<TokenKind> {
        Some(self.tokens.get(at)?.kind)
    }

    fn written(&self, at: usize) -> Option<WrittenMove> {
        self.tokens.get(at)?.written()
    }

    fn text(&self, at: usize) -> &str {
        self.tokens[at].span.text(self.game.text)
    }

    fn is_prose(&self, at: usize) -> bool {
        Word::of(self.text(at), self.game.language) == Word::Prose
    }

    /// Whether the token at `at` is no move, and has letters but no digit.
    fn is_letters(&self, at: usize) -> bool {
        self.kind(at) == Some(TokenKind::Unknown)
            && self.text(at).contains(char::is_alphabetic)
            && (self.is_prose(at) || !self.text(at).contains(|c: char| c.is_ascii_digit()))
    }

    pub fn cells(&self, row: &[usize]) -> Vec<Cell> {
        let moves = row.iter().filter(|&&at| self.written(at).is_some()).count();
        let is_numbered = self.game.numbered_ply(row[0]).is_some();
        let mut spare_moves = is_numbered.then(|| moves.saturating_sub(2));
        let mut cells = Vec::new();
        let mut next = 0;
        // Letters that are no remark are not looked through again from each of them.
        let mut no_remark_before = 0;
        for &at in row {
            if at < next {
                continue;
            }
            if at >= no_remark_before {
                let (end, spare_after) = self.letters_from(at, spare_moves);
                no_remark_before = end;
                if self.is_remark(at..end) {
                    (next, spare_moves) = (end, spare_after);
                    continue;
                }
            }
            if let Some(both) = self.joined_moves(at) {
                cells.extend(both);
            } else if let Some(cell) = self.cell(at) {
                next = cell.tokens.end;
                cells.push(cell);
            }
        }
        cells
    }

    /// Where the letters from `start` end, and how many moves their row can spare then. They take in
    /// the moves that they mention: those that a numbered row can spare, and else any lone one.
    fn letters_from(&self, start: usize, mut spare_moves: Option<usize>) -> (usize, Option<usize>) {
        let is_decimal = |at| self.kind(at) == Some(TokenKind::Prose);
        let mut end = start;
        loop {
            let is_mention =
                end > start + 1 && self.is_letters(end - 1) && self.written(end).is_some();
            match &mut spare_moves {
                _ if self.is_letters(end) || (end > start && is_decimal(end)) => {}
                Some(spare @ 1..) if is_mention => *spare -= 1,
                None if is_mention && self.written(end + 1).is_none() => {}
                _ => return (end, spare_moves),
            }
            end += 1;
        }
    }

    fn is_remark(&self, mut letters: Range<usize>) -> bool {
        (letters.len() > 1 || self.text(letters.start).len() > LONGEST_MOVE)
            && letters.any(|at| self.is_letters(at) && self.is_prose(at))
    }

    /// The cells of two moves with no space between them, as in `Nf3Nf6`. The token is the second's.
    fn joined_moves(&self, at: usize) -> Option<[Cell; 2]> {
        let (text, language) = (self.text(at), self.game.language);
        if self.tokens[at].kind != TokenKind::Unknown || text.len() > 2 * LONGEST_MOVE {
            return None;
        }
        let is_move = |part: &str| Word::of(part, language) == Word::Move;
        let (first, second) = (1..text.len())
            .filter_map(|middle| text.split_at_checked(middle))
            .find(|(first, second)| is_move(first) && is_move(second))?;
        let cell = |part, tokens| Cell::new(self.game, part, tokens, None);
        Some([cell(first, at..at), cell(second, at..at + 1)])
    }

    /// Whether the token at `at` has no space before the next one.
    fn is_joined(&self, at: usize) -> bool {
        let next = self.tokens.get(at + 1);
        next.is_some_and(|next| next.span.start() == self.tokens[at].span.end())
    }

    fn cell(&self, at: usize) -> Option<Cell> {
        let (length, written) = match self.tokens[at].kind {
            TokenKind::Move(written) if self.has_exit_in_parentheses(at, written) => (4, None),
            TokenKind::Move(written) => (1, Some(written)),
            TokenKind::Number(..) if self.game.numbered_ply(at).is_some() => return None,
            // `8c4`, `9s`
            TokenKind::Number(..)
                if self.is_joined(at)
                    && (self.written(at + 1).is_some() || self.is_letters(at + 1)) =>
            {
                (2, self.written(at + 1))
            }
            TokenKind::Number(..) | TokenKind::Unknown | TokenKind::Unwritten => (1, None),
            _ => return None,
        };
        let [first, last] = [at, at + length - 1].map(|at| self.tokens[at].span);
        let text = &self.game.text[first.start()..last.end()];
        Some(Cell::new(self.game, text, at..at + length, written))
    }

    /// `e4(a5)`. With a space before it, it is a variation.
    fn has_exit_in_parentheses(&self, at: usize, written: WrittenMove) -> bool {
        if self.kind(at + 1) != Some(TokenKind::Open) || self.kind(at + 3) != Some(TokenKind::Close)
        {
            return false;
        }
        let is_square = matches!(
            self.text(at + 2).trim_start_matches('x').as_bytes(),
            [b'a'..=b'h', b'1'..=b'8'] | [b'a'..=b'h', b'1'..=b'8', b'+' | b'#' | b'=', ..]
        );
        let has_end = written.has_end() || matches!(written.pattern, Pattern::Castle(_));
        self.has_portals && is_square && self.is_joined(at) && !has_end
    }
}
