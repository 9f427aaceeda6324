//! Spreading games over threads, and taking the results back in order.
//!
//! Workers take turns to read the next job. Each job gets a short queue for its results, and the queues wait in line
//! for the one writer, which numbers the games. All queues are bounded, so memory is too, however slow the output.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::Options;
use super::console::{Console, Outcome};
use super::jobs::Jobs;
use super::progress::{Progress, Unit};
use super::repeats::Repeats;
use super::sources::Source;
use crate::input::{Chunk, Chunks};
use crate::notation::Language;
use crate::notation::ppgn::Token;
use crate::replay::{Game, Record, Records};
use crate::report::Place;

/// Small files are gathered into jobs of about this size, and results go to the writer in batches of it.
const BATCH_BYTES: usize = 128 << 10;

/// A job this large holds an oversized game, whose tokens take up to 16 times as much. Only one such runs at a time.
const OVERSIZED_BYTES: usize = 2 << 20;

/// What is done to each game, on any thread.
pub trait Task: Sync {
    type Done: Send;

    /// `repeats` knows only this part of the file, so it admits at least what the writer's will.
    fn run(&self, record: &Record<'_>, game: &mut Game, repeats: &mut Repeats) -> Self::Done;

    /// About how many bytes a result holds.
    fn weight(done: &Self::Done) -> usize;
}

enum Part {
    File(String),
    Chunk(Chunk),
    Failure(String),
}

enum Message<T> {
    File(String),
    Game(T),
    NoGame(T),
    Failure(String),
}

type Batch<T> = Vec<Message<T>>;

/// Runs `task` on every record of `sources`, and gives each result to `write` in order. Returns the number of files.
pub fn run<T: Task>(
    sources: &[Source],
    (options, jobs): (&Options, &Jobs),
    console: &mut Console,
    task: &T,
    mut write: impl FnMut(&mut Console, Place<'_>, &mut Repeats, T::Done),
) -> Outcome<u64> {
    let progress = Progress::new(Unit::Bytes, || sources.iter().map(Source::size).sum());
    let mut reader = Reader {
        sources: sources.iter(),
        open: None,
        options,
        progress: &progress,
    }
    .peekable();
    let (mut name, mut files, mut games, mut repeats) = (String::new(), 0, 0, Repeats::default());
    let mut write_batch = |batch: Batch<T::Done>| -> Outcome {
        for message in batch {
            match message {
                Message::File(next) => {
                    (name, files, games, repeats) = (next, files + 1, 0, Repeats::default())
                }
                Message::Game(done) => {
                    games += 1;
                    write(
                        console,
                        Place {
                            source: &name,
                            game: Some(games),
                        },
                        &mut repeats,
                        done,
                    );
                }
                Message::NoGame(done) => write(
                    console,
                    Place {
                        source: &name,
                        game: None,
                    },
                    &mut repeats,
                    done,
                ),
                Message::Failure(why) => {
                    progress.suspend(|| console.flush().map(|()| console.complain(&why)))?
                }
            }
        }
        if console.out.is_empty() {
            Ok(())
        } else {
            progress.suspend(|| console.flush())
        }
    };

    // The first job runs here, so a small input starts no thread.
    let mut worker = Worker::new(task, options.language());
    while let Some(job) = reader.next() {
        worker.run(job, &mut write_batch)?;
        if reader.peek().is_some()
            && let threads @ 2.. = jobs.get()
        {
            spread(
                &mut reader,
                threads,
                || Worker::new(task, options.language()),
                &mut write_batch,
            )?;
        }
    }
    Ok(files)
}

/// Works through `jobs` on threads. If none can be started, it leaves them unread.
fn spread<'t, T: Task + 't>(
    jobs: &mut (impl Iterator<Item = Vec<Part>> + Send),
    threads: usize,
    new_worker: impl Fn() -> Worker<'t, T> + Sync,
    write: &mut impl FnMut(Batch<T::Done>) -> Outcome,
) -> Outcome {
    let (jobs, (line, waiting)) = (
        &Mutex::new(jobs),
        mpsc::sync_channel::<Receiver<Batch<T::Done>>>(2 * threads),
    );
    let work = |line: SyncSender<_>| {
        let mut worker = new_worker();
        loop {
            let mut turn = jobs.lock().ok()?;
            let (job, (results, queue)) = (turn.next()?, mpsc::sync_channel(4));
            line.send(queue).ok()?;
            // Keeping the turn keeps any later job from starting.
            let _turn = (bytes(&job) > OVERSIZED_BYTES).then_some(turn);
            worker.run(job, &mut |batch| results.send(batch)).ok()?;
        }
    };
    thread::scope(|scope| {
        for line in vec![line; threads] {
            _ = thread::Builder::new().spawn_scoped(scope, || -> Option<()> { work(line) });
        }
        waiting.into_iter().flatten().try_for_each(write)
    })
}

fn bytes(job: &[Part]) -> usize {
    job.iter()
        .map(|part| {
            if let Part::Chunk(chunk) = part {
                chunk.text.len()
            } else {
                256
            }
        })
        .sum()
}

struct Reader<'a> {
    sources: std::slice::Iter<'a, Source>,
    open: Option<(&'a Source, Chunks)>,
    options: &'a Options,
    progress: &'a Progress,
}

impl Reader<'_> {
    fn next_part(&mut self) -> Option<Part> {
        if let Some((source, chunks)) = &mut self.open
            && let Some(chunk) = chunks.next()
        {
            return Some(chunk.map_or_else(
                |error| Part::Failure(source.unreadable(&error)),
                Part::Chunk,
            ));
        }
        let source = self.sources.next()?;
        let opened = source
            .open()
            .and_then(|stream| source.chunks_of(self.progress.watch(stream), self.options));
        Some(opened.map_or_else(Part::Failure, |chunks| {
            self.open = Some((source, chunks));
            Part::File(source.name())
        }))
    }
}

impl Iterator for Reader<'_> {
    type Item = Vec<Part>;

    fn next(&mut self) -> Option<Vec<Part>> {
        let (mut job, mut size) = (Vec::new(), 0);
        while size < BATCH_BYTES
            && let Some(part) = self.next_part()
        {
            size += bytes(std::slice::from_ref(&part));
            job.push(part);
        }
        Some(job).filter(|job| !job.is_empty())
    }
}

/// A task, with the buffers that it reuses from game to game.
struct Worker<'a, T> {
    task: &'a T,
    language: Language,
    tokens: Vec<Token>,
    game: Game,
}

impl<'a, T: Task> Worker<'a, T> {
    fn new(task: &'a T, language: Language) -> Worker<'a, T> {
        Worker {
            task,
            language,
            tokens: Vec::new(),
            game: Game::default(),
        }
    }

    fn run<E>(
        &mut self,
        job: Vec<Part>,
        send: &mut impl FnMut(Batch<T::Done>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut batch, mut weight, is_oversized) = (Vec::new(), 0, bytes(&job) > OVERSIZED_BYTES);
        for part in job {
            match part {
                Part::File(name) => batch.push(Message::File(name)),
                Part::Failure(why) => batch.push(Message::Failure(why)),
                Part::Chunk(chunk) => {
                    let (mut records, mut repeats) = (
                        Records::new(&chunk, self.language, &mut self.tokens),
                        Repeats::default(),
                    );
                    while let Some(record) = records.next() {
                        let done = self.task.run(&record, &mut self.game, &mut repeats);
                        weight += size_of::<T::Done>() + T::weight(&done);
                        batch.push(if record.is_game() {
                            Message::Game(done)
                        } else {
                            Message::NoGame(done)
                        });
                        if weight >= BATCH_BYTES {
                            weight = 0;
                            send(std::mem::take(&mut batch))?;
                        }
                    }
                }
            }
        }
        if is_oversized {
            *self = Worker::new(self.task, self.language);
        }
        send(batch)
    }
}
