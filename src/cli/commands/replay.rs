use std::path::PathBuf;

use serde::Serialize;

use crate::cli::console::Outcome;
use crate::cli::options::{Format, Formats, number};
use crate::cli::repeats::Repeats;
use crate::cli::sources::Source;
use crate::cli::{Console, Options};
use crate::explain::single_spaced;
use crate::notation::ppgn::GameText;
use crate::replay::{Event, Game, MainLine, Record, Settings, Verdict};
use crate::report::{Place, Scene, board, html, json, printable, text};
use crate::rules::{Move, Position};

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

/// One position of the main line. It waits for the comments that follow its move.
struct Ply<'a> {
    ply: usize,
    last_move: Option<(Position, Move)>,
    position: Position,
    repetitions: u32,
    comments: Vec<&'a str>,
}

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
        let (source, settings, view) = (Source::of(&self.path), options.settings(), self.format.get());
        let (name, mut repeats, mut is_open) = (source.name(), Repeats::default(), false);
        let read = source.each_record(self.game, options, |game, record| {
            let (place, verdict) =
                (Place { source: &name, game }, record.replay(&settings, &mut Game::default(), |_| {}));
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
        console.print(if is_open { html::closing() } else { String::new() });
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
        let mut written = Ok(());
        let mut print = |part: &dyn Fn(&mut Console)| {
            if written.is_ok() {
                part(console);
                written = console.spill();
            }
        };
        if self.format.get() == View::Html {
            html::game(record, place.game, settings, verdict, |bytes| print(&|console| console.print(bytes)));
            return written;
        }
        let mut waiting: Option<Ply<'_>> = None;
        let mut print_ply = |ply: Option<Ply<'_>>| {
            ply.iter().for_each(|ply| print(&|console| self.print_ply(ply, &record.text, place, console)))
        };
        let reached = |game: &mut Game, last_move| Ply {
            ply: game.plies(),
            last_move,
            position: *game.position(),
            repetitions: game.count_repetitions(),
            comments: Vec::new(),
        };
        record.replay(settings, &mut Game::default(), |event| match event {
            Event::Start(game) => waiting = Some(reached(game, None)),
            Event::Played { mv: Some(mv), before, game, depth: 0, .. } => {
                print_ply(waiting.replace(reached(game, Some((*before, before.canonical(mv))))));
            }
            Event::Note { token, depth: 0 } => {
                waiting.iter_mut().for_each(|ply| ply.comments.extend(token.comment(record.text.text)))
            }
            _ => {}
        });
        let last_words = record.text.below().0.iter().filter_map(|token| token.comment(record.text.text));
        waiting
            .iter_mut()
            .filter(|_| verdict.main_line == MainLine::Complete)
            .for_each(|ply| ply.comments.extend(last_words.clone()));
        print_ply(waiting);
        if self.format.get() == View::Text && verdict.main_line == MainLine::Complete {
            print(&|console| console.print_line(format_args!("Result: {}\n", record.text.result().text())));
        }
        written
    }

    fn print_ply(&self, ply: &Ply<'_>, game: &GameText<'_>, place: Place<'_>, console: &mut Console) {
        match self.format.get() {
            View::Fen => console.print_line(ply.position),
            View::Json => console.print_json(&PlyJson {
                game: place.game,
                ply: ply.ply,
                r#move: ply.last_move.map(|(before, mv)| json::legal_move(&before, mv)),
                position: json::position(&ply.position, ply.repetitions),
                comments: ply
                    .comments
                    .iter()
                    .map(|comment| comment.replace("\r\n", "\n").replace('\r', "\n"))
                    .collect(),
                tags: (ply.ply == 0).then(|| json::tags(game)),
            }),
            View::Text | View::Html => {
                let scene = Scene { last_move: ply.last_move, ..Scene::of(&ply.position) };
                console
                    .print_line(scene.last_move_text().unwrap_or_else(|| format!("Game {}", place.game.unwrap_or(1))));
                game.tags()
                    .take_while(|_| ply.ply == 0)
                    .for_each(|tag| console.print_line(printable(&tag.to_string())));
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
            console.print_json(&ErrorsJson { game: place.game, diagnostics: json::diagnostics(&record.explain(kept)) });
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
