//! Results, marks, words and piece letters as people write them, and what they could be taken for.

use serde_json::Value;

use crate::run::{codes, diagnostics, errors, feed, reports};

const START: &str = "1. e4 e5 2. Nf3 Nc6";
const ITALIAN: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5";

/// For each game its plies, its result and its codes, such as `2 * stray-text`.
fn outline(input: &str) -> String {
    let game = |report: &Value| {
        let result = report["result"].as_str().unwrap_or("*");
        let line = format!("{} {result} {}", report["plies"], codes(report).join(" "));
        line.trim_end().to_owned()
    };
    let games: Vec<_> = reports(input).iter().map(game).collect();
    games.join(" | ")
}

/// `START` and `ITALIAN` in an input stand for those moves.
#[track_caller]
pub fn check(cases: &[(&str, &str)]) {
    let wrong = |&(input, expected): &(&str, &str)| {
        let found = outline(&input.replace("START", START).replace("ITALIAN", ITALIAN));
        (found != expected).then(|| format!("{input:?} gives {found:?}, not {expected:?}"))
    };
    let failures: Vec<_> = cases.iter().filter_map(wrong).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// The moves as `fmt` writes them, on one line.
#[track_caller]
pub fn formatted(flags: &[&str], input: &str) -> String {
    let text = feed(&[&["fmt"], flags, &["-"]].concat(), input).ok();
    let (_, moves) = text.split_once("\n\n").unwrap();
    moves.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_forfeit_is_a_result_and_no_move() {
    check(&[
        ("[Result \"0-0\"]\n\nITALIAN 0-0", "6 *"),
        ("[Result \"0-0\"]\n\n0-0", "0 *"),
        ("[Result \"0-0\"]\n\n1. e4 0–0 {both left}", "1 *"),
        ("[Result \"0:0\"]\n\n1. e4 0 - 0", "1 *"),
        ("[Result \"0-0\"] ITALIAN *", "6 *"),
        ("[Result \"0-0\"] ITALIAN 4. 0-0 0-0", "7 *"),
        ("[Result \"0-0\"] ITALIAN 0-0 [Event \"b\"] d4", "6 * | 1 *"),
        ("[Result \"0-0\"] ITALIAN 0-0\n\n1. d4 *", "6 * | 1 *"),
        ("[Result \"0-0\"] ITALIAN 0-0 both left", "6 * stray-text"),
        ("[Result \"0-0\"] ITALIAN both left 0-0", "6 * stray-text"),
        ("[Result \"+/-\"]\n\n+/-", "0 *"),
        ("[Result \"-/+\"] 1. e4 *", "1 *"),
        ("[Result \"+ - -\"] 1. e4 +--", "1 *"),
        ("[Result \"0F-1F\"] 1. e4 -:+", "1 *"),
        ("[Result \"--\"] 1. e4 --", "1 *"),
        ("1. e4 e5 0-1/2", "2 *"),
        ("1. e4 e5 1/2-0 1. d4 ½-0 1. c4 0:0,5", "2 * | 1 * | 1 *"),
        ("[Result \"½-0\"] 1. e4 1/2-0", "1 *"),
        ("[Result \"0-1/2\"] 1. e4 1/2-0", "1 * result-tag"),
        ("[Result \"0-1\"] 1. e4 0-1/2", "1 * result-tag"),
        ("[Result \"0-0\"] 1. e4 1-0", "1 1-0 result-tag"),
    ]);
}

#[test]
fn zeros_are_castling_anywhere_else() {
    check(&[
        ("ITALIAN 0-0", "7 *"),
        ("[Result \"1-0\"] ITALIAN 0-0", "7 1-0"),
        ("[Result \"0-0\"] ITALIAN 4. 0-0", "7 *"),
        ("[Result \"0-0\"] ITALIAN 0-0 Nf6 *", "8 *"),
        ("[Result \"0-0\"] ITALIAN 4. d3 (0-0) *", "7 *"),
        ("[Result \"0-0\"] ITALIAN O-O", "7 *"),
        ("[Result \"+/-\"] 1. e4 +/- e5 *", "2 *"),
    ]);
}

#[test]
fn a_rule_of_dashes_is_no_forfeit() {
    check(&[
        ("1. e4 e5\n---", "2 * syntax"),
        ("1. e4 e5\n\n---\n\n1. d4", "2 * stray-text | 1 *"),
        ("[Event \"a\"]\n---\n1. e4 *", "1 * stray-text"),
    ]);
}

#[test]
fn a_number_and_a_result_are_a_game_whatever_follows() {
    check(&[
        ("1.* e4 *", "0 * move-number | 1 *"),
        ("1. *", "0 * move-number"),
        ("1. *\n[Event \"b\"] e4", "0 * move-number | 1 *"),
    ]);
}

#[test]
fn a_result_may_be_joined_to_the_last_move() {
    check(&[
        ("1. f4 e6 2. g4 Qh40-1", "4 0-1 check-mark"),
        ("1. f4 e6 2. g4 Qh4#0-1", "4 0-1"),
        ("1. e41-0", "1 1-0"),
        ("1. e4 e51/2-1/2", "2 1/2-1/2"),
        ("ITALIAN 4. O-O0-1", "7 0-1"),
        ("ITALIAN 4. 0-01-0", "7 1-0"),
        ("1. e4 e5 2. Qe1-0", "2 * syntax"),
    ]);
}

#[test]
fn a_win_in_a_dead_position_is_doubted() {
    let ending = |pieces: &str, rest: &str| outline(&format!("[FEN \"{pieces} w\"] {rest}"));
    let kings = "7k/8/8/8/8/8/6q1/7K";
    assert_eq!(ending(kings, "1. Kxg2 1-0"), "1 1-0 already-drawn");
    assert_eq!(
        ending(kings, "[Result \"0-1\"] Kxg2"),
        "1 0-1 already-drawn"
    );
    assert_eq!(ending(kings, "1. Kxg2 1/2"), "1 1/2-1/2");
    assert_eq!(ending("7k/8/8/8/8/8/8/N6K", "1-0"), "0 1-0 already-drawn");
    assert_eq!(ending("7k/8/8/8/8/8/8/R6K", "0-1"), "0 0-1 already-drawn");
    assert_eq!(ending("7k/7p/8/8/8/8/8/R6K", "0-1"), "0 0-1");
}

#[test]
fn marks_and_punctuation_are_read_as_in_the_clean_game() {
    let en_passant = "1. e4 a6 2. e5 f5 3. exf6 *";
    for (input, clean) in [
        (
            "1. e4 (=) e5( = )",
            "1. e4 {draw offered} 1... e5 {draw offered} *",
        ),
        ("1. e4 (!) e5(?!)", "1. e4 $1 e5 $6 *"),
        (
            "1. d4 d5 2. c4 (2. Nf3, Nf6 3. e3, e6.) c6",
            "1. d4 d5 2. c4 (2. Nf3 Nf6 3. e3 e6) 2... c6 *",
        ),
        ("1. e4!, e5,2. Nf3... Nc6.", "1. e4 $1 e5 2. Nf3 Nc6 *"),
        ("1. d4 e6 2. c4 Bb4 +", "1. d4 e6 2. c4 Bb4+ *"),
        (
            "1. d4 e6 2. c4 Bb4 +! Nc3",
            "1. d4 e6 2. c4 Bb4+ $1 3. Nc3 *",
        ),
        ("1. d4 e6 2. c4 Bb4+--+", "1. d4 e6 2. c4 Bb4+ $21 *"),
        ("1. f3 e5 2. g4 Qh4 # 0-1", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("1. e4 a6 2. e5 f5 3. exf6(e.p.)", en_passant),
        ("1. e4 a6 2. e5 f5 3. exf6 (ep)", en_passant),
        ("[FEN \"8/P6k/8/8/8/8/8/7K w\"] a8 =Q", "1. a8=Q *"),
        ("1. e4 e5 (1... c5 --+ )", "1. e4 e5 (1... c5 $21) *"),
        ("1. e4 e5 (1... c5 --+-)", "1. e4 e5 (1... c5 2. -- $18) *"),
        (
            "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. e1h1",
            &format!("{ITALIAN} 4. O-O *"),
        ),
        ("[FEN \"r3k3/8/8/8/8/8/8/7K b q\"] e8a8", "1... O-O-O *"),
    ] {
        assert!(diagnostics(&reports(input)[0]).is_empty(), "{input}");
        assert_eq!(formatted(&[], input), clean);
    }
    check(&[
        ("1. e4 + e5", "2 * check-mark"),
        ("1. + e4", "0 * syntax"),
        (
            "[FEN \"4k3/8/8/8/8/8/8/4K2R w -\"] e1h1",
            "0 * castling-rights",
        ),
    ]);
}

#[test]
fn each_glyph_is_its_nag() {
    for (glyph, nag) in [
        ("N", 146),
        ("TN", 146),
        ("D", 201),
        ("[#]", 201),
        ("⊕", 138),
        ("+--", 20),
        ("−−+", 21),
        ("=/&", 44),
        ("↑↑", 32),
        ("↑", 36),
        ("+-", 18),
        ("⌓", 142),
    ] {
        let input = format!("1. a3 {glyph} d5");
        assert_eq!(outline(&input), "2 *", "{input}");
        assert_eq!(formatted(&[], &input), format!("1. a3 ${nag} d5 *"));
    }
}

#[test]
fn another_legal_reading_is_a_warning() {
    check(&[
        ("1. e4 e5 2. Pf3 Pc6", "4 * other-reading other-reading"),
        ("[Pieces \"en\"] 1. e4 e5 2. Pf3", "3 *"),
        ("1. Pe4 Pe5", "2 *"),
        ("START 3. B4", "5 * other-reading"),
        ("1. B4 E5", "2 *"),
        ("[Pieces \"de\"] 1. e4 e5 2. D4", "3 * other-reading"),
        ("[Pieces \"fr\"] 1. C3", "1 * other-reading"),
        ("1. e4 N f6", "2 * other-reading"),
        ("1. e4 e5 2. N f3", "2 * syntax"),
        (
            "[FEN \"7k/8/8/6N1/8/8/5P2/6NK w\"] 1f3",
            "1 * other-reading",
        ),
        ("1e4 e5 2Nf3", "3 *"),
        ("e4 e6 d4 d6 3 d5", "5 * other-reading"),
        ("1 e4 e6 2 d4 d6 3 d5", "5 *"),
    ]);
}

#[test]
fn a_number_needs_a_move() {
    check(&[
        ("START 3. Nc3 3 *", "5 * move-number"),
        ("START 3. 3 d5", "4 * move-number unreachable"),
        ("START 3. {no more} 1-0", "4 1-0 move-number"),
        ("START 3.", "4 * move-number"),
        ("1. e4 (1. d4 1...) e5", "2 * move-number"),
        ("START 3. {now} $1 Bb5 3. ... a6", "6 *"),
    ]);
}

#[test]
fn a_move_that_loses_a_character_is_noticed_or_is_another_move_in_full() {
    let game = "1. e4 d5 2. exd5 Nf6 3. Bb5+ Nbd7 4. Nf3 a6 5. Bc4 b5 6. Bb3 c5 7. dxc6 Bb7 \
                8. cxb7 Qc7 9. bxa8=Q+ Qd8 10. O-O h6 11. Re1 g5 12. d3 Rg8 *";
    let words: Vec<_> = game.split(' ').collect();
    let mut damaged = Vec::new();
    for (index, word) in words.iter().enumerate() {
        for at in (0..word.len()).filter(|_| word.starts_with(char::is_alphabetic)) {
            let rest = format!("{}{}", &word[..at], &word[at + 1..]);
            damaged.push(format!("{} {rest} *", words[..index].join(" ")));
        }
    }
    let all = damaged
        .iter()
        .map(|game| format!("[Event \"x\"]\n\n{game}\n\n"));
    let found = reports(all.collect::<String>());
    assert_eq!(found.len(), damaged.len());
    let mut silent = 0;
    for (game, _) in damaged
        .iter()
        .zip(&found)
        .filter(|(_, report)| codes(report).is_empty())
    {
        let is_short_capture = game.rsplit(' ').nth(1).unwrap().contains('x');
        let same_move = game.replace("OO", "O-O").replace("a8Q", "a8=Q");
        let read = formatted(&[], game);
        let is_as_played = words.join(" ").starts_with(read.trim_end_matches('*'));
        assert!(
            read == same_move || (is_short_capture && is_as_played),
            "{game}: {read}"
        );
        silent += 1;
    }
    assert!(silent > 0 && silent < damaged.len() / 3);
}

#[test]
fn an_indented_escape_line_may_hide_moves() {
    check(&[
        ("1. e4\n  % e5 2. Ke5\n*", "1 * stray-text"),
        ("1. e4\n\t%1...Sf6\n*", "1 * stray-text"),
        ("1. e4\n  % checked by v1.2\n*", "1 *"),
        ("1. e4\n% e5 2. Ke5\n*", "1 *"),
    ]);
}

#[test]
fn moves_after_a_label_are_read() {
    check(&[
        (
            "[Event \"a\"]\n\nMoves: 1. e4 e5 2. Ke5 1-0",
            "2 1-0 stray-text unreachable",
        ),
        ("[Event \"a\"]\n\nZüge:1.e4 e5\n2.Nf3", "3 * stray-text"),
        (
            "[Event \"a\"]\n\nThe game went e4 e5 Nf3",
            "0 * unchecked-moves",
        ),
        ("[Event \"a\"]\n\nMoves: e4 *", "1 * stray-text"),
        ("Moves: 1. e4 e5\n2. Nf3 *", "3 * stray-text"),
        (
            "Game 1: 1. e4 1-0\nGame 2: 1. d4 d5 0-1",
            "1 1-0 stray-text stray-text | 2 0-1",
        ),
        // These are not played. Two moves are an error, and one is a remark.
        (
            "[Event \"a\"]\nOpening: 1. e4 c5\n\n1. e4 c5 *",
            "2 * unchecked-moves",
        ),
        (
            "[Event \"a\"]\nOpening: 1. e4\n[Site \"b\"] 1. d4 *",
            "1 * stray-text",
        ),
        (
            "All about 1. e4 e5\n\n[Event \"a\"] 1. e4 *",
            "1 * unchecked-moves",
        ),
        ("1. e4 1-0 Better was 1. d4 d5", "1 1-0 unchecked-moves"),
        ("1. e4 1-0\ne4, said Fischer", "1 1-0 stray-text"),
    ]);
}

#[test]
fn a_last_remark_is_stray_text_of_its_game() {
    check(&[
        ("1. f3 e5 2. g4 Qh4# mate", "4 * stray-text"),
        ("1. f3 e5 2. g4 Qh4# mat 0-1", "4 0-1 stray-text"),
        ("START White resigns 0-1 1. d4 *", "4 0-1 stray-text | 1 *"),
        (
            "START remis\n\n[Event \"b\"] 1. d4 *",
            "4 * stray-text | 1 *",
        ),
        (
            "START a draw, in 2 moves. {dull} ½-½",
            "4 1/2-1/2 stray-text",
        ),
        ("START Weiß gab auf (Zeit) 0-1", "4 0-1 stray-text"),
        ("START (time) 0-1", "4 0-1 stray-text"),
        ("START pat", "4 * stray-text"),
        ("START [White resigned] 0-1", "4 0-1 stray-text"),
        ("START 1-0 [White resigned]", "4 1-0 stray-text"),
        (
            "START 1-0\n[Black resigned]\n\n[Event \"b\"] *",
            "4 1-0 stray-text | 0 *",
        ),
        // These are, or may be, something else.
        (
            "START 1-0\n[White Anna]\n[Black \"Bob\"] d4",
            "4 1-0 | 1 * syntax",
        ),
        ("START Nxe 1-0", "5 1-0"),
        ("START Ne 1-0", "4 1-0 syntax"),
        ("START Rael", "4 * syntax"),
        ("START Bb", "4 * syntax"),
        ("START then 3. Bb5 *", "4 * syntax"),
        ("START and Sf9 *", "4 * syntax"),
    ]);
}

#[test]
fn moves_are_checked_after_a_malformed_tag_that_does_not_decide_them() {
    check(&[
        (
            "[Annotator \"Somebody]\n\n1. e4 e5 2. Ke3",
            "2 * syntax unreachable",
        ),
        ("[White Anna]\n[Black Bob]\n\n1. e4 *", "1 * syntax syntax"),
        ("[FEN \"7k/8/8/8/8/8/8/R6K w]\n\n1. Ra2 *", "0 * syntax"),
    ]);
}

#[test]
fn an_allowed_null_move_lets_the_main_line_go_on() {
    let game = "1. d4 -- 2. Nf3 d5";
    let report = |input| {
        feed(&["validate", "--json", "--allow", "null-move", "-"], input)
            .json()
            .remove(0)
    };
    assert_eq!(outline(game), "1 * null-move");
    assert_eq!(report(game)["plies"], 4);
    assert!(codes(&report(game)).is_empty());
    assert_eq!(codes(&report("1. e4 f5 2. Qh5+ --")), ["king-exposed"]);
}

#[test]
fn each_language_has_its_own_letters() {
    let english = "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qf6 4. Rg1 Kd8 *";
    for (code, letters) in [
        ("nl", "KDTLP"),
        ("hu", "KVBFH"),
        ("it", "RDTAC"),
        ("pt", "RDTBC"),
        ("cs", "KDVSJ"),
        ("sv", "KDTLS"),
    ] {
        let translate = |c| {
            "KQRBN"
                .find(c)
                .map_or(c, |at| letters.as_bytes()[at].into())
        };
        let game: String = english.chars().map(translate).collect();
        assert_eq!(formatted(&["--input-pieces", code], &game), english);
        assert_eq!(formatted(&["--pieces", code], english), game);
        assert_eq!(outline(&format!("[Pieces \"{code}\"] {game}")), "8 *");
    }
}

#[test]
fn orthodox_chess_has_many_names() {
    check(&[
        ("[Variant \"Classical\"] 1. e4 *", "1 *"),
        ("[Variant \"orthodox chess\"] 1. e4 *", "1 *"),
        ("[Variant \"fromPosition\"] 1. e4 *", "1 *"),
        ("[Variant \"Portal-Chess\"] 1. O@e4 *", "1 *"),
        ("[Variant \"Antichess\"] 1. e4 *", "0 * unsupported-variant"),
    ]);
}

#[test]
fn epd_operations_leave_the_position() {
    let board = "7k/8/8/8/R7/8/8/7K w - -";
    let read = |rest: &str| format!("{board} {rest}").parse::<portalchess::Position>();
    for (rest, fields) in [
        ("bm Ra8+; id \"x\";", "0 1"),
        ("bm Ra8+", "0 1"),
        ("c1 \"a, b; c\"; hmvc 3; fmvn 20;", "3 20"),
        ("4 9 ;D1 17 ;D2 40", "4 9"),
        ("4 9;", "4 9"),
        ("c4,e6 am Rb4, Ra1;", "0 1 c4,e6"),
    ] {
        assert_eq!(read(rest).unwrap().to_string(), format!("{board} {fields}"));
    }
    for rest in ["0 1 c4 e6;", "bm Ra8; c4,e6", "hmvc x;", "zero one"] {
        assert!(read(rest).is_err(), "{rest}");
    }
}

#[test]
fn a_variation_in_square_brackets_is_named() {
    for input in [
        "1.e4 e5 2.Nf3 [2.f4 exf4] 2...Nc6",
        "1.e4 e5 2.Nf3\n[ or f4 ] Nc6",
    ] {
        let report = &reports(input)[0];
        let error = errors(report)[0];
        assert!(
            error["message"].as_str().unwrap().contains("parentheses"),
            "{error}"
        );
        assert_eq!(error["suggestions"], serde_json::json!([]));
    }
}

#[test]
fn the_error_points_to_a_forgotten_brace_only_if_that_is_the_cause() {
    for (input, code, column) in [
        (
            "1. e4 e5 {a start 2. Nf3 Nc6 3. Bc4 Bc5 {even} 4. O-O",
            "unclosed-comment",
            10,
        ),
        ("1. e4 {not d4 e5 {even} 2. Nf3 Nc6", "unclosed-comment", 7),
        (
            "1. e4 (1. d4 {solid) e5 {even} 2. Nf3",
            "unclosed-comment",
            14,
        ),
        ("1. e4 e5 {see 2. Nf3 Nc6 {or so} 2. Ke3", "unreachable", 37),
    ] {
        let report = &reports(input)[0];
        let error = errors(report)[0];
        assert_eq!(error["code"], code, "{input}");
        assert_eq!(error["column"], column, "{input}");
    }
}

#[test]
fn a_word_among_the_moves_gets_the_hint_about_braces() {
    for input in ["1. d4 d5 a solid reply 2. c4", "1. d4 d5 and now, 2. c4"] {
        let out = feed(&["validate", "-"], input).out;
        assert!(
            out.contains("goes in { }") && !out.contains("did you mean"),
            "{out}"
        );
    }
}

#[test]
fn a_move_typed_alone_may_have_spaces() {
    let position: portalchess::Position = "7k/P7/8/8/8/8/4P3/6NK w".parse().unwrap();
    for (text, meant) in [
        ("e2 e4", "e2e4"),
        ("e2 - e4", "e2e4"),
        ("a7 a8 n", "a7a8n"),
        ("N f3", "g1f3"),
        ("1. e4 !", "e2e4"),
    ] {
        assert_eq!(position.parse_move(text).unwrap().to_string(), meant);
    }
    assert!(position.parse_move("e4 e5").is_err());
}

#[test]
fn what_is_nearly_a_last_short_capture_is_no_remark() {
    for last in ["Qxp", "pxp", "WxH"] {
        check(&[(&format!("1. e4 d5 2. exd5 {last} 1-0"), "3 1-0 syntax")]);
    }
}

#[test]
fn a_pawns_figurine_is_no_dutch_knight() {
    check(&[("1. ♙e4 d5 2. ♙xd5", "3 *")]);
}

#[test]
fn a_dash_after_a_capture_leads_to_the_exit() {
    let game = "1. O@e4 O@a5 2. e4>a5 Nc6 3. Nf3 Nxa5>e4 *";
    assert_eq!(formatted(&[], &game.replace("a5>e4", "a5-e4")), game);
}
