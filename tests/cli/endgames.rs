//! `solve` without `--mate`.

use serde_json::{Value, json};

use crate::run::run;

fn solve(fen: &str) -> String {
    run(&["solve", "--fen", fen]).ok()
}

fn solve_json(fen: &str) -> Value {
    run(&["solve", "--json", "--fen", fen]).json().remove(0)
}

/// The table's keys are those of the search, which shares none of its code.
fn assert_agrees_with_search(fen: &str, moves: &str) {
    let searched = run(&["solve", "--mate", moves, "--fen", fen]).ok();
    let [found, searched] = [solve(fen), searched].map(|text| {
        let keys = text
            .lines()
            .filter(|line| line.contains(&format!("mates in {moves}:")));
        keys.map(String::from).collect::<Vec<_>>()
    });
    assert!(!found.is_empty(), "{fen}");
    assert_eq!(found, searched, "{fen}");
}

#[test]
fn black_may_have_the_piece() {
    assert_agrees_with_search("r7/8/8/8/8/5k2/8/7K b - - 0 1 b5,a5", "2");
}

#[test]
fn the_loser_gets_the_longest_defences() {
    let solved = solve_json("7k/8/6K1/8/8/8/8/R7 b - - 98 80 c3,c3");
    assert_eq!(
        [&solved["winner"], &solved["keys"]],
        [&json!("white"), &json!([])]
    );
    // The mate is the hundredth ply, and stands.
    assert_eq!(
        solved["defences"][0],
        json!({"san": "Kg8", "mate_in": 1, "line": ["Kg8", "Ra8#"], "fifty_moves": false})
    );
}

#[test]
fn a_finished_game_is_said_to_be_over() {
    let mated = "8/8/8/8/8/8/8/kBK5 b - - 0 1 a1,a1";
    assert_eq!(solve(mated), "The game is over. Checkmate: White wins\n");
    assert_eq!(solve_json(mated)["winner"], "white");
    let stalemated = "k1Q5/8/K7/8/8/8/8/8 b - - 0 1 d5,b8";
    assert!(solve(stalemated).starts_with("The game is over. Stalemate"));
    assert_eq!(
        solve_json(stalemated),
        json!({"keys": [], "winner": null, "defences": []})
    );
}

#[test]
fn other_positions_are_told_to_give_mate() {
    for args in [
        &["solve"][..],
        &["solve", "--json", "--fen", "7k/8/8/8/8/8/8/KR6 w - - 0 1"],
    ] {
        let ran = run(args);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert!(ran.err.contains("give --mate"), "{}", ran.err);
    }
}

#[test]
#[ignore = "builds six tables; run it with --profile quick"]
fn a_bare_king_may_draw_or_even_mate() {
    assert_agrees_with_search("8/8/8/8/8/4k3/7N/7K b - - 0 1 f1,h1", "1");
    assert!(solve("7k/8/8/8/8/8/8/K1B5 w - - 0 1 e4,e5").starts_with("There is no win"));
    // The queen is lost at once.
    let solved = solve_json("8/8/8/8/8/8/1k6/Q6K b - - 0 1 e4,e5");
    assert_eq!(solved["winner"], Value::Null);
}

#[test]
#[ignore = "starts a pawn's table three times; run it with --profile quick"]
fn a_pawn_restarts_the_clock_only_if_it_moves_in_time() {
    let by_step = solve("7k/5K2/8/8/8/8/P7/8 w - - 99 80 b3,c8");
    assert!(by_step.starts_with("Oa2>c8=Q+ mates in 2") && !by_step.contains("fifty"));
    let late = solve("7k/P7/5K2/8/8/8/8/8 w - - 99 80 c3,c3");
    assert!(late.starts_with("Kg6 mates in 2") && late.contains("pawn move may still win"));
    let either = solve("7k/P4K2/8/8/8/8/8/8 w - - 99 80 c3,c3");
    assert!(either.contains("in the line of Kg6") && !either.contains("in the line of a8"));
}
