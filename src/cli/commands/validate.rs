use std::path::PathBuf;

use portalchess::{CodeCounts, Diagnostic, Record, json, printable};

use crate::cli::console::Outcome;
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, ReportFormat};
use crate::cli::pipeline::{Delivery, Outbox, Pipeline, Task};
use crate::cli::views::numbered::Unnumbered;
use crate::cli::views::summary::Summary;
use crate::cli::views::{Place, github, text};
use crate::cli::{Console, Options, sources};

/// Check games, and say why a move is illegal and what was probably meant
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess validate game.ppgn
  portalchess validate --quiet --json --allow unsupported-variant database.pgn.zst

To put the slips of a score sheet right, use portalchess repair.")]
pub struct Validate {
    /// Files (also .gz and .zst), directories to search, or - for standard input
    #[arg(value_name = "FILE|DIR|-")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    format: Format<ReportFormat>,
    /// Leave out the summary, and games without diagnostics
    #[arg(long, short)]
    quiet: bool,
    /// Only so that whoever tries it is pointed to `show`.
    #[arg(long, hide = true)]
    fen: Option<String>,
    #[command(flatten)]
    jobs: Jobs,
}

/// What is said of one record.
pub enum Validated {
    Skipped,
    Played {
        plies: usize,
        is_valid: bool,
        has_slip: bool,
        counts: CodeCounts,
        said: Said,
    },
}

pub enum Said {
    Diagnostics(Vec<Diagnostic>),
    Json(Unnumbered),
}

impl Task for Validate {
    type Output = Validated;

    fn run(&self, record: &Record, outbox: &mut Outbox<'_, Validated>) -> Outcome {
        if record.is_skipped() {
            return outbox.put(Validated::Skipped, 0);
        }
        let is_left_out = self.quiet && record.counts().total() == 0;
        let (said, bytes) = if self.format.get() == ReportFormat::Json && !is_left_out {
            let json = Unnumbered::of(&json::ReportJson::new(record));
            let bytes = json.len();
            (Said::Json(json), bytes)
        } else {
            let diagnostics = match self.format.get() {
                ReportFormat::Short => record.diagnostics(),
                _ => outbox.repeats.explain(record),
            };
            let bytes = 1024 * diagnostics.len();
            (Said::Diagnostics(diagnostics), bytes)
        };
        let validated = Validated::Played {
            plies: record.plies(),
            is_valid: record.is_valid(),
            has_slip: record.has_slip(),
            counts: record.counts().clone(),
            said,
        };
        outbox.put(validated, bytes)
    }
}

impl Validate {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        if let Some(fen) = &self.fen {
            return Err(sources::not_a_file(fen));
        }
        let sources = sources::game_files(&self.paths)?;
        let mut summary = Summary::default();
        let pipeline = Pipeline::new(&sources, options, &self.jobs, console);
        let intake = pipeline.run(&sources, self, console, |console, delivery| {
            self.write(delivery, &mut summary, console);
            Ok(())
        })?;
        summary.files = intake.files;
        if !self.quiet && intake.files > 0 {
            self.format
                .get()
                .summarize(|palette| summary.text(palette), console);
        }
        Ok(())
    }

    fn write(
        &self,
        delivery: Delivery<'_, Validated>,
        summary: &mut Summary,
        console: &mut Console,
    ) {
        let Delivery {
            output,
            place,
            repeats,
        } = delivery;
        let Validated::Played {
            plies,
            is_valid,
            has_slip,
            counts,
            said,
        } = output
        else {
            summary.skipped += 1;
            return;
        };
        match place.game {
            Some(_) if is_valid => summary.valid += 1,
            Some(_) => summary.invalid += 1,
            None => {}
        }
        summary.has_slips |= has_slip;
        summary.plies += plies as u64;
        summary.codes.merge(&counts);
        console.count_all(&counts);
        match said {
            Said::Json(json) => console.print(json.line(place)),
            Said::Diagnostics(diagnostics) if self.format.get() == ReportFormat::Short => {
                for diagnostic in diagnostics {
                    summary.shown += 1;
                    console.print_line(printable(&format!("{}:{diagnostic}", place.source)));
                }
            }
            Said::Diagnostics(diagnostics) => {
                for diagnostic in diagnostics
                    .iter()
                    .filter(|found| repeats.admits(found.code()))
                {
                    summary.shown += 1;
                    console.print(match self.format.get() {
                        ReportFormat::Github => {
                            let source = &sources::name_in_repository(place.source);
                            github::diagnostic(diagnostic, Place { source, ..place })
                        }
                        _ => text::diagnostic(diagnostic, place, console.palette),
                    });
                }
            }
        }
    }
}
