//! `play`, with piped input.

use std::fs;

use serde_json::json;

use crate::data::read;
use crate::run::{codes, feed, reports, text};

#[test]
fn a_game_is_saved_resumed_and_ended() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.ppgn");
    let out = feed(
        &[
            "play",
            text(&path),
            "--input-pieces",
            "pl",
            "--rules",
            "blocked=stop",
        ],
        "O@c4\nO@h5\ne3\nf6\nSc6\nundo\nquit\na6\n",
    )
    .ok();
    assert!(out.contains("error[king-exposed]") && out.contains("Took back 2... Sc6."));
    assert!(
        read(&path)
            .ends_with("[Rules \"blocked=stop\"]\n[Pieces \"pl\"]\n\n1. O@c4 O@h5 2. e3 *\n")
    );
    let out = feed(&["play", text(&path)], "a6\r\nHh5>xf7\r\nKxf7\r\n").ok();
    assert!(
        out.contains("Checkmate: White wins. The game is over, 1-0")
            && out.contains("error[game-over]")
    );
    let report = &reports(read(&path))[0];
    assert_eq!(
        json!([report["plies"], report["result"], codes(report)]),
        json!([5, "1-0", []])
    );
}

#[test]
fn nothing_else_in_the_file_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let (path, above) = (
        folder.path().join("old.ppgn"),
        "Our games\n\n1.e4   Ke7?? 1-0\n\n",
    );
    fs::write(
        &path,
        format!(
            "{above}[Mood \"fine\"]\n{{Start}} 1. d4 $1 {{solid}} d5 {{too}} (1... Nf6 2. c4) * {{to go on}}\n\nBye"
        ),
    )
    .unwrap();
    feed(&["play", text(&path)], "undo\nf5\nresign\nundo\ndraw\n").ok();
    let saved = read(&path);
    assert!(
        saved.starts_with(above) && saved.ends_with("1... f5 1/2-1/2 {to go on}\n\nBye"),
        "{saved}"
    );
    for kept in [
        "[Mood \"fine\"]",
        "[Result \"1/2-1/2\"]",
        "{Start} 1. d4 $1 {solid}",
        "{taken back: 1... d5} {too}",
        "1... Nf6 2. c4",
    ] {
        assert!(saved.contains(kept), "{kept} in {saved}");
    }
    assert_eq!(reports(&saved)[1]["valid"], true);
}

#[test]
fn the_first_move_says_which_game_a_file_of_plain_tags_is_for() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("prepared.ppgn");
    for (first, variant) in [("O@e4", "portal"), ("e4", "orthodox")] {
        fs::write(&path, "[Event \"x\"]\n").unwrap();
        feed(&["play", text(&path)], first).ok();
        let report = &reports(read(&path))[0];
        assert_eq!(
            json!([report["plies"], report["variant"]]),
            json!([1, variant])
        );
    }
}

#[test]
fn taking_back_the_first_placement_leaves_a_game_of_portal_chess() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("untagged.ppgn");
    fs::write(&path, "1. O@e4 *\n").unwrap();
    assert!(
        feed(&["play", text(&path)], "undo\ne4\n")
            .ok()
            .contains("error[placement-required]")
    );
    let report = &reports(read(&path))[0];
    assert_eq!(
        json!([report["plies"], report["variant"]]),
        json!([0, "portal"])
    );
}

#[test]
fn the_moves_that_lead_to_the_chosen_position_are_part_of_the_game() {
    let out = feed(
        &["play", "--after", "O@a4 O@a5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6"],
        "Ng1\nNg8\n",
    )
    .ok();
    assert!(
        out.contains("threefold repetition") && out.ends_with("4. Nf3 Nf6 5. Ng1 Ng8 *\n\n"),
        "{out}"
    );
}

#[test]
fn strict_counts_a_warning_and_not_a_refused_move() {
    let status = |moves| feed(&["play", "--strict"], moves).status;
    assert_eq!((status("e4\nO@e4\n"), status("O@e4+\n")), (0, 1));
}

#[test]
fn a_file_that_cannot_be_resumed_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.ppgn");
    for (bytes, status) in [(&b"1. e4 e4 *"[..], 1), (b"1. e4 {\xe9} *", 2)] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(
            (
                feed(&["play", text(&path)], "e5\n").status,
                fs::read(&path).unwrap()
            ),
            (status, bytes.to_vec())
        );
    }
}

#[test]
fn draws_are_announced_when_they_may_be_claimed_and_when_they_are_due() {
    let after = |rounds: usize| {
        feed(
            &["play"],
            format!("O@a4\nO@a5\n{}", "Nf3\nNf6\nNg1\nNg8\n".repeat(rounds)),
        )
        .ok()
    };
    assert!(
        !after(1).contains("repetition")
            && after(2).contains("A draw may be claimed by threefold repetition")
    );
    assert!(after(4).contains("Draw by fivefold repetition. The game is over, 1/2-1/2"));
}

#[test]
fn no_game_or_move_can_be_chosen_in_the_file_that_is_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.pgn");
    let games = "1. e4 e5 *\n\n1. d4 d5 *\n";
    fs::write(&path, games).unwrap();
    for flag in ["--game", "--move", "--ply"] {
        let ran = feed(&["play", text(&path), flag, "1"], "Nf3");
        assert!(ran.status == 2 && ran.err.contains("has a game already"));
        assert_eq!(read(&path), games);
    }
}

#[test]
fn the_moves_to_a_chosen_position_are_saved_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.ppgn");
    feed(&["play", text(&path)], "quit").ok();
    assert!(!path.exists());
    feed(&["play", text(&path), "--after", "O@e4 O@a5"], "quit").ok();
    assert!(read(&path).ends_with("1. O@e4 O@a5 *\n"));
}

#[test]
fn another_programs_tags_make_a_game_without_moves_orthodox() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.pgn");
    for tag in ["[Rules \"FIDE\"]", "[Pieces \"32\"]"] {
        fs::write(&path, format!("{tag} *")).unwrap();
        feed(&["play", text(&path)], "O@e4\nd4").ok();
        assert!(read(&path).ends_with("1. d4 *"), "{tag}");
        assert_eq!(reports(read(&path))[0]["valid"], true);
    }
}
