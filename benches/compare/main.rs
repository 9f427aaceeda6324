//! `cargo bench`: runs portalchess and its peers in turn on the same inputs, checks that they count
//! the same, and prints the ratios. `cargo bench -- validate databases perft repair memory start`
//! picks parts.

mod databases;
mod inputs;
#[path = "../../tests/support/matches.rs"]
mod matches;
mod peers;
mod repair;
mod strength;
mod timing;

use std::path::Path;
use std::process::Command;

use inputs::Inputs;
use timing::{Timed, instructions, peak_megabytes, race};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
const ROUNDS: usize = 11;

fn main() {
    let args: Vec<_> = std::env::args().skip(1).collect();
    if let Some(("--peer", job)) = args.split_first().map(|(first, job)| (first.as_str(), job)) {
        return peers::run(job);
    }
    // `cargo test --all-targets` runs this without `--bench`, in a build that is too slow to mean
    // anything.
    if !args.iter().any(|arg| arg == "--bench") {
        return;
    }
    let wants = |part: &str| args.len() == 1 || args.iter().any(|arg| arg == part);
    if wants("validate") || wants("databases") || wants("memory") {
        let inputs = Inputs::make();
        if wants("validate") {
            validate(&inputs);
        }
        if wants("databases") {
            databases::run(&inputs);
        }
        if wants("memory") {
            memory(&inputs);
        }
    }
    if wants("perft") {
        perft();
    }
    if wants("repair") {
        repair::run();
    }
    if wants("start") {
        start_up();
    }
    // They take minutes, so they run only when they are named.
    if args.iter().any(|arg| arg == "strength") {
        strength::run();
    } else if args.iter().any(|arg| arg == "level-5") {
        strength::top_level();
    }
}

fn portalchess(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_portalchess"));
    command.args(args).env("LC_ALL", "C");
    command
}

/// A peer runs as a process too: this program, built with the same profile.
fn peer(args: &[&str]) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("--peer").args(args);
    command
}

fn row(work: &str, ours: String, theirs: String, ratio: f64) {
    println!("{work:<34} {ours:>16}   {theirs:<34} {ratio:>6.2}x");
}

fn millions(count: u64, run: &Timed, unit: &str) -> String {
    format!("{:.1} M {unit}/s", count as f64 / run.seconds / 1e6)
}

/// The valid games and the plies in the summary of `validate`.
fn summary_counts(run: &Timed) -> (u64, u64) {
    let line = run
        .stdout
        .lines()
        .rfind(|line| line.ends_with("plies played"))
        .expect("a summary");
    let numbers: Vec<u64> = line
        .replace(',', "")
        .split(' ')
        .filter_map(|word| word.parse().ok())
        .collect();
    assert_eq!(numbers[0], numbers[1], "every game is valid: {line}");
    (numbers[1], numbers[2])
}

fn validate(inputs: &Inputs) {
    let ours =
        |path: &Path, jobs| portalchess(&["validate", "--jobs", jobs, path.to_str().unwrap()]);
    for (name, path) in [
        ("plain", &inputs.plain),
        ("clock comments", &inputs.clocked),
    ] {
        let reader = peer(&["pgn-reader", path.to_str().unwrap()]);
        let [one, theirs, library, two, portal] = race(
            [
                ours(path, "1"),
                reader,
                peer(&["library", path.to_str().unwrap()]),
                ours(path, "2"),
                ours(&inputs.portal, "1"),
            ],
            ROUNDS,
        );
        let (games, plies) = summary_counts(&one);
        assert_eq!(
            theirs.stdout.trim(),
            format!("{games} {plies}"),
            "pgn-reader counts the same games and plies"
        );
        assert_eq!(
            one.stdout, two.stdout,
            "the output does not depend on --jobs"
        );
        let rate = |run| millions(plies, run, "plies");
        let (work, against) = (
            format!("validate, {name}"),
            format!("pgn-reader {}", rate(&theirs)),
        );
        row(&work, rate(&one), against, theirs.seconds / one.seconds);
        assert_eq!(library.stdout, theirs.stdout, "the library counts the same");
        row(
            "  the library's Reader",
            rate(&library),
            format!("validate {}", rate(&one)),
            one.seconds / library.seconds,
        );
        row(
            "  on two threads",
            rate(&two),
            format!("one thread {}", rate(&one)),
            one.seconds / two.seconds,
        );
        if path == &inputs.plain {
            let (_, portal_plies) = summary_counts(&portal);
            let ratio = portal_plies as f64 / portal.seconds / (plies as f64 / one.seconds);
            row(
                "validate, portal games",
                millions(portal_plies, &portal, "plies"),
                format!("orthodox {}", rate(&one)),
                ratio,
            );
        }
    }
    let reader = peer(&["pgn-reader", inputs.sample.to_str().unwrap()]);
    if let [Some(one), Some(theirs)] = [ours(&inputs.sample, "1"), reader].map(instructions) {
        let [run] = race([ours(&inputs.sample, "1")], 1);
        let (_, plies) = summary_counts(&run);
        row(
            "validate, instructions for a ply",
            (one / plies).to_string(),
            format!("pgn-reader {}", theirs / plies),
            theirs as f64 / one as f64,
        );
    }
    // These two are too slow for the whole input.
    for (name, command) in peers::installed(&inputs.sample) {
        let [one, theirs] = race([ours(&inputs.sample, "1"), command], 2);
        let (games, plies) = summary_counts(&one);
        assert_eq!(
            peers::counts(name, &theirs.stdout),
            (games, plies),
            "{name} counts the same games and plies"
        );
        let against = format!(
            "{name} {:.2} M plies/s",
            plies as f64 / theirs.seconds / 1e6
        );
        row(
            "validate, a small sample",
            millions(plies, &one, "plies"),
            against,
            theirs.seconds / one.seconds,
        );
    }
}

fn perft() {
    let ours = |fen: &str, depth| portalchess(&["perft", depth, "--jobs", "1", "--fen", fen]);
    for (name, fen, depth, portals) in [
        ("start", START, "6", "e4,a5"),
        ("Kiwipete", KIWIPETE, "5", "c4,f5"),
    ] {
        let with_portals = ours(&format!("{fen} {portals}"), depth);
        let [first, second] = ["shakmaty", "cozy-chess"].map(|name| peer(&[name, fen, depth]));
        let [one, shakmaty, cozy, portal] =
            race([ours(fen, depth), first, second, with_portals], ROUNDS);
        let nodes = |run: &Timed| run.stdout.trim().parse::<u64>().unwrap();
        let rate = |run: &Timed| millions(nodes(run), run, "nodes");
        assert_eq!(
            [nodes(&shakmaty), nodes(&cozy)],
            [nodes(&one); 2],
            "the peers count the same nodes"
        );
        let work = format!("perft {depth}, {name}");
        row(
            &work,
            rate(&one),
            format!("shakmaty {}", rate(&shakmaty)),
            shakmaty.seconds / one.seconds,
        );
        row(
            "",
            rate(&one),
            format!("cozy-chess {}", rate(&cozy)),
            cozy.seconds / one.seconds,
        );
        let ratio =
            nodes(&portal) as f64 / portal.seconds / (nodes(&shakmaty) as f64 / shakmaty.seconds);
        row(
            &format!("  with portals on {portals}"),
            rate(&portal),
            format!("shakmaty {}", rate(&shakmaty)),
            ratio,
        );
    }
}

fn memory(inputs: &Inputs) {
    let text = std::fs::read(&inputs.plain).unwrap();
    for copies in [1, 10] {
        let peak = |command| {
            peak_megabytes(command, &text, copies)
                .map_or("not known here".into(), |peak| format!("{peak:.1} MB"))
        };
        let (ours, theirs) = (
            peak(portalchess(&["validate", "--json", "-"])),
            peak(peer(&["pgn-reader", "/dev/stdin"])),
        );
        let work = format!(
            "peak memory, {} MB, slow pipe",
            copies * text.len() / 1_000_000
        );
        println!("{work:<34} {ours:>16}   pgn-reader {theirs}");
        let formatting = peak(portalchess(&[
            "fmt",
            "--jobs",
            "2",
            "--allow",
            "check-mark,already-drawn",
            "-",
        ]));
        println!("{:<34} {formatting:>16}", "  fmt on two threads");
    }
}

fn start_up() {
    let [ours, nothing] = race(
        [
            portalchess(&["moves", "--fen", &format!("{KIWIPETE} c4,f5")]),
            Command::new("/bin/true"),
        ],
        500,
    );
    let millis = |run: &Timed| format!("{:.2} ms", 1e3 * run.seconds);
    row(
        "moves --fen, whole process",
        millis(&ours),
        format!("/bin/true {}", millis(&nothing)),
        ours.seconds / nothing.seconds,
    );
}
