//! `repair`, on sheets whose game is known.

use std::fs;

use portalchess::{Reader, RepairStatus, Repairer};
use serde_json::{Value, json};

use crate::data::{bundled, larger, read};
use crate::run::{feed, reports, run, text};

pub const SPANISH: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 \
                       8. c3 O-O 9. h3 Na5 10. Bc2 c5 11. d4 Qc7 12. Nbd2 cxd4 13. cxd4 Bb7 \
                       14. Nf1 *";
const PORTAL: &str = "1. O@g4 O@a5 2. g4>a5 d5 3. b4 b6 4. Of3 Nf6 5. d4 Bf5 6. axb6 axb6 \
                      7. Nc3 e6 8. b5 Ob5>f3 *";
const UNSURE: &str = "1. e4 e5 2. ??? Nc6 3. d3 *";
const NO_GAME: &str = "1. a1 b2 2. h8 Qg7 3. Kc5 Rd4 4. g1 Bb3 *";

pub fn repair(sheet: &str) -> Value {
    let mut lines = feed(&["repair", "--json"], sheet).json();
    assert_eq!(lines.len(), 1, "{sheet}");
    lines.remove(0)
}

pub fn moves(game: &str) -> Value {
    let is_move = |word: &&str| word.starts_with(char::is_alphabetic);
    game.split_whitespace().filter(is_move).collect()
}

pub fn kinds(repair: &Value) -> Vec<&str> {
    let edits = repair["edits"].as_array().unwrap().iter();
    edits.map(|edit| edit["kind"].as_str().unwrap()).collect()
}

/// The game that is printed, on one line.
pub fn ppgn(repair: &Value) -> String {
    let words: Vec<_> = repair["ppgn"]
        .as_str()
        .unwrap()
        .split_whitespace()
        .collect();
    words.join(" ")
}

#[test]
fn each_kind_of_slip_is_put_right() {
    for (game, right, written, expected) in [
        (SPANISH, "Bb5", "Bb6", &["character"][..]),
        (SPANISH, "Be7", "Re7", &["character"]),
        (SPANISH, "Re1", "Rel", &["character"]),
        (SPANISH, "Nf3", "Nf6", &["mirrored"]),
        (SPANISH, "Ba4", "Bh4", &["mirrored"]),
        (SPANISH, "Nbd2", "Nd2", &["origin"]),
        (SPANISH, "Bb5 a6", "Bb5", &["omitted"]),
        (SPANISH, "3. Bb5", "3.", &["omitted"]),
        (SPANISH, "3. Bb5 a6 ", "", &["omitted", "omitted"]),
        (SPANISH, "Be7", "Be7 Be7", &["doubled"]),
        (
            SPANISH,
            "6. Re1 b5",
            "6. Re1 b5 6. Re1 b5",
            &["doubled", "doubled"],
        ),
        (SPANISH, "Ba4 Nf6", "Nf6 Ba4", &["swapped", "swapped"]),
        (SPANISH, "Nc6", "--", &["illegible"]),
        (SPANISH, "Nc6", "???", &["illegible"]),
        (SPANISH, "3. Bb5", "3. ?", &["illegible"]),
        (SPANISH, "Nc6", "Nc6 a solid reply", &["remark"]),
        (PORTAL, "Of3 ", "", &["omitted"]),
        (PORTAL, "g4>a5", "g4>h6", &["exit"]),
        (PORTAL, "O@g4 O@a5", "Og4 Oa5", &["character", "character"]),
        (PORTAL, "O@g4", "--", &["illegible"]),
    ] {
        let repair = repair(&game.replace(right, written));
        assert_eq!(repair["moves"], moves(game), "{written}");
        assert_eq!(kinds(&repair), expected, "{written}");
        assert_eq!(reports(repair["ppgn"].as_str().unwrap())[0]["valid"], true);
    }
}

#[test]
fn a_slip_that_is_legal_is_found_from_a_later_move() {
    let repair = repair("1. d4 d5 2. e3 e6 3. Nd2 Nf6 4. Ng3 Bd6 5. Nc3 O-O 6. Nh5 Nxh5 *");
    assert_eq!(repair["status"], "certain");
    assert_eq!(
        repair["edits"],
        json!([{
            "kind": "mirrored", "sheet": 0, "line": 1, "column": 22, "ply": 4, "variation": false,
            "written": "Nd2", "move": "Ne2", "alternatives": [], "elsewhere": [],
        }])
    );
}

#[test]
fn a_legal_game_is_never_changed() {
    let path = bundled("games/random.ppgn");
    assert_eq!(
        run(&["repair", text(&path)]).ok(),
        run(&["fmt", text(&path)]).ok()
    );
    let sloppy = repair("1. e4 e5 7. Nxf3+ Qh4 8. a3 *");
    assert_eq!(sloppy["status"], "unchanged");
    assert_eq!(sloppy["edits"], json!([]));
}

#[test]
fn question_marks_after_a_move_number_are_a_move_even_if_the_rest_is_legal() {
    for (sheet, unread, plies) in [
        (
            "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. ??? ??? 6. d3 d6 *",
            2,
            12,
        ),
        (
            "1. ??? ??? 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. Nxe5 Qd4 *",
            2,
            10,
        ),
        ("1. e4 e5 2.???? *", 1, 2),
    ] {
        assert_eq!(feed(&["validate"], sheet).status, 1, "{sheet}");
        let repair = repair(sheet);
        assert_eq!(repair["status"], "likely", "{sheet}");
        assert_eq!(kinds(&repair), vec!["illegible"; unread], "{sheet}");
        assert_eq!(repair["moves"].as_array().unwrap().len(), plies, "{sheet}");
    }
    assert_eq!(repair("1. f3 e5 2. g4 ??? Qh4# 0-1")["status"], "unchanged");
}

#[test]
fn a_likely_repair_lists_the_other_readings() {
    let repair = repair(UNSURE);
    assert_eq!(repair["status"], "likely");
    let edit = &repair["edits"][0];
    assert!(edit["alternatives"].as_array().unwrap().len() > 3, "{edit}");
    let first = edit["alternatives"][0].as_str().unwrap();
    assert!(ppgn(&repair).contains(&format!("{{repair: written ???; or {first},")));
    assert_eq!(feed(&["repair"], UNSURE).status, 0);
    assert_eq!(feed(&["repair", "--strict"], UNSURE).status, 1);
}

#[test]
fn marks_count_only_for_a_writer_who_uses_them() {
    let sheet = "1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ 4. Be2 Bg4 5. d4 Bxe2 6. Ngxe2 -- 7. Bh6 Qh6 *";
    let queen_takes = |sheet: &str| repair(sheet)["moves"][13] == "Qxh6";
    assert!(queen_takes(&sheet.replace("Qh6", "Qxh6")));
    let bare = sheet
        .replace('+', "")
        .replace("Qx", "Q")
        .replace("Bx", "B")
        .replace("gx", "g");
    assert!(queen_takes(&bare));
    assert_eq!(kinds(&repair(&bare)), ["illegible"]);

    // Only the marks tell that the bishop had gone to b5.
    let told = repair("1. e4 d6 2. -- c6 3. Nf3 Qa5 4. a3 Qxb5 5. d4 Qb6 6. e5 Qxd4 *");
    assert_eq!(told["moves"][2], "Bb5+");
}

#[test]
fn text_that_is_no_game_fails_and_passes_through() {
    for sheet in [
        NO_GAME,
        "1. Buy milk 2. Call Bob 3. e4 *",
        "1. -- -- 2. -- -- 3. e4 *",
    ] {
        let ran = feed(&["repair"], sheet);
        assert_eq!((ran.status, ran.out.trim_end()), (1, sheet));
        assert_eq!(repair(sheet)["status"], "failed");
    }
    let prose = repair("Dear Bob, see you on Monday.");
    assert_eq!(
        (&prose["game"], &prose["status"]),
        (&Value::Null, &json!("failed"))
    );
}

#[test]
fn a_failure_says_how_far_the_game_is_sound() {
    let sheet = "1. e4 e5 2. Nf3 Nc6 3. a1 b2 4. h8 Qg7 5. Kc5 Rd4 6. g1 Bb3 7. Qa7 Kh1 *";
    assert!(
        feed(&["repair"], sheet)
            .err
            .contains("it is sound up to 2... Nc6")
    );
    assert_eq!(repair(sheet)["moves"], moves("e4 e5 Nf3 Nc6"));
}

#[test]
fn an_illegal_move_that_was_played_is_never_certain() {
    for sheet in [
        "1. e4 b6 2. g3 Ba6 3. Bg2 e6 4. Nf3 Nf6 5. O-O Be7 6. d3 O-O 7. Re1 d5 8. Kh1 *",
        "1. e4 e5 2. d4 Bb4+ 3. Nf3 Nc6 4. Bc4 Nf6 5. c3 Ba5 6. O-O O-O *",
        "1. e4 e5 2. Nf3 d6 3. Bb5+ Nc6 4. d4 Nxd4 5. Nxd4 c6 6. Nf3 cxb5 *",
        "1. e4 e5 2. Ke2 Nf6 3. Ke1 Nc6 4. Nf3 Bc5 5. Bc4 d6 6. O-O O-O 7. Re1 *",
        "1. O@c4 O@h5 2. e3 a6 3. Bb5 axb5 4. Nf3 e6 *",
    ] {
        let repair = repair(sheet);
        assert_ne!(repair["status"], "certain", "{sheet}");
        assert!(
            repair["reason"].as_str().unwrap().contains("illegal move"),
            "{repair}"
        );
    }
}

#[test]
fn tags_comments_and_variations_are_kept() {
    let repair = repair(
        "[White \"Ada\"]\n[PlyCount \"5\"]\n\n{Start} 1. e4 e5 2. Nf6! ; why not\n(2. f4 exf4) \
         Nc6 3. Bb5 (3. d4 exd5 4. Nxd4 Nxd4 5. Qxd4) (3... a6 4. Ba4) \
         (3. Kh5 {odd} Qa1) 4. Ba4 b5 1-0 {End}",
    );
    let ppgn = ppgn(&repair);
    for part in [
        "[White \"Ada\"]",
        "[PlyCount \"8\"]",
        "{Start} 1. e4 e5 2. Nf3 $1 {repair: written Nf6",
        "{why not} (2. f4 exf4) 2... Nc6",
        "(3. d4 exd4 {repair: written exd5} 4. Nxd4",
        "(3. Bb5 {repair: left out} 3... a6 4. Ba4)",
        "{repair: not a legal variation: (3. Kh5} {odd} {Qa1)}",
        "4. Ba4 b5 1-0 {End}",
    ] {
        assert!(ppgn.contains(part), "{part} in {ppgn}");
    }
}

#[test]
fn other_piece_letters_are_read_and_written() {
    let sheet = "1. e4 e5 2. Sf6 Sc6 3. Lb5 a6 4. Lxc6 dxc6 5. Sxe5 *";
    let game = moves("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 Nxe5");
    assert_eq!(repair(&format!("[Pieces \"de\"]\n{sheet}"))["moves"], game);
    let polish = feed(&["repair", "--input-pieces", "de", "--pieces", "pl"], sheet).ok();
    assert!(
        polish.contains("2. Sf3 {repair: written Sf6} 2... Sc6 3. Gb5"),
        "{polish}"
    );
}

#[test]
fn a_change_is_shown_at_its_line() {
    let ran = feed(&["repair"], SPANISH.replace(" 2. Nf3", "\n2. Nf6"));
    assert!(
        ran.err
            .starts_with("repair[mirrored]: Nf6 is read as 2. Nf3\n --> -:2:4\n"),
        "{}",
        ran.err
    );
    assert!(ran.err.ends_with("game 1 of -: certain, with 1 change\n"));
}

#[test]
fn write_makes_only_the_certain_repairs() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("round.pgn");
    let others = format!("1.d4   d5 *\n\n{UNSURE}\n\n{NO_GAME}\n");
    fs::write(&path, &others).unwrap();
    assert_eq!(run(&["repair", "--write", text(&path)]).status, 1);
    assert_eq!(read(&path), others);

    fs::write(
        &path,
        format!("{}\n\n{others}", SPANISH.replace("Nf3", "Nf6")),
    )
    .unwrap();
    let ran = run(&["repair", "--write", text(&path)]);
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    let written = read(&path);
    assert!(written.contains("2. Nf3 {repair: written Nf6}") && written.ends_with(&others));
    assert_eq!(reports(written).len(), 4);

    fs::write(&path, SPANISH.replace("Nf3 ", "Nf6\r\n")).unwrap();
    run(&["repair", "--write", text(&path)]).ok();
    assert!(read(&path).ends_with(" *\r\n\r\n"));
}

#[test]
fn the_output_does_not_depend_on_jobs() {
    let sheets = format!("{}\n\n{UNSURE}\n\n", SPANISH.replace("Nf3", "Nf6")).repeat(3);
    let on = |jobs| feed(&["repair", "--jobs", jobs], &sheets);
    let alone = on("1");
    assert!(alone.err.ends_with("6 games: 3 certain, 3 likely\n"));
    assert_eq!(alone, on("3"));
}

#[test]
#[ignore = "slow"]
fn slips_far_apart_in_a_long_game_are_all_found() {
    let round = "Nf3 Nf6 Ng1 Ng8 ";
    let stretch = format!("{} Nf3 Nf6 Nf6 Ng1 Ng8 ", round.repeat(250));
    let repair = repair(&stretch.repeat(2));
    assert_eq!(repair["moves"], moves(&round.repeat(502)));
    assert_eq!(kinds(&repair), ["doubled"; 2]);
}

#[test]
fn a_settled_move_is_kept_and_the_rest_is_solved_again() {
    let sheet = "1. e4 e5 2. -- Nc6 3. -- Nf6 4. Ng5 d5 5. exd5 Nxd5 6. Nxf7 Kxf7 *";
    let record = Reader::new(sheet.as_bytes()).next().unwrap().unwrap();
    let settled = |text| Repairer::new(&record).played(text).unwrap().solve();

    let second = settled("2. Bc4");
    assert_eq!(second.edits()[0].played().unwrap().san(), "Bc4");
    assert_eq!(second.edits()[1].played().unwrap().san(), "Nf3");
    assert_eq!(settled("1... Qh5").status(), RepairStatus::Failed);
}

#[test]
fn what_is_no_slip_of_a_move_is_not_repaired() {
    for sheet in [
        "1. e4 e5 {a start 2. Nf3 Nc6 3. Bc4 Bc5 {even} 4. O-O *",
        "1. e4 e5 2. Nf6 ) Nc6 3. Nxe5 *",
        "1. f3 e5 2. g4 Qh4# 1-0",
    ] {
        let repair = repair(sheet);
        assert_eq!(repair["status"], "failed", "{sheet}");
        assert_eq!(ppgn(&repair), sheet);
    }
}

#[test]
fn a_remark_in_brackets_becomes_a_comment() {
    let repair = repair("1. d4 d5 (a solid reply) 2. c4 (2. Nf3 is calm Nf6) e6 *");
    assert_eq!(kinds(&repair), ["remark", "remark"]);
    assert!(
        ppgn(&repair).contains("d5 {(a solid reply)} 2. c4 (2. Nf3 {is calm} 2... Nf6) 2... e6")
    );
}

#[test]
fn many_hopeless_variations_do_not_add_up_to_a_long_search() {
    let repair = repair(&format!("1. e4 {}", "(1. ??? ??? 2. ???) ".repeat(2_000)));
    assert_eq!(repair["moves"], moves("e4"));
    assert_eq!(kinds(&repair).len(), 2_000);
}

#[test]
fn a_sheet_far_longer_than_any_game_fails() {
    let repair = repair(&format!("e5 {}", "Nf3 Nf6 Ng1 Ng8 ".repeat(6_000)));
    assert_eq!(repair["reason"], "it is far longer than any score sheet");
}

#[test]
fn validate_points_to_repair_when_one_change_is_not_enough() {
    let points = |sheet: &str| reports(sheet)[0].to_string().contains("portalchess repair");
    let one_slip = SPANISH.replace("Nf3", "Nf6");
    assert!(!points(&one_slip));
    assert!(points(&one_slip.replace("Be7", "Re7")));
}

#[test]
#[ignore = "needs the larger data"]
fn real_mistakes_are_repaired_and_garbled_games_fail_in_full() {
    let path = larger("public/flawed/chessdoctor.pgn");
    let games = run(&["repair", "--json", text(&path)]).json();
    let changed: Vec<_> = games
        .iter()
        .filter(|game| game["status"] != "unchanged")
        .map(|game| json!([game["game"], game["status"]]))
        .collect();
    // Game 38 has two fair readings of a rook's move, game 39 lacks two moves and has several wrong
    // ones, and game 43 lacks its first ten.
    let expected = json!([
        [36, "likely"],
        [38, "likely"],
        [39, "likely"],
        [43, "failed"],
        [45, "certain"]
    ]);
    assert_eq!(json!(changed), expected);
}

#[test]
fn moves_that_a_remark_may_only_mention_are_never_certain() {
    for end in [
        "Black resigned in view of 4. Bxc6 dxc6 5. Nxe5 1-0",
        "and White won after 4. d4",
        "and Bxc6 wins 1-0",
    ] {
        let sheet = format!("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 {end}");
        assert_eq!(repair(&sheet)["status"], "likely", "{end}");
    }
}

#[test]
fn a_last_capture_that_is_written_twice_may_be_a_recapture() {
    assert_eq!(repair("1. e4 d5 2. exd5 exd5 0-1")["status"], "likely");
}

#[test]
fn stray_digits_do_not_shift_the_cells_of_a_legal_game() {
    let repair = repair("1. a3 93 a6 3. c3 c6\n2. b3 b6 4. d3 d6");
    assert_eq!(repair["moves"], moves("a3 a6 c3 c6 b3 b6 d3 d6"));
    assert_eq!(repair["written"][7][0], "d6");
    assert_eq!(kinds(&repair), ["remark"]);
    assert_eq!(repair["status"], "likely");
}
