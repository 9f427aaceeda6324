//! Standard output, standard error and the exit status.

use std::io::{self, ErrorKind, IsTerminal, Write};

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;
use indicatif::ProgressBar;
use portalchess::{Code, Diagnostic, Palette, json, printable};
use schemars::JsonSchema;
use serde::Serialize;

use super::options::{Options, Overruled};
use super::progress::{Progress, Unit};
use super::views::{Place, text};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Fine = 0,
    /// The input breaks the rules or the notation.
    Invalid = 1,
    CannotRun = 2,
}

/// Why a command ends early.
pub enum Halt {
    ClosedPipe,
    /// The input is at fault, and that has been said.
    Reported,
    CannotRun(String),
}

pub type Outcome<T = ()> = Result<T, Halt>;

/// Why reading or writing has failed. Rare failures keep the system's words.
pub fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!("cli-io-not-found"),
        ErrorKind::PermissionDenied => say!("cli-io-denied"),
        ErrorKind::AlreadyExists => say!("cli-io-exists"),
        ErrorKind::IsADirectory => say!("cli-io-directory"),
        ErrorKind::NotADirectory => say!("cli-io-no-directory"),
        ErrorKind::ReadOnlyFilesystem => say!("cli-io-read-only"),
        ErrorKind::StorageFull => say!("cli-io-full"),
        ErrorKind::QuotaExceeded => say!("cli-io-quota"),
        ErrorKind::FileTooLarge => say!("cli-io-too-large"),
        _ => {
            let error = error.to_string();
            error.split(" (os error").next().unwrap_or_default().into()
        }
    }
}

/// Why no position can be chosen.
#[derive(Serialize, JsonSchema)]
#[schemars(inline, deny_unknown_fields)]
pub struct Refusal<'a> {
    diagnostics: &'a [Diagnostic],
}

pub struct Console {
    /// What is still to go to stdout.
    pub out: Vec<u8>,
    pub palette: Palette,
    pub error_palette: Palette,
    is_terminal: bool,
    is_json: bool,
    strict: bool,
    pub exit: Exit,
    /// The progress bar, which is taken off the screen while anything is written.
    bar: Option<ProgressBar>,
    mentioned: Vec<Overruled>,
}

impl Console {
    pub fn new(options: &Options, is_json: bool) -> Console {
        let palette = |auto: anstream::ColorChoice| match options.color {
            ColorChoice::Always => Palette::Colored,
            ColorChoice::Auto if auto != anstream::ColorChoice::Never => Palette::Colored,
            _ => Palette::Plain,
        };
        Console {
            out: Vec::new(),
            palette: palette(AutoStream::choice(&io::stdout())),
            error_palette: palette(AutoStream::choice(&io::stderr())),
            is_terminal: io::stdout().is_terminal(),
            is_json,
            strict: options.strict,
            exit: Exit::Fine,
            bar: None,
            mentioned: Vec::new(),
        }
    }

    /// Shows progress until the result is dropped. The `total` is asked for only if it is shown.
    pub fn progress(&mut self, unit: Unit, total: impl FnOnce() -> Option<u64>) -> Progress {
        let progress = Progress::new(unit, total);
        self.bar = progress.bar.clone();
        progress
    }

    pub fn print(&mut self, text: impl AsRef<[u8]>) {
        self.out.extend_from_slice(text.as_ref());
    }

    pub fn print_line(&mut self, line: impl std::fmt::Display) {
        _ = writeln!(self.out, "{line}");
    }

    /// A file or a pipe gets every byte, but a terminal must not act on control characters.
    pub fn print_verbatim(&mut self, text: &str) {
        if self.is_terminal {
            text.lines()
                .for_each(|line| self.print_line(printable(line)));
        } else {
            self.print(text);
        }
    }

    pub fn print_json(&mut self, value: &impl Serialize) {
        self.print_line(json::to_string(value));
    }

    pub fn flush(&mut self) -> Outcome {
        if self.out.is_empty() {
            return Ok(());
        }
        let written = self.write(io::stdout(), &self.out, self.palette);
        self.out.clear();
        written.map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Halt::ClosedPipe,
            _ => cannot_run!("cli-cannot-write-output", cause = cause(&error)),
        })
    }

    /// A line on stderr.
    pub fn remark(&mut self, line: &str) {
        self.print_on_stderr(&format!("{}\n", printable(line)));
    }

    /// Says on stderr that the game at `place` overrules a flag, unless an earlier one has.
    pub fn mention(&mut self, overruled: Overruled, place: Place<'_>) {
        if !self.mentioned.contains(&overruled) {
            self.mentioned.push(overruled);
            let Overruled { tag, flag } = overruled;
            let (game, file) = (place.game.unwrap_or(1), place.source);
            self.remark(&say!("cli-overruled", tag, flag, game, file));
        }
    }

    /// Says on stderr that something could not be done.
    pub fn complain(&mut self, why: &str) {
        let error = self.error_palette.paint(
            anstyle::AnsiColor::BrightRed.on_default().bold(),
            say!("cli-error"),
        );
        self.print_on_stderr(&format!("{error}: {}\n", printable(why)));
        self.worsen(Exit::CannotRun);
    }

    /// Complains if one part of the work could not be done, so that the rest can go on.
    pub fn carry_on(&mut self, outcome: Outcome) -> Outcome {
        if let Err(Halt::CannotRun(why)) = &outcome {
            self.complain(why);
            return Ok(());
        }
        outcome
    }

    /// Says why there is no position to work on: on stderr, or in JSON on stdout.
    pub fn refuse(&mut self, diagnostics: &[Diagnostic], place: Place<'_>) -> Halt {
        if self.is_json {
            self.print_json(&Refusal { diagnostics });
        } else {
            diagnostics.iter().for_each(|it| self.aside(it, place));
        }
        Halt::Reported
    }

    /// Puts a diagnostic on stderr: an error with its diagram, a warning without.
    pub fn aside(&mut self, diagnostic: &Diagnostic, place: Place<'_>) {
        let view = if diagnostic.is_error() {
            text::diagnostic
        } else {
            text::message
        };
        self.print_on_stderr(&view(diagnostic, place, self.error_palette));
    }

    /// If stderr cannot be written, there is nowhere left to say so.
    pub fn print_on_stderr(&self, text: &str) {
        _ = self.write(io::stderr(), text.as_bytes(), self.error_palette);
    }

    pub fn worsen(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    /// Lets a diagnostic decide the exit status.
    pub fn count(&mut self, code: Code) {
        if code.is_error() || self.strict {
            self.worsen(Exit::Invalid);
        }
    }

    fn write(
        &self,
        stream: impl RawStream + AsLockedWrite,
        text: &[u8],
        palette: Palette,
    ) -> io::Result<()> {
        let mut stream = match palette {
            // For an older Windows console, this turns escape codes into the calls that it knows.
            Palette::Colored => AutoStream::always(stream),
            // Every byte goes through as it is.
            Palette::Plain => AutoStream::always_ansi(stream),
        };
        let mut write = || stream.write_all(text).and_then(|()| stream.flush());
        match &self.bar {
            Some(bar) if !bar.is_finished() => bar.suspend(write),
            _ => write(),
        }
    }
}
