//! Score sheets that are typed as tables: numbered rows, each with White's move and Black's.
//!
//! `columns` says whether a table starts and what its columns hold, `row` cuts its lines into cells,
//! `entry` reads them by their columns, and `order` puts blocks that stand side by side into the
//! order of the game. The tokens keep the places of their cells.

mod cells;
mod columns;
mod entry;
mod header;
mod order;
mod row;

pub use cells::{Separator, unquoted};
pub use columns::Columns;

use super::boundary::{Gap, read_gap, restarts, result_label, starts_movetext};
use super::comment::skip_comments;
use super::lexer::Lexer;
use super::lines::is_filler;
use super::{Format, TableAmbiguity, TagName, Token, TokenKind, Variant, is_meant_as_move, tag};
use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::atoms::skip_space;
use header::{BLOCK, is_plain_header};
use order::Pages;

/// A table ends once so many notes have come since its last numbered row. Otherwise each table of a
/// file could be searched to the file's end for its next row.
const MOST_NOTES: usize = 200;

impl<'a> Lexer<'a> {
    /// Reads the rows from `start` on, and the moves that go on below them. Returns the game's
    /// format, where its rows end, and where its moves end.
    pub fn table(&mut self, columns: &Columns<'a>, start: usize) -> (Format, usize, usize) {
        let all = &columns.columns;
        let mut table = Table {
            text: self.text,
            columns,
            language: self.language,
            variant: Variant::Portal,
            places: BLOCK.map(|own| (0..all.len()).filter(|&at| all[at] == own).collect()),
        };
        let first = table.rows(start).next().map(|row| table.entries(&row));
        let first = first.unwrap_or_default();
        let first_moves = first.first().map_or(&[][..], |entry| &entry.tokens);
        table.variant = Variant::of_game(&[self.tokens, first_moves].concat(), self.text);
        let has_fen = self.tag(TagName::Fen).is_some();
        // Rows that are parted by white space are read as a table only to notice their empty cells.
        // So the lexer of running text can take over at the first row that is not plain.
        let has_plain_rows = match columns.separator {
            Separator::Spaces => columns.columns == BLOCK,
            tabs => tabs.is_white_space() && !columns.are_named && first.len() == 1,
        };
        let mut pages = Pages::starting_at(start);
        if has_plain_rows {
            table.take_plain_rows(&mut pages);
        } else {
            if columns.first_number > Some(1) && !has_fen {
                let first_row = &self.text[start..];
                self.push(TokenKind::Unwritten, first_row, first_row);
            }
            table.take_rows(&mut pages);
            table.take_footer(&mut pages, self.tag(TagName::Result).is_some());
        }
        let end = pages.end;
        let rest = &self.text[end..];
        let next = skip_comments(self.text, rest);
        let opening = read_gap(self.text, end, Gap::Below, &mut Vec::new());
        let is_other_table =
            opening.table.is_some() && opening.start <= self.offset(skip_space(rest));
        let is_next_move = starts_movetext(next, Gap::AfterTag) && !next.starts_with("--");
        let has_more = has_plain_rows || (is_next_move && !restarts(next));
        let goes_on = end == start || (has_more && !is_other_table && !pages.has_result);
        self.tokens.extend(pages.into_game(self.text, has_fen));
        let rest = if goes_on { self.movetext(rest) } else { rest };
        let format = (end > start).then_some(Format::Table(columns.separator));
        (format.unwrap_or(Format::Running), end, self.offset(rest))
    }
}

/// How the rows of one table are read.
struct Table<'a, 'c> {
    /// What the spans refer to.
    text: &'a str,
    columns: &'c Columns<'a>,
    language: Language,
    variant: Variant,
    /// The columns of the numbers, of White's moves and of Black's, block by block.
    places: [Vec<usize>; 3],
}

impl Table<'_, '_> {
    /// Takes rows while they are plain. The lexer gets the rest.
    fn take_plain_rows(&self, pages: &mut Pages) {
        for row in self.rows(pages.end) {
            let is_rule = is_filler(row.text) && !["--", "---"].contains(&row.text.trim());
            if is_rule || (row.number.is_none() && is_plain_header(row.text)) {
                continue;
            }
            let entries = self.entries(&row);
            let counts_on = pages.is_empty() || pages.counts_on(row.number);
            if !counts_on || !self.is_plain(&entries[0].tokens, pages) || row.text.contains(" ?") {
                return;
            }
            pages.add_row(entries, Span::of(row.text.trim_end(), self.text).end());
        }
    }

    fn is_plain(&self, tokens: &[Token], pages: &Pages) -> bool {
        use TokenKind::{Close, Comment, Move, Nag, Number, Open, Result, Unwritten};
        let is_full = tokens.iter().all(|token| token.kind != Unwritten);
        let has_tabs = self.columns.separator != Separator::Spaces;
        tokens.iter().all(|token| match token.kind {
            // A third move behind a tab is in a column of its own, and stays an error.
            TokenKind::Ambiguous(TableAmbiguity::UnnamedColumn) => {
                is_full && has_tabs && is_meant_as_move(token.span.text(self.text))
            }
            Move(_) => !pages.has_result,
            Number(_) | Unwritten | Result(_) | Comment(_) | Nag(_) | Open | Close => true,
            _ => false,
        })
    }

    /// Takes the numbered rows, and the other lines between them.
    fn take_rows(&self, pages: &mut Pages) {
        let mut notes = Vec::new();
        for row in self.rows(pages.end) {
            let line = row.text.trim_start();
            match row.number {
                _ if pages.is_empty() => {}
                Some(_) if row.cells.len() == 1 && !notes.is_empty() => return,
                _ if pages.counts_on(row.number) => {}
                // Any other number is mistyped, unless it may start another table.
                Some(2..) if notes.is_empty() => {}
                Some(_) => return,
                None if is_filler(line) || is_plain_header(line) => continue,
                None if tag::opened(line).is_some() || restarts(line) => return,
                None if notes.len() > MOST_NOTES => return,
                None => {
                    notes.extend(self.notes(&row));
                    continue;
                }
            }
            let end = Span::of(row.text.trim_end(), self.text).end();
            pages.add_notes(std::mem::take(&mut notes), row.number);
            pages.add_row(self.entries(&row), end);
        }
    }

    /// Takes the rows below the last numbered one, up to the next game.
    fn take_footer(&self, pages: &mut Pages, has_result_tag: bool) {
        let next_game = read_gap(self.text, pages.end, Gap::Below, &mut Vec::new()).start;
        for row in self.rows(pages.end) {
            let span = Span::of(row.text, self.text);
            let is_own = span.end() <= next_game;
            let notes = match result_label(self.text, span.start(), has_result_tag) {
                Some((result, _)) if !pages.has_result => vec![result],
                _ if row.text.trim().is_empty() || (is_filler(row.text) && !is_own) => continue,
                _ if is_own && is_filler(row.text) => Vec::new(),
                _ if is_own && self.columns.separator.is_in(row.text) => self.notes(&row),
                _ => return,
            };
            pages.add_notes(notes, None);
            pages.end = span.end();
        }
    }
}
