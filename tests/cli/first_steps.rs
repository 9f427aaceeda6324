//! What a new user types first.

use std::fs;

use crate::run::{BINARY, Ran, command, feed, run, text};

const GAME: &str = "fixtures/games/holiday.ppgn";
const POLISH: &str = "fixtures/games/po-polsku.ppgn";
const FEN: &str = "7k/8/8/8/R7/8/8/7K w - - 0 1 c4,e6";

#[test]
fn a_file_or_a_fen_needs_no_flag() {
    let unquoted: Vec<_> = FEN.split(' ').collect();
    for name in ["show", "moves"] {
        assert_eq!(run(&[name, GAME]).ok(), run(&[name, "--file", GAME]).ok());
        let flagged = run(&[name, "--fen", FEN]).ok();
        assert_eq!(run(&[name, FEN]).ok(), flagged);
        assert_eq!(run(&[&[name], &unquoted[..]].concat()).ok(), flagged);
        assert!(run(&[name, "7k/8/8/8/R7/8/7K w"]).err.contains("bad-fen"));
    }
    assert_eq!(
        feed(&["replay"], "1. e4").ok(),
        feed(&["replay", "-"], "1. e4").ok()
    );
}

#[test]
fn a_position_is_chosen_by_its_move_number() {
    for (number, ply) in [("4", "7"), ("4.", "7"), ("4...", "8"), ("1", "1")] {
        assert_eq!(
            run(&["show", GAME, "--move", number]).ok(),
            run(&["show", GAME, "--ply", ply]).ok()
        );
    }
    assert!(
        run(&["show", GAME, "--move", "9..."])
            .err
            .contains("it ends with 9. Bxe4>xb4")
    );
    let late = "[FEN \"7k/8/8/8/8/8/P7/K7 b - - 0 23\"] Kg7 a4";
    let after = |number| feed(&["show", "-", "--format", "fen", "--move", number], late);
    assert_eq!(after("23...").ok(), "8/6k1/8/8/8/8/P7/K7 w - - 1 24\n");
    assert_eq!(after("23").status, 2);
}

#[test]
fn validate_points_a_fen_to_show() {
    for ran in [
        run(&["validate", FEN]),
        run(&["validate", "--fen", FEN]),
        feed(&["validate"], FEN),
        feed(&["validate"], "4k3/8/8/8/8/8/8/4K3 w"),
    ] {
        assert!(ran.status > 0 && (ran.out + &ran.err).contains("portalchess show"));
    }
}

#[test]
fn a_flag_that_a_tag_overrules_is_mentioned_once() {
    let games = "[Rules \"blocked=stop\"] [Pieces \"pl\"] 1. O@e4 *\n".repeat(3);
    for (flag, other, same) in [
        ("--rules", "promotion=queen", "blocked=stop"),
        ("--input-pieces", "de", "pl"),
    ] {
        assert_eq!(
            feed(&["validate", flag, other], &games)
                .err
                .matches(flag)
                .count(),
            1
        );
        assert_eq!(feed(&["validate", flag, same], &games).err, "");
    }
}

#[test]
fn a_move_is_typed_in_the_letters_of_its_game() {
    let start = ["--file", POLISH, "--ply", "2"];
    assert!(
        run(&[&["explain", "Sc3"], &start[..]].concat())
            .ok()
            .contains("is legal")
    );
    assert!(
        feed(&[&["play"], &start[..]].concat(), "Sc3")
            .ok()
            .contains("2. Sc3 *")
    );
    run(&[&["show", "--after", "Sc3"], &start[..]].concat()).ok();
    run(&[&["explain", "Nc3", "--input-pieces", "en"], &start[..]].concat()).ok();
}

#[test]
fn files_are_found_and_named_as_their_users_know_them() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games");
    fs::create_dir_all(games.join(".old")).unwrap();
    fs::create_dir(folder.path().join(".git")).unwrap();
    for hidden in ["._a.pgn", ".#a.pgn", ".old/a.pgn"] {
        fs::write(games.join(hidden), "\0\0").unwrap();
    }
    fs::write(games.join("a.pgn"), "1. Nxf3").unwrap();
    let in_games = |args: &[&str]| Ran::of(command(BINARY, args).current_dir(&games), "");
    for path in [".", "*.pgn", text(&games)] {
        let annotations = in_games(&["validate", path, "--format", "github"]).ok();
        assert!(
            annotations.starts_with("::warning file=games/a.pgn,"),
            "{annotations}"
        );
    }
    assert_eq!(in_games(&["validate", "._a.pgn"]).status, 1);
}
