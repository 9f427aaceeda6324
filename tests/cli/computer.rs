//! The opponent in `play` and `query`.

use std::fs;

use serde_json::{Value, json};

use crate::data::read;
use crate::run::{codes, feed, query, reports, run, text};

#[test]
fn the_computer_answers_is_named_in_the_tags_and_undo_takes_back_both_moves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ppgn");
    let args = ["play", text(&path), "--computer", "black", "--level", "1"];
    let out = feed(&args, "undo\nO@e4\nh3\nundo\n").ok();
    assert!(
        out.contains("There is no move to take back.") && out.contains(" and 2. h3."),
        "{out}"
    );
    let report = &reports(read(&path))[0];
    assert_eq!(
        (&report["plies"], &report["tags"]["White"]),
        (&json!(2), &json!("?"))
    );
    assert!(
        report["tags"]["Black"]
            .as_str()
            .unwrap()
            .ends_with("level 1")
    );

    fs::write(&path, "[Black \"Ada\"] O@e4 *").unwrap();
    feed(&args, "").ok();
    feed(&args, "h3").ok();
    let report = &reports(read(&path))[0];
    let players: Vec<_> = report["tags"]["Black"]
        .as_str()
        .unwrap()
        .split(':')
        .collect();
    assert_eq!(
        (&report["plies"], players.len(), players[0]),
        (&json!(4), 2, "Ada")
    );
}

#[test]
fn the_computer_mates_and_a_hint_plays_nothing() {
    let play = |more: &[&str], input| {
        feed(
            &[&["play", "--after", "O@c4 O@h5 e3 a6"], more].concat(),
            input,
        )
        .ok()
    };
    let hinted = play(&[], "hint\n");
    assert!(
        hinted.contains(">xf7#. The white") && hinted.ends_with("2. e3 a6 *\n\n"),
        "{hinted}"
    );
    let mated = play(&["--computer", "white"], "hint\n");
    assert!(
        mated.contains("error[game-over]") && mated.ends_with(">xf7# 1-0\n\n"),
        "{mated}"
    );
}

#[test]
fn query_gives_the_best_move_or_null() {
    let lines = [
        json!({"play": ["O@c4", "O@h5", "e3", "a6"], "level": 3}),
        json!({"game": "f3 e5 g4 Qh4#", "level": 1}),
        json!({"game": "e4 1-0", "level": 1}),
        json!({"level": 6}),
        json!({"level": "three"}),
        json!({}),
    ];
    let answers = query(&lines).json();
    assert_eq!(answers[0]["best"]["status"], "checkmate");
    assert!(
        answers[0]["moves"]
            .as_array()
            .unwrap()
            .contains(&answers[0]["best"])
    );
    assert!(
        answers[1..5]
            .iter()
            .all(|answer| answer.get("best") == Some(&Value::Null))
    );
    assert_eq!(
        answers.iter().flat_map(codes).collect::<Vec<_>>(),
        ["syntax", "syntax"]
    );
    assert_eq!(answers[5].get("best"), None);
}

#[test]
fn a_bad_level_is_named() {
    for level in ["0", "6", "-1", "hard"] {
        let ran = run(&["play", "--computer", "white", "--level", level]);
        assert!(ran.status == 2 && ran.err.contains("from 1"), "{}", ran.err);
    }
}

#[test]
fn generated_games_of_a_level_are_valid_and_the_same_for_any_jobs() {
    let generate = |jobs| {
        run(&[
            "generate", "--games", "12", "--seed", "1", "--level", "1", "--jobs", jobs,
        ])
        .ok()
    };
    let games = generate("1");
    assert_eq!(games, generate("3"));
    assert_eq!(games.matches("[Black \"portalchess level 1\"]").count(), 12);
    let summary = feed(&["validate", "--strict"], &games).ok();
    assert!(summary.starts_with("12 games: 12 valid"), "{summary}");
}
