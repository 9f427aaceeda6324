//! Spreading games over threads, and taking the results back in order.
//!
//! Workers take turns to fetch the next job. Each job gets a short queue for its results, and the
//! queues wait in line for the one writer. All queues are bounded, so memory is too, however slow
//! the output.

mod jobs;
mod repeats;
mod worker;

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

pub use jobs::Grain;
pub use repeats::Repeats;
pub use worker::Outbox;

use portalchess::{Audience, ReadOptions, Record, Storage};

use super::console::{Console, Halt, Outcome};
use super::jobs::Jobs;
use super::options::Options;
use super::progress::{Progress, Unit};
use super::sources::Source;
use crate::cli::views::Place;
use jobs::Job;
use worker::{Batch, Message};

/// A job this large holds an oversized game, whose tokens take up to 16 times as much. Only one
/// such runs at a time.
const OVERSIZED_BYTES: usize = 2 << 20;

/// What is done to each record, on any thread.
pub trait Task: Sync {
    type Output: Send;

    const GRAIN: Grain = Grain::Chunks;

    fn run(&self, record: &Record, outbox: &mut Outbox<'_, Self::Output>) -> Outcome;
}

/// One output of a task, as the writer gets it.
pub struct Delivery<'a, T> {
    pub output: T,
    pub place: Place<'a>,
    /// The warnings that this file has shown so far.
    pub repeats: &'a mut Repeats,
}

/// What is known of the input once it has been read.
#[derive(Default)]
pub struct Intake {
    /// The files that could be opened.
    pub files: u64,
    /// Whether one could not be read to its end. That has been said.
    pub has_failed: bool,
    /// Of the last one.
    pub storage: Storage,
}

pub struct Pipeline {
    flags: Options,
    options: ReadOptions,
    threads: usize,
    /// The one game of each file that is wanted, if not all are.
    game: Option<u64>,
    progress: Progress,
}

impl Pipeline {
    /// The progress bar spans all of `sources`, in however many runs they are read.
    pub fn new(
        sources: &[Source],
        flags: &Options,
        jobs: &Jobs,
        console: &mut Console,
    ) -> Pipeline {
        let progress = Progress::new(Unit::Bytes, || sources.iter().map(Source::size).sum());
        console.make_way_for(&progress);
        Pipeline {
            flags: flags.clone(),
            options: flags.reading(),
            threads: jobs.get(),
            game: None,
            progress,
        }
    }

    pub fn only(self, game: Option<u64>) -> Pipeline {
        Pipeline { game, ..self }
    }

    /// For a task that is so much slower than reading that it shows its own progress.
    pub fn without_progress(self) -> Pipeline {
        let progress = Progress::default();
        Pipeline { progress, ..self }
    }

    pub fn explaining_to(mut self, audience: Audience) -> Pipeline {
        self.options = self.options.audience(audience);
        self
    }

    /// Runs `task` on every record of `sources`, and gives each output to `write` in order.
    pub fn run<T: Task>(
        &self,
        sources: &[Source],
        task: &T,
        console: &mut Console,
        write: impl FnMut(&mut Console, Delivery<'_, T::Output>) -> Outcome,
    ) -> Outcome<Intake> {
        let mut writer = Writer {
            console,
            write,
            name: String::new(),
            games_before: 0,
            repeats: Repeats::default(),
            intake: Intake::default(),
        };
        let mut jobs = self.jobs(sources, T::GRAIN);
        let first: Vec<_> = jobs.by_ref().take(self.threads.min(2)).collect();
        let is_shared = first.len() > 1;
        let mut jobs = first.into_iter().chain(jobs);
        if is_shared {
            self.spread(&mut jobs, task, &mut |batch| writer.take(batch))?;
        }
        // If no thread was started, the jobs are still there.
        jobs.try_for_each(|job| self.work(job, task, &mut |batch| writer.take(batch)))?;
        Ok(writer.intake)
    }

    fn spread<'a, T: Task>(
        &self,
        jobs: &mut (impl Iterator<Item = Job<'a>> + Send),
        task: &T,
        write: &mut dyn FnMut(Batch<T::Output>) -> Outcome,
    ) -> Outcome {
        let jobs = &Mutex::new(jobs);
        let (line, waiting) = mpsc::sync_channel::<Receiver<Batch<T::Output>>>(4 * self.threads);
        let work = |line: SyncSender<_>| -> Option<()> {
            loop {
                let mut turn = jobs.lock().ok()?;
                let job = turn.next()?;
                let (results, queue) = mpsc::sync_channel(4);
                line.send(queue).ok()?;
                // Keeping the turn keeps any later job from starting.
                let _turn = (job.bytes > OVERSIZED_BYTES).then_some(turn);
                let mut send = |batch| results.send(batch).map_err(|_| Halt::ClosedPipe);
                self.work(job, task, &mut send).ok()?;
            }
        };
        thread::scope(|scope| {
            for line in vec![line; self.threads] {
                _ = thread::Builder::new().spawn_scoped(scope, || work(line));
            }
            waiting.into_iter().flatten().try_for_each(write)
        })
    }
}

struct Writer<'a, W> {
    console: &'a mut Console,
    write: W,
    /// Of the file that is being written about.
    name: String,
    /// A chunk numbers its games from 1, since it cannot know how many came before it.
    games_before: u64,
    repeats: Repeats,
    intake: Intake,
}

impl<W> Writer<'_, W> {
    fn take<T>(&mut self, batch: Batch<T>) -> Outcome
    where
        W: FnMut(&mut Console, Delivery<'_, T>) -> Outcome,
    {
        for message in batch {
            match message {
                Message::FileStart(name) => {
                    self.name = name;
                    self.games_before = 0;
                    self.repeats = Repeats::default();
                    self.intake.files += 1;
                }
                Message::Overruled { game, flag } => {
                    let game = game.map(|number| self.games_before + number);
                    let source = &self.name;
                    self.console.mention(flag, Place { source, game });
                }
                Message::Output { game, output } => {
                    let game = game.map(|number| self.games_before + number);
                    let place = Place {
                        source: &self.name,
                        game,
                    };
                    (self.write)(
                        self.console,
                        Delivery {
                            output,
                            place,
                            repeats: &mut self.repeats,
                        },
                    )?;
                }
                Message::ChunkEnd { games } => self.games_before += games,
                Message::FileEnd(storage) => self.intake.storage = storage,
                Message::Failure(why) => {
                    self.console.flush()?;
                    self.console.complain(&why);
                    self.intake.has_failed = true;
                }
            }
        }
        self.console.flush()
    }
}
