use std::path::PathBuf;

use portalchess::{Record, json, printable};

use crate::cli::options::ReportFormat;
use crate::cli::pipeline::{Outbox, Pipeline};
use crate::cli::views::summary::Summary;
use crate::cli::views::{github, text};
use crate::cli::{Console, Format, Jobs, Options, Outcome, sources};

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

impl Validate {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        if let Some(fen) = &self.fen {
            return Err(cannot_run!("cli-fen-is-no-file", fen));
        }
        let sources = sources::game_files(&self.paths)?;
        let pipeline = Pipeline::new(&sources, options, &self.jobs, console);
        let mut summary = Summary::default();
        let files = pipeline.run(&mut summary, console, &|record, outbox| {
            self.check(record, outbox)
        })?;
        if !self.quiet && files > 0 {
            let text = |palette| summary.text(files, palette);
            self.format.get().summarize(text, console);
        }
        Ok(())
    }

    fn check(&self, record: &Record, outbox: &mut Outbox<Summary>) {
        if record.is_skipped() {
            return outbox.later(0, |writer| writer.state.skipped += 1);
        }
        let summary = Summary::of(record);
        outbox.later(0, move |writer| writer.state.add(&summary));
        outbox.count(record);
        match self.format.get() {
            ReportFormat::Json if self.quiet && record.counts().total() == 0 => {}
            ReportFormat::Json => outbox.print_json(&json::ReportJson::new(record)),
            ReportFormat::Short => {
                for diagnostic in record.diagnostics() {
                    let line = printable(&format!("{}:{diagnostic}", outbox.source.name));
                    outbox.later(line.len(), |writer| {
                        writer.state.shown += 1;
                        writer.console.print_line(line);
                    });
                }
            }
            format => outbox.explain(record, move |writer, diagnostic| {
                writer.state.shown += 1;
                writer.console.print(match format {
                    ReportFormat::Github => github::diagnostic(diagnostic, writer.place),
                    _ => text::diagnostic(diagnostic, writer.place, writer.console.palette),
                });
            }),
        }
    }
}
