//! One row of a table: its numbers, and the cells that go with each.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::heading::is_empty_row;
use super::shape::{Parting, leading_number, split_line};
use crate::diagnostic::Span;
use crate::notation::ppgn::movetext::read_cell;
use crate::notation::ppgn::tag::before_tag;
use crate::notation::ppgn::words::resembles_move;
use crate::notation::ppgn::{Token, TokenKind, Variant};
use crate::notation::{Language, is_dash, is_space};

/// How far a cell in quotes may go on over line breaks, in bytes.
const LONGEST_QUOTE: usize = 4 << 10;

/// What may stand around a cell. Markdown's emphasis says no more than quotes do.
const QUOTES: [(&str, &str); 8] = [
    ("\"", "\""),
    ("'", "'"),
    ("“", "”"),
    ("„", "”"),
    ("„", "“"),
    ("**", "**"),
    ("*", "*"),
    ("`", "`"),
];

/// A number and the cells up to the next one. A row has an entry for each block of the table.
#[derive(Default)]
pub struct Entry {
    pub number: Option<(u32, Span)>,
    pub cells: Vec<Cell>,
}

pub struct Cell {
    pub content: Content,
    pub span: Span,
    pub tokens: Vec<Token>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Empty,
    /// A move or something like one, with its notes.
    Move,
    /// Comments, annotations or variations alone.
    Notes,
    Result,
    /// A garbled move where one is due, and else a remark or a time.
    Text,
}

impl Entry {
    pub fn count(&self, content: Content) -> usize {
        self.cells
            .iter()
            .filter(|cell| cell.content == content)
            .count()
    }

    pub fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.cells.iter().flat_map(|cell| &cell.tokens)
    }

    fn push(&mut self, content: Content, span: Span, tokens: Vec<Token>) {
        self.cells.push(Cell {
            content,
            span,
            tokens,
        });
    }
}

pub struct Row<'a> {
    pub entries: Vec<Entry>,
    pub line: &'a str,
    pub below: &'a str,
}

pub struct RowReader<'a> {
    /// What the spans refer to.
    text: &'a str,
    csv: Option<Reader>,
    parting: Parting,
    language: Language,
    pub variant: Variant,
    /// Which field has the move number, where a header says so.
    pub number_column: usize,
}

impl<'a> RowReader<'a> {
    pub fn new(text: &'a str, parting: Parting, language: Language) -> RowReader<'a> {
        RowReader {
            text,
            csv: parting
                .delimiter()
                .map(|mark| ReaderBuilder::new().delimiter(mark).build()),
            parting,
            language,
            variant: Variant::Portal,
            number_column: 0,
        }
    }

    /// The row that starts `rest`.
    pub fn row(&mut self, rest: &'a str) -> Row<'a> {
        let (mut line, mut below) = split_line(rest);
        let mut fields = self.fields(line);
        // A quote that is not closed on its line may be on a later one, unless that row is empty.
        let is_open = |last: &&str| last.starts_with('"') && !is_quoted(last);
        if fields.last().is_some_and(is_open) && !is_empty_row(line) {
            let longer = self.fields(&rest[..rest.floor_char_boundary(LONGEST_QUOTE)]);
            if let Some(last) = longer.last().filter(|_| {
                longer
                    .get(fields.len() - 1)
                    .is_some_and(|field| is_quoted(field))
            }) {
                let end = Span::of(last, rest).end();
                (line, below) = (&rest[..end], split_line(&rest[end..]).1);
                fields = longer;
            }
        }
        if let Some(up_to_number) = fields.get_mut(..=self.number_column) {
            up_to_number.rotate_right(1);
        }
        let mut entries = vec![Entry::default()];
        for field in fields {
            if !field.is_empty() || self.parting != Parting::Mark(b' ') {
                self.add_cell(unquoted(field), &mut entries);
            }
        }
        // Only empty cells stand before the first number.
        if entries.len() > 1 && entries[0].count(Content::Empty) == entries[0].cells.len() {
            entries.remove(0);
        }
        Row {
            entries,
            line,
            below,
        }
    }

    /// The text up to a tag on a later line, if a quote that `row` leaves open is closed there. `row`
    /// starts `rest`.
    pub fn quoted_up_to_tag(&mut self, row: &Row<'a>, rest: &'a str) -> Option<&'a str> {
        let near = &rest[..rest.floor_char_boundary(LONGEST_QUOTE)];
        let own = row.line.contains('"').then(|| before_tag(near))??;
        self.row(own).below.is_empty().then_some(own)
    }

    /// The fields of the record that starts `text`, with their quotes.
    fn fields(&mut self, mut text: &'a str) -> Vec<&'a str> {
        let Some(csv) = &mut self.csv else {
            return vec![text];
        };
        csv.reset();
        let mut unused = vec![0; text.len() + 1];
        let mut fields = Vec::new();
        loop {
            let (outcome, read, _) = csv.read_field(text.as_bytes(), &mut unused);
            let ReadFieldResult::Field { record_end } = outcome else {
                fields.push(text);
                return fields;
            };
            // It has read the delimiter or the line break too.
            fields.push(&text[..read.saturating_sub(1)]);
            text = &text[read..];
            if record_end {
                return fields;
            }
        }
    }

    fn add_cell(&self, cell: &'a str, entries: &mut Vec<Entry>) {
        let span = Span::of(cell, self.text);
        let Some(entry) = entries.last_mut() else {
            return;
        };
        let is_in_pair = entry.number.is_some() && entry.cells.len() < 2;
        match whole_number(cell) {
            _ if is_blank(cell) => entry.push(Content::Empty, span, Vec::new()),
            // The minutes that White has used.
            Some(_) if is_in_pair && !cell.ends_with(['.', ')']) => {
                entry.push(Content::Text, span, Vec::new());
            }
            Some(number) => entries.push(Entry {
                number: Some((number, span)),
                cells: Vec::new(),
            }),
            None => {
                let mut tokens = read_cell(cell, self.language, self.variant);
                for token in &mut tokens {
                    token.span = token.span.shifted(span.start());
                }
                if self.parting == Parting::Spaces || self.is_movetext(&tokens, entry) {
                    self.add_tokens(tokens, entries);
                } else {
                    entry.push(Content::Text, span, tokens);
                }
            }
        }
    }

    /// Whether a cell of `entry` is read as a game's text is, and not taken as a whole.
    fn is_movetext(&self, tokens: &[Token], entry: &Entry) -> bool {
        let is_word = |token: &Token| {
            matches!(token.kind, TokenKind::Unknown | TokenKind::Prose) && !self.is_move(token)
        };
        let is_pair_whole = entry.count(Content::Move) >= 2;
        match tokens {
            [] => false,
            [
                Token {
                    kind: TokenKind::Number(_),
                    ..
                },
                next,
                ..,
            ] => self.is_move(next),
            [first, ..] if self.is_move(first) => !(is_pair_whole && tokens.iter().any(is_word)),
            [first, ..] if matches!(first.kind, TokenKind::Result(_)) => true,
            [first, ..] => {
                let is_unreadable = !is_pair_whole && first.span.text(self.text).starts_with('?');
                let is_note = matches!(
                    first.kind,
                    TokenKind::Comment(_) | TokenKind::Nag(_) | TokenKind::UnclosedComment
                ) || first.nesting() > 0;
                is_note
                    && !is_unreadable
                    && (self.parting == Parting::Tabs || !tokens.iter().any(is_word))
            }
        }
    }

    fn is_move(&self, token: &Token) -> bool {
        match token.kind {
            TokenKind::Move(_) => true,
            TokenKind::Unknown => resembles_move(token.span.text(self.text).as_bytes()),
            _ => false,
        }
    }

    /// Parts running text into numbers and cells.
    fn add_tokens(&self, tokens: Vec<Token>, entries: &mut Vec<Entry>) {
        let mut depth = 0;
        let mut has_cell = false;
        for token in tokens {
            let Some(entry) = entries.last_mut() else {
                return;
            };
            let is_due =
                !has_cell || (self.parting == Parting::Spaces && entry.count(Content::Move) < 2);
            let content = match token.kind {
                _ if depth > 0 => None,
                TokenKind::Number(number) => {
                    entries.push(Entry {
                        number: Some((number, token.span)),
                        cells: Vec::new(),
                    });
                    has_cell = false;
                    continue;
                }
                TokenKind::Result(_) => Some(Content::Result),
                _ if self.is_move(&token) => Some(Content::Move),
                TokenKind::Unknown if is_due => Some(Content::Move),
                _ => None,
            };
            depth += token.nesting();
            match entry.cells.last_mut() {
                Some(cell) if has_cell && content.is_none() => cell.tokens.push(token),
                _ => entry.push(content.unwrap_or(Content::Notes), token.span, vec![token]),
            }
            has_cell = content != Some(Content::Result);
        }
    }
}

fn is_quoted(field: &str) -> bool {
    field.len() > 1 && field.starts_with('"') && field.trim_end().ends_with('"')
}

fn unquoted(field: &str) -> &str {
    let field = field.trim_matches(is_space);
    let inside = QUOTES
        .iter()
        .find_map(|(open, close)| field.strip_prefix(open)?.strip_suffix(close));
    inside.unwrap_or(field).trim_matches(is_space)
}

/// Nothing, dots or one dash.
fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| ".…,".contains(c)) || cell.strip_prefix(is_dash) == Some("")
}

fn whole_number(cell: &str) -> Option<u32> {
    match leading_number(cell)? {
        (number, "" | "..") if cell != "00" && cell != "000" => Some(number),
        _ => None,
    }
}
