//! Which games are Chess960, and how they are written.

use serde_json::json;

use crate::run::{ORTHODOX, codes, feed, reports, run};

const SHUFFLED: &str = "nbbrknrq/pppppppp/8/8/8/8/PPPPPPPP/NBBRKNRQ w KQkq - 0 1";
const INNER_ROOK: &str = "1k6/8/8/8/8/8/8/RR2K1RR w KB - 0 1";

#[test]
fn the_tag_the_files_or_the_starting_array_make_a_game_chess960() {
    let unlike = SHUFFLED.replace("NBBRKNRQ", "RNBQKBNR");
    let moved = SHUFFLED.replace("8/PPPPPPPP", "P7/1PPPPPPP");
    for (variant, fen, expected) in [
        ("chess 960", SHUFFLED, json!(["chess960", "GDgd", []])),
        ("Fischerrandom", ORTHODOX, json!(["chess960", "HAha", []])),
        ("fischerandom", &moved, json!(["chess960", "GDgd", []])),
        (
            "Chess960",
            &moved.replace("KQkq", "-"),
            json!(["chess960", "-", []]),
        ),
        ("", SHUFFLED, json!(["chess960", "GDgd", []])),
        ("From Position", &unlike, json!(["chess960", "HAgd", []])),
        (
            "",
            &INNER_ROOK.replace("1k6", "3k4"),
            json!(["chess960", "HB", []]),
        ),
        (
            "",
            "3k4/8/8/8/8/8/8/RR2K3 w ABH",
            json!(["chess960", "A", ["fen-repaired"]]),
        ),
        ("", ORTHODOX, json!(["orthodox", "KQkq", []])),
        ("", &moved, json!(["orthodox", "-", ["fen-repaired"]])),
        (
            "",
            &SHUFFLED.replace("KQkq", "KQ"),
            json!(["orthodox", "-", ["fen-repaired"]]),
        ),
        ("Portal", SHUFFLED, json!(["portal", "-", ["fen-repaired"]])),
        (
            "",
            &format!("{SHUFFLED} e4,a5"),
            json!(["portal", "-", ["fen-repaired"]]),
        ),
    ] {
        let game = format!("[Variant \"{variant}\"] [FEN \"{fen}\"] *");
        let report = &reports(&game)[0];
        let written = report["fen"].as_str().unwrap();
        assert_eq!(
            json!([report["variant"], written.split(' ').nth(2), codes(report)]),
            expected,
            "{game}"
        );
        assert_eq!(
            run(&["show", "--format", "fen", "--fen", written])
                .ok()
                .trim_end(),
            written
        );
        let again = &reports(feed(&["fmt"], &game).ok())[0];
        assert_eq!(
            (&again["variant"], &again["fen"]),
            (&report["variant"], &report["fen"])
        );
    }
}

#[test]
fn fmt_tells_other_readers_and_in_coordinates_the_king_takes_its_rook() {
    let game = format!("[FEN \"{SHUFFLED}\"] 1. Ne3 Ne6 2. O-O e8g8 *");
    let written = feed(&["fmt", "--notation", "coordinate"], &game).ok();
    let fen = SHUFFLED.replace("KQkq", "GDgd");
    let end = format!(
        "[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"{fen}\"]\n\n1. f1e3 f8e6 2. e1g1 e8g8 *\n\n"
    );
    assert!(written.ends_with(&end), "{written}");
    let usual = feed(
        &["fmt", "--notation", "coordinate"],
        "[Variant \"FRC\"] Nf3 a6 g3 a5 Bg2 a4 O-O",
    )
    .ok();
    assert!(
        usual.contains("[Variant \"Chess960\"]") && usual.contains("4. e1h1"),
        "{usual}"
    );
}

#[test]
fn chess960_with_portals_is_refused() {
    for (game, code) in [
        (
            "[Variant \"Chess960\"] 1. O@e4".into(),
            "unsupported-variant",
        ),
        (
            "[Variant \"Chess960\"] [Portals \"e4 a5\"] *".into(),
            "unsupported-variant",
        ),
        (format!("[FEN \"{INNER_ROOK} e4,a5\"] *"), "bad-fen"),
        (
            format!("[Variant \"Portal\"] [FEN \"{INNER_ROOK}\"] *"),
            "bad-fen",
        ),
    ] {
        let report = &reports(&game)[0];
        let message = report["diagnostics"][0]["message"].as_str().unwrap();
        assert_eq!(codes(report), [code], "{game}");
        assert!(
            message.contains("Chess960") && message.contains("portals"),
            "{message}"
        );
    }
}
