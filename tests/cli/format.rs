//! `fmt`.

use std::fs;

use portalchess::{Position, Status};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::Value;

use crate::data::bundled;
#[cfg(unix)]
use crate::run::{BINARY, Ran, command};
use crate::run::{feed, reports, run, text};

const NOTES: [&str; 13] = [
    "; keep a remark that is too long for one line, and that no braces can hold, since it ends in one :-}\n",
    "",
    "",
    "",
    "!?",
    "$14",
    "±",
    "{keep}",
    "; keep }\n",
    "\n% keep\n",
    "{keep { brace}",
    "{}",
    "{keep a long comment that has to be filled over more than one line, with 100 % of\n\n [Event \"it\"] kept: żółć}",
];

/// Moves in both notations, with notes and nested variations.
fn annotated(mut position: Position, choices: &[(Index, Index)]) -> String {
    let mut text = String::new();
    for (index, (mv, note)) in choices.iter().enumerate() {
        if !matches!(position.status(), Status::Playing | Status::Setup) {
            break;
        }
        let mv = *mv.get(&position.legal_moves());
        text += &format!(
            "{} {} ",
            if index % 3 == 0 {
                mv.to_string()
            } else {
                position.san(mv).unwrap()
            },
            note.get(&NOTES)
        );
        if note.index(7) == 3 {
            text += &format!(
                "({}) ",
                annotated(
                    position,
                    &choices[index + 1..][..(choices.len() - index - 1) / 4]
                )
            );
        }
        position = position.play(mv).unwrap();
    }
    text
}

/// Every position of each main line.
fn positions(games: &str) -> String {
    feed(&["replay", "-", "--format", "fen"], games).ok()
}

#[test]
fn formatting_twice_changes_nothing_and_keeps_every_position_and_note() {
    let game =
        (any::<bool>(), prop::collection::vec(any::<(Index, Index)>(), 0..50)).prop_map(|(is_portal, choices)| {
            let start = if is_portal { Position::start(Default::default()) } else { Position::orthodox_start() };
            format!(
                "[Keep \"a \\\"b\\\"\"] [FEN \"{start}\"]\n{}* {{keep}}\n\nkeep this\n\n{{keep\nthat}}\n",
                annotated(start, &choices)
            )
        });
    let mut runner = TestRunner::deterministic();
    let games: String = (0..150)
        .map(|_| game.new_tree(&mut runner).unwrap().current())
        .collect();
    let canonical = feed(&["fmt"], &games).ok();
    for style in [
        ["--pieces", "en"],
        ["--pieces", "pl"],
        ["--pieces", "fr"],
        ["--pieces", "figurine"],
        ["--notation", "coordinate"],
    ] {
        let once = feed(&["fmt", style[0], style[1]], &games).ok();
        assert!(
            feed(&["fmt", style[0], style[1]], &once).ok() == once,
            "{style:?} is not stable"
        );
        assert!(
            feed(&["fmt"], &once).ok() == canonical,
            "{style:?} does not convert back"
        );
        assert!(
            positions(&once) == positions(&games),
            "{style:?} changes a position"
        );
        assert!(once.lines().all(|line| line.chars().count() <= 80));
        for kept in ["keep", "Keep", "(", ")", "$14", "żółć"] {
            assert_eq!(
                once.matches(kept).count(),
                games.matches(kept).count(),
                "{kept}"
            );
        }
    }
}

#[test]
fn every_form_is_stable_and_keeps_its_verdict() {
    let verdicts = |found: Vec<Value>| {
        found
            .iter()
            .map(|report| (report["valid"].clone(), report["fen"].clone()))
            .collect::<Vec<_>>()
    };
    for path in fs::read_dir(bundled("forms"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| !path.ends_with("expected.json"))
    {
        let once = run(&["fmt", text(&path)]).out;
        assert_eq!(feed(&["fmt"], &once).out, once, "{path:?}");
        assert_eq!(
            verdicts(reports(&once)),
            verdicts(reports(fs::read(&path).unwrap())),
            "{path:?}"
        );
    }
}

#[test]
fn a_variation_at_the_start_of_another_is_written_before_it() {
    for (moves, expected) in [
        (
            "e4 ((d4) c4 (f4)) e5",
            "1. e4 (1. d4) (1. c4 (1. f4)) 1... e5 *",
        ),
        (
            "e4 ({a} ((d4)) (c4) {b} f4)",
            "1. e4 ({a} 1. d4) (1. c4) ({b} 1. f4) *",
        ),
    ] {
        assert_eq!(
            feed(&["fmt"], moves).ok().trim_end().lines().last(),
            Some(expected)
        );
    }
}

#[test]
fn a_flag_is_written_as_a_tag() {
    let out = feed(
        &["fmt", "--rules", "placement=rank-4", "--pieces", "de"],
        "O@e4 O@a4 Nf3",
    )
    .ok();
    assert!(
        out.ends_with("[Rules \"placement=rank-4\"]\n[Pieces \"de\"]\n\n1. O@e4 O@a4 2. Sf3 *\n\n"),
        "{out}"
    );
}

#[test]
fn a_game_with_an_error_is_passed_through_or_left_out() {
    let input = "1.e4  e4 1-0\n\nBetween\n\n1.d4 *";
    let (passed, skipped) = (
        feed(&["fmt"], input),
        feed(&["fmt", "--skip-invalid"], input),
    );
    assert!(
        passed.status == 1
            && passed.out.starts_with("1.e4  e4 1-0\n\nBetween\n\n[Event")
            && passed.out.ends_with("1. d4 *\n\n")
    );
    assert!(
        skipped.err.starts_with("left out game 1 at -:1:7")
            && skipped.ok().starts_with("% Between\n\n[Event")
    );
}

#[cfg(unix)]
#[test]
fn write_follows_a_link_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (
        folder.path().join("game.ppgn"),
        folder.path().join("link.ppgn"),
    );
    fs::write(&file, format!("\u{feff}{}", feed(&["fmt"], "e4").ok())).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("game.ppgn", &link).unwrap();
    let check = run(&["fmt", "--check", text(&link)]);
    assert_eq!((check.status, check.out.trim()), (1, text(&link)));
    run(&["fmt", "--write", text(&link)]).ok();
    assert_eq!(run(&["fmt", "--check", text(&link)]).ok(), "");
    assert!(link.is_symlink() && fs::read(&file).unwrap().starts_with(b"[Event"));
    assert_eq!(
        (
            file.metadata().unwrap().permissions().mode() & 0o777,
            fs::read_dir(folder.path()).unwrap().count()
        ),
        (0o640, 2)
    );
}

#[cfg(unix)]
#[test]
fn write_leaves_a_file_untouched_when_it_must_not_or_cannot_replace_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ppgn");
    for (bytes, status, why) in [
        (b"e4 * e5 *".to_vec(), 1, "has an error"),
        (b"e4 {caf\xe9} *".to_vec(), 2, "--encoding"),
        (zstd::encode_all(&b"e4 *"[..], 1).unwrap(), 2, "compressed"),
        (b"e4 * ".repeat(2000), 2, "cannot write"),
    ] {
        fs::write(&path, &bytes).unwrap();
        // The limit on a file's size stands in for a full disk.
        let ran = Ran::of(
            &mut command(
                "sh",
                &[
                    "-c",
                    "trap '' XFSZ; ulimit -f 8; exec \"$@\"",
                    "sh",
                    BINARY,
                    "fmt",
                    "--write",
                    text(&path),
                ],
            ),
            "",
        );
        assert!(
            ran.status == status && ran.err.contains(why) && ran.err.contains("left untouched"),
            "{ran:?}"
        );
        assert_eq!(
            (
                fs::read(&path).unwrap(),
                fs::read_dir(folder.path()).unwrap().count()
            ),
            (bytes, 1)
        );
    }
}
