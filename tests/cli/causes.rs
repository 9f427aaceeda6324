//! Faults whose cause lies outside the move: in a FEN, a missing tag, the notation or the result.

use crate::run::{feed, reports, run};
use crate::spellings::check;

const SHUFFLED: &str = "[FEN \"rk2r3/pppppppp/8/8/8/8/PPPPPPPP/RK2R3 w KQkq - 0 1\"]";

#[test]
fn the_message_names_the_cause() {
    for (game, cause) in [
        (
            "1. P-K4 P-K4 2. N-KB3",
            "descriptive notation, which is not read",
        ),
        ("1. e4 Kt-KB3", "descriptive notation"),
        (r#"[FEN "8\8\8\8\8\8\8\K6k w - - 0 1"] *"#, "backslashes"),
        ("[FEN \"?\"] 1. e4", "the start is unknown"),
        (
            "[FEN \"7k/8/8/8/8/8/1P6/K7 b - - 0 1\"] 1. b4",
            "the FEN gives Black the move",
        ),
        (
            "[FEN \"7k/1p6/8/8/8/8/8/K7 w - - 0 1\"] 1... b5",
            "the FEN gives White the move",
        ),
        (
            "1. Qxh7+ Kxh7 2. Rh3+ Kg8 3. Rh8#",
            "a FEN tag with the starting position may be missing",
        ),
    ] {
        let error = &reports(game)[0]["diagnostics"][0];
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error["suggestions"].as_array().unwrap().len(), 0);
    }
    assert!(
        !feed(&["validate"], "1. e4 e4 2. Nf3 Nc6 3. Bb5")
            .out
            .contains("FEN")
    );
}

#[test]
fn a_fen_tag_keeps_what_is_dropped_from_its_position() {
    assert!(
        feed(&["fmt"], format!("{SHUFFLED} 1. e4"))
            .ok()
            .contains(SHUFFLED)
    );
    let written = feed(&["fmt"], "[FEN \"7k/8/8/8/8/8/P7/7K w - e6 bm a4;\"] a4").ok();
    assert!(
        written.contains(" w - e6 0 1\"]\n[EPD \"bm a4;\"]"),
        "{written}"
    );
    let said = feed(&["validate"], format!("{SHUFFLED} 1. O-O")).out;
    assert_eq!(said.matches("[Variant \"Chess960\"]").count(), 2, "{said}");
}

#[test]
fn a_right_that_is_dropped_does_not_make_a_game_chess960() {
    check(&[(
        "[FEN \"r3k2r/8/8/8/8/8/8/R5K1 w HQkq - 0 1\"] 1. O-O-O",
        "0 * fen-repaired castling-rights",
    )]);
    let report = &reports("[FEN \"r3k2r/8/8/8/8/8/8/R5K1 b HQkq - 0 1\"] 1... O-O")[0];
    assert!(report["valid"] == true && report["variant"] == "orthodox");
}

#[test]
fn a_win_right_at_a_draw_by_counting_is_warned_of() {
    let fivefold = "Nf3 Nf6 Ng1 Ng8 ".repeat(4);
    let late = "[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 149 90\"] 90.";
    check(&[
        (&format!("{fivefold} 1-0"), "16 1-0 already-drawn"),
        (&format!("{fivefold} 1/2-1/2"), "16 1/2-1/2"),
        (&format!("{late} Ra2 1-0"), "1 1-0 already-drawn"),
        (&format!("{late} Ra8# 1-0"), "1 1-0"),
    ]);
}

#[test]
fn resigning_to_a_player_who_could_never_mate_is_a_draw() {
    for (fen, result) in [
        ("7k/8/6K1/8/8/8/8/R7", "1/2-1/2"),
        ("n6k/8/6K1/8/8/8/8/1Q6", "1/2-1/2"),
        ("b6k/8/6K1/8/8/8/8/R7", "1/2-1/2"),
        ("n6k/8/6K1/8/8/8/8/R7", "0-1"),
        ("b6k/8/7K/8/8/8/P7/8", "0-1"),
    ] {
        let said = feed(&["play", "--fen", fen], "resign").ok();
        assert!(said.contains(result), "{fen}: {said}");
    }
}

#[test]
fn a_page_has_the_piece_letters_that_are_asked_for() {
    let page = run(&[
        "replay",
        "fixtures/games/orthodox.pgn",
        "--format",
        "html",
        "--pieces",
        "pl",
    ])
    .ok();
    assert!(page.contains(" Sf3<!--") && !page.contains(" Nf3<!--"));
}
