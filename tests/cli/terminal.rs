//! What happens only at a terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::run::{BINARY, command};

/// The wait is long: it only keeps a failing test from hanging.
fn at_terminal(args: &[&str]) -> PtySession {
    let mut command = command(BINARY, args);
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
    let mut session = at_terminal(&["play"]);
    press(&mut session, "1. White> ", "O@e\t\r");
    press(&mut session, "1... Black> ", "un\t\r");
    session.exp_string("Took back 1. O@e4.").unwrap();
    press(&mut session, "1. White> ", "\x1b[A\x1b[A\r");
    press(&mut session, "1... Black> ", "quit\r");
    session.exp_string("1. O@e4 *").unwrap();
}

#[test]
fn long_work_shows_its_rate_and_the_time_left() {
    // No machine finishes this, and the session ends it.
    let mut session = at_terminal(&["perft", "12", "--jobs", "1"]);
    session
        .exp_regex(r"lines, [0-9.]+/s, (no estimate yet|.* left)")
        .unwrap();
}
