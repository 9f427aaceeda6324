//! How often the move that was meant is found, after one character of one move is changed at
//! random.

use std::path::PathBuf;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::Value;

use crate::data::{bundled, larger, read};
use crate::run::{errors, reports};

/// A slip replaces a character by another of its kind.
const KINDS: [&str; 3] = ["abcdefgh", "12345678", "NBRQKO"];

struct Slip {
    game: String,
    ply: usize,
    original: String,
}

fn slips(game: &str, count: usize, runner: &mut TestRunner) -> Vec<Slip> {
    let (tags, movetext) = game.split_once("\n\n").unwrap();
    let moves: Vec<_> = movetext
        .split_whitespace()
        .filter(|word| word.starts_with(char::is_alphabetic))
        .collect();
    let mut below = |limit: usize| (0..limit).new_tree(runner).unwrap().current();
    let slip = || {
        let ply = below(moves.len());
        let (mut changed, at) = (moves[ply].to_owned(), below(moves[ply].len()));
        let kind = KINDS
            .into_iter()
            .find(|kind| kind.contains(&changed[at..=at]))?;
        changed.replace_range(at..=at, &kind[below(kind.len())..][..1]);
        let game = format!(
            "{tags}\n\n{} {changed} {} *\n\n",
            moves[..ply].join(" "),
            moves[ply + 1..].join(" ")
        );
        (changed != moves[ply]).then(|| Slip {
            game,
            ply,
            original: moves[ply].into(),
        })
    };
    std::iter::repeat_with(slip).flatten().take(count).collect()
}

/// The share of `places` that is below `limit`, in percent.
fn share(places: &[Option<usize>], limit: usize) -> f64 {
    100.0
        * places
            .iter()
            .filter(|place| place.is_some_and(|place| place < limit))
            .count() as f64
        / places.len() as f64
}

fn measure(folder: PathBuf) {
    let text = ["random.ppgn", "house-rules.ppgn"]
        .map(|name| read(folder.join(name)))
        .concat();
    let mut runner = TestRunner::deterministic();
    let slips: Vec<_> = text
        .split("[Event ")
        .skip(1)
        .flat_map(|game| slips(&format!("[Event {game}"), 20, &mut runner))
        .collect();
    let (mut suggested, mut suspected) = (Vec::new(), Vec::new());
    let games: String = slips.iter().map(|slip| slip.game.as_str()).collect();
    let reports = reports(games);
    assert_eq!(reports.len(), slips.len());
    for (slip, report) in slips.iter().zip(reports) {
        let Some(&error) = errors(&report).first() else {
            continue;
        };
        let place = |list: &str, is_it: &dyn Fn(&Value) -> bool| {
            error[list].as_array().unwrap().iter().position(is_it)
        };
        match error["ply"].as_u64().unwrap() as usize - slip.ply {
            0 => suggested.push(place("suggestions", &|mv| *mv == slip.original)),
            1..=20 => suspected.push(place("suspects", &|it| {
                it["ply"] == slip.ply && it["suggestion"] == slip.original
            })),
            _ => {}
        }
    }
    let first = share(&suggested, 1);
    let three = share(&suggested, 3);
    let suspects = share(&suspected, 3);
    println!(
        "{} refused at once: first suggestion {first:.1}%, among three {three:.1}%",
        suggested.len()
    );
    println!(
        "{} refused within 20 plies: among three suspects {suspects:.1}%",
        suspected.len()
    );
    // The figures of docs/advice.md, which are rounded to whole numbers.
    assert!(first.round() >= 92.0 && three.round() >= 99.0 && suspects.round() >= 97.0);
}

#[test]
fn slips_are_found() {
    measure(bundled("games"));
}

#[test]
#[ignore = "needs the larger data"]
fn slips_are_found_in_full() {
    measure(larger("games"));
}
