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
    assert_eq!(
        error("1. e4 d5 2. d4 3. e5 c5 4. c3 Nc6 5. Nf3 *")["message"],
        "Black's move 2 is missing"
    );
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
            .ends_with("German or Swedish, use --input-pieces de")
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

/// All that an error says.
fn words(error: &Value) -> String {
    format!("{} {} {}", error["message"], error["label"], error["help"])
}

#[track_caller]
fn assert_says_only(game: &str, expected: &str) {
    let error = error(game);
    assert!(words(&error).contains(expected), "{error}");
    assert_eq!(error["suggestions"], json!([]), "{error}");
    assert_eq!(error["suspects"], json!([]), "{error}");
}

#[test]
fn a_placement_without_its_at_sign_is_no_pawn_move() {
    for (game, meant) in [
        ("1. Oe4 Oa5 2. Nf3", "O@e4"),
        ("1. Oc4 *", "O@c4"),
        ("1. Od4 O@h5 2. e3 *", "O@d4"),
        ("1. O@d4 Oh5 2. e3 *", "O@h5"),
        ("[Variant \"Portal\"] 1. Og4 Oa5 *", "O@g4"),
    ] {
        assert_eq!(error(game)["suggestions"], json!([meant]), "{game}");
    }
    assert!(words(&error("1. e4 O@a5 2. e4>a5 *")).contains("1. O@e4 O@a5"));
    assert_eq!(error("1. Oe4 e6 2. e5 *")["suggestions"][0], "e4");
}

#[test]
fn a_move_that_is_left_out_is_given_when_the_later_moves_single_it_out() {
    assert_says_only(
        "1. O@g4 O@a5 2. g4>a5 d5 3. b4 b6 4. Nf6 5. d4 Bf5 6. axb6 axb6 7. Nc3 e6 8. b5 Ob5>f3",
        "put in Of3 as White's move 4",
    );
    assert_says_only("1. e4 e5 2. Nf3 3. Bb5 Nd4 4. Nxd4 exd4 *", "put in Nc6");
    assert!(!words(&error("1. e4 e5 2. Nf3 3. Bc4 Nf6 4. O-O *")).contains("put in"));
}

#[test]
fn a_move_that_is_written_twice_is_named() {
    assert_says_only("1. d4 d5 2. c4 e6 e6 3. Nc3", "e6 is written twice");
    assert_says_only("1. e4 e5 2. Nf3 Nf3 Nc6 3. Bb5", "Nf3 is written twice");
    assert_says_only(
        "1. d4 d5 2. c4 e6 2. c4 e6 3. Nc3",
        "c4 e6 is written twice",
    );
    assert_says_only(
        "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O d6 5. d3 O-O 6. Bg5 Be6",
        "O-O is written twice",
    );
    let mirrored = error("1. e4 e5 2. Nf3 Nf3 3. Nxe5 Nxe4 *");
    assert_eq!(mirrored["suggestions"][0], "Nf6");
    assert!(!words(&mirrored).contains("twice"));
}

#[test]
fn a_variation_that_goes_on_from_its_move_is_named() {
    assert_says_only(
        "1. e4 e5 2. Nf3 f6 3. Nxe5 (3... fxe5 4. Qh5+)",
        "the variation goes on from 3. Nxe5, where it should replace it",
    );
    assert_says_only("1. e4 e5 (1... c5) (2. Nf3) 2. d4", "goes on from 1... e5");
    assert_eq!(error("1. e4 e5 2. d4 (2. Nf6)")["suggestions"][0], "Nf3");
    assert!(!words(&error("1. e4 e5 (1. d4 d5 2. c4) 2. Nf3")).contains("left out"));
}

#[test]
fn no_move_is_guessed_for_a_word() {
    for game in [
        "1. d4 d5 a solid reply 2. c4",
        "1. d4 d5 bad 2. c4 e6",
        "1. e4 Best by test e5",
        "1. e4 f5 2. Qh5+ ouch g6",
    ] {
        assert_says_only(game, "goes in { }");
    }
    assert_eq!(error("1. e4 e5 2. Nf Nc6 3. Bb5")["suggestions"][0], "Nf3");
}

#[test]
fn castling_that_the_fen_does_not_allow_is_not_blamed_on_the_pieces() {
    let board = "r3k2r/8/8/8/8/8/8/R3K2R w";
    for (fields, moves) in [("", "O-O"), (" - -", "O-O-O"), (" KQk -", "Ra2 O-O-O")] {
        let game = format!("[FEN \"{board}{fields}\"] {moves} *");
        assert!(
            words(&error(&game)).contains("the FEN gives no right"),
            "{game}"
        );
    }
    let typed = run(&["explain", "O-O", "--fen", board, "--after", "Ra2 Ra7"]);
    assert!(typed.out.contains("the FEN gives no right"), "{typed:?}");
    let lost = format!("[FEN \"{board} K\"] Rh2 Ra7 Rh1 Ra8 O-O *");
    assert!(words(&error(&lost)).contains("has not stayed"));
}

#[test]
fn the_language_named_is_the_one_under_which_the_game_goes_furthest() {
    let help = |game| error(game)["help"].to_string();
    assert!(help("1. d4 d5 2. Hf3 Hf6 3. Ff4").contains("are Hungarian, use --input-pieces hu"));
    assert!(help("1. e4 e5 2. Sf3 Sc6 3. Gb5").contains("are Polish, use"));
    assert!(!help("1. e4 e5 2. Sf3 Nc6 3. Bb5").contains("--input-pieces"));
    assert!(!help("1. Nf3 Nf6 2. Sc3").contains("--input-pieces"));
}

#[test]
fn kings_that_signal_the_result_are_named() {
    let signal = "an electronic board records the kings";
    assert_says_only(
        "[FEN \"8/1p6/5k2/8/8/3K4/1P6/8 w\"] Ke4 Ke5 1/2-1/2",
        signal,
    );
    assert_says_only("1. e4 e5 2. Nf3 Nc6 3. Kd5 Ke4 1-0", signal);
    assert_says_only("1. f3 e5 2. g4 Qh4# 3. Kd4 0-1", signal);
    assert!(!words(&error("1. e4 e5 2. Ke4 Nc6 3. Nf3 1-0")).contains(signal));
    assert!(!words(&error("1. e4 e5 2. Ke5 1-0")).contains(signal));
}

const BLOCKED: &str = "7k/8/4N3/8/R7/8/8/7K w - - 0 1 c4,e6";

#[test]
fn a_move_over_a_blocked_portal_says_so() {
    let explain = |mv| run(&["explain", mv, "--fen", BLOCKED]).ok();
    let passing = explain("Rd4");
    assert!(passing.contains("passes over the portal on c4, which is blocked by the white knight"));
    assert!(passing.contains("Rule J2") && passing.contains("(blocked=stop) would forbid"));
    assert!(explain("Rc4").contains("stays on the portal on c4"));
    assert!(!explain("Rb4").contains("blocked"));
}

#[test]
fn shorthand_through_a_blocked_portal_names_the_portal() {
    let explain = |mv| run(&["explain", mv, "--fen", BLOCKED]).out;
    for mv in ["Rh6", "Re6"] {
        assert!(explain(mv).contains("the portal on c4 is blocked by the white knight on e6"));
    }
    assert!(!explain("Rh5").contains("blocked"));
}

#[test]
fn a_move_that_is_mirrored_throughout_is_one_slip() {
    let error = error("1. c4 d5 2. fxe5 Qxd5 *");
    assert_eq!(error["suggestions"][0], "cxd5");
}
