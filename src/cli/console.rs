//! Standard output, standard error and the exit status.

use std::io::{self, Write};

use clap::ColorChoice;
use serde::Serialize;

use super::Options;
use crate::diagnostic::{Code, CodeCounts};
use crate::explain::Diagnostic;
use crate::report::{Palette, Place, json, printable, text};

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

/// `cannot read x: No such file or directory`.
pub fn cannot(verb: &str, name: &str, error: &io::Error) -> String {
    let error = error.to_string();
    format!(
        "cannot {verb} {name}: {}",
        error.split(" (os error").next().unwrap_or_default()
    )
}

pub struct Console {
    /// What is still to go to stdout.
    pub out: Vec<u8>,
    pub palette: Palette,
    error_palette: Palette,
    strict: bool,
    pub exit: Exit,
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
            palette: palette(anstream::AutoStream::choice(&io::stdout())),
            error_palette: palette(anstream::AutoStream::choice(&io::stderr())),
            strict: options.strict,
            exit: Exit::Fine,
        }
    }

    pub fn print(&mut self, text: impl AsRef<[u8]>) {
        self.out.extend_from_slice(text.as_ref());
    }

    pub fn print_line(&mut self, line: impl std::fmt::Display) {
        _ = writeln!(self.out, "{line}");
    }

    pub fn print_json(&mut self, value: &impl Serialize) {
        json::write_line(&mut self.out, value);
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
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(&self.out).and_then(|()| stdout.flush());
        self.out.clear();
        written.map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Halt::ClosedPipe,
            _ => Halt::CannotRun(cannot("write", "the output", &error)),
        })
    }

    /// A line on stderr. If that cannot be written, there is nowhere left to say so.
    pub fn remark(&mut self, line: &str) {
        _ = writeln!(io::stderr(), "{}", printable(line));
    }

    /// Says on stderr that something could not be done.
    pub fn complain(&mut self, why: &str) {
        let error = self
            .error_palette
            .paint(anstyle::AnsiColor::BrightRed.on_default().bold(), "error");
        _ = writeln!(io::stderr(), "{error}: {}", printable(why));
        self.worsen(Exit::CannotRun);
    }

    /// Puts a diagnostic on stderr: an error with its diagram, a warning without.
    pub fn aside(&mut self, diagnostic: &Diagnostic, place: Place<'_>) {
        let view = if diagnostic.code.is_error() {
            text::diagnostic
        } else {
            text::message
        };
        _ = io::stderr().write_all(view(diagnostic, place, self.error_palette).as_bytes());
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
