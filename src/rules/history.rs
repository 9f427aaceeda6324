use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::{CastlingRights, Portals, Position};
use crate::board::{Board, Color, PackedBoard, Square};

/// What makes two positions the same (J15).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Identity {
    board: PackedBoard,
    turn: Color,
    castling: CastlingRights,
    en_passant: Option<Square>,
    portals: Portals,
}

#[derive(Clone, Copy, Debug)]
struct Snapshot {
    identity: Identity,
    halfmove_clock: u32,
}

/// How often the position that first stood at ply `first` has been counted.
#[derive(Clone, Copy, Debug)]
struct Occurrences {
    first: u32,
    count: u32,
}

const TALLY_BITS: u32 = 10;

/// The positions of a line of play, for taking moves back and for repetition.
///
/// A portal can carry a pawn back, so any earlier position may return. Exact counts are kept in a
/// hash table, but that is filled only when someone asks. Until then a rough tally shows that there
/// is nothing to ask about.
#[derive(Clone, Debug)]
pub struct History {
    entries: Vec<Snapshot>,
    /// By a cheap hash. It is never too low.
    tally: Box<[u8; 1 << TALLY_BITS]>,
    /// The tally of the last position.
    at_most: u8,
    /// The exact counts of the first `counted` entries.
    occurrences: HashTable<Occurrences>,
    counted: usize,
    hasher: DefaultHashBuilder,
    /// What no move changes is known from it, and so are the numbers of the moves.
    start: Position,
}

impl History {
    pub fn new(start: &Position) -> History {
        let mut history = History {
            // Room for most games.
            entries: Vec::with_capacity(160),
            tally: Box::new([0; 1 << TALLY_BITS]),
            at_most: 0,
            occurrences: HashTable::new(),
            counted: 0,
            hasher: DefaultHashBuilder::default(),
            start: *start,
        };
        history.push(start);
        history
    }

    /// Starts a new line at `start`, in the same memory.
    pub fn restart(&mut self, start: &Position) {
        self.entries.clear();
        self.tally.fill(0);
        self.occurrences = HashTable::new();
        self.counted = 0;
        self.start = *start;
        self.push(start);
    }

    /// The plies played since the start.
    #[inline]
    pub fn plies(&self) -> usize {
        self.entries.len() - 1
    }

    #[inline(always)]
    pub fn push(&mut self, position: &Position) {
        let tally = &mut self.tally[rough_hash(&position.board, position.portals)];
        *tally = tally.saturating_add(1);
        self.at_most = *tally;
        self.entries.push(Snapshot {
            identity: Identity {
                board: position.board.pack(),
                turn: position.turn,
                castling: position.castling,
                en_passant: position.en_passant,
                portals: position.portals,
            },
            halfmove_clock: position.halfmove_clock,
        });
    }

    /// Takes moves back until `plies` are left.
    pub fn truncate(&mut self, plies: usize) {
        while self.counted > plies + 1 {
            self.counted -= 1;
            let identity = &self.entries[self.counted].identity;
            let is_same =
                |known: &Occurrences| self.entries[known.first as usize].identity == *identity;
            let hash = hash(&self.hasher, identity);
            if let Ok(mut found) = self.occurrences.find_entry(hash, is_same) {
                found.get_mut().count -= 1;
                if found.get().count == 0 {
                    found.remove();
                }
            }
        }
        self.entries.truncate(plies + 1);
        let Identity { board, portals, .. } = self.entries[self.plies()].identity;
        self.at_most = self.tally[rough_hash(&board.unpack(), portals)];
    }

    /// The position after `ply` plies.
    pub fn position(&self, ply: usize) -> Position {
        let identity = &self.entries[ply].identity;
        let moves = (ply + self.start.turn as usize) / 2;

        let mut position = Position {
            board: identity.board.unpack(),
            halfmove_clock: self.entries[ply].halfmove_clock,
            fullmove_number: self.start.fullmove_number.saturating_add(moves as u32),
            turn: identity.turn,
            castling: identity.castling,
            en_passant: identity.en_passant,
            portals: identity.portals,
            ..self.start
        };
        position.checkers = position.attackers_of_king(position.turn);
        position
    }

    /// How often the last position has occurred, by one look at each earlier one.
    pub fn scan_repetitions(&self) -> u32 {
        let last = &self.entries[self.plies()].identity;
        if self.at_most == 1 {
            return 1;
        }
        let same = self.entries.iter().filter(|entry| entry.identity == *last);
        same.count() as u32
    }

    /// How often the last position has occurred, from counts that are kept for the next time.
    #[cold]
    #[inline(never)]
    pub fn repetitions(&mut self) -> u32 {
        let entries = &self.entries;
        let hasher = &self.hasher;
        let mut count = 0;
        for ply in self.counted.min(self.plies())..entries.len() {
            let slot = self.occurrences.entry(
                hash(hasher, &entries[ply].identity),
                |known| entries[known.first as usize].identity == entries[ply].identity,
                |known| hash(hasher, &entries[known.first as usize].identity),
            );
            let first = ply as u32;
            let occurrences = slot.or_insert(Occurrences { first, count: 0 }).into_mut();
            occurrences.count += u32::from(ply >= self.counted);
            count = occurrences.count;
        }
        self.counted = entries.len();
        count
    }

    /// The last position has not occurred more often than this.
    pub fn most_repetitions(&self) -> u8 {
        self.at_most
    }

    #[inline]
    pub fn is_fivefold(&mut self) -> bool {
        self.at_most >= 5 && self.repetitions() >= 5
    }
}

fn hash(hasher: &DefaultHashBuilder, identity: &Identity) -> u64 {
    hasher.hash_one((identity.board, identity.portals))
}

#[inline(always)]
fn rough_hash(board: &Board, portals: Portals) -> usize {
    let portals = match portals {
        Portals::Placed([white, black]) => white.index() | black.index() << 8,
        _ => 0,
    };
    let mixed =
        board.side(Color::White).0 ^ board.side(Color::Black).0.rotate_left(17) ^ portals as u64;
    (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TALLY_BITS)) as usize
}
