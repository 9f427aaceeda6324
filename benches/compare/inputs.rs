//! The files that are timed.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{START, portalchess};

const BYTES: usize = 100_000_000;

/// The public files of games without comments.
const REAL_GAMES: [&str; 4] = [
    "carlsen.pgn",
    "iommast19.pgn",
    "Morphy_ANSI.pgn",
    "kasparov-deep-blue-1997.pgn",
];

pub struct Inputs {
    /// One copy of the orthodox games.
    pub sample: PathBuf,
    pub plain: PathBuf,
    pub clocked: PathBuf,
    pub portal: PathBuf,
}

impl Inputs {
    pub fn make() -> Inputs {
        let data = std::env::var_os("PORTALCHESS_DATA").map_or(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared"),
            PathBuf::from,
        );
        let read = |name| {
            fs::read(data.join("public").join(name))
                .ok()
                .map(|bytes| String::from_utf8_lossy(&bytes).replace('\u{feff}', "") + "\n\n")
        };
        let (origin, games) = match REAL_GAMES.into_iter().map(read).collect::<Option<String>>() {
            Some(games) => ("real", games),
            None => ("seeded random", generated(&["--fen", START])),
        };
        let (copies, portal_games) = (BYTES.div_ceil(games.len()), generated(&[]));
        println!(
            "Orthodox input: {origin} games, {} MB",
            copies * games.len() / 1_000_000
        );
        let write = |name: &str, text: &str, copies| {
            let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
            fs::write(&path, text.repeat(copies)).unwrap();
            path
        };
        Inputs {
            sample: write("sample.pgn", &games, 1),
            plain: write("plain.pgn", &games, copies),
            clocked: write("clocked.pgn", &with_clocks(&games), copies),
            portal: write(
                "portal.ppgn",
                &portal_games,
                BYTES.div_ceil(portal_games.len()),
            ),
        }
    }
}

fn generated(position: &[&str]) -> String {
    let output = portalchess(&["generate", "--games", "5000", "--seed", "1"])
        .args(position)
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap() + "\n"
}

/// The same games with a clock comment after each move.
fn with_clocks(games: &str) -> String {
    let (mut text, mut in_comment, mut clock) = (String::new(), false, 0u32);
    for line in games.lines() {
        let is_tag = !in_comment && line.starts_with('[');
        for word in line.split_inclusive(' ') {
            in_comment |= !is_tag && word.contains('{');
            text.push_str(word);
            if !is_tag && !in_comment && word.contains(|c: char| c.is_ascii_alphabetic()) {
                clock = (clock + 3583) % 3600;
                let space = if word.ends_with(' ') { "" } else { " " };
                text.push_str(&format!(
                    "{space}{{ [%clk 0:{:02}:{:02}] }} ",
                    clock / 60,
                    clock % 60
                ));
            }
            in_comment &= !word.contains('}');
        }
        text.push('\n');
    }
    text
}
