//! The moves of a line before and after one of its tokens.

use crate::notation::WrittenMove;
use crate::notation::ppgn::{GameText, TokenKind};
use crate::rules::{Pattern, Position};

/// The indices of what stands for a move after the token at `index`, in its line.
pub fn line_after<'a>(game: &GameText<'a>, index: usize) -> impl Iterator<Item = usize> + use<'a> {
    own_line(game, index + 1..game.movetext.end, 1)
}

/// The same before that token, nearest first.
pub fn line_before<'a>(game: &GameText<'a>, index: usize) -> impl Iterator<Item = usize> + use<'a> {
    own_line(game, (0..index).rev(), -1)
}

/// Reads forwards (1) or backwards (-1) to the end of the line, leaving out its variations.
fn own_line<'a, I: Iterator<Item = usize>>(
    game: &GameText<'a>,
    indices: I,
    direction: isize,
) -> impl Iterator<Item = usize> + use<'a, I> {
    let tokens = game.tokens;
    let with_depth = indices.scan(0, move |depth, index| {
        *depth += direction * tokens[index].nesting();
        (*depth >= 0).then_some((*depth, index))
    });
    let is_move = move |index: usize| {
        matches!(
            tokens[index].kind,
            TokenKind::Move(_) | TokenKind::Unknown | TokenKind::Unwritten
        )
    };
    with_depth.filter_map(move |(depth, index)| (depth == 0 && is_move(index)).then_some(index))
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
