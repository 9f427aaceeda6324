use portalchess::tools::{computer_game, random_game};
use portalchess::{Level, Opponent, Random};

use crate::cli::choose::Choice;
use crate::cli::options::number;
use crate::cli::progress::Unit;
use crate::cli::{Console, Jobs, Options, Outcome};

/// Random games seldom end by themselves.
const PLIES_OF_A_RANDOM_GAME: usize = 100;

/// Write games of random moves or by the computer, the same ones for the same seed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess generate --games 100 --seed 1 > random.ppgn
  portalchess generate --games 100 --seed 1 --level 2 > sensible.ppgn
  portalchess generate --games 5 --seed 7 --plies 40 --rules blocked=stop --after 'O@e4 O@a5'")]
pub struct Generate {
    /// How many games
    #[arg(long, value_name = "N", value_parser = number::<u64>(0..=u64::MAX))]
    games: u64,
    /// A whole number that picks the games
    #[arg(long, value_name = "S", value_parser = number::<u64>(0..=u64::MAX))]
    seed: u64,
    /// Let the computer play both sides, at a level from 1 to 5 [default: random moves]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<Level>,
    /// Stop a game that has not ended after this many plies [default: 100, or none with --level]
    #[arg(long, value_name = "P", value_parser = number::<usize>(0..=u64::MAX))]
    plies: Option<usize>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    choice: Choice,
}

impl Generate {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let start = *self.choice.choose(options, console)?.position();
        let mut random = Random::new(self.seed);
        let progress = console.progress(Unit::Things("cli-progress-games"), || Some(self.games));

        let mut rounds = 1..=self.games;
        while !rounds.is_empty() {
            if let Some(level) = self.level {
                // Seeds are drawn in the order of the rounds, whichever thread plays them.
                let batch = rounds.by_ref().take(8 * self.jobs.get());
                let batch: Vec<_> = batch.map(|round| (round, random.next_u64())).collect();
                let plies = self.plies.unwrap_or(usize::MAX);
                let games = self.jobs.map(&batch, &progress, |&(round, seed)| {
                    computer_game(&start, round, plies, &Opponent::new(level).seed(seed))
                });
                games.iter().for_each(|game| console.print_line(game));
            } else {
                let plies = self.plies.unwrap_or(PLIES_OF_A_RANDOM_GAME);
                for round in rounds.by_ref().take(100) {
                    console.print_line(random_game(&start, round, plies, &mut random));
                    progress.advance();
                }
            }
            console.flush()?;
        }
        Ok(())
    }
}
