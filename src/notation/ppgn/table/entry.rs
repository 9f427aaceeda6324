//! The tokens of a row's cells, by what their columns hold.

use super::Table;
use super::cells::{Separator, comment, row_number, unquoted};
use super::header::Column;
use super::row::Row;
use crate::diagnostic::Span;
use crate::notation::atoms::{is_dash, is_digit};
use crate::notation::ppgn::lines::is_filler;
use crate::notation::ppgn::movetext::read_all;
use crate::notation::ppgn::numbering::own_tokens;
use crate::notation::ppgn::words::{Word, has_move, is_meant_as_move, line_with_moves};
use crate::notation::ppgn::{CommentStyle, MoveNumber, TableAmbiguity, Token, TokenKind};

/// One block's part of a row: its number, White's move and Black's, each with its notes.
pub struct NumberedPair {
    pub number: Option<u32>,
    pub tokens: Vec<Token>,
}

impl<'a> Table<'a, '_> {
    /// A numbered row, block by block. A note goes with the move to its left, or else with the last.
    pub fn entries(&self, row: &Row<'a>) -> Vec<NumberedPair> {
        let [numbers, whites, blacks] = &self.places;
        let end = &row.text[row.text.trim_end().len()..][..0];
        let cell = |at: usize| row.cells.get(at).copied().unwrap_or(end);
        let column = |at: usize| *self.columns.columns.get(at).unwrap_or(&Column::Unnamed);
        let notes_from = |first: usize| {
            let own =
                (first..row.cells.len()).take_while(|&at| !matches!(column(at), Column::Move(_)));
            own.flat_map(|at| match self.goes_on_with_game(cell(at), row) {
                true => self.ambiguous(TableAmbiguity::UnnamedColumn, cell(at)),
                false => self.note_cell(cell(at), column(at)),
            })
        };
        let entry = |block: usize| {
            let number_cell = numbers.get(block).map_or(end, |&at| unquoted(cell(at)));
            let number = row_number(number_cell);
            let mut tokens = Vec::from_iter(number.map(|number| self.number(number, number_cell)));
            for at in [whites[block], blacks[block]] {
                tokens.extend(self.move_cell(cell(at)));
                tokens.extend(notes_from(at + 1));
            }
            if number.is_none() {
                tokens.retain(|token| token.kind != TokenKind::Unwritten);
                for token in tokens.iter_mut().filter(|token| token.stands_for_move()) {
                    token.kind = TokenKind::Ambiguous(TableAmbiguity::UnnumberedRow);
                }
            }
            // With columns to spare, a cell that is no move may be in the wrong one.
            let unnamed = TokenKind::Ambiguous(TableAmbiguity::UnnamedColumn);
            if !self.columns.are_named && tokens.iter().any(|token| token.kind == unnamed) {
                let unknown = tokens.iter_mut().filter(|it| it.kind == TokenKind::Unknown);
                unknown.for_each(|token| token.kind = unnamed);
            }
            let number = number.map(MoveNumber::value);
            NumberedPair { number, tokens }
        };
        let is_reached =
            |&block: &usize| block == 0 || whites[block].min(blacks[block]) <= row.cells.len();
        let blocks = (0..whites.len()).take_while(is_reached);
        let mut entries: Vec<_> = blocks.map(entry).collect();
        entries[0].tokens.extend(notes_from(0));
        entries
    }

    /// Among spaces the last note takes the rest of its `row`. This says whether that starts with a
    /// later move's number, or with two moves.
    fn goes_on_with_game(&self, note: &'a str, row: &Row<'a>) -> bool {
        if self.columns.separator != Separator::Spaces {
            return false;
        }
        let [first, second, ..] = self.lexed(note)[..] else {
            return false;
        };
        let is_later = |number: MoveNumber| Some(number.value()) > row.number;
        (first.is_move() || first.number().is_some_and(is_later))
            && is_meant_as_move(second.span.text(self.text))
    }

    /// A row that has no number. Its cells are notes, unless they may be the game's next moves.
    pub fn notes(&self, row: &Row<'a>) -> Vec<Token> {
        let mut cells = self.columns.separator.cells_or_line(row.text);
        let name = self.name_of(&cells);
        cells.retain(|cell| !unquoted(cell).is_empty());
        let may_be_played = |cell| match name {
            _ if line_with_moves(cell).is_some() => true,
            Some(name) if self.columns.are_named || name.ends_with(':') => false,
            Some(_) => is_meant_as_move(unquoted(cell)),
            None => has_move(cell),
        };
        let note = |&cell: &&'a str| match cells.len() {
            _ if may_be_played(cell) && !cell.starts_with(['{', '%']) => {
                self.ambiguous(TableAmbiguity::UnnumberedRow, cell)
            }
            // A cell that is alone in its row may be the result.
            1 => self.note_cell(cell, Column::Result),
            _ => self.note_cell(cell, Column::Note),
        };
        cells.iter().flat_map(note).collect()
    }

    /// The words that name a row, such as `Best move:`, where its number or a move would stand. `S`,
    /// `ed` and `#REF!` are none.
    fn name_of(&self, cells: &[&'a str]) -> Option<&'a str> {
        let is_own = |&(at, _): &(usize, _)| self.columns.columns.get(at) != Some(&Column::Note);
        let own = cells.iter().enumerate().filter(is_own);
        let name = own
            .map(|(_, cell)| unquoted(cell))
            .find(|cell| !cell.is_empty())?;
        let is_word = |word: &str| {
            word.starts_with(char::is_alphabetic)
                && word.chars().count() > 1
                && (word.ends_with(':') || Word::of(word, self.language) == Word::Prose)
        };
        (name.split([' ', '(']).any(is_word) && !name.contains(is_digit)).then_some(name)
    }

    /// Rows may be counted from 0, as a program does.
    fn number(&self, number: MoveNumber, cell: &str) -> Token {
        let value = number.value() + u32::from(self.columns.first_number == Some(0));
        let number = MoveNumber::new(value, number.dots());
        Token::of(TokenKind::Number(number), cell, self.text)
    }

    /// One move with its notes. A cell without one is `Unwritten`, `Unknown`, or a remark.
    fn move_cell(&self, raw: &'a str) -> Vec<Token> {
        let cell = unquoted(raw);
        let unwritten = Token::of(TokenKind::Unwritten, &cell[..0], self.text);
        let mut tokens = self.lexed(raw);
        let moves: Vec<_> = own_tokens(&tokens).filter(|(_, it)| it.is_move()).collect();
        match (&moves[..], tokens.first().map(|token| token.kind)) {
            (&[_, (at, _), ..], _) => {
                tokens[at].kind = TokenKind::Ambiguous(TableAmbiguity::SecondMoveInCell)
            }
            ([_], _) => {}
            _ if tokens.is_empty() || is_dash_alone(cell) => tokens = vec![unwritten],
            (_, Some(TokenKind::Prose)) if cell.starts_with(char::is_alphabetic) => {}
            (_, Some(TokenKind::Unknown)) if is_meant_as_move(cell) => {}
            _ if !cell.starts_with('?') && are_notes(&tokens) => tokens.push(unwritten),
            _ => tokens = vec![Token::of(TokenKind::Unknown, cell, self.text)],
        }
        tokens
    }

    fn note_cell(&self, raw: &'a str, column: Column) -> Vec<Token> {
        let cell = unquoted(raw);
        let may_be_result = column != Column::Note && cell.starts_with(['0', '1', '½']);
        let may_be_notes = may_be_result || !cell.starts_with(char::is_alphanumeric);
        let holds_moves = || is_meant_as_move(cell) || line_with_moves(cell).is_some();
        match column {
            _ if is_filler(cell) || is_dash_alone(cell) => Vec::new(),
            Column::Number if row_number(cell).is_some() => Vec::new(),
            _ if may_be_notes
                && let tokens = self.lexed(raw)
                && are_notes(&tokens) =>
            {
                tokens
            }
            Column::Number if holds_moves() => self.ambiguous(TableAmbiguity::UnnumberedRow, cell),
            Column::Unnamed if !self.columns.are_named || holds_moves() => {
                self.ambiguous(TableAmbiguity::UnnamedColumn, cell)
            }
            _ => Vec::from_iter(comment(raw, self.text)),
        }
    }

    fn ambiguous(&self, why: TableAmbiguity, cell: &str) -> Vec<Token> {
        vec![Token::of(TokenKind::Ambiguous(why), cell, self.text)]
    }

    fn lexed(&self, raw: &'a str) -> Vec<Token> {
        let cell = unquoted(raw);
        let mut tokens = read_all(cell, self.language, self.variant, 0);
        for token in &mut tokens {
            token.span = token.span.shifted(Span::of(cell, self.text).start());
            if raw.starts_with('"') && token.kind == TokenKind::Comment(CommentStyle::Braces) {
                token.kind = TokenKind::Comment(CommentStyle::QuotedCell);
                token.span = Span::new(token.span.start() + 1, token.span.end() - 1);
            }
        }
        tokens
    }
}

fn is_dash_alone(cell: &str) -> bool {
    cell.strip_prefix(is_dash) == Some("")
}

/// Whether there are only comments, annotations, a result, and variations with no words in them.
fn are_notes(tokens: &[Token]) -> bool {
    use TokenKind::{Close, UnclosedOpen, Unknown};
    let is_fault = |token: &Token| matches!(token.kind, Unknown | UnclosedOpen);
    own_tokens(tokens).all(|(_, it)| it.is_note() || it.is_result() || it.kind == Close)
        && !tokens.iter().any(is_fault)
}
