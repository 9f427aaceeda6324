use std::path::PathBuf;

use serde::Serialize;

use crate::cli::console::Outcome;
use crate::cli::options::{Format, Formats, number};
use crate::cli::repeats::Repeats;
use crate::cli::sources::Source;
use crate::cli::{Console, Options};
use crate::explain::single_spaced;
use crate::notation::ppgn::GameText;
use crate::replay::{Game, MainLine, Record, Settings, Verdict};
use crate::report::{Place, Scene, board, html, json, printable, text};
use crate::tools::main_line::{Ply, each_ply};

/// Print every position of a game, or write a web page that replays it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess replay game.ppgn
  portalchess replay game.ppgn --format html > game.html")]
pub struct Replay {
    /// A file, or - for standard input
    #[arg(value_name = "FILE|-")]
    path: PathBuf,
    /// Only this game of the file, from 1
    #[arg(long, value_name = "N", value_parser = number::<u64>(1..=u64::MAX))]
    game: Option<u64>,
    #[command(flatten)]
    format: Format<View>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum View {
    Text,
    Fen,
    Json,
    Html,
}

impl Formats for View {}

#[derive(Serialize)]
struct PlyJson<'a> {
    game: Option<u64>,
    ply: usize,
    r#move: Option<json::MoveJson>,
    position: json::PositionJson,
    comments: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<json::Tags<'a>>,
}

#[derive(Serialize)]
struct ErrorsJson<'a> {
    game: Option<u64>,
    diagnostics: Vec<json::DiagnosticJson<'a>>,
}

impl Replay {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let (source, settings, view) = (
            Source::of(&self.path),
            options.settings(),
            self.format.get(),
        );
        let (name, mut repeats, mut is_open) = (source.name(), Repeats::default(), false);
        let read = source.each_record(self.game, options, |game, record| {
            let (place, verdict) = (
                Place {
                    source: &name,
                    game,
                },
                record.replay(&settings, &mut Game::default(), |_| {}),
            );
            if verdict.is_skipped(&settings) {
                return Ok(());
            }
            console.count_all(&verdict.findings.counts);
            if view == View::Html && !std::mem::replace(&mut is_open, true) {
                console.print(html::opening());
            }
            self.print_game(record, &settings, &verdict, place, console)?;
            self.print_diagnostics(record, &verdict, place, &mut repeats, console)
        });
        if is_open {
            console.print(html::closing());
        }
        read.map(|_| ())
    }

    fn print_game(
        &self,
        record: &Record<'_>,
        settings: &Settings,
        verdict: &Verdict,
        place: Place<'_>,
        console: &mut Console,
    ) -> Outcome {
        if self.format.get() == View::Html {
            let mut written = Ok(());
            html::game(record, place.game, settings, verdict, |bytes| {
                if written.is_ok() {
                    console.print(bytes);
                    written = console.spill();
                }
            });
            return written;
        }
        each_ply(record, settings, |ply| {
            self.print_ply(&ply, &record.text, place, console);
            console.spill()
        })?;
        if self.format.get() == View::Text && verdict.main_line == MainLine::Complete {
            console.print_line(format_args!("Result: {}\n", record.text.result().text()));
        }
        Ok(())
    }

    fn print_ply(
        &self,
        ply: &Ply<'_>,
        game: &GameText<'_>,
        place: Place<'_>,
        console: &mut Console,
    ) {
        match self.format.get() {
            View::Fen => console.print_line(ply.position),
            View::Json => console.print_json(&PlyJson {
                game: place.game,
                ply: ply.number,
                r#move: ply
                    .last_move
                    .map(|(before, mv)| json::legal_move(&before, mv)),
                position: json::position(&ply.position, ply.repetitions),
                comments: ply
                    .comments
                    .iter()
                    .map(|comment| comment.replace("\r\n", "\n").replace('\r', "\n"))
                    .collect(),
                tags: (ply.number == 0).then(|| json::tags(game)),
            }),
            View::Text | View::Html => {
                let scene = Scene {
                    last_move: ply.last_move,
                    ..Scene::of(&ply.position)
                };
                console.print_line(
                    scene
                        .last_move_text()
                        .unwrap_or_else(|| format!("Game {}", place.game.unwrap_or(1))),
                );
                if ply.number == 0 {
                    game.tags()
                        .for_each(|tag| console.print_line(printable(&tag.to_string())));
                }
                for comment in &ply.comments {
                    console.print_line(printable(&format!("{{{}}}", single_spaced(comment))));
                }
                let draw = ply.position.draw(ply.repetitions).map(board::draw_note);
                console.print_line(board::diagram(&scene, draw.as_slice(), console.palette));
            }
        }
    }

    fn print_diagnostics(
        &self,
        record: &Record<'_>,
        verdict: &Verdict,
        place: Place<'_>,
        repeats: &mut Repeats,
        console: &mut Console,
    ) -> Outcome {
        let (view, kept) = (self.format.get(), verdict.findings.kept());
        if view == View::Json && verdict.findings.has_error() {
            console.print_json(&ErrorsJson {
                game: place.game,
                diagnostics: json::diagnostics(&record.explain(kept)),
            });
            return Ok(());
        }
        for diagnostic in repeats.explain(record, kept) {
            if view == View::Text {
                console.print(text::diagnostic(&diagnostic, place, console.palette));
            } else {
                console.flush()?;
                console.aside(&diagnostic, place);
            }
        }
        Ok(())
    }
}
