//! Doing one job.

use portalchess::{Record, Storage};

use super::jobs::{Job, Portion};
use super::{Pipeline, Repeats, Task};
use crate::cli::console::Outcome;
use crate::cli::options::Overruled;

/// Outputs go to the writer in batches of about this size.
const BATCH_BYTES: usize = 256 << 10;

pub enum Message<T> {
    FileStart(String),
    Output { game: Option<u64>, output: T },
    Overruled { game: Option<u64>, flag: Overruled },
    ChunkEnd { games: u64 },
    FileEnd(Storage),
    Failure(String),
}

pub type Batch<T> = Vec<Message<T>>;

/// Where a task puts its outputs. A record may have any number of them.
pub struct Outbox<'a, T> {
    /// It knows only this part of the file, so it admits at least what the writer's will.
    pub repeats: Repeats,
    game: Option<u64>,
    batch: Batch<T>,
    bytes: usize,
    send: &'a mut dyn FnMut(Batch<T>) -> Outcome,
}

impl<T> Outbox<'_, T> {
    /// `bytes` is about how much memory the output points to. It fails when nobody is listening.
    pub fn put(&mut self, output: T, bytes: usize) -> Outcome {
        self.batch.push(Message::Output {
            game: self.game,
            output,
        });
        self.bytes += size_of::<Message<T>>() + bytes;
        if self.bytes < BATCH_BYTES {
            Ok(())
        } else {
            self.flush()
        }
    }

    fn flush(&mut self) -> Outcome {
        self.bytes = 0;
        (self.send)(std::mem::take(&mut self.batch))
    }
}

impl Pipeline {
    pub(super) fn work<T: Task>(
        &self,
        job: Job<'_>,
        task: &T,
        send: &mut dyn FnMut(Batch<T::Output>) -> Outcome,
    ) -> Outcome {
        let mut outbox = Outbox {
            repeats: Repeats::default(),
            game: None,
            batch: Vec::new(),
            bytes: 0,
            send,
        };
        for portion in job.portions {
            self.work_on(portion, task, &mut outbox)?;
        }
        outbox.flush()
    }

    fn run_task<T: Task>(
        &self,
        task: &T,
        record: &Record,
        outbox: &mut Outbox<'_, T::Output>,
    ) -> Outcome {
        let game = record.number();
        outbox.game = game;
        for flag in self.flags.overruled_by(record) {
            outbox.batch.push(Message::Overruled { game, flag });
        }
        task.run(record, outbox)
    }

    fn work_on<T: Task>(
        &self,
        portion: Portion<'_>,
        task: &T,
        outbox: &mut Outbox<'_, T::Output>,
    ) -> Outcome {
        match portion {
            Portion::File(source, _) => {
                for portion in self.portions(source, T::GRAIN) {
                    self.work_on(portion, task, outbox)?;
                }
            }
            Portion::FileStart(source) => {
                outbox.repeats = Repeats::default();
                outbox.batch.push(Message::FileStart(source.name()));
            }
            Portion::Chunk(records) => {
                let mut games = 0;
                for record in records {
                    games = record.number().unwrap_or(games);
                    self.run_task(task, &record, outbox)?;
                }
                outbox.batch.push(Message::ChunkEnd { games });
            }
            Portion::Record(record) => self.run_task(task, &record, outbox)?,
            Portion::FileEnd(storage) => outbox.batch.push(Message::FileEnd(storage)),
            Portion::Failure(why) => outbox.batch.push(Message::Failure(why)),
        }
        Ok(())
    }
}
