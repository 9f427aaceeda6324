//! `repair --merge`, on both players' copies.

use std::fs;

use serde_json::{Value, json};

use crate::repair::{SPANISH, kinds, moves, ppgn};
use crate::run::{BINARY, Ran, command};

const QUEENS: &str = "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 h6 *";

pub fn merge(white: &str, black: &str, flags: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("white.pgn"), white).unwrap();
    fs::write(folder.path().join("black.pgn"), black).unwrap();
    let mut command = command(BINARY, &["repair", "--merge", "white.pgn", "black.pgn"]);
    Ran::of(command.args(flags).current_dir(folder.path()), "")
}

fn merged(white: &str, black: &str) -> Vec<Value> {
    merge(white, black, &["--json"]).json()
}

#[test]
fn each_copy_fills_the_gaps_of_the_other() {
    let white = SPANISH
        .replace("9. h3 Na5", "9. -- --")
        .replace("14. Nf1 ", "");
    let black = SPANISH.replace("Bb7", "Bd7 Bb7").replace("Re1 b5", "Re1");
    let [repair] = &merged(&white, &black)[..] else {
        panic!()
    };
    assert_eq!(repair["moves"], moves(SPANISH));
    assert_eq!(repair["status"], "certain");
    assert_eq!(
        kinds(repair),
        ["illegible", "illegible", "omitted", "extra"]
    );
    let edits = repair["edits"].as_array().unwrap();
    let files: Value = edits.iter().map(|edit| edit["file"].clone()).collect();
    assert_eq!(
        files,
        json!(["white.pgn", "white.pgn", "black.pgn", "black.pgn"])
    );
}

#[test]
fn legal_copies_that_differ_are_only_likely() {
    let black = SPANISH.replace("h3", "a3");
    let repair = &merged(SPANISH, &black)[0];
    assert_eq!(repair["reason"], "both sheets are legal, but they differ");
    assert_eq!(repair["doubts"][0]["ply"], 16);
    assert_eq!(repair["edits"][0]["ply"], 16);
    assert_eq!(merged(SPANISH, SPANISH)[0]["status"], "unchanged");
}

#[test]
fn the_tags_and_comments_of_both_are_kept() {
    let white = "[White \"Ada\"]\n[Site \"Hall\"]\n1. e4 {mine} e5 {both} 2. Nf3 Nc6 *";
    let black =
        "[Black \"Bo\"]\n[Site \"Club\"]\n1. e4 e5 {both} 2. Sf3 {theirs} Sc6 (2... d6) 0-1";
    let game = ppgn(&merged(white, black)[0]);
    for tag in [
        "White \"Ada\"",
        "Black \"Bo\"",
        "Site \"Hall\"",
        "Site_2 \"Club\"",
    ] {
        assert!(game.contains(tag), "{tag} in {game}");
    }
    assert!(
        game.ends_with("1. e4 {mine} 1... e5 {both} 2. Nf3 {theirs} 2... Nc6 (2... d6) 0-1"),
        "{game}"
    );
}

#[test]
fn games_are_paired_by_their_names_and_else_by_order() {
    let round = |number: u32, game: &str| format!("[Round \"{number}\"]\n{game}\n\n");
    let gap = |game: &str| game.replace("O-O", "--");
    for (white, black) in [
        (
            round(1, &gap(SPANISH)) + &round(2, &gap(QUEENS)),
            round(2, QUEENS) + &round(1, SPANISH),
        ),
        (
            gap(&format!("{SPANISH}\n\n{QUEENS}")),
            format!("{SPANISH}\n\n{QUEENS}"),
        ),
    ] {
        let games: Vec<_> = merged(&white, &black)
            .iter()
            .map(|it| it["moves"].clone())
            .collect();
        assert_eq!(games, [moves(SPANISH), moves(QUEENS)]);
    }
}

#[test]
fn different_games_are_never_blended() {
    let italian = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d4 exd4 6. cxd4 Bb4+ *";
    for other in [QUEENS, italian] {
        let found = merged(SPANISH, other);
        assert_eq!(found.len(), 2);
        assert_eq!(
            (&found[1]["file"], &found[1]["moves"]),
            (&json!("black.pgn"), &moves(other))
        );
    }
    let told = merge(SPANISH, QUEENS, &[]).err;
    assert!(told.contains("game 1 of white.pgn has no copy in black.pgn, and is read alone"));
}

#[test]
fn the_board_decides_between_two_results() {
    let repair = &merged("1. f3 e5 2. g4 1-0", "1. f3 e5 2. g4 Qh4# 0-1")[0];
    let game = ppgn(repair);
    assert!(game.ends_with("Qh4# 0-1"), "{game}");
    assert!(game.contains("[Result_2 \"1-0\"]"), "{game}");
}

#[test]
fn two_endings_are_of_one_game_only_where_all_names_say_so() {
    let start = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7";
    let [first, second] =
        ["6. Re1 b5 7. Bb3 d6 *", "6. d3 O-O 7. c3 h6 *"].map(|end| format!("{start} {end}"));
    assert_eq!(merged(&first, &second).len(), 2);
    let names = "[White \"Ann\"][Black \"Bob\"][Round \"1\"]";
    let found = merged(&format!("{names} {first}"), &format!("{names} {second}"));
    assert_eq!(found.len(), 1);
    assert_eq!(found[0]["cause"], "copies-differ");
    let won = format!("{start} 6. Re1 b5 1-0");
    assert_eq!(merged(&won, &format!("{start} 6. d3 d6 0-1")).len(), 2);
}

#[test]
fn a_long_name_may_differ_in_a_letter() {
    let by = |name: &str| format!("[White \"{name}\"] {QUEENS}");
    assert_eq!(
        merged(&by("Łukasz Kowalski"), &by("Lukasz Kowalsky")).len(),
        1
    );
    assert_eq!(merged(&by("Jan"), &by("Ian")).len(), 2);
}

#[test]
fn settling_a_move_loses_no_game_of_the_second_file() {
    let found = merge(SPANISH, QUEENS, &["--json", "--played", "2. Nf3"]).json();
    let games: Vec<_> = found.iter().map(|it| it["moves"].clone()).collect();
    assert_eq!(games, [moves(SPANISH), moves(QUEENS)]);
}

#[test]
fn a_copy_with_another_error_is_said_to_be_read_apart() {
    let told = merge(QUEENS, &QUEENS.replace("e6", "e6 }"), &[]).err;
    assert!(
        told.contains("game 1 of white.pgn is read without its copy in black.pgn"),
        "{told}"
    );
}

#[test]
fn a_third_value_of_a_tag_overwrites_no_second() {
    let first = "[Site \"A\"] [Site_2 \"C\"] 1. e4 e5 *";
    let merged = merge(first, "[Site \"B\"] 1. e4 e5 *", &[]).ok();
    assert!(
        merged.contains("[Site_2 \"C\"]\n[Site_3 \"B\"]"),
        "{merged}"
    );
}
