//! The files that are timed.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::{START, portalchess};

const BYTES: usize = 100_000_000;

pub struct Inputs {
    /// One copy of the orthodox games.
    pub sample: PathBuf,
    pub plain: PathBuf,
    pub clocked: PathBuf,
    pub portal: PathBuf,
}

/// Where the real games are, if they are present.
pub fn larger_data() -> PathBuf {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    std::env::var_os("PORTALCHESS_DATA").map_or(beside, PathBuf::from)
}

impl Inputs {
    pub fn make() -> Inputs {
        let [plain, clocked, portal] = shared_games().unwrap_or_else(|| {
            println!("The larger data is not present, so the games are random ones");
            let plain = generated(&["--fen", START]);
            let clocked = with_clocks(&plain);
            [plain, clocked, generated(&[])]
        });
        let repeated =
            |name, games: &str| scratch_file(name, games.repeat(BYTES.div_ceil(games.len())));
        Inputs {
            sample: scratch_file("sample.pgn", &plain),
            plain: repeated("plain.pgn", &plain),
            clocked: repeated("clocked.pgn", &clocked),
            portal: repeated("portal.ppgn", &portal),
        }
    }
}

pub fn scratch_file(name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

/// Real games without comments, real games with clocks, and random portal games.
fn shared_games() -> Option<[String; 3]> {
    let read = |name| Some(fs::read_to_string(larger_data().join(name)).ok()? + "\n\n");
    // pgn-reader does not read `e8Q`.
    let promotion = Regex::new(r"\b((?:[a-h]x)?[a-h][18])([QRBN])\b").unwrap();
    Some([
        read("public/carlsen.pgn")?,
        promotion
            .replace_all(&read("public/cup.pgn")?, "$1=$2")
            .into(),
        read("games/random.ppgn")?,
    ])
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
