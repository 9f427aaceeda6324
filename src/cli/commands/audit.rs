use std::path::PathBuf;

use portalchess::{Record, tools};

use crate::cli::console::{Exit, Outcome};
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, TextOrJson};
use crate::cli::pipeline::{Delivery, Outbox, Pipeline, Task};
use crate::cli::views::audit as view;
use crate::cli::views::numbered::Unnumbered;
use crate::cli::{Console, Options, sources};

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

pub struct Audited {
    audit: tools::Audit,
    /// Only the writer knows whether an error is to get advice.
    to_advise: Option<Box<Record>>,
}

impl Task for Audit {
    type Output = Audited;

    fn run(&self, record: &Record, outbox: &mut Outbox<'_, Audited>) -> Outcome {
        if record.is_skipped() {
            return Ok(());
        }
        let audit = tools::Audit::new(record);
        let may_get_advice =
            audit.error.is_some() && outbox.repeats.admits_advice(self.most_advised());
        let to_advise = may_get_advice.then(|| Box::new(record.clone()));
        let bytes = 1024 * (1 + audit.warnings.len())
            + usize::from(to_advise.is_some()) * 16 * record.text().len();
        outbox.put(Audited { audit, to_advise }, bytes)
    }
}

impl Audit {
    /// How many errors of a file get advice, which takes fifty times as long as a game's audit. A
    /// person reads fewer than a program does.
    fn most_advised(&self) -> u64 {
        match self.format.get() {
            TextOrJson::Text => 8,
            TextOrJson::Json => 32,
        }
    }

    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let format = self.format.get();
        let sources = sources::game_files(&self.paths)?;
        let mut table = view::Totals::default();
        let pipeline = Pipeline::new(&sources, options, &self.jobs, console);
        pipeline.run(&sources, self, console, |console, delivery| {
            let Delivery {
                output,
                place,
                repeats,
            } = delivery;
            let Audited {
                mut audit,
                to_advise,
            } = output;
            let most = self.most_advised();
            if let Some(error) = &mut audit.error
                && !repeats.admits_advice(most)
            {
                error.add_help(say!("cli-audit-advice", count = most));
            } else if let Some(record) = to_advise {
                audit.advise(&record);
            }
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
                TextOrJson::Json => {
                    console.print(Unnumbered::of(&view::AuditJson::new(&audit)).line(place))
                }
            }
            Ok(())
        })?;
        if format == TextOrJson::Text && (table.games > 1 || self.quiet) {
            console.print(table.text());
        }
        Ok(())
    }
}
