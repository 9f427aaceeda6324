//! Whether a table starts, and what its columns hold. A header decides that. With none, a block is a
//! number and two moves.

use super::cells::{Separator, comment, row_number, unquoted};
use super::header::{BLACK, BLOCK, Column, WHITE, is_plain_header, read_header};
use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::atoms::LINE_BREAKS;
use crate::notation::ppgn::label::labels;
use crate::notation::ppgn::lines::{is_filler, lines, split_line};
use crate::notation::ppgn::{
    Token, Word, has_move, has_near_move, is_meant_as_move, line_with_moves,
};

/// A header may have so many lines, as when the players' names stand below `White` and `Black`.
const HEADER_LINES: usize = 2;

pub struct Columns<'a> {
    pub separator: Separator,
    /// The second number and the second move of each colour are the second block's, and so on.
    pub columns: Vec<Column>,
    /// The lines that head the columns, if there are any.
    pub header: &'a str,
    /// Whether that header names the columns, and not just the players.
    pub are_named: bool,
    pub first_number: Option<u32>,
}

impl<'a> Columns<'a> {
    /// Those of the table whose first row starts `rows`, right below the text `above`.
    pub fn of_table(above: &'a str, rows: &'a str) -> Option<Columns<'a>> {
        if !has_near_move(split_line(rows).0) {
            return None;
        }
        let lines = above.rsplit(LINE_BREAKS).filter(|line| !is_filler(line));
        let mut headers = lines.take(HEADER_LINES).take_while(|line| !has_move(line));
        let from = |line| &above[Span::of(line, above).start()..];
        let named = |line| Columns::under(from(line), rows);
        headers.clone().find_map(named).or_else(|| {
            let mut table = Columns::without_header(rows)?;
            let is_row = |line: &&str| is_plain_header(line) || table.separator.parts(line);
            let is_header = |line: &&str| is_row(line) && labels(line).is_none();
            table.header = headers.next().filter(is_header).map_or("", from);
            Some(table)
        })
    }

    /// If a header starts `header`, and the first of `rows` fits it.
    fn under(header: &'a str, rows: &str) -> Option<Columns<'a>> {
        let (own, mut columns) = read_header(split_line(header).0)?;
        let line = split_line(rows).0;
        let separator = own.is_in(line).then_some(own).or(Separator::of_row(line))?;
        let cells = separator.split(rows).0;
        // A first column of numbers needs no name.
        if let Some((at, _)) = numbers(&cells).next()
            && columns.iter().position(|it| matches!(it, Column::Move(_))) == Some(at + 1)
            && !columns.contains(&Column::Number)
        {
            columns[at] = Column::Number;
        }
        let table = Columns::new(separator, columns, &cells, header);
        let [white, black] = [WHITE, BLACK].map(|column| table.cell(&cells, column));
        let fits = match (table.first_number, separator) {
            // Spaces leave no trace of an empty cell, so a title could pass for a header.
            (number, Separator::Spaces) => number.is_some() && is_meant_as_move(black),
            (Some(_), _) => true,
            // As a table its missing numbers are reported. As running text its notes would be played.
            (None, _) => table.columns.contains(&Column::Note) && is_meant_as_move(white),
        };
        (fits && are_moves([white, black])).then_some(table)
    }

    fn without_header(rows: &str) -> Option<Columns<'a>> {
        let separator = Separator::of_row(split_line(rows).0)?;
        let (cells, below) = separator.split(rows);
        let next = below.split(LINE_BREAKS).find(|line| !is_filler(line));
        let next_cells = separator.split(next.unwrap_or_default()).0;
        let [own, later] = [&cells, &next_cells].map(|cells| numbers(cells).collect::<Vec<_>>());
        let has_blocks = match (&own[..], &later[..]) {
            _ if !separator.is_white_space() => true,
            // Among white space, a second number may be move 2 or a time.
            ([_, (_, second @ 3..), ..], [_, (_, below), ..]) => *below == second + 1,
            ([(first, _), (at, 3..), ..], [_]) => {
                *at == first + BLOCK.len() && cells.get(at + 1).is_some_and(|cell| has_move(cell))
            }
            _ => false,
        };
        let mut columns = Vec::new();
        for &(at, _) in own.iter().take(if has_blocks { own.len() } else { 1 }) {
            if separator == Separator::Spaces {
                columns.extend(BLOCK);
            } else if columns.is_empty() || (at >= columns.len() && at + BLOCK.len() <= cells.len())
            {
                columns.resize(at, Column::Unnamed);
                columns.extend(BLOCK);
            }
        }
        let table = Columns::new(separator, columns, &cells, "");
        let moves = [WHITE, BLACK].map(|column| table.cell(&cells, column));
        // `1., e4 e5` is running text with a comma too many.
        let has_stray_mark = !separator.is_white_space() && cells[0].ends_with('.');
        let is_table = match (table.first_number?, table.number(&next_cells)) {
            (first, next) if separator == Separator::Spaces => first == 1 && next == Some(2),
            _ if has_stray_mark && line_with_moves(moves[0]).is_some() => false,
            (first, next) => are_moves(moves) && (first <= 1 || next > Some(first)),
        };
        is_table.then_some(table)
    }

    /// `header` is empty unless it names the columns.
    fn new(separator: Separator, columns: Vec<Column>, row: &[&str], header: &'a str) -> Self {
        let mut table = Columns {
            separator,
            columns,
            header,
            are_named: !header.is_empty(),
            first_number: None,
        };
        table.first_number = table.number(row);
        table
    }

    /// The cells of the header as comments in `text`, unless its words say nothing about the game.
    pub fn header_comments(&self, text: &str) -> impl Iterator<Item = Token> {
        let kept = lines(self.header).filter(|line| !is_filler(line) && !is_plain_header(line));
        let cells = kept.flat_map(|line| self.separator.cells_or_line(line));
        cells.filter_map(|cell| comment(cell, text))
    }

    /// The number of a row's first block.
    pub fn number(&self, cells: &[&str]) -> Option<u32> {
        Some(row_number(self.cell(cells, Column::Number))?.value())
    }

    fn cell<'c>(&self, cells: &[&'c str], wanted: Column) -> &'c str {
        let at = self.columns.iter().position(|&column| column == wanted);
        at.and_then(|at| cells.get(at))
            .map_or("", |cell| unquoted(cell))
    }
}

/// The cells that are move numbers, each with its column.
fn numbers(cells: &[&str]) -> impl Iterator<Item = (usize, u32)> {
    let number = |(at, cell): (usize, &&str)| Some((at, row_number(unquoted(cell))?.value()));
    cells.iter().enumerate().filter_map(number)
}

/// Whether one of two cells starts with a move, or all that is written there is nearly one.
fn are_moves(cells: [&str; 2]) -> bool {
    let is_written = |cell: &&str| cell.contains(char::is_alphanumeric);
    let word = |cell: &str| Word::of(cell.trim_start_matches(['1', '.', ' ']), Language::English);
    let words = cells.into_iter().filter(is_written).map(word);
    words.clone().max() == Some(Word::Move) || words.min() >= Some(Word::NearMove)
}
