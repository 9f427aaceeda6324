//! One line of a game as a score sheet: its cells, and where the move numbers put them.

pub mod cell;
pub mod guess;
pub mod language;
mod row;

use std::ops::Range;

use self::cell::{Cell, Content, Number};
use self::row::RowReader;
use crate::board::Color;
use crate::game::PlayedMove;
use crate::notation::ppgn::{GameResult, GameText, own_tokens, ply_of};
use crate::notation::{CheckMark, Language, WrittenMove, is_space};
use crate::rules::{Move, Pattern, Position};

/// The main line or one variation. Tokens that are in no cell are notes, or words of a remark.
#[derive(Clone)]
pub struct Sheet {
    pub start: Position,
    pub cells: Vec<Cell>,
    /// How many cells there are up to the last that is not blank.
    pub filled: usize,
    /// All of its tokens.
    pub tokens: Range<usize>,
    pub language: Language,
    /// Whether `--` may be a null move, as it may in a variation.
    pub may_pass: bool,
    /// Only a whole main line has a result.
    pub result: GameResult,
}

/// How many of `moves` can be played from `start`.
pub fn legal_plies(start: &Position, moves: impl IntoIterator<Item = WrittenMove>) -> usize {
    let play = |position: &mut Position, written: WrittenMove| {
        *position = position.after_pattern(&written.pattern)?;
        Some(())
    };
    moves.into_iter().scan(*start, play).count()
}

impl Sheet {
    /// The line that stands in `tokens`. Like a variation, it has no result and may have null moves.
    pub fn read(game: &GameText<'_>, tokens: Range<usize>, start: Position) -> Sheet {
        let reader = RowReader {
            game,
            tokens: &game.tokens[..tokens.end],
            has_portals: !start.is_orthodox(),
        };
        let rows = rows(game, tokens.clone());
        let mut cells: Vec<Cell> = Vec::new();
        let mut ply = 0;
        for (index, row) in rows.iter().enumerate() {
            let mut row_cells = reader.cells(row);
            // The one move of a row may be either player's.
            let is_alone = row_cells.len() == 1 && index + 1 < rows.len();
            if let (Some(numbered), Some(first)) =
                (game.numbered_ply(row[0]), row_cells.first_mut())
            {
                let numbered = numbered - ply_of(start.fullmove_number(), start.turn());
                first.number = match numbered == ply {
                    true if is_alone => Number::Nothing,
                    true => Number::CountsOn,
                    false => Number::Jumps,
                };
                ply = numbered;
            }
            for mut cell in row_cells {
                cell.numbered_ply = ply;
                ply += 1;
                cells.push(cell);
            }
        }
        Sheet {
            start,
            filled: count_filled(&cells),
            cells,
            tokens,
            language: game.language,
            may_pass: true,
            result: GameResult::Unfinished,
        }
    }

    /// Adds a blank cell for each `???` after the last move. To `validate` that may be a glyph.
    pub fn add_unread_end(&mut self, game: &GameText<'_>) {
        for at in unread_end(game) {
            let Some(last) = self.cells.last() else {
                return;
            };
            let text = game.tokens[at].span.text(game.text);
            self.cells.push(Cell {
                numbered_ply: last.numbered_ply + 1,
                ..Cell::new(game, text, at..at + 1, None)
            });
        }
    }

    /// The move that the reader takes a cell for, if that is legal. The inner `None` is a null move.
    pub fn legal_move_at(&self, cell: usize, position: &Position) -> Option<Option<Move>> {
        match self.cells[cell].pattern()? {
            Pattern::Null => (self.may_pass && position.passed().is_some()).then_some(None),
            pattern => Some(Some(position.canonical(position.find(&pattern)?.mv))),
        }
    }

    /// The moves of the cells as the reader takes them, as far as they are legal.
    pub fn legal_moves(&self) -> impl Iterator<Item = PlayedMove> {
        (0..self.cells.len()).scan(self.start, |position, cell| {
            let played = PlayedMove::new(*position, self.legal_move_at(cell, position)?);
            *position = *played.after();
            Some(played)
        })
    }

    /// The tokens between a cell and the next. Those of `None` stand before the first cell.
    pub fn notes(&self, cell: Option<usize>) -> Range<usize> {
        let next = self.cells.get(cell.map_or(0, |cell| cell + 1));
        let start = cell.map_or(self.tokens.start, |cell| self.cells[cell].tokens.end);
        start..next.map_or(self.tokens.end, |next| next.tokens.start)
    }

    /// Whether each player moves the same kind of piece twice from the cell `first` on, and captures
    /// nothing. Players really do that again and again.
    pub fn is_to_and_fro(&self, first: usize) -> bool {
        let piece = |cell: &Cell| cell.letters.first().copied().filter(u8::is_ascii_uppercase);
        let is_quiet = |cell: &Cell| piece(cell).is_some() && !cell.captures.any();
        let cells = &self.cells[first..first + 4];
        cells.iter().all(is_quiet) && (0..2).all(|at| piece(&cells[at]) == piece(&cells[at + 2]))
    }

    /// Whether `cells` are a copy of as many cells before them.
    pub fn repeats(&self, mut cells: Range<usize>) -> bool {
        let length = cells.len();
        cells.start >= length
            && cells.all(|at| self.cells[at].is_same_move(&self.cells[at - length]))
    }
}

/// The indices of the `???` that stand by themselves at the end of a game's moves.
pub fn unread_end(game: &GameText<'_>) -> Vec<usize> {
    let end = game.before_result().end;
    let is_blank = |&at: &usize| {
        let span = game.tokens[at].span;
        span.text(game.text).starts_with("???") && game.text[..span.start()].ends_with(is_space)
    };
    let notes = game.tokens[..end]
        .iter()
        .rev()
        .take_while(|it| it.is_note());
    let first = end - notes.count();
    let last_move = game.tokens[..first].last().and_then(|last| last.written());
    let may_go_on = last_move.is_none_or(|last| last.check != CheckMark::Mate);
    (first..end)
        .filter(|at| may_go_on && is_blank(at))
        .collect()
}

fn count_filled(cells: &[Cell]) -> usize {
    let last = cells.iter().rposition(|it| it.content != Content::Blank);
    last.map_or(0, |last| last + 1)
}

/// The line's own tokens, cut at its move numbers. A variation leaves only its closing bracket.
fn rows(game: &GameText<'_>, tokens: Range<usize>) -> Vec<Vec<usize>> {
    let mut rows: Vec<Vec<usize>> = Vec::new();
    let mut last_number = None;
    for (index, _) in own_tokens(&game.tokens[tokens.clone()]) {
        let at = tokens.start + index;
        // A number that is given again, as for Black after a comment, starts no new row.
        let starts_row = game.numbered_ply(at).is_some_and(|ply| {
            last_number.replace(ply / 2) != Some(ply / 2) || ply % 2 == Color::White as i64
        });
        match rows.last_mut() {
            Some(row) if !starts_row => row.push(at),
            _ => rows.push(vec![at]),
        }
    }
    rows
}
