//! Writing loses nothing, and settles nothing. `damage.rs` holds that on random files.

use std::fs;

use serde_json::json;

use crate::data::read;
use crate::run::{Ran, feed, query, reports, run, text};
use crate::spellings::formatted;

/// Runs a command on a file that holds `contents`, and gives what the file holds then.
fn on_file(args: &[&str], contents: &str, typed: &str) -> (Ran, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ppgn");
    fs::write(&path, contents).unwrap();
    (feed(&[args, &[text(&path)]].concat(), typed), read(&path))
}

fn fmt(input: &str) -> String {
    feed(&["fmt"], input).ok()
}

#[test]
fn a_spelling_that_could_mean_another_move_stays_in_the_file() {
    for (game, spelling) in [
        ("1. e4 e5 2. Pf3 Pf6", "Pf3"),
        ("1. e4 e5 2. Nf3 Nc6 3. B4", "B4"),
        ("1. O@d4 O@a5 2. Pe3", "Pe3"),
        ("1. e4 e5 2. Nf3 Nc6 N d4", "N d4"),
    ] {
        let comment = format!("{{written {spelling}}}");
        for (args, typed) in [(&["fmt", "--write"][..], ""), (&["play"], "draw")] {
            let (_, written) = on_file(args, game, typed);
            assert!(written.contains(&comment), "{args:?}: {written}");
        }
        assert!(feed(&["repair"], game).ok().contains(spelling), "{game}");
    }
    let mended = feed(
        &["repair"],
        "1. e4 e5 e5 2. Pf3 Nc6 3. Nc3 Nf6 4. Nge2 d5 5. Kf2",
    )
    .ok();
    assert!(mended.contains("2. f3 {written Pf3}"), "{mended}");
}

#[test]
fn strict_writes_nothing_after_a_warning() {
    let (ran, written) = on_file(&["fmt", "--write", "--strict"], "1. Nxf3", "");
    assert_eq!((ran.status, &*written), (1, "1. Nxf3"));
    assert!(ran.err.contains("left untouched"), "{}", ran.err);
}

#[test]
fn a_result_that_only_the_tag_gives_ends_a_game() {
    for result in ["1-0", "0-1/2", "+/-", "White won"] {
        let game = format!("[Result \"{result}\"]\n\n1. e4 e5 *\n");
        let (ran, written) = on_file(&["play"], &game, "Nf3");
        assert!(
            ran.out.contains(&format!("the game is over, {result}")),
            "{}",
            ran.out
        );
        assert_eq!(written, game);
        assert!(
            on_file(&["play"], &game, "undo\nNf3")
                .1
                .contains("2. Nf3 *")
        );
    }
}

#[test]
fn a_file_keeps_its_letters_and_its_line_ends() {
    let polish = "[Pieces \"pl\"] 1. Sf3";
    assert!(
        on_file(&["fmt", "--write"], polish, "")
            .1
            .contains("[Pieces \"pl\"]\n\n1. Sf3 *")
    );
    assert!(
        on_file(&["fmt", "--write", "--pieces", "en"], polish, "")
            .1
            .contains("1. Nf3 *")
    );

    let canonical = fmt("1. e4 {One.\n\nTwo.} * Thanks\n\n1. d4 *");
    for line_end in ["\r\n", "\r"] {
        let saved = canonical.replace('\n', line_end);
        on_file(&["fmt", "--check"], &saved, "").0.ok();
        on_file(
            &["fmt", "--check"],
            saved.strip_suffix(line_end).unwrap(),
            "",
        )
        .0
        .ok();
        assert_eq!(
            on_file(&["fmt", "--write"], &saved.replace(". ", ".  "), "").1,
            saved
        );
    }
}

#[test]
fn a_comment_keeps_its_paragraphs_and_its_lists() {
    let comment = "{Two plans:\n- castle\n- attack\n\nOr:\n1) wait\n2) resign}";
    let written = fmt(&format!("1. e4 {comment} e5"));
    assert!(written.contains(comment), "{written}");
    assert_eq!(fmt(&written), written);
    assert!(fmt("1. e4 {Now\n2. Nf3 is\ngood}").contains("{Now 2. Nf3 is good}"));
}

#[test]
fn digits_and_quotes_come_out() {
    assert!(formatted(&[], "1. e4 e5 2. Nc3 2.6 Nf6").contains("{2.6}"));
    for remark in ["4001 hello there", "after 2.5 hours"] {
        let repaired = feed(&["repair"], format!("e4 e5 {remark} Nf3 Nc6")).ok();
        assert!(repaired.contains(&format!("{{{remark}}}")), "{repaired}");
    }
    assert!(formatted(&[], "1. e4 (00) e5").contains("{00}"));
    assert_eq!(
        formatted(&[], "No,White,Black,Time\n1,e4,e5,4\n2,d3,d6,5\n3,c3,c6,6"),
        "1. e4 e5 {4} 2. d3 d6 {5} 3. c3 c6 {6} *"
    );
    assert_eq!(
        formatted(
            &[],
            "\"No\",\"White\",\"Black\",\"Notes\"\n1,e4,e5,\"the \"\"Spanish\"\" game\""
        ),
        "1. e4 e5 {the \"Spanish\" game} *"
    );
}

#[test]
fn names_in_a_code_page_come_out() {
    let name = b"[White \"\xa3ukasz \xafak\"] 1. e4";
    assert!(feed(&["fmt"], name).ok().contains("Łukasz Żak"));
    let also_utf8 = b"[White \"P\xd3\xa3\"] 1. e4";
    assert!(
        feed(&["fmt", "--encoding", "windows-1250"], also_utf8)
            .ok()
            .contains("PÓŁ")
    );
}

#[test]
fn lines_have_fewer_than_80_columns() {
    let games = run(&["generate", "--games", "20", "--seed", "1"]).ok();
    let lines = games.lines().filter(|line| !line.starts_with('['));
    assert_eq!(lines.map(str::len).max(), Some(79));
}

#[test]
fn other_readers_get_the_result_and_the_start_that_we_read() {
    let written = fmt("[Result \"1-0\"] [SetUp \"0\"] [FEN \"4k3/p7/8/8/8/8/P7/4K3 w\"] 1. a3 0-1");
    let tags = &reports(&written)[0]["tags"];
    let values = ["Result", "OriginalResult", "SetUp", "OriginalSetUp"].map(|name| &tags[name]);
    assert_eq!(values, ["0-1", "1-0", "1", "0"]);
    assert_eq!(fmt(&written), written);
}

#[test]
fn a_query_has_the_result_of_a_mate_in_its_text() {
    let answer = &query(&[json!({"game": "1. f3 e5 2. g4 Qh4# *", "write": true})]).json()[0];
    let ppgn = answer["ppgn"].as_str().unwrap();
    assert!(
        ppgn.contains("[Result \"0-1\"]") && ppgn.ends_with("Qh4# 0-1\n"),
        "{ppgn}"
    );
}

#[test]
fn a_diff_shows_what_would_change() {
    let canonical = fmt("1. e4 e5 *");
    let untidy = canonical.replace("1. e4", "1.e4");
    let (ran, written) = on_file(&["fmt", "--diff"], &untidy, "");
    assert_eq!((ran.status, written), (1, untidy));
    assert!(
        ran.out.contains("\n-1.e4 e5 *\n+1. e4 e5 *\n"),
        "{}",
        ran.out
    );
    assert_eq!(on_file(&["fmt", "--diff"], &canonical, "").0.ok(), "");
}

#[cfg(unix)]
#[test]
fn a_link_to_a_spreadsheet_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let [table, link] = ["sheet.csv", "link.pgn"].map(|name| folder.path().join(name));
    fs::write(&table, "1,e4,e5\n").unwrap();
    std::os::unix::fs::symlink(&table, &link).unwrap();
    assert_eq!(run(&["fmt", "--write", text(&link)]).status, 2);
    assert_eq!(read(&table), "1,e4,e5\n");
}
