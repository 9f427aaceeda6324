use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use portalchess::{Audience, CodeCounts, Diagnostic, Palette, Record, ReplayView, html, json};
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::console::{Halt, Outcome};
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, Formats, Pieces, number};
use crate::cli::pipeline::{Delivery, Grain, Outbox, Pipeline, Task};
use crate::cli::sources::{Source, game_files};
use crate::cli::views::text;
use crate::cli::{Console, Options};

const PIECE_BYTES: usize = 64 << 10;

/// Print every position of a game, or write a web page that replays it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess replay game.ppgn
  portalchess replay game.ppgn --format html > game.html")]
pub struct Replay {
    /// A file [default: standard input]
    #[arg(value_name = "FILE|-")]
    path: Option<PathBuf>,
    /// Only this game of the file, from 1
    #[arg(long, value_name = "N", value_parser = number::<u64>(1..=u64::MAX))]
    game: Option<u64>,
    #[command(flatten)]
    format: Format<View>,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum View {
    Text,
    Fen,
    Json,
    Html,
}

impl Formats for View {
    const JSON: View = View::Json;
}

struct Viewing {
    view: View,
    pieces: Pieces,
    palette: Palette,
}

enum Output {
    /// A game's output comes in pieces, so that one of any length takes little memory.
    Piece(Vec<u8>),
    End {
        diagnostics: Vec<Diagnostic>,
        counts: CodeCounts,
    },
}

/// The line that follows the plies of a game with an error.
#[derive(Serialize, JsonSchema)]
#[schemars(inline, deny_unknown_fields)]
pub struct ErrorsJson {
    /// The game's number in its file; null when the text is no game.
    game: Option<u64>,
    diagnostics: Vec<Diagnostic>,
}

impl Write for Outbox<'_, Output> {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        let sent = self.put(Output::Piece(piece.into()), piece.len());
        sent.map(|()| piece.len())
            .map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Replay {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = match &self.path {
            Some(path) => vec![Source::of(path)],
            None => game_files(&[])?,
        };
        let view = self.format.get();
        let task = Viewing {
            view,
            pieces: self.pieces,
            palette: console.palette,
        };
        let mut pipeline = Pipeline::new(&sources, options, &self.jobs, console).only(self.game);
        if view == View::Html {
            // A page is read by people who have never run this.
            pipeline = pipeline.explaining_to(Audience::Anyone);
        }
        let mut has_page = false;
        pipeline.run(&sources, &task, console, |console, delivery| {
            if view == View::Html && !std::mem::replace(&mut has_page, true) {
                console.print(html::opening(Default::default()));
            }
            task.write(delivery, console)
        })?;
        if has_page {
            console.print(html::closing());
        }
        Ok(())
    }
}

impl Task for Viewing {
    type Output = Output;

    const GRAIN: Grain = Grain::Records { bytes: 4 << 10 };

    fn run(&self, record: &Record, outbox: &mut Outbox<'_, Output>) -> Outcome {
        if record.is_skipped() {
            return Ok(());
        }
        let view = match self.view {
            View::Text => ReplayView::Text(self.pieces.style(), self.palette),
            View::Fen => ReplayView::Fen,
            View::Json => ReplayView::Json,
            View::Html => ReplayView::Html(self.pieces.style_or(record.language())),
        };
        let mut out = BufWriter::with_capacity(PIECE_BYTES, &mut *outbox);
        let mut written = record.write_replay(view, &mut out);
        let has_errors_line = self.view == View::Json && !record.is_valid();
        if has_errors_line {
            let errors = json::to_string(&ErrorsJson {
                game: record.number(),
                diagnostics: record.diagnostics(),
            });
            written = written.and_then(|()| writeln!(out, "{errors}"));
        }
        written
            .and_then(|()| out.flush())
            .map_err(|_| Halt::ClosedPipe)?;
        drop(out);
        let mut diagnostics = Vec::new();
        if !has_errors_line {
            diagnostics = outbox.repeats.explain(record);
        }
        let bytes = 1024 * diagnostics.len();
        outbox.put(
            Output::End {
                diagnostics,
                counts: record.counts().clone(),
            },
            bytes,
        )
    }
}

impl Viewing {
    fn write(&self, delivery: Delivery<'_, Output>, console: &mut Console) -> Outcome {
        let Delivery {
            output,
            place,
            repeats,
        } = delivery;
        match output {
            Output::Piece(piece) => console.print(piece),
            Output::End {
                diagnostics,
                counts,
            } => {
                console.count_all(&counts);
                for diagnostic in diagnostics
                    .iter()
                    .filter(|found| repeats.admits(found.code()))
                {
                    if self.view == View::Text {
                        console.print(text::diagnostic(diagnostic, place, console.palette));
                    } else {
                        console.flush()?;
                        console.aside(diagnostic, place);
                    }
                }
            }
        }
        Ok(())
    }
}
