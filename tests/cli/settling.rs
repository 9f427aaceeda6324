//! Finishing a repair: its doubts, `--played`, `--ask` and `--no-comments`.

use std::fs;

use serde_json::{Value, json};

use crate::data::read;
use crate::repair::{kinds, moves, ppgn, repair};
use crate::run::{feed, run, text};

const GAPS: &str = "1. e4 e5 2. -- Nc6 3. d3 -- 4. a3 h6 *";

fn settled(sheet: &str, played: &[&str]) -> Value {
    let mut args = vec!["repair", "--json"];
    args.extend(played.iter().flat_map(|played| ["--played", played]));
    feed(&args, sheet).json().remove(0)
}

fn doubted(repair: &Value) -> Vec<u64> {
    let doubts = repair["doubts"].as_array().unwrap().iter();
    doubts.map(|doubt| doubt["ply"].as_u64().unwrap()).collect()
}

#[test]
fn doubts_stand_least_sure_first_and_leave_out_settled_moves() {
    let open = repair(GAPS);
    let doubts = open["doubts"].as_array().unwrap();
    assert!(doubts.is_sorted_by_key(|doubt| doubt["chance"].as_f64()));
    assert!(doubted(&open)[..2].contains(&2) && doubted(&open)[..2].contains(&5));
    for doubt in doubts {
        assert_eq!(
            doubt["move"],
            open["moves"][doubt["ply"].as_u64().unwrap() as usize]
        );
        assert!(
            !doubt["alternatives"]
                .as_array()
                .unwrap()
                .contains(&doubt["move"])
        );
    }
    assert!(!doubted(&settled(GAPS, &["2. Bc4"])).contains(&2));
}

#[test]
fn played_settles_moves_by_the_games_own_numbers() {
    let both = settled(GAPS, &["2. Bc4", "3... Be7"]);
    assert_eq!(both["moves"], moves("e4 e5 Bc4 Nc6 d3 Be7 a3 h6"));
    let late = "[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 40\"] 40... -- 41. Ra6";
    assert_eq!(
        settled(late, &["40... Kf7"])["moves"],
        json!(["Kf7", "Ra6"])
    );
}

#[test]
fn a_settled_move_overrules_its_cell_unless_later_moves_need_that() {
    let unlike = settled("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 d6 *", &["3... h6"]);
    assert_eq!(unlike["moves"], moves("e4 e5 Nf3 Nc6 Bc4 h6 d3 d6"));
    let short = settled("1. e4 e5 2. Nf3 Nc6 3. Nxd4 Nf6 4. Nxc6 bxc6 *", &["3. d4"]);
    assert_eq!(
        short["moves"],
        moves("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nxc6 bxc6")
    );
}

#[test]
fn a_settled_move_need_not_be_legal_in_the_best_reading() {
    let found = settled(GAPS, &["4. Bxf7+"]);
    assert_eq!(found["moves"][6], "Bxf7+");
    assert_eq!(found["moves"][2], "Bc4");
    assert_eq!(settled(GAPS, &["1. Qh5"])["status"], "failed");
}

#[test]
fn played_needs_one_numbered_move_of_one_game() {
    let no_number = feed(&["repair", "--played", "Bc4"], GAPS);
    assert_eq!(no_number.status, 2);
    assert!(no_number.err.contains("give one move with its number"));
    let two = format!("{GAPS}\n\n{GAPS}");
    assert!(
        feed(&["repair", "--played", "2. Bc4"], &two)
            .err
            .contains("choose one with --game")
    );
    let second = feed(
        &["repair", "--json", "--game", "2", "--played", "2. Bc4"],
        &two,
    )
    .json();
    assert_eq!((second.len(), &second[0]["game"]), (1, &json!(2)));
}

#[test]
fn ask_takes_any_legal_move_and_write_saves_what_was_settled() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.pgn");
    fs::write(&path, "1. e4 e5 2. -- Nc6 3. d3 *").unwrap();
    let unanswered = run(&["repair", "--ask", "--write", text(&path)]);
    assert!(unanswered.err.contains("sheet.pgn has -- for this move."));
    assert_eq!(read(&path), "1. e4 e5 2. -- Nc6 3. d3 *");

    let args = ["repair", "--ask", "--write", "--no-comments", text(&path)];
    let answered = feed(&args, "hello\nKe5\nh4\n");
    assert!(
        answered.err.contains("That is not a move."),
        "{}",
        answered.err
    );
    assert!(answered.err.contains("No legal game that is close"));
    assert!(
        read(&path).contains("\n1. e4 e5 2. h4 Nc6 3. d3 *"),
        "{}",
        read(&path)
    );
}

#[test]
fn no_comments_leaves_out_only_ours() {
    let sheet = "1. e4 {best} e5 2. Nf6 Nc6 solid enough 3. Nxe5 -- 4. d4 *";
    let game = feed(&["repair", "--no-comments"], sheet).ok();
    assert!(game.contains("1. e4 {best} 1... e5 2. Nf3 Nc6 {solid enough} 3. Nxe5"));
    assert!(!game.to_lowercase().contains("repair"));
}

#[test]
fn moves_past_the_end_of_the_sheet_are_changes() {
    let next = settled("1. e4 e5 *", &["2. Nf3"]);
    assert_eq!(
        (&next["status"], kinds(&next)),
        (&json!("certain"), vec!["omitted"])
    );
    let later = settled("1. e4 e5 *", &["2... Nc6"]);
    assert_eq!(
        (&later["status"], kinds(&later)),
        (&json!("likely"), vec!["omitted"; 2])
    );
}

#[test]
fn settled_moves_fill_the_blank_cells_at_the_end() {
    let sheet = "1. e4 e5 2. Nf3 ??? 3. ??? ??? 1-0";
    let filled = settled(sheet, &["2... Nc6", "3. Bb5", "3... a6"]);
    assert_eq!(kinds(&filled), ["illegible"; 3]);
    assert_eq!(filled["status"], "certain");
}

#[test]
fn moves_that_cannot_be_read_stay_in_a_game_without_our_comments() {
    let sheet = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Qh8 Ka1 7. Rh5 Bh1 *";
    let clean = &feed(&["repair", "--json", "--no-comments"], sheet).json()[0];
    assert!(ppgn(clean).ends_with("Be7 {Qh8 Ka1 Rh5 Bh1} *"), "{clean}");
}

#[test]
fn an_impossible_move_is_not_blamed_on_the_sheet() {
    let told = feed(&["repair", "--played", "2. Qh8"], GAPS).err;
    assert!(
        told.contains("has the settled moves") && !told.contains("error["),
        "{told}"
    );
}

#[test]
fn nothing_is_asked_about_a_file_that_cannot_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.csv");
    fs::write(&path, "1,e4,e5\n2,,Nc6\n3,d3,a6\n").unwrap();
    let told = feed(&["repair", "--ask", "--write", text(&path)], "Nf3\n").err;
    assert!(
        told.contains("is left untouched") && !told.contains("Type the move"),
        "{told}"
    );
}

#[test]
fn a_saved_guess_is_reopened_also_among_blank_cells_at_the_end() {
    let saved = "[Repair \"likely\"]\n\n1. e4 e5 2. ??? ??? {repair: written Nf6; or Nh3} 3. ??? *";
    let reopened = repair(saved);
    assert_eq!(reopened["status"], "likely");
    assert_eq!(reopened["moves"][3], "Nf6");
}

#[test]
fn settled_moves_that_go_to_and_fro_past_the_sheet_are_no_endless_cycle() {
    let played = ["4. Nf3", "4... Nf6", "5. Ng1", "5... Ng8"];
    let repair = settled("1. e4 e5 2. Qe9 d6 3. d3 a6", &played);
    let found = repair["moves"].as_array().unwrap();
    assert_eq!(json!(found[3..]), moves("d6 d3 a6 Nf3 Nf6 Ng1 Ng8"));
}

#[test]
fn a_settled_move_that_two_pieces_can_make_stays_in_doubt() {
    let sheet = "1. d4 d5 2. Nf3 Nf6 3. Nd2 e6 *";
    let open = settled(sheet, &["3. Nd2"]);
    assert_eq!((&open["status"], doubted(&open)[0]), (&json!("likely"), 4));
    assert_eq!(settled(sheet, &["3. Nfd2"])["status"], "certain");
}

#[test]
fn a_saved_guess_that_someone_has_commented_on_is_left_alone() {
    let moves = "2. Be2 {repair: written Nf6; or Nh3, Anna says it was the bishop}";
    let saved = format!("[Repair \"likely\"]\n\n1. e4 e5 {moves} Nc6 3. d3 *");
    assert!(ppgn(&settled(&saved, &["3. d3"])).contains(moves));
}
