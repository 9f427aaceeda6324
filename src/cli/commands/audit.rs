use std::path::PathBuf;

use crate::cli::console::{Exit, Outcome};
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, TextOrJson};
use crate::cli::pipeline::{self, Task};
use crate::cli::repeats::Repeats;
use crate::cli::{Console, Options, sources};
use crate::replay::{Game, Record, Settings};
use crate::report::{Place, audit as view};
use crate::tools::audit;

/// Find the house rules under which each game is legal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess audit game.ppgn
  portalchess generate --games 1000 --seed 1 | portalchess audit --quiet -")]
pub struct Audit {
    /// Files (also .gz and .zst), directories to search, or - for standard input
    #[arg(value_name = "FILE|DIR|-")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    format: Format<TextOrJson>,
    /// Leave out the games that are legal under some reading, but keep the table
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    jobs: Jobs,
}

struct EveryReading {
    settings: Settings,
}

impl Task for EveryReading {
    /// `None` for a game that is skipped.
    type Done = Option<audit::Audit>;

    fn run(&self, record: &Record<'_>, game: &mut Game, _: &mut Repeats) -> Self::Done {
        let audit = audit::audit(record, &self.settings, game);
        match &audit.error {
            Some(error) if self.settings.allowed.has(error.code) => None,
            _ => Some(audit),
        }
    }

    fn weight(done: &Self::Done) -> usize {
        1024 * done.as_ref().map_or(1, |audit| 1 + audit.warnings.len())
    }
}

impl Audit {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let format = self.format.get();
        let sources = sources::game_files(&self.paths)?;
        let task = EveryReading {
            settings: options.settings(),
        };
        let mut table = view::Table::default();
        let write = |console: &mut Console,
                     place: Place<'_>,
                     repeats: &mut Repeats,
                     audit: Option<audit::Audit>| {
            let Some(audit) = audit else { return };
            if place.game.is_some() {
                table.add(&audit);
            }
            if audit.valid_under.is_empty() || (options.strict && !audit.warnings.is_empty()) {
                console.worsen(Exit::Invalid);
            } else if self.quiet {
                return;
            }
            match format {
                TextOrJson::Text => {
                    let admits = |code| repeats.admits(code);
                    console.print(view::game(&audit, place, console.palette, admits));
                }
                TextOrJson::Json => view::json(&audit).write(&mut console.out, place),
            }
        };
        pipeline::run(&sources, (options, &self.jobs), console, &task, write)?;
        if format == TextOrJson::Text && (table.games > 1 || self.quiet) {
            console.print(table.text());
        }
        Ok(())
    }
}
