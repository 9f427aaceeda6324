//! How often `validate` finds the move that was meant, and `repair` the game that was played.

use std::path::PathBuf;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde::Deserialize;
use serde_json::Value;

use crate::copies::merge;
use crate::data::{bundled, larger, read};
use crate::run::{errors, feed, reports};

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
    // The figures of docs/decoder.md, which are rounded to whole numbers.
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

/// A score sheet with slips in it, and the moves that were played.
#[derive(Deserialize)]
struct Sheet {
    sheet: String,
    slips: Vec<String>,
    played: String,
}

fn sheets(path: PathBuf) -> Vec<Sheet> {
    let text = read(path);
    let sheets = text.lines().map(|line| serde_json::from_str(line).unwrap());
    sheets.collect()
}

fn repairs(texts: impl ExactSizeIterator<Item = String>) -> Vec<Value> {
    let count = texts.len();
    let input: String = texts.map(|text| text + "\n\n").collect();
    let repairs = feed(&["repair", "--json"], input).json();
    assert_eq!(repairs.len(), count);
    repairs
}

fn percent(holds: impl Iterator<Item = bool>) -> f64 {
    let holds: Vec<_> = holds.collect();
    100.0 * holds.iter().filter(|&&holds| holds).count() as f64 / holds.len() as f64
}

fn shuffled(played: &str, runner: &mut TestRunner) -> String {
    let moves: Vec<_> = played.split(' ').map(String::from).collect();
    let moves = Just(moves)
        .prop_shuffle()
        .new_tree(runner)
        .unwrap()
        .current();
    let numbered = |(pair, number): (&[String], u32)| format!("{number}. {} ", pair.join(" "));
    let movetext: String = moves.chunks(2).zip(1..).map(numbered).collect();
    format!("[Event \"?\"]\n\n{movetext}*")
}

/// The shares of sheets that are restored with 1, 3 and 5 slips, that are certain, that are right
/// among those, and of shuffled games that fail.
fn measure_repair(sheets: &[Sheet]) -> [f64; 6] {
    let repaired = repairs(sheets.iter().map(|sheet| sheet.sheet.clone()));
    let pairs = || sheets.iter().zip(&repaired);
    let is_right = |(sheet, repair): (&Sheet, &Value)| {
        repair["moves"] == sheet.played.split(' ').collect::<Value>()
    };
    let is_certain = |(_, repair): &(&Sheet, &Value)| repair["status"] == "certain";
    let restored = |slips| {
        percent(
            pairs()
                .filter(|(sheet, _)| sheet.slips.len() == slips)
                .map(is_right),
        )
    };
    let mut runner = TestRunner::deterministic();
    // A hopeless game gets the widest search, so few are tried.
    let shuffles = repairs(
        sheets
            .iter()
            .step_by(10)
            .map(|sheet| shuffled(&sheet.played, &mut runner)),
    );
    let figures = [
        restored(1),
        restored(3),
        restored(5),
        percent(pairs().map(|pair| is_certain(&pair))),
        percent(pairs().filter(is_certain).map(is_right)),
        percent(shuffles.iter().map(|repair| repair["status"] == "failed")),
    ];
    println!("{} sheets: {figures:.1?}", sheets.len());
    figures
}

#[track_caller]
fn assert_at_least<const N: usize>(figures: [f64; N], least: [f64; N]) {
    let holds = std::iter::zip(figures, least).all(|(figure, least)| figure.round() >= least);
    assert!(holds, "{figures:.1?} is below {least:?}");
}

/// Ten of the portal sheets below for each number of slips, so one sheet is ten points.
#[test]
fn sheets_are_repaired() {
    let figures = measure_repair(&sheets(bundled("sheets.jsonl")));
    assert_at_least(figures, [90.0, 90.0, 90.0, 57.0, 100.0, 100.0]);
}

/// The figures of docs/decoder.md. The first half of each file was used for tuning.
#[test]
#[ignore = "needs the larger data"]
fn sheets_are_repaired_in_full() {
    for (name, documented) in [
        (
            "sheets/orthodox.jsonl",
            [96.0, 94.0, 90.0, 59.0, 100.0, 100.0],
        ),
        (
            "sheets/portal.jsonl",
            [90.0, 92.0, 92.0, 60.0, 100.0, 100.0],
        ),
    ] {
        let sheets = sheets(larger(name));
        assert_at_least(measure_repair(&sheets[sheets.len() / 2..]), documented);
    }
}

/// The real sheets of a game, and a program's reading of them all.
#[derive(Deserialize)]
struct Real {
    sheets: Vec<String>,
    played: Option<String>,
    #[serde(default)]
    unsure: Vec<usize>,
}

impl Real {
    /// Whether each scored move has the piece and the end of the one that was played. No later move
    /// bears out the last two of a sheet.
    fn marks(&self, sheets: &[String], repair: &Value) -> Vec<bool> {
        let key = |mv: &str| {
            let mv = mv.split(['=', '+', '#']).next().unwrap();
            let piece = mv.chars().next().filter(char::is_ascii_uppercase);
            (
                piece,
                mv[if piece == Some('O') { 0 } else { mv.len() - 2 }..].to_owned(),
            )
        };
        let cells = |sheet: &String| {
            sheet
                .split(' ')
                .filter(|word| !word.ends_with(['.', '*']))
                .count()
        };
        let played: Vec<_> = self.played.iter().flat_map(|it| it.split(' ')).collect();
        let end = sheets.iter().map(cells).max().unwrap().min(played.len()) - 2;
        let scored = (0..end).filter(|ply| !self.unsure.contains(ply));
        scored
            .map(|ply| repair["moves"][ply].as_str().map(key) == Some(key(played[ply])))
            .collect()
    }
}

/// The shares of repairs that do not fail, of moves that are right, of games that are exact, and of
/// certain ones that are.
fn real_figures(scored: &[(Vec<bool>, Value)]) -> [f64; 4] {
    let is_exact = |(marks, _): &(Vec<bool>, Value)| !marks.contains(&false);
    let certain = scored
        .iter()
        .filter(|(_, repair)| repair["status"] == "certain");
    let figures = [
        percent(
            scored
                .iter()
                .map(|(_, repair)| repair["status"] != "failed"),
        ),
        percent(scored.iter().flat_map(|(marks, _)| marks.clone())),
        percent(scored.iter().map(is_exact)),
        percent(certain.map(is_exact)),
    ];
    println!("{} repairs of real sheets: {figures:.1?}", scored.len());
    figures
}

/// The numbers were fitted on these sheets, so this guards the cross-validated figures of
/// docs/repair.md, and does not give them.
#[test]
#[ignore = "needs the larger data"]
fn real_sheets_are_repaired_in_full() {
    let text = read(larger("public/score-sheets.jsonl"));
    let games = text
        .lines()
        .map(|line| serde_json::from_str::<Real>(line).unwrap());
    let (mut alone, mut merged) = (Vec::new(), Vec::new());
    for game in games.filter(|game| game.played.is_some()) {
        for (sheet, repair) in game
            .sheets
            .chunks(1)
            .zip(repairs(game.sheets.iter().cloned()))
        {
            alone.push((game.marks(sheet, &repair), repair));
        }
        let both = merge(&game.sheets[0], &game.sheets[1], &["--json"])
            .json()
            .remove(0);
        merged.push((game.marks(&game.sheets, &both), both));
    }
    assert_at_least(real_figures(&alone), [100.0, 98.0, 81.0, 95.0]);
    assert_at_least(real_figures(&merged), [100.0, 99.0, 96.0, 95.0]);
}
