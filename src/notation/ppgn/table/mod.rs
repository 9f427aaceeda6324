//! Score sheets that are typed as tables: numbered rows, each with White's move and Black's.
//!
//! `row` cuts a line into cells, `entry` reads them by their columns, and `order` puts blocks that
//! stand side by side into the order of the game. The tokens keep the places of their cells.

mod entry;
mod order;
mod row;

use super::boundary::{Gap, read_gap, restarts, result_label, skip_comments, starts_movetext};
use super::cells::Separator;
use super::columns::Columns;
use super::header::{BLOCK, is_plain_header};
use super::lexer::Lexer;
use super::lines::{is_filler, lines};
use super::tag;
use super::tag_name::TagName;
use super::token::{Token, TokenKind, TwoWays};
use super::variant::Variant;
use super::words::is_meant_as_move;
use crate::diagnostic::Span;
use crate::notation::atoms::skip_space;
use entry::{EntryReader, NumberedPair, comment};
use order::Pages;
use row::Row;

impl<'a> Lexer<'a> {
    /// Keeps the cells of a header, unless it has only words that say nothing about the game.
    pub fn header(&mut self, table: &Columns<'a>) {
        for line in lines(table.header).filter(|line| !is_filler(line) && !is_plain_header(line)) {
            let cells = table.separator.cells_or_line(line).into_iter();
            self.tokens
                .extend(cells.filter_map(|cell| comment(cell, self.text)));
        }
    }

    /// Reads the rows from `start` on, and the moves that go on below them. Returns where the rows
    /// end, and where the game does.
    pub fn table(&mut self, columns: &Columns<'a>, start: usize) -> (usize, usize) {
        let mut table = Table {
            reader: EntryReader::new(self.text, columns, self.language),
            pages: Pages::default(),
            end: start,
        };
        let first = table.reader.entries(&table.row_at(start, None));
        let known = [&self.tokens[..], &first[0].tokens].concat();
        table.reader.variant = Variant::of_game(&known, self.text);
        let has_fen = self.tag(TagName::Fen).is_some();
        // The rows of such a table mean the same to the lexer, but for their empty cells.
        let is_running_text = match columns.separator {
            Separator::Spaces => columns.columns == BLOCK,
            tabs => tabs.is_white_space() && !columns.are_named && first.len() == 1,
        };
        if is_running_text {
            table.take_plain_rows();
        } else {
            if columns.first_number > Some(1) && !has_fen {
                let first_row = self.input_at(start);
                self.push(TokenKind::Unwritten, first_row, first_row);
            }
            table.take_rows();
            table.take_footer(self.tag(TagName::Result).is_some());
        }
        let rest = self.input_at(table.end);
        let next = self.as_text(skip_comments(self.text, rest));
        let opening = read_gap(self.text, table.end, Gap::Below, &mut Vec::new());
        let is_other_table =
            opening.table.is_some() && opening.start <= self.offset(skip_space(rest));
        let is_next_move = starts_movetext(next, Gap::AfterTag) && !next.starts_with("--");
        let has_more = is_running_text || (is_next_move && !restarts(next));
        let goes_on =
            table.end == start || (has_more && !is_other_table && !table.pages.has_result);
        self.tokens.extend(table.pages.into_game(has_fen));
        let rest = if goes_on { self.movetext(rest) } else { rest };
        (table.end, self.offset(rest))
    }
}

struct Table<'a, 'c> {
    reader: EntryReader<'a, 'c>,
    pages: Pages,
    /// Where the last row so far ends.
    end: usize,
}

impl<'a> Table<'a, '_> {
    fn row_at(&self, start: usize, above: Option<&Row<'a>>) -> Row<'a> {
        let reader = &self.reader;
        let written = (reader.language, reader.variant);
        Row::at(&reader.text[start..], reader.columns, above, written)
    }

    fn row_below(&self, row: &Row<'a>) -> Option<Row<'a>> {
        let start = self.reader.text.len() - row.below.len();
        (!row.below.is_empty()).then(|| self.row_at(start, Some(row)))
    }

    /// Takes rows while they are plain. The lexer gets the rest.
    fn take_plain_rows(&mut self) {
        let mut next = Some(self.row_at(self.end, None));
        while let Some(row) = next {
            let is_rule = is_filler(row.text) && !["--", "---"].contains(&row.text.trim());
            if !is_rule && (row.number.is_some() || !is_plain_header(row.text)) {
                let entries = self.reader.entries(&row);
                let counts_on = self.pages.is_empty() || self.pages.counts_on(row.number);
                if !counts_on || !self.is_plain(&entries[0].tokens) || row.text.contains(" ?") {
                    return;
                }
                self.accept(&row, entries);
            }
            next = self.row_below(&row);
        }
    }

    fn is_plain(&self, tokens: &[Token]) -> bool {
        use TokenKind::{Close, Comment, Move, Nag, Number, Open, Result, Unwritten};
        let is_full = tokens.iter().all(|token| token.kind != Unwritten);
        let has_tabs = self.reader.columns.separator != Separator::Spaces;
        tokens.iter().all(|token| match token.kind {
            // A third move behind a tab is in a column of its own, and stays an error.
            TokenKind::TwoWays(TwoWays::UnnamedColumn) => {
                is_full && has_tabs && is_meant_as_move(token.span.text(self.reader.text))
            }
            Move(_) => !self.pages.has_result,
            Number(_) | Unwritten | Result(_) | Comment(_) | Nag(_) | Open | Close => true,
            _ => false,
        })
    }

    /// Takes the numbered rows, and the other lines between them.
    fn take_rows(&mut self) {
        let mut notes = Vec::new();
        let mut next = Some(self.row_at(self.end, None));
        while let Some(row) = next {
            next = self.row_below(&row);
            let line = row.text.trim_start();
            match row.number {
                _ if self.pages.is_empty() => {}
                Some(_) if row.cells.len() == 1 && !notes.is_empty() => return,
                _ if self.pages.counts_on(row.number) => {}
                // Any other number is mistyped, unless it may start another table.
                Some(2..) if notes.is_empty() => {}
                Some(_) => return,
                None if is_filler(line) || is_plain_header(line) => continue,
                None if tag::opening(line.as_bytes()).is_ok() || restarts(line) => return,
                None => {
                    notes.extend(self.reader.notes(&row));
                    continue;
                }
            }
            self.pages.add_notes(std::mem::take(&mut notes), row.number);
            self.accept(&row, self.reader.entries(&row));
        }
    }

    /// Takes the rows below the last numbered one, up to the next game.
    fn take_footer(&mut self, has_result_tag: bool) {
        let text = self.reader.text;
        let next_game = read_gap(text, self.end, Gap::Below, &mut Vec::new()).start;
        let mut next = Some(self.row_at(self.end, None));
        while let Some(row) = next {
            next = self.row_below(&row);
            let span = Span::of(row.text, text);
            let is_own = span.end() <= next_game;
            let notes = match result_label(text, span.start(), has_result_tag) {
                Some((result, _)) if !self.pages.has_result => vec![result],
                _ if row.text.trim().is_empty() || (is_filler(row.text) && !is_own) => continue,
                _ if is_own && is_filler(row.text) => Vec::new(),
                _ if is_own && self.reader.columns.separator.is_in(row.text) => {
                    self.reader.notes(&row)
                }
                _ => return,
            };
            self.pages.add_notes(notes, None);
            self.end = span.end();
        }
    }

    fn accept(&mut self, row: &Row<'a>, entries: Vec<NumberedPair>) {
        self.end = Span::of(row.text.trim_end(), self.reader.text).end();
        self.pages.add_row(entries);
    }
}
