//! Telling that a table starts, and how its cells are parted. It needs no lexer.

use nom::Parser;
use nom::bytes::complete::tag;
use nom::character::complete::digit1;
use nom::combinator::{opt, recognize};

use super::heading::{HeadingLine, is_empty_row, number_column};
use crate::notation::atoms::*;
use crate::notation::ppgn::marks::move_number;
use crate::notation::ppgn::result::result;
use crate::notation::ppgn::tag::{BOLD, before_tag};
use crate::notation::ppgn::words::{holds_move, is_shaped_like_a_move, resembles_move};

/// How many lines may stand above a table's first row.
const LONGEST_HEADING: usize = 40;

/// A longer line is neither a first row nor part of a heading. In bytes.
const LONGEST_LINE: usize = 400;

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Spaces,
    Tabs,
    /// A comma, a semicolon or a bar; or white space between cells in quotes.
    Mark(u8),
}

impl Parting {
    pub(super) fn delimiter(self) -> Option<u8> {
        match self {
            Parting::Spaces => None,
            Parting::Tabs => Some(b'\t'),
            Parting::Mark(mark) => Some(mark),
        }
    }

    /// Whether `line` is a numbered row whose cells another mark parts than this one.
    pub(super) fn differs_from_row(self, line: &str) -> bool {
        matches!((self, parting_of(line)), (Parting::Mark(own), Some(Parting::Mark(other))) if own != other)
    }

    /// Whether its rows could also be running text.
    pub(super) fn is_white_space(self) -> bool {
        matches!(self, Parting::Spaces | Parting::Tabs)
    }
}

pub struct Table<'a> {
    /// The lines above the first row.
    pub(super) heading: &'a str,
    /// The text from the first row on.
    pub(super) rows: &'a str,
    pub(super) first_number: u32,
    pub parting: Parting,
}

impl<'a> Table<'a> {
    /// The table whose heading or first row starts `text`.
    #[inline]
    pub fn at(text: &'a str) -> Option<Table<'a>> {
        if is_running_text(text.as_bytes()) {
            return None;
        }
        Table::below_heading(text)
    }

    /// Whether a first row starts `text`, and only a table could be written that way.
    pub fn has_marked_row(text: &str) -> bool {
        // `5., Nf3, Nc6` may go on from running text.
        let parting = short_line(text)
            .filter(|(line, _)| !line.contains("., "))
            .and_then(|(line, _)| parting_of(line));
        matches!(parting, Some(Parting::Mark(_))) && first_row(text, "").is_some()
    }

    #[inline(never)]
    fn below_heading(text: &'a str) -> Option<Table<'a>> {
        let mut rows = text;
        for _ in 0..LONGEST_HEADING {
            let heading = &text[..text.len() - rows.len()];
            if let Some((parting, first_number)) = first_row(rows, heading) {
                let table = Table {
                    heading,
                    rows,
                    first_number,
                    parting,
                };
                return table.has_own_heading().then_some(table);
            }
            let (line, below) = short_line(rows)?;
            if below.is_empty() || !may_head(line) || (heading.is_empty() && !may_open(line)) {
                return None;
            }
            rows = below;
        }
        None
    }

    /// Whether the heading starts with more than a title, and takes no comment for a row.
    fn has_own_heading(&self) -> bool {
        let mut lines = self.heading_lines();
        let is_comment =
            |line: &str| line.trim_start().starts_with(';') && self.parting != Parting::Mark(b';');
        !matches!(lines.next(), Some(HeadingLine::Title(_)))
            && !self.heading.split(['\n', '\r']).any(is_comment)
    }
}

/// Whether the first line goes on with move 2 or a comment, as in every database.
#[inline]
fn is_running_text(input: &[u8]) -> bool {
    let [b'1', b'.', b' ' | b'A'..=b'Z' | b'a'..=b'z', rest @ ..] = input else {
        return false;
    };
    let stop = skip_to(*b"{.\n\r", rest);
    match stop {
        [b'.', ..] => rest[..rest.len() - stop.len()].ends_with(b" 2"),
        _ => stop.starts_with(b"{"),
    }
}

/// The first line of `text`, unless it is very long, and the lines below it.
pub(super) fn short_line(text: &str) -> Option<(&str, &str)> {
    let start = &text[..text.floor_char_boundary(LONGEST_LINE)];
    (start.len() == text.len() || start.contains(['\n', '\r'])).then(|| split_line(text))
}

pub(super) fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_at(text.len() - skip_line(text.as_bytes()).len());
    let below = rest.strip_prefix("\r\n").or(rest.get(1..));
    (line, below.unwrap_or(rest))
}

fn may_open(line: &str) -> bool {
    line.contains([':', ',', ';', '|', '\t', '='])
        || HeadingLine::of(line, Parting::Spaces) == HeadingLine::Header
}

fn may_head(line: &str) -> bool {
    let is_labels = matches!(
        HeadingLine::of(line, Parting::Spaces),
        HeadingLine::Labels(_)
    );
    is_labels
        || !(line.contains(['{', '}', '['])
            || line.trim_start().starts_with('%')
            || holds_move(line))
}

/// How the row that starts `text` is parted, and its number, if a table can start with it.
fn first_row(text: &str, heading: &str) -> Option<(Parting, u32)> {
    let (line, below) = short_line(text)?;
    if let Some((mark, column)) = number_column(heading) {
        let cell = line.split(char::from(mark)).nth(column)?;
        let has_move = first_words(line).any(resembles_move);
        return (row_number(cell)?.0 == 1 && has_move).then_some((Parting::Mark(mark), 1));
    }
    let (number, cells) = row_number(line)?;
    let parting = parting(line, cells)?;
    let moves = first_words(cells)
        .take(2)
        .filter(|word| resembles_move(word))
        .count();
    let next_row = row_below(line, below, parting);
    let near_moves = first_words(cells)
        .take(2)
        .filter(|word| is_shaped_like_a_move(word));
    let is_table = match (parting, next_row) {
        // Moves in a notation that is not read, such as `P-K4`, are errors in their cells.
        (Parting::Mark(_), Some((2, _))) if number == 1 && near_moves.count() == 2 => true,
        _ if moves == 0 => false,
        // A row 1 would start the next table.
        (Parting::Mark(mark), Some((next, cells)))
            if next > number.max(1)
                && (cells.trim().is_empty() || cells.contains(char::from(mark))) =>
        {
            true
        }
        (Parting::Mark(mark), _) => {
            let is_parted = cells.trim_start().starts_with(['"', char::from(mark)]);
            let before_bracket = cells.split('[').next().unwrap_or_default();
            let is_whole = first_words(before_bracket)
                .take(2)
                .all(|word| resembles_move(word) || result(word).is_ok());
            number == 1 && is_parted && is_whole
        }
        _ if number != 1
            || first_words(cells)
                .any(|word| matches!(move_number(word), Ok(([] | [b'.' | b')', ..], 2)))) =>
        {
            false
        }
        // With one move in each row, the numbers count plies.
        (_, Some((2, next))) => {
            moves == 2
                || first_words(next)
                    .filter(|word| resembles_move(word))
                    .count()
                    >= 2
        }
        _ => heading
            .split(['\n', '\r'])
            .any(|line| HeadingLine::of(line, parting) == HeadingLine::Header),
    };
    is_table.then_some((parting, number))
}

/// The number and the cells of the row that goes on from `line`. There is none after a whole game,
/// and a row with other marks is another table's. A tag is another game's.
fn row_below<'a>(line: &str, below: &'a str, own: Parting) -> Option<(u32, &'a str)> {
    let last = first_words(line).last().unwrap_or_default();
    let has_result = (0..last.len()).any(|at| result(&last[at..]).is_ok());
    // With blocks side by side, rows go on below the result.
    let may_go_on = || {
        let next = split_line(below).0;
        first_words(line).count() > 3 && parting_of(next).is_some_and(Parting::is_white_space)
    };
    if has_result && own.is_white_space() && !may_go_on() {
        return None;
    }
    let next = next_row(below)?;
    let next = before_tag(next).unwrap_or(next);
    row_number(next).filter(|_| before_tag(line).is_none() && !own.differs_from_row(next))
}

fn next_row(mut text: &str) -> Option<&str> {
    for _ in 0..LONGEST_HEADING {
        let (line, below) = split_line(text);
        if !is_empty_row(line) {
            return Some(line);
        }
        text = below;
    }
    None
}

/// The number in a row's first cell that is not empty, and what follows that number.
fn row_number(line: &str) -> Option<(u32, &str)> {
    let start = line.trim_start_matches(is_padding);
    let (number, rest) = leading_number(start.trim_start_matches(BOLD))?;
    let closing = match line[..line.len() - start.len()].ends_with('"') {
        _ if start.starts_with(BOLD) => BOLD,
        true => "\"",
        false => "",
    };
    Some((number, rest.strip_prefix(closing).unwrap_or(rest)))
}

/// `12`, `12.` or `12)`, or `12.0` or `1.2E+01` as a spreadsheet may write it, and what follows.
pub(super) fn leading_number(text: &str) -> Option<(u32, &str)> {
    let mut scientific = recognize((digit1::<_, ()>, opt((tag("."), digit1)), tag("E+"), digit1));
    if let Ok((rest, written)) = scientific.parse(text) {
        // Only a whole number is shown without a point.
        let number = written.parse::<f64>().ok()?.to_string().parse().ok()?;
        return Some((number, rest));
    }
    let (rest, number) = move_number(text.as_bytes()).ok()?;
    let rest = &text[text.len() - rest.len()..];
    let marks = [".0", ".", ")"];
    let after_mark = marks.iter().find_map(|mark| rest.strip_prefix(mark));
    Some((number, after_mark.unwrap_or(rest)))
}

/// How `line` is parted, if it is a numbered row.
fn parting_of(line: &str) -> Option<Parting> {
    parting(line, row_number(line)?.1)
}

/// `cells` is what follows the number in `line`.
fn parting(line: &str, cells: &str) -> Option<Parting> {
    let first = cells.trim_start_matches(|c| is_space(c) && c != '\t');
    let before_comment = cells.split(['{', ';']).next().unwrap_or_default();
    let is_dotted = line[..line.len() - cells.len()].ends_with(['.', ')']);
    let after_move = first
        .trim_start_matches(is_padding)
        .trim_start_matches(|c: char| c.is_alphanumeric() || "@-".contains(c));
    let is_comma_next = after_move.starts_with([',', '"']);
    let parting = match first.as_bytes() {
        // `1., e4 e5` is running text with a comma too many.
        [b',', b' ', ..] if is_dotted && !is_comma_next => Parting::Spaces,
        [mark @ (b',' | b';' | b'|'), ..] => Parting::Mark(*mark),
        [b'\t', b'"', ..] => Parting::Mark(b'\t'),
        [b'"', ..] => Parting::Mark(b' '),
        _ if before_comment.contains('|') => Parting::Mark(b'|'),
        _ if is_pair_around_semicolon(cells) => Parting::Mark(b';'),
        _ if line.trim_start().starts_with('"') && cells.contains('\t') => Parting::Mark(b'\t'),
        _ if before_comment.contains('\t') => Parting::Tabs,
        _ => Parting::Spaces,
    };
    // A line that starts with `;` is a comment, unless that is an empty cell.
    let lead = line
        .trim_start()
        .bytes()
        .next()
        .filter(|byte| b",;|".contains(byte));
    lead.is_none_or(|lead| {
        first.as_bytes().first() == Some(&lead) || (lead == b'|' && parting == Parting::Mark(lead))
    })
    .then_some(parting)
}

/// `e4; e5`.
fn is_pair_around_semicolon(cells: &str) -> bool {
    let mut parts = cells.split(';').map(str::trim);
    (0..2).all(|_| {
        parts
            .next()
            .is_some_and(|part| !part.contains(is_padding) && resembles_move(part.as_bytes()))
    })
}

fn first_words(cells: &str) -> impl Iterator<Item = &[u8]> {
    let words = cells.split(is_padding).filter(|word| !word.is_empty());
    words.map(str::as_bytes)
}

pub(super) fn is_padding(c: char) -> bool {
    is_space(c) || ",;|\"".contains(c)
}
