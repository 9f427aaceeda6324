//! How good a position looks, without searching.

use super::fitted::WEIGHTS;
use super::terms::{for_each_term, rank};
use crate::board::{Bitboard, Board, Color, Role, Square, accelerated};
use crate::rules::Position;

/// In hundredths of a pawn, for the player to move.
pub type Value = i32;

/// The value of one player's knights, bishops, rooks and queen at the start.
pub const ALL_OFFICERS: Value = 3250;
const TEMPO: Value = 15;
/// By rank: a portal on the last one promotes every pawn that enters the other portal (R14).
const ADVANCED_PORTAL: [Value; 8] = [0, 0, 0, 0, 0, 4, 12, 30];

pub fn value(role: Role) -> Value {
    match role {
        Role::Pawn => 100,
        Role::Knight => 320,
        Role::Bishop => 330,
        Role::Rook => 500,
        Role::Queen => 950,
        // It is never captured.
        Role::King => 0,
    }
}

pub fn evaluate(position: &Position) -> Value {
    let us = position.turn();
    let lead = accelerated(
        #[inline(always)]
        || unfitted(position) + fitted(position),
    );
    let leader = if lead > 0 { us } else { !us };
    let lead = if can_hardly_win(position.board(), leader) {
        lead / 8
    } else {
        lead
    };
    // A lead fades as a draw by the halfmove clock comes nearer, which urges the leader on.
    let idle_plies = position.halfmove_clock().min(150) as Value;
    lead * (200 - idle_plies) / 200 + TEMPO
}

/// Material, and what orthodox games cannot teach.
#[inline(always)]
pub fn unfitted(position: &Position) -> Value {
    let board = position.board();
    let side = |us| {
        let pawns = value(Role::Pawn) * count(board.pieces(us, Role::Pawn));
        pawns + officers(board, us) + portal(position, us) + king_hunt(position, us)
    };
    side(position.turn()) - side(!position.turn())
}

/// Each term has a weight for the middle game and one for the ending, and the phase blends them.
#[inline(always)]
fn fitted(position: &Position) -> Value {
    let board = position.board();
    // The weights know nothing of a bare king, and would only distract from the hunt.
    let is_bare = |color| !board.side(color).has_several();
    if board.role(Role::Pawn).is_empty() && Color::ALL.into_iter().any(is_bare) {
        return 0;
    }
    let us = position.turn();
    let (mut middle, mut ending) = (0, 0);
    for_each_term(
        position,
        #[inline(always)]
        |color, term, column, count| {
            let weights = WEIGHTS.get(term as usize).and_then(|row| row.get(column));
            let (in_middle, in_ending) = weights.copied().unwrap_or_default();
            let count = if color == us { count } else { -count };
            middle += count * Value::from(in_middle);
            ending += count * Value::from(in_ending);
        },
    );
    ending + (middle - ending) * phase(board) / (2 * ALL_OFFICERS)
}

/// From twice [`ALL_OFFICERS`] at the start to 0 in a pawn ending.
#[inline(always)]
pub fn phase(board: &Board) -> Value {
    (officers(board, Color::White) + officers(board, Color::Black)).min(2 * ALL_OFFICERS)
}

/// The value of the pieces that are neither pawn nor king.
#[inline(always)]
pub fn officers(board: &Board, us: Color) -> Value {
    let worth = |role| value(role) * count(board.pieces(us, role));
    worth(Role::Knight) + worth(Role::Bishop) + worth(Role::Rook) + worth(Role::Queen)
}

/// To mate a king that has little left, drive it to the edge and bring ours near.
#[inline(always)]
fn king_hunt(position: &Position, us: Color) -> Value {
    let board = position.board();
    let defenders = officers(board, !us);
    let is_hunt = defenders <= value(Role::Rook) && officers(board, us) >= defenders + 400;
    let (true, Some(king), Some(their_king)) = (is_hunt, board.king(us), board.king(!us)) else {
        return 0;
    };
    // Our portal is no way out for that king while ours is near.
    let portal_astray = position.portal(us).map_or(0, |it| distance(king, it));
    28 * (6 - centrality(their_king)) + 10 * (14 - distance(king, their_king)) - 8 * portal_astray
}

#[inline(always)]
fn portal(position: &Position, us: Color) -> Value {
    match position.portal(us) {
        Some(portal) if position.board().pieces(us, Role::Pawn).any() => {
            ADVANCED_PORTAL[rank(portal, us)]
        }
        _ => 0,
    }
}

/// Without pawns, it takes more than an extra knight or bishop.
fn can_hardly_win(board: &Board, us: Color) -> bool {
    board.pieces(us, Role::Pawn).is_empty() && officers(board, us) < officers(board, !us) + 400
}

/// From 0 in a corner to 6 in the centre.
#[inline(always)]
fn centrality(square: Square) -> Value {
    let from_edge = |line: Value| line.min(7 - line);
    from_edge(square.file() as Value) + from_edge(square.rank() as Value)
}

/// In files and ranks together.
fn distance(a: Square, b: Square) -> Value {
    a.distances(b).into_iter().map(Value::from).sum()
}

#[inline(always)]
pub fn count(squares: Bitboard) -> Value {
    squares.len() as Value
}
