//! Short captures, home-made portal moves, and what else stands among the moves of a score sheet.

use serde_json::json;

use crate::run::{feed, query, reports, run};
use crate::spellings::{check, formatted};

#[test]
fn a_short_capture_needs_exactly_one_legal_move() {
    check(&[
        ("START 3. Bb5 a6 4. BxN 1-0", "7 1-0"),
        ("START 3. Bb5 a6 4. Bc6x dc", "8 *"),
        ("START 3. Bb5 a6 4. Bxc xc6", "7 * ambiguous"),
        ("START 3. Bb5 a6 4. Bxc PxB", "7 * ambiguous"),
        ("START 3. Bb5 a6 4. BxR", "6 * unreachable"),
        ("START 3. Bb5 a6 4. BxBc6 bxB", "8 * capture-mark"),
        ("START 3. Bb5 a6 4. Bxb", "6 * unreachable"),
        ("START 3. Bb5 a6 4. bxN", "7 * lowercase-bishop"),
        (
            "START 3. Bb5 d6 4. d4 Qh4 5. d5 a6 6. Nd4 NxN",
            "11 * king-exposed",
        ),
        ("1. e4 a6 2. e5 d5 3. ed e.p.", "5 *"),
        ("1. e4 a6 2. e5 d5 3. PxP", "5 *"),
        ("1. xe4", "1 * capture-mark"),
        (
            "[FEN \"1n2k3/P7/8/8/8/8/8/4K3\"] 1. ab",
            "0 * promotion-required",
        ),
        ("[FEN \"1n2k3/P7/8/8/8/8/8/4K3\"]\naxN=Q+ Kd7", "2 *"),
        ("1. O@c4 O@h5 2. e3 a6 3. BxP#", "5 * shorthand"),
    ]);
    let report = &reports("1. e4 d5 2. Nc3 e6 3. xd5")[0]["diagnostics"][0];
    assert_eq!(
        report["message"],
        "more than one legal move fits: Nxd5 or exd5"
    );
    assert_eq!(
        formatted(
            &["--input-pieces", "pl"],
            "1. e4 d5 2. PxP HxP 3. Sc3 Hxa 4. WxHa2"
        ),
        "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qxa2 4. Rxa2 *"
    );
}

#[test]
fn two_files_may_be_a_word() {
    check(&[
        ("1. e4 d5 2. Nc3 de 3. Nxe4", "5 *"),
        ("1. e4 d5 2. Nc3 de", "4 *"),
        ("e4 d5 Nc3 de", "4 * other-reading"),
        ("1. e4 d5 ed Qxd5", "4 * other-reading"),
        ("de Vries\n1. e4 *", "1 * stray-text"),
        ("[Event \"a\"]\nbe careful\n1. e4 *", "1 * stray-text"),
        (
            "1. e4 1-0\n1. de Vries 5\nBxN was better",
            "1 1-0 stray-text",
        ),
        ("1. e4 d5 2. Nc3 der Rest fehlt", "3 * stray-text"),
    ]);
    let fen = "4k3/8/8/3p4/4P3/8/8/4K3";
    assert_eq!(
        run(&["show", "--fen", fen, "--after", "ed", "--strict"]).err,
        ""
    );
    assert_eq!(
        query(&[json!({"fen": fen, "play": ["ed"]})]).json()[0]["diagnostics"],
        json!([])
    );
}

#[test]
fn portal_moves_have_more_spellings_in_portal_chess_only() {
    check(&[
        ("1. portal e4 portal a5 2. Nf3 Nc6", "4 *"),
        ("portal e4 portal a5 e2-e4-a5 portal b5", "4 *"),
        (
            "Portal e4 is the best start\n1. P@e4 P@a5 2. e4/a5 Nc6 3. Nf3 Nxa5=>e4",
            "6 * stray-text",
        ),
        ("1. e4=>e5 2. Nf3 => Nc6", "4 *"),
        ("1. e4/e5", "0 * syntax"),
        ("START 3. portal e4", "4 * no-portals"),
        ("START 3. P@e4", "4 * no-portals"),
        (
            "[Pieces \"pl\"] 1. Pe4 Pd5 2. Sf3 Sc6 3. Pe5 e6",
            "6 * other-reading",
        ),
        ("[Pieces \"pl\"] 1. Pe4 Pd5 2. Sf3 Sc6 3. Pe5 Pe6", "6 *"),
    ]);
    let answer = query(&[json!({"game": "[White \"a\"]", "play": ["portal e4"]})]).json();
    assert_eq!(answer[0]["position"]["portals"]["white"], "e4");
}

#[test]
fn moves_with_spaces_are_typed_alike_everywhere() {
    let fen = |after| run(&["show", "--format", "fen", "--after", after]).ok();
    assert_eq!(
        fen("portal h4 P@h5 e2 e4 e7 e5 N f3 Nc6"),
        fen("O@h4 O@h5 e4 e5 Nf3 Nc6")
    );
}

#[test]
fn times_and_digits_that_are_no_move_numbers_stay_as_comments() {
    for (written, kept) in [
        (
            "1. e4 (12) e5 (5 min) 2. Nf3 (1:32)",
            "1. e4 {12} 1... e5 {5 min} 2. Nf3 {1:32} *",
        ),
        (
            "1. e4 (1:01) e5 (0:11) 2. Nf3 (1:00) d6 (00:10)",
            "1. e4 {1:01} 1... e5 {0:11} 2. Nf3 {1:00} 2... d6 {00:10} *",
        ),
        ("1. e4 e5 2. 93 96 3. d3", "1. e4 e5 {93} {96} 2. d3 *"),
        ("1. e4 e5 2. 8c4", "1. e4 e5 {8} 2. c4 *"),
        (
            "1. e4 e5 2. d4 (2. d3 6) 2... d6 3.",
            "1. e4 e5 2. d4 (2. d3 {6}) 2... d6 *",
        ),
    ] {
        assert_eq!(formatted(&[], written), kept);
    }
    check(&[
        ("1. e4 (12) e5 (7)", "2 *"),
        ("START 3. 8c4", "5 * move-number move-number"),
    ]);
    assert!(
        feed(&["repair"], "1. e4 (12) e5 (7) 2. Nf3")
            .ok()
            .contains("e4 {12} 1... e5 {7}")
    );
}

#[test]
fn question_marks_are_a_move_where_the_numbers_lack_one() {
    check(&[
        ("START 3. Bb5 ??? 4. Ba4", "5 * syntax"),
        ("START 3. Bb5 ? 4. Ba4", "5 * syntax"),
        ("START 3. Bb5 ??? a6 4. Ba4", "7 *"),
        ("START 3. Bb5 a6 ??? 4. Ba4", "7 *"),
        ("START 3. Bb5 a6 (3... Nf6 ??? 4. d3) *", "6 *"),
        ("START 3. Bb5 ???", "5 *"),
    ]);
    assert_eq!(
        reports("1. e4 ??? 2. d4")[0]["diagnostics"][0]["token"],
        "???"
    );
    // It would take minutes if each pair of marks counted all the others.
    assert_eq!(
        reports(format!("1. e4 e5{}", "?".repeat(2_000_000)))[0]["valid"],
        true
    );
}

#[test]
fn a_null_move_may_have_three_dashes_and_a_heading_is_no_move() {
    check(&[
        ("1. e4 e5 (1... --- 2. d4) 2. Nf3", "3 *"),
        (
            "1. e4 e5\n\n#12\n[Event \"b\"] 1. d4",
            "2 * stray-text | 1 *",
        ),
        ("1. e4 e5\n\n## Round 2\n\n1. d4 d5", "2 * stray-text | 2 *"),
        (
            "1. e4 e5\nNo. 12\n[Event \"b\"] 1. d4",
            "2 * stray-text | 1 *",
        ),
        ("1. f3 e5 2. g4 Qh4\n# 0-1", "4 0-1"),
    ]);
}
