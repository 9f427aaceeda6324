//! What `fmt` and `play` write: nothing is lost, and all of it can be read again.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::data::read;
use crate::run::{codes, feed, reports, run, text};

fn file(content: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ppgn");
    fs::write(&path, content).unwrap();
    (folder, path)
}

/// What `fmt` writes after the tags of one game. It writes the same again.
fn movetext(game: &str) -> String {
    let once = feed(&["fmt"], game).ok();
    assert_eq!(feed(&["fmt"], &once).ok(), once);
    once.split_once("\n\n").unwrap().1.trim_end().into()
}

#[test]
fn an_empty_line_ends_each_game_and_a_file_may_leave_out_the_last() {
    let two = feed(&["fmt"], "e4 * d4 *").ok();
    assert!(two.ends_with("1. d4 *\n\n"));
    let joined = two.replacen("*\n\n", "*\n", 1);
    for (content, status) in [
        (&two[..], 0),
        (&two[..two.len() - 1], 0),
        (two.trim_end(), 1),
        (&format!("{two}\n"), 1),
        (&joined, 1),
    ] {
        let (_folder, path) = file(content);
        assert_eq!(
            run(&["fmt", "--check", text(&path)]).status,
            status,
            "{content:?}"
        );
        run(&["fmt", "--write", text(&path)]).ok();
        assert_eq!(read(&path), if status == 0 { content } else { &two });
    }
}

#[test]
fn text_above_a_game_does_not_become_a_game() {
    let once = feed(&["fmt"], "1-0 [Event \"a\"]\n\n1. O@e4 O@a5 *").ok();
    assert!(
        once.starts_with("% 1-0\n\n[Event") && reports(&once).len() == 1,
        "{once}"
    );
}

#[test]
fn games_of_different_files_never_run_together() {
    let games = [
        "e4 e4",
        "1. d4 {open",
        "e4 (d4",
        "[Site \"x\"] [FEN \"8\"]",
        "{open",
        "Title\n\ne5 *",
        "Title\n\nO@e4 *",
        "1-0",
    ];
    for first in games {
        for second in games {
            let (_one, first_path) = file(first);
            let (_other, second_path) = file(second);
            let once = run(&["fmt", text(&first_path), text(&second_path)]).out;
            assert_eq!(reports(&once).len(), 2, "{once}");
        }
    }
}

#[test]
fn play_does_not_change_the_number_of_games() {
    for content in ["1.* e4 *", "1-0 e4 *", "e4 * d4 *-x"] {
        let (_folder, path) = file(content);
        feed(&["play", text(&path)], "undo\nresign\n");
        assert_eq!(
            reports(read(&path)).len(),
            reports(content).len(),
            "{content}"
        );
    }
}

#[test]
fn play_keeps_the_tags_true() {
    let (_folder, path) = file("[PlyCount \"1\"] [FinalFEN \"stale\"] 1. e4 *");
    feed(&["play", text(&path)], "e7 e5\nNf3\nundo\n").ok();
    let report = &reports(read(&path))[0];
    assert_eq!(
        (&report["tags"]["FinalFEN"], &report["tags"]["PlyCount"]),
        (&report["fen"], &"2".into())
    );
}

#[test]
#[ignore = "slow unless it is optimised"]
fn a_game_that_would_grow_past_the_limit_is_left_untouched() {
    let content = "Nf3 Nf6 Ng1 Ng8 ".repeat(600_000);
    let (_folder, path) = file(&content);
    for (args, status) in [
        (&["fmt", "--write", text(&path)][..], 1),
        (&["play", text(&path)], 2),
    ] {
        let ran = feed(args, "undo\n");
        assert!(
            ran.status == status && ran.err.contains("16 MiB") && ran.err.contains("untouched"),
            "{}",
            ran.err
        );
        assert!(read(&path) == content);
    }
}

#[test]
fn a_nag_before_the_first_move_of_a_line_goes_behind_it() {
    assert_eq!(
        movetext("1. e4 e5 2. Nf3 ($142 2. d4) Nc6"),
        "1. e4 e5 2. Nf3 (2. d4 $142) 2... Nc6 *"
    );
    assert_eq!(
        movetext("[Round \"1\"] $1 1. e4 ($2) e5"),
        "1. e4 $1 ({$2}) 1... e5 *"
    );
}

#[test]
fn a_command_in_a_comment_stays_on_one_line() {
    for padding in 40..80 {
        let written = movetext(&format!(
            "e4 {{{} [%eval -0.17] [%clk 0:03:00] and so on}}",
            "x".repeat(padding)
        ));
        assert!(
            written.contains("[%eval -0.17]") && written.contains("[%clk 0:03:00]"),
            "{written}"
        );
        assert!(written.lines().all(|line| line.len() <= 80));
    }
}

#[test]
fn a_long_comment_that_holds_a_brace_has_one_form() {
    let words = "word ".repeat(40);
    for (first, lead) in [("O@e4", "; "), ("e4", "%; ")] {
        let written = movetext(&format!("{first} ; {words}:-}} {words}\n*"));
        let lines: Vec<_> = written
            .lines()
            .filter(|line| line.contains("word"))
            .collect();
        assert!(
            lines.len() > 4 && lines.iter().all(|line| line.starts_with(lead)),
            "{written}"
        );
        let comments = feed(&["replay", "-", "--json"], &written).json()[1]["comments"].to_string();
        assert_eq!(
            (
                comments.matches("word").count(),
                comments.matches(":-}").count()
            ),
            (80, 1)
        );
    }
}

#[test]
fn a_forfeit_is_kept_in_the_tag() {
    for (game, score) in [
        ("[Result \"0-0\"] e4 e5 0-0", "0-0"),
        ("e4 e5 ½-0", "1/2-0"),
    ] {
        let once = feed(&["fmt"], game).ok();
        assert!(
            once.ends_with(&format!("[Result \"{score}\"]\n\n1. e4 e5 *\n\n")),
            "{once}"
        );
        assert_eq!(codes(&reports(&once)[0]), [""; 0]);
    }
}

#[test]
fn one_game_is_taken_out_of_a_file() {
    let games = "e4 e4 *\n\nBetween\n\nd4 * {mine}\n\nAfter\n\nc4 *";
    let ran = feed(&["fmt", "--game", "2", "--allow", "stray-text"], games);
    assert_eq!(ran.ok(), feed(&["fmt"], "d4 * {mine}").ok());
    let missing = feed(&["fmt", "--game", "4"], games);
    assert!(missing.status == 2 && missing.err.contains("there is no game 4 in -: it has 3"));
}

#[test]
fn repair_writes_only_a_repair_and_keeps_how_the_file_was_saved() {
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let marked = |text: &str| format!("\u{feff}{text}").into_bytes();
    let polish = |text: &str| [b"{\xb3} ", text.as_bytes()].concat();
    let (_folder, path) = file("");
    let repair = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        let ran = run(&[
            "repair",
            "--write",
            "--encoding",
            "windows-1250",
            text(&path),
        ]);
        assert_eq!(ran.status, 0, "{}", ran.err);
        (
            fs::read(&path).unwrap(),
            ran.err.contains("is now encoded as UTF-8"),
        )
    };
    for legal in [utf16("1. e4 *"), marked("1. e4 *"), polish("1. e4 *")] {
        assert_eq!(repair(&legal), (legal, false));
    }
    let slip = "1. e4 e5\r2. Nf6 Nc6 3. Nxe5 *\r";
    for (bytes, start, is_said) in [
        (marked(slip), "\u{feff}[", false),
        (utf16(slip), "\u{feff}[", true),
        (polish(slip), "[", true),
    ] {
        let (written, said) = repair(&bytes);
        let written = String::from_utf8(written).unwrap();
        assert!(
            written.starts_with(start) && written.contains("]\r[") && !written.contains('\n'),
            "{written:?}"
        );
        assert_eq!(said, is_said);
    }
}

#[test]
fn each_game_of_a_mixed_file_keeps_its_names() {
    let polish: &[u8] =
        b"[Event \"P\xd3\xa3\"]\n[White \"Wa\xb3\xeasa\"]\n\n1. e4 {P\xd3\xa3} 1-0\n";
    let file = [
        polish,
        "[Event \"?\"]\n1. ♘f3 {Żółw} *\n".as_bytes(),
        polish,
    ]
    .concat();
    let written = feed(&["fmt"], file).ok();
    for (word, count) in [("PÓŁ", 4), ("Wałęsa", 2), ("Nf3 {Żółw}", 1)] {
        assert_eq!(written.matches(word).count(), count, "{written}");
    }
}

#[test]
fn faulty_games_that_stand_together_are_passed_through_byte_for_byte() {
    let faulty = "Round 1\n1. e4 Ke9 * 1. d4 d4 0-1\r\n\r\n\r\n1,e4,e4\n";
    assert_eq!(feed(&["fmt"], faulty).out, format!("{faulty}\n"));
}
