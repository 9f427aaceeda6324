//! `analyze`: its marks, whose notes it replaces, and how often it agrees with Stockfish.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::data::{larger, read};
use crate::run::{Ran, codes, feed, query, run};

const QUICK: [&str; 3] = ["analyze", "--level", "2"];

fn analyzed(games: &str) -> String {
    feed(&QUICK, games).ok()
}

fn moves_of(game: &str) -> Vec<Value> {
    let line = &feed(&[&QUICK[..], &["--json"]].concat(), game).json()[0];
    line["analysis"]["moves"].as_array().unwrap().clone()
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_blunder_is_marked_and_its_refutation_is_described() {
    let Ran { status, out, err } = feed(&QUICK, "1. O@c4 O@h5 2. e3 a6 3. Bc4>xf7# 1-0");
    assert_eq!(status, 0);
    let out = on_one_line(&out);
    assert!(out.contains("2... a6 $4 {[%eval #1]} (2... "), "{out}");
    assert!(out.ends_with("{[%added 4]}) 3. Bc4>xf7# 1-0"), "{out}");
    assert!(err.contains("The turning point is 2... a6:"), "{err}");
    let way = "It allows 3. Bc4>xf7#. The white bishop on f1 enters the portal on c4";
    assert!(err.contains(way), "{err}");
}

#[test]
fn the_json_describes_a_reply_in_the_language_that_is_asked_for() {
    let args = [&QUICK[..], &["--json", "--lang", "pl"]].concat();
    let line = &feed(&args, "f3 e5 g4 Qh4#").json()[0];
    let words = line["analysis"]["moves"][2]["reply"]["words"].as_str();
    assert!(words.unwrap().starts_with("Czarny hetman"), "{words:?}");
}

#[test]
fn scores_are_from_whites_side() {
    assert!(on_one_line(&analyzed("f3 e5 g4 Qh4#")).contains("g4 $4 {[%eval #-1]}"));
    let moves = moves_of("e4 e5 Qh5 Nf6 a3 Nxh5");
    assert!(moves[5]["score"]["centipawns"].as_i64().unwrap() < -600);
    assert_eq!(moves[4]["judgment"], "blunder");
    assert_eq!(moves[4]["reply"]["san"], "Nxh5");
    assert_eq!(moves[5]["judgment"], Value::Null);
}

#[test]
fn stalemate_throws_a_win_away() {
    let moves = moves_of("[FEN \"7k/8/5K2/8/8/8/8/6Q1 w - - 0 1\"] 1. Qg6");
    assert_eq!(moves[0]["score"]["centipawns"], 0);
    assert_eq!(moves[0]["fall"], 1.0);
    assert_eq!(moves[0]["better"]["line"], json!(["Qg7#"]));
    assert_eq!(moves[0]["reply"], Value::Null);
}

#[test]
fn only_a_third_occurrence_is_a_draw() {
    let start = "[FEN \"1n4k1/5ppp/8/8/8/8/1Q3PPP/6K1 w - - 0 1\"]";
    let twice = moves_of(&format!("{start} Qa2 Nd7 Qb2 h6"));
    assert!(
        twice
            .iter()
            .all(|mv| mv["score"]["chances"].as_f64() > Some(0.5))
    );
    let thrice = moves_of(&format!("{start} Qa2 Nd7 Qb2 Nb8 Qa2 Nd7 Qb2 Nb8 1/2-1/2"));
    assert_eq!(thrice[6]["judgment"], "blunder");
}

#[test]
fn a_second_run_replaces_its_own_notes_and_no_others() {
    for notes in [
        "",
        "$4 {Oops}",
        "$1 $18 (2. e4 {[%eval 0.10]} (2. d4))",
        "{[%eval -9.99] [%clk 0:01:00]}",
        "{[%eval -9.99]} ; a {brace}\n",
    ] {
        let game = format!("{{Start}} 1. f3 e5 2. g4 {notes} Qh4# {{[%eval #0]}} 0-1 {{End}}");
        let once = analyzed(&game);
        let other_level = feed(&["analyze", "--level", "1"], &game).ok();
        assert_eq!(analyzed(&once), once);
        assert_eq!(analyzed(&other_level), once);
        assert_eq!(once.matches("$4").count(), 1, "{once}");

        // What `fmt` writes is all there, in its order.
        let plain = feed(&["fmt"], &game).ok();
        let mut words = once.split_whitespace();
        for word in plain.split_whitespace() {
            assert!(words.any(|own| own == word), "{word} of {once}");
        }
    }
}

#[test]
fn notes_that_were_edited_since_are_kept() {
    let once = on_one_line(&analyzed("f3 e5 g4 Qh4#"));
    let edited = once
        .replace("{[%eval #-1]}", "{Ouch [%eval #-7] [%clk 0:00:09]}")
        .replace("{[%added 4]}", "{[%added 4]} {I saw this}");
    let again = on_one_line(&analyzed(&edited));
    assert!(
        again.contains("g4 $4 {[%eval #-1]} {Ouch [%clk 0:00:09]}"),
        "{again}"
    );
    assert!(again.contains("{I saw this}"), "{again}");
}

#[test]
fn an_invalid_game_is_passed_through_and_the_next_is_analyzed() {
    let games = "1. e4 e5 2. Ke3 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
    let Ran { status, out, err } = feed(&QUICK, games);
    assert_eq!(status, 1);
    assert!(out.starts_with("1. e4 e5 2. Ke3 *\n") && out.contains("$4"));
    assert!(err.contains("error[unreachable]") && err.contains("-, game 2"));

    let ran = feed(&["analyze", "--level", "1", "--json"], games);
    let lines = ran.json();
    assert_eq!((ran.status, &*ran.err), (1, ""));
    assert_eq!(lines[0]["analysis"], Value::Null);
    assert_eq!(codes(&lines[0]), ["unreachable"]);
    assert_eq!(lines[1]["analysis"]["turning_point"], 3);
    assert_eq!(lines[1]["analysis"]["white"]["blunders"], 1);
}

#[test]
fn a_skipped_variant_is_no_error() {
    let game = "[Variant \"Atomic\"] 1. e4 *\n\n";
    let ran = feed(&["analyze", "--allow", "unsupported-variant"], game);
    assert_eq!((ran.status, &*ran.out, &*ran.err), (0, game, ""));
}

#[test]
fn the_output_is_the_same_for_any_jobs() {
    let with = |jobs| run(&[&QUICK[..], &["fixtures/games", "--jobs", jobs]].concat());
    let alone = with("1");
    assert!(alone.out.contains("[%eval "));
    assert_eq!(alone, with("3"));
}

#[test]
fn query_gives_the_score_and_the_line_of_its_best_move() {
    let fen = "7k/8/8/8/8/8/R7/1R5K w - - 0 1";
    let forced = "7k/R7/8/8/8/8/8/1R5K b - - 0 1";
    let lines = [fen, forced].map(|fen| json!({"fen": fen, "level": 3}));
    for (answer, (mate, plies)) in query(&lines).json().iter().zip([(2, 3), (1, 2)]) {
        let line = answer["assessment"]["line"].as_array().unwrap();
        assert_eq!(answer["assessment"]["score"]["mate"], mate);
        assert_eq!((&line[0], line.len()), (&answer["best"]["san"], plies));
    }
}

/// A game, and how far the mover's chances fell at each move, as Stockfish sees it.
#[derive(Deserialize)]
struct Judged {
    moves: String,
    falls: Vec<f64>,
}

#[test]
#[ignore = "needs the larger data"]
fn stockfishs_blunders_are_marked_in_full() {
    let mut verdicts = Vec::new();
    for line in read(larger("public/errors.jsonl")).lines() {
        let Judged { moves, falls } = serde_json::from_str(line).unwrap();
        let line = &feed(&["analyze", "--json"], moves).json()[0];
        let moves = line["analysis"]["moves"].as_array().unwrap();
        assert_eq!(moves.len(), falls.len());
        let marks = moves.iter().map(|mv| mv["judgment"].clone());
        verdicts.extend(falls.into_iter().zip(marks));
    }
    let percent = |hits: Vec<bool>| 100 * hits.iter().filter(|&&hit| hit).count() / hits.len();
    let theirs = verdicts.iter().filter(|(fall, _)| *fall >= 0.3);
    let found = theirs.map(|(_, mark)| mark == "mistake" || mark == "blunder");
    let ours = verdicts.iter().filter(|(_, mark)| mark == "blunder");
    let right = ours.map(|(fall, _)| *fall >= 0.1);
    let (recall, precision) = (percent(found.collect()), percent(right.collect()));
    println!("{recall}% of the blunders are marked, and {precision}% of our $4 lose 0.1 or more");
    assert!(recall >= 75 && precision >= 90);
}

#[test]
fn another_programs_analysis_is_kept() {
    let once = analyzed("[Analysis \"Stockfish 16\"] 1. e4 {[%eval 0.31,30]} *");
    assert!(
        once.contains("[OriginalAnalysis \"Stockfish 16\"]"),
        "{once}"
    );
    assert!(once.contains("{[%eval 0.31,30]}"), "{once}");
    assert_eq!(analyzed(&once), once);
}

#[test]
fn the_move_before_a_claim_of_fifty_moves_is_no_blunder_if_every_move_allows_it() {
    for fen in [
        "8/8/8/4k3/8/8/8/R6K w - - 99 80",
        "8/8/8/4k3/7p/7P/8/R6K w - - 103 80",
    ] {
        let game = analyzed(&format!("[FEN \"{fen}\"] 80. Ra4 1/2-1/2"));
        assert!(!game.contains('$'), "{game}");
    }
}
