//! Arguments, threads, progress, safe writes and the exit status. This folder alone prints.

mod choose;
mod commands;
mod console;
mod jobs;
mod options;
mod pipeline;
mod progress;
mod repeats;
mod safe_write;
mod sources;

use std::process::ExitCode;

use clap::Parser;

use crate::report::printable;
use commands::Command;
use console::{Console, Exit, Halt};
use options::Options;

/// Check, explain and record games of Portal Chess and orthodox chess
#[derive(Parser)]
#[command(name = "portalchess", version, max_term_width = 100)]
#[command(after_help = "\
Examples:
  portalchess validate game.ppgn
  portalchess moves --after 'O@e4 O@a5'
  portalchess play holiday.ppgn

Exit status: 0 if all is well, 1 if the input breaks the rules or the notation, 2 if the command could not run.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

/// The `portalchess` binary. It is no part of the library's API.
pub fn run_command_line() -> ExitCode {
    let Cli { command, options } = Cli::try_parse().unwrap_or_else(|error| {
        // The message quotes the arguments, so it is made again from ones that are safe to show.
        let shown = std::env::args_os().map(|arg| printable(&arg.to_string_lossy()));
        Cli::try_parse_from(shown).err().unwrap_or(error).exit()
    });
    let mut console = Console::new(&options);
    let outcome = command.run(&options, &mut console);
    match console.flush().and(outcome) {
        Ok(()) | Err(Halt::ClosedPipe) => {}
        Err(Halt::Reported) => console.worsen(Exit::Invalid),
        Err(Halt::CannotRun(why)) => console.complain(&why),
    }
    ExitCode::from(console.exit as u8)
}
