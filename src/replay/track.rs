use super::Drawn;
use crate::rules::{Declined, Draw, History, HouseRules, Move, Pattern, Position};

/// The positions that a line of play has gone through. It can go back, and counts repetitions.
#[derive(Clone, Debug)]
pub struct Track {
    position: Position,
    history: History,
}

impl Track {
    pub fn new(start: Position) -> Track {
        Track {
            position: start,
            history: History::new(&start),
        }
    }

    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    #[inline]
    pub fn plies(&self) -> usize {
        self.history.plies()
    }

    /// How often the position has occurred, itself included.
    pub fn repetitions(&self) -> u32 {
        self.history.scan_repetitions()
    }

    /// The repetitions if there are enough for a draw. Fewer are not worth counting.
    pub fn repetitions_from_three(&self) -> u32 {
        if self.history.most_repetitions() < 3 {
            1
        } else {
            self.repetitions()
        }
    }

    /// Like `repetitions`, but it stays quick when asked after every move of a very long game.
    pub fn count_repetitions(&mut self) -> u32 {
        self.history.repetitions()
    }

    /// The draw by counting that needs no claim.
    #[inline]
    pub(super) fn automatic_draw(&mut self) -> Option<Draw> {
        if self.history.is_fivefold() {
            Some(Draw::FivefoldRepetition)
        } else {
            (self.position.halfmove_clock() >= 150).then_some(Draw::SeventyFiveMoves)
        }
    }

    /// How the game has ended in a draw that needs no claim, if it has.
    #[inline(always)]
    pub(super) fn drawn(&mut self) -> Option<Drawn> {
        let by_counting = self.automatic_draw().map(Drawn::By);
        by_counting.or(self.position.is_dead().then_some(Drawn::DeadPosition))
    }

    pub fn position_at(&self, ply: usize) -> Position {
        self.history.position(ply)
    }

    pub(super) fn restart(&mut self, start: Position) {
        self.history.restart(&start);
        self.position = start;
    }

    #[inline(always)]
    pub fn advance(&mut self, after: &Position) {
        self.history.push(after);
        self.position = *after;
    }

    /// Plays the move, if it is a plain and legal one.
    #[inline(always)]
    pub(super) fn play_plain(&mut self, pattern: &Pattern) -> Option<Move> {
        let played = self.position.play_plain(pattern);
        match played {
            Ok(_) => self.history.push(&self.position),
            Err(Declined::Exposing) => self.rewind(self.plies()),
            Err(Declined::Unusual) => {}
        }
        played.ok()
    }

    /// Takes moves back until `plies` are left.
    pub fn rewind(&mut self, plies: usize) {
        self.history.truncate(plies);
        self.position = self.history.position(self.history.plies());
    }
}

impl Default for Track {
    fn default() -> Track {
        Track::new(Position::start(HouseRules::default()))
    }
}
