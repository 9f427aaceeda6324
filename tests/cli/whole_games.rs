//! Variations and whole games in JSON, and moves for people.

use serde_json::{Value, json};

use crate::run::{codes, feed, query, run};

fn outline(ply: &Value) -> Value {
    let line = |line: &Value| {
        line.as_array()
            .unwrap()
            .iter()
            .map(outline)
            .collect::<Value>()
    };
    let variations: Value = ply["variations"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect();
    json!([ply["ply"], ply["move"]["san"], ply["nags"], variations])
}

#[test]
fn replay_gives_the_nags_and_variations_of_each_ply() {
    let game = "e4! ({Or} d4 {solid} -- (d5?) c4) ((c4) f4) e5 *";
    let plies = feed(&["replay", "-", "--json"], game).json();
    let first = json!([
        [1, "d4", [], []],
        [2, null, [], [[[2, "d5", [2], []]]]],
        [3, "c4", [], []]
    ]);
    assert_eq!(
        plies.iter().map(outline).collect::<Value>(),
        json!([
            [0, null, [], []],
            [
                1,
                "e4",
                [1],
                [first, [[1, "c4", [], []]], [[1, "f4", [], []]]]
            ],
            [2, "e5", [], []]
        ])
    );
    let opening = &plies[1]["variations"][0][0];
    assert_eq!(
        (&opening["comments_before"], &opening["comments"]),
        (&json!(["Or"]), &json!(["solid"]))
    );
}

#[test]
fn a_variation_counts_repetitions_in_its_own_line() {
    let plies = feed(
        &["replay", "-", "--json"],
        "Nf3 Nf6 Ng1 Ng4 (Ng8 Nf3) Nf3 Nf6 *",
    )
    .json();
    let repetitions = |ply: &Value| ply["position"]["repetitions"].clone();
    assert_eq!(repetitions(&plies[4]["variations"][0][1]), 2);
    assert_eq!(
        (repetitions(&plies[5]), repetitions(&plies[6])),
        (json!(1), json!(2))
    );
}

#[test]
fn query_goes_on_with_a_game_and_writes_it() {
    let lines = [
        json!({"game": "[White \"Ada\"] O@e4 {first} O@a5 1-0", "play": ["e4>a5"], "write": true}),
        json!({"game": "[Event \"new\"] *", "play": ["O@e4"], "rules": "blocked=stop", "write": true}),
        json!({"fen": "7k/8/8/8/R7/8/8/7K w c4,e6", "play": ["Rc4>h6"], "write": true}),
        json!({"game": "e4 e4", "write": true}),
        json!({"game": "e4 * d4 *"}),
        json!({"game": "e4", "fen": "8"}),
    ];
    let answers = query(&lines).json();
    let ppgn = |index: usize| answers[index]["ppgn"].as_str().unwrap();
    assert!(
        ppgn(0).contains("[White \"Ada\"]")
            && ppgn(0).ends_with("1. O@e4 {first} 1... O@a5 2. e4>a5 *\n")
    );
    assert!(ppgn(1).ends_with("[Rules \"blocked=stop\"]\n\n1. O@e4 *\n"));
    for (index, answer) in answers.iter().enumerate().take(3) {
        let report = &feed(&["validate", "--json"], ppgn(index)).json()[0];
        assert_eq!(report["fen"], answer["position"]["fen"]);
    }
    assert_eq!(answers[3].get("ppgn"), Some(&Value::Null));
    assert_eq!(answers[4].get("ppgn"), None);
    assert_eq!(
        answers[3..].iter().flat_map(codes).collect::<Vec<_>>(),
        ["unreachable", "syntax", "syntax"]
    );
}

#[test]
fn an_id_comes_back_on_one_clean_line() {
    let ran = feed(
        &["query"],
        b"{\"id\":[1,\r2,\"\x7f\xe2\x80\xa8##[\"]}\n{\"id\":\"\xff\"}\n",
    );
    assert!(!ran.out.contains(['\r', '\u{7f}', '\u{2028}']) && !ran.out.contains("##["));
    let answers = ran.json();
    assert_eq!(answers[0]["id"], json!([1, 2, "\u{7f}\u{2028}##["]));
    assert_eq!(
        (&answers[1]["id"], codes(&answers[1])),
        (&Value::Null, vec!["syntax"])
    );
}

#[test]
fn moves_for_people_are_printed_in_any_letters() {
    let after = "O@c4 O@h5 e3 a6";
    for (args, expected) in [
        (&["moves", "--after", after][..], "\nSf3\n"),
        (&["explain", "Nf3", "--after", after], "Sf3 (g1f3) is legal"),
        (&["show", "--after", "O@c4 O@h5 Nf3"], "last move: 2. Sf3"),
        (
            &["solve", "--mate", "1", "--after", after],
            "Gc4>xf7# mates in 1",
        ),
        (
            &[
                "perft",
                "1",
                "--divide",
                "--notation",
                "algebraic",
                "--after",
                after,
            ],
            "Sf3: 1",
        ),
        (&["replay", "fixtures/games/quickest-mate.ppgn"], ">xf7#"),
        (&["play", "--after", "O@c4 O@h5 Nf3"], "last move: 2. Sf3"),
    ] {
        let polish = run(&[args, &["--pieces", "pl"]].concat()).ok();
        assert!(
            polish.contains(expected) && polish != run(args).ok(),
            "{args:?}: {polish}"
        );
    }
}

#[test]
fn a_check_with_no_attacker_in_sight_is_explained() {
    for command in ["show", "play"] {
        let out = run(&[command, "--fen", "8/8/4k3/8/1P6/8/8/7K b - - 0 1 c3,e6"]).ok();
        assert!(
            out.contains("Check: White's portal can step from c3 onto the white pawn on b4"),
            "{out}"
        );
    }
}
