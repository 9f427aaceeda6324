use std::path::PathBuf;

use crate::cli::console::{Exit, Outcome};
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, TextOrJson};
use crate::cli::pipeline::{Delivery, Outbox, Pipeline, Task};
use crate::cli::{Console, Options, sources};
use crate::game::Record;
use crate::report::audit as view;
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

impl Task for Audit {
    type Output = audit::Audit;

    fn run(&self, record: &Record, outbox: &mut Outbox<'_, audit::Audit>) -> Outcome {
        if record.is_skipped() {
            return Ok(());
        }
        let audit = audit::audit(record);
        let bytes = 1024 * (1 + audit.warnings.len());
        outbox.put(audit, bytes)
    }
}

impl Audit {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let format = self.format.get();
        let sources = sources::game_files(&self.paths)?;
        let mut table = view::Table::default();
        let pipeline = Pipeline::new(&sources, options.reading(), &self.jobs, console);
        pipeline.run(&sources, self, console, |console, delivery| {
            let Delivery {
                output: audit,
                place,
                repeats,
            } = delivery;
            if place.game.is_some() {
                table.add(&audit);
            }
            if audit.valid_under.is_empty() || (options.strict && !audit.warnings.is_empty()) {
                console.worsen(Exit::Invalid);
            } else if self.quiet {
                return Ok(());
            }
            match format {
                TextOrJson::Text => {
                    let admits = |code| repeats.admits(code);
                    console.print(view::game(&audit, place, console.palette, admits));
                }
                TextOrJson::Json => view::json(&audit).write(&mut console.out, place),
            }
            Ok(())
        })?;
        if format == TextOrJson::Text && (table.games > 1 || self.quiet) {
            console.print(table.text());
        }
        Ok(())
    }
}
