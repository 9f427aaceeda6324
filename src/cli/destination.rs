//! Where rewritten games go: to stdout, into a comparison with their file, or into its replacement.

use std::io::{self, IsTerminal};
use std::time::Duration;

use portalchess::{Joiner, Record, Rewrite, Storage, printable};
use similar::{Algorithm, TextDiff};

use super::archive::Packing;
use super::console::{Console, Exit, Halt, Outcome, cause};
use super::pipeline::{Delivery, Intake, Pipeline, Task};
use super::safe_write::Replacement;
use super::sources::Source;

const BOM: &str = "\u{feff}";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Print,
    Check,
    /// Like `Check`, and it shows the changes.
    Diff,
    /// Replaces a file with its canonical form, which is bare UTF-8.
    Write,
    /// Replaces a file only if a game has changed, and keeps its byte order mark.
    Mend,
}

/// Whether a file may be replaced.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soundness {
    Sound,
    Guessed,
    /// It has a warning, and `--strict` is given.
    Warned,
    Faulty,
}

impl Soundness {
    fn of_text(record: &Record) -> Soundness {
        if record.guessed_encoding().is_some() {
            Soundness::Guessed
        } else {
            Soundness::Sound
        }
    }
}

/// How new text differs from what it replaces.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Difference {
    None,
    /// It adds the empty line after a game, which the last game of a file may do without.
    LastLine,
    More,
}

/// The new text of one record.
pub struct Rewritten {
    text: Rewrite,
    /// The text that it replaces, where a diff needs that.
    old: String,
    difference: Difference,
    soundness: Soundness,
    is_spreadsheet: bool,
}

impl Rewritten {
    pub fn new(record: &Record, text: Rewrite, soundness: Soundness) -> Rewritten {
        let mut new = text.parts().into_iter().flat_map(str::bytes);
        let is_kept = record.text().bytes().all(|old| new.next() == Some(old));
        let difference = match new.take(3).collect::<Vec<_>>().as_slice() {
            [] if is_kept => Difference::None,
            b"\n" | b"\r\n" | b"\r" if is_kept => Difference::LastLine,
            _ => Difference::More,
        };
        Rewritten {
            text,
            old: String::new(),
            difference,
            soundness: soundness.max(Soundness::of_text(record)),
            is_spreadsheet: record.is_spreadsheet(),
        }
    }

    pub fn worsen(&mut self, soundness: Soundness) {
        self.soundness = self.soundness.max(soundness);
    }

    pub fn with_old_text(self, record: &Record) -> Rewritten {
        let old = record.text().into();
        Rewritten { old, ..self }
    }

    pub fn bytes(&self) -> usize {
        self.old.len() + self.text.parts().map(str::len).iter().sum::<usize>()
    }
}

/// Standard output, or one file.
pub struct Destination<'a> {
    mode: Mode,
    source: &'a Source,
    target: Target,
    joiner: Joiner,
    difference: Difference,
    soundness: Soundness,
    has_spreadsheet: bool,
}

enum Target {
    /// A file or a pipe gets every byte.
    Stdout,
    /// A terminal must not act on control characters.
    Terminal,
    Comparison,
    Diff {
        old: String,
        new: String,
    },
    Replacement(Box<Replacement>),
}

impl Mode {
    /// Runs `task` on `sources`, and lets `write` put each output into the destination of its file.
    pub fn rewrite<T: Task>(
        self,
        sources: &[Source],
        pipeline: &Pipeline,
        task: &T,
        console: &mut Console,
        mut write: impl FnMut(&mut Destination, &mut Console, Delivery<'_, T::Output>) -> Outcome,
    ) -> Outcome {
        if matches!(self, Mode::Write | Mode::Mend)
            && sources.iter().any(|source| matches!(source, Source::Stdin))
        {
            return Err(Halt::CannotRun(say!("cli-write-needs-files")));
        }
        let together = if self == Mode::Print {
            sources.len()
        } else {
            1
        };
        for sources in sources.chunks(together.max(1)) {
            let done = Destination::new(self, &sources[0]).and_then(|mut destination| {
                let write = |console: &mut Console, delivery: Delivery<'_, _>| {
                    write(&mut destination, console, delivery)
                };
                let intake = pipeline.run(sources, task, console, write)?;
                destination.finish(&intake, console)
            });
            match done {
                Err(Halt::CannotRun(why)) => console.complain(&why),
                other => other?,
            }
        }
        Ok(())
    }
}

impl<'a> Destination<'a> {
    /// It is made before `source` is opened, so that no change to that goes unnoticed.
    pub fn new(mode: Mode, source: &'a Source) -> Outcome<Destination<'a>> {
        let name = source.name();
        let target = match (mode, source) {
            (Mode::Print, _) if io::stdout().is_terminal() => Target::Terminal,
            (Mode::Print, _) => Target::Stdout,
            (Mode::Write | Mode::Mend, Source::File(path)) => {
                path.metadata()
                    .map_err(|error| Halt::CannotRun(source.unreadable(&error)))?;
                let mut replacement =
                    Replacement::of(path).map_err(|error| unwritable(&name, &error))?;
                if source.packing().map_err(Halt::CannotRun)? != Packing::None {
                    return Err(Halt::CannotRun(say!(
                        "cli-untouched-compressed",
                        file = name
                    )));
                }
                if mode == Mode::Mend && source.has_byte_order_mark().map_err(Halt::CannotRun)? {
                    replacement
                        .write(BOM)
                        .map_err(|error| unwritable(&name, &error))?;
                }
                Target::Replacement(Box::new(replacement))
            }
            (Mode::Diff, _) => Target::Diff {
                old: String::new(),
                new: String::new(),
            },
            _ => Target::Comparison,
        };
        Ok(Destination {
            mode,
            source,
            target,
            joiner: Joiner::default(),
            difference: Difference::None,
            soundness: Soundness::Sound,
            has_spreadsheet: false,
        })
    }

    pub fn put(&mut self, mut record: Rewritten, console: &mut Console) -> Outcome {
        self.difference = if self.difference == Difference::None {
            record.difference
        } else {
            Difference::More
        };
        self.has_spreadsheet |= record.is_spreadsheet;
        self.soundness = self.soundness.max(record.soundness);
        // A file that is rewritten has its games in the order in which they were read as apart.
        if matches!(self.target, Target::Stdout | Target::Terminal) {
            self.joiner.join(&mut record.text);
        }
        if let Target::Diff { old, .. } = &mut self.target {
            old.push_str(&record.old);
        }
        let mut parts = record.text.parts().into_iter();
        parts.try_for_each(|text| self.write(text, console))
    }

    /// Ends the games so far with an empty line. The next one did not stand below them.
    pub fn close(&mut self, console: &mut Console) -> Outcome {
        let line_breaks = self.joiner.finish();
        self.write(line_breaks, console)
    }

    fn write(&mut self, text: &str, console: &mut Console) -> Outcome {
        match &mut self.target {
            Target::Stdout => console.print(text),
            Target::Terminal => print_on_terminal(text, console),
            Target::Comparison => {}
            Target::Diff { new, .. } => new.push_str(text),
            Target::Replacement(file) => file
                .write(text)
                .map_err(|error| unwritable(&self.source.name(), &error))?,
        }
        Ok(())
    }

    /// Refuses now what would be refused at the end, so that nobody's answers are wasted.
    pub fn may_replace(&self, record: &Record) -> Outcome {
        match self.target {
            Target::Replacement(_) => may_replace(
                self.source,
                record.is_spreadsheet(),
                Soundness::of_text(record),
            ),
            _ => Ok(()),
        }
    }

    fn finish(mut self, intake: &Intake, console: &mut Console) -> Outcome {
        self.close(console)?;
        let is_recoded = self.mode != Mode::Mend && intake.storage != Storage::default();
        let changes = self.difference == Difference::More || is_recoded;
        let name = &self.source.name();
        match (self.target, self.soundness) {
            _ if intake.has_failed => {}
            (Target::Comparison, _) if changes => {
                console.print_line(printable(name));
                console.worsen(Exit::Invalid);
            }
            (Target::Diff { old, new }, _) if changes => {
                let mark = if intake.storage.has_byte_order_mark {
                    BOM
                } else {
                    ""
                };
                let diff = unified_diff(name, &format!("{mark}{old}"), &new);
                if io::stdout().is_terminal() {
                    print_on_terminal(&diff, console);
                } else {
                    console.print(diff);
                }
                if intake.storage.is_converted {
                    console.remark(&say!("cli-would-be-recoded", file = name));
                }
                console.worsen(Exit::Invalid);
            }
            (Target::Replacement(_), Soundness::Faulty) => {
                console.remark(&say!("cli-untouched-error", file = name));
            }
            _ if !changes => {}
            (Target::Replacement(_), Soundness::Warned) => {
                console.remark(&say!("cli-untouched-warning", file = name));
            }
            (Target::Replacement(file), _) => {
                may_replace(self.source, self.has_spreadsheet, self.soundness)?;
                file.commit().map_err(|error| unwritable(name, &error))?;
                if self.mode == Mode::Mend && intake.storage.is_converted {
                    console.remark(&say!("cli-recoded", file = name));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn print_on_terminal(text: &str, console: &mut Console) {
    text.lines()
        .for_each(|line| console.print_line(printable(line)));
}

fn unified_diff(name: &str, old: &str, new: &str) -> String {
    // After the timeout the diff is still right, but may not be the shortest.
    let diff = TextDiff::configure()
        .algorithm(Algorithm::Patience)
        .timeout(Duration::from_secs(2))
        .diff_lines(old, new);
    let name = printable(name);
    diff.unified_diff().header(&name, &name).to_string()
}

fn may_replace(source: &Source, has_spreadsheet: bool, soundness: Soundness) -> Outcome {
    let why = if source.is_spreadsheet(has_spreadsheet) {
        say!("cli-untouched-spreadsheet", file = source.name())
    } else if soundness == Soundness::Guessed {
        say!("cli-untouched-guessed", file = source.name())
    } else {
        return Ok(());
    };
    Err(Halt::CannotRun(why))
}

fn unwritable(name: &str, error: &io::Error) -> Halt {
    Halt::CannotRun(say!(
        "cli-cannot-replace",
        file = name,
        cause = cause(error)
    ))
}
