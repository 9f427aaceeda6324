//! The one thread that takes the workers' steps, in the order of the input.

use portalchess::{Code, CodeCounts, Diagnostic, Storage};

use super::outbox::Batch;
use crate::cli::destination::Destination;
use crate::cli::{Console, Outcome, Place};

/// How often one file's warnings of a kind are shown before they are only counted.
const SHOWN: u64 = 8;

/// All that a step can use.
pub struct Writer<'a, S> {
    /// What the command gathers over all records.
    pub state: &'a mut S,
    pub console: &'a mut Console,
    pub destination: Destination,
    /// The file and the game that the step is about.
    pub place: Place<'a>,
    pub repeats: Repeats,
    /// A chunk numbers its games from 1, since it cannot know how many came before it.
    games_before: u64,
    pub(super) files: u64,
}

impl<'a, S> Writer<'a, S> {
    pub(super) fn new(state: &'a mut S, console: &'a mut Console) -> Writer<'a, S> {
        Writer {
            state,
            console,
            destination: Destination::default(),
            place: Place::typed(""),
            repeats: Repeats::default(),
            games_before: 0,
            files: 0,
        }
    }

    /// Puts a diagnostic on stderr.
    pub fn aside(&mut self, diagnostic: &Diagnostic) {
        self.console.aside(diagnostic, self.place);
    }

    pub(super) fn take(&mut self, batch: Batch<'a, S>) -> Outcome {
        for (place, step) in batch {
            let game = place.game.map(|number| self.games_before + number);
            self.place = Place { game, ..place };
            step(self)?;
        }
        self.console.flush()
    }

    pub(super) fn start_file(&mut self) {
        self.files += 1;
        self.games_before = 0;
        self.repeats = Repeats::default();
    }

    pub(super) fn end_chunk(&mut self, games: u64) {
        self.games_before += games;
    }

    pub(super) fn end_file(&mut self, read: Outcome<Storage>) -> Outcome {
        if read.is_err() {
            self.console.flush()?;
        }
        let noted = read.map(|storage| self.destination.storage = Some(storage));
        self.console.carry_on(noted)
    }
}

/// Decides which diagnostics of a file are shown to people.
#[derive(Default)]
pub struct Repeats {
    warnings: CodeCounts,
    advised: u64,
}

impl Repeats {
    pub fn admits(&mut self, code: Code) -> bool {
        code.is_error() || self.warnings.add(code, 1) <= SHOWN
    }

    /// Counts an error, and says whether it is among the `most` that get advice.
    pub fn admits_advice(&mut self, most: u64) -> bool {
        self.advised += 1;
        self.advised <= most
    }
}
