use portalchess::tools::Key;
use portalchess::words::counted;
use portalchess::{Diagram, PlayedMove};
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::choose::{Choice, Reasons};
use crate::cli::console::Outcome;
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, Pieces, TextOrJson, number};
use crate::cli::progress::{Progress, Unit};
use crate::cli::{Console, Options};

/// List every first move that forces mate in at most N moves
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess solve --mate 1 --after 'O@c4 O@h5 e3 a6'
  portalchess solve --mate 3 --file game.ppgn --ply 40 --json")]
pub struct Solve {
    /// The most moves that the player to move may take, up to 30
    #[arg(long, value_name = "N", value_parser = number::<u8>(1..=30))]
    mate: u8,
    #[command(flatten)]
    format: Format<TextOrJson>,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    choice: Choice,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Solution {
    keys: Vec<KeyJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct KeyJson {
    san: String,
    mate_in: u8,
    /// From the key to the mate.
    line: Vec<String>,
}

/// A shorter search takes less time than starting threads.
const THREADED_MOVES: u8 = 3;

impl Solve {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let position = *self
            .choice
            .choose(options, console, Reasons::of(&self.format))?
            .position();
        let moves = position.legal_moves();
        let progress = Progress::new(
            Unit::Things(portalchess::message!("cli-progress-first-moves")),
            || Some(moves.len() as u64),
        );
        let search = |&mv: &_| {
            let key = Key::new(&position, mv, self.mate);
            progress.advance(1);
            key
        };
        let found = if self.mate < THREADED_MOVES {
            moves.iter().map(search).collect()
        } else {
            self.jobs.map(&moves, search)
        };
        drop(progress);
        let mut keys: Vec<Key> = found.into_iter().flatten().collect();
        keys.sort_by_cached_key(|key| (key.mate_in, key.line[0].san()));

        if self.format.get() == TextOrJson::Json {
            let keys = keys.iter().map(|key| KeyJson {
                san: key.line[0].san(),
                mate_in: key.mate_in,
                line: key.line.iter().map(PlayedMove::san).collect(),
            });
            console.print_json(&Solution {
                keys: keys.collect(),
            });
            return Ok(());
        }
        let style = self.pieces.style();
        for key in &keys {
            let line: Vec<_> = key.line.iter().map(|played| played.spell(style)).collect();
            console.print_line(format_args!(
                "{} mates in {}: {}",
                line[0],
                key.mate_in,
                line.join(" ")
            ));
        }
        let us = position.turn();
        let within = counted(self.mate, "move");
        console.print_line(match keys.len() {
            0 if moves.is_empty() => {
                format!("The game is over. {}", Diagram::new(&position).state())
            }
            0 => format!("{us} cannot force mate within {within}"),
            count => format!("{} for {us} to mate within {within}", counted(count, "key")),
        });
        Ok(())
    }
}
