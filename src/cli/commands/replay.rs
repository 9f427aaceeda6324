use std::path::PathBuf;

use crate::cli::console::Outcome;
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, Formats, Pieces, number};
use crate::cli::pipeline::{Delivery, Grain, Outbox, Pipeline, Task};
use crate::cli::sources::{Source, game_files};
use crate::cli::{Console, Options};
use crate::diagnostic::{Audience, CodeCounts, Diagnostic};
use crate::game::Record;
use crate::report::{Palette, html, replay, text};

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
                console.print(html::opening());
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
        let game = if self.view == View::Html {
            None
        } else {
            record.game()
        };
        if record.is_skipped() {
            return Ok(());
        }
        let mut pieces = Vec::new();
        let mut emit = |piece: &[u8]| {
            pieces.extend_from_slice(piece);
            if pieces.len() < PIECE_BYTES {
                return Ok(());
            }
            outbox.put(Output::Piece(std::mem::take(&mut pieces)), PIECE_BYTES)
        };
        match (self.view, game) {
            (View::Html, _) => html::try_game(
                record,
                self.pieces.style_or(record.lexed().language),
                &mut emit,
            )?,
            (View::Text, Some(game)) => {
                replay::text(record, game, self.pieces.style(), self.palette, &mut emit)?
            }
            (View::Fen, Some(game)) => replay::fens(&game, &mut emit)?,
            (View::Json, Some(game)) => replay::json(record, game, &mut emit)?,
            (_, None) => {}
        }
        let mut diagnostics = Vec::new();
        if self.view == View::Json && !record.is_valid() {
            replay::json_errors(record, &mut pieces);
        } else {
            diagnostics = outbox.repeats.explain(record);
        }
        let bytes = pieces.len() + 1024 * diagnostics.len();
        outbox.put(Output::Piece(pieces), 0)?;
        outbox.put(
            Output::End {
                diagnostics,
                counts: record.findings().counts.clone(),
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
                    .filter(|found| repeats.admits(found.code))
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
