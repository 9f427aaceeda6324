//! Where formatted text goes: to stdout, into a comparison with the file, or into its replacement.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use crate::cli::console::{Console, Exit, Halt, Outcome, cannot};
use crate::cli::safe_write::Replacement;
use crate::cli::sources::Source;
use crate::input::Packing;
use crate::report::printable;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Print,
    Check,
    Write,
}

/// Whether a file may be replaced.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soundness {
    Sound,
    Guessed,
    Faulty,
}

pub struct Destination {
    mode: Mode,
    name: String,
    is_terminal: bool,
    has_paragraph: bool,
    /// What has been read and not yet matched by output. `None` once the two differ.
    unmatched: Option<Comparison>,
    replacement: Option<Replacement>,
}

/// Two streams that should be the same. Either may run ahead of the other.
#[derive(Default)]
struct Comparison {
    read: VecDeque<u8>,
    written: VecDeque<u8>,
}

impl Comparison {
    fn agrees_so_far(&mut self) -> bool {
        let both = self.read.len().min(self.written.len());
        self.read.drain(..both).eq(self.written.drain(..both))
    }
}

impl Destination {
    pub fn new(mode: Mode) -> Destination {
        let is_terminal = io::stdout().is_terminal();
        Destination {
            mode,
            name: String::new(),
            is_terminal,
            has_paragraph: false,
            unmatched: None,
            replacement: None,
        }
    }

    /// Comes before `source` is opened, so that no change to it goes unnoticed.
    pub fn begin(&mut self, source: &Source) -> Outcome {
        self.name = source.name();
        self.replacement = None;
        if self.mode != Mode::Print {
            self.has_paragraph = false;
            self.unmatched = Some(Comparison::default());
        }
        if let (Mode::Write, Source::File(path)) = (self.mode, source) {
            path.metadata()
                .map_err(|error| Halt::CannotRun(source.unreadable(&error)))?;
            let replacement = Replacement::of(path).map_err(|error| self.unwritable(&error))?;
            self.replacement = Some(replacement);
        }
        Ok(())
    }

    /// Refuses to put plain text in the place of an archive.
    pub fn accept(&self, packing: Packing) -> Outcome {
        if self.mode != Mode::Write || packing == Packing::Plain {
            return Ok(());
        }
        let name = &self.name;
        Err(Halt::CannotRun(format!(
            "{name} is left untouched, because it is compressed; \
             unpack it first, or run: portalchess fmt {name} > unpacked.ppgn"
        )))
    }

    pub fn read(&mut self, text: &str) {
        if let Some(comparison) = &mut self.unmatched {
            comparison.read.extend(text.as_bytes());
        }
    }

    /// Adds a paragraph, with a blank line between it and the one before.
    pub fn paragraph(&mut self, text: &str, console: &mut Console) -> Outcome {
        if text.is_empty() {
            return Ok(());
        }
        if std::mem::replace(&mut self.has_paragraph, true) {
            self.write("\n", console)?;
        }
        self.write(text, console)
    }

    fn write(&mut self, text: &str, console: &mut Console) -> Outcome {
        if let Some(comparison) = &mut self.unmatched {
            comparison.written.extend(text.as_bytes());
        }
        self.unmatched
            .take_if(|comparison| !comparison.agrees_so_far());
        match (self.mode, &mut self.replacement) {
            // A file or a pipe gets every byte; a terminal must not act on them.
            (Mode::Print, _) if self.is_terminal => text
                .lines()
                .for_each(|line| console.print_line(printable(line))),
            (Mode::Print, _) => console.print(text),
            (_, Some(replacement)) => {
                return replacement
                    .write(text)
                    .map_err(|error| self.unwritable(&error));
            }
            (_, None) => {}
        }
        Ok(())
    }

    /// `is_verbatim` says whether the text that was read is the file's own bytes.
    pub fn finish(
        &mut self,
        soundness: Soundness,
        is_verbatim: bool,
        console: &mut Console,
    ) -> Outcome {
        let is_same = |mut comparison: Comparison| {
            comparison.agrees_so_far() && comparison.read == comparison.written
        };
        let changes = !(self.unmatched.take().is_some_and(is_same) && is_verbatim);
        let name = &self.name;
        match (self.mode, soundness, self.replacement.take()) {
            (Mode::Check, ..) if changes => {
                console.print_line(printable(name));
                console.worsen(Exit::Invalid);
            }
            (Mode::Write, Soundness::Faulty, _) => console.remark(&format!(
                "{name} is left untouched, because it has an error in it"
            )),
            (Mode::Write, Soundness::Guessed, _) => {
                let how = "to convert it to UTF-8, name its encoding, as in --encoding windows-1252 or --encoding windows-1250";
                console.complain(&format!(
                    "{name} is left untouched, because its encoding had to be guessed; {how}"
                ));
            }
            (Mode::Write, Soundness::Sound, Some(replacement)) if changes => {
                replacement
                    .commit()
                    .map_err(|error| self.unwritable(&error))?
            }
            _ => {}
        }
        Ok(())
    }

    fn unwritable(&self, error: &io::Error) -> Halt {
        let why = cannot("write", &self.name, error);
        Halt::CannotRun(format!("{why}; it is left untouched"))
    }
}
