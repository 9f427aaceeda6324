//! python-chess and pgn-extract read the same main lines as we do from what `fmt` writes.

use portalchess::{Game, PlayedMove, Record};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use walkdir::WalkDir;

use crate::damaged;
use crate::data::larger;
use crate::lossless::games;
use crate::run::{ORTHODOX, Ran, command, feed, run, text};

const PYTHON: &str = "\
import io, sys, chess.pgn
games = io.TextIOWrapper(sys.stdin.buffer, encoding='utf-8')
while game := chess.pgn.read_game(games):
    print(*game.errors, *game.mainline_moves())
";

/// The main line of each game, in coordinates.
fn read_by_python_chess(formatted: &str) -> Vec<String> {
    let out = Ran::of(&mut command("python3", &["-c", PYTHON]), formatted).ok();
    out.lines().map(String::from).collect()
}

/// The main line of each game, in algebraic notation.
fn read_by_pgn_extract(formatted: &str) -> Vec<String> {
    let args = "-s -C -N -V -7 -w100000 --noresults --nomovenumbers";
    let out = Ran::of(command("pgn-extract", &[]).args(args.split(' ')), formatted).ok();
    let moves = |game: &str| {
        // A game without moves keeps its result.
        let is_moves =
            |line: &&str| !line.starts_with('[') && !game.contains(&format!("[Result \"{line}\"]"));
        game.lines().skip(1).filter(is_moves).collect()
    };
    format!("\n{out}")
        .split("\n[Event ")
        .skip(1)
        .map(moves)
        .collect()
}

/// `records` are the games that `formatted` was made from.
fn assert_peers_agree(records: &[Record], formatted: &str) {
    let ours: Vec<Game> = records
        .iter()
        .map(|record| record.game().unwrap())
        .collect();
    let agree = |peer: &str, theirs: Vec<String>, spell: fn(PlayedMove) -> String| {
        for (index, game) in ours.iter().enumerate() {
            let line = game.moves().map(spell).collect::<Vec<_>>().join(" ");
            assert_eq!(theirs.get(index), Some(&line), "{peer} on\n{game}");
        }
        assert_eq!(theirs.len(), ours.len(), "the games that {peer} finds");
    };
    let coordinates = |played: PlayedMove| played.mv().unwrap().to_string();
    agree("python-chess", read_by_python_chess(formatted), coordinates);
    agree("pgn-extract", read_by_pgn_extract(formatted), |played| {
        played.san()
    });
}

fn is_valid_and_orthodox(record: &Record) -> bool {
    record.is_valid() && record.position().is_some_and(|end| end.is_orthodox())
}

#[test]
#[ignore = "needs python-chess and pgn-extract"]
fn the_peers_read_random_games_and_damaged_ones_that_stay_valid() {
    let random = run(&[
        "generate", "--games", "20", "--seed", "1", "--fen", ORTHODOX,
    ])
    .ok();
    let messy = "{Above}\nA title\n[Event \"a\"] e4! {x} ((c4) d4 -- 1-0) $14 e5 ± ; y\n \
                 nf3 (=) ($142 d4) ½-½ {z}\n\nThanks\n\n{Next}\n\n\
                 [FEN \"4k3/P7/8/8/8/8/8/4K2R w K\"] a8Q Ke7 0-0\n\n";
    let chosen = format!("{messy}{random}");
    let mut records = games(chosen.as_bytes());
    let mut formatted = feed(&["fmt"], chosen).ok();
    let mut runner = TestRunner::deterministic();
    for _ in 0..10_000 {
        let file = damaged::file().new_tree(&mut runner).unwrap().current();
        for record in games(file.as_bytes())
            .into_iter()
            .filter(is_valid_and_orthodox)
        {
            formatted += &record.format(Default::default()).unwrap();
            records.push(record);
        }
    }
    assert!(records.len() > 3000);
    assert_peers_agree(&records, &formatted);
}

#[test]
#[ignore = "needs python-chess, pgn-extract and the larger data"]
fn the_peers_read_the_real_games_in_full() {
    let mut compared = 0;
    for entry in WalkDir::new(larger("public")).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "pgn") {
            let mut records = games(&std::fs::read(&path).unwrap());
            records.retain(is_valid_and_orthodox);
            assert_peers_agree(&records, &run(&["fmt", "--skip-invalid", text(&path)]).out);
            compared += records.len();
        }
    }
    assert!(compared > 3700, "{compared}");
}
