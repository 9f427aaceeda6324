//! Score sheets that are typed as tables: numbered rows, each with White's move and Black's.
//!
//! `shape` tells that a table starts, `heading` reads what stands above it, `row` cuts a line into
//! cells, and `order` makes a game's tokens of those. The tokens keep the places of their cells, so
//! with blocks side by side they are not in the order of the text.

mod heading;
mod order;
mod row;
mod shape;

pub use shape::{Parting, Table};

use super::result::result;
use super::tag::{before_tag, label_value};
use super::{TagName, Token, TokenKind, Variant};
use crate::diagnostic::Span;
use crate::notation::Language;
use heading::{is_empty_row, is_header, is_ruler, labels, number_column};
use order::Columns;
use row::{Cell, Content, Entry, Row, RowReader};
use shape::split_line;

/// After so many lines in a row that are no rows, a table has ended.
const LONGEST_BREAK: usize = 3;

/// A table's rows as a game's text.
pub struct Rows {
    pub tokens: Vec<Token>,
    /// Where the last row ends.
    pub end: usize,
    /// Whether they are running text too, which may go on below them in any way.
    pub are_running_text: bool,
}

/// What a line at or below a table's first row is to it.
enum Line {
    Row,
    /// It says nothing: an empty row, a ruler, or the header again.
    Filler,
    /// It belongs to the table if more rows follow.
    Remark,
    Outside,
}

impl<'a> Table<'a> {
    /// Reads the rows, which are part of `text`, under the tags among `head`.
    pub fn read(&self, text: &'a str, head: &[Token], language: Language) -> Rows {
        let mut reader = RowReader::new(text, self.parting, language);
        reader.number_column = number_column(self.heading).map_or(0, |(_, column)| column);
        let first = reader.row(self.rows).entries;
        let first_moves = first.iter().flat_map(Entry::tokens);
        reader.variant = Variant::of_game(
            &head.iter().chain(first_moves).copied().collect::<Vec<_>>(),
            text,
        );
        let has_blocks = first
            .iter()
            .skip(1)
            .any(|entry| entry.number.is_some_and(|(number, _)| number > 2));
        let has_tag = |name| head.iter().any(|token| token.kind == TokenKind::Tag(name));
        let mut found = Found {
            text,
            parting: self.parting,
            rows: Vec::new(),
            end: text.len() - self.rows.len(),
            has_result: false,
            has_result_tag: has_tag(TagName::Result),
        };
        let are_running_text = self.parting.is_white_space() && !has_blocks;
        if are_running_text {
            found.take_plain_rows(&mut reader, self.rows);
        } else {
            found.take_rows(&mut reader, self.rows);
        }
        let columns = Columns {
            parting: self.parting,
            has_black_first: self.has_black_first(),
            may_start_with_black: has_tag(TagName::Fen),
        };
        Rows {
            tokens: columns.tokens(found.rows, text),
            end: found.end,
            are_running_text,
        }
    }
}

/// The rows so far.
struct Found<'a> {
    text: &'a str,
    parting: Parting,
    rows: Vec<Vec<Entry>>,
    end: usize,
    has_result: bool,
    has_result_tag: bool,
}

impl<'a> Found<'a> {
    fn take_rows(&mut self, reader: &mut RowReader<'a>, mut rest: &'a str) {
        let mut remarks = Vec::new();
        while !rest.is_empty() && remarks.len() <= LONGEST_BREAK {
            let mut row = reader.row(rest);
            // A tag is the next game's, unless it is in a cell of a numbered row.
            if row.entries[0].number.is_none()
                && let Some(own) =
                    before_tag(row.line).or_else(|| reader.quoted_up_to_tag(&row, rest))
            {
                (rest, row) = (own, reader.row(own));
            }
            match self.judge(&mut row, rest) {
                Line::Row => {
                    self.rows
                        .extend(remarks.drain(..).map(|remark| vec![remark]));
                    self.accept(row.line, row.entries);
                }
                Line::Filler if remarks.is_empty() && !row.line.trim().is_empty() => {
                    self.end = Span::of(row.line, self.text).end();
                }
                Line::Filler => {}
                Line::Remark => {
                    remarks.push(self.entry_of(Content::Notes, TokenKind::Prose, row.line.trim()))
                }
                Line::Outside => return,
            }
            rest = row.below;
        }
    }

    fn judge(&self, row: &mut Row<'a>, rest: &'a str) -> Line {
        let number = row.entries[0].number;
        let is_filler = is_empty_row(row.line) || is_ruler(row.line);
        match number {
            _ if self.rows.is_empty() => Line::Row,
            Some((1, _)) => Line::Outside,
            Some(_) => Line::Row,
            None if is_filler => Line::Filler,
            None if self.take_result_label(row, rest) => Line::Row,
            None if row.line.trim_start().starts_with('[') => Line::Outside,
            None if starts_table(rest) => Line::Outside,
            None if self.parting.differs_from_row(row.line) => Line::Outside,
            None if is_header(row.line) => Line::Filler,
            None => {
                let first = &row.entries[0];
                let is_result = first.count(Content::Result) > 0 && first.count(Content::Move) == 0;
                let has_moves =
                    first.count(Content::Move) > 0 && first.cells.len() > 1 && !self.has_result;
                if has_moves || (is_result && !self.has_result) {
                    Line::Row
                } else {
                    Line::Remark
                }
            }
        }
    }

    /// Rows that the lexer would read the same, but for their empty cells. It gets whatever is
    /// less plain.
    fn take_plain_rows(&mut self, reader: &mut RowReader<'a>, mut rest: &'a str) {
        while !rest.is_empty() {
            let mut row = reader.row(rest);
            // What heads another page is passed over if a row of this game follows.
            let heads_page = is_header(row.line) || (is_ruler(row.line) && row.line.len() > 3);
            if !row.line.trim().is_empty() && !heads_page {
                if !self.take_result_label(&mut row, rest) && !self.is_plain(&row.entries) {
                    return;
                }
                // What follows a result on its line is no part of the game.
                let cells = &mut row.entries[0].cells;
                let result = cells
                    .iter()
                    .position(|cell| cell.content == Content::Result);
                if let Some(at) = result.filter(|&at| {
                    cells[at + 1..]
                        .iter()
                        .any(|cell| cell.content != Content::Empty)
                }) {
                    cells.truncate(at + 1);
                    return self.accept(cells[at].span.text(self.text), row.entries);
                }
                self.accept(row.line, row.entries);
            }
            rest = row.below;
        }
    }

    fn is_plain(&self, entries: &[Entry]) -> bool {
        let [entry] = entries else { return false };
        let is_open = |token: &Token| {
            matches!(
                token.kind,
                TokenKind::UnclosedComment | TokenKind::UnclosedOpen | TokenKind::TooDeep
            ) || (token.kind == TokenKind::Unknown && token.span.text(self.text).starts_with('['))
        };
        entry
            .number
            .is_some_and(|(number, _)| number as usize == self.rows.len() + 1)
            && entry.count(Content::Move) <= 2
            && !entry.tokens().any(is_open)
            && !(self.has_result && entry.count(Content::Empty) < entry.cells.len())
    }

    /// Makes a row of `Result: 1-0`, unless that is a label of the next table.
    fn take_result_label(&self, row: &mut Row<'a>, rest: &'a str) -> bool {
        let Some([label]) = labels(row.line)
            .as_deref()
            .and_then(|labels| <[&str; 1]>::try_from(labels).ok())
        else {
            return false;
        };
        let value = label_value(label);
        let Ok(([], result)) = result(value.as_bytes()) else {
            return false;
        };
        let is_ours = label.to_lowercase().starts_with("result")
            && !self.has_result
            && !(starts_table(rest) && self.leans_down(row));
        if is_ours {
            row.entries = vec![self.entry_of(Content::Result, TokenKind::Result(result), value)];
        }
        is_ours
    }

    /// Whether a result between two tables is the lower one's. It goes with the one that it touches,
    /// and else stands where the upper one has its own.
    fn leans_down(&self, row: &Row<'_>) -> bool {
        let above = &self.text[..Span::of(row.line, self.text).start()];
        let line_above = above
            .strip_suffix("\r\n")
            .or(above.strip_suffix(['\n', '\r']))
            .and_then(|above| above.rsplit(['\n', '\r']).next());
        let is_apart = line_above.is_some_and(is_empty_row);
        if is_apart == is_empty_row(split_line(row.below).0) {
            self.has_result_tag
        } else {
            is_apart
        }
    }

    fn entry_of(&self, content: Content, kind: TokenKind, part: &str) -> Entry {
        let span = Span::of(part, self.text);
        let tokens = vec![Token { kind, span }];
        Entry {
            number: None,
            cells: vec![Cell {
                content,
                span,
                tokens,
            }],
        }
    }

    fn accept(&mut self, line: &str, entries: Vec<Entry>) {
        self.has_result |= entries.iter().any(|entry| entry.count(Content::Result) > 0);
        self.end = Span::of(line.trim_end(), self.text).end();
        self.rows.push(entries);
    }
}

/// Whether another game's table starts here, and not the next page of this one.
fn starts_table(text: &str) -> bool {
    Table::at(text).is_some_and(|table| table.first_number == 1)
}
