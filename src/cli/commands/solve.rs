use portalchess::tools::{ForcedMate, Key, NoTablebase};
use portalchess::{Color, Diagram, PlayedMove, Position, Role, Status};
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::choose::Choice;
use crate::cli::options::number;
use crate::cli::progress::Unit;
use crate::cli::{Console, Format, Halt, Jobs, Options, Outcome, Pieces, locale};

/// Find forced mates, or solve a king and one piece against a king
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess solve --mate 1 --after 'O@c4 O@h5 e3 a6'
  portalchess solve --mate 3 --file game.ppgn --ply 40 --json
  portalchess solve --fen '8/8/8/8/8/8/2k5/1R5K w - - 0 1 b1,h1'")]
pub struct Solve {
    /// List every first move that mates in at most N moves, up to 30 [default: the exact answer for
    /// a king and one piece or pawn against a king]
    #[arg(long, value_name = "N", value_parser = number::<u8>(1..=30))]
    mate: Option<u8>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    choice: Choice,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Solution {
    /// The moves with which the player to move forces mate. Without `--mate`, only the quickest.
    keys: Vec<KeyJson>,
    #[serde(flatten)]
    exact: Option<Exact>,
}

#[derive(Serialize, JsonSchema)]
struct Exact {
    /// Only without `--mate`: who can force mate, or has mated, if the counters are left aside.
    winner: Option<Color>,
    /// Only without `--mate`: the moves that hold out longest, if the player to move loses.
    defences: Vec<KeyJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct KeyJson {
    san: String,
    /// It counts the winner's moves.
    mate_in: u8,
    /// From this move to the mate.
    line: Vec<String>,
    /// Only without `--mate`: whether the fifty-move rule comes before the mate in this line.
    #[serde(skip_serializing_if = "Option::is_none")]
    fifty_moves: Option<bool>,
}

/// A shorter search takes less time than starting threads.
const THREADED_MOVES: u8 = 3;

impl Solve {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let game = self.choice.choose(options, console)?;
        match self.mate {
            Some(limit) => self.search(game.position(), limit, console),
            None => self.look_up(game.position(), console)?,
        }
        Ok(())
    }

    fn search(&self, position: &Position, limit: u8, console: &mut Console) {
        let moves = position.legal_moves();
        let progress = console.progress(Unit::Things("cli-progress-first-moves"), || {
            Some(moves.len() as u64)
        });
        let search = |&mv: &_| {
            let key = Key::new(position, mv, limit);
            progress.advance();
            key
        };
        let found = if limit < THREADED_MOVES {
            moves.iter().map(search).collect()
        } else {
            self.jobs.map(&moves, search)
        };
        drop(progress);
        let mut keys: Vec<Key> = found.into_iter().flatten().collect();
        keys.sort_by_cached_key(|key| (key.mate_in, key.line[0].san()));

        if self.format.is_json() {
            let keys = self.json(&keys);
            return console.print_json(&Solution { keys, exact: None });
        }
        self.print_lines(&keys, console);
        let color = position.turn();
        console.print_line(match keys.len() {
            0 if moves.is_empty() => game_over(position),
            0 => say!("cli-solve-no-key", color, moves = limit),
            count => say!("cli-solve-keys", count, color, moves = limit),
        });
    }

    fn look_up(&self, position: &Position, console: &mut Console) -> Outcome {
        let progress = console.progress(Unit::Things("cli-progress-passes"), || None);
        let mate = ForcedMate::find(position, || progress.advance()).map_err(refusal)?;
        drop(progress);
        let us = position.turn();
        let (winner, best) = match mate {
            Some(mate) => (Some(mate.winner), mate.best),
            None => (
                (position.status() == Status::Checkmate).then_some(!us),
                Vec::new(),
            ),
        };

        if self.format.is_json() {
            let (keys, defences) = if winner == Some(us) {
                (self.json(&best), Vec::new())
            } else {
                (Vec::new(), self.json(&best))
            };
            let exact = Some(Exact { winner, defences });
            console.print_json(&Solution { keys, exact });
            return Ok(());
        }
        self.print_lines(&best, console);
        let moves = best.first().map(|key| key.mate_in);
        console.print_line(match winner.zip(moves) {
            Some((winner, moves)) if winner == us => {
                say!("cli-solve-wins", winner, moves)
            }
            Some((winner, moves)) => say!("cli-solve-loses", winner, moves, loser = us),
            None if position.legal_moves().is_empty() => game_over(position),
            None => say!("cli-solve-no-win"),
        });
        self.warn_of_fifty_moves(position, &best, console);
        Ok(())
    }

    fn warn_of_fifty_moves(&self, position: &Position, keys: &[Key], console: &mut Console) {
        let late: Vec<_> = keys.iter().filter(|it| it.exceeds_fifty_moves()).collect();
        if late.len() < keys.len() {
            for key in late {
                let first = key.line[0].spell(self.pieces.style());
                console.print_line(say!("cli-solve-fifty-in-line", first));
            }
        } else if !late.is_empty() {
            console.print_line(if position.pieces().any(|(_, it)| it.role == Role::Pawn) {
                say!("cli-solve-fifty-with-pawn")
            } else {
                say!("cli-solve-fifty")
            });
        }
    }

    fn print_lines(&self, keys: &[Key], console: &mut Console) {
        let style = self.pieces.style();
        for key in keys {
            let line: Vec<_> = key.line.iter().map(|played| played.spell(style)).collect();
            let (first, moves, all) = (&line[0], key.mate_in, line.join(" "));
            // A line that starts with a defence has as many moves of the loser as of the winner.
            console.print_line(if line.len() % 2 == 0 {
                say!("cli-solve-defence", first, moves, line = all)
            } else {
                say!("cli-solve-key", first, moves, line = all)
            });
        }
    }

    fn json(&self, keys: &[Key]) -> Vec<KeyJson> {
        let view = |key: &Key| KeyJson {
            san: key.line[0].san(),
            mate_in: key.mate_in,
            line: key.line.iter().map(PlayedMove::san).collect(),
            fifty_moves: self.mate.is_none().then(|| key.exceeds_fifty_moves()),
        };
        keys.iter().map(view).collect()
    }
}

fn game_over(position: &Position) -> String {
    let state = Diagram::new(position).in_locale(locale::get()).state();
    say!("cli-solve-over", state)
}

fn refusal(why: NoTablebase) -> Halt {
    Halt::CannotRun(match why {
        NoTablebase::Material => say!("cli-solve-material"),
        NoTablebase::Portals => say!("cli-solve-portals"),
        NoTablebase::HouseRules => say!("cli-solve-house-rules"),
        NoTablebase::Castling => say!("cli-solve-castling"),
    })
}
