//! Choosing a position, which is the same for every command that needs one.

use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::Options;
use super::console::{Console, Exit, Halt, Outcome};
use super::options::number;
use super::sources::Source;
use crate::diagnostic::Code;
use crate::explain::{Diagnostic, counted, read_fen};
use crate::replay::{Event, Game, MainLine, Record};
use crate::report::{Place, Scene, json};
use crate::rules::{Move, Position};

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

pub struct Chosen {
    pub game: Game,
    pub last_move: Option<(Position, Move)>,
}

impl Chosen {
    pub fn position(&self) -> Position {
        *self.game.position()
    }

    pub fn scene(&self) -> Scene {
        Scene {
            last_move: self.last_move,
            ..Scene::of(self.game.position())
        }
    }
}

/// Where the reason goes when there is no position to work on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reasons {
    TextOnStderr,
    JsonOnStdout,
}

impl Reasons {
    pub fn refuse(
        self,
        console: &mut Console,
        diagnostics: &[Diagnostic],
        place: Place<'_>,
    ) -> Halt {
        #[derive(Serialize)]
        struct Refusal<'a> {
            diagnostics: Vec<json::DiagnosticJson<'a>>,
        }
        match self {
            Reasons::TextOnStderr => diagnostics
                .iter()
                .for_each(|diagnostic| console.aside(diagnostic, place)),
            Reasons::JsonOnStdout => console.print_json(&Refusal {
                diagnostics: json::diagnostics(diagnostics),
            }),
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

    pub fn choose(
        &self,
        options: &Options,
        console: &mut Console,
        reasons: Reasons,
    ) -> Outcome<Chosen> {
        let mut chosen = match (&self.fen, &self.file) {
            (Some(fen), _) => {
                let (position, diagnostics) = read_fen(fen, options.house(), options.allowed());
                reasons.settle(console, diagnostics, "--fen")?;
                Chosen {
                    game: Game::new(position.ok_or(Halt::Reported)?),
                    last_move: None,
                }
            }
            (None, Some(path)) => {
                self.in_file(path, options, console, reasons)
                    .map_err(|halt| match halt {
                        Halt::CannotRun(why) => {
                            console.worsen(Exit::CannotRun);
                            reasons.refuse(
                                console,
                                &[Diagnostic::unplaced(Code::NoPosition, why)],
                                Place::typed(""),
                            )
                        }
                        other => other,
                    })?
            }
            (None, None) => Chosen {
                game: Game::new(Position::start(options.house())),
                last_move: None,
            },
        };
        if !self.after.is_empty() {
            let outcome = options
                .typed()
                .play_all(&mut chosen.game, &self.after.join(" "));
            reasons.settle(console, outcome.diagnostics, "--after")?;
            chosen.last_move = outcome.last.or(chosen.last_move);
        }
        Ok(chosen)
    }

    fn in_file(
        &self,
        path: &Path,
        options: &Options,
        console: &mut Console,
        reasons: Reasons,
    ) -> Outcome<Chosen> {
        let (source, mut chosen) = (Source::of(path), None);
        source.each_record(Some(self.game.unwrap_or(1)), options, |game, record| {
            let place = Place {
                source: &source.name(),
                game,
            };
            chosen = Some(self.in_record(record, place, options, console, reasons)?);
            Ok(())
        })?;
        chosen.ok_or(Halt::Reported)
    }

    fn in_record(
        &self,
        record: &Record<'_>,
        place: Place<'_>,
        options: &Options,
        console: &mut Console,
        reasons: Reasons,
    ) -> Outcome<Chosen> {
        let (mut game, mut last_move) = (Game::default(), None);
        let verdict = record.replay(&options.settings(), &mut game, |event| match event {
            Event::Played {
                mv: Some(mv),
                before,
                game,
                depth: 0,
                ..
            } if self.ply.is_none_or(|ply| game.plies() <= ply) => {
                last_move = Some((*before, before.canonical(mv)));
            }
            _ => {}
        });
        // A fault after the chosen ply, or in a variation, does not touch the position.
        match (verdict.main_line, self.ply) {
            (MainLine::Complete | MainLine::Stopped, Some(ply)) if ply <= game.plies() => {
                game.rewind(ply)
            }
            (MainLine::Complete, None) => {}
            (MainLine::Complete, Some(ply)) => {
                return Err(Halt::CannotRun(format!(
                    "there is no ply {ply}: the game has {}",
                    counted(game.plies(), "ply")
                )));
            }
            _ => {
                return Err(reasons.refuse(
                    console,
                    &record.explain(verdict.findings.errors()),
                    place,
                ));
            }
        }
        Ok(Chosen { game, last_move })
    }
}
