//! Choosing a position, which is the same for every command that needs one.

use std::path::{Path, PathBuf};

use clap::Args;
use portalchess::{Code, Color, Diagnostic, Game, Position, Style, Value};
use schemars::JsonSchema;
use serde::Serialize;

use super::Options;
use super::console::{Console, Exit, Halt, Outcome};
use super::options::{Format, Formats, number};
use super::sources::{self, Source};
use crate::cli::views::Place;

#[derive(Args, Clone)]
#[command(next_help_heading = "Position (default: the start of Portal Chess)")]
pub struct Choice {
    /// An extended FEN; with no portal field it is orthodox chess
    #[arg(long, conflicts_with = "file")]
    fen: Option<String>,
    /// A position from a game in this file, or - for standard input
    #[arg(long)]
    file: Option<PathBuf>,
    /// Which game of the file, from 1 [default: 1]
    #[arg(long, value_name = "N", value_parser = number::<u64>(1..=u64::MAX))]
    game: Option<u64>,
    /// After this move of that game: 4 is White's fourth, and 4... Black's [default: the last]
    #[arg(long = "move", value_name = "N", value_parser = numbered_move, conflicts_with = "ply")]
    last_move: Option<(u32, Color)>,
    /// After how many plies of that game
    #[arg(long, value_name = "N", value_parser = number::<usize>(0..=u64::MAX))]
    ply: Option<usize>,
    /// Then play these moves; quote them, or the shell takes each > for itself
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    after: Vec<String>,
}

/// A choice whose file or FEN may be given without a flag.
#[derive(Args)]
pub struct NamedChoice {
    /// A file with a game, or an extended FEN; the same as --file or --fen
    #[arg(value_name = "FILE|FEN", conflicts_with_all = ["fen", "file"])]
    words: Vec<PathBuf>,
    #[command(flatten)]
    choice: Choice,
}

impl NamedChoice {
    pub fn choose(
        &self,
        options: &Options,
        console: &mut Console,
        reasons: Reasons,
    ) -> Outcome<Game> {
        let mut choice = self.choice.clone();
        match &self.words[..] {
            [] => {}
            words if let Some(fen) = sources::as_fen(words) => choice.fen = Some(fen),
            [path] => choice.file = Some(path.clone()),
            _ => return Err(Halt::CannotRun(say!("cli-one-position"))),
        }
        choice.choose(options, console, reasons)
    }
}

fn numbered_move(text: &str) -> Result<(u32, Color), &'static str> {
    let digits = text.trim_end_matches(['.', '…']);
    let side = match &text[digits.len()..] {
        "" | "." => Color::White,
        _ => Color::Black,
    };
    let number = digits.parse().ok().filter(|&number| number > 0);
    Ok((
        number.ok_or("write 4 for White's fourth move, or 4... for Black's")?,
        side,
    ))
}

/// Why no position can be chosen.
#[derive(Serialize, JsonSchema)]
#[schemars(inline, deny_unknown_fields)]
pub struct Refusal<'a> {
    diagnostics: &'a [Diagnostic],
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
            .partition(|diagnostic| diagnostic.is_error());
        for warning in &warnings {
            console.count(warning.code());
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
    if diagnostic.code() == Code::Shorthand {
        diagnostic.add_help(say!("cli-quote-the-move"));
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
        let is_in_game = self.game.is_some() || self.last_move.is_some() || self.ply.is_some();
        if is_in_game && self.file.is_none() {
            return Err(Halt::CannotRun(say!("cli-choice-needs-file")));
        }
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
            (None, None) => Game::new(Position::start(options.rules.unwrap_or_default())),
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
        let is_complete = record.is_complete();
        let ply = match (&game, self.last_move) {
            (Some(game), Some((number, side))) => {
                let start = game.start();
                let moves = i64::from(number) - i64::from(start.fullmove_number());
                let earlier = 2 * moves + side as i64 - start.turn() as i64;

                let ply = usize::try_from(earlier).ok().map(|earlier| earlier + 1);
                match (ply, game.last_move()) {
                    (Some(ply), _) if ply <= game.plies() || !is_complete => Some(ply),
                    (Some(_), Some(last)) => {
                        let last = last.numbered(Style::default().language(game.language()));
                        return Err(Halt::CannotRun(say!(
                            "cli-no-move-after",
                            number,
                            color = side,
                            last
                        )));
                    }
                    _ => return Err(Halt::CannotRun(say!("cli-no-move", number, color = side))),
                }
            }
            _ => self.ply,
        };
        // A fault after the chosen ply, or in a variation, does not touch the position.
        match (game, ply) {
            (Some(game), Some(ply)) if ply <= record.plies() => Ok(game.bare(ply)),
            (Some(game), None) if is_complete => Ok(game.bare(record.plies())),
            (_, Some(ply)) if is_complete => {
                let (ply, plies) = (Value::text(ply), record.plies());
                Err(Halt::CannotRun(say!("cli-no-ply", ply, plies)))
            }
            _ => Err(reasons.refuse(console, &record.diagnostics_where(Code::is_error), place)),
        }
    }
}
