//! Move numbers as evidence. One that the next number contradicts is mistyped, which is a warning.
//! Otherwise a number may show that a move is missing, or that two games have run together.

use super::Fault;
use crate::board::Color;
use crate::notation::ppgn::{GameText, TokenKind, ply_of};
use crate::rules::Position;

/// Where a line stands by its moves, and by its numbers so far.
#[derive(Clone, Copy)]
pub struct Count {
    pub by_moves: i64,
    pub by_numbers: i64,
}

impl Count {
    /// In `position`, when the line's numbers are off by `offset` moves.
    pub fn new(position: &Position, offset: i64) -> Count {
        let by_moves = ply_of(position.fullmove_number(), position.turn());
        Count {
            by_moves,
            by_numbers: by_moves + 2 * offset,
        }
    }

    /// Whether the next number after the token at `index` leaves room for no other moves than those
    /// that stand before it.
    pub fn is_confirmed(self, game: &GameText<'_>, index: usize) -> bool {
        game.ply_by_next_number(index)
            .is_some_and(|ply| ply == self.by_moves || ply == self.by_numbers)
    }

    /// The error that the number or the ellipsis at `index` shows, which is not the one that is due.
    pub fn error(self, game: &GameText<'_>, index: usize, turn: Color) -> Option<Fault> {
        let written = match game.tokens[index].kind {
            TokenKind::Ellipsis => self.by_numbers + 1,
            _ => game.numbered_ply(index)?,
        };
        let is_blacks = written % 2 == Color::Black as i64;
        // A game from a FEN may be numbered from anywhere.
        let earlier = &game.tokens[game.movetext.start..index];
        let is_first = || !earlier.iter().rev().any(|token| token.stands_for_move());
        let next = game.ply_by_next_number(index);
        let runs_on = next == Some(written);
        // As in 1, 21, 2, 22, where blocks stand side by side.
        let goes_to_and_fro = self.by_numbers > self.by_moves
            && written < self.by_moves - 1
            && next != Some(self.by_numbers);
        let last_number = (self.by_moves.min(self.by_numbers) - 1) / 2;
        match turn {
            _ if goes_to_and_fro => Some(Fault::NumbersGoBack),
            _ if self.is_confirmed(game, index) => None,
            Color::White if is_blacks => Some(Fault::MissingMove),
            // Some writers leave Black's dots out.
            _ if is_first() || written / 2 == self.by_moves / 2 => None,
            _ if runs_on && written / 2 < last_number => Some(Fault::NumbersGoBack),
            Color::Black if !is_blacks => Some(Fault::MissingMove),
            _ => None,
        }
    }
}
