//! Arguments, threads, progress, safe writes and the exit status. This folder alone prints.

#[macro_use]
mod locale;

mod archive;
mod choose;
mod commands;
mod console;
mod destination;
mod help;
mod jobs;
mod options;
mod pipeline;
mod progress;
mod prompt;
mod safe_write;
mod sources;
mod views;

use std::process::ExitCode;

use clap::{ArgMatches, ColorChoice, CommandFactory, FromArgMatches, Parser};
use portalchess::{Locale, printable};

use commands::Command;
use console::{Console, Exit, Halt, Outcome};
use jobs::Jobs;
use options::{Format, Options, Pieces};
use sources::Source;
use views::Place;

/// Check, explain and record games of Portal Chess and orthodox chess
#[derive(Parser)]
#[command(name = "portalchess", version, max_term_width = 100)]
#[command(after_long_help = "\
Examples:
  portalchess validate game.ppgn
  portalchess moves '7k/8/8/8/R7/8/8/7K w - - 0 1 c4,e6'
  portalchess show game.ppgn --move 4 --json
  portalchess test fixtures

Exit status: 0 if all is well, 1 if the input breaks the rules or the notation, \
2 if the command could not run.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

pub fn run() -> ExitCode {
    let (Cli { command, options }, matches) = help::grouped(Cli::command())
        .try_get_matches()
        .and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches)))
        .unwrap_or_else(|error| reworded(error).exit());
    let format = format_in(&matches);
    let is_for_programs =
        matches!(command, Command::Query(_)) || matches!(format, Some("json" | "short" | "github"));
    locale::set(match options.lang {
        Some(locale) => locale,
        None if is_for_programs => Locale::ENGLISH,
        None => locale::of_system(),
    });
    let mut console = Console::new(&options, format == Some("json"));
    let outcome = command.run(&options, &mut console);
    // A check that a closed pipe has cut short must not pass.
    if matches!(outcome, Err(Halt::ClosedPipe)) && command.is_check() && console.exit == Exit::Fine
    {
        console.worsen(Exit::CannotRun);
    }
    match console.flush().and(outcome) {
        Ok(()) | Err(Halt::ClosedPipe) => {}
        Err(Halt::Reported) => console.worsen(Exit::Invalid),
        Err(Halt::CannotRun(why)) => console.complain(&why),
    }
    ExitCode::from(console.exit as u8)
}

/// The name of the output format, for whichever command has one.
fn format_in(matches: &ArgMatches) -> Option<&str> {
    let (_, flags) = matches.subcommand()?;
    if let Ok(Some(true)) = flags.try_get_one("json") {
        return Some("json");
    }
    flags.try_get_raw("format").ok()??.next()?.to_str()
}

/// A usage error quotes the arguments, so it is made again from ones that are safe to show. It and
/// the help follow `--color` too.
fn reworded(error: clap::Error) -> clap::Error {
    let args: Vec<_> = std::env::args_os()
        .map(|arg| printable(&arg.to_string_lossy()))
        .collect();
    let command = help::grouped(Cli::command()).color(color_among(&args));
    command.try_get_matches_from(args).err().unwrap_or(error)
}

/// The value of `--color` in arguments that cannot be parsed as a whole.
fn color_among(args: &[String]) -> ColorChoice {
    let words = args
        .iter()
        .take_while(|arg| *arg != "--")
        .flat_map(|arg| arg.splitn(2, '='));
    let value = words.skip_while(|word| *word != "--color").nth(1);
    value.and_then(|when| when.parse().ok()).unwrap_or_default()
}
