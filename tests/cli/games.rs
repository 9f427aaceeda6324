//! Whole games, as they were generated and as people write them.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::data::{bundled, larger, read};
use crate::run::{codes, errors, feed, reports, root, run, text};

/// Each file of `folder` gives the results in its `expected.json`, with one error at most for each
/// game.
fn check_expected(folder: PathBuf, files: usize) {
    let expected: Value = serde_json::from_str(&read(folder.join("expected.json"))).unwrap();
    assert!(expected.as_object().unwrap().len() >= files);
    for (file, games) in expected.as_object().unwrap() {
        let found = run(&["validate", "--json", text(&folder.join(file))]).json();
        assert_eq!(found.len(), games.as_array().unwrap().len(), "{file}");
        for (report, game) in found.iter().zip(games.as_array().unwrap()) {
            assert!(errors(report).len() <= 1, "{file}: {report}");
            for (key, value) in game.as_object().unwrap() {
                let holder = if key == "code" || key == "line" {
                    errors(report)[0]
                } else {
                    report
                };
                assert_eq!(&holder[key], value, "{key} in {file}: {report}");
            }
        }
    }
}

fn check_final_fens(folder: PathBuf, games: usize) {
    let found = run(&["validate", "--json", text(&folder)]).json();
    assert_eq!(found.len(), games);
    for report in found {
        assert_eq!(
            (&report["fen"], codes(&report)),
            (&report["tags"]["FinalFEN"], vec![])
        );
    }
}

#[test]
fn forms_give_their_results() {
    check_expected(bundled("forms"), 100);
}

#[test]
fn random_games_end_on_their_final_fen() {
    check_final_fens(bundled("games"), 60);
}

#[test]
#[ignore = "needs the larger data"]
fn games_give_their_results_in_full() {
    check_expected(larger("forms"), 100);
    check_expected(larger("public"), 14);
    check_expected(larger("public/chess960"), 4);
    check_final_fens(larger("games"), 500);
}

#[test]
fn each_example_game_is_clean_or_breaks_the_rule_that_it_is_named_for() {
    let found = run(&["validate", "--json", text(&root().join("fixtures/games"))]).json();
    assert_eq!(found.len(), 10);
    for report in found {
        let broken = report["file"]
            .as_str()
            .unwrap()
            .split_once("illegal/")
            .map(|(_, name)| name.trim_end_matches(".ppgn"));
        assert_eq!(codes(&report), Vec::from_iter(broken), "{report}");
    }
}

/// For each game, the plies played and the codes.
fn outline(input: &str) -> Value {
    reports(input)
        .iter()
        .map(|report| json!([report["plies"], codes(report)]))
        .collect()
}

#[test]
fn awkward_text_is_read_or_named() {
    for (input, expected) in [
        ("1. e4 → e5 2. Nf3+- Nc6= *", json!([[4, []]])),
        ("1. O@e4 O@a5 2. e4 ->\na5 *", json!([[3, []]])),
        ("1. O@e4 O@a5 2. e4 > z5 *", json!([[2, ["syntax"]]])),
        ("1. e4 (1. d4 1-0 {x}) e5 1/2", json!([[2, []]])),
        (
            "1. e4 f5 2. Qh5+ (2. Qh5+ --) g6",
            json!([[4, ["king-exposed"]]]),
        ),
        (
            "1. e4 (1. Ke2) (1. d5) e5 2. Ke3 Ke6",
            json!([[2, ["own-piece", "unreachable", "unreachable"]]]),
        ),
        (
            "1. e4 e5 1-01. d4 0-1[Event \"x\"]",
            json!([[2, []], [1, []], [0, []]]),
        ),
        (
            "[Event \"x\"]\nRound three\n1. e4 *",
            json!([[1, ["stray-text"]]]),
        ),
        (
            "[A \"Cup \\\"] 1. e4 * [Event \"x\"] 1. d4 *",
            json!([[1, []], [1, []]]),
        ),
        ("[Event \"x\"\n1. e4 *", json!([[1, ["syntax"]]])),
        (
            "[Variant \"Standard\"] [Portals \"e4 a5\"] *",
            json!([[0, ["bad-tag"]]]),
        ),
        ("[Portals \"e4 a4\"] *", json!([[0, ["bad-tag"]]])),
        (
            "[Result \"1-0\"] 1. f3 e5 2. g4 Qh4#",
            json!([[4, ["wrong-result"]]]),
        ),
        (
            "1. e4 e5 7. Nf3 Nc6 3. Bb5 *",
            json!([[5, ["move-number"]]]),
        ),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. 00 *", json!([[7, []]])),
        (
            "1. b4 e5 2. e3 e4 3. bb5 *",
            json!([[5, ["lowercase-bishop"]]]),
        ),
        (
            "1. e4 {oops\n  [event \"b\"]\n1. d4 {x} d5 *",
            json!([[1, ["unclosed-comment"]], [2, []]]),
        ),
        ("1. e4 {as in\n[Event \"b\"]} e5 *", json!([[2, []]])),
        (
            "{oops 1. e4 *\n\n[Event \"b\"] 1. d4 *",
            json!([[0, ["unclosed-comment"]], [1, []]]),
        ),
        (
            "[Site \"x] 1. e5 * [Event \"b\"] 1. d4 *",
            json!([[0, ["syntax", "unreachable"]], [1, []]]),
        ),
        (
            "[Event a] 1. e4 *\n1. d4 *",
            json!([[1, ["syntax"]], [1, []]]),
        ),
        ("[Event a [b] c]\n1. e4 *", json!([[1, ["syntax"]]])),
        ("1. e4 (1. d4 1-0 (1. c4)) e5 *", json!([[2, []]])),
        (
            "1. e4 (1. d4 d5 1/2-1/2 Anna-Bob 2020) e5 *",
            json!([[2, ["syntax"]]]),
        ),
        (
            "1. e4 (1. d4 d5 1-0\n1) d4 *",
            json!([[1, ["unclosed-variation"]], [1, []]]),
        ),
        (
            "[Site \"see [Event \"b\"] there\"] 1. d4 *",
            json!([[1, []]]),
        ),
        ("[Event \"a\"]\nNf9 *", json!([[0, ["syntax"]]])),
        ("e4, e5, Nf3 *", json!([[3, []]])),
        (
            "[Holiday games]\n3rd e4 game\n1. e4 * Thanks! [white \"b\"] 1. d4 *",
            json!([[1, ["stray-text", "stray-text"]], [1, []]]),
        ),
        (
            "1. e4\n  % e6\n[Diagram] e5 *",
            json!([[1, ["stray-text", "syntax"]]]),
        ),
        (
            "1. e4 a6 2. e5 d5 3. exd6! e.p. 1-0e4 0-11) d4 *",
            json!([[5, []], [1, []], [1, []]]),
        ),
        ("1. e4 (1. d4 1-0 $1 ; c\n) e5 *", json!([[2, []]])),
        (
            "[Variant \"From Position\"] [FEN \"\\\"7k/8/8/8/R7/8/8/7K w c4,e6\\\"\"] Rc4>e6",
            json!([[1, []]]),
        ),
        (
            "[Variant \"Crazyhouse\"] [Result \"1-0\"] [Result \"*\"]",
            json!([[0, ["unsupported-variant"]]]),
        ),
        ("1. e4 d5 2. d5 *", json!([[2, ["unreachable"]]])),
    ] {
        assert_eq!(outline(input), expected, "{input}");
    }
}

#[test]
fn a_repetition_is_counted_in_its_own_line_only() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ";
    assert_eq!(
        outline(&format!(
            "{} e4 ({}) e5 *",
            shuffle.repeat(2),
            shuffle.repeat(2)
        )),
        json!([[10, []]])
    );
    let report = &reports(format!("{shuffle} Nf3 (Nc3 Nc6 Nb1 Nb8) Nf6 Ng1 Ng8 *"))[0];
    assert_eq!(report["draw"], "threefold-repetition");
    assert_eq!(
        outline(&format!("{} Nf3 ({} e4) *", shuffle.repeat(3), shuffle)),
        json!([[13, ["already-drawn"]]])
    );
}

#[test]
fn each_game_is_decoded_by_itself() {
    let bytes = [
        b"[Event \"P\xd3\xa3NOC\"]\n[White \"\xa3ukasz \xafak\"]\n\n1. e4 *\n",
        "[Event \"Łódź\"]\n\n1. ♘f3 *".as_bytes(),
    ]
    .concat();
    let found = reports([&bytes[..], b"\n\n", &bytes].concat());
    for (report, event) in found.iter().zip(["PÓŁNOC", "Łódź"].repeat(2)) {
        assert_eq!(report["tags"]["Event"], event);
        assert_eq!(report["plies"], 1);
    }
    let all: Vec<_> = found.iter().flat_map(codes).collect();
    assert_eq!((found.len(), all), (4, vec!["guessed-encoding"]));
}

#[test]
fn allow_silences_a_warning_and_skips_a_variant() {
    let input = "[Variant \"Atomic\"] 1. e4 *\n\n[Event \"x\"] 1. Nxf3 *";
    let ran = feed(
        &[
            "validate",
            "--json",
            "--strict",
            "--allow",
            "unsupported-variant",
            "--allow",
            "capture-mark",
            "-",
        ],
        input,
    );
    assert_eq!(
        (ran.status, ran.json().len(), &ran.json()[0]["game"]),
        (0, 1, &json!(2))
    );
    let ran = feed(
        &[
            "validate",
            "--strict",
            "--allow",
            "unsupported-variant",
            "-",
        ],
        input,
    );
    assert!(ran.status == 1 && ran.out.contains("1 skipped"));
}
