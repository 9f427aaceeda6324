use std::path::PathBuf;

use portalchess::json::AnalysisJson;
use portalchess::{Analysis, Code, Diagnostic, Form, Level, Purpose, Record, message};
use schemars::JsonSchema;
use serde::Serialize;

use super::fmt::News;
use crate::cli::console::Outcome;
use crate::cli::destination::{Mode, Rewritten, Soundness};
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, Pieces, TextOrJson};
use crate::cli::pipeline::{Grain, Outbox, Pipeline, Task};
use crate::cli::progress::{Progress, Unit};
use crate::cli::sources::{Source, game_files};
use crate::cli::views::analysis::{heading, summary};
use crate::cli::views::numbered::Unnumbered;
use crate::cli::{Console, Options, locale};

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
    format: Format<TextOrJson>,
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

struct Analyzing<'a> {
    command: &'a Analyze,
    progress: Progress,
}

enum Output {
    Json(Unnumbered),
    Text(Box<Rewritten>, Vec<String>),
}

impl Analyze {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = game_files(&self.paths)?;
        let pipeline = Pipeline::new(&sources, options, &self.jobs, console).without_progress();
        let total = || sources.iter().map(|it| plies_of(it, options)).sum();
        let task = Analyzing {
            command: self,
            progress: Progress::new(Unit::Things(message!("cli-progress-plies")), total),
        };
        console.make_way_for(&task.progress);
        Mode::Print.rewrite(&sources, &pipeline, &task, console, |out, console, it| {
            let (output, news) = it.output;
            news.tell(it.place, it.repeats, console);
            match output {
                Output::Json(object) => console.print(object.line(it.place)),
                Output::Text(rewritten, summary) => {
                    out.put(*rewritten, console)?;
                    console.flush()?;
                    let heading = summary.first().map(|_| heading(it.place));
                    for line in heading.iter().chain(&summary) {
                        console.remark(line);
                    }
                }
            }
            Ok(())
        })
    }
}

/// The plies that will be analysed, if `source` can be read twice.
fn plies_of(source: &Source, options: &Options) -> Option<u64> {
    source.size().filter(|_| !matches!(source, Source::Stdin))?;
    let reader = source.reader(source.open().ok()?, options.reading()).ok()?;
    let valid = reader.map_while(Result::ok).filter(Record::is_valid);
    Some(valid.map(|record| record.plies() as u64).sum())
}

impl Task for Analyzing<'_> {
    type Output = (Output, News);

    const GRAIN: Grain = Grain::Records { bytes: 1 };

    fn run(&self, record: &Record, outbox: &mut Outbox<'_, Self::Output>) -> Outcome {
        let style = self.command.pieces.style();
        let analysis = record.game().filter(|_| record.is_valid()).map(|game| {
            let mut analysis = Analysis::new(game, self.command.level);
            while analysis.step() > 0 {
                self.progress.advance(1);
            }
            analysis
        });
        let text = match &analysis {
            Some(analysis) => record.with_game(&analysis.annotated(), style, Purpose::Print),
            None if record.is_past_limit() => record.without_game(Purpose::Print),
            None => record.canonical(style, Purpose::Print),
        };
        let is_json = self.command.format.get() == TextOrJson::Json;
        let (mut diagnostics, mut counts) = match (record.is_skipped(), is_json) {
            (true, _) => Default::default(),
            (_, true) => (record.diagnostics(), record.counts().clone()),
            (_, false) => (outbox.repeats.explain(record), record.counts().clone()),
        };
        if text.form == Form::TooLong {
            diagnostics.push(record.too_long_to_rewrite());
            counts.add(Code::Limit, 1);
        }
        let output = if is_json {
            Output::Json(Unnumbered::of(&AnalyzedJson {
                analysis: analysis.map(|it| AnalysisJson::new(&it, locale::get())),
                ppgn: text.into_text(),
                diagnostics: std::mem::take(&mut diagnostics),
            }))
        } else {
            let rewritten = Rewritten::new(record, text, Soundness::Sound);
            let summary = analysis.map(|analysis| {
                summary(&analysis, self.command.pieces.style_or(record.language()))
            });
            Output::Text(Box::new(rewritten), summary.unwrap_or_default())
        };
        let news = News::Diagnostics(diagnostics, counts);
        outbox.put((output, news), record.text().len())
    }
}
