//! The rows of a table, each cut into a cell for each column.

use super::Table;
use super::cells::{Separator, row_number};
use super::header::Column;
use crate::diagnostic::Span;
use crate::notation::atoms::{LINE_BREAKS, before};
use crate::notation::ppgn::numbering::own_tokens;
use crate::notation::ppgn::{Token, TokenKind, read_movetext};

pub struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<&'a str>,
    /// That of its first block.
    pub number: Option<u32>,
}

impl<'a> Table<'a, '_> {
    /// The rows from `start` to the end of the text.
    pub(super) fn rows(&self, start: usize) -> impl Iterator<Item = Row<'a>> {
        let columns = &self.columns.columns;
        let mut below = &self.text[start..];
        // Among spaces: where the columns start, as the last full row so far shows.
        let mut indents = Vec::new();
        std::iter::from_fn(move || {
            let rest = Some(below).filter(|rest| !rest.is_empty())?;
            let mut cells;
            (cells, below) = self.columns.separator.split(rest);
            let text = before(rest, below).trim_end_matches(LINE_BREAKS);
            if self.columns.separator == Separator::Spaces {
                let mut starts = cell_starts(&read_movetext(text, self.language, self.variant));
                if columns.last() == Some(&Column::Note) {
                    starts.truncate(columns.len());
                }
                cells = with_empty_cells(text, &starts, columns, &indents);
                if starts.len() == columns.len() {
                    indents = cells.iter().map(|it| Span::of(it, text).start()).collect();
                }
            }
            let number = self.columns.number(&cells);
            Some(Row {
                text,
                cells,
                number,
            })
        })
    }
}

/// Among spaces a cell is a word with its notes, as the lexer finds them in the row's `tokens`.
fn cell_starts(tokens: &[Token]) -> Vec<usize> {
    let later = own_tokens(tokens).filter(|&(at, token)| match token.kind {
        _ if at == 0 => false,
        TokenKind::Result(_) => tokens[at - 1].number().is_some(),
        TokenKind::Number(_) | TokenKind::Prose => true,
        _ => token.stands_for_move(),
    });
    let starts = later.map(|(_, token)| token.span.start());
    std::iter::once(0).chain(starts).collect()
}

/// A row that lacks cells has them empty where a block's number comes early, or where the gap
/// before a cell spans a whole column.
fn with_empty_cells<'a>(
    line: &'a str,
    starts: &[usize],
    columns: &[Column],
    indents: &[usize],
) -> Vec<&'a str> {
    let mut cells = Vec::new();
    for (index, &start) in starts.iter().enumerate() {
        let cell = line[start..starts.get(index + 1).map_or(line.len(), |&next| next)].trim();
        let gap = line[..start].trim_end().len()..start;
        let is_empty = |at: usize| match indents.get(at..at + 2) {
            _ if row_number(cell).is_some() => {
                matches!(columns[at], Column::Move(_)) && columns[at..].contains(&Column::Number)
            }
            Some(&[own, next]) => start >= next && gap.len() > next - own,
            _ => false,
        };
        while cells.len() + starts.len() - index < columns.len() && is_empty(cells.len()) {
            cells.push(&line[gap.start..gap.start]);
        }
        cells.push(cell);
    }
    cells
}
