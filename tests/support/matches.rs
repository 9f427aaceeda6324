//! Games and matches of the opponent, for the tests and the benchmark.

use std::fmt;

use portalchess::{Color, Game, GameResult, Level, Move, Opponent, Position};

pub fn opponent(level: u8, seed: u64) -> Opponent {
    Opponent::new(Level::new(level).unwrap()).seed(seed)
}

/// Plays until the game ends, or a draw may be claimed.
pub fn play_out(start: Position, mut choose: impl FnMut(&Game) -> Move) -> Game {
    let mut game = Game::new(start);
    while game.ending().is_none() && game.draw().is_none() {
        game.play_move(choose(&game)).unwrap();
    }
    game
}

#[derive(Default)]
pub struct Score {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Score {
    pub fn percent(&self) -> u32 {
        (100 * self.wins + 50 * self.draws) / (self.wins + self.draws + self.losses)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = self.percent();
        write!(
            f,
            "{percent}% (+{} ={} -{})",
            self.wins, self.draws, self.losses
        )
    }
}

/// The score of `level`, which takes White and Black in turn. Each game's number is its seed.
pub fn play_match(
    level: u8,
    games: u64,
    start: Position,
    mut rival: impl FnMut(&Game, u64) -> Move,
) -> Score {
    let mut score = Score::default();
    for (seed, color) in (0..games).zip([Color::White, Color::Black].into_iter().cycle()) {
        let game = play_out(start, |game| {
            if game.position().turn() == color {
                opponent(level, seed).best_move(game).unwrap()
            } else {
                rival(game, seed)
            }
        });
        match game.result() {
            GameResult::Win(winner) if winner == color => score.wins += 1,
            GameResult::Win(_) => score.losses += 1,
            _ => score.draws += 1,
        }
    }
    score
}

pub fn match_with_the_level_below(level: u8, games: u64) -> Score {
    let start = Position::start(Default::default());
    play_match(level, games, start, |game, seed| {
        opponent(level - 1, seed).best_move(game).unwrap()
    })
}
