//! The lines above a table's first row: labels that become tags, titles, and the header.

use super::shape::{Parting, Table, is_padding};
use crate::diagnostic::Span;
use crate::notation::ppgn::tag::{BOLD, label_value};
use crate::notation::ppgn::{CommentStyle, TagName, Token, TokenKind, lines};

const WHITE: &[&str] = &[
    "white", "w", "białe", "biale", "biały", "weiß", "weiss", "blancs", "blancas", "wit",
    "világos", "bianco", "brancas", "bílý", "vit",
];
const BLACK: &[&str] = &[
    "black", "b", "czarne", "czarny", "schwarz", "noirs", "negras", "zwart", "sötét", "nero",
    "pretas", "černý", "svart",
];

const NUMBER: &[&str] = &[
    "no",
    "nr",
    "n",
    "nº",
    "num",
    "number",
    "move",
    "moves",
    "turn",
    "lp",
    "ruch",
    "posunięcie",
    "zug",
    "coup",
    "jugada",
    "zet",
    "lépés",
    "mossa",
    "lance",
    "tah",
    "drag",
];

/// The other words of a header that say nothing about the game.
const OTHERS: &[&str] = &["s", "time", "clock", "comment", "comments", "note", "notes"];

#[derive(PartialEq, Eq)]
pub(super) enum HeadingLine<'a> {
    Empty,
    Header,
    /// Each from its name to the end of its value, as in `White: Kowalski`.
    Labels(Vec<&'a str>),
    /// A header in other words, such as the players' names.
    OwnHeader(&'a str),
    Title(&'a str),
}

impl<'a> HeadingLine<'a> {
    pub fn of(line: &'a str, parting: Parting) -> HeadingLine<'a> {
        let content = line.trim_matches(is_padding);
        let cells = parting
            .delimiter()
            .map_or(1, |mark| content.split(char::from(mark)).count());
        if is_empty_row(line) || is_ruler(line) {
            HeadingLine::Empty
        } else if is_header(content) || content.eq_ignore_ascii_case("sep=") {
            HeadingLine::Header
        } else if let Some(labels) = labels(line) {
            HeadingLine::Labels(labels)
        } else if cells > 1 {
            HeadingLine::OwnHeader(content)
        } else {
            HeadingLine::Title(content)
        }
    }
}

impl<'a> Table<'a> {
    pub(super) fn heading_lines(&self) -> impl Iterator<Item = HeadingLine<'a>> {
        let mut lines: Vec<_> = lines(self.heading)
            .map(|line| HeadingLine::of(line, self.parting))
            .collect();
        // Only the line right above the rows can be a header in other words.
        let last = lines.iter().rposition(|line| *line != HeadingLine::Empty);
        for line in &mut lines[..last.unwrap_or(0)] {
            if let HeadingLine::OwnHeader(text) = *line {
                *line = HeadingLine::Title(text);
            }
        }
        lines.into_iter()
    }

    /// The tags, prose and comments of the heading, which is part of `text`.
    pub fn heading_tokens(&self, text: &str) -> Vec<Token> {
        let mut tokens = Vec::new();
        let mut push = |kind, part| {
            tokens.push(Token {
                kind,
                span: Span::of(part, text),
            })
        };
        for line in self.heading_lines() {
            match line {
                HeadingLine::Empty | HeadingLine::Header => {}
                HeadingLine::Labels(labels) => {
                    for label in labels {
                        push(TokenKind::Tag(TagName::of(name(label).as_bytes())), label);
                    }
                }
                HeadingLine::OwnHeader(header) => {
                    push(TokenKind::Comment(CommentStyle::Cell), header)
                }
                HeadingLine::Title(title) => push(TokenKind::Prose, title),
            }
        }
        tokens
    }

    /// Whether the header puts Black's column before White's.
    pub(super) fn has_black_first(&self) -> bool {
        let header = lines(self.heading).filter(|line| is_header(line)).last();
        header.is_some_and(|header| place_of(BLACK, header) < place_of(WHITE, header))
    }
}

pub(super) fn is_empty_row(line: &str) -> bool {
    line.chars().all(is_padding)
}

/// `|---|:---:|` or `=====`.
pub(super) fn is_ruler(line: &str) -> bool {
    ["--", "==", "__", "──"]
        .iter()
        .any(|rule| line.contains(rule))
        && line.chars().all(|c| is_padding(c) || "-=_─:+".contains(c))
}

fn words(line: &str) -> impl Iterator<Item = String> {
    let words = line.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn place_of(list: &[&str], line: &str) -> Option<usize> {
    words(line).position(|word| list.contains(&word.as_str()))
}

/// The mark between the cells of the header that ends `heading`, and which of them is the move
/// number's, if that is not the first.
pub(super) fn number_column(heading: &str) -> Option<(u8, usize)> {
    let header = lines(heading).filter(|line| is_header(line)).last()?;
    let mark = header.bytes().find(|byte| b",;|\t".contains(byte))?;
    let is_players = |cell: &str| place_of(WHITE, cell).or(place_of(BLACK, cell)).is_some();
    let is_numbers =
        |cell: &str| !is_players(cell) && (cell.contains('#') || place_of(NUMBER, cell).is_some());
    let cells = || header.split(char::from(mark));
    let column = cells().position(is_numbers)?;
    let has_one_block = cells().filter(|cell| is_players(cell)).count() == 2;
    (has_one_block && cells().take(column).any(is_players)).then_some((mark, column))
}

/// Whether it names both players' columns, in words that can be dropped.
pub(super) fn is_header(line: &str) -> bool {
    // `White: B` names a player.
    let has_label = line.contains(':') && labels(line).is_some_and(|labels| !labels.is_empty());
    !has_label
        && words(line).all(|word| {
            [WHITE, BLACK, NUMBER, OTHERS]
                .iter()
                .any(|list| list.contains(&word.as_str()))
        })
        && place_of(WHITE, line).is_some()
        && place_of(BLACK, line).is_some()
}

/// The labels that `line` consists of. One for a standard tag may have been left blank.
pub(super) fn labels(line: &str) -> Option<Vec<&str>> {
    let line = line.trim_start_matches(is_padding);
    let line = line.trim_start_matches("- ").trim_start_matches(BOLD);
    let line = line.trim_end().trim_end_matches(BOLD);
    let mut starts: Vec<_> = line
        .char_indices()
        .map(|(at, _)| at)
        .filter(|&at| starts_label(line, at))
        .collect();
    if starts.first() != Some(&0) || has_names_side_by_side(line) {
        return None;
    }
    starts.push(line.len());
    let mut labels = Vec::new();
    for pair in starts.windows(2) {
        let label = without_padding(&line[pair[0]..pair[1]]);
        if !label_value(label).is_empty() {
            labels.push(label);
        } else if TagName::of(name(label).as_bytes()) == TagName::Other {
            return None;
        }
    }
    Some(labels)
}

/// `Event,Date,White` heads a row of values, and gives none itself.
fn has_names_side_by_side(line: &str) -> bool {
    let cells = line.split([',', ';', '|', '\t']);
    let names = cells.map(|cell| TagName::of(cell.trim_matches(is_padding).as_bytes()));
    let mut pairs = names.clone().zip(names.skip(1));
    pairs.any(|(left, right)| left != right && ![left, right].contains(&TagName::Other))
}

/// Any name before a colon starts a label at the start of a cell. A standard tag's name needs no
/// colon if it has a cell to itself, and no cell if it has a colon.
fn starts_label(line: &str, at: usize) -> bool {
    let (before, text) = line.split_at(at);
    if !before.is_empty() && !before.ends_with(is_padding) {
        return false;
    }
    let name = name(text);
    let after = text[name.len()..].trim_start_matches([' ', '"', '*']);
    let is_mark = |c| is_padding(c) && c != ' ' && c != '"';
    let starts_cell = before.is_empty()
        || before.ends_with("  ")
        || before.trim_end_matches([' ', '"']).ends_with(is_mark);
    let is_standard = TagName::of(name.as_bytes()) != TagName::Other;
    match after.strip_prefix(':') {
        Some(value) => {
            is_standard || (starts_cell && !name.is_empty() && value.starts_with(is_padding))
        }
        None => is_standard && starts_cell && after.starts_with(is_mark),
    }
}

fn name(label: &str) -> &str {
    let rest = label.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = &label[..label.len() - rest.len()];
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        name
    } else {
        ""
    }
}

/// A label without the empty cells behind it, and without a quote that closes its cell.
fn without_padding(label: &str) -> &str {
    let bare = label.trim_end_matches(is_padding);
    let quotes = label_value(bare).matches('"').count();
    let is_doubled = bare.contains("\"\"");
    // A quote of the value itself comes back, if one is still open there.
    let own = match (is_doubled, quotes % 4, quotes % 2) {
        (true, 2, _) => "\"\"",
        (false, _, 1) => "\"",
        _ => "",
    };
    let is_there = label[bare.len()..].starts_with(own);
    &label[..bare.len() + if is_there { own.len() } else { 0 }]
}
