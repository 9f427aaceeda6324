//! Choosing a position, which is the same for every command that needs one.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::Options;
use super::console::{Console, Exit, Halt, Outcome};
use super::options::{Format, Formats, number};
use super::sources::Source;
use crate::diagnostic::{Code, Diagnostic};
use crate::explain::counted;
use crate::game::Game;
use crate::replay::MainLine;
use crate::report::Place;
use crate::rules::Position;

#[derive(Args)]
#[command(next_help_heading = "Position (default: the start of Portal Chess)")]
pub struct Choice {
    /// An extended FEN; with no portal field it is orthodox chess
    #[arg(long, conflicts_with = "file")]
    fen: Option<String>,
    /// A position from a game in this file, or - for standard input
    #[arg(long)]
    file: Option<PathBuf>,
    /// Which game of the file, from 1 [default: 1]
    #[arg(long, value_name = "N", requires = "file", value_parser = number::<u64>(1..=u64::MAX))]
    game: Option<u64>,
    /// After how many plies of that game [default: all]
    #[arg(long, value_name = "N", requires = "file", value_parser = number::<usize>(0..=u64::MAX))]
    ply: Option<usize>,
    /// Then play these moves; quote them, or the shell takes each > for itself
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    after: Vec<String>,
}

/// Where the reason goes when there is no position to work on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reasons {
    TextOnStderr,
    JsonOnStdout,
}

impl Reasons {
    pub fn of<F: Formats>(format: &Format<F>) -> Reasons {
        if format.get() == F::JSON {
            Reasons::JsonOnStdout
        } else {
            Reasons::TextOnStderr
        }
    }

    pub fn refuse(
        self,
        console: &mut Console,
        diagnostics: &[Diagnostic],
        place: Place<'_>,
    ) -> Halt {
        #[derive(Serialize)]
        struct Refusal<'a> {
            diagnostics: &'a [Diagnostic],
        }
        match self {
            Reasons::TextOnStderr => diagnostics
                .iter()
                .for_each(|diagnostic| console.aside(diagnostic, place)),
            Reasons::JsonOnStdout => console.print_json(&Refusal { diagnostics }),
        }
        Halt::Reported
    }

    /// Goes on with the warnings on stderr, unless there is an error.
    fn settle(
        self,
        console: &mut Console,
        mut diagnostics: Vec<Diagnostic>,
        source: &str,
    ) -> Outcome {
        diagnostics.iter_mut().for_each(add_shell_help);
        let (errors, warnings): (Vec<_>, Vec<_>) = diagnostics
            .into_iter()
            .partition(|diagnostic| diagnostic.code.is_error());
        for warning in &warnings {
            console.count(warning.code);
            console.aside(warning, Place::typed(source));
        }
        if errors.is_empty() {
            Ok(())
        } else {
            Err(self.refuse(console, &errors, Place::typed(source)))
        }
    }
}

pub fn add_shell_help(diagnostic: &mut Diagnostic) {
    if diagnostic.code == Code::Shorthand {
        diagnostic.wording.help.push(
            "a shell swallows an unquoted > and what follows it, so put the move in quotes".into(),
        );
    }
}

impl Choice {
    pub fn is_given(&self) -> bool {
        self.fen.is_some() || self.file.is_some() || !self.after.is_empty()
    }

    /// A game of the moves that lead to the chosen position.
    pub fn choose(
        &self,
        options: &Options,
        console: &mut Console,
        reasons: Reasons,
    ) -> Outcome<Game> {
        let mut game = match (&self.fen, &self.file) {
            (Some(fen), _) => {
                let (game, diagnostics) = Game::from_fen(fen, options.reading());
                reasons.settle(console, diagnostics, "--fen")?;
                game.ok_or(Halt::Reported)?
            }
            (None, Some(path)) => match self.in_file(path, options, console, reasons) {
                Err(Halt::CannotRun(why)) => {
                    console.worsen(Exit::CannotRun);
                    let error = Diagnostic::unplaced(Code::NoPosition, why);
                    return Err(reasons.refuse(console, &[error], Place::typed("")));
                }
                chosen => chosen?,
            },
            (None, None) => Game::new(Position::start(options.reading().house)),
        };
        if !self.after.is_empty() {
            let reply = game.enter_all(&self.after.join(" "), options.typing_in(&game));
            reasons.settle(console, reply.diagnostics, "--after")?;
        }
        Ok(game)
    }

    fn in_file(
        &self,
        path: &Path,
        options: &Options,
        console: &mut Console,
        reasons: Reasons,
    ) -> Outcome<Game> {
        let source = Source::of(path);
        let reader = source
            .open()
            .and_then(|stream| source.reader(stream, options.reading()));
        let record = reader
            .and_then(|mut reader| source.find_game(&mut reader, self.game.unwrap_or(1)))
            .map_err(Halt::CannotRun)?;
        let place = Place {
            source: &source.name(),
            game: record.number(),
        };
        options
            .overruled_by(&record)
            .for_each(|flag| console.mention(flag, place));
        let game = record.game();
        let is_complete = record.verdict().main_line == MainLine::Complete;
        // A fault after the chosen ply, or in a variation, does not touch the position.
        match (game, self.ply) {
            (Some(game), Some(ply)) if ply <= record.plies() => Ok(game.bare(ply)),
            (Some(game), None) if is_complete => Ok(game.bare(record.plies())),
            (_, Some(ply)) if is_complete => {
                let plies = counted(record.plies(), "ply");
                Err(Halt::CannotRun(format!(
                    "there is no ply {ply}: the game has {plies}"
                )))
            }
            _ => Err(reasons.refuse(console, &record.explain(record.findings().errors()), place)),
        }
    }
}
