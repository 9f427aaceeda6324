//! The mean time to repair a score sheet, beside that of orthodox `perft 6`.

use std::io::Write;

use serde_json::Value;

use crate::timing::race;
use crate::{START, portalchess, row};

/// Portal games of about 110 plies. A third each have one, three and five slips.
const SHEETS: &str = include_str!("../../tests/data/sheets.jsonl");

pub fn run() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    for line in SHEETS.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        writeln!(file, "{}\n", case["sheet"].as_str().unwrap()).unwrap();
    }
    let path = file.path().to_str().unwrap();
    let [repair, perft] = race(
        [
            portalchess(&["repair", "--json", "--jobs", "1", path]),
            portalchess(&["perft", "6", "--jobs", "1", "--fen", START]),
        ],
        3,
    );
    let sheets = SHEETS.lines().count();
    assert_eq!(
        repair.stdout.lines().count(),
        sheets,
        "each sheet is answered"
    );
    let mean = repair.seconds / sheets as f64;
    row(
        "repair, one sheet",
        format!("{:.0} ms", 1e3 * mean),
        format!("perft 6 {:.0} ms", 1e3 * perft.seconds),
        mean / perft.seconds,
    );
}
