use std::path::PathBuf;

use portalchess::{Record, json, tools};

use crate::cli::pipeline::{DIAGNOSTIC_BYTES, Outbox, Pipeline};
use crate::cli::views::audit::{self as view, AuditJson, Totals};
use crate::cli::views::numbered;
use crate::cli::{Console, Exit, Format, Jobs, Options, Outcome, sources};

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
    format: Format,
    /// Leave out the games that are legal under some reading, but keep the table
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    jobs: Jobs,
}

impl Audit {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = sources::game_files(&self.paths)?;
        let pipeline = Pipeline::new(&sources, options, &self.jobs, console);
        let mut totals = Totals::default();
        pipeline.run(&mut totals, console, &|record, outbox| {
            self.audit(record, options, outbox)
        })?;
        if !self.format.is_json() && (totals.games > 1 || self.quiet) {
            console.print(totals.text());
        }
        Ok(())
    }

    fn audit(&self, record: &Record, options: &Options, outbox: &mut Outbox<Totals>) {
        if record.is_skipped() {
            return;
        }
        let (is_json, quiet) = (self.format.is_json(), self.quiet);
        let mut audit = tools::Audit::new(record);
        let fails = audit.valid_under.is_empty() || (options.strict && !audit.warnings.is_empty());

        // Advice takes fifty times as long as a game's audit, so only a file's first errors get it.
        // Only the writer knows which those are. A person reads fewer than a program does.
        let most_advised = if is_json { 32 } else { 8 };
        let may_get_advice = audit.error.is_some() && outbox.repeats.admits_advice(most_advised);
        let to_advise = may_get_advice.then(|| Box::new(record.clone()));
        let bytes = DIAGNOSTIC_BYTES * (1 + audit.warnings.len())
            + usize::from(may_get_advice) * 16 * record.text().len();

        outbox.later(bytes, move |writer| {
            let (console, place) = (&mut *writer.console, writer.place);
            if let Some(error) = &mut audit.error
                && !writer.repeats.admits_advice(most_advised)
            {
                error.add_help(say!("cli-audit-advice", count = most_advised));
            } else if let Some(record) = to_advise {
                audit.advise(&record);
            }
            if place.game.is_some() {
                writer.state.add(&audit);
            }
            if fails {
                console.worsen(Exit::Invalid);
            } else if quiet {
                return;
            }
            console.print(if is_json {
                numbered::line(&json::to_string(&AuditJson::new(&audit)), place)
            } else {
                view::game(&audit, place, console.palette, |code| {
                    writer.repeats.admits(code)
                })
            });
        });
    }
}
