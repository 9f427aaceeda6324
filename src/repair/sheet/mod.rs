//! One line of a game as a score sheet: its cells, and where the move numbers put them.

pub mod cell;
pub mod guess;
pub mod language;

use std::ops::Range;

use self::cell::{Cell, Content, Number};
use crate::board::Color;
use crate::diagnostic::Span;
use crate::notation::WrittenMove;
use crate::notation::ppgn::{GameText, Token, TokenKind, Word, ply_of};
use crate::rules::{Pattern, Position};

/// A longer word is no garbled move.
const LONGEST_MOVE: usize = 7;

/// The main line or one variation. Tokens that are in no cell are notes, or words of a remark.
#[derive(Clone)]
pub struct Sheet {
    pub cells: Vec<Cell>,
    /// How many cells there are up to the last that is not blank.
    pub filled: usize,
    /// All of its tokens.
    pub tokens: Range<usize>,
}

/// The index after the token at `index`, or after the whole variation that starts there.
pub fn after_token_or_variation(tokens: &[Token], index: usize) -> usize {
    let mut depth = 0;
    let last = tokens[index..].iter().position(|token| {
        depth += token.nesting();
        depth <= 0
    });
    last.map_or(tokens.len(), |last| index + last + 1)
}

/// How many of `moves` can be played from `start`.
pub fn legal_plies(start: &Position, moves: impl IntoIterator<Item = WrittenMove>) -> usize {
    let mut position = *start;
    let play = |written: WrittenMove| {
        position
            .after_pattern(&written.pattern)
            .map(|after| position = after)
    };
    moves.into_iter().map_while(play).count()
}

impl Sheet {
    pub fn read(game: &GameText<'_>, tokens: Range<usize>, start: &Position) -> Sheet {
        let all = &game.tokens[..tokens.end];
        let own = std::iter::successors(Some(tokens.start), |&at| {
            (at < all.len()).then(|| after_token_or_variation(all, at))
        });
        let own: Vec<_> = own.take_while(|&at| at < all.len()).collect();
        let reader = CellReader {
            game,
            tokens: all,
            has_portals: !start.is_orthodox(),
        };

        let mut cells: Vec<Cell> = Vec::new();
        let mut last_number = None;
        let mut ply = 0;
        // A number that is given again, as for Black after a comment, starts no new row.
        let starts_row = |&at: &usize| match game.numbered_ply(at) {
            Some(ply) => {
                last_number.replace(ply / 2) != Some(ply / 2) || ply % 2 == Color::White as i64
            }
            None => false,
        };
        let starts: Vec<_> = own.iter().map(starts_row).collect();
        let mut rest = &own[..];
        for length in starts.chunk_by(|_, &starts| !starts).map(<[bool]>::len) {
            let row = rest.split_off(..length).unwrap_or_default();
            let mut row_cells = reader.cells(row);
            if let Some(numbered) = game.numbered_ply(row[0]) {
                let numbered = numbered - ply_of(start.fullmove_number(), start.turn());
                // The one move of a row may be either player's.
                let is_alone = row_cells.len() == 1 && !rest.is_empty() && numbered == ply;
                if let Some(first) = row_cells.first_mut().filter(|_| !is_alone) {
                    first.number = if numbered == ply {
                        Number::CountsOn
                    } else {
                        Number::Jumps
                    };
                    ply = numbered;
                }
            }
            for mut cell in row_cells {
                cell.numbered_ply = ply;
                ply += 1;
                cells.push(cell);
            }
        }
        let last = cells
            .iter()
            .rposition(|cell| cell.content != Content::Blank);
        Sheet {
            filled: last.map_or(0, |last| last + 1),
            cells,
            tokens,
        }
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

    /// Whether the `length` cells from `first` on are those before them again.
    pub fn repeats(&self, first: usize, length: usize) -> bool {
        let copy = self
            .cells
            .get(first..first + length)
            .filter(|_| first >= length);
        copy.is_some_and(|copy| {
            std::iter::zip(copy, &self.cells[first - length..]).all(|(a, b)| a.is_same_move(b))
        })
    }
}

struct CellReader<'a> {
    game: &'a GameText<'a>,
    tokens: &'a [Token],
    has_portals: bool,
}

impl CellReader<'_> {
    fn written(&self, at: usize) -> Option<WrittenMove> {
        self.tokens.get(at)?.written()
    }

    fn text(&self, at: usize) -> &str {
        self.tokens[at].span.text(self.game.text)
    }

    fn is_prose(&self, at: usize) -> bool {
        Word::of(self.text(at), self.game.language) == Word::Prose
    }

    /// Whether the token at `at` is no move, and has letters but no digit.
    fn is_letters(&self, at: usize) -> bool {
        self.tokens
            .get(at)
            .is_some_and(|token| token.kind == TokenKind::Unknown)
            && self.text(at).contains(char::is_alphabetic)
            && (self.is_prose(at) || !self.text(at).contains(|c: char| c.is_ascii_digit()))
    }

    /// The cells among the tokens of one row.
    fn cells(&self, row: &[usize]) -> Vec<Cell> {
        let moves = row.iter().filter(|&&at| self.written(at).is_some()).count();
        let mut spare_moves = self
            .game
            .numbered_ply(row[0])
            .map(|_| moves.saturating_sub(2));
        let mut cells = Vec::new();
        let mut next = 0;
        // Letters that are no remark are not looked through again from each of them.
        let mut no_remark_before = 0;
        for &at in row {
            if at < next {
                continue;
            }
            if at >= no_remark_before {
                let (end, spare_after) = self.letters_from(at, spare_moves);
                no_remark_before = end;
                if self.is_remark(at..end) {
                    (next, spare_moves) = (end, spare_after);
                    continue;
                }
            }
            if let Some(both) = self.joined_moves(at) {
                cells.extend(both);
            } else if let Some(cell) = self.cell(at) {
                next = cell.tokens.end;
                cells.push(cell);
            }
        }
        cells
    }

    /// Where the letters from `start` end, and how many moves their row can spare then. They take in
    /// the moves that they mention: those that a numbered row can spare, and else any lone one.
    fn letters_from(&self, start: usize, mut spare_moves: Option<usize>) -> (usize, Option<usize>) {
        let is_decimal = |at| {
            matches!(
                self.tokens.get(at),
                Some(Token {
                    kind: TokenKind::Prose,
                    ..
                })
            )
        };
        let mut end = start;
        loop {
            let is_mention =
                end > start + 1 && self.is_letters(end - 1) && self.written(end).is_some();
            match &mut spare_moves {
                _ if self.is_letters(end) || (end > start && is_decimal(end)) => {}
                Some(spare @ 1..) if is_mention => *spare -= 1,
                None if is_mention && self.written(end + 1).is_none() => {}
                _ => return (end, spare_moves),
            }
            end += 1;
        }
    }

    fn is_remark(&self, mut letters: Range<usize>) -> bool {
        (letters.len() > 1 || self.text(letters.start).len() > LONGEST_MOVE)
            && letters.any(|at| self.is_letters(at) && self.is_prose(at))
    }

    /// The cells of two moves with no space between them, as in `Nf3Nf6`. The token is the second's.
    fn joined_moves(&self, at: usize) -> Option<[Cell; 2]> {
        let (text, language) = (self.text(at), self.game.language);
        if self.tokens[at].kind != TokenKind::Unknown || text.len() > 2 * LONGEST_MOVE {
            return None;
        }
        let is_move = |part: &str| Word::of(part, language) == Word::Move;
        let (first, second) = (1..text.len())
            .filter_map(|middle| text.split_at_checked(middle))
            .find(|(first, second)| is_move(first) && is_move(second))?;
        let cell =
            |part, tokens| Cell::new(part, Span::of(part, self.game.text), tokens, None, language);
        Some([cell(first, at..at), cell(second, at..at + 1)])
    }

    fn cell(&self, at: usize) -> Option<Cell> {
        let is_joined = |at: usize| {
            self.tokens
                .get(at + 1)
                .is_some_and(|next| next.span.start() == self.tokens[at].span.end())
        };
        let (length, written) = match self.tokens[at].kind {
            TokenKind::Move(written) if self.has_exit_in_parentheses(at) => (4, Some(written)),
            TokenKind::Move(written) => (1, Some(written)),
            TokenKind::Unknown | TokenKind::Unwritten => (1, None),
            TokenKind::Number(..) if self.game.numbered_ply(at).is_some() => return None,
            // `8c4`
            TokenKind::Number(..) if is_joined(at) && self.written(at + 1).is_some() => {
                (2, self.written(at + 1))
            }
            // `9s`
            TokenKind::Number(..) if is_joined(at) && self.is_letters(at + 1) => (2, None),
            TokenKind::Number(..) => (1, None),
            _ => return None,
        };
        let span = Span::new(
            self.tokens[at].span.start(),
            self.tokens[at + length - 1].span.end(),
        );
        let written = written.filter(|_| length < 4);
        Some(Cell::new(
            span.text(self.game.text),
            span,
            at..at + length,
            written,
            self.game.language,
        ))
    }

    /// `e4(a5)`. With a space before it, it is a variation.
    fn has_exit_in_parentheses(&self, at: usize) -> bool {
        let Some([first, open, _, close]) = self.tokens.get(at..at + 4) else {
            return false;
        };
        let is_square = matches!(
            self.text(at + 2).trim_start_matches('x').as_bytes(),
            [b'a'..=b'h', b'1'..=b'8'] | [b'a'..=b'h', b'1'..=b'8', b'+' | b'#' | b'=', ..]
        );
        let is_joined = first.span.end() == open.span.start();
        let has_end = self.written(at).is_some_and(|written| {
            written.has_end() || matches!(written.pattern, Pattern::Castle(_))
        });
        self.has_portals
            && is_square
            && !has_end
            && is_joined
            && open.kind == TokenKind::Open
            && close.kind == TokenKind::Close
    }
}
