//! Choosing a position, which is the same for every command that needs one.

use std::path::{Path, PathBuf};

use clap::Args;
use portalchess::{Code, Color, Diagnostic, Game, Position, Style, Value};

use super::options::number;
use super::progress::Progress;
use super::{Console, Exit, Halt, Options, Outcome, Place, Source, sources};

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
    pub fn choose(&self, options: &Options, console: &mut Console) -> Outcome<Game> {
        let mut choice = self.choice.clone();
        match &self.words[..] {
            [] => {}
            words if let Some(fen) = sources::as_fen(words) => choice.fen = Some(fen),
            [path] => choice.file = Some(path.clone()),
            _ => return Err(cannot_run!("cli-one-position")),
        }
        choice.choose(options, console)
    }
}

fn numbered_move(text: &str) -> Result<(u32, Color), &'static str> {
    let digits = text.trim_end_matches(['.', '…']);
    let side = match &text[digits.len()..] {
        "" | "." => Color::White,
        _ => Color::Black,
    };
    match digits.parse() {
        Ok(number @ 1..) => Ok((number, side)),
        _ => Err("write 4 for White's fourth move, or 4... for Black's"),
    }
}

/// Counts the diagnostics of typed text, and puts its warnings on stderr.
pub fn warn_of(diagnostics: &mut [Diagnostic], place: Place<'_>, console: &mut Console) {
    for diagnostic in diagnostics {
        if diagnostic.code() == Code::Shorthand {
            diagnostic.add_help(say!("cli-quote-the-move"));
        }
        console.count(diagnostic.code());
        if !diagnostic.is_error() {
            console.aside(diagnostic, place);
        }
    }
}

/// Goes on, unless the value of `flag` has an error.
fn accept(mut diagnostics: Vec<Diagnostic>, flag: &str, console: &mut Console) -> Outcome {
    warn_of(&mut diagnostics, Place::typed(flag), console);
    diagnostics.retain(Diagnostic::is_error);
    if diagnostics.is_empty() {
        return Ok(());
    }
    Err(console.refuse(&diagnostics, Place::typed(flag)))
}

impl Choice {
    pub fn is_given(&self) -> bool {
        self.fen.is_some() || self.file.is_some() || !self.after.is_empty() || self.is_in_game()
    }

    fn is_in_game(&self) -> bool {
        self.game.is_some() || self.last_move.is_some() || self.ply.is_some()
    }

    /// A game of the moves that lead to the chosen position.
    pub fn choose(&self, options: &Options, console: &mut Console) -> Outcome<Game> {
        if self.is_in_game() && self.file.is_none() {
            return Err(cannot_run!("cli-choice-needs-file"));
        }
        let mut game = match (&self.fen, &self.file) {
            (Some(fen), _) => {
                let (game, diagnostics) = Game::from_fen(fen, options.reading());
                accept(diagnostics, "--fen", console)?;
                game.ok_or(Halt::Reported)?
            }
            (None, Some(path)) => match self.in_file(path, options, console) {
                Err(Halt::CannotRun(why)) => {
                    console.worsen(Exit::CannotRun);
                    let error = Diagnostic::unplaced(Code::NoPosition, why);
                    return Err(console.refuse(&[error], Place::typed("")));
                }
                chosen => chosen?,
            },
            (None, None) => Game::new(Position::start(options.rules.unwrap_or_default())),
        };
        if !self.after.is_empty() {
            let reply = game.enter_all(&self.after.join(" "), options.typing_in(&game));
            accept(reply.diagnostics, "--after", console)?;
        }
        Ok(game)
    }

    fn in_file(&self, path: &Path, options: &Options, console: &mut Console) -> Outcome<Game> {
        let source = Source::of(path);
        let reader = source.reader(options.reading(), &Progress::default())?;
        let record = source.find_game(reader, self.game.unwrap_or(1))?;
        let place = source.place(record.number());
        for flag in options.overruled_by(&record) {
            console.mention(flag, place);
        }
        let mut refuse = || console.refuse(&record.diagnostics_where(Code::is_error), place);
        let game = record.game().ok_or_else(&mut refuse)?;
        let ply = match self.last_move {
            Some((number, color)) => {
                let ply = plies_through(&game.start(), number, color);
                Some(ply.ok_or_else(|| cannot_run!("cli-no-move", number, color))?)
            }
            None => self.ply,
        };
        match ply {
            // A fault after the chosen ply, or in a variation, does not touch the position.
            Some(ply) if ply <= record.plies() => Ok(game.bare(ply)),
            _ if !record.is_complete() => Err(refuse()),
            None => Ok(game.bare(record.plies())),
            Some(ply) => Err(self.past_the_end(&game, ply)),
        }
    }

    fn past_the_end(&self, game: &Game, ply: usize) -> Halt {
        match (self.last_move, game.last_move()) {
            (Some((number, color)), Some(last)) => {
                let last = last.numbered(Style::default().language(game.language()));
                cannot_run!("cli-no-move-after", number, color, last)
            }
            (Some((number, color)), None) => cannot_run!("cli-no-move", number, color),
            (None, _) => cannot_run!("cli-no-ply", ply = Value::text(ply), plies = game.plies()),
        }
    }
}

/// The plies from `start` up to and including a player's move, unless that comes before `start`.
fn plies_through(start: &Position, number: u32, color: Color) -> Option<usize> {
    let moves = i64::from(number) - i64::from(start.fullmove_number());
    let earlier = 2 * moves + color as i64 - start.turn() as i64;
    Some(usize::try_from(earlier).ok()? + 1)
}
