//! Doing one job, and leaving steps for the writer.

use std::{io, mem};

use portalchess::{Diagnostic, Record, json};
use serde::Serialize;

use super::jobs::{Job, Portion};
use super::writer::Repeats;
use super::{Pipeline, Task, Writer};
use crate::cli::destination::Rewritten;
use crate::cli::views::numbered;
use crate::cli::{Outcome, Place, Source};

/// Steps go to the writer in batches of about this size.
const BATCH_BYTES: usize = 256 << 10;

/// About how much memory a diagnostic takes.
pub const DIAGNOSTIC_BYTES: usize = 1 << 10;

type Step<S> = Box<dyn FnOnce(&mut Writer<S>) -> Outcome + Send>;

pub type Batch<'a, S> = Vec<(Place<'a>, Step<S>)>;

/// Where a task leaves the steps that the writer is to take for a record.
pub struct Outbox<'a, 'b, S> {
    pub source: &'a Source,
    /// These know only this job's part of the file, so they admit at least what the writer's will.
    pub repeats: Repeats,
    game: Option<u64>,
    batch: Batch<'a, S>,
    bytes: usize,
    send: &'b mut dyn FnMut(Batch<'a, S>) -> Outcome,
    /// After a failure nothing more is sent.
    sent: Outcome,
}

impl<S> Outbox<'_, '_, S> {
    /// Leaves a step that holds about so many `bytes` of memory.
    pub fn later(&mut self, bytes: usize, step: impl FnOnce(&mut Writer<S>) + Send + 'static) {
        self.try_later(bytes, |writer| {
            step(writer);
            Ok(())
        });
    }

    /// Leaves a step that can end the run.
    pub fn try_later(
        &mut self,
        bytes: usize,
        step: impl FnOnce(&mut Writer<S>) -> Outcome + Send + 'static,
    ) {
        self.bytes += size_of::<Place>() + size_of_val(&step) + bytes;
        self.batch
            .push((self.source.place(self.game), Box::new(step)));
        if self.bytes >= BATCH_BYTES {
            self.send_batch();
        }
    }

    /// Prints a line of JSON: the file, the game's number and the fields of `object`.
    pub fn print_json(&mut self, object: &impl Serialize) {
        let object = json::to_string(object);
        self.later(object.len(), move |writer| {
            writer.console.print(numbered::line(&object, writer.place));
        });
    }

    /// Sends a game to its destination.
    pub fn put(&mut self, game: Rewritten) {
        self.try_later(game.bytes(), |writer| {
            writer.destination.put(game, writer.console)
        });
    }

    /// Lets the faults of `record` decide the exit status.
    pub fn count(&mut self, record: &Record) {
        for (code, _) in record.counts().iter().filter(|_| !record.is_skipped()) {
            self.later(0, move |writer| writer.console.count(code));
        }
    }

    /// Has the writer `show` each diagnostic of `record`, unless the file has had enough of its kind.
    pub fn explain(
        &mut self,
        record: &Record,
        show: impl Fn(&mut Writer<S>, &Diagnostic) + Copy + Send + 'static,
    ) {
        let is_wanted = |code| !record.is_skipped() && self.repeats.admits(code);
        for diagnostic in record.diagnostics_where(is_wanted) {
            self.later(DIAGNOSTIC_BYTES, move |writer| {
                if writer.repeats.admits(diagnostic.code()) {
                    show(writer, &diagnostic);
                }
            });
        }
    }

    fn send_batch(&mut self) {
        let batch = mem::take(&mut self.batch);
        self.bytes = 0;
        if self.sent.is_ok() {
            self.sent = (self.send)(batch);
        }
    }
}

/// The bytes go to stdout.
impl<S> io::Write for Outbox<'_, '_, S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let piece = bytes.to_vec();
        self.later(bytes.len(), |writer| writer.console.print(piece));
        match self.sent {
            Ok(()) => Ok(bytes.len()),
            Err(_) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Pipeline<'_> {
    pub(super) fn work<'a, S>(
        &self,
        job: Job<'a>,
        task: &Task<S>,
        send: &mut dyn FnMut(Batch<'a, S>) -> Outcome,
    ) -> Outcome {
        let mut outbox = Outbox {
            source: job.portions[0].0,
            repeats: Repeats::default(),
            game: None,
            batch: Vec::new(),
            bytes: 0,
            send,
            sent: Ok(()),
        };
        for (source, portion) in job.portions {
            outbox.source = source;
            match portion {
                Portion::FileStart => {
                    outbox.repeats = Repeats::default();
                    outbox.later(0, |writer| writer.start_file());
                }
                Portion::Chunk(records) => {
                    let mut games = 0;
                    for record in records {
                        games = record.number().unwrap_or(games);
                        self.run_task(task, &record, &mut outbox);
                    }
                    outbox.later(0, move |writer| writer.end_chunk(games));
                }
                Portion::Record(record) => self.run_task(task, &record, &mut outbox),
                Portion::FileEnd(read) => outbox.try_later(0, |writer| writer.end_file(read)),
            }
        }
        outbox.send_batch();
        outbox.sent
    }

    fn run_task<S>(&self, task: &Task<S>, record: &Record, outbox: &mut Outbox<S>) {
        if outbox.sent.is_err() {
            return;
        }
        outbox.game = record.number();
        for flag in self.flags.overruled_by(record) {
            outbox.later(0, move |writer| writer.console.mention(flag, writer.place));
        }
        task(record, outbox);
    }
}
