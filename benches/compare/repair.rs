//! The mean time to repair a score sheet, beside that of orthodox `perft 6`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::inputs::larger_data;
use crate::timing::race;
use crate::{START, portalchess, row};

/// Portal games of about 110 plies. A third each have one, three and five slips.
const MADE: &str = include_str!("../../tests/data/sheets.jsonl");

pub fn run() {
    let made = cases(MADE).map(|case| case["sheet"].clone());
    time("repair, a made sheet", &[], &[made.collect()]);
    let plain = cases(MADE).filter(|case| case["slips"].as_array().unwrap().len() == 1);
    let plain = plain.map(|case| case["sheet"].clone());
    time("  with one slip", &[], &[plain.collect()]);
    let Ok(real) = fs::read_to_string(larger_data().join("public/score-sheets.jsonl")) else {
        return;
    };
    let pairs: Vec<_> = cases(&real)
        .filter(|case| case["played"].is_string())
        .collect();
    let copies = [0, 1].map(|copy| pairs.iter().map(|it| it["sheets"][copy].clone()).collect());
    time("  a real sheet", &[], &[<[Vec<_>]>::concat(&copies)]);
    time("  both copies", &["--merge"], &copies);
}

fn cases(lines: &str) -> impl Iterator<Item = Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
}

/// Each of `files` is a list of sheets.
fn time(work: &str, flags: &[&str], files: &[Vec<Value>]) {
    let mut command = portalchess(&["repair", "--json", "--jobs", "1"]);
    for (index, sheets) in files.iter().enumerate() {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("sheets-{index}.pgn"));
        let sheets: Vec<_> = sheets.iter().filter_map(Value::as_str).collect();
        fs::write(&path, sheets.join("\n\n")).unwrap();
        command.arg(path);
    }
    command.args(flags);
    let [repair, perft] = race(
        [
            command,
            portalchess(&["perft", "6", "--jobs", "1", "--fen", START]),
        ],
        3,
    );
    let games = files[0].len();
    assert_eq!(
        repair.stdout.lines().count(),
        games,
        "each game is answered once"
    );
    let mean = repair.seconds / games as f64;
    row(
        work,
        format!("{:.0} ms", 1e3 * mean),
        format!("perft 6 {:.0} ms", 1e3 * perft.seconds),
        mean / perft.seconds,
    );
}
