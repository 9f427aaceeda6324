//! `certain` is earned: a slip is put right, or else the repair is only `likely`.

use std::fs;

use crate::copies::merge;
use crate::data::read;
use crate::repair::{SPANISH, kinds, moves, ppgn, repair};
use crate::run::{feed, run, text};

#[test]
fn two_moves_of_one_player_may_be_in_each_others_row() {
    let game = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. O-O Nxe4 5. d4 Nd6 6. Bxc6 dxc6 7. dxe5 Nf5";
    let repair = repair(&game.replace("Nf6 4. O-O Nxe4", "Nxe4 4. O-O Nf6"));
    assert_eq!(repair["moves"], moves(game));
    assert_eq!(kinds(&repair), ["transposed"; 2]);
}

#[test]
fn moves_that_are_joined_or_in_look_alike_characters_are_read() {
    for (sheet, game) in [
        ("d4 d5 Nf3Nf6 c4 e6", "d4 d5 Nf3 Nf6 c4 e6"),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5 О-О", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O"),
        ("1. e4 e5 2. 93 96 3. Nf3 Nc6", "e4 e5 g3 g6 Nf3 Nc6"),
    ] {
        assert_eq!(repair(sheet)["moves"], moves(game), "{sheet}");
    }
}

#[test]
fn a_time_with_its_unit_is_one_comment() {
    assert!(ppgn(&repair("1. c4 9s e5 6s")).contains("1. c4 {9s} 1... e5 {6s}"));
}

#[test]
fn a_dropped_move_or_an_unexplained_number_is_only_likely() {
    for sheet in [
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 3. Bc4 Bc5 4. c3 Nf6",
        "1. e4 e5 2. Nf3 Nc6 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6",
        "1. e4 e5 2. 93 96",
        "1. e4 e5 2. Nf6 Nc6 now threatens Nxe5 again 3. Bb5 a6",
        "1. e4 e5 2. Nf6 Nc6 7. Nxe5 Nxe5 8. d4",
    ] {
        assert_eq!(repair(sheet)["status"], "likely", "{sheet}");
    }
}

/// The model has no event for any of these slips.
#[test]
fn an_unknown_kind_of_slip_misleads_only_where_it_looks_just_like_a_known_one() {
    let played: Vec<_> = SPANISH
        .split_whitespace()
        .filter(|word| word.starts_with(char::is_alphabetic))
        .collect();
    let slips: [fn(&mut Vec<&str>, usize); 4] = [
        |cells, at| cells[at..at + 4].rotate_left(2),
        |cells, at| cells[at..at + 3].rotate_left(1),
        |cells, at| cells.swap(at, at + 3),
        |cells, at| cells.insert(at, cells[at + 4]),
    ];
    let numbered = |(row, number): (&[&str], u32)| format!("{number}. {} ", row.join(" "));
    let mut sheets = String::new();
    for slip in slips {
        for at in (2..18).step_by(3) {
            let mut cells = played.clone();
            slip(&mut cells, at);
            sheets.extend(cells.chunks(2).zip(1..).map(numbered));
            sheets += "*\n\n";
        }
    }
    let repairs = feed(&["repair", "--json"], sheets).json();
    assert_eq!(repairs.len(), 24);
    let wrong = repairs
        .iter()
        .filter(|repair| repair["status"] == "certain" && repair["moves"] != moves(SPANISH));
    // `2. Nc6 Bb5 3. Nf3` is just what a plain swap makes of `2. Bb5 Nc6 3. Nf3`, which is legal too.
    for repair in wrong {
        assert_eq!(kinds(repair), ["swapped"; 2], "{}", ppgn(repair));
    }
}

#[test]
fn an_end_that_cannot_be_read_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.pgn");
    fs::write(&path, "1. e4 e5 2. Nf3 Nc6 3. ??? *").unwrap();
    let asked = feed(&["repair", "--ask", text(&path)], "Bb5\n");
    assert!(asked.err.contains("its next move cannot be read"));
    assert!(asked.err.contains("certain") && asked.out.contains("3. Bb5"));
}

#[test]
fn a_guess_that_is_saved_is_doubted_until_it_is_settled() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.pgn");
    fs::write(&path, "1. e4 e5 2. ??? Nc6 3. ??? Nf6 4. a3 a6 *").unwrap();
    run(&["repair", "--write", "--played", "2. Bc4", text(&path)]);
    run(&["validate", text(&path)]).ok();
    let later = repair(&read(&path));
    assert_eq!(later["status"], "likely");
    assert_eq!(later["doubts"][0]["ply"], 4);

    let by_hand = read(&path).replace("3. Nf3 {", "3. d3 {");
    assert_eq!(repair(&by_hand)["moves"][4], "d3");

    run(&["repair", "--write", "--played", "3. d3", text(&path)]).ok();
    assert!(!read(&path).contains("[Repair "));
    assert_eq!(repair(&read(&path))["status"], "unchanged");
}

#[test]
fn guessed_piece_letters_are_certain_only_if_no_others_fit_as_well() {
    for (sheet, status) in [
        ("1. e4 e5 2. Se2 d6 3. d3 *", "likely"),
        ("1. e4 e5 2. Ce2 d6 3. d3 *", "likely"),
        ("1. e4 e5 2. Sf3 d6 *", "certain"),
    ] {
        assert_eq!(repair(sheet)["status"], status, "{sheet}");
    }
    let settled = feed(
        &["repair", "--json", "--played", "2. Ne2"],
        "1. e4 e5 2. Se2 d6 3. d3",
    );
    assert_eq!(settled.json()[0]["status"], "certain");
}

#[test]
fn no_move_is_dropped_from_a_variation() {
    let sheet = "1. e4 e5 2. Nf3 (2. Bc4 Nf6 Qh8 3. d3 Bc5 4. Nc3 d6) Nc6 *";
    let repair = &feed(&["repair", "--json", "--no-comments"], sheet).json()[0];
    assert_eq!(repair["status"], "likely");
    assert!(ppgn(repair).contains("Qh8"), "{repair}");
}

#[test]
fn question_marks_for_blacks_last_move_are_asked_for_too() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.pgn");
    fs::write(&path, "1. e4 e5 2. Nf3 ??? {smudged} *").unwrap();
    assert_eq!(repair(&read(&path))["cause"], "end-unread");
    let asked = feed(&["repair", "--ask", text(&path)], "d6\n");
    assert!(asked.err.contains("certain") && asked.out.contains("2. Nf3 d6"));
    let merged = merge(&read(&path), "1. e4 e5 2. Nf3 d6 *", &["--json"]).json();
    assert_eq!(merged[0]["moves"][3], "d6");
    assert_ne!(merged[0]["cause"], "copies-differ");
    for annotated in [
        "1. f3 e5 2. g4 Qh4# ??? 0-1",
        "1. e4 e5 2. Nf3??? *",
        "1. e4 e5 2. Nf3 ?? *",
    ] {
        assert_eq!(repair(annotated)["status"], "unchanged", "{annotated}");
    }
}

#[test]
fn a_variation_of_an_earlier_move_is_not_made_another_line() {
    let repair = repair("1. d4 d5 2. c4 e6 (2. Nf3 Nf6 3. Bf4) 3. Nc3 *");
    assert_eq!(repair["cause"], "variation-cut");
    assert!(ppgn(&repair).contains("(2. Nf3 Nf6 3. Bf4)"), "{repair}");
}

#[test]
fn a_last_cell_that_may_be_a_move_is_not_dropped_for_certain() {
    for sheet in [
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 d3 *",
        "1. e4 e5 2. Nf3 Nf3 *",
    ] {
        assert_eq!(repair(sheet)["status"], "likely", "{sheet}");
    }
}

#[test]
fn a_shorter_copy_does_not_make_a_doubtful_end_certain() {
    let start = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6";
    for end in [
        "5. ??? ??? 6. ???",
        "resigned in view of 5. O-O Nxe4",
        "Resigned. If 5. O-O Nxe4",
        "resigned due to: 5. O-O Nxe4",
    ] {
        let sheet = format!("{start} {end} 0-1");
        assert_eq!(repair(&sheet)["status"], "likely", "{end}");
        let merged = merge(&sheet, &format!("{start} 0-1"), &["--json"]).json();
        assert_eq!(merged[0]["status"], "likely", "{end}");
    }
}

#[test]
fn a_guess_of_a_merge_or_in_a_swap_is_doubted_again() {
    let gap = "1. e4 e5 2. ??? Nc6 3. d3 Nf6 *";
    let swap = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Nf6 Bc5 5. O-O Be7 *";
    for saved in [merge(gap, gap, &[]).out, feed(&["repair"], swap).out] {
        let again = repair(&saved);
        assert_eq!(
            (&again["status"], kinds(&again)),
            (&"likely".into(), vec![]),
            "{saved}"
        );
    }
    let whole = gap.replace("???", "Bc4");
    let merged = merge(&whole, &feed(&["repair"], gap).out, &[]);
    assert!(merged.err.contains("certain") && !merged.out.contains("[Repair "));
}
