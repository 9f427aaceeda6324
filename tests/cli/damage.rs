//! The commands on damaged input. Each run tries the same cases; `PROPTEST_CASES` asks for more.

use std::fs;

use portalchess::Game;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::json;

use crate::damaged::{SET_UP, damaged, file};
use crate::data::{bundled, read};
use crate::lossless::{self, games};
use crate::run::{ORTHODOX, feed, run, text};

/// Checks `cases` seeded texts, and shrinks one that fails.
fn for_all(texts: impl Strategy<Value = String>, cases: u32, check: impl Fn(&str)) {
    let config = Config {
        cases: std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap()),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let checked = runner.run(&texts, |text| {
        check(&text);
        Ok(())
    });
    checked.unwrap_or_else(|failure| panic!("{failure}"));
}

fn fmt(input: &[u8]) -> String {
    let ran = feed(&["fmt"], input);
    assert!(ran.status <= 1, "{}", ran.err);
    ran.out
}

#[test]
fn fmt_keeps_every_game_move_and_word_and_is_idempotent() {
    for_all(file(), 400, |input| {
        lossless::check_fmt(input.as_bytes(), fmt)
    });
}

#[test]
fn a_game_that_stays_valid_can_be_changed_and_read_again() {
    for_all(file(), 2000, |input| {
        for record in games(input.as_bytes())
            .iter()
            .filter(|record| record.is_valid())
        {
            lossless::check_play(&record.game().unwrap());
        }
    });
}

#[test]
fn a_damaged_table_loses_nothing() {
    let tables = read(bundled("tables.txt"));
    let tables: Vec<String> = tables.split("\n====\n").map(String::from).collect();
    for_all(damaged(select(tables)), 100, |rows| {
        lossless::check_table(&lossless::numbered_rows(rows), fmt)
    });
}

#[test]
fn a_damaged_game_is_repaired_or_passed_through() {
    for_all(file(), 40, |input| {
        games(input.as_bytes())
            .iter()
            .for_each(lossless::check_repair)
    });
}

#[test]
fn two_damaged_copies_are_merged_or_passed_through() {
    let copies = file().prop_flat_map(|text| (damaged(Just(text.clone())), Just(text)));
    let joined = copies.prop_map(|(first, second)| format!("{first}\0{second}"));
    for_all(joined, 10, lossless::check_copies);
}

/// `play` changes the last game of a file by one move, or else leaves the file as it is.
fn check_play_on_file(input: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.ppgn");
    let before = games(input.as_bytes());
    let Some(last) = before.last() else { return };
    let game = last.game().unwrap_or_default();
    let moves = |game: &Game| game.moves().map(|played| played.mv()).collect::<Vec<_>>();
    let next = game.position().legal_moves().first().copied();

    for entry in [
        "undo".into(),
        next.map(|mv| mv.to_string()).unwrap_or_default(),
    ] {
        fs::write(&path, input).unwrap();
        let ran = feed(&["play", text(&path)], &entry);
        let written = read(&path);
        let is_refused =
            !last.is_valid() || ran.err.contains("run portalchess fmt on the file first");
        assert_eq!(ran.status, i32::from(is_refused), "{}", ran.err);
        if written == input {
            let is_over = ran.out.contains("The game is over")
                && (last.result() != portalchess::GameResult::Unfinished
                    || last
                        .tags()
                        .any(|(name, value)| name == "Result" && value != "*"));
            assert!(is_refused || is_over || entry == "undo" || next.is_none());
            continue;
        }
        // This tag follows from the moves, so whatever it said gives way.
        let follows = |name: &str| name.eq_ignore_ascii_case("PlyCount");
        if !last
            .tags()
            .any(|(name, value)| follows(name) && value.contains(lossless::MARKER))
        {
            lossless::assert_markers_are_kept(input.as_bytes(), &written);
        }
        let after = games(written.as_bytes());
        assert_eq!(after.len(), before.len(), "the games in {written:?}");
        let (changed, others) = after.split_last().unwrap();
        for (old, new) in before.iter().zip(others) {
            assert_eq!(old.is_valid(), new.is_valid(), "{written:?}");
            assert_eq!(
                old.game().as_ref().map(moves),
                new.game().as_ref().map(moves),
                "{written:?}"
            );
        }
        assert!(changed.is_valid(), "{written:?}");
        let mut expected = moves(&game);
        if entry != "undo" {
            expected.push(next);
        } else if ran.out.contains("Took back") && changed.plies() < expected.len() {
            expected.pop();
        }
        assert_eq!(moves(&changed.game().unwrap()), expected, "{written:?}");
    }
}

/// Law 4, for `fmt`, `repair` and `play` alike.
#[test]
fn every_word_and_number_comes_out_of_each_writer() {
    let tables = read(bundled("tables.txt"));
    let tables: Vec<_> = tables
        .split("\n====\n")
        .map(lossless::numbered_rows)
        .collect();
    let texts = prop_oneof![3 => file(), 1 => damaged(select(tables))];
    for_all(texts, 120, |input| {
        let input = &lossless::with_distinct_markers(input);
        if games(input.as_bytes()).is_empty() {
            return;
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.ppgn");
        for (args, typed) in [
            (&["fmt", "--write"][..], ""),
            (&["repair", "--write"], ""),
            (&["play"], "undo\nundo\ndraw"),
        ] {
            fs::write(&path, input).unwrap();
            feed(&[args, &[text(&path)]].concat(), typed);
            lossless::assert_words_and_numbers_are_kept(input, &read(&path));
        }
        for command in ["fmt", "repair"] {
            lossless::assert_words_and_numbers_are_kept(input, &feed(&[command], input).out);
        }
    });
}

#[test]
fn play_keeps_every_game_move_and_word() {
    for_all(file(), 200, check_play_on_file);
}

/// The shortest forms of what these tests and the fuzz targets have found.
const FINDS: &[&str] = &[
    "1-0[Event\"",
    "[W\"\nÑ d4 a6 [Rules\"]x0\n[e\"",
    "[W\"\nÑ d4 a6 [Rules\"]x0\n[Site \"\"] e4",
    "O@b4 * [FEN [Variant \"Portal\"] Rg3",
    "O@b4 Ke9 * [FEN [Variant \"Portal\"] O@b4 *",
    "[E\"\n0-1[W(\"",
    "[a\"\nä b40-1ääää",
    "[W\"]0.",
    "c6*[Variant\nS",
    "[A 1.h3{} 0-1",
    ". 1.a4[Event\"\"]",
    "* % żółw 1. O@a4 * O@a4 *",
    "@c4 @h5*2[White\"",
    "1O@ 5*2e3 a6\n1.g6",
    "[White\n] c5 b3[F\"",
    "[E\"\n\"H3 h6\n\"[V\"",
    "[i”\n. e4 f5\n1* f3 *\n1.h4",
    "{\n[Event”\"][",
    "h1. *e4",
    "f3\n#J[a\"\"]\nr",
    "1.abcdefghie4Whit\u{a0}",
    "[s\"\"]\"3.d4 0\n1.",
    "0.f3 Lît .*c4[Whi",
];

/// The same for tables.
const TABLE_FINDS: &[&str] = &[
    "3,Nf3,Nc6--|\n4| 1. | e4 | e5 |\n5| 2. | Nf3 |",
    "[t\"\n1;O@;CC\n2,c4\n3,",
    "1; f3 ł\n2,d4\n3,",
    "1,d4ł\n2;O3\nWhite:,1-0\nB\n1,e4",
    "e5ł\nf4",
    "d47\n1,c4\n2,h",
    "1h6 b5 8h\n2\nS\n*]\n]\nf3 h",
    "e4 ółw\n4|f4\n41",
    "1|e4[E\"x",
    "1,e5\n[\n2\tN3",
    "1 \"e4\n[\n2;e4ł\n3;",
    "1,c43\n]\n1 \nk\n2,e4",
    "1,c4\nu7\n1,cb",
    "1 1|E1 ½ 2d4E",
    "1 i7\n2,e4,c5\n3,\0",
    "1 ) e4[t\"\n2,e4 a5",
    "0|e4(żó\n1|ef",
    "1 |e5\n)3Re7",
    "1|e43\nf\red4\n1|e5",
    "1,a5\n2 1-0k6 k6",
    "1\n1,4|h4\n2 [i\"|",
    "\"1.e7\n1,c4",
    "t: 4\n1 e5½\n2 f3 d6",
    "0,e4,c\n1,d4,d5",
    "0\n1,e4",
    "1e4|e\n2[V\"\"]",
    "1,e4\r--[s\"\"]",
    "1|e4\nf4|[t\"\"]",
    "1,c0\n]\ned4\n2 [V\"\"]",
    "1|f44\n1 f3 f3½\n2 f3 Wes",
    "1 1. e3d\n2,c4\n3,",
    "1 ` e4\n2 d f3[V\"Portal\"]",
    "1,c3\n1,4,c5\n2\t[s\"\"]",
    "1 [[t\"Portal\"]\n2, e0 a5",
    "1,d7\n3[Result\"\n1*,e8\n2;e4;e5",
    "1|e4\u{c}\u{14}\u{c}*ase\n5*",
    "]1.e4\n\u{e} *\ne4",
    "1 ! e8 *\n2;f5;c6",
    "1 ! e8 1*\"\n2;f5;c6",
    "1 1. e4}*\n2;n2",
    "1 1. e4t *\"\n2;c6",
    "e4\u{1c}\n1;c6,!\n\"\n2;f4\"",
    "1\"h0\n\"\nh4 \"[n\"\"]",
    "1\"h0\n\"[\nh4 \"[n\"\"]",
];

#[test]
fn what_was_found_stays_mended() {
    for input in FINDS {
        lossless::check_fmt(input.as_bytes(), fmt);
        check_play_on_file(input);
    }
    for table in TABLE_FINDS {
        lossless::check_table(table, fmt);
    }
    lossless::check_query(r#"{"game": "Lf5 a e O f4"}"#);
    lossless::check_query(r#"{"game": "f3 b f b fXN"}"#);
    lossless::check_repair(&games(b"[Event \"a\"] 1. @")[0]);
    lossless::check_copies("1@c\u{1}\0c5");
    // `play` takes no file with a zero byte.
    lossless::check_fmt(b"[V\"\x001. ", fmt);
    lossless::check_fmt(b"\x001. ", fmt);
}

#[test]
fn a_tag_gets_a_name_that_pgn_allows() {
    assert!(fmt(b"[Elo-USCF \"1800\"] e4").contains("[Elo_USCF \"1800\"]"));
    assert!(fmt(b"[Elo-USCF \"1800\"] O@e4").contains("[Elo-USCF \"1800\"]"));
}

#[test]
fn a_move_that_lost_a_character_never_passes_for_another_in_silence() {
    for start in [
        &["--fen", ORTHODOX][..],
        &["--fen", SET_UP[0]],
        &["--fen", SET_UP[1]],
        &[],
    ] {
        let generate = ["generate", "--games", "8", "--plies", "120", "--seed", "9"];
        let random = run(&[&generate, start].concat()).ok();
        let records = games(random.as_bytes());
        assert_eq!(records.len(), 8);
        for record in records {
            lossless::check_dropped_characters(&record.game().unwrap(), 0);
        }
    }
}

#[test]
fn a_damaged_fen_is_refused_or_read_the_same_when_written() {
    let table = read(bundled("perft.tsv"));
    let fens: Vec<_> = table
        .lines()
        .filter_map(|row| Some(row.split_once('\t')?.0.to_owned()))
        .collect();
    for_all(damaged(select(fens)), 1000, lossless::check_fen);
}

#[test]
fn a_damaged_query_gets_one_sound_answer() {
    let line =
        file().prop_map(|game| json!({"id": [1, 2], "game": game, "write": true}).to_string());
    for_all(damaged(line), 1000, lossless::check_query);
}

#[test]
fn a_damaged_fixture_file_gets_a_verdict() {
    let test = |text: &str| {
        let results = feed(&["test", "--json", "-"], text).json();
        let verdict =
            |case: &serde_json::Value| (case["line"].as_u64().unwrap(), case["passed"] == true);
        results.iter().map(verdict).collect()
    };
    let cases = read(bundled("stored/version-1/cases.toml"));
    for_all(damaged(Just(cases)), 50, |text| {
        lossless::check_fixtures(text, test)
    });
}
