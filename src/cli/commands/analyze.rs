use std::path::PathBuf;

use portalchess::json::AnalysisJson;
use portalchess::{Analysis, Code, Diagnostic, Form, Level, Purpose, Record};
use schemars::JsonSchema;
use serde::Serialize;

use super::fmt::report_too_long;
use crate::cli::destination::{Rewritten, Soundness};
use crate::cli::pipeline::{Grain, Outbox, Pipeline};
use crate::cli::progress::{Progress, Unit};
use crate::cli::views::analysis::summary;
use crate::cli::{Console, Format, Jobs, Options, Outcome, Pieces, Source, locale, sources};

/// Score every move, mark the mistakes, and say what was overlooked
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess analyze game.ppgn > analyzed.ppgn
  portalchess analyze --level 4 --json games")]
pub struct Analyze {
    /// Files, directories to search, or - for standard input
    #[arg(value_name = "FILE|DIR|-")]
    paths: Vec<PathBuf>,
    /// How far to search, from 1 to 5
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(default_value = "3")]
    level: Level,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct AnalyzedJson {
    /// null unless the game is valid.
    analysis: Option<AnalysisJson>,
    /// The game with its new notes and the text around it. With an error it is as it was written.
    ppgn: String,
    diagnostics: Vec<Diagnostic>,
}

impl Analyze {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = sources::game_files(&self.paths)?;
        let mut pipeline = Pipeline::new(&sources, options, &self.jobs, console);
        pipeline.grain = Grain::Records { bytes: 1 };
        // Analysis is so much slower than reading that the bytes would tell nothing.
        pipeline.progress = Progress::default();
        let total = || sources.iter().map(|it| plies_of(it, options)).sum();
        let progress = console.progress(Unit::Things("cli-progress-plies"), total);
        pipeline.run(&mut (), console, &|record, outbox| {
            self.analyze(record, &progress, outbox)
        })?;
        Ok(())
    }

    fn analyze(&self, record: &Record, progress: &Progress, outbox: &mut Outbox<()>) {
        let analysis = record.game().filter(|_| record.is_valid()).map(|game| {
            let mut analysis = Analysis::new(game, self.level);
            while analysis.step() > 0 {
                progress.advance();
            }
            analysis
        });
        let style = self.pieces.style();
        let text = match &analysis {
            Some(analysis) => record.with_game(&analysis.annotated(), style, Purpose::Print),
            None if record.is_past_limit() => record.without_game(Purpose::Print),
            None => record.canonical(style, Purpose::Print),
        };
        outbox.count(record);
        if self.format.is_json() {
            let mut diagnostics = record.diagnostics();
            if text.form == Form::TooLong {
                diagnostics.push(record.too_long_to_rewrite());
                outbox.later(0, |writer| writer.console.count(Code::Limit));
            }
            return outbox.print_json(&AnalyzedJson {
                analysis: analysis.map(|it| AnalysisJson::new(&it, locale::get())),
                ppgn: text.into_text(),
                diagnostics,
            });
        }
        outbox.explain(record, |writer, diagnostic| writer.aside(diagnostic));
        if text.form == Form::TooLong {
            report_too_long(record, outbox);
        }
        outbox.put(Rewritten::new(record, text, Soundness::Sound));
        if let Some((analysis, game)) = analysis.zip(record.number()) {
            let mut lines = vec![say!("cli-analyze-game", source = &outbox.source.name, game)];
            lines.extend(summary(&analysis, self.pieces.style_or(record.language())));
            outbox.try_later(0, |writer| writer.console.flush());
            for line in lines {
                outbox.later(line.len(), move |writer| writer.console.remark(&line));
            }
        }
    }
}

/// The plies that will be analysed, if `source` can be read twice.
fn plies_of(source: &Source, options: &Options) -> Option<u64> {
    source.path().filter(|path| path.is_file())?;
    let reader = source
        .reader(options.reading(), &Progress::default())
        .ok()?;
    let valid = reader.map_while(Result::ok).filter(Record::is_valid);
    Some(valid.map(|record| record.plies() as u64).sum())
}
