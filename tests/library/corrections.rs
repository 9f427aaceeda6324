//! Correcting the moves of a game.

use portalchess::{Code, EditError, Game, GameResult, Reader};

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

/// The movetext on one line. It must read back as itself.
fn movetext(game: &Game) -> String {
    let text = game.to_string();
    assert_eq!(text.parse::<Game>().unwrap().to_string(), text);
    let (_, moves) = text.split_once("\n\n").unwrap();
    moves.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn corrected(text: &str, plies: std::ops::Range<usize>, moves: &[&str]) -> String {
    let correction = game(text)
        .replace_moves(plies, moves.iter().copied())
        .unwrap();
    assert!(correction.misfit().is_none(), "{correction:?}");
    movetext(&correction.accept())
}

#[test]
fn later_moves_keep_their_notes_and_the_game_its_result() {
    assert_eq!(
        corrected(
            "{Hi} 1. e4 {A} e5 $1 {B} (1... c5) 2. Nf3 $2 (2. Nc3 Nf6 (2... Nc6)) Nc6 1-0 {End}",
            1..2,
            &["e6"]
        ),
        "{Hi} 1. e4 {A} 1... e6 $1 {B} (1... c5) 2. Nf3 $2 (2. Nc3 Nf6 (2... Nc6)) 2... Nc6 1-0 {End}"
    );
}

#[test]
fn a_later_move_is_found_by_its_squares_or_else_by_its_spelling() {
    assert_eq!(
        corrected("1. d4 d5 2. Nc3 e6 3. Nf3 *", 2..3, &["Nd2"]),
        "1. d4 d5 2. Nd2 e6 3. Ngf3 *"
    );
    assert_eq!(
        corrected("1. Nf3 d5 2. Ng5 *", 0..1, &["Nh3"]),
        "1. Nh3 d5 2. Ng5 *"
    );
}

#[test]
fn notes_that_no_longer_fit_become_comments() {
    assert_eq!(
        corrected("1. e4 e5 2. Nf3 (2. Bc4 {Sharp}) Nc6 *", 0..1, &["d4"]),
        "1. d4 e5 2. Nf3 {no longer legal: 2. Bc4} {Sharp} 2... Nc6 *"
    );
    assert_eq!(
        corrected(
            "1. e4 e5 2. Nf3 (2. Nc3 Nc6 3. Bc4 Nf6) Nc6 *",
            0..1,
            &["d4"]
        ),
        "1. d4 e5 2. Nf3 (2. Nc3 Nc6 {no longer legal: 3. Bc4 3... Nf6}) 2... Nc6 *"
    );
    assert_eq!(
        corrected("1. e4 e5 2. a3 {Why?} a6 3. Nf3 *", 2..4, &[]),
        "1. e4 e5 {taken back: 2. a3} {Why?} 2. Nf3 *"
    );
}

#[test]
fn the_caller_is_told_what_would_be_dropped() {
    let old = game("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 {Oops} 4. Qxf7# {Mate} 1-0");
    let correction = old.replace_moves(5..6, ["g6"]).unwrap();
    let misfit = correction.misfit().unwrap();
    assert_eq!((misfit.ply(), misfit.moves().len()), (6, 1));
    assert_eq!(misfit.diagnostic().code(), Code::PathBlocked);
    assert!(
        misfit
            .ppgn()
            .ends_with("3. Qh5 g6 {Oops} 4. Qxf7# {Mate} 1-0\n"),
        "{}",
        misfit.ppgn()
    );
    let new = correction.accept();
    assert!(movetext(&new).ends_with("3. Qh5 g6 {Oops} {taken back: 4. Qxf7#} {Mate} *"));
    assert_eq!(old.plies(), 7);
}

#[test]
fn a_new_mate_decides_the_result() {
    let old = "[Result \"1-0\"] [PlyCount \"4\"] 1. f3 e5 2. g4 Qg5 1-0";
    assert_eq!(corrected(old, 3..4, &["Qh4"]), "1. f3 e5 2. g4 Qh4# 0-1");
}

#[test]
fn a_move_does_not_turn_into_a_passage_unasked() {
    let correction = game("1. O@c4 O@a5 2. e4 *")
        .replace_moves(0..1, ["O@e4"])
        .unwrap();
    assert_eq!(correction.misfit().unwrap().ply(), 2);
}

#[test]
fn a_bad_place_or_move_is_an_error() {
    let game = game("1. e4 e5 *");
    assert_eq!(
        game.replace_moves(2..3, ["Nf3"]).unwrap_err(),
        EditError::NoSuchMove(2)
    );
    assert!(matches!(
        game.replace_moves(1..2, ["e4"]),
        Err(EditError::Refused(_))
    ));
    assert_eq!(
        game.replace_moves(2..2, ["Nf3"]).unwrap().accept().plies(),
        3
    );
}

#[test]
fn other_house_rules_keep_the_moves_that_they_allow() {
    let old = game("[FEN \"7k/8/4P3/8/R7/8/8/7K w - - 0 1 c4,e6\"] 1. Kg1 Kg8 2. Rd4 *");
    let correction = old
        .with_house_rules("blocked=stop".parse().unwrap())
        .unwrap();
    assert_eq!(
        correction.misfit().unwrap().diagnostic().code(),
        Code::HouseRule
    );
    let new = correction.accept();
    assert_eq!(
        (movetext(&new).as_str(), new.tag("Rules")),
        ("1. Kg1 Kg8 *", Some("blocked=stop"))
    );
    assert_eq!(new.shared_plies(&old), None);
}

#[test]
fn a_game_continues_its_beginnings_alone() {
    let whole = game("1. O@e4 O@a5 2. e4>a5 {A note} 1-0");
    for (other, shared, continues) in [
        ("1. O@e4 O@a5 2. e2e4a5 *", Some(3), true),
        ("1. O@e4 *", Some(1), true),
        ("1. O@e4 O@b5 *", Some(1), false),
        ("1. O@e4 O@a5 2. e4>a5 e6 *", Some(3), false),
        ("1. e4 *", None, false),
    ] {
        let other = game(other);
        assert_eq!(
            (whole.shared_plies(&other), whole.continues(&other)),
            (shared, continues)
        );
    }
}

#[test]
fn the_legal_part_of_a_record_has_a_true_result() {
    for (text, result) in [
        (
            "[Result \"1-0\"] 1. e4 e5 2. Ke3 1-0",
            GameResult::Unfinished,
        ),
        (
            "[Result \"1-0\"] 1. f3 e5 2. g4 Qh4# 1-0",
            GameResult::Win(portalchess::Color::Black),
        ),
    ] {
        let part = Reader::new(text.as_bytes())
            .next()
            .unwrap()
            .unwrap()
            .game()
            .unwrap();
        assert_eq!(game(&part.to_string()).result(), result);
    }
}
