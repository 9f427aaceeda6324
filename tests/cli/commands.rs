//! A snapshot of each command: its exit status, stdout and stderr.

use insta_cmd::assert_cmd_snapshot;

use crate::run::{BINARY, Ran, command, run, text};

const ROOK: &str = "7k/8/8/8/R7/8/8/7K w - - 0 1 c4,e6";
const MATE: &str = "fixtures/games/quickest-mate.ppgn";
const SLIP: &str = "fixtures/games/illegal/must-teleport.ppgn";

macro_rules! snapshots {
    ($($name:ident: [$($arg:expr),*] $(< $input:expr)?;)*) => {$(
        #[test]
        fn $name() {
            assert_cmd_snapshot!(command(BINARY, &[$($arg),*])$(.pass_stdin($input))?);
        }
    )*};
}

snapshots! {
    validate: ["validate", SLIP, MATE];
    validate_json: ["validate", "--json", SLIP];
    validate_github: ["validate", "--format", "github", "--strict", "-"] < "1. e4 f5 2. Qh5 *";
    validate_missing_file: ["validate", "nothing.ppgn", MATE];
    moves: ["moves", "--fen", ROOK, "--from", "O", "--notation", "coordinate"];
    moves_json: ["moves", "--fen", "7k/8/4b3/8/2n5/3P4/8/7K w - - 0 1 c4,e6", "--from", "d3", "--json"];
    show: ["show", "--flip", "--fen", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 c4,c4", "--after", "Ra8+"];
    show_json: ["show", "--fen", ROOK, "--json", "--rules", "blocked=stop"];
    show_bad_fen: ["show", "--fen", "8/8/8/8/8/8/8/K6k x", "--json"];
    replay_fen: ["replay", SLIP, "--format", "fen"];
    replay: ["replay", "-"] < "{Start} 1. O@e4 {Why not} * {Adjourned}";
    explain: ["explain", "Rg6", "--fen", ROOK];
    explain_json: ["explain", "Rc4>e7", "--fen", ROOK, "--json"];
    perft: ["perft", "3", "--divide"];
    test: ["test", "-"] < format!("[[case]]\nname = 'wrong'\nrules = ['J3']\nfen = '{ROOK}'\nfrom = {{ h1 = ['Kg1', 'Kg2', 'Kf1'] }}\ncheck = true");
    fmt: ["fmt", "--input-pieces", "pl", "--pieces", "figurine", "-"] < "[white \"?\"] @e4 @a5 e4->a5! (Sf3 -- ; or\n) Sc6 1:0";
    play: ["play"] < "O@e4\ne5\nmoves\nresign\n";
    query: ["query"] < "{\"id\": [1], \"fen\": \"8/8/8/8/8/8/8/kBK5 b a1,a1\"}\n{\"id\": 2, \"moves\": []}\n";
    audit: ["audit", "fixtures/games/house-rules.ppgn", MATE];
    generate: ["generate", "--games", "2", "--seed", "1", "--plies", "12", "--rules", "blocked=stop"];
    solve: ["solve", "--mate", "2", "--json", "--fen", "7k/8/5K2/8/8/8/8/R7 w - - 0 1"];
    rules: ["rules", "j3"];
}

#[test]
fn each_command_has_help_with_an_example_a_completion_and_a_man_page() {
    let (help, bash, pages) = (
        run(&["--help"]).ok(),
        run(&["completions", "bash"]).ok(),
        tempfile::tempdir().unwrap(),
    );
    run(&["man", "--dir", text(pages.path())]).ok();
    let listed = help
        .lines()
        .take_while(|&line| line != "Options:")
        .filter(|line| line.starts_with("  "));
    let names: Vec<_> = listed
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert_eq!(names.len(), 18);
    assert_eq!(names[..5], ["validate", "moves", "show", "replay", "test"]);
    assert!(run(&["-h"]).ok().lines().count() <= 20);
    for name in names {
        let help = run(&[name, "--help"]).ok();
        assert!(
            help.split_once("Example")
                .is_some_and(|(_, example)| example.contains(&format!("portalchess {name}"))),
            "{name}"
        );
        assert!(
            bash.contains(name) && pages.path().join(format!("portalchess-{name}.1")).exists(),
            "{name}"
        );
    }
    assert!(run(&["man"]).ok().contains(".TH portalchess 1"));
}

#[test]
fn a_position_is_chosen_from_a_file_as_far_as_it_is_legal() {
    let fen = |args: &[&str]| run(&[&["show", "--format", "fen"], args].concat());
    assert_eq!(
        fen(&["--file", SLIP, "--ply", "3", "--after", "a6"]),
        fen(&["--after", "1. O@c4 O@h5 2. e3 a6"])
    );
    assert_eq!(fen(&["--file", SLIP]).status, 1);
    for beyond in [["--game", "2"], ["--ply", "6"]] {
        assert_eq!(fen(&["--file", MATE, beyond[0], beyond[1]]).status, 2);
    }
}

#[test]
fn colour_is_off_in_a_pipe_and_with_no_color() {
    let painted = |variables: &[(&str, &str)], args: &[&str]| {
        let mut command = command(BINARY, &[&["validate", SLIP], args].concat());
        Ran::of(
            command
                .env_remove("NO_COLOR")
                .envs(variables.iter().copied()),
            "",
        )
        .out
        .contains('\u{1b}')
    };
    assert!(
        !painted(&[], &[])
            && painted(&[], &["--color", "always"])
            && painted(&[("CLICOLOR_FORCE", "1")], &[])
    );
    assert!(!painted(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], &[]));
}
