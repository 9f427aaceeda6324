use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::{CastlingRights, Draw, HouseRules, Portals, Position};
use crate::board::{Bitboard, Color, PackedBoard, Square};

/// What makes two positions the same (J15).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    turn: Color,
    castling: CastlingRights,
    en_passant: Option<Square>,
    portals: Portals,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    board: PackedBoard,
    state: State,
    halfmove_clock: u32,
    fullmove_number: u32,
    /// The plies since the last move that can never be undone, up to 255.
    reversible: u8,
    counted: bool,
}

impl Entry {
    fn repeats(&self, other: &Entry) -> bool {
        self.board == other.board && self.state == other.state
    }
}

/// How often the position that first stood at `first` has been counted.
#[derive(Clone, Copy, Debug)]
struct Occurrences {
    first: u32,
    count: u32,
}

/// A position needs four plies to come back, and so sixteen to occur five times.
const PLIES_TO_FIVEFOLD: u8 = 16;

/// The positions of a line of play, for taking moves back and for repetition.
///
/// Positions are only stored as they come. They are hashed and counted when someone asks, and only as far back as the
/// last irreversible move, which spares nearly every position of a real game.
#[derive(Clone, Debug, Default)]
pub struct History {
    entries: Vec<Entry>,
    occurrences: HashTable<Occurrences>,
    hasher: DefaultHashBuilder,
    house: HouseRules,
}

impl History {
    /// Starts a new line at `start`, keeping the memory of an ordinary game.
    pub fn restart(&mut self, start: &Position) {
        self.entries.clear();
        self.entries.shrink_to(4096);
        if self.occurrences.capacity() > 1024 {
            self.occurrences = HashTable::new();
        }
        self.occurrences.clear();
        self.house = start.house;
        self.push(start);
    }

    /// The plies played since the start.
    #[inline]
    pub fn plies(&self) -> usize {
        self.entries.len() - 1
    }

    #[inline(always)]
    pub fn push(&mut self, position: &Position) {
        let reversible = self.entries.last().map_or(0, |last| {
            // A portal can carry a pawn back, so with portals only a capture is for good.
            let for_good = match position.is_orthodox() {
                true => position.halfmove_clock == 0,
                false => position.board.occupied().len() != last.board.occupied().len(),
            };
            if for_good { 0 } else { last.reversible.saturating_add(1) }
        });
        let Position { turn, castling, en_passant, portals, halfmove_clock, fullmove_number, .. } = *position;
        let (board, state) = (position.board.pack(), State { turn, castling, en_passant, portals });
        self.entries.push(Entry { board, state, halfmove_clock, fullmove_number, reversible, counted: false });
    }

    /// Takes moves back until `plies` are left.
    pub fn truncate(&mut self, plies: usize) {
        while self.plies() > plies {
            let last = self.entries[self.plies()];
            if last.counted
                && let Ok(mut found) = self
                    .occurrences
                    .find_entry(hash(&self.hasher, &last), |known| self.entries[known.first as usize].repeats(&last))
            {
                found.get_mut().count -= 1;
                if found.get().count == 0 {
                    found.remove();
                }
            }
            self.entries.pop();
        }
    }

    /// The position after `ply` plies.
    pub fn position(&self, ply: usize) -> Position {
        let Entry { board, state, halfmove_clock, fullmove_number, .. } = self.entries[ply];
        let State { turn, castling, en_passant, portals } = state;
        let mut position = Position {
            board: board.unpack(),
            checkers: Bitboard::EMPTY,
            halfmove_clock,
            fullmove_number,
            turn,
            castling,
            en_passant,
            portals,
            house: self.house,
        };
        position.checkers = position.attackers_of_king(turn);
        position
    }

    /// How often the last position has occurred, by one look at each earlier one that could be the same.
    pub fn scan_repetitions(&self) -> u32 {
        let (last, first) = (&self.entries[self.plies()], self.entries.iter().rposition(|entry| entry.reversible == 0));
        self.entries[first.unwrap_or(0)..].iter().filter(|entry| entry.repeats(last)).count() as u32
    }

    /// How often the last position has occurred, from counts that are kept for the next time.
    pub fn repetitions(&mut self) -> u32 {
        let last = self.plies();
        let mut first = last;
        while self.entries[first].reversible > 0 && !self.entries[first - 1].counted {
            first -= 1;
        }
        (first..=last).map(|ply| self.count(ply)).last().unwrap_or(1)
    }

    /// Counts the position at `ply` unless that is done, and returns its count.
    fn count(&mut self, ply: usize) -> u32 {
        let is_new = !std::mem::replace(&mut self.entries[ply].counted, true);
        let (entries, hasher) = (&self.entries, &self.hasher);
        let slot = self.occurrences.entry(
            hash(hasher, &entries[ply]),
            |known| entries[known.first as usize].repeats(&entries[ply]),
            |known| hash(hasher, &entries[known.first as usize]),
        );
        let occurrences = slot.or_insert(Occurrences { first: ply as u32, count: 0 }).into_mut();
        occurrences.count += u32::from(is_new);
        occurrences.count
    }

    /// The draw that ends the game without a claim, in `position`, which is the last one.
    #[inline]
    pub fn automatic_draw(&mut self, position: &Position) -> Option<Draw> {
        if self.entries[self.plies()].reversible >= PLIES_TO_FIVEFOLD && self.repetitions() >= 5 {
            Some(Draw::FivefoldRepetition)
        } else {
            (position.halfmove_clock >= 150).then_some(Draw::SeventyFiveMoves)
        }
    }
}

fn hash(hasher: &DefaultHashBuilder, entry: &Entry) -> u64 {
    hasher.hash_one((entry.board, entry.state.portals.active()))
}
