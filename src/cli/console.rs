//! Standard output, standard error and the exit status.

use std::io::{self, ErrorKind, Write};

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;
use portalchess::{Code, CodeCounts, Diagnostic, Palette, json, printable};
use serde::Serialize;

use super::Options;
use super::options::Overruled;
use super::progress::{Bar, Progress};
use crate::cli::views::{Place, text};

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

pub struct Console {
    /// What is still to go to stdout.
    pub out: Vec<u8>,
    pub palette: Palette,
    error_palette: Palette,
    strict: bool,
    pub exit: Exit,
    /// It is taken off the screen while anything is written.
    bar: Bar,
    mentioned: Vec<Overruled>,
}

impl Console {
    pub fn new(options: &Options) -> Console {
        let palette = |auto: anstream::ColorChoice| match options.color {
            ColorChoice::Always => Palette::Colored,
            ColorChoice::Auto if auto != anstream::ColorChoice::Never => Palette::Colored,
            _ => Palette::Plain,
        };
        Console {
            out: Vec::new(),
            palette: palette(AutoStream::choice(&io::stdout())),
            error_palette: palette(AutoStream::choice(&io::stderr())),
            strict: options.strict,
            exit: Exit::Fine,
            bar: Bar::default(),
            mentioned: Vec::new(),
        }
    }

    pub fn make_way_for(&mut self, progress: &Progress) {
        self.bar = progress.bar();
    }

    pub fn print(&mut self, text: impl AsRef<[u8]>) {
        self.out.extend_from_slice(text.as_ref());
    }

    pub fn print_line(&mut self, line: impl std::fmt::Display) {
        _ = writeln!(self.out, "{line}");
    }

    pub fn print_json(&mut self, value: &impl Serialize) {
        self.print_line(json::to_string(value));
    }

    /// Flushes once enough has gathered.
    pub fn spill(&mut self) -> Outcome {
        if self.out.len() >= 64 << 10 {
            self.flush()
        } else {
            Ok(())
        }
    }

    pub fn flush(&mut self) -> Outcome {
        if self.out.is_empty() {
            return Ok(());
        }
        let written = self
            .bar
            .suspend(|| write(io::stdout().lock(), &self.out, self.palette));
        self.out.clear();
        written.map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Halt::ClosedPipe,
            _ => Halt::CannotRun(say!("cli-cannot-write-output", cause = cause(&error))),
        })
    }

    /// A line on stderr.
    pub fn remark(&mut self, line: &str) {
        self.print_on_stderr(&format!("{}\n", printable(line)));
    }

    /// Says on stderr that the game at `place` overrules a flag, unless an earlier one has.
    pub fn mention(&mut self, overruled: Overruled, place: Place<'_>) {
        let (tag, flag) = match overruled {
            Overruled::Rules => ("Rules", "--rules"),
            Overruled::Pieces => ("Pieces", "--input-pieces"),
        };
        if !self.mentioned.contains(&overruled) {
            self.mentioned.push(overruled);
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

    /// Puts a diagnostic on stderr: an error with its diagram, a warning without.
    pub fn aside(&mut self, diagnostic: &Diagnostic, place: Place<'_>) {
        let view = if diagnostic.is_error() {
            text::diagnostic
        } else {
            text::message
        };
        self.print_on_stderr(&view(diagnostic, place, self.error_palette));
    }

    /// Puts a view of its own on stderr.
    pub fn aside_with(&mut self, view: impl FnOnce(Palette) -> String) {
        self.print_on_stderr(&view(self.error_palette));
    }

    /// If stderr cannot be written, there is nowhere left to say so.
    fn print_on_stderr(&self, text: &str) {
        _ = self
            .bar
            .suspend(|| write(io::stderr().lock(), text.as_bytes(), self.error_palette));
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

    pub fn count_all(&mut self, counts: &CodeCounts) {
        counts.iter().for_each(|(code, _)| self.count(code));
    }
}

fn write(stream: impl RawStream + AsLockedWrite, text: &[u8], palette: Palette) -> io::Result<()> {
    let mut stream = match palette {
        // For an older Windows console, this turns escape codes into the calls that it knows.
        Palette::Colored => AutoStream::always(stream),
        // Every byte goes through as it is.
        Palette::Plain => AutoStream::always_ansi(stream),
    };
    stream.write_all(text)?;
    stream.flush()
}
