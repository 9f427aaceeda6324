use std::io::{BufWriter, Write};
use std::path::PathBuf;

use portalchess::{Audience, Diagnostic, Palette, Record, ReplayView, html, json};
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::options::{Formats, number};
use crate::cli::pipeline::{Grain, Outbox, Pipeline};
use crate::cli::views::text;
use crate::cli::{Console, Format, Jobs, Options, Outcome, Pieces, Source, locale, sources};

/// A game's output comes in pieces, so that one of any length takes little memory.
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

/// The line that follows the plies of a game with an error.
#[derive(Serialize, JsonSchema)]
#[schemars(inline, deny_unknown_fields)]
pub struct ErrorsJson {
    /// The game's number in its file; null when the text is no game.
    game: Option<u64>,
    diagnostics: Vec<Diagnostic>,
}

/// Whether the opening of the web page has been printed.
#[derive(Default)]
struct Page {
    is_open: bool,
}

impl Replay {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = match &self.path {
            Some(path) => vec![Source::of(path)],
            None => sources::game_files(&[])?,
        };
        let mut pipeline = Pipeline::new(&sources, options, &self.jobs, console);
        pipeline.game = self.game;
        pipeline.grain = Grain::Records { bytes: 4 << 10 };
        if self.format.get() == View::Html {
            // A page is read by people who have never run this.
            pipeline.reading = pipeline.reading.audience(Audience::Anyone);
        }
        let (mut page, palette) = (Page::default(), console.palette);
        pipeline.run(&mut page, console, &|record, outbox| {
            self.replay(record, palette, outbox)
        })?;
        if page.is_open {
            console.print(html::closing());
        }
        Ok(())
    }

    fn replay(&self, record: &Record, palette: Palette, outbox: &mut Outbox<Page>) {
        if record.is_skipped() {
            return;
        }
        let (format, style) = (self.format.get(), self.pieces.style_or(record.language()));
        let view = match format {
            View::Text => ReplayView::Text(style, palette),
            View::Fen => ReplayView::Fen,
            View::Json => ReplayView::Json,
            View::Html => ReplayView::Html(style),
        };
        outbox.later(0, move |writer| {
            if format == View::Html && !writer.state.is_open {
                writer.state.is_open = true;
                writer.console.print(html::opening(locale::get()));
            }
        });
        // The outbox itself keeps a failure to write, and ends the run with it.
        _ = record.write_replay(
            view,
            &mut BufWriter::with_capacity(PIECE_BYTES, &mut *outbox),
        );
        outbox.count(record);
        if format == View::Json && !record.is_valid() {
            let errors = json::to_string(&ErrorsJson {
                game: record.number(),
                diagnostics: record.diagnostics(),
            });
            _ = writeln!(outbox, "{errors}");
        } else if format == View::Text {
            outbox.explain(record, move |writer, diagnostic| {
                let text = text::diagnostic(diagnostic, writer.place, palette);
                writer.console.print(text);
            });
        } else if record.counts().total() > 0 {
            outbox.try_later(0, |writer| writer.console.flush());
            outbox.explain(record, |writer, diagnostic| writer.aside(diagnostic));
        }
    }
}
