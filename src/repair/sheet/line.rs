//! The moves of a line before and after one of its tokens.

use crate::notation::WrittenMove;
use crate::notation::ppgn::GameText;
use crate::rules::{Pattern, Position};

/// The indices of what stands for a move after the token at `index`, in its line.
pub fn line_after<'a>(game: &GameText<'a>, index: usize) -> impl Iterator<Item = usize> + use<'a> {
    let tokens = game.tokens;
    game.line_after(index)
        .filter(|&at| tokens[at].stands_for_move())
}

/// The same before that token, nearest first.
pub fn line_before<'a>(game: &GameText<'a>, index: usize) -> impl Iterator<Item = usize> + use<'a> {
    let tokens = game.tokens;
    game.line_before(index)
        .filter(|&at| tokens[at].stands_for_move())
}

/// How many of `moves` can be played from `start`.
pub fn legal_plies(start: &Position, moves: impl IntoIterator<Item = WrittenMove>) -> usize {
    let positions = moves.into_iter().scan(*start, |position, written| {
        *position = match written.pattern {
            Pattern::Null => position.passed()?,
            pattern => position.find(&pattern)?.after,
        };
        Some(())
    });
    positions.count()
}
