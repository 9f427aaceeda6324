//! The examples in the README and the docs.

use std::path::{Path, PathBuf};
use std::{env, fs};

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::data::read;
use crate::run::{BINARY, Ran, command, root, run};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .chain(["README.md", "CHANGELOG.md"].map(|name| root().join(name)))
        .collect()
}

pub fn blocks(page: &Path, language: &str) -> Vec<String> {
    let text = read(page);
    text.split(&format!("\n```{language}\n"))
        .skip(1)
        .map(|rest| rest.split_once("```").unwrap().0.into())
        .collect()
}

/// An empty folder with copies of the files that the examples name.
fn workshop() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let named = ["fixtures", "tests/data/perft.tsv"].map(|path| root().join(path));
    for entry in named.iter().flat_map(WalkDir::new).map(Result::unwrap) {
        if entry.file_type().is_file() {
            let copy = folder
                .path()
                .join(entry.path().strip_prefix(root()).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(entry.path(), copy).unwrap();
        }
    }
    folder
}

/// Runs a program in `folder`, with `portalchess` on the path.
fn in_workshop(folder: &Path, program: &str, args: &[&str], input: &str) -> Ran {
    let mut path = vec![Path::new(BINARY).parent().unwrap().to_owned()];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let mut command = command(program, args);
    command.env("PATH", env::join_paths(path).unwrap());
    Ran::of(command.current_dir(folder), input)
}

/// A line of `...` in an example stands for any lines.
fn fits(shown: &[&str], found: &[&str]) -> bool {
    match (shown.split_first(), found.split_first()) {
        (Some((&"...", rest)), _) => (0..=found.len()).any(|skipped| fits(rest, &found[skipped..])),
        (Some((line, rest)), Some((first, others))) => line == first && fits(rest, others),
        (shown, found) => shown.is_none() && found.is_none(),
    }
}

fn check_examples(language: &str, at_least: usize) {
    let mut count = 0;
    for page in pages() {
        let folder = workshop();
        for example in blocks(&page, language)
            .iter()
            .flat_map(|block| block.split("$ ").skip(1))
        {
            let (line, shown) = example.split_once('\n').unwrap();
            let found = in_workshop(
                folder.path(),
                "bash",
                &["-c", &format!("exec 2>&1; {line}")],
                "",
            )
            .out;
            let [shown, lines] = [shown, &found].map(|text| {
                text.trim_end()
                    .lines()
                    .map(str::trim_end)
                    .collect::<Vec<_>>()
            });
            assert!(fits(&shown, &lines), "{page:?}: $ {line}\n{found}");
            count += 1;
        }
    }
    assert!(count >= at_least);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs a Unix shell")]
fn the_console_examples_print_what_the_docs_show() {
    check_examples("console", 70);
}

#[test]
#[ignore = "audits 10,000 games; run it with --profile quick"]
fn the_long_examples_print_what_the_docs_show() {
    check_examples("console long", 2);
}

#[test]
#[ignore = "needs Python and Node.js"]
fn the_programs_in_the_docs_play_a_game() {
    let page = root().join("docs/json.md");
    let folder = workshop();
    for (language, program, args) in [
        ("python", "python3", ["-"]),
        ("js", "node", ["--input-type=module"]),
    ] {
        assert_eq!(
            in_workshop(folder.path(), program, &args, &blocks(&page, language)[0]).ok(),
            "28\nmust-teleport\n1/2-1/2\n"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn the_programs_for_porters_find_a_difference_and_play_a_match() {
    let folder = workshop();
    let programs = blocks(&root().join("docs/porting.md"), "python");
    let printed = |program: &str| in_workshop(folder.path(), "python3", &["-"], program).ok();

    let difference = printed(&programs[0]);
    let (fen, moves) = difference.split_once("\nmissing: ['").unwrap();
    let castling = run(&["explain", &moves[..4], "--fen", fen]).ok();
    assert!(castling.contains("O-O") && moves.ends_with("extra: []\n"));

    let lost = "you are white: 0-1\nyou are black: 1-0\n";
    assert_eq!(printed(&programs[1]), lost.repeat(2));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs a Unix shell")]
fn the_fixture_and_the_ci_commands_in_the_docs_work() {
    let folder = workshop();
    let case = &blocks(&root().join("docs/fixtures.md"), "toml")[0];
    assert!(
        in_workshop(folder.path(), BINARY, &["test", "-"], case)
            .ok()
            .starts_with("2 cases: 2 passed")
    );

    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(
        folder.path().join("games/a.ppgn"),
        run(&["fmt", "fixtures/games/holiday.ppgn"]).ok(),
    )
    .unwrap();
    let hooks = read(root().join(".pre-commit-hooks.yaml"));
    let example = blocks(&root().join("docs/commands.md"), "yaml").concat();
    for id in example
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with("- id: "))
    {
        assert!(hooks.lines().any(|line| line == id), "{id}");
    }
    let configuration = example + &hooks;
    let commands = configuration
        .lines()
        .filter_map(|line| line.split_once(": portalchess "));
    let passed = commands.map(|(key, args)| {
        let files = match (key.trim(), args) {
            ("entry", "test") => "fixtures/setup.toml",
            ("entry", _) => "games/a.ppgn",
            _ => "",
        };
        in_workshop(
            folder.path(),
            "sh",
            &["-c", &format!("portalchess {args} {files}")],
            "",
        )
        .ok()
    });
    assert_eq!(passed.count(), 6);

    fs::write(folder.path().join("bad.pgn"), "1. Nxf3 Ke7").unwrap();
    let entries = hooks
        .lines()
        .filter_map(|line| line.strip_prefix("  entry: "));
    let script: String = entries
        .take(2)
        .map(|entry| format!("{entry} bad.pgn 2>&1\n"))
        .collect();
    let shown = in_workshop(folder.path(), "sh", &["-c", &script], "").out;
    assert_eq!(
        ["warning[", "error["].map(|it| shown.matches(it).count()),
        [1, 1]
    );
}

#[test]
fn every_position_of_the_study_is_a_fixture() {
    let files = fs::read_dir(root().join("fixtures"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let fixtures: String = files.filter(|path| path.is_file()).map(read).collect();
    let study = read(root().join("docs/study.md"));
    let fens: Vec<_> = study
        .split("--fen '")
        .skip(1)
        .map(|rest| rest.split_once('\'').unwrap().0)
        .collect();
    assert_eq!(
        fens.len(),
        study.matches("\n   a   b   c").count(),
        "each diagram is drawn from a FEN"
    );
    for fen in fens {
        assert!(
            fixtures.contains(&format!("\"{fen}\"")),
            "{fen} is in no fixture"
        );
    }
}

#[test]
fn the_picture_in_the_readme_is_what_show_draws() {
    let drawn = run(&[
        "show",
        "--format",
        "svg",
        "--after",
        "O@c4 O@h5 e3 a6 Bc4>xf7#",
    ])
    .ok();
    assert_eq!(read(root().join("docs/passage.svg")), drawn);
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        for target in read(&page)
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
            .filter(|target| !target.starts_with("https://"))
        {
            assert!(
                page.parent().unwrap().join(target).exists(),
                "{target} in {page:?}"
            );
        }
    }
}
