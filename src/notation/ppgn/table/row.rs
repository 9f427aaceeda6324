//! One row of a table, cut into a cell for each column.

use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::ppgn::cells::{Separator, row_number};
use crate::notation::ppgn::columns::Columns;
use crate::notation::ppgn::header::Column;
use crate::notation::ppgn::lines::{LINE_BREAKS, split_line};
use crate::notation::ppgn::movetext::read_movetext;
use crate::notation::ppgn::numbering::own_line;
use crate::notation::ppgn::token::TokenKind;
use crate::notation::ppgn::variant::Variant;

pub struct Row<'a> {
    pub text: &'a str,
    pub below: &'a str,
    pub cells: Vec<&'a str>,
    /// That of its first block.
    pub number: Option<u32>,
    /// Among spaces: where the columns start, as the last full row up to this one shows.
    indents: Vec<usize>,
}

impl<'a> Row<'a> {
    /// The row that starts `rest`. Only among spaces does it matter how its moves are `written`.
    pub fn at(
        rest: &'a str,
        table: &Columns<'_>,
        above: Option<&Row<'a>>,
        written: (Language, Variant),
    ) -> Row<'a> {
        let (mut cells, below) = table.separator.split(rest);
        let mut indents = above.map(|row| row.indents.clone()).unwrap_or_default();
        if table.separator == Separator::Spaces {
            let line = split_line(rest).0;
            let mut starts = cell_starts(line, written);
            if table.columns.last() == Some(&Column::Note) {
                starts.truncate(table.columns.len());
            }
            cells = with_empty_cells(line, &starts, &table.columns, &indents);
            if starts.len() == table.columns.len() {
                indents = cells
                    .iter()
                    .map(|cell| Span::of(cell, line).start())
                    .collect();
            }
        }
        Row {
            text: rest[..rest.len() - below.len()].trim_end_matches(LINE_BREAKS),
            below,
            number: table.number(&cells),
            cells,
            indents,
        }
    }
}

/// Among spaces a cell is a word with its notes, as the lexer finds them.
fn cell_starts(line: &str, (language, variant): (Language, Variant)) -> Vec<usize> {
    let tokens = read_movetext(line, language, variant);
    let starts_cell = |&at: &usize| match tokens[at].kind {
        _ if at == 0 => false,
        TokenKind::Result(_) => matches!(tokens[at - 1].kind, TokenKind::Number(_)),
        TokenKind::Number(_) | TokenKind::Prose => true,
        _ => tokens[at].stands_for_move(),
    };
    let later = own_line(&tokens, 0..tokens.len(), 1).filter(starts_cell);
    std::iter::once(0)
        .chain(later.map(|at| tokens[at].span.start()))
        .collect()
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
