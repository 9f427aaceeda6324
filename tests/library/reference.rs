//! Values that a separate, slow implementation computed, and published orthodox counts.

use std::path::PathBuf;

use portalchess::{Game, Position};
use serde_json::{Value, json};

use crate::data::{bundled, larger, read};
use crate::random::switches::SWITCHES;
use crate::second_generator::Mistake::*;
use crate::second_generator::SecondPosition;

fn check_positions(path: PathBuf, count: usize) {
    let text = read(path);
    assert_eq!(text.lines().count(), count);
    for case in text
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
    {
        let position = Position::from_fen(
            case["fen"].as_str().unwrap(),
            case["house"].as_str().unwrap().parse().unwrap(),
        )
        .unwrap();
        let spelled = |mv: portalchess::Move| {
            json!([
                position.san(mv),
                mv.to_string(),
                position.play(mv).unwrap().to_string()
            ])
        };
        let (mut found, mut expected) = (
            position
                .legal_moves()
                .into_iter()
                .map(spelled)
                .collect::<Vec<_>>(),
            case["moves"].as_array().unwrap().clone(),
        );
        found.sort_by_key(Value::to_string);
        expected.sort_by_key(Value::to_string);
        assert_eq!(found, expected, "{position}");
        assert_eq!(
            json!([position.is_check(), position.status().to_string()]),
            json!([case["check"], case["status"]]),
            "{position}"
        );
    }
}

fn check_perft(path: PathBuf, most_nodes: u64) {
    let text = read(path);
    assert_eq!(text.lines().count(), 66);
    for row in text
        .lines()
        .map(|line| line.split('\t').collect::<Vec<_>>())
    {
        let position = Position::from_fen(row[0], row[1].parse().unwrap()).unwrap();
        let counts = row[2..]
            .iter()
            .map(|count| count.parse::<u64>().unwrap())
            .take_while(|&count| count <= most_nodes);
        for (depth, count) in (1..).zip(counts) {
            assert_eq!(
                position.perft(depth),
                count,
                "{position} {} at depth {depth}",
                row[1]
            );
        }
    }
}

#[test]
fn move_lists_match() {
    check_positions(bundled("positions.jsonl"), 165);
}

/// Authors of other programs test against the same positions, so each ruling must show in them.
#[test]
fn some_position_tells_for_each_ruling() {
    let text = read(bundled("positions.jsonl"));
    let cases = text
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let cases: Vec<_> = cases.collect();
    let field = |case: &Value, name: &str| case[name].as_str().unwrap().to_owned();
    let tells = |house, mistake| {
        let usual = cases.iter().filter(|case| case["house"] == "");
        let mut fens = usual
            .map(|case| field(case, "fen"))
            .filter(|fen| fen.contains(','));
        fens.any(|fen| {
            let moves = |house, mistake| {
                SecondPosition::new(&fen, house)
                    .making(mistake)
                    .legal_moves()
            };
            moves(house, mistake) != moves("", None)
        })
    };
    let has_only_steps = |case: &Value| {
        let mut moves = case["moves"].as_array().unwrap().iter();
        moves.all(|mv| mv[1].as_str().unwrap().starts_with('O'))
    };
    let has_lone_minor_piece = |case: &Value| {
        let fen = field(case, "fen").to_lowercase();
        let pieces = fen
            .split(' ')
            .next()
            .unwrap()
            .replace(|c| !"qrbnp".contains(c), "");
        pieces == "b" || pieces == "n"
    };
    let playing = || cases.iter().filter(|case| case["status"] == "playing");
    assert!(playing().any(has_only_steps), "J14");
    assert!(playing().any(has_lone_minor_piece), "J16");
    for switch in SWITCHES {
        assert!(tells(switch, None), "{switch}");
    }
    for mistake in [
        J3SlidesOverOpenPortal,
        J4SlidesOnAfterCapture,
        J5StopsOnExit,
        J6ComesBackWithoutCapture,
        J7CountsEachRoute,
        J8HasNoSecondStepFromExit,
        J9StaysOnEntryEnPassant,
        J10ChoosesForOpponent,
        J12OverlooksCheckByStep,
        J13CastlesAcrossPortal,
        J15KeepsClockAtTeleport,
    ] {
        assert!(tells("", Some(mistake)), "{mistake:?}");
    }
}

#[test]
fn perft_counts_match() {
    check_perft(bundled("perft.tsv"), 1_000_000);
}

#[test]
#[ignore = "needs the larger data"]
fn move_lists_match_in_full() {
    check_positions(larger("cases/positions.jsonl"), 1500);
}

#[test]
#[ignore = "needs the larger data"]
fn perft_counts_match_in_full() {
    check_perft(larger("cases/perft.tsv"), u64::MAX);
}

#[test]
#[ignore = "needs the larger data"]
fn tricky_counts_match_in_full() {
    let (mut position, mut checked) = (None, 0);
    for line in read(larger("public/tricky.perft")).lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["epd", _, _, castling, ..] => {
                // Castling rights that do not fit a king and rook at home are those of Chess960.
                let fen = &line[4..];
                let read = fen.parse::<Position>().ok();
                let fits =
                    |position: &Position| position.to_string().split(' ').nth(2) == Some(castling);
                let shuffled = format!("[Variant \"Chess960\"] [FEN \"{fen}\"] *").parse::<Game>();
                position = read.filter(fits).or(shuffled.ok().map(|game| game.start()));
                assert!(position.is_some(), "{line}");
            }
            ["perft", depth, count]
                if let (Some(position), count @ ..=200_000_000) =
                    (position, count.parse().unwrap()) =>
            {
                assert_eq!(
                    position.perft(depth.parse().unwrap()),
                    count,
                    "{position} at depth {depth}"
                );
                checked += 1;
            }
            _ => {}
        }
    }
    assert_eq!(
        checked, 67,
        "the rows of the table, up to 200 million nodes"
    );
}
