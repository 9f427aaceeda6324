//! Lines, which may end in LF, CRLF or CR.

use crate::notation::atoms::{LINE_BREAKS, is_space, skip_line};

/// What parts the cells of a table, besides spaces.
pub const CELL_MARKS: [char; 4] = ['\t', '|', ';', ','];

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|part| part.split(LINE_BREAKS))
}

/// The first line of `text`, and the lines below it.
pub fn split_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_at(text.len() - skip_line(text).len());
    let below = rest.strip_prefix("\r\n").or(rest.get(1..));
    (line, below.unwrap_or(rest))
}

/// Whether the white space between two tokens starts a new paragraph.
pub fn has_blank_line(gap: &str) -> bool {
    lines(gap).nth(2).is_some()
}

/// Whether a blank line or an empty row comes before whatever follows `above`.
pub fn ends_paragraph(above: &str) -> bool {
    has_blank_line(&above[above.trim_end_matches(is_padding).len()..])
}

/// Whether an empty cell may consist of this character.
pub fn is_padding(c: char) -> bool {
    is_space(c) || c == '"' || CELL_MARKS.contains(&c)
}

/// Whether a line says nothing: it is blank, a row of empty cells, or a rule such as `|---|:-:|`.
pub fn is_filler(line: &str) -> bool {
    let mut marks = line.chars().filter(|&c| !is_padding(c));
    let rules = ["--", "==", "__", "──", ":-"];
    let has_rule = || rules.iter().any(|rule| line.contains(rule));
    marks.clone().next().is_none() || (marks.all(|c| "-=_─:+".contains(c)) && has_rule())
}
