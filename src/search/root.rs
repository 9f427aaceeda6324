//! Choosing the move, by searching one ply deeper each time until the budget runs out.

use super::budget::Stopped;
use super::evaluate::{Value, evaluate};
use super::order::code;
use super::tree::{INFINITE, MATE, Node, Search, is_mate};
use super::{Assessment, Level, mate};
use crate::rules::{Move, Position};

const MOST_DEPTH: i8 = 40;

/// Searches about so many `positions`, after the search for a mate in two that `level` has. A move
/// whose line is `known` already is not searched again, and stays the best unless another beats it.
pub fn assess(
    search: &mut Search<'_>,
    position: &Position,
    level: Level,
    positions: u32,
    known: Option<Assessment>,
) -> Assessment {
    search.budget.allow(level.positions_for_mate());
    let mut moves = match mate::within_two(position, &mut search.budget) {
        Ok(Some(key)) => vec![key],
        _ => position.legal_moves(),
    };
    moves.retain(|mv| known.as_ref().is_none_or(|known| known.moves[0] != *mv));
    moves.sort_by_key(|&mv| code(mv));
    let mut best = known.clone().unwrap_or_else(|| Assessment {
        position: *position,
        value: evaluate(position),
        moves: moves.iter().copied().take(1).collect(),
    });
    search.budget.allow(positions);
    // However it ends, `best` is the best so far.
    _ = deepen(search, moves, known, &mut best);
    best
}

fn deepen(
    search: &mut Search<'_>,
    moves: Vec<Move>,
    known: Option<Assessment>,
    best: &mut Assessment,
) -> Result<(), Stopped> {
    // A glance at each move finds a mate in one, even where captures would use up the budget.
    let root = search.start_at(&best.position);
    let mut children: Vec<(Move, Node)> = Vec::new();
    for mv in moves {
        children.push((mv, search.play(&root, mv)?));
    }
    children.sort_by_cached_key(|(_, child)| {
        (!child.position.is_checkmate(), evaluate(&child.position))
    });
    if let (Some(&(first, _)), None) = (children.first(), &known) {
        best.moves = vec![first];
    }

    for depth in 0..MOST_DEPTH {
        let mut to_beat = known.as_ref().map_or(-INFINITE, |known| known.value);
        for index in 0..children.len() {
            let mv = children[index].0;
            let noise = noise(search, &root.position, mv);
            let child = search.play(&root, mv)?;
            let alpha = to_beat - if is_mate(to_beat) { 0 } else { noise };
            if index > 0 && -search.score(&child, depth, -alpha - 1, -alpha)? <= alpha {
                continue;
            }
            let value = -search.score(&child, depth, -INFINITE, -alpha)?;
            if value > alpha {
                to_beat = value + if is_mate(value) { 0 } else { noise };
                best.value = value;
                best.moves = [&[mv], search.line_from(&child)].concat();
                children[..=index].rotate_right(1);
            } else if let (0, Some(known)) = (index, &known) {
                best.clone_from(known);
            }
        }
        let plies_to_mate = MATE - best.value.abs();
        if plies_to_mate <= Value::from(depth) + 1 {
            break;
        }
    }
    Ok(())
}

/// The root noise: a small random bonus, which varies the games. It is larger while no move
/// matters much, and smallest in an ending, which is won by small gains.
fn noise(search: &Search<'_>, position: &Position, mv: Move) -> Value {
    let Some((level, random)) = search.player else {
        return 0;
    };
    let most = match level.get() {
        _ if position.portals().in_setup() => 150,
        _ if position.board().occupied().len() <= 6 => 3,
        1 => 40,
        _ if position.fullmove_number() <= 4 => 30,
        2 => 15,
        _ => 6,
    };
    random.mixed_with(!u64::from(code(mv))).below(most) as Value
}
