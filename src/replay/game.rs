use crate::notation::ppgn::GameResult;
use crate::rules::{Declined, Draw, History, HouseRules, Move, Pattern, Position, Status};

/// A game in progress: a position, and those before it that draws by repetition depend on.
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    history: History,
}

impl Game {
    /// A game that starts from `start`.
    pub fn new(start: Position) -> Game {
        Game {
            position: start,
            history: History::new(&start),
        }
    }

    /// The position after the last move.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How many moves of either player have been made.
    #[inline]
    pub fn plies(&self) -> usize {
        self.history.plies()
    }

    /// How often the position has occurred in this game, itself included.
    pub fn repetitions(&self) -> u32 {
        self.history.scan_repetitions()
    }

    /// The draw that is due or may be claimed. It does not stop [`Game::play`].
    pub fn draw(&self) -> Option<Draw> {
        self.position.draw(self.repetitions())
    }

    /// Like `repetitions`, but it stays quick when asked after every move of a very long game.
    pub(crate) fn count_repetitions(&mut self) -> u32 {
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

    /// The result, if the rules end the game here without a claim.
    pub(crate) fn ending(&mut self) -> Option<GameResult> {
        match self.position.status() {
            Status::Checkmate => Some(GameResult::Win(!self.position.turn())),
            Status::Stalemate | Status::InsufficientMaterial => Some(GameResult::Draw),
            Status::Setup | Status::Playing => self.automatic_draw().map(|_| GameResult::Draw),
        }
    }

    pub(crate) fn position_at(&self, ply: usize) -> Position {
        self.history.position(ply)
    }

    /// The moves so far, worked out from the positions.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        (0..self.plies()).filter_map(|ply| {
            let (before, after) = (self.position_at(ply), self.position_at(ply + 1));
            before
                .legal_moves()
                .into_iter()
                .find(|&mv| before.after(mv) == after)
        })
    }

    pub(super) fn restart(&mut self, start: Position) {
        self.history.restart(&start);
        self.position = start;
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, after: &Position) {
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
    pub(crate) fn rewind(&mut self, plies: usize) {
        self.history.truncate(plies);
        self.position = self.history.position(self.history.plies());
    }
}

impl Default for Game {
    /// A game of Portal Chess under the default rules.
    fn default() -> Game {
        Game::new(Position::start(HouseRules::default()))
    }
}
