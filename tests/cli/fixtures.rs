//! The rule fixtures, and the command that runs them.

use serde_json::{Value, json};

use crate::data::{larger, read};
use crate::run::{feed, root, run, text};

#[test]
fn the_fixtures_pass_and_cite_every_rule() {
    let out = run(&["test", "fixtures"]).ok();
    assert!(out.contains(" 0 failed\nrules covered: all 33 "), "{out}");
}

#[test]
#[ignore = "needs the larger data"]
fn the_cases_pass_in_full() {
    assert!(
        run(&["test", text(&larger("cases"))])
            .ok()
            .starts_with("98 cases: 98 passed")
    );
}

#[test]
fn every_key_can_fail() {
    for (keys, failure) in [
        ("", "checks nothing"),
        ("legal = []", "checks nothing"),
        ("play = ['O@e4']", "checks nothing"),
        ("game = '1. e4'", "checks nothing"),
        ("check = 'no'", "expected a boolean"),
        ("chek = true", "unknown field"),
        ("rules = ['J17']\ncheck = false", "not a rule"),
        ("house = 'blocked=maybe'\ncheck = false", "house:"),
        ("fen = '8/8'\ncheck = false", "fen: bad-fen"),
        ("play = ['e4']", "play: e4: placement-required"),
        ("position = '7k/8/8/8/8/8/8/7K w'", "position: expected"),
        ("check = true", "check: expected true"),
        ("status = 'playing'", "found setup"),
        ("status = 'over'", "is none of"),
        ("repetitions = 2", "found 1"),
        ("draw = 'fifty-moves'", "found none"),
        ("legal = ['O@e5']", "O@e5 is refused"),
        ("illegal = ['O@e4']", "O@e4 is legal"),
        ("illegal = ['Zz9']", "not a move"),
        (
            "illegal = { e4 = 'unreachable' }",
            "but gets placement-required",
        ),
        ("illegal = { e4 = 'nonsense' }", "not a diagnostic code"),
        ("from = { e2 = ['e4'] }", "missing"),
        ("moves = []", "extra"),
        ("perft = [8, 65]", "depth 2"),
        ("perft = [1,1,1,1,1,1,1,1,1,1,1,1,1]", "limit"),
        ("game = '1. Ke2'", "own-piece"),
        ("game = '1. Nxf3'\ndiagnostics = []", "found [capture-mark]"),
        ("game = '1. e4'\nplay = ['e5']", "in place of"),
    ] {
        let ran = feed(
            &["test", "--json", "-"],
            format!("[[case]]\nname = 'x'\n{keys}"),
        );
        assert!(
            ran.status == 1 && ran.json()[0]["failures"].to_string().contains(failure),
            "{keys}: {}",
            ran.out
        );
    }
    assert_eq!(feed(&["test", "-"], "# no case").status, 1);
}

#[test]
fn a_mistake_in_one_case_costs_no_other() {
    let file = "[[case]]\nname = 'a'\nchek = false\n[[case]]\ncheck = false\n[[case]]\nname = 'c'\ncheck = false";
    let ran = feed(&["test", "--json", "-"], file);
    let outline: Value = ran
        .json()
        .iter()
        .map(|case| json!([case["line"], case["name"], case["passed"]]))
        .collect();
    assert_eq!(
        (ran.status, outline),
        (
            1,
            json!([[3, "a", false], [4, null, false], [6, "c", true]])
        )
    );
    for file in [
        "[[cases]]\nname = 'a'",
        "case = 1",
        "case = [1]",
        "[[case]\n",
    ] {
        assert_eq!(
            feed(&["test", "--json", "-"], file).json()[0]["passed"],
            false,
            "{file}"
        );
    }
}

#[test]
fn a_filter_matches_names_and_whole_rule_ids() {
    let kept = |filter| run(&["test", "fixtures", "--json", "--filter", filter]).json();
    assert!(
        kept("J1")
            .iter()
            .all(|case| case["rules"].as_array().unwrap().contains(&"J1".into()))
            && !kept("J1").is_empty()
    );
    assert_eq!(kept("lone bishop").len(), 1);
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let clean = read(root().join("fixtures/passages.toml"));
    let windows = format!("\u{feff}{}\u{1a}", clean.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(
            feed(&["test", "--json", "-"], bytes).ok(),
            feed(&["test", "--json", "-"], &clean).ok()
        );
    }
}
