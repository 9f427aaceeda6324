//! Which reading `repair` takes, where a cheap one is wrong or a writer has habits.

use serde_json::json;

use crate::repair::{SPANISH, kinds, moves, ppgn, repair};
use crate::run::feed;

const START: &str = "1. e4 e5 2. Nf3 Nc6";

#[test]
fn a_legal_text_is_searched_if_its_numbers_or_marks_betray_a_slip() {
    for (sheet, game) in [
        ("4. Nxd4 Nf6 5. Nxc6 bxc6", "d4 exd4 Nxd4 Nf6 Nxc6 bxc6"),
        ("3. 8c4 Nf6 4. d3 Bc5", "Bc4 Nf6 d3 Bc5"),
    ] {
        let repair = repair(&format!("{START} {sheet}"));
        assert_eq!(repair["moves"], moves(&format!("{START} {game}")));
        assert_eq!(repair["status"], "likely");
    }
}

#[test]
fn the_likeliest_slips_are_those_that_people_make() {
    for (sheet, wrong, right) in [
        ("1. e4 e5 2. q3 Nc6 3. Bq2 Nf6 4. d3 d6", "q", "g"),
        (
            "1. e4 c5 2. c4 e6 3. Nf3 d5 4. e5 Nc6 5. d4 Nh6 6. Nbd2 Nf5 7. a3 c4 8. Nxc4 Be7",
            "a3 c4",
            "a3 dxc4",
        ),
        (
            "1. c4 c5 2. b3 b5 3. e3 a6 4. d3 bxa4 5. bxa4 Nf6 6. a3 e6 7. Be2 Be7",
            "xa4",
            "xc4",
        ),
    ] {
        assert_eq!(repair(sheet)["moves"], moves(&sheet.replace(wrong, right)));
    }
    let marked = repair("[FEN \"5rk1/4R2R/5r2/8/8/8/5PPP/6K1 w - - 0 1\"] 1. Rg7+");
    assert_eq!(marked["moves"], json!(["Rhg7+"]));
}

/// The game with numbers that run on, as they do where they are printed.
fn printed(game: &str) -> String {
    let moves: Vec<_> = game
        .split(' ')
        .filter(|word| word.starts_with(char::is_alphabetic))
        .collect();
    let row = |(pair, number): (&[&str], u32)| format!("{number}. {} ", pair.join(" "));
    moves.chunks(2).zip(1..).map(row).collect()
}

#[test]
fn rows_may_be_left_out_or_copied_while_the_numbers_run_on() {
    let rows = "6. Re1 b5 7. Bb3 d6 ";
    for sheet in [
        SPANISH
            .replace("10. Bc2 c5 ", "")
            .replace("14. Nf1", "14. Bb1"),
        SPANISH
            .replace(rows, &rows.repeat(2))
            .replace("14. Nf1", "14. Bb1"),
    ] {
        let repair = repair(&printed(&sheet));
        assert_eq!(
            repair["moves"],
            moves(&SPANISH.replace("Nf1", "Bb1")),
            "{sheet}"
        );
    }
}

#[test]
fn kings_that_signal_the_result_are_taken_out() {
    let repair =
        repair("[FEN \"3b4/3B4/7p/6P1/P2k3P/5K2/8/8 b - - 0 59\"] 59... Ke5 60. Ke4+ 1/2-1/2");
    assert_eq!(kinds(&repair), ["extra", "extra"]);
    assert!(ppgn(&repair).ends_with("1/2-1/2"));
}

#[test]
fn a_last_move_casts_no_doubt_on_the_sound_one_before_it() {
    let repair =
        repair("[FEN \"1k3r2/8/pp2p3/4qN2/P3BnQ1/4RP2/1P4P1/5K2 w - - 4 52\"] 52. Qg7 Kc7 1-0");
    assert_eq!(repair["moves"][0], "Qg7");
    assert_eq!(repair["doubts"][0]["ply"], 1);
}

#[test]
fn no_move_is_invented_for_a_blank_end() {
    let repair = repair("1. e4 e5 2. Nf3 ??? 3. ??? ??? 1-0");
    assert_eq!(repair["status"], "likely");
    assert!(ppgn(&repair).ends_with("2. Nf3 {repair: 3 more moves could not be read} 1-0"));
}

#[test]
fn a_hopeless_end_costs_only_itself() {
    let garbled = "Qa1 15. Kh8 Rh4 16. a8 Kb2 17. Bh1 g1 18. Nb8 Qh1";
    let repair = repair(&SPANISH.replace('*', garbled));
    assert_eq!(repair["status"], "likely");
    assert_eq!(
        repair["moves"].as_array().unwrap()[..26],
        moves(SPANISH).as_array().unwrap()[..26]
    );
    for word in garbled.split(' ').step_by(3) {
        assert!(ppgn(&repair).contains(word), "{word}");
    }
}

#[test]
fn a_remark_keeps_its_moves_and_gets_none_of_our_words() {
    let won = repair(&format!("{START} 3. Bb5 a6 and White won after d4"));
    assert!(ppgn(&won).ends_with("3. Bb5 a6 {and White won after d4} *"));
    let better = repair("1. e4 e5 2. Nf3 -- better was d4 here 3. Bc4 Nf6 4. d3");
    assert!(ppgn(&better).contains("} {better was d4 here} 3. Bc4"));
}

#[test]
fn the_legal_part_of_a_variation_stays_one() {
    let cut = repair("1. e4 e5 (1... c5 2. Nf3 d6 (2... Nc6) 3. d4 cxd4 4. Ne6) 2. Nf3");
    assert_eq!(cut["status"], "likely");
    assert!(ppgn(&cut).contains(
        "(1... c5 2. Nf3 d6 (2... Nc6) 3. d4 cxd4 {repair: not a legal variation: Ne6})"
    ));
    let brace = repair("1. e4 e5 (1... c5 {sharp} 2. Nf3 $14}) 2. Nf3");
    assert_eq!(brace["status"], "failed");
}

#[test]
fn the_piece_letters_that_fit_best_are_used_and_named() {
    let sheet = "1. e4 e5 2. Sf3 Sc6 3. Gb5 a6 4. Gxc6 dxc6 5. O-O Gg4 6. h3 Hf6 7. We1";
    let found = repair(sheet);
    assert_eq!(found["pieces"], "pl");
    assert_eq!(
        found["moves"],
        moves("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O Bg4 h3 Qf6 Re1")
    );
    assert!(
        feed(&["repair"], sheet)
            .err
            .contains("read in Polish piece letters")
    );
}

#[test]
fn a_writers_own_way_with_portals_is_learnt() {
    let game = "O@g4 O@a5 g4>a5 d5 b4 b6 Of3 Nf6 d4 Bf5 axb6 axb6 Nc3 e6 b5 Ob5>f3";
    for sheet in [
        "Pg4 Pa5 g4(a5) d5 b4 b6 Pf3 Nf6 d4 Bf5 axb6 axb6 Nc3 e6 b5 Pb5(f3)",
        "O@g4 O@a5 a5 d5 b4 b6 Of3 Nf6 d4 Bf5 axb6 axb6 Nc3 e6 b5 Of3",
    ] {
        assert_eq!(repair(&printed(sheet))["moves"], moves(game), "{sheet}");
    }
}

#[test]
fn a_table_is_repaired_like_running_text() {
    let repair = repair("No,White,Black\n1,e4,e5\n2,Nf6,Nc6\n3,Bb5,a6\n4,Bxc6,\n5,Nxe5,Qd4\n");
    assert_eq!(
        repair["moves"],
        moves("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 Nxe5 Qd4")
    );
    assert_eq!(kinds(&repair), ["mirrored", "illegible"]);
    assert_eq!(repair["edits"][1]["line"], 5);
}

#[test]
fn a_sheet_that_starts_in_the_middle_of_a_game_fails() {
    let repair = repair("11. Bd3 Nf6 12. O-O Bd7 13. Ne5 Qc7 14. Qf3 Qb6 15. Rc2 a5 *");
    assert_eq!(repair["status"], "failed");
    assert_eq!(repair["cause"], "no-start");
}
