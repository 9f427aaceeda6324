use std::path::PathBuf;

use crate::cli::console::Outcome;
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, ReportFormat};
use crate::cli::pipeline::{self, Task};
use crate::cli::repeats::Repeats;
use crate::cli::{Console, Options, sources};
use crate::diagnostic::CodeCounts;
use crate::explain::Diagnostic;
use crate::replay::{Game, MainLine, Record, Settings};
use crate::report::json::Unnumbered;
use crate::report::summary::Summary;
use crate::report::{Place, github, text};

/// Check games, and say why a move is illegal and what was probably meant
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess validate game.ppgn
  portalchess validate --quiet --json --allow unsupported-variant database.pgn.zst")]
pub struct Validate {
    /// Files (also .gz and .zst), directories to search, or - for standard input
    #[arg(value_name = "FILE|DIR|-")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    format: Format<ReportFormat>,
    /// Leave out the summary, and games without diagnostics
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    jobs: Jobs,
}

struct Check {
    settings: Settings,
    format: ReportFormat,
    quiet: bool,
}

struct Checked {
    plies: usize,
    counts: CodeCounts,
    has_error: bool,
    diagnostics: Vec<Diagnostic>,
    json: Option<Unnumbered>,
}

impl Task for Check {
    /// `None` for a game that is skipped.
    type Done = Option<Checked>;

    fn run(&self, record: &Record<'_>, game: &mut Game, repeats: &mut Repeats) -> Option<Checked> {
        let verdict = record.replay(&self.settings, game, |_| {});
        if verdict.is_skipped(&self.settings) {
            return None;
        }
        let kept = verdict.findings.kept();
        let (diagnostics, json) = match self.format {
            ReportFormat::Json if self.quiet && kept.is_empty() => (Vec::new(), None),
            ReportFormat::Json => (
                Vec::new(),
                Some(Unnumbered::report(
                    record,
                    &verdict,
                    game,
                    &record.explain(kept),
                )),
            ),
            _ => (repeats.explain(record, kept), None),
        };
        let plies = if verdict.main_line == MainLine::NotStarted {
            0
        } else {
            game.plies()
        };
        Some(Checked {
            plies,
            has_error: verdict.findings.has_error(),
            counts: verdict.findings.counts,
            diagnostics,
            json,
        })
    }

    fn weight(done: &Option<Checked>) -> usize {
        done.as_ref().map_or(0, |done| {
            1024 * done.diagnostics.len() + done.json.as_ref().map_or(0, Unnumbered::len)
        })
    }
}

impl Validate {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let (format, mut summary) = (self.format.get(), Summary::default());
        let (sources, check) = (
            sources::game_files(&self.paths)?,
            Check {
                settings: options.settings(),
                format,
                quiet: self.quiet,
            },
        );
        let write = |console: &mut Console,
                     place: Place<'_>,
                     repeats: &mut Repeats,
                     checked: Option<Checked>| {
            let Some(checked) = checked else {
                summary.skipped += 1;
                return;
            };
            checked.count(place, &mut summary);
            console.count_all(&checked.counts);
            if let Some(json) = &checked.json {
                json.write(&mut console.out, place);
            }
            for diagnostic in checked
                .diagnostics
                .iter()
                .filter(|diagnostic| repeats.admits(diagnostic.code))
            {
                summary.shown += 1;
                console.print(match format {
                    ReportFormat::Github => github::diagnostic(diagnostic, place),
                    _ => text::diagnostic(diagnostic, place, console.palette),
                });
            }
        };
        let files = pipeline::run(&sources, (options, &self.jobs), console, &check, write)?;
        if format != ReportFormat::Json && !self.quiet && files > 0 {
            console.print(Summary { files, ..summary }.text(console.palette));
        }
        Ok(())
    }
}

impl Checked {
    fn count(&self, place: Place<'_>, summary: &mut Summary) {
        match (place.game, self.has_error) {
            (Some(_), false) => summary.valid += 1,
            (Some(_), true) => summary.invalid += 1,
            (None, _) => {}
        }
        summary.plies += self.plies as u64;
        summary.codes.merge(&self.counts);
    }
}
