//! How good a position looks, without searching.

use crate::board::{Bitboard, Board, Color, File, Rank, Role, Square, accelerated, attacks};
use crate::rules::Position;

/// In hundredths of a pawn, for the player to move.
pub type Value = i32;

/// The value of one player's knights, bishops, rooks and queen at the start.
const ALL_OFFICERS: Value = 3250;
/// By rank, counted from the pawn's own side.
const PASSED_PAWN: [Value; 8] = [0, 5, 10, 20, 40, 70, 110, 0];
const CENTRE_PAWN: [Value; 8] = [0, -10, 5, 20, 25, 25, 25, 0];
/// A portal on the last rank promotes every pawn that enters the other one (R14).
const ADVANCED_PORTAL: [Value; 8] = [0, 0, 0, 0, 0, 4, 12, 30];
/// By file: a king is safest where it has castled.
const KING_ASIDE: [Value; 8] = [15, 30, 20, -10, 0, -10, 30, 15];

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
        || side(position, us) - side(position, !us),
    );
    let leader = if lead > 0 { us } else { !us };
    let lead = if can_hardly_win(position.board(), leader) {
        lead / 8
    } else {
        lead
    };
    // A lead fades as a draw by the halfmove clock comes nearer, which urges the leader on.
    let idle_plies = position.halfmove_clock().min(150) as Value;
    let tempo = 10;
    lead * (200 - idle_plies) / 200 + tempo
}

#[inline(always)]
fn side(position: &Position, us: Color) -> Value {
    let board = position.board();
    officers(board, us)
        + activity(position, us)
        + pawns(board, us)
        + king(position, us)
        + portal(position, us)
}

/// The value of the pieces that are neither pawn nor king.
#[inline(always)]
pub fn officers(board: &Board, us: Color) -> Value {
    let worth = |role| value(role) * count(board.pieces(us, role));
    worth(Role::Knight) + worth(Role::Bishop) + worth(Role::Rook) + worth(Role::Queen)
}

/// Officers like the centre, room to move, and squares near the enemy king.
#[inline(always)]
fn activity(position: &Position, us: Color) -> Value {
    let board = position.board();
    let stops = board.occupied() | position.portals().active();
    let near_king = board.king(!us).map_or(Bitboard::EMPTY, attacks::king);
    let mut score = 0;
    for (role, for_centre, for_room) in [
        (Role::Knight, 6, 2),
        (Role::Bishop, 2, 4),
        (Role::Rook, 0, 3),
        (Role::Queen, 1, 1),
    ] {
        for square in board.pieces(us, role) {
            let reach = attacks::piece(role, square, stops) - board.side(us);
            score += for_centre * centrality(square) + for_room * count(reach);
            score += 6 * count(reach & near_king);
        }
    }
    let bishops = board.pieces(us, Role::Bishop);
    let undeveloped = (bishops | board.pieces(us, Role::Knight)) & Rank::First.of(us);
    let bishop_pair = if bishops.has_several() { 30 } else { 0 };
    score + bishop_pair - 12 * count(undeveloped)
}

#[inline(always)]
fn pawns(board: &Board, us: Color) -> Value {
    let ours = board.pieces(us, Role::Pawn);
    let their_paths = ahead_of(board.pieces(!us, Role::Pawn), !us);
    let passed = ours - their_paths - their_paths.west() - their_paths.east();
    let doubled = ours & ahead_of(ours, us);
    let mut score = value(Role::Pawn) * count(ours) - 15 * count(doubled);
    for square in passed {
        score += PASSED_PAWN[rank(square, us)];
    }
    for square in ours & (Bitboard::from(File::D) | File::E) {
        score += CENTRE_PAWN[rank(square, us)];
    }
    score
}

/// The king hides while the enemy has officers, and comes out as they go.
#[inline(always)]
fn king(position: &Position, us: Color) -> Value {
    let board = position.board();
    let (Some(king), Some(their_king)) = (board.king(us), board.king(!us)) else {
        return 0;
    };
    let shelter = attacks::king(king) & board.pieces(us, Role::Pawn);
    let hiding =
        KING_ASIDE[king.file() as usize] + 10 * count(shelter) - 25 * rank(king, us) as Value;
    let roaming = 8 * centrality(king);
    let danger = officers(board, !us).min(ALL_OFFICERS);
    let score = (hiding * danger + roaming * (ALL_OFFICERS - danger)) / ALL_OFFICERS;

    // To mate a king that has little left, drive it to the edge and bring ours near.
    if danger <= value(Role::Rook) && officers(board, us) >= danger + 400 {
        // Our portal is no way out for it while our king is near.
        let portal_astray = position
            .portal(us)
            .map_or(0, |portal| distance(king, portal));
        return 20 * (6 - centrality(their_king)) + 10 * (14 - distance(king, their_king))
            - 8 * portal_astray;
    }
    score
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

/// The squares that `pawns` would pass on their way up the board.
#[inline(always)]
fn ahead_of(pawns: Bitboard, color: Color) -> Bitboard {
    let mut ahead = pawns.forward(color);
    for _ in 0..6 {
        ahead |= ahead.forward(color);
    }
    ahead
}

/// From 0 in a corner to 6 in the centre.
#[inline(always)]
fn centrality(square: Square) -> Value {
    let from_edge = |line: Value| line.min(7 - line);
    from_edge(square.file() as Value) + from_edge(square.rank() as Value)
}

/// In files and ranks together.
fn distance(a: Square, b: Square) -> Value {
    (a.file() as Value - b.file() as Value).abs() + (a.rank() as Value - b.rank() as Value).abs()
}

#[inline(always)]
fn rank(square: Square, color: Color) -> usize {
    square.rank().of(color) as usize
}

#[inline(always)]
fn count(squares: Bitboard) -> Value {
    squares.len() as Value
}
