//! Whole databases through `fmt` and `audit`, and `validate` on two threads.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::inputs::{Inputs, scratch_file};
use crate::timing::race_unread;
use crate::{peers, portalchess, row};

const ROUNDS: usize = 7;

pub fn run(inputs: &Inputs) {
    formatting(inputs);
    let games = fs::read_to_string(&inputs.sample).unwrap();
    with_errors(&games);
    no_games(&games);
    threads("one file", &inputs.plain);
    let packed = zstd::encode_all(fs::File::open(&inputs.plain).unwrap(), 3).unwrap();
    threads(".zst", &scratch_file("plain.pgn.zst", packed));
    threads("20,000 small files", &small_files(&games));
}

fn on(path: &Path, args: &[&str]) -> Command {
    let mut command = portalchess(args);
    command.arg(path);
    command
}

fn seconds(time: f64) -> String {
    format!("{time:.3} s")
}

fn formatting(inputs: &Inputs) {
    let ours = |path, command, jobs| vec![on(path, &[command, "--jobs", jobs])];
    let output = |jobs| ours(&inputs.sample, "fmt", jobs)[0].output().unwrap();
    assert!(
        output("1") == output("2"),
        "the output does not depend on --jobs"
    );
    for (name, path) in [
        ("plain", &inputs.plain),
        ("clock comments", &inputs.clocked),
    ] {
        let [validate, one, two] = race_unread(
            [
                ours(path, "validate", "1"),
                ours(path, "fmt", "1"),
                ours(path, "fmt", "2"),
            ],
            ROUNDS,
        );
        row(
            &format!("fmt, {name}: its time"),
            seconds(one),
            format!("validate {}", seconds(validate)),
            one / validate,
        );
        row(
            "  on two threads: its speed",
            seconds(two),
            format!("one thread {}", seconds(one)),
            one / two,
        );
    }
    if let Some(program) = peers::pgn_extract() {
        let mut extract = Command::new(program);
        extract.arg("-s").arg(&inputs.sample);
        let [one, theirs] = race_unread([ours(&inputs.sample, "fmt", "1"), vec![extract]], ROUNDS);
        row(
            "fmt, a small sample: its speed",
            seconds(one),
            format!("pgn-extract {}", seconds(theirs)),
            theirs / one,
        );
    }
}

/// The same games, of which nearly all have an illegal move put in.
fn with_errors(games: &str) {
    let valid = scratch_file("valid.pgn", games.repeat(10));
    let invalid = scratch_file("invalid.pgn", games.replace(" 20.", " 20. Ka5 ").repeat(10));
    let summary =
        String::from_utf8(on(&invalid, &["audit", "--quiet"]).output().unwrap().stdout).unwrap();
    assert!(
        summary.matches("error[").count() > 5 * games.matches("[Event ").count(),
        "most games have an error"
    );
    for args in [
        &["fmt", "--skip-invalid", "--jobs", "1"][..],
        &["audit", "--jobs", "1"],
    ] {
        let [without, with] =
            race_unread([vec![on(&valid, args)], vec![on(&invalid, args)]], ROUNDS);
        row(
            &format!("{} with errors: its time", args[0]),
            seconds(with),
            format!("without {}", seconds(without)),
            with / without,
        );
    }
    let audit = |format| vec![on(&invalid, &["audit", "--jobs", "1", "--format", format])];
    let [text, json] = race_unread([audit("text"), audit("json")], ROUNDS);
    row(
        "  with --json: its time",
        seconds(json),
        format!("as text {}", seconds(text)),
        json / text,
    );
}

/// Text that is no game, beside as many bytes of games.
fn no_games(games: &str) {
    const BYTES: usize = 10_000_000;
    let filled = |name, text: &str| scratch_file(name, text.repeat(BYTES.div_ceil(text.len())));
    let validate = |path: &Path| vec![on(path, &["validate", "--jobs", "1"])];
    let games = filled("games.pgn", games);
    for (name, line) in [
        (
            "prose",
            "Dear diary, today: rain, wind and a long walk; tomorrow, at 10:30, we leave.\n",
        ),
        (
            "a CSV",
            "1042,2026-07-12,Kowalski,\"Main St. 5, flat 2\",19.90,paid\n",
        ),
    ] {
        let text = filled("no-game.txt", line);
        let [ours, theirs] = race_unread([validate(&text), validate(&games)], ROUNDS);
        let against = format!("games {}", seconds(theirs));
        row(
            &format!("validate, {name}: its time"),
            seconds(ours),
            against,
            ours / theirs,
        );
    }
}

fn small_files(games: &str) -> PathBuf {
    let games = games.split("[Event ").skip(1).cycle().take(20_000);
    let write =
        |(index, game)| scratch_file(&format!("small/{index}.pgn"), format!("[Event {game}"));
    let paths: Vec<_> = games.enumerate().map(write).collect();
    paths[0].parent().unwrap().into()
}

/// Two processes, each with all of the work, show what the machine's second core can add.
fn threads(name: &str, path: &Path) {
    let ours = |jobs| on(path, &["validate", "--jobs", jobs]);
    let [one, two, both] = race_unread(
        [vec![ours("1")], vec![ours("2")], vec![ours("1"), ours("1")]],
        ROUNDS,
    );
    row(
        &format!("two threads, {name}"),
        seconds(two),
        format!("two processes gain {:.2}x", 2.0 * one / both),
        one / two,
    );
}
