//! Cutting a row into cells, by RFC 4180. Each cell is a slice of the text, so it keeps its place.

use crate::notation::atoms::{LINE_BREAKS, before, is_digit, is_space};
use crate::notation::ppgn::lines::{is_padding, split_line};
use crate::notation::ppgn::marks::number_and_dots;
use crate::notation::ppgn::{
    CommentStyle, Dots, MoveNumber, Token, TokenKind, has_move, is_meant_as_move,
};

#[rustfmt::skip]
const OTHER_QUOTES: [(&str, &str); 7] =
    [("'", "'"), ("“", "”"), ("„", "”"), ("„", "“"), ("**", "**"), ("*", "*"), ("`", "`")];

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Spaces,
    /// A comma, a semicolon, a bar or a tab; or a space between cells in quotes.
    Mark(char),
}

impl Separator {
    /// The cells of the row that starts `text`, with their quotes, and the lines below it. A number
    /// that shares the first cell with its move, as in `1. e4; e5`, gets one of its own.
    pub fn split(self, text: &str) -> (Vec<&str>, &str) {
        let (line, mut below) = split_line(text);
        let mut cells = Vec::new();
        match self {
            Separator::Spaces => cells.extend(line.split_whitespace()),
            Separator::Mark(mark) => below = split_at_marks(text, mark, &mut cells),
        }
        if let Some(at) = cells.iter().position(|cell| !cell.is_empty())
            && cells[at].starts_with(|c| matches!(c, '1'..='9'))
            && let Some(rest) = cells[at].trim_start_matches(is_digit).strip_prefix('.')
            && is_meant_as_move(rest.trim_start())
            && row_number(cells[at]).is_none()
        {
            cells.splice(at..=at, [before(cells[at], rest), rest.trim_start()]);
        }
        (cells, below)
    }

    /// The same for a line that may be a remark, and so one cell.
    pub fn cells_or_line(self, line: &str) -> Vec<&str> {
        match self {
            Separator::Mark(mark) if mark != ' ' || line.contains('"') => self.split(line).0,
            _ => vec![line.trim()],
        }
    }

    /// That of a line which starts with a move number: the first mark after that number, or after
    /// the move that shares its cell.
    pub fn of_row(line: &str) -> Option<Separator> {
        let from_number = line.trim_start_matches(|c| is_padding(c) || c == '*');
        let after = from_number.strip_prefix(is_digit)?;
        let after = after.trim_start_matches(|c: char| c.is_ascii_digit() || ".)E+* ".contains(c));
        let next = after.trim_start_matches('"').trim_start_matches(' ');
        let after_move = after.trim_start_matches(|c| !is_padding(c));
        let marks = [next, after_move.trim_start_matches(' ')].map(|text| text.chars().next());
        let separator = match marks.into() {
            // `1,00;e4;e5` has a decimal comma.
            _ if after.starts_with(",0") && line.contains(';') => Separator::Mark(';'),
            (Some('"'), _) => Separator::Mark(' '),
            (Some(mark @ (',' | ';' | '|' | '\t')), _) | (_, Some(mark @ (';' | '|' | '\t'))) => {
                Separator::Mark(mark)
            }
            _ => Separator::Spaces,
        };
        // A line that starts with `;` is a comment, unless that ends an empty cell.
        Some(separator).filter(|_| !line.trim_start().starts_with(';') || next.starts_with(';'))
    }

    pub fn is_in(self, line: &str) -> bool {
        matches!(self, Separator::Mark(mark) if mark != ' ' && line.contains(mark))
    }

    /// Whether it stands between two cells of `line` that are not empty.
    pub fn parts(self, line: &str) -> bool {
        self.is_in(line.trim_matches(is_padding))
    }

    pub fn is_white_space(self) -> bool {
        matches!(self, Separator::Spaces | Separator::Mark('\t'))
    }
}

/// Adds the cells of the row that starts `text`, and returns the lines below it.
fn split_at_marks<'a>(mut text: &'a str, mark: char, cells: &mut Vec<&'a str>) -> &'a str {
    loop {
        let start = text.trim_start_matches([' ', '\u{a0}', '\u{feff}']);
        let in_quotes = quoted(start).filter(|cell| !has_lost_quote(cell, start, mark));
        let end = start[in_quotes.map_or(0, str::len)..]
            .trim_start_matches(|c| c != mark && !LINE_BREAKS.contains(&c));
        cells.push(before(text, end).trim_matches(is_space));
        match end.strip_prefix(mark) {
            Some(next) => text = next,
            None => return split_line(end).1,
        }
    }
}

/// The quotes that start `text` and what is between them, where a quote is written twice.
fn quoted(text: &str) -> Option<&str> {
    let mut rest = text;
    while let Some(inside) = rest.strip_prefix('"') {
        rest = inside.split_once('"')?.1;
    }
    Some(before(text, rest)).filter(|cell| !cell.is_empty())
}

/// Whether the quoted `cell` that starts `text` has lost its closing quote. It then runs on into
/// another row or a tag, or over moves up to a quote that opens a later cell.
fn has_lost_quote(cell: &str, text: &str, mark: char) -> bool {
    let is_row = |line| Separator::of_row(line) == Some(Separator::Mark(mark));
    let mut later_lines = cell.split(LINE_BREAKS).skip(1);
    let ends_cell = text[cell.len()..].chars().next().is_none_or(is_padding);
    later_lines.any(|line| line.contains("[Event ") || is_row(line))
        || (!ends_cell && has_move(cell))
}

/// A cell without its quotes. Markdown's emphasis says no more than they do.
pub fn unquoted(mut cell: &str) -> &str {
    if quoted(cell) == Some(cell) {
        cell = cell[1..cell.len() - 1].trim_matches(is_space);
    }
    let inside = |(open, close): (&str, &str)| cell.strip_prefix(open)?.strip_suffix(close);
    let inside = OTHER_QUOTES.into_iter().find_map(inside);
    inside.unwrap_or(cell).trim_matches(is_space)
}

/// A cell of `text` as a comment, unless it is empty.
pub fn comment(raw: &str, text: &str) -> Option<Token> {
    let cell = Some(unquoted(raw)).filter(|cell| !cell.is_empty())?;
    let style = match raw.as_bytes()[0] {
        b'"' => CommentStyle::QuotedCell,
        _ => CommentStyle::Cell,
    };
    Some(Token::of(TokenKind::Comment(style), cell, text))
}

/// A cell that is a move number: `12`, `12.` or `12)`, or a spreadsheet's `12.00` or `1.2E+01`.
pub fn row_number(cell: &str) -> Option<MoveNumber> {
    match number_and_dots(cell).ok()? {
        // Two zeros are castling.
        ("", (0, _)) if cell.starts_with("00") => None,
        ("", (number, dots)) => Some(MoveNumber::new(number, dots.max(Dots::One))),
        _ if cell.contains(char::is_alphabetic) && !cell.contains("E+") => None,
        _ => {
            // Only a whole number is displayed without a point.
            let number: f64 = cell.replace(',', ".").parse().ok()?;
            Some(MoveNumber::new(number.to_string().parse().ok()?, Dots::One))
        }
    }
}
