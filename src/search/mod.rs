//! An opponent, and the analysis of games. The search uses no clock, thread or floating point, so
//! that it gives the same moves on every machine.

mod analysis;
mod annotate;
mod budget;
pub(crate) mod evaluate;
mod fitted;
mod level;
mod mate;
mod order;
mod oversight;
mod random;
mod root;
mod score;
mod table;
pub(crate) mod terms;
mod tree;

pub use analysis::{Analysis, AnalyzedMove, Judgment};
pub use level::{Level, ParseLevelError};
pub use random::Random;
pub use score::{Assessment, Score};

use std::fmt;

use crate::game::Game;
use crate::rules::Move;
use budget::Budget;
use table::TranspositionTable;
use tree::Search;

/// How far back in a game a repetition is looked for.
const REMEMBERED_PLIES: usize = 300;

/// A program that plays Portal Chess under any house rules, and orthodox chess.
///
/// Its move depends only on the level, the seed and the game. A later release may play better.
/// It is displayed by its name in a game's tags, such as `portalchess level 3`.
///
/// ```
/// use portalchess::{Game, Level, Opponent, Status};
///
/// let mut game: Game = "1. O@c4 O@h5 2. e3 a6 *".parse()?;
/// let opponent = Opponent::new(Level::new(3).unwrap()).seed(7);
/// game.play_move(opponent.best_move(&game).unwrap())?;
/// assert_eq!(game.position().status(), Status::Checkmate);
/// assert_eq!(opponent.best_move(&game), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    level: Level,
    seed: u64,
}

impl Opponent {
    /// An opponent with the seed 0.
    pub fn new(level: Level) -> Opponent {
        Opponent { level, seed: 0 }
    }

    /// The seed picks among moves that look about as good, and what level 1 overlooks.
    #[must_use]
    pub fn seed(self, seed: u64) -> Opponent {
        Opponent { seed, ..self }
    }

    /// Its move for the player whose turn it is, or `None` if the rules have
    /// [ended](Game::ending) the game.
    pub fn best_move(&self, game: &Game) -> Option<Move> {
        self.best_move_until(game, || false)
    }

    /// Like [`Opponent::best_move`], but it asks `should_stop` after every 1,000 positions. On
    /// `true` it returns the best move so far.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use portalchess::{Game, Level, Opponent};
    ///
    /// let deadline = Instant::now() + Duration::from_millis(20);
    /// let opponent = Opponent::new(Level::new(5).unwrap());
    /// let mv = opponent.best_move_until(&Game::default(), || Instant::now() > deadline);
    /// assert!(mv.is_some());
    /// ```
    pub fn best_move_until(&self, game: &Game, should_stop: impl FnMut() -> bool) -> Option<Move> {
        match game.position().legal_moves()[..] {
            [only] if game.ending().is_none() => Some(only),
            _ => self.search(game, should_stop)?.moves.first().copied(),
        }
    }

    /// Its score for the position, and the line that starts with its [move](Opponent::best_move).
    pub fn assess(&self, game: &Game) -> Option<Assessment> {
        self.search(game, || false)
    }

    fn search(&self, game: &Game, mut should_stop: impl FnMut() -> bool) -> Option<Assessment> {
        let (position, level) = (game.position(), self.level);
        let random = Random::new(self.seed).mixed_with(table::key(position));
        let player = Some((level, random.mixed_with(game.plies() as u64)));
        let mut table = TranspositionTable::new(level.positions());
        // One repetition counts as a draw: whoever wanted it once will want it again.
        let drawn = earlier_keys(game, game.plies());
        let mut search = Search::new(Budget::new(&mut should_stop), &mut table, drawn, player);
        let assess = || root::assess(&mut search, position, level, level.positions(), None);
        game.ending().is_none().then(assess)
    }
}

/// The keys of the positions before `ply`, sorted.
fn earlier_keys(game: &Game, ply: usize) -> Vec<u64> {
    let plies = ply.saturating_sub(REMEMBERED_PLIES)..ply;
    let keys = plies.map(|ply| table::key(&game.track.position_at(ply)));
    let mut keys: Vec<_> = keys.collect();
    keys.sort_unstable();
    keys
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "portalchess level {}", self.level)
    }
}
