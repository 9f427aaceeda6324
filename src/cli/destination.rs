//! Where rewritten games go: to stdout, into a comparison with their file, or into its replacement.

use std::io;
use std::path::Path;
use std::time::Duration;

use portalchess::{Joiner, Record, Rewrite, Storage, printable};
use similar::{Algorithm, TextDiff};

use super::console::cause;
use super::safe_write::Replacement;
use super::sources::is_spreadsheet;
use super::{Console, Exit, Halt, Outcome, Source, archive};

const BOM: &str = "\u{feff}";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Print,
    Check,
    /// Like `Check`, and it shows the changes.
    Diff,
    /// Replaces a file with its canonical form, which is bare UTF-8.
    Write,
    /// Replaces a file only if a game has changed, and keeps its byte order mark.
    Mend,
}

impl Mode {
    pub fn replaces(self) -> bool {
        matches!(self, Mode::Write | Mode::Mend)
    }
}

/// Whether a file may be replaced.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soundness {
    #[default]
    Sound,
    /// The encoding had to be guessed.
    Guessed,
    /// The file has a warning, and `--strict` is given.
    Warned,
    Faulty,
}

/// How new text differs from what it replaces.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Difference {
    #[default]
    None,
    /// It adds the empty line after a game, which the last game of a file may do without.
    LastLine,
    More,
}

/// The new text of one record.
pub struct Rewritten {
    text: Rewrite,
    /// The text that it replaces, where a diff needs that.
    pub old: String,
    difference: Difference,
    soundness: Soundness,
    is_spreadsheet: bool,
}

impl Rewritten {
    pub fn new(record: &Record, text: Rewrite, mut soundness: Soundness) -> Rewritten {
        let mut new = text.parts().into_iter().flat_map(str::bytes);
        let is_kept = record.text().bytes().all(|old| new.next() == Some(old));
        let difference = match new.take(3).collect::<Vec<_>>().as_slice() {
            [] if is_kept => Difference::None,
            b"\n" | b"\r\n" | b"\r" if is_kept => Difference::LastLine,
            _ => Difference::More,
        };
        if record.guessed_encoding().is_some() {
            soundness = soundness.max(Soundness::Guessed);
        }
        Rewritten {
            text,
            old: String::new(),
            difference,
            soundness,
            is_spreadsheet: record.is_spreadsheet(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.old.len() + self.text.parts().map(str::len).iter().sum::<usize>()
    }
}

/// One file, or by default standard output.
#[derive(Default)]
pub struct Destination {
    mode: Mode,
    name: String,
    /// Only for stdout. A file keeps its games in the order in which they were read as apart.
    joiner: Joiner,
    replacement: Option<Replacement>,
    /// The two sides of a diff.
    old: String,
    new: String,
    difference: Difference,
    soundness: Soundness,
    has_spreadsheet: bool,
    /// Known once the file has been read to its end.
    pub storage: Option<Storage>,
}

impl Destination {
    /// Call this before `source` is opened, so that no change to the file goes unnoticed.
    pub fn new(mode: Mode, source: &Source) -> Outcome<Destination> {
        let path = source.path().filter(|_| mode.replaces());
        let replacement = path.map(|path| replacement(mode, source, path));
        Ok(Destination {
            mode,
            name: source.name.clone(),
            replacement: replacement.transpose()?,
            ..Destination::default()
        })
    }

    pub fn put(&mut self, mut record: Rewritten, console: &mut Console) -> Outcome {
        self.difference = match self.difference {
            Difference::None => record.difference,
            _ => Difference::More,
        };
        self.has_spreadsheet |= record.is_spreadsheet;
        self.soundness = self.soundness.max(record.soundness);
        self.old.push_str(&record.old);
        if self.mode == Mode::Print {
            self.joiner.join(&mut record.text);
        }
        for text in record.text.parts() {
            match (self.mode, &mut self.replacement) {
                (Mode::Print, _) => console.print_verbatim(text),
                (Mode::Diff, _) => self.new.push_str(text),
                (_, Some(file)) => file.write(text).map_err(unwritable(&self.name))?,
                (_, None) => {}
            }
        }
        Ok(())
    }

    /// Ends the games on stdout with an empty line. The next one did not stand below them.
    pub fn close(&mut self, console: &mut Console) {
        console.print_verbatim(self.joiner.finish());
    }

    /// Refuses now what would be refused at the end, so that nobody's answers are wasted.
    pub fn may_replace(&self, record: &Record) -> Outcome {
        if self.replacement.is_none() {
            return Ok(());
        }
        let is_guessed = record.guessed_encoding().is_some();
        may_replace(&self.name, record.is_spreadsheet(), is_guessed)
    }

    /// Replaces the file, or says how it would change or why it is left alone.
    pub fn finish(self, console: &mut Console) -> Outcome {
        let Some(storage) = self.storage else {
            return Ok(());
        };
        let is_recoded = self.mode != Mode::Mend && storage != Storage::default();
        let changes = self.difference == Difference::More || is_recoded;
        let file = &self.name;
        match (self.replacement, self.soundness) {
            (Some(_), Soundness::Faulty) => console.remark(&say!("cli-untouched-error", file)),
            _ if !changes => {}
            (Some(_), Soundness::Warned) => console.remark(&say!("cli-untouched-warning", file)),
            (Some(replacement), soundness) => {
                may_replace(file, self.has_spreadsheet, soundness == Soundness::Guessed)?;
                replacement.commit().map_err(unwritable(file))?;
                if self.mode == Mode::Mend && storage.is_converted {
                    console.remark(&say!("cli-recoded", file));
                }
            }
            (None, _) if self.mode == Mode::Diff => {
                let mark = if storage.has_byte_order_mark { BOM } else { "" };
                let old = format!("{mark}{}", self.old);
                console.print_verbatim(&unified_diff(file, &old, &self.new));
                if storage.is_converted {
                    console.remark(&say!("cli-would-be-recoded", file));
                }
                console.worsen(Exit::Invalid);
            }
            (None, _) => {
                console.print_line(printable(file));
                console.worsen(Exit::Invalid);
            }
        }
        Ok(())
    }
}

fn replacement(mode: Mode, source: &Source, path: &Path) -> Outcome<Replacement> {
    let file = &source.name;
    path.metadata().map_err(|error| source.unreadable(&error))?;
    let mut replacement = Replacement::of(path).map_err(unwritable(file))?;
    let magic = archive::magic(&mut source.open()?).map_err(|error| source.unreadable(&error))?;
    if archive::packing(&magic).is_some() {
        return Err(cannot_run!("cli-untouched-compressed", file));
    }
    if mode == Mode::Mend && encoding_rs::Encoding::for_bom(&magic).is_some() {
        replacement.write(BOM).map_err(unwritable(file))?;
    }
    Ok(replacement)
}

fn unified_diff(name: &str, old: &str, new: &str) -> String {
    const LAYOUT: [char; 3] = ['\t', '\r', '\n'];
    // After the timeout the diff is still right, but may not be the shortest.
    let diff = TextDiff::configure()
        .algorithm(Algorithm::Patience)
        .timeout(Duration::from_secs(2))
        .diff_lines(old, new);
    let name = printable(name);
    let diff = diff.unified_diff().header(&name, &name).to_string();
    // A diff goes into CI logs, so its text is escaped. `patch` needs its tabs and line ends.
    let escaped = |part: &str| {
        let text = part.trim_end_matches(LAYOUT);
        printable(text) + &part[text.len()..]
    };
    diff.split_inclusive(LAYOUT).map(escaped).collect()
}

fn may_replace(file: &str, has_spreadsheet: bool, is_guessed: bool) -> Outcome {
    if is_spreadsheet(Path::new(file), has_spreadsheet) {
        Err(cannot_run!("cli-untouched-spreadsheet", file))
    } else if is_guessed {
        Err(cannot_run!("cli-untouched-guessed", file))
    } else {
        Ok(())
    }
}

fn unwritable(file: &str) -> impl Fn(io::Error) -> Halt {
    move |error| cannot_run!("cli-cannot-replace", file, cause = cause(&error))
}
