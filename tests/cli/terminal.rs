//! What happens only at a terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::data::read;
use crate::run::{BINARY, Ran, command, text};

/// The wait is long: it only keeps a failing test from hanging.
fn at_terminal(program: &str, args: &[&str]) -> PtySession {
    let mut command = command(program, args);
    command.env("TERM", "xterm").env("NO_COLOR", "1");
    spawn_command(command, Some(60_000)).unwrap()
}

fn press(session: &mut PtySession, prompt: &str, keys: &str) {
    session.exp_string(prompt).unwrap();
    session.send(keys).unwrap();
    session.flush().unwrap();
}

#[test]
fn play_completes_a_move_and_recalls_an_earlier_line() {
    let mut session = at_terminal(BINARY, &["play"]);
    press(&mut session, "1. White> ", "O@e\t\r");
    press(&mut session, "1... Black> ", "un\t\r");
    session.exp_string("Took back 1. O@e4.").unwrap();
    press(&mut session, "1. White> ", "\x1b[A\x1b[A\r");
    press(&mut session, "1... Black> ", "quit\r");
    session.exp_string("1. O@e4 *").unwrap();
}

#[test]
fn the_prompt_stays_at_the_terminal_when_the_output_goes_to_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    let redirected = ["-c", "exec \"$0\" play > \"$1\"", BINARY, text(&path)];
    let mut session = at_terminal("sh", &redirected);
    press(&mut session, "1. White> ", "O@e4\n");
    press(&mut session, "1... Black> ", "quit\n");
    session.exp_eof().unwrap();
    let out = read(path);
    assert!(out.contains("1. O@e4 *") && !out.contains("> "), "{out}");
}

#[test]
fn a_usage_error_and_the_help_follow_the_color_flag() {
    let is_colored = |args: &[&str]| {
        let ran = Ran::of(
            command(BINARY, args)
                .env("CLICOLOR_FORCE", "1")
                .env_remove("NO_COLOR"),
            "",
        );
        (ran.out + &ran.err).contains('\x1b')
    };
    assert!(is_colored(&["show", "--bad"]));
    assert!(!is_colored(&["--color", "never", "show", "--bad"]));
    assert!(!is_colored(&["show", "--bad", "--color=never"]));
    assert!(!is_colored(&["show", "--help", "--color", "never"]));
}

#[test]
#[ignore = "starts a pawn's table; run it with --profile quick"]
fn building_a_table_shows_progress() {
    let drawn = "8/8/8/8/8/8/1kP5/7K b - - 0 1 e4,e5";
    let mut session = at_terminal(BINARY, &["solve", "--fen", drawn]);
    session.exp_string("passes over the table").unwrap();
}

#[test]
fn long_work_shows_its_rate_and_the_time_left() {
    // Far more games than any machine makes before the session ends it.
    let endless = "exec \"$0\" generate --games 999999999 --seed 1 > /dev/null";
    let mut session = at_terminal("sh", &["-c", endless, BINARY]);
    session
        .exp_regex(r"[0-9.]+/s, [^\r\n]*[0-9][^\r\n]* left")
        .unwrap();
}
