//! What a bot or a site asks of `query`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::run::{codes, query};

fn ask(line: Value) -> Value {
    query(&[line]).json().remove(0)
}

#[test]
fn a_seed_varies_the_computer_and_repeats_it() {
    let best = |seed| ask(json!({"level": 1, "seed": seed}))["best"]["san"].to_string();
    assert!((0..8).map(best).collect::<HashSet<_>>().len() > 1);
    assert_eq!(best(5), best(5));
}

#[test]
fn pieces_are_the_letters_of_the_moves_and_of_the_written_game() {
    let answer = ask(json!({"game": "1. Sf3 d5", "play": ["Sc3"], "pieces": "pl", "write": true}));
    let ppgn = answer["ppgn"].as_str().unwrap();
    assert!(
        ppgn.ends_with("[Pieces \"pl\"]\n\n1. Sf3 d5 2. Sc3 *\n"),
        "{ppgn}"
    );
}

#[test]
fn every_answer_has_the_result() {
    let mate = "1. f3 e5 2. g4 Qh4#";
    for (line, result) in [
        (json!({}), json!("*")),
        (json!({"game": mate}), json!("0-1")),
        (json!({"game": mate, "result": "0-1"}), json!("0-1")),
        (json!({"game": "1. e4 1-0"}), json!("1-0")),
        (
            json!({"game": "1. e4", "play": ["e5"], "result": "1/2-1/2"}),
            json!("1/2-1/2"),
        ),
        (json!({"play": ["e9"]}), json!(null)),
    ] {
        assert_eq!(ask(line.clone()).get("result"), Some(&result), "{line}");
    }
    let resigned = ask(json!({"game": "1. e4", "result": "1-0", "level": 1, "write": true}));
    assert!(
        resigned["best"].is_null() && resigned["ppgn"].as_str().unwrap().ends_with("1. e4 1-0\n")
    );
    assert_eq!(
        codes(&ask(json!({"game": mate, "result": "1-0"}))),
        ["wrong-result"]
    );
}

#[test]
fn svg_is_the_diagram_of_show() {
    let drawn = crate::run::run(&["show", "--format", "svg", "--after", "O@e4 O@a5 e4>a5"]).ok();
    assert_eq!(
        ask(json!({"play": ["O@e4", "O@a5", "e4>a5"], "svg": true}))["svg"],
        drawn
    );
    assert_eq!(ask(json!({"svg": false})).get("svg"), None);
}

#[test]
fn a_bad_value_is_refused_by_its_key() {
    for (key, value) in [
        ("seed", json!(-1)),
        ("pieces", json!("xx")),
        ("result", json!("2-0")),
        ("svg", json!("yes")),
    ] {
        let answer = ask(json!({key: value}));
        assert_eq!(codes(&answer), ["syntax"]);
        assert!(
            answer["diagnostics"][0]["message"]
                .as_str()
                .unwrap()
                .contains(key)
        );
    }
}
