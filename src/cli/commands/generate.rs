use crate::cli::choose::{Choice, Reasons};
use crate::cli::console::Outcome;
use crate::cli::options::number;
use crate::cli::progress::{Progress, Unit};
use crate::cli::{Console, Options};
use crate::tools::generate::{Dice, random_game};

/// Write random legal games, the same ones for the same seed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess generate --games 100 --seed 1 > random.ppgn
  portalchess generate --games 5 --seed 7 --plies 40 --rules blocked=stop --after 'O@e4 O@a5'")]
pub struct Generate {
    /// How many games
    #[arg(long, value_name = "N", value_parser = number::<u64>(0..=u64::MAX))]
    games: u64,
    /// A whole number that picks the games
    #[arg(long, value_name = "S", value_parser = number::<u64>(0..=u64::MAX))]
    seed: u64,
    /// Stop a game that the rules have not ended after this many plies
    #[arg(long, value_name = "P", default_value_t = 100, value_parser = number::<usize>(0..=u64::MAX))]
    plies: usize,
    #[command(flatten)]
    choice: Choice,
}

impl Generate {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let start = *self
            .choice
            .choose(options, console, Reasons::TextOnStderr)?
            .position();
        let (mut dice, progress) = (
            Dice::new(self.seed),
            Progress::new(Unit::Things("games"), || Some(self.games)),
        );
        console.make_way_for(&progress);
        for round in 1..=self.games {
            console.print_line(random_game(&start, round, self.plies, &mut dice));
            progress.advance(1);
            if round % 100 == 0 {
                console.flush()?;
            }
        }
        Ok(())
    }
}
