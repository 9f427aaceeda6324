//! Labels such as `White: Kowalski`, which stand for tags above a game that has none.

use super::cells::unquoted;
use super::lines::{CELL_MARKS, is_filler};
use super::tag_name::TagName;
use super::words::line_with_moves;
use crate::diagnostic::Span;
use crate::notation::is_space;

/// A name and its value, in one cell or in two.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub text: &'a str,
    pub known: TagName,
    pub name: &'a str,
    has_colon: bool,
    /// Without the quotes around it. Those inside may still be doubled.
    pub raw_value: &'a str,
}

impl<'a> Label<'a> {
    /// The label that starts `text`. Its value may be empty.
    pub fn at(text: &'a str) -> Option<Label<'a>> {
        let first = first_cell(text);
        let (name, after) = split_name(unquoted(first));
        let own = after
            .strip_prefix(':')
            .or(after.is_empty().then_some(after))?;
        let own = own.trim_matches(|c| is_space(c) || c == '*');
        let next = text[first.len()..]
            .trim_start_matches(' ')
            .strip_prefix(CELL_MARKS);
        let next = next
            .map(str::trim_start)
            .filter(|next| own.is_empty() && name_before_colon(next).is_none());
        let second = next.map(first_cell).filter(|cell| !cell.is_empty());
        let known = TagName::of_word(name);
        Some(Label {
            text: &text[..Span::of(second.unwrap_or(first), text).end()],
            known,
            name: known.text().unwrap_or(name),
            has_colon: !after.is_empty(),
            raw_value: unquoted(second.unwrap_or(own)),
        })
    }

    /// The value as its tag has it.
    pub fn value(&self) -> String {
        let date = pgn_date(self.raw_value).filter(|_| self.known == TagName::Date);
        date.unwrap_or_else(|| self.raw_value.replace("\"\"", "\""))
    }

    /// A name of the writer's own needs a value, and a colon unless it `follows_label`.
    fn is_meant(&self, follows_label: bool) -> bool {
        let is_name = self.name.is_ascii() && self.name.starts_with(char::is_alphabetic);
        // `https://` starts an address, and `Event,Date` a row of names.
        let is_value = !self.raw_value.is_empty() && !self.raw_value.starts_with("//");
        let is_pair =
            is_value && [TagName::Other, self.known].contains(&TagName::of_word(self.raw_value));
        match self.known {
            TagName::Other => is_name && is_value && (self.has_colon || follows_label),
            _ => self.has_colon || is_pair,
        }
    }
}

/// The labels that start `line`, and what is left of it. There are none if it holds moves.
pub fn labels(line: &str) -> Option<(Vec<Label<'_>>, &str)> {
    let is_joint = |c| is_space(c) || CELL_MARKS.contains(&c);
    let mut rest = line.trim_start_matches(is_joint).trim_start_matches("- ");
    let mut labels = Vec::new();
    while let Some(label) = Label::at(rest).filter(|label| label.is_meant(!labels.is_empty())) {
        rest = rest[label.text.len()..].trim_start_matches(is_joint);
        labels.push(label);
    }
    let has_squares = matches!(labels.first()?.known, TagName::Fen | TagName::Portals);
    let rest = if is_filler(rest) {
        ""
    } else {
        rest.trim_end_matches(is_joint)
    };
    (has_squares || line_with_moves(line).is_none()).then_some((labels, rest))
}

/// The word that starts a cell, and what follows it, without Markdown's emphasis.
fn split_name(cell: &str) -> (&str, &str) {
    let cell = cell.trim_start_matches(['*', '"']);
    let after = cell.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let name = &cell[..cell.len() - after.len()];
    (name, after.trim_start_matches(['*', ' ']))
}

fn name_before_colon(text: &str) -> Option<TagName> {
    let (name, after) = split_name(text);
    let is_label = name.starts_with(char::is_alphabetic) && after.starts_with(':');
    (is_label && !after.starts_with(":/")).then(|| TagName::of_word(name))
}

/// A cell ends at a mark that is not in quotes, or at the next label. After a colon and a word, a
/// comma before a space is part of the value, as in `White: Kowalski, Jan`.
fn first_cell(text: &str) -> &str {
    let own = name_before_colon(text);
    let is_standard = |name: Option<TagName>| name.is_some_and(|name| name != TagName::Other);
    let mut is_in_quotes = false;
    let end = text.char_indices().find(|&(at, c)| {
        is_in_quotes ^= c == '"';
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        match (c, after.strip_prefix(' ')) {
            _ if is_in_quotes => false,
            (',' | ' ', Some(next)) if own.is_some() && !before.ends_with([':', '"']) => {
                name_before_colon(next).is_some()
            }
            (' ', _) => is_standard(own) && is_standard(name_before_colon(after)),
            _ => CELL_MARKS.contains(&c),
        }
    });
    text[..end.map_or(text.len(), |(at, _)| at)].trim_end_matches(is_space)
}

/// `12.07.2026` or `2026-07-12` as PGN writes it. `12/07/2026` has two meanings, and stays.
fn pgn_date(value: &str) -> Option<String> {
    let parts = value.split_terminator(['.', '-', '/']);
    let numbers: Option<Vec<u16>> = parts.map(|part| part.trim().parse::<u16>().ok()).collect();
    let (year, month, day) = match numbers?[..] {
        [year @ 1000..=9999, month @ 1..=12, day] => (year, month, day),
        [day, month @ 1..=12, year @ 1000..=9999] if !value.contains('/') => (year, month, day),
        _ => return None,
    };
    Some(format!("{year}.{month:02}.{day:02}"))
}
