//! Large input: threads, archives, directories and pipes.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use crate::data::{bundled, read};
use crate::run::{BINARY, command, feed, run, text};

/// About a megabyte of games, with errors and warnings all through it.
fn database() -> String {
    let games = read(bundled("games/random.ppgn"));
    format!(
        "{games}\n{}\n",
        games.replace('x', "").replace("Nf3", "Nf4")
    )
    .repeat(16)
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn zstd(text: &str) -> Vec<u8> {
    zstd::encode_all(text.as_bytes(), 1).unwrap()
}

#[test]
fn the_output_is_the_same_for_every_number_of_jobs() {
    let database = database();
    let forms = bundled("forms");
    for format in ["text", "json", "github"] {
        let with = |jobs| {
            feed(
                &[
                    "validate",
                    "--format",
                    format,
                    "--jobs",
                    jobs,
                    text(&forms),
                    "-",
                    text(&forms),
                ],
                &database,
            )
        };
        let alone = with("1");
        assert!(alone.status == 1 && alone.out.len() > 100_000);
        assert!(with("2") == alone && with("7") == alone, "{format}");
    }
    let perft = |jobs| run(&["perft", "5", "--divide", "--jobs", jobs]).ok();
    let alone = perft("1");
    assert!(alone.contains("O@e4"), "{alone}");
    assert_eq!(perft("3"), alone);
}

#[test]
fn files_that_are_read_ahead_give_the_same_output() {
    let folder = tempfile::tempdir().unwrap();
    let games = read(bundled("games/random.ppgn"));
    let file = |index: usize| {
        let path = folder.path().join(format!("{index}.pgn"));
        match index {
            0 | 1 => fs::write(&path, games.repeat(6)).unwrap(),
            30 => fs::write(&path, &games).unwrap(),
            90 => fs::write(&path, gzip("1. d4 Ke7 *")).unwrap(),
            100 => {}
            _ => fs::write(&path, format!("[Round \"{index}\"] 1. e4 *")).unwrap(),
        }
        path
    };
    let paths: Vec<_> = (0..300).map(file).collect();
    let with = |jobs| {
        let mut args = vec!["validate", "--json", "--jobs", jobs];
        args.extend(paths.iter().map(|path| text(path)));
        run(&args)
    };
    let alone = with("1");
    assert!(
        alone.status == 2 && alone.err.contains("100.pgn"),
        "{}",
        alone.err
    );
    assert_eq!(alone.json().len(), 13 * 40 + 296);
    assert!(with("2") == alone && with("7") == alone);
}

/// The reports on the random games, which are all valid.
fn reports_on(games: impl AsRef<[u8]>) -> String {
    let reports = feed(&["validate", "--json"], games).ok();
    assert_eq!(reports.lines().count(), 40);
    reports
}

#[test]
fn an_archive_of_several_members_reads_like_its_text() {
    let games = read(bundled("games/random.ppgn"));
    let (first, second) = games.split_at(5001);
    for pack in [gzip, zstd] {
        let archive = [pack(first), pack(second)].concat();
        assert_eq!(reports_on(archive), reports_on(&games));
    }
}

#[test]
fn zeros_after_a_gzip_member_are_padding_and_other_bytes_are_damage() {
    let games = read(bundled("games/random.ppgn"));
    let (first, second) = games.split_at(5001);
    for length in [1, 512, 200_000] {
        let zeros = vec![0; length];
        let padded = [gzip(first), zeros.clone(), gzip(second), zeros].concat();
        assert_eq!(reports_on(&padded), reports_on(&games));
        let ran = feed(&["validate"], [&padded[..], b"1. e4 e5 2. Nf3 *"].concat());
        assert_eq!(ran.status, 2);
        assert!(ran.err.contains("the archive is damaged"), "{}", ran.err);
    }
}

#[test]
fn a_named_encoding_decides() {
    for (name, bytes, text) in [
        ("latin-1", &b"\xa3\xa4"[..], "£¤"),
        ("ISO-8859-2", b"\xa3\xa4", "Ł¤"),
        // These bytes are valid UTF-8 too.
        ("windows-1250", b"P\xd3\xa3", "PÓŁ"),
    ] {
        let game = [b"1. e4 {", bytes, b"} *"].concat();
        let out = feed(&["fmt", "--strict", "--encoding", name], game).ok();
        assert!(out.contains(text), "{name}: {out}");
    }
    let marked = feed(&["fmt", "--encoding", "latin-1"], "\u{feff}e4 {Łódź} *");
    assert!(marked.ok().contains("Łódź"));
    let wrong = feed(&["validate", "--encoding", "utf-8"], b"1. e4 {\xa3} *");
    assert!(wrong.out.contains("this game is not valid UTF-8\n"));
    for name in ["latin-99", "cp", ""] {
        assert_eq!(feed(&["fmt", "--encoding", name], "1. e4 *").status, 2);
    }
}

#[test]
fn a_code_page_that_is_not_named_is_detected() {
    for (label, name, result) in [
        ("windows-1250", "Łukasz Żak", "1-0"),
        ("windows-1251", "Михаил Таль", "1-0"),
        ("windows-1252", "Hübner, Jürgen", "½-½"),
        ("windows-1252", "Smith", "½–½"),
        ("windows-1252", "Smith", "½-½"),
    ] {
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        let game = format!("[White \"{name}\"]\n\n1. e4 {result}\n");
        let bytes = encoding.encode(&game).0;
        assert_eq!(feed(&["fmt"], &bytes).out, feed(&["fmt"], &game).ok());
        let said = feed(&["validate"], &bytes).out;
        assert!(said.contains(&format!("read as {label}")), "{said}");
    }
}

#[test]
fn a_truncated_archive_is_named_after_the_games_before_the_damage() {
    let folder = tempfile::tempdir().unwrap();
    let games = read(bundled("games/random.ppgn"));
    for pack in [gzip, zstd] {
        let path = folder.path().join("cut.pgn");
        let member = pack(&games);
        fs::write(&path, [&member, &member[..member.len() / 2]].concat()).unwrap();
        let ran = run(&["validate", "--json", text(&path)]);
        assert!(
            ran.status == 2 && ran.err.contains("cut.pgn: the archive is truncated"),
            "{}",
            ran.err
        );
        assert!(
            ran.json().len() >= 40
                && ran
                    .json()
                    .iter()
                    .all(|report| report["fen"] == report["tags"]["FinalFEN"])
        );
    }
}

#[test]
fn a_directory_is_searched_in_sorted_order() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (name, bytes) in [
        ("c.PGN", b"1. e4 *".into()),
        ("b.pgn", b"1. e4 *".into()),
        ("b/a.ppgn.gz", gzip("1. e4 *")),
        ("a.pgn.zst", zstd("1. e4 *")),
        ("notes.txt", vec![]),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let found = run(&["validate", "--json", text(folder.path())]).json();
    let names: Vec<_> = found
        .iter()
        .map(|report| &report["file"].as_str().unwrap()[text(folder.path()).len()..])
        .map(|name| name.replace(std::path::MAIN_SEPARATOR, "/"))
        .collect();
    assert_eq!(names, ["/a.pgn.zst", "/b/a.ppgn.gz", "/b.pgn", "/c.PGN"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named_in_the_middle_of_a_long_game() {
    let script = ["-c", "exec \"$0\" replay --json > /dev/full", BINARY];
    let game = "Nf3 Nf6 Ng1 Ng8 ".repeat(300);
    let ran = crate::run::Ran::of(&mut command("sh", &script), game);
    let complaint = "error: cannot write the output: No space left on device\n";
    assert_eq!((ran.status, &*ran.err), (2, complaint));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let games = read(bundled("games/random.ppgn")) + "\n";
    let path = folder.path().join("games.ppgn");
    fs::write(&path, games.repeat(40)).unwrap();
    let endless = ["generate", "--games", "999999999", "--seed", "1"];
    for args in [
        &["validate", "--json", text(&path)][..],
        &["replay", text(&path)],
        &["fmt", text(&path)],
        &endless,
    ] {
        let mut child = command(BINARY, args)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        // A check that did not finish must not pass.
        let status = if args == endless { 0 } else { 2 };
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(status), vec![]),
            "{args:?}"
        );
    }
}
