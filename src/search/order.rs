//! Which moves to search, and which first. Alpha-beta is quick only if the best comes early.

use std::cmp::Reverse;

use super::evaluate::{Value, value};
use super::tree::MATE;
use crate::board::{Bitboard, Color, Role, Square, attacks};
use crate::rules::{Move, MoveKind, Position};

/// A number for a move. It breaks ties, so that the generator's order does not matter.
pub fn code(mv: Move) -> u16 {
    let promotion = mv.promotion.map_or(0, |role| role as u16);
    let squares = (mv.from.index() << 6 | mv.to.index()) as u16;
    squares << 4 | promotion << 1 | u16::from(mv.moves_portal())
}

/// The material that `mv` wins at once. A step can also lose some (J11).
fn gain(position: &Position, mv: Move) -> Value {
    let [first, second] = position.victim_squares(mv);
    let victims = (first | second).into_iter();
    let victims = victims.filter_map(|square| position.piece_at(square));
    let taken: Value = victims.map(|victim| value(victim.role)).sum();
    let promoted = mv
        .promotion
        .map_or(0, |role| value(role) - value(Role::Pawn));
    let carries_enemy =
        mv.kind == MoveKind::Step && position.board().side(!position.turn()).has(mv.to);
    if carries_enemy {
        -taken - promoted
    } else {
        taken + promoted
    }
}

fn with_gains(position: &Position, moves: Vec<Move>) -> impl Iterator<Item = (Move, Value)> {
    let notable = position.board().occupied() | position.en_passant();
    moves.into_iter().map(move |mv| {
        // Most moves meet nothing, and this shows it cheaply.
        let may_gain = notable.has(mv.landing) | notable.has(mv.to) | mv.promotion.is_some();
        (mv, if may_gain { gain(position, mv) } else { 0 })
    })
}

/// Whether `mv` ends on a line to the enemy king. It is a guess, made without playing the move.
pub fn may_give_check(position: &Position, mv: Move) -> bool {
    let reach = match mv.role {
        Role::Pawn => attacks::pawn(position.turn(), mv.to),
        role => attacks::piece(role, mv.to, position.board().occupied()),
    };
    (reach & position.board().pieces(!position.turn(), Role::King)).any()
}

/// Whether `mv` loses material in the exchange on its square.
pub fn looks_rash(position: &Position, mv: Move, gain: Value) -> bool {
    let (occupied, stake) = (position.board().occupied() - mv.from, value(mv.role));
    let loss = || exchange(position, mv.to, !position.turn(), occupied, stake);
    !mv.moves_portal() && gain + 50 < stake && gain + 50 < loss()
}

/// Static exchange evaluation: what `us` wins by taking the `stake` on `square`, if both players
/// take with their cheapest piece for as long as that pays.
fn exchange(
    position: &Position,
    square: Square,
    us: Color,
    occupied: Bitboard,
    stake: Value,
) -> Value {
    let attackers = position.orthodox_attackers(square, us, occupied) & occupied;
    let first = |role| Some((role, (attackers & position.board().role(role)).first()?));
    let Some((role, from)) = Role::ALL.into_iter().find_map(first) else {
        return 0;
    };
    let next_stake = match role {
        Role::King => MATE,
        _ => value(role),
    };
    (stake - exchange(position, square, !us, occupied - from, next_stake)).max(0)
}

/// The moves that win material at once, by a passage or a step too, each with its gain. The
/// dearest victim comes first, taken by the cheapest piece.
pub fn captures(position: &Position) -> Vec<(Move, Value)> {
    let mut captures: Vec<_> = with_gains(position, position.likely_captures())
        .filter(|&(_, gain)| gain > 0)
        .collect();
    captures.sort_unstable_by_key(|&(mv, gain)| (Reverse(gain), mv.role as u8, code(mv)));
    captures
}

const BEST_BEFORE: i32 = 30_000;
const CAPTURE: i32 = 10_000;
const KILLER: i32 = 9_000;
const MOST_MERIT: i32 = 8_000;

/// What the search has learnt about quiet moves.
pub struct Ordering {
    /// By ply: the last quiet move that refuted a line.
    killers: Vec<Option<Move>>,
    /// By [`merit_index`]: how often such a move has refuted a line.
    merits: Vec<i32>,
}

impl Ordering {
    pub fn new(plies: usize) -> Ordering {
        Ordering {
            killers: vec![None; plies],
            merits: vec![0; 2 * 7 * 64],
        }
    }

    /// Every legal move with its gain. `best` is the one that an earlier search liked.
    pub fn all(&self, position: &Position, ply: usize, best: Option<Move>) -> Vec<(Move, Value)> {
        let mut moves: Vec<_> = with_gains(position, position.legal_moves()).collect();
        moves.sort_by_cached_key(|&(mv, gain)| {
            let urgency = match gain {
                _ if best == Some(mv) => BEST_BEFORE,
                1.. if !looks_rash(position, mv, gain) => CAPTURE + 4 * gain - mv.role as i32,
                0 if self.killers[ply] == Some(mv) => KILLER,
                _ => self.merits[merit_index(position, mv)] + gain,
            };
            Reverse(urgency << 16 | i32::from(code(mv)))
        });
        moves
    }

    /// The quiet move `mv` was tried in vain before another refuted the line.
    pub fn punish(&mut self, position: &Position, mv: Move, depth: i8) {
        let merit = &mut self.merits[merit_index(position, mv)];
        *merit -= (MOST_MERIT + *merit) * i32::from(depth).pow(2).min(100) / 1000;
    }

    /// The quiet move `mv` has refuted a line that was searched `depth` plies deep.
    pub fn reward(&mut self, position: &Position, mv: Move, ply: usize, depth: i8) {
        self.killers[ply] = Some(mv);
        let merit = &mut self.merits[merit_index(position, mv)];
        *merit += (MOST_MERIT - *merit) * i32::from(depth).pow(2).min(100) / 1000;
    }
}

/// By colour, by role or portal, and by target.
fn merit_index(position: &Position, mv: Move) -> usize {
    let mover = if mv.moves_portal() {
        6
    } else {
        mv.role as usize
    };
    (7 * position.turn() as usize + mover) * 64 + mv.to.index()
}
