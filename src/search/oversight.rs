//! The moves that a beginner fails to see.

use super::order::code;
use super::random::Random;
use crate::board::{Role, attacks};
use crate::rules::{Move, MoveKind, Position};

/// Whether `mv` goes unseen. With the same `random` it does so in every line, as a blind spot does.
pub fn is_overlooked(position: &Position, mv: Move, random: Random) -> bool {
    let mut random = random.mixed_with(code(mv).into());
    !position.is_check() && random.below(100) < percent_overlooked(position, mv)
}

fn percent_overlooked(position: &Position, mv: Move) -> u32 {
    let us = position.turn();
    let is_retreat = (mv.to.rank().of(us) as u8) < mv.from.rank().of(us) as u8;
    let is_long = attacks::between(mv.from, mv.to).len() >= 3;
    match mv.kind {
        MoveKind::Step => 60,
        _ if mv.role == Role::King => 0,
        MoveKind::Passage => 60,
        _ if mv.role == Role::Pawn => 10,
        _ if is_retreat => 50,
        _ if is_long => 40,
        _ => 20,
    }
}
