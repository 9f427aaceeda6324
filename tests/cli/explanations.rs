//! What an error says beyond its code.

use serde_json::{Value, json};

use crate::run::{errors, feed, reports, run};

fn error(game: &str) -> Value {
    errors(&reports(game)[0])[0].clone()
}

#[test]
fn the_rest_of_the_game_picks_among_repairs() {
    assert_eq!(error("1. Nd3 e5 2. Nd5 *")["suggestions"][0], "Nc3");
    assert_eq!(error("1. Nd3 e5 2. Nxe5 *")["suggestions"][0], "Nf3");
}

#[test]
fn the_move_that_was_nearly_written_comes_first() {
    assert_eq!(error("1. e4 d5 2. d5 Nf6 *")["suggestions"][0], "exd5");
    assert_eq!(
        error("[FEN \"7k/8/8/8/R7/8/8/7K w c4,e6\"] Rc4>f6=Q *")["suggestions"][0],
        "Rc4>f6"
    );
    let promotions = error("[FEN \"7k/8/8/8/8/8/4P3/7K w e3,a7\"] e3>a8 *")["suggestions"].clone();
    assert!(
        promotions
            .as_array()
            .unwrap()
            .iter()
            .all(|mv| mv.as_str().unwrap().starts_with("e3>a8="))
    );
}

#[test]
fn no_repair_makes_a_null_move_legal_in_the_main_line() {
    assert_eq!(error("1. e4 -- 2. d4 *")["suspects"], json!([]));
    let claims = |game| {
        error(game)
            .to_string()
            .contains("the rest of the game is legal")
    };
    assert!(!claims("1. Nd3 e5 2. Nd5 -- 3. e4 *"));
    assert!(claims("1. e4 (1. Nd3 e5 2. Nd5 -- 3. e4) *"));
}

#[test]
fn an_earlier_slip_leads_the_message() {
    let error = error("1. d4 d5 2. e3 e6 3. Nd2 Nf6 4. Ng3 Bd6 5. Nc3 O-O *");
    assert!(
        error["message"]
            .as_str()
            .unwrap()
            .ends_with("if 3. Nd2 was Ne2, the rest of the game is legal")
    );
    assert_eq!(
        error["suspects"][0],
        json!({"line": 1, "column": 22, "ply": 4, "token": "Nd2", "suggestion": "Ne2"})
    );
}

#[test]
fn a_move_that_is_left_out_is_named_and_a_typo_is_not_taken_for_one() {
    let says_so = |game| {
        error(game)["message"]
            .as_str()
            .unwrap()
            .contains("Black's move 2 seems to have been left out")
    };
    assert!(says_so("1. e4 e5 2. Nf3 3. Bb5 a6 4. Ba4 Nf6 5. O-O *"));
    assert!(says_so("1. e4 d5 2. d4 3. e5 c5 4. c3 Nc6 5. Nf3 *"));
    assert!(!says_so(
        "1. e4 e5 2. Nf3 Nc3 3. Bb5 a6 4. Ba4 Nf6 5. O-O *"
    ));
}

#[test]
fn the_flag_that_would_make_a_move_legal_is_named() {
    assert!(
        error("1. O@e4 O@a4 *")["help"][0]
            .as_str()
            .unwrap()
            .ends_with("--rules placement=rank-4")
    );
    assert!(
        error("1. e4 e5 2. Sf3 Sc6 3. Lb5 *")["help"][0]
            .as_str()
            .unwrap()
            .ends_with("German, use --input-pieces de")
    );
    assert!(
        error("1. e4 e5 2. Re2 Cc6 *")["help"][0]
            .as_str()
            .unwrap()
            .contains("--input-pieces fr")
    );
}

#[test]
fn a_long_line_is_shown_as_a_window_with_the_true_column() {
    let out = feed(
        &["validate", "-"],
        format!("{{{}}} 1. Ke2 {{{}}} *", "é".repeat(500), "x".repeat(500)),
    )
    .out;
    assert!(
        out.contains("--> -:1:507") && out.lines().all(|line| line.chars().count() < 120),
        "{out}"
    );
}

#[test]
fn a_repeated_warning_is_shown_a_few_times_and_counted() {
    let out = feed(&["validate", "-"], "1. Nxf3 *\n\n".repeat(50)).ok();
    assert_eq!(out.matches("warning[capture-mark]").count(), 8);
    assert!(out.contains("50 warnings: 50 capture-mark\n42 of these not shown"));
}

#[test]
fn warnings_never_crowd_out_an_error() {
    let report = &reports(format!("{} Ke2 *", "Nxf3 Nxf6 Nxg1 Nxg8 ".repeat(30)))[0];
    assert_eq!(
        (
            report["diagnostics"].as_array().unwrap().len(),
            errors(report).len()
        ),
        (100, 1)
    );
    assert_eq!(report["omitted_diagnostics"], 22);
}

#[test]
fn a_fen_is_read_as_typed_and_its_errors_point_at_the_field() {
    let show = |fen| run(&["show", "--json", "--fen", fen]).json().remove(0);
    assert_eq!(
        show(" “7k/8/8/8/8/8/8/7K_C4, E6  b_-_–_5_0” ")["fen"],
        "7k/8/8/8/8/8/8/7K b - - 5 1 c4,e6"
    );
    for (fen, token) in [
        ("7k/8/8/8/8/8/8/7X w", "X"),
        ("7k/8/8/8/8/8/8/7K w - - 4294967296 1", "4294967296"),
        ("7k/8/8/8/8/8/8/7K w - - 0 1 ?,e5", "?,e5"),
        ("7k/8/8/8/8/8/8/7K b - - 0 1 ?,?", "?,?"),
        ("7k/8/8/8/8/8/8/6KR w", "w"),
        ("7k/8/8/8/8/8/8/P6K w", "7k/8/8/8/8/8/8/P6K"),
        ("7k/8/8/8/8/8/8/7K w - - 0 1 - extra", "extra"),
    ] {
        assert_eq!(
            json!([
                show(fen)["diagnostics"][0]["code"],
                show(fen)["diagnostics"][0]["token"]
            ]),
            json!(["bad-fen", token])
        );
    }
}
