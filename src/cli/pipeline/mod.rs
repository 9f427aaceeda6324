//! Spreading games over threads, and writing the results in order.
//!
//! Workers take turns to fetch the next job. A task prints nothing: it leaves steps in an
//! [`Outbox`], and the one [`Writer`] takes those steps in the order of the input. Each job has a
//! short queue of steps, and the queues wait in line. All queues are bounded, so memory is too,
//! however slow the output.

mod jobs;
mod outbox;
mod writer;

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{iter, mem, slice, thread};

use portalchess::{ReadOptions, Record};

use super::destination::{Destination, Mode};
use super::progress::{Progress, Unit};
use super::{Console, Halt, Jobs, Options, Outcome, Source};
pub use jobs::Grain;
use jobs::{Group, Job};
use outbox::Batch;
pub use outbox::{DIAGNOSTIC_BYTES, Outbox};
pub use writer::Writer;

/// A job this large holds an oversized game, whose tokens take up to 16 times as much. Only one
/// such runs at a time.
const OVERSIZED_BYTES: usize = 2 << 20;

/// What a command does with each record, on any thread. `S` is the state of its [`Writer`].
type Task<'a, S> = dyn Fn(&Record, &mut Outbox<S>) + Sync + 'a;

pub struct Pipeline<'a> {
    sources: &'a [Source],
    flags: &'a Options,
    threads: usize,
    pub reading: ReadOptions,
    pub grain: Grain,
    /// The one game of each file that is wanted, if not all are.
    pub game: Option<u64>,
    /// Where rewritten games go.
    pub mode: Mode,
    /// Counts the bytes that are read.
    pub progress: Progress,
}

impl<'a> Pipeline<'a> {
    pub fn new(
        sources: &'a [Source],
        flags: &'a Options,
        jobs: &Jobs,
        console: &mut Console,
    ) -> Self {
        Pipeline {
            sources,
            flags,
            threads: jobs.get(),
            reading: flags.reading(),
            grain: Grain::Chunks,
            game: None,
            mode: Mode::Print,
            progress: console.progress(Unit::Bytes, || sources.iter().map(Source::size).sum()),
        }
    }

    /// Runs `task` on every record. Returns how many files could be opened.
    pub fn run<S>(&self, state: &mut S, console: &mut Console, task: &Task<S>) -> Outcome<u64> {
        if self.mode.replaces() && self.sources.iter().any(Source::is_stdin) {
            return Err(cannot_run!("cli-write-needs-files"));
        }
        let mut writer = Writer::new(state, console);
        if self.mode == Mode::Print {
            self.read(self.sources, &mut writer, task)?;
            writer.destination.close(writer.console);
        } else {
            for source in self.sources {
                let done = self.rewrite(source, &mut writer, task);
                writer.console.carry_on(done)?;
            }
        }
        Ok(writer.files)
    }

    /// Gives one file a destination of its own.
    fn rewrite<S>(
        &'a self,
        source: &'a Source,
        writer: &mut Writer<'a, S>,
        task: &Task<S>,
    ) -> Outcome {
        writer.destination = Destination::new(self.mode, source)?;
        let read = self.read(slice::from_ref(source), writer, task);
        let destination = mem::take(&mut writer.destination);
        read.and_then(|()| destination.finish(writer.console))
    }

    /// One job alone starts no thread.
    fn read<S>(
        &'a self,
        sources: &'a [Source],
        writer: &mut Writer<'a, S>,
        task: &Task<S>,
    ) -> Outcome {
        let groups = self.groups(sources);
        let mut jobs = groups
            .iter()
            .enumerate()
            .flat_map(|(index, group)| iter::from_fn(move || Some((group.next_job()?, index))));
        let first: Vec<_> = jobs.by_ref().take(self.threads.min(2)).collect();
        let is_shared = first.len() > 1;
        let mut jobs = first.into_iter().chain(jobs);
        if is_shared {
            self.spread(&mut jobs, &groups, writer, task)?;
        }
        // If no thread was started, the jobs are still there.
        jobs.try_for_each(|(job, _)| self.work(job, task, &mut |batch| writer.take(batch)))
    }

    /// Each of the `jobs` comes with the index of its group.
    fn spread<S>(
        &self,
        jobs: &mut (impl Iterator<Item = (Job<'a>, usize)> + Send),
        groups: &[Group<'a>],
        writer: &mut Writer<'a, S>,
        task: &Task<S>,
    ) -> Outcome {
        let jobs = &Mutex::new(jobs);
        let (line, waiting) = mpsc::sync_channel::<Receiver<Batch<S>>>(4 * self.threads);
        let work = |line: SyncSender<_>| -> Option<()> {
            loop {
                let mut turn = jobs.lock().ok()?;
                let (job, index) = turn.next()?;
                let (results, queue) = mpsc::sync_channel(4);
                line.send(queue).ok()?;
                // Keeping the turn keeps any later job from starting.
                let _turn = (job.bytes > OVERSIZED_BYTES).then_some(turn);
                if let Some(later) = groups.get(index + self.threads) {
                    later.read_ahead();
                }
                let mut send = |batch| results.send(batch).map_err(|_| Halt::ClosedPipe);
                self.work(job, task, &mut send).ok()?;
            }
        };
        thread::scope(|scope| {
            for line in vec![line; self.threads] {
                _ = thread::Builder::new().spawn_scoped(scope, || work(line));
            }
            let mut batches = waiting.into_iter().flatten();
            batches.try_for_each(|batch| writer.take(batch))
        })
    }
}
