use itertools::Itertools;
use portalchess::tools::{ForcedMate, Key, NoTablebase};
use portalchess::{Color, Diagram, PlayedMove, Position, Role, Status};
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::choose::Choice;
use crate::cli::options::number;
use crate::cli::progress::Unit;
use crate::cli::{Console, Format, Jobs, Options, Outcome, Pieces, locale};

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
        let (position, us) = (game.position(), game.position().turn());
        let (winner, keys) = match self.mate {
            Some(limit) => (Some(us), self.search(position, limit, console)),
            None => look_up(position, console)?,
        };
        if self.format.is_json() {
            let lines = keys.iter().map(|key| self.json(key));
            let (keys, defences) = lines.partition(|_| winner == Some(us));
            let exact = self.mate.is_none().then_some(Exact { winner, defences });
            console.print_json(&Solution { keys, exact });
            return Ok(());
        }
        for key in &keys {
            console.print_line(self.line(key));
        }
        let mate = winner.zip(keys.first().map(|key| key.mate_in));
        console.print_line(match (self.mate, mate) {
            _ if position.legal_moves().is_empty() => {
                let state = Diagram::new(position).in_locale(locale::get()).state();
                say!("cli-solve-over", state)
            }
            (Some(moves), None) => say!("cli-solve-no-key", color = us, moves),
            (Some(moves), _) => say!("cli-solve-keys", count = keys.len(), color = us, moves),
            (None, Some((winner, moves))) if winner == us => say!("cli-solve-wins", winner, moves),
            (None, Some((winner, moves))) => say!("cli-solve-loses", winner, moves, loser = us),
            (None, None) => say!("cli-solve-no-win"),
        });
        if self.mate.is_none() {
            self.warn_of_fifty_moves(position, &keys, console);
        }
        Ok(())
    }

    fn search(&self, position: &Position, limit: u8, console: &mut Console) -> Vec<Key> {
        let moves = position.legal_moves();
        let search = |&mv: &_| Key::new(position, mv, limit);
        let found = if limit < THREADED_MOVES {
            moves.iter().map(search).collect()
        } else {
            let total = || Some(moves.len() as u64);
            let progress = console.progress(Unit::Things("cli-progress-first-moves"), total);
            self.jobs.map(&moves, &progress, search)
        };
        let mut keys: Vec<Key> = found.into_iter().flatten().collect();
        keys.sort_by_cached_key(|key| (key.mate_in, key.line[0].san()));
        keys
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

    fn line(&self, key: &Key) -> String {
        let spell = |played: &PlayedMove| played.spell(self.pieces.style());
        let (first, line) = (spell(&key.line[0]), key.line.iter().map(spell).join(" "));
        // A line that starts with a defence has as many moves of the loser as of the winner.
        if key.line.len().is_multiple_of(2) {
            say!("cli-solve-defence", first, moves = key.mate_in, line)
        } else {
            say!("cli-solve-key", first, moves = key.mate_in, line)
        }
    }

    fn json(&self, key: &Key) -> KeyJson {
        KeyJson {
            san: key.line[0].san(),
            mate_in: key.mate_in,
            line: key.line.iter().map(PlayedMove::san).collect(),
            fifty_moves: self.mate.is_none().then(|| key.exceeds_fifty_moves()),
        }
    }
}

/// Who can force mate or has mated, and the best lines of the player to move.
fn look_up(position: &Position, console: &mut Console) -> Outcome<(Option<Color>, Vec<Key>)> {
    let progress = console.progress(Unit::Things("cli-progress-passes"), || None);
    match ForcedMate::find(position, || progress.advance()) {
        Ok(Some(mate)) => Ok((Some(mate.winner), mate.best)),
        Ok(None) if position.status() == Status::Checkmate => Ok((Some(!position.turn()), vec![])),
        Ok(None) => Ok((None, vec![])),
        Err(NoTablebase::Material) => Err(cannot_run!("cli-solve-material")),
        Err(NoTablebase::Portals) => Err(cannot_run!("cli-solve-portals")),
        Err(NoTablebase::HouseRules) => Err(cannot_run!("cli-solve-house-rules")),
        Err(NoTablebase::Castling) => Err(cannot_run!("cli-solve-castling")),
    }
}
