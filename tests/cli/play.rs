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
        &["play", text(&path), "--input-pieces", "pl", "--rules", "blocked=stop"],
        "O@c4\nO@h5\ne3\nf6\nSc6\nundo\nquit\na6\n",
    )
    .ok();
    assert!(out.contains("error[king-exposed]") && out.contains("Took back 2... Sc6."));
    assert!(read(&path).ends_with("[Rules \"blocked=stop\"]\n[Pieces \"pl\"]\n\n1. O@c4 O@h5 2. e3 *\n"));
    let out = feed(&["play", text(&path)], "a6\r\nHh5>xf7\r\nKxf7\r\n").ok();
    assert!(out.contains("Checkmate: White wins. The game is over, 1-0") && out.contains("error[game-over]"));
    let report = &reports(read(&path))[0];
    assert_eq!(json!([report["plies"], report["result"], codes(report)]), json!([5, "1-0", []]));
}

#[test]
fn nothing_else_in_the_file_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let (path, above) = (folder.path().join("old.ppgn"), "Our games\n\n1.e4   Ke7?? 1-0\n\n");
    fs::write(
        &path,
        format!(
            "{above}[Mood \"fine\"]\n{{Start}} 1. d4 $1 {{solid}} d5 {{too}} (1... Nf6 2. c4) * {{to go on}}\n\nBye"
        ),
    )
    .unwrap();
    feed(&["play", text(&path)], "undo\nf5\nresign\nundo\ndraw\n").ok();
    let saved = read(&path);
    assert!(saved.starts_with(above) && saved.ends_with("1... f5 1/2-1/2 {to go on}\n\nBye"), "{saved}");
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
        assert_eq!(json!([report["plies"], report["variant"]]), json!([1, variant]));
    }
}

#[test]
fn a_file_that_cannot_be_resumed_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.ppgn");
    for (bytes, status) in [(&b"1. e4 e4 *"[..], 1), (b"1. e4 {\xe9} *", 2)] {
        fs::write(&path, bytes).unwrap();
        assert_eq!((feed(&["play", text(&path)], "e5\n").status, fs::read(&path).unwrap()), (status, bytes.to_vec()));
    }
}

#[test]
fn draws_are_announced_when_they_may_be_claimed_and_when_they_are_due() {
    let after = |rounds: usize| feed(&["play"], format!("O@a4\nO@a5\n{}", "Nf3\nNf6\nNg1\nNg8\n".repeat(rounds))).ok();
    assert!(!after(1).contains("repetition") && after(2).contains("A draw may be claimed by threefold repetition"));
    assert!(after(4).contains("Draw by fivefold repetition. The game is over, 1/2-1/2"));
}
