//! The reader's laws, each on the forms that once fooled it. `tests/library/untidy.rs` combines them.

use serde_json::{Value, json};

use crate::run::{errors, feed, reports};
use crate::spellings::{check, formatted};

/// The message of the first error, with its label.
#[track_caller]
fn refusal(input: impl AsRef<[u8]>) -> String {
    let reports = reports(input);
    let error = reports.iter().flat_map(errors).next().expect("an error");
    format!(
        "{}: {}",
        error["message"].as_str().unwrap(),
        error["label"].as_str().unwrap_or_default()
    )
}

#[track_caller]
fn assert_causes(cases: &[(&str, &str)]) {
    for (input, cause) in cases {
        let said = refusal(input);
        assert!(said.contains(cause), "{input:?} gives {said:?}");
    }
}

fn tags(input: &str) -> Vec<Value> {
    reports(input)
        .iter()
        .map(|report| report["tags"].clone())
        .collect()
}

#[test]
fn text_that_is_passed_over_and_holds_moves_is_an_error() {
    check(&[
        (
            "1. e4 e5 1-0\n\nGame 2: 1. d4 d5 2. Ke3 e6",
            "2 1-0 unchecked-moves",
        ),
        (
            "1. e4 e5 1-0\n\n> 1. d4 d5\n> 2. Ke3 e6",
            "2 1-0 unchecked-moves",
        ),
        ("START 1-0 resigned in view of 24. Qh7", "4 1-0 stray-text"),
        ("START resigned in view of 24. Qh7 1-0", "4 1-0 stray-text"),
        ("START {Or 3. Ke3 Ke6} *\n% 1. d4 d5 2. Ke3", "4 *"),
    ]);
    assert_causes(&[
        ("1. d4 d5 2. c4 e6 **3. Nc3 Nf6** 4. Ke3", "Markdown"),
        ("**1. d4 d5 2. Ke3**", "Markdown"),
        ("> 1. d4 d5\n> 2. Ke3", "quoted"),
        ("[Event \"a\"]\n\n1.&nbsp;d4&nbsp;d5", "&nbsp;"),
        (
            "[Event \"a\"]\\n\\n1. d4 d5\\n2. Ke3 *",
            "\\n is written out",
        ),
    ]);
    let appended = "1. d4 d5 *\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let file: Vec<u8> = "1. e4 e5 *\n".bytes().chain(appended).collect();
    assert!(refusal(file).contains("UTF-16"));
}

#[test]
fn prose_with_moves_can_be_allowed_or_made_a_comment() {
    let file = "All about 1. d4 d5\n\n[Event \"a\"]\n\n1. e4 e5 1-0\n\nBetter was 1. c4 c5.\n";
    assert_eq!(feed(&["validate"], file).status, 1);
    feed(&["validate", "--allow", "unchecked-moves"], file).ok();
    let repaired = feed(&["repair"], file);
    assert!(repaired.err.contains("likely"), "{}", repaired.err);
    assert_eq!(
        formatted(&["--strict"], &repaired.ok()),
        "{All about 1. d4 d5} 1. e4 e5 1-0 {Better was 1. c4 c5.}"
    );
}

#[test]
fn a_comment_may_not_swallow_the_next_moves() {
    check(&[
        ("1. e4 e5; 2. Ke3 Nc6;", "2 * unchecked-moves"),
        (
            "{good 1. d4 d5 2. Ke3 {odd}\n\n1. e4 e5 *",
            "0 * unclosed-comment",
        ),
        ("1. e4 e5 ; and then 2. Ke3 1-0", "2 * unchecked-moves"),
        ("1. e4 e5 {good 2. Ke3 Nc6 {odd} *", "2 * unclosed-comment"),
        ("1. e4 e5 ; or 2. d4 d5\n2. Nf3 *", "3 *"),
    ]);
    assert_causes(&[("e4;e5\nd5;d6", ";")]);
}

#[test]
fn short_captures_and_garbled_moves_are_not_swallowed_either() {
    check(&[
        ("1. e4 d5; 2. exd Qxh", "2 * unchecked-moves"),
        ("1. e4 d5; 2. ed", "2 * unchecked-moves"),
        ("1. e4 d5; 2. Nf9", "2 * unchecked-moves"),
        ("1. e4 d5 {good 2. exd Qxh {bad} *", "2 * unclosed-comment"),
        ("1,e4,e5\n2,Nf3,Nc6\n,BxN,QxQ", "4 * ambiguous"),
        ("1. e4 d5 1-0 and then BxN QxQ", "2 1-0 unchecked-moves"),
        ("1. e4 d5; be careful", "2 *"),
        ("1. e4 d5 1-0 saved by chess.exe v1", "2 1-0 stray-text"),
    ]);
}

#[test]
fn the_numbers_of_the_next_game_do_not_clear_a_comment() {
    check(&[
        (
            "1. a3 a6; 2. b3 b6 *\n\n{good 1. Nf3 Nf6 {odd};\n2. Nc3 Nc6 *",
            "2 * unclosed-comment",
        ),
        (
            "1. a3 a6 {good 2. b3 b6 *\n\n1. Nf3 Nf6 {odd} 2. Nc3 Nc6 *",
            "2 * unclosed-comment",
        ),
        (
            "1. a3 a6; 2. b3 b6 * 1. Nf3 Nf6\n2. Nc3 Nc6 *",
            "2 * unchecked-moves",
        ),
        ("1. a3 a6 ; or 1. Nf3 Nf6\n2. Nc3 Nc6 *", "4 *"),
        ("1. a3 a6 {or 2. b3 b6 {odd} 2. Nc3 *", "3 * nested-brace"),
    ]);
}

#[test]
fn a_sentence_that_starts_like_a_move_is_not_played() {
    for input in [
        "1. e4 e5 2. Nf3 Nc6 3. Bb5\n\na6 was expected, but Black resigned.",
        "1. e4 e5 2. Nf3 Nc6 3. Bb5\n\na6 next",
        "1. e4 e5 2. Nf3 Nc6 3. d4\ned. note: the rest is lost",
    ] {
        let report = &reports(input)[0];
        assert!(report["valid"] == false || report["plies"] == 5, "{report}");
    }
}

#[test]
fn numbers_are_evidence() {
    assert_causes(&[
        (
            "1. d4 Nf6 2. Nf3 g6 3. g3 Bg7 4. Bg2 d6 5... O-O",
            "White's move 5 is missing",
        ),
        (
            "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. cxd5 (4... Nxd5)",
            "variation",
        ),
        ("1. e4 e5 2. Nf3 Nc6 3. d3 d6 2. a3 a6 3. h3 h6", "go back"),
        ("No,White,Black\n1,e4,e5\n3,d3,d6\n2,Nf3,Nc6", "go back"),
        ("1. a3 93 a6 3. c3 c6\n2. b3 b6 4. d3 d6", "go back"),
    ]);
    check(&[
        ("1. e4 e6 2. d4 d5\n\n1. c4 Nf6 2. Nc3 c5", "4 * | 4 *"),
        ("1. e4 e5 2. Nf3 Nc6 8. d3 d6 4. a3", "7 * move-number"),
        ("START 1-0\n3. d3 d6", "4 1-0 unchecked-moves"),
    ]);
    let paged = reports("1. e4 e5 2. Nf3 Nc6\nPage 1/2\n3. d3 d6");
    assert!(paged.len() == 1 && paged[0]["valid"] == false);
}

#[test]
fn tags_stay_with_their_own_game() {
    check(&[(
        "[Event \"a\"]\n[White \"A\"]\n[Event \"b\"]\n\n1. e4 *",
        "1 *",
    )]);
    assert_eq!(
        tags("[Event \"a\"]\n[White \"A\"]\n\n[Board \"2\"]\n[Event \"b\"]\n\n1. e4 *"),
        [
            json!({"Event": "a", "White": "A"}),
            json!({"Board": "2", "Event": "b"})
        ]
    );
}

#[test]
fn a_header_decides_its_table() {
    assert_causes(&[
        (
            "No,White,Black,Best\n1,e4,e5,\n2,Nf3,,d6\n3,d4,d5,",
            "Black's move 2 is not written",
        ),
        ("id,moves\n1,e4 e5\n2,d4 d5", "no score sheet"),
        ("1,e4,e5,solid\n2,Nf3,Nc6,", "no header"),
    ]);
    let table = "No,White,Black,Notes\n1,e4,e5,1/2 hour late\n2,Nf3,Nc6,f4 is the gambit\n";
    check(&[
        ("No,White,Black,Best\n1,e4,e5,\n2,Nf3,,d6", "3 *"),
        (table, "4 *"),
        (&format!("{table}3,Bb5,resigns,Nf6"), "5 * stray-text"),
        (&format!("{table}Best move:,Bb5,a6"), "4 *"),
        (
            "No,White,Time,Black,Time,No,White,Time,Black,Time\n1,e4,1,e5,2,3,Bb5,3,a6,4\n2,Nf3,2,Nc6,3,4,Ba4,5,,",
            "7 *",
        ),
        (
            "No\tWhite\tBlack\tEval\n1\te4\te5\t1.0\n2\tNf3\tNc6\t0.5",
            "4 *",
        ),
        ("Schwarz-Weiß\n1 e4 e5\n2 Nf3 Nc6", "4 * stray-text"),
    ]);
}

#[test]
fn what_a_spreadsheet_makes_of_a_table_is_read_or_named() {
    let long = "long ".repeat(100);
    check(&[
        (
            &format!("No,White,Black,Notes\n1,e4,e5,{long}\n2,Nf3,,"),
            "3 *",
        ),
        (&format!("No,White,Black,{long}\n1,e4,e5,\n2,Nf3,,"), "3 *"),
        ("1.00,e4,e5\n2.00,Nf3,Nc6", "4 *"),
        (",White,Black\n0,e4,e5\n1,Nf3,Nc6", "4 *"),
    ]);
    assert_causes(&[("1,e4,e5\n2,Nf3,01:00:00 AM", "spreadsheet")]);
}

#[test]
fn a_label_takes_one_cell_and_any_piece_language() {
    let table = "1;e4;e5\n2;Nf3;Nc6";
    assert_eq!(
        tags(&format!("White;Kowalski;;Elo;1500\n{table}")),
        [json!({"White": "Kowalski", "Elo": "1500"})]
    );
    assert_eq!(
        tags(&format!(
            "Opening: Ruy Lopez, plan for Black: a6 and b5\n{table}"
        )),
        [json!({"Opening": "Ruy Lopez, plan for Black: a6 and b5"})]
    );
    for moves in [table, "1. e4 e5 2. Nf3"] {
        assert_eq!(
            tags(&format!(
                "Białe: Ada\nCzarne: Bo\nWynik: 1-0\nData: 12.07.2026\n{moves}"
            )),
            [json!({"White": "Ada", "Black": "Bo", "Result": "1-0", "Date": "2026.07.12"})]
        );
        assert_eq!(
            tags(&format!("Weiß: Ada\n\n{moves}")),
            [json!({"White": "Ada"})]
        );
    }
}

#[test]
fn a_label_swallows_no_moves() {
    for input in [
        "White: e4\nBlack: Ke3\nWhite: Nf3\nBlack: Qh1\n1-0",
        "Portals: e4 a5, Moves: Ke3 Ke6 Qh8\n*",
    ] {
        let report = &reports(input)[0];
        assert_eq!(errors(report)[0]["code"], "unchecked-moves", "{input}");
    }
    assert_eq!(
        tags("White: Ted2\nBlack: B1\n1. e4 *"),
        [json!({"White": "Ted2", "Black": "B1"})]
    );
    assert_eq!(
        tags("Portals: e4 a5, White: e4 fan\n1. Nf3 *"),
        [json!({"Portals": "e4 a5", "White": "e4 fan"})]
    );
}

#[test]
fn other_programs_may_use_the_names_of_our_tags() {
    for head in [
        "Rules: FIDE\nVariant: Najdorf",
        "[Rules \"FIDE\"]\n[Pieces \"32\"]",
    ] {
        let written = feed(&["fmt"], format!("{head}\n\n1. e4 c5 *")).ok();
        for word in head.split(|c: char| !c.is_alphanumeric()) {
            assert!(written.contains(word), "{word} in {written}");
        }
    }
    let polish = feed(&["fmt", "--pieces", "pl"], "[Pieces \"32\"] 1. Nf3").ok();
    assert!(polish.contains("\"32\"") && formatted(&[], &polish) == "1. Nf3 *");
}

#[test]
fn a_result_that_the_board_rules_out_is_doubted() {
    check(&[
        (
            "[FEN \"4k3/8/8/8/8/8/8/3QK3 w - - 0 1\"] 1. Kd2 0-1",
            "1 0-1 already-drawn",
        ),
        ("[Result \"0-0\"] 1. f3 e5 2. g4 Qh4# 0-0", "4 * result-tag"),
    ]);
}

#[test]
fn a_spelling_with_one_meaning_is_read() {
    check(&[
        ("[Pieces \"pl\"] 1. f3 e5 2. g4 Hh4X 0-1", "4 0-1"),
        ("[Pieces \"pl\"] 1. e4 a6 2. e5 d5 3. e:d6 b.p.", "5 *"),
        ("1. e4 (1. d4 <> 2. c4) *", "1 *"),
        ("[Event\n\"x\"]\n\n1. e4 *", "1 *"),
    ]);
    let epd = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - id \\\"Tal, M\\\";\"] 1. e4 *";
    assert_eq!(reports(epd)[0]["variant"], "orthodox");
}

#[test]
fn a_form_that_is_not_read_has_its_cause_named() {
    assert_causes(&[
        ("[Białe \"Paweł\"]\n\n1. e4 *", "the letter ł"),
        ("1. с4 е5", "Cyrillic"),
        ("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. О-О", "Cyrillic"),
        ("1. Кc3", "Cyrillic"),
        ("1. d4 e6 2. c4 Bb4+Bd2", "a space is missing"),
        ("1. e4 {a {b} c} e5", "nest"),
    ]);
}

#[test]
fn reading_goes_on_after_a_game_that_is_past_the_limit() {
    let long = "x ".repeat(9 << 20);
    let reports = reports(format!(
        "[Event \"a\"]\n\n1. e4 {{{long}}} *\n\n[Event \"b\"]\n\n1. d4 Ke7 *\n"
    ));
    let codes: Vec<_> = reports
        .iter()
        .flat_map(errors)
        .map(|error| &error["code"])
        .collect();
    assert_eq!(codes, ["limit", "own-piece"]);
}

#[test]
fn a_game_may_open_with_blank_cells() {
    for between in [" ", "\n"] {
        let game = ["1. -- --", "2. -- --", "3. Bb5 a6"].join(between);
        assert_causes(&[(&game, "no move is written here")]);
    }
}

#[test]
fn a_score_in_a_title_is_no_result_of_the_game_above() {
    check(&[
        (
            "START\n\nGame 2: Bo - Ada, 0-1\n1. d4 d5",
            "4 * stray-text | 2 *",
        ),
        (
            "START\n\nWhite resigns 0-1\n1. d4 d5",
            "4 0-1 stray-text | 2 *",
        ),
        (
            "START\n\nAgreed 1/2-1/2\n---\n1. d4 d5",
            "4 1/2-1/2 stray-text stray-text | 2 *",
        ),
        (
            "START\n\nGame 2\n{Or 1. c4 c5}\n1. d4 d5",
            "4 * stray-text | 2 *",
        ),
        ("START\n\nWhite won 1-0\n1. d4 d5", "4 1-0 stray-text | 2 *"),
        (
            "START\n\n## Ada vs Bo 1-0\n\n1. d4 d5",
            "4 * stray-text | 2 *",
        ),
        ("START\n\nAda 1-0 Bo\n1. d4 d5", "4 * stray-text | 2 *"),
        (
            "START\nWhite resigns 0-1\n1. d4 d5",
            "4 0-1 stray-text | 2 *",
        ),
        (
            "START\n\nWhite resigns 0-1\n\n1. d4 d5",
            "4 0-1 stray-text | 2 *",
        ),
    ]);
}

#[test]
fn a_result_above_the_moves_does_not_part_them_from_their_tags() {
    let fen = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]";
    check(&[
        ("White: Ada\n1-0\nNo,White,Black\n1,e4,e5", "2 * stray-text"),
        ("[White \"Ada\"]\n1-0\n{won} START", "4 * stray-text"),
        ("White: Ada\n1-0\nWhite: Bo\nSTART", "0 1-0 | 4 *"),
        ("White: Ada\nBlack: Bo\n1-0\nSTART 1-0", "4 1-0 stray-text"),
        (
            &format!("{fen}\n\n*\n1. e4 e5"),
            "1 * stray-text no-such-piece",
        ),
        ("[White \"Ada\"]\n\n1-0\n\nSTART", "0 1-0 | 4 *"),
    ]);
}

#[test]
fn no_result_is_cut_out_of_a_time_a_date_or_castling() {
    check(&[
        ("START 0.5-0.5 {agreed}", "4 1/2-1/2"),
        ("START 0-0,5 {late}", "4 *"),
        ("START resigned with 0:11 left 1-0", "4 1-0 stray-text"),
        ("START\nAdjourned at 1:01 PM", "4 * stray-text"),
        ("[Result \"1-0\"]\n1/2/2026\nSTART", "4 1-0 stray-text"),
        ("1.e4 e5,2.Nf3 Nf6,3.Bc4 Bc5,4.d3 0-0,5.Nc3 d6", "10 *"),
        (
            "START 1-01. d4 d5 1/21 c4 0,5-0,5.",
            "4 1-0 | 2 1/2-1/2 | 1 1/2-1/2 stray-text",
        ),
    ]);
    let dated = reports("1. e4 e5\n\n1/21 club night\n1. d4 d5");
    assert_eq!(dated[0]["result"], "*");
}

#[test]
fn a_comment_may_not_swallow_a_result_or_the_next_game() {
    check(&[
        ("1. f3 e5 2. g4 Qh4#; 1-0", "4 * unchecked-moves"),
        ("START;1-0;Ada;Bo", "4 * unchecked-moves"),
        ("[Result \"1-0\"] START; 1-0", "4 1-0"),
        ("1. e4 e5 (1... c5 ; 1-0\n) 2. Nf3", "3 *"),
        ("1. e4 {v2 :-{ } e5", "2 * nested-brace"),
        ("START ; 1-0 would be fair", "4 *"),
        ("START 1-0 ; 1. d4 d5 2. Ke3 0-1", "4 1-0 unchecked-moves"),
        ("START 1-0 ; 1. d4 was safer", "4 1-0"),
        (
            "START {resigns 1-0\n\n[White \"Bo\"]\n\n{forfeit} 0-1",
            "4 0-1 unclosed-comment",
        ),
    ]);
}
