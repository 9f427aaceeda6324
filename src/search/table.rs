//! The transposition table: what is known of positions that were searched before.

use super::evaluate::Value;
use crate::board::{Color, Role, Square};
use crate::rules::{Move, Position};

/// A hash of what makes two positions the same (J15). `std`'s hashes differ between machines.
pub fn key(position: &Position) -> u64 {
    let number = |square: Option<Square>| square.map_or(64, |square| square.index() as u64);
    let mut state = position.turn() as u64
        | number(position.en_passant()) << 8
        | number(position.portal(Color::White)) << 16
        | number(position.portal(Color::Black)) << 24;
    for color in Color::ALL {
        for rook in position.castling().rooks(color) {
            let is_queenside = Some(rook) < position.board().king(color);
            state |= 1 << (32 + 2 * color as u8 + u8::from(is_queenside));
        }
    }
    let mix = |hash: u64, word: u64| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    let board = position.board();
    let start = mix(
        mix(0x2545_f491_4f6c_dd1d, state),
        board.side(Color::White).0,
    );
    let roles = Role::ALL.into_iter();
    roles.fold(start, |hash, role| mix(hash, board.role(role).0))
}

/// What a score says about the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Transposition {
    pub key: u64,
    pub score: Value,
    pub best: Option<Move>,
    pub depth: i8,
    pub bound: Bound,
}

pub struct TranspositionTable(Vec<Option<Transposition>>);

impl TranspositionTable {
    /// For a search of this many positions. Most of those are leaves, which are not stored.
    pub fn new(positions: u32) -> TranspositionTable {
        TranspositionTable(vec![None; (positions / 16).next_power_of_two() as usize])
    }

    pub fn get(&self, key: u64) -> Option<Transposition> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Transposition) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
