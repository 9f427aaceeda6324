//! `query`, `audit`, `generate` and `solve`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use portalchess::{Game, Position, Status};
use serde_json::{Value, json};

use crate::data::{bundled, read};
use crate::run::{BINARY, ORTHODOX, codes, command, feed, reports, run};
use crate::switches::SWITCHES;

#[test]
fn query_answers_each_line_at_once_and_goes_on_after_a_bad_one() {
    let mut child = command(BINARY, &["query"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, mut answers) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    for (line, id, moves, code) in [
        (
            &br#"{"id": "a", "play": ["O@e4", "O@a5"]}"#[..],
            json!("a"),
            Some(28),
            None,
        ),
        (b"\xff", json!(null), None, Some("syntax")),
        (b"[1, null, null, null]", json!(null), None, Some("syntax")),
        (
            br#"{"id": 1, "play": "e4"}"#,
            json!(1),
            None,
            Some("syntax"),
        ),
        (br#"{"id": 2, "fen": "8"}"#, json!(2), None, Some("bad-fen")),
        (
            br#"{"id": 3, "rules": "x"}"#,
            json!(3),
            None,
            Some("bad-tag"),
        ),
        (
            br#"{"id": 4, "play": ["O@e4 O@a5"]}"#,
            json!(4),
            None,
            Some("syntax"),
        ),
        (
            br#"{"rules": "placement=rank-4", "play": ["O@e4", "O@e5"]}"#,
            json!(null),
            None,
            Some("house-rule"),
        ),
        (b"{}", json!(null), Some(8), None),
    ] {
        stdin.write_all(&[line, b"\n"].concat()).unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!(
            (
                &answer["id"],
                answer["moves"].as_array().map(Vec::len),
                codes(&answer).pop()
            ),
            (&id, moves, code)
        );
        assert_eq!(answer["position"].is_null(), moves.is_none());
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn audit_agrees_with_validate_under_every_reading() {
    let tagged =
        read(bundled("games/house-rules.ppgn")) + "\n[Event \"none\"]\n1. O@e4 O@a5 2. Ke2 *";
    let untagged = tagged.replace("[Rules ", "[Ignored ");
    let audited = feed(&["audit", "--json"], &tagged);
    assert_eq!(audited.status, 1);
    let audits = audited.json();
    for bits in 0..1 << SWITCHES.len() {
        let reading = (0..SWITCHES.len())
            .filter(|bit| bits >> bit & 1 == 1)
            .map(|bit| SWITCHES[bit])
            .collect::<Vec<_>>()
            .join(" ");
        let reports = feed(&["validate", "--json", "--rules", &reading], &untagged).json();
        assert_eq!((audits.len(), reports.len()), (21, 21));
        for (audit, report) in audits.iter().zip(reports) {
            assert_eq!(
                report["valid"],
                audit["valid_under"]
                    .as_array()
                    .unwrap()
                    .contains(&json!(reading)),
                "{reading}: {audit}"
            );
        }
    }
    let orthodox = feed(&["audit", "--json"], "1. e4 *").json().remove(0);
    assert_eq!(orthodox["valid_under"].as_array().unwrap().len(), 32);
}

#[test]
fn generated_games_are_clean_canonical_and_depend_on_the_seed() {
    for position in [
        &["--rules", "step-capture=no"][..],
        &["--fen", ORTHODOX],
        &["--after", "O@e4"],
        &["--fen", "k7/8/8/8/8/8/8/1R5K b c4,e6"],
    ] {
        let generate = |seed| {
            run(&[
                &[
                    "generate", "--games", "20", "--plies", "600", "--seed", seed,
                ],
                position,
            ]
            .concat())
            .ok()
        };
        let games = generate("1");
        assert!(
            games == generate("1")
                && games != generate("2")
                && feed(&["fmt"], &games).ok() == games
        );
        assert_eq!(
            reports(&games)
                .iter()
                .filter(|report| codes(report).is_empty()
                    && report["fen"] == report["tags"]["FinalFEN"])
                .count(),
            20
        );
    }
}

/// In how many moves at least the opponent mates, if within `moves`: plain minimax, with no
/// cut-off.
fn mated_in(position: &Position, moves: u8) -> Option<u8> {
    if moves == 0 || position.legal_moves().is_empty() {
        return (position.status() == Status::Checkmate).then_some(0);
    }
    let children = |of: Position| {
        of.legal_moves()
            .into_iter()
            .map(move |mv| of.play(mv).unwrap())
    };
    let outcomes: Vec<_> = children(*position)
        .map(|reply| {
            children(reply)
                .filter_map(|next| mated_in(&next, moves - 1))
                .min()
        })
        .collect();
    outcomes
        .into_iter()
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .max()
        .map(|longest| longest + 1)
}

#[test]
fn solve_agrees_with_plain_minimax() {
    let sampled = read(bundled("positions.jsonl"));
    let sampled = sampled
        .lines()
        .take(40)
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let sampled = sampled.map(|case| {
        (
            case["fen"].as_str().unwrap().to_owned(),
            case["house"].as_str().unwrap().to_owned(),
            2,
        )
    });
    let composed = [
        "7k/8/5K2/8/8/8/8/R7 w - - 0 1",
        "k7/8/2K5/8/8/8/8/1R6 w - - 0 1 h1,h3",
    ]
    .map(|fen| (fen.to_owned(), String::new(), 3));
    let mut lengths = Vec::new();
    for (fen, house, moves) in sampled.chain(composed) {
        let position = Position::from_fen(&fen, house.parse().unwrap()).unwrap();
        let key = |mv| {
            Some((
                1 + mated_in(&position.play(mv)?, moves - 1)?,
                position.san(mv)?,
            ))
        };
        let mut expected: Vec<_> = position.legal_moves().into_iter().filter_map(key).collect();
        expected.sort();
        let solved = run(&[
            "solve",
            "--json",
            "--mate",
            &moves.to_string(),
            "--fen",
            &fen,
            "--rules",
            &house,
        ])
        .json()
        .remove(0);
        let keys = solved["keys"].as_array().unwrap();
        assert_eq!(
            keys.iter()
                .map(|key| json!([key["mate_in"], key["san"]]))
                .collect::<Value>(),
            json!(expected),
            "{fen}"
        );
        for (key, (mate_in, _)) in keys.iter().zip(expected) {
            let mut game = Game::new(position);
            key["line"]
                .as_array()
                .unwrap()
                .iter()
                .for_each(|san| _ = game.play(san.as_str().unwrap()).unwrap());
            assert_eq!(
                (game.position().status(), game.plies()),
                (Status::Checkmate, usize::from(2 * mate_in - 1))
            );
            lengths.push(mate_in);
        }
    }
    assert!([1, 2, 3].iter().all(|length| lengths.contains(length)));
}
