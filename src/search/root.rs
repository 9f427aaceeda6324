//! Choosing the move, by searching one ply deeper each time until the budget runs out.

use super::budget::Stopped;
use super::evaluate::{Score, evaluate};
use super::order::code;
use super::tree::{INFINITE, MATE, Node, Search, is_mate};
use crate::rules::{Move, Position};

const MOST_DEPTH: i8 = 40;

pub fn best_move(mut search: Search<'_>, position: &Position) -> Option<Move> {
    let mut moves = position.legal_moves();
    moves.sort_by_key(|&mv| code(mv));
    if moves.len() > 1 {
        // However it ends, the best move so far stands first.
        _ = deepen(&mut search, position, &mut moves);
    }
    moves.first().copied()
}

fn deepen(
    search: &mut Search<'_>,
    position: &Position,
    moves: &mut Vec<Move>,
) -> Result<(), Stopped> {
    // A glance at each move finds a mate in one, even where captures would use up the budget.
    let root = search.start_at(position);
    let mut children: Vec<(Move, Node)> = Vec::new();
    for &mv in moves.iter() {
        children.push((mv, search.play(&root, mv)?));
    }
    children.sort_by_cached_key(|(_, child)| {
        (!child.position.is_checkmate(), evaluate(&child.position))
    });
    *moves = children.iter().map(|&(mv, _)| mv).collect();

    for depth in 0..MOST_DEPTH {
        let mut best = -INFINITE;
        for index in 0..moves.len() {
            let noise = noise(search, position, moves[index]);
            let child = search.play(&root, moves[index])?;
            let alpha = if is_mate(best) { best } else { best - noise };
            if index > 0 && -search.score(&child, depth, -alpha - 1, -alpha)? <= alpha {
                continue;
            }
            let score = -search.score(&child, depth, -INFINITE, -alpha)?;
            if score > alpha {
                best = if is_mate(score) { score } else { score + noise };
                moves[..=index].rotate_right(1);
            }
        }
        let plies_to_mate = MATE - best.abs();
        if plies_to_mate <= Score::from(depth) + 1 {
            break;
        }
    }
    Ok(())
}

/// The root noise: a small random bonus, which varies the games. It is larger while no move
/// matters much, and smallest in an ending, which is won by small gains.
fn noise(search: &Search<'_>, position: &Position, mv: Move) -> Score {
    let most = match search.level.get() {
        _ if position.portals().in_setup() => 150,
        _ if position.board().occupied().len() <= 6 => 3,
        1 => 40,
        _ if position.fullmove_number() <= 4 => 30,
        2 => 15,
        _ => 6,
    };
    search.random.mixed_with(!u64::from(code(mv))).below(most) as Score
}
