//! Score sheets that are typed as tables. `tests/library/forms.rs` has the random ones.

use std::fs;

use serde_json::json;

use crate::data::read;
use crate::run::{diagnostics, feed, reports, run, text};
use crate::spellings::{check, formatted};

/// The code, line and column of each diagnostic.
fn places(table: &str) -> Vec<String> {
    let place = |found: &serde_json::Value| {
        format!(
            "{} {}:{}",
            found["code"].as_str().unwrap(),
            found["line"],
            found["column"]
        )
    };
    diagnostics(&reports(table)[0]).iter().map(place).collect()
}

#[test]
fn a_diagnostic_points_at_its_cell() {
    assert_eq!(
        places("1;e4;e5\n2;Nf3;Nc6\n3;Ke8;Kxh1"),
        ["unreachable 3:3"]
    );
    assert_eq!(
        places("1,e4,e5,3,Bb5+,\"Ke3\"\n2,Nxf3,Nc6,4,a3,"),
        ["check-mark 1:11", "unreachable 1:17", "capture-mark 2:3"]
    );
}

#[test]
fn an_empty_cell_before_the_end_is_an_error() {
    assert_eq!(places("1,e4,e5\n2,,\n3,d4,d5"), ["syntax 2:3"]);
    assert_eq!(places("1\te4\te5\n2\td4\n3\td5\tc3"), ["syntax 2:5"]);
    assert_eq!(
        places("1.  e4    e5\n2.        d6\n3.  d4    d5"),
        ["syntax 2:3"]
    );
    assert_eq!(places("1,e4,e5,3,d4,d5\n2,Nf3,,4,,"), ["syntax 2:7"]);
    check(&[
        ("1,e4,e5\n2,Nf3,-\n3,,\n4,,", "3 *"),
        (
            "[FEN \"7k/8/8/8/8/8/P7/K7 b - - 0 23\"]\n23;;Kg7\n24;a4;Kg6",
            "3 *",
        ),
    ]);
}

#[test]
fn a_spreadsheets_numbers_and_markdowns_emphasis_are_read() {
    check(&[
        ("No\tWhite\tBlack\n1E+00\te4\te5\n2E+00\tNf3\tNc6", "4 *"),
        ("1.00E+00,e4,e5\n2.00E+00,Nf3,", "3 *"),
        ("1\te4\te5\n2\t**Nf3**\tNc6", "4 *"),
        ("| 1 | `e4` | e5 |\n| 2 | **Nf3** | *Nc6* |", "4 *"),
    ]);
}

#[test]
fn a_table_that_could_be_read_in_two_ways_says_so() {
    for table in [
        "1,e4,e5,Bb5,a6\n2,Nf3,Nc6,Ba4,Nf6",
        "1,e4,e5,1,d4,d5\n2,Nf3,Nc6,2,c4,e6",
        "1,e4\n2,e5\n3,Nf3",
        "1. e4\n2. e5\n3. Nf3",
        "1,e4,5,e5,7\n2,d4,2,,",
    ] {
        let error = &reports(table)[0]["diagnostics"][0];
        assert_eq!(error["code"], "ambiguous");
        assert!(
            error["message"].as_str().unwrap().contains("two ways"),
            "{table}"
        );
    }
}

#[test]
fn labels_become_tags_and_other_cells_comments() {
    let table = "White:;\"Kowalski; Jan\";\nBlack;\"Nowak \"\"Ox\"\"\";Round: 3\nSite:;;\nPieces: pl\n\
                 No;White;Black;Notes\n;Kowalski;Nowak\n1;e4;e5;\"solid,\nas ever\"\n2;Sf3;Sc6;0:05\n\nResult: 1-0\n";
    let report = &reports(table)[0];
    let tags =
        json!({"White": "Kowalski; Jan", "Black": "Nowak \"Ox\"", "Round": "3", "Pieces": "pl"});
    assert_eq!(
        (&report["tags"], &report["diagnostics"]),
        (&tags, &json!([]))
    );
    assert_eq!(
        formatted(&[], table),
        "{Kowalski} {Nowak} 1. e4 e5 {solid, as ever} 2. Nf3 Nc6 {0:05} 1-0"
    );
    assert_eq!(
        formatted(&[], "No,White,Time,Black,Time\n1,e4,5,e5,7\n2,d4,2,,"),
        "1. e4 {5} 1... e5 {7} 2. d4 {2} *"
    );
    assert_eq!(
        reports("White: B\n1. e4 e5\n2. d4")[0]["tags"],
        json!({"White": "B"})
    );
}

#[test]
fn tables_have_many_layouts() {
    check(&[
        (
            "| # | White | Black |\n|---|---|---|\n| 1. | e4 | e5 |\n| 2. | Nf3 | 1-0 |",
            "3 1-0",
        ),
        ("Nr;Czarne;Białe\n1;e5;e4\n2;;Nf3", "3 *"),
        ("Black,White,No\ne5,e4,1\n,Nf3,2", "3 *"),
        ("White;#;Black\ne4;1;e5\nNf3;2;", "3 *"),
        ("1. e4; e5\n2. Nf3; Nc6", "4 *"),
        ("1,e4,e5,2,Nf3,Nc6\n3,Bb5,a6,4,Ba4,", "7 *"),
        (
            "1,e4,e5,3,Bb5,a6\n2,Nf3,Nc6,4,Ba4,Nf6\nNo,White,Black\n5,O-O,Be7,7,Bb3,\n6,Re1,b5,8,,\n1-0",
            "13 1-0",
        ),
        (
            "Club match,,\nNo,White,Black\n1,e4,e5\n2,Nf3,resigns",
            "3 * stray-text stray-text",
        ),
        (
            "1;e4;e5\n\nWhite: A\n1;d4;d5\n2;c4;\n\n1. c4 c5 2. g3",
            "2 * | 3 * | 3 *",
        ),
        ("1. e4 e5 2. Nf3\n1;d4;d5", "3 * | 2 *"),
    ]);
}

#[test]
fn running_text_that_looks_like_a_table_keeps_its_meaning() {
    check(&[
        ("1. e4 e5 ; d4\n2. Nf3 Nc6 ; or d6", "4 *"),
        (";1. d4 d5\n;2. c4 e6\n1. e4 *", "1 *"),
        (
            "1.\te4\t\te5\n2.\tNf3\tNc6 {a\tlong\nnote}\n3. Bb5\n3... a6 4. Ba4",
            "7 *",
        ),
        (
            "1. e4 e5\n1. Nf3 Nc6\n1. Bb5",
            "5 * move-number move-number",
        ),
    ]);
}

#[test]
fn a_spreadsheets_file_is_read_when_named_and_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let table = "1,e4,e5\n2,Nf6,Nc6\n3,Nxe5,\n";
    for (name, command, content) in [
        ("a.csv", "repair", table),
        ("b.TSV", "fmt", "1\te4\te5\n2\tNf3\n"),
        ("c.txt", "fmt", "1;e4;e5\n"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, content).unwrap();
        assert!(run(&[command, text(&path)]).ok().contains("1. e4 e5"));
        for ran in [
            run(&[command, "--write", text(&path)]),
            feed(&["play", text(&path)], "d4"),
        ] {
            assert!(
                ran.status == 2 && ran.err.contains("spreadsheet"),
                "{ran:?}"
            );
        }
        assert_eq!(read(&path), content);
    }
    let game = folder.path().join("d.ppgn");
    fs::write(&game, "1;e4;e5\n").unwrap();
    run(&["fmt", "--write", text(folder.path())]).ok();
    assert!(read(&game).ends_with("1. e4 e5 *\n\n"));
}

#[test]
fn a_number_above_a_table_is_no_game() {
    let reports = feed(&["validate", "--json"], "2026\n1,e4,e5\n2,d4,d5\n").json();
    assert_eq!(reports.len(), 1);
    assert_eq!(reports[0]["plies"], 4);
}

#[test]
fn a_result_between_two_tables_goes_to_its_own() {
    let cases = [
        ("A\n\nResult: 0-1\n\nWhite: C\n\nB", "4 0-1 | 3 *"),
        ("A\nResult: 0-1\nWhite: C\nB", "4 0-1 | 3 *"),
        ("A\n\nResult: 0-1\nWhite: C\nB", "4 * | 3 0-1"),
        ("A\n;;\nResult: 0-1\nB", "4 * | 3 0-1"),
        ("Result: 1-0\nA\nResult: 0-1\nB", "4 1-0 | 3 0-1"),
        ("Result: 1-0\n\nA\n\nResult: 0-1\n\nB", "4 1-0 | 3 0-1"),
    ];
    for (layout, expected) in cases {
        let text = layout
            .replace('A', "1;e4;e5\n2;Nf3;Nc6")
            .replace('B', "1;d4;d5\n2;c4;");
        check(&[(&text, expected), (&text.replace('\n', "\r\n"), expected)]);
    }
}

#[test]
fn a_result_may_have_a_column_or_a_block_to_itself() {
    check(&[
        ("1,e4,e5,3,1-0,\n2,Nf3,Nc6,,,", "4 1-0"),
        ("No,White,Black,Result\n1,e4,e5,1-0\n2,Nf3,Nc6,", "4 1-0"),
    ]);
}

#[test]
fn moves_in_another_notation_are_errors_in_their_cells() {
    for table in [
        "1;E2-E4;E7-E5\n2;G1-F3;B8-C6",
        "1,P-K4,P-K4\n2,N-KB3,N-QB3",
        "1;NF3;NF6\n2;NC3;NC6",
    ] {
        assert_eq!(places(table), ["syntax 1:3"], "{table}");
    }
}

#[test]
fn a_second_page_may_repeat_the_header_between_blanks() {
    let table = "No White Black\n1 e4 e5\n2 Nf3 Nc6\n\nNo White Black\n-- ----- -----\n3 Bb5 a6";
    check(&[(table, "6 *"), (&table.replace(' ', "\t"), "6 *")]);
}

#[test]
fn labels_and_numbers_may_be_bold() {
    let table = "**White:** Ada\n- **Black**: Bo\n**Round: 2**\n\n\
                 | **1** | e4 | e5 |\n| **2** | Nf3 | Nc6 |\n\n**Result:** 1-0\n";
    check(&[(table, "4 1-0")]);
    let tags = json!({"White": "Ada", "Black": "Bo", "Round": "2"});
    assert_eq!(reports(table)[0]["tags"], tags);
    let titled = feed(&["fmt"], "|1|e4|e5|\n\n**Game 2**\n\n|1|d4|d5|\n").ok();
    assert!(titled.contains("% **Game 2**"), "{titled}");
}

#[test]
fn a_label_keeps_its_own_quotes() {
    for label in ["Event: \"Summer\" Cup", "Event,\"\"\"Summer\"\" Cup\""] {
        let tags = &reports(format!("{label}\n1,e4,e5"))[0]["tags"];
        assert_eq!(tags["Event"], "\"Summer\" Cup", "{label}");
    }
}

#[test]
fn a_row_of_field_names_gives_no_tags() {
    let table = "Event,Date,White,Black\nCup,2026-07-12,Ada,Bo\n\nNo,White,Black\n1,e4,e5\n";
    assert_eq!(reports(table)[0]["tags"], json!({}));
    assert!(
        feed(&["fmt"], table)
            .ok()
            .contains("Event,Date,White,Black")
    );
}

#[test]
fn three_moves_in_every_row_are_not_taken_for_one() {
    let error = &reports("1;e4;e5;Nf3\n2;Nc6;Bb5;a6")[0]["diagnostics"][0];
    assert_eq!(error["column"], 9);
}

#[test]
fn a_first_cell_in_square_brackets_is_no_tag() {
    let game = formatted(&[], "Note,No,White,Black\n[x],1,e4,e5\n,2,Nf3,Nc6\n");
    assert!(game.contains("1. e4 e5 {[x]} 2. Nf3 Nc6 *"), "{game}");
}

#[test]
fn no_move_passes_for_a_note_because_of_its_place() {
    check(&[
        ("1,e4,e5\n2,Nf3,Nc6\nS,Ke3,Ke6", "4 * ambiguous"),
        ("1,e4,e5\n2,Nf3,Nc6\nnext,Ke3,Ke6", "4 * ambiguous"),
        ("No,White,Black\n1,e4,e5\nS,Ke3,Ke6", "2 * ambiguous"),
        ("No,White,Black\n1,e4,d5\n,ed,Ke6", "2 * ambiguous"),
        ("No,White,Black\n1,e4,e5\n#REF!,Ke3,Ke6", "2 * ambiguous"),
        (
            "Event,No,White,Black\nCup,1,e4,e5\nCup,,Ke3,Ke6",
            "2 * ambiguous",
        ),
        ("1,e4,e5\n2,Nf3,Nc6\nNote,weak pawn on e5,", "4 *"),
        (
            "No,White,Black\n1,e4,e5\nBad move,f6\nBad:,g5\n(or),c5",
            "2 *",
        ),
        ("No,White,Black\n1,e4,e5\nBetter,c4,c5", "2 *"),
        ("1;e4;e5;3;Bb5;a6\n2;Nf3;Nc6;Ke3", "4 * ambiguous"),
    ]);
}

#[test]
fn among_spaces_a_note_cannot_take_in_the_rest_of_the_game() {
    check(&[
        (
            "Game: White - Black (blitz)\n1. e4 e5 (1... c5) 2. Ke3 Ke6 1-0",
            "2 * ambiguous",
        ),
        ("# White Black Notes\n1 e4 e5 2 Ke3", "2 * ambiguous"),
        ("# White Black Notes\n1 e4 e5 Ke3 Ke6", "2 * ambiguous"),
        ("# White Black Notes\n1 e4 e5 or 1... c5 2. Nf3", "2 *"),
        ("# White Black Notes\n1 e4 e5 1...c5 is sharper", "2 *"),
        ("# White Black Notes\n1 e4 e5 Nf3 or Nc3 next", "2 *"),
        ("# White Black Best\n1 e4 e5 c5\n2 Nf3 Nc6 d6", "4 *"),
    ]);
}

#[test]
fn a_lost_quote_swallows_no_cells() {
    check(&[
        (
            "White,Black,No,Note\ne4,e5,1,\"good\nKe3,Ke6,2,x\nNf3,Nc6,3,\"bad\"",
            "2 * unreachable",
        ),
        (
            "No,White,Black,Note,No,White,Black,Note\n1,e4,e5,\"good,2,Ke3,Ke6,\"bad\"",
            "2 * unreachable",
        ),
        ("White,Black,No,Note\ne4,e5,1,\"or\nc5,Nf3\"\nd4,,2,", "3 *"),
    ]);
}

#[test]
fn two_different_penalties_are_no_repeated_result() {
    check(&[
        ("1;e4;e5\n2;Nf3;0-1/2\n3;1/2-0;", "3 * syntax"),
        ("1;e4;e5\n2;Nf3;0-1/2\n3;0-½;", "3 *"),
    ]);
}

#[test]
fn a_second_block_may_have_numbered_names() {
    for header in [
        "No.1,White.1,Black.1",
        "No_2,White_2,Black_2",
        "\"No2\",\"White2\",\"Black2\"",
    ] {
        let table = format!("No,White,Black,{header}\n1,e4,e5,3,Bb5,a6\n2,Nf3,Nc6,4,Ba4,");
        check(&[(&table, "7 *")]);
    }
    check(&[("No,White,Black,White.1,Black.1\n1,e4,e5,1:30,1:29", "2 *")]);
}
