use std::path::PathBuf;

use crate::cli::console::{Exit, Outcome};
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, TextOrJson};
use crate::cli::pipeline::{self, Task};
use crate::cli::repeats::Repeats;
use crate::cli::{Console, Options, sources};
use crate::diagnostic::CodeSet;
use crate::replay::{Game, Record};
use crate::report::audit as view;
use crate::tools::audit;

/// Find the readings of the rules under which each game is legal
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
    allowed: CodeSet,
}

impl Task for EveryReading {
    /// `None` for a game that is skipped.
    type Done = Option<audit::Audit>;

    fn run(&self, record: &Record<'_>, game: &mut Game, _: &mut Repeats) -> Self::Done {
        Some(audit::audit(record, game)).filter(|audit| {
            audit
                .error
                .as_ref()
                .is_none_or(|error| !self.allowed.has(error.code))
        })
    }

    fn weight(_: &Self::Done) -> usize {
        1024
    }
}

impl Audit {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let (format, mut table) = (self.format.get(), view::Table::default());
        let (sources, task) = (
            sources::game_files(&self.paths)?,
            EveryReading {
                allowed: options.allowed(),
            },
        );
        pipeline::run(
            &sources,
            (options, &self.jobs),
            console,
            &task,
            |console, place, _, audit| {
                let Some(audit) = audit else { return };
                if place.game.is_some() {
                    table.add(&audit);
                }
                if audit.valid_under.is_empty() {
                    console.worsen(Exit::Invalid);
                } else if self.quiet {
                    return;
                }
                match format {
                    TextOrJson::Text => console.print(view::game(&audit, place, console.palette)),
                    TextOrJson::Json => view::json(&audit).write(&mut console.out, place),
                }
            },
        )?;
        if format == TextOrJson::Text && (table.games > 1 || self.quiet) {
            console.print(table.text());
        }
        Ok(())
    }
}
