//! The programs that portalchess is measured against.

use std::fs::File;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::process::{Command, Stdio};

use pgn_reader::{RawTag, Reader, SanPlus, Visitor};
use shakmaty::fen::Fen;
use shakmaty::{CastlingMode, Chess, Position};

pub fn run(job: &[String]) {
    match job.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["pgn-reader", path] => {
            let mut counts = Validator::default();
            Reader::new(File::open(path).unwrap())
                .visit_all_games(&mut counts)
                .unwrap();
            println!("{} {}", counts.games, counts.plies);
        }
        ["library", path] => {
            let records = portalchess::Reader::new(File::open(path).unwrap()).map(Result::unwrap);
            let plies = records
                .filter(|record| record.is_valid())
                .map(|record| record.plies());
            let (games, plies) = plies.fold((0, 0), |(games, sum), plies| (games + 1, sum + plies));
            println!("{games} {plies}");
        }
        ["shakmaty", fen, depth] => println!(
            "{}",
            shakmaty::perft(&position(fen.as_bytes()), depth.parse().unwrap())
        ),
        ["cozy-chess", fen, depth] => println!(
            "{}",
            cozy_perft(&fen.parse().unwrap(), depth.parse().unwrap())
        ),
        _ => panic!("no such peer: {job:?}"),
    }
}

fn position(fen: &[u8]) -> Chess {
    Fen::from_ascii(fen)
        .unwrap()
        .into_position(CastlingMode::Standard)
        .unwrap()
}

/// Plays the main line of each game, and counts those that are legal.
#[derive(Default)]
struct Validator {
    games: u64,
    plies: u64,
}

impl Visitor for Validator {
    type Tags = Option<Chess>;
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<(), Option<Chess>> {
        Continue(None)
    }

    fn tag(
        &mut self,
        start: &mut Option<Chess>,
        name: &[u8],
        value: RawTag<'_>,
    ) -> ControlFlow<()> {
        if name == b"FEN" {
            *start = Some(position(value.as_bytes()));
        }
        Continue(())
    }

    fn begin_movetext(&mut self, start: Option<Chess>) -> ControlFlow<(), Chess> {
        Continue(start.unwrap_or_default())
    }

    fn san(&mut self, position: &mut Chess, written: SanPlus) -> ControlFlow<()> {
        let Ok(mv) = written.san.to_move(position) else {
            return Break(());
        };
        position.play_unchecked(mv);
        self.plies += 1;
        Continue(())
    }

    fn end_game(&mut self, _: Chess) {
        self.games += 1;
    }
}

/// With the last ply counted in bulk, as ours is.
fn cozy_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
            return false;
        }
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            nodes += cozy_perft(&next, depth - 1);
        }
        false
    });
    nodes
}

const PYTHON_CHESS: &str = "
import sys, chess.pgn
with open(sys.argv[1], encoding='utf-8') as file:
    while board := chess.pgn.read_game(file, Visitor=chess.pgn.BoardBuilder):
        print(len(board.move_stack))";

fn command(program: &str, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(args).stdin(Stdio::null());
    command
}

fn works(program: &str, args: &[&str]) -> bool {
    let output = command(program, args).output();
    output.is_ok_and(|output| output.status.success())
}

pub fn pgn_extract() -> Option<&'static str> {
    let places = ["pgn-extract", "/usr/games/pgn-extract"];
    places
        .into_iter()
        .find(|program| works(program, &["--version"]))
}

/// The commands of pgn-extract and python-chess for `path`, as far as they are installed.
pub fn installed(path: &Path) -> Vec<(&'static str, Command)> {
    let path = path.to_str().unwrap();
    let mut peers = Vec::new();
    if let Some(program) = pgn_extract() {
        let args = ["-s", "--plycount", "-C", "-V", "-N", path];
        peers.push(("pgn-extract", command(program, &args)));
    }
    if works("python3", &["-c", "import chess"]) {
        peers.push((
            "python-chess",
            command("python3", &["-c", PYTHON_CHESS, path]),
        ));
    }
    peers
}

/// The games and plies in the output of one of the `installed` peers.
pub fn counts(name: &str, stdout: &str) -> (u64, u64) {
    let plies = |line: &str| match name {
        "pgn-extract" => line
            .strip_prefix("[PlyCount \"")?
            .trim_end_matches("\"]")
            .parse::<u64>()
            .ok(),
        _ => line.parse().ok(),
    };
    stdout
        .lines()
        .filter_map(plies)
        .fold((0, 0), |(games, sum), plies| (games + 1, sum + plies))
}
