//! Cutting the input into jobs.

use std::collections::VecDeque;

use super::Pipeline;
use super::files::{Errand, Files};
use crate::cli::archive::Stream;
use crate::cli::sources::Source;
use crate::game::{Reader, Record};
use crate::input::{Chunk, Storage};

/// A job of chunks has about this size. Small files are gathered into one.
const JOB_BYTES: usize = 128 << 10;

/// What it costs to open a file, as the bytes that can be checked in that time.
const FILE_BYTES: usize = 1 << 10;

/// How finely the input is shared out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    /// For a task that is about as quick as reading, so that the workers must do the reading too.
    /// It cannot know the numbers of its games.
    Chunks,
    /// For a slow task: records that are read and numbered, about this many bytes to a job.
    Records { bytes: usize },
}

pub struct Job<'a> {
    pub portions: Vec<Portion<'a>>,
    pub bytes: usize,
}

pub enum Portion<'a> {
    FileStart(&'a Source),
    Chunk(Chunk),
    Record(Box<Record>),
    FileEnd(Storage),
    Failure(String),
}

impl Portion<'_> {
    fn bytes(&self) -> usize {
        match self {
            Portion::Chunk(chunk) => chunk.text.len(),
            Portion::Record(record) => record.text().len(),
            Portion::FileStart(_) | Portion::FileEnd(_) => 0,
            Portion::Failure(_) => FILE_BYTES,
        }
    }
}

/// The jobs of several files.
pub struct Dealer<'a> {
    pipeline: &'a Pipeline,
    files: Files<'a>,
    grain: Grain,
    file: Option<FilePortions<'a>>,
    /// The first jobs, if they were cut to be counted.
    counted: VecDeque<Job<'a>>,
}

impl<'a> Dealer<'a> {
    pub fn new(pipeline: &'a Pipeline, sources: &'a [Source], grain: Grain) -> Dealer<'a> {
        Dealer {
            pipeline,
            files: Files::new(sources),
            grain,
            file: None,
            counted: VecDeque::new(),
        }
    }

    pub fn has_several_jobs(&mut self) -> bool {
        self.counted = std::iter::from_fn(|| self.cut_job()).take(2).collect();
        self.counted.len() > 1
    }

    /// Files to read before the next job is taken. A slow task gains nothing by that.
    pub fn errand(&mut self) -> Option<Errand<'a>> {
        if self.grain != Grain::Chunks {
            return None;
        }
        self.files.errand(self.pipeline.threads + 1)
    }

    fn cut_job(&mut self) -> Option<Job<'a>> {
        let wanted = match self.grain {
            Grain::Chunks => JOB_BYTES,
            Grain::Records { bytes } => bytes,
        };
        let mut job = Job {
            portions: Vec::new(),
            bytes: 0,
        };
        while job.bytes < wanted {
            if let Some(portion) = self.file.as_mut().and_then(FilePortions::next) {
                job.bytes += portion.bytes();
                job.portions.push(portion);
            } else if self.files.is_before_errand() && !job.portions.is_empty() {
                break;
            } else if let Some((source, stream)) = self.files.next() {
                self.file = Some(FilePortions {
                    pipeline: self.pipeline,
                    source,
                    grain: self.grain,
                    state: State::Unread(stream),
                });
            } else {
                break;
            }
        }
        (!job.portions.is_empty()).then_some(job)
    }
}

impl<'a> Iterator for Dealer<'a> {
    type Item = Job<'a>;

    fn next(&mut self) -> Option<Job<'a>> {
        self.counted.pop_front().or_else(|| self.cut_job())
    }
}

/// The portions of one file, from its start to its end or its failure.
struct FilePortions<'a> {
    pipeline: &'a Pipeline,
    source: &'a Source,
    grain: Grain,
    state: State,
}

enum State {
    /// With its stream, if it was read ahead.
    Unread(Option<Stream>),
    Open(Box<Reader<Stream>>),
    Done,
}

impl<'a> FilePortions<'a> {
    /// Leaves the state at `Done`, unless there is more to read.
    fn read(&mut self) -> Result<Option<Portion<'a>>, String> {
        let FilePortions {
            pipeline, source, ..
        } = *self;
        let mut reader = match std::mem::replace(&mut self.state, State::Done) {
            State::Unread(stream) => {
                let stream = stream.map_or_else(|| source.open(), Ok)?;
                let stream = pipeline.progress.watch(stream);
                self.state = State::Open(Box::new(source.reader(stream, pipeline.options)?));
                return Ok(Some(Portion::FileStart(source)));
            }
            State::Open(reader) => reader,
            State::Done => return Ok(None),
        };
        let record_portion = |record| Portion::Record(Box::new(record));
        if let Some(number) = pipeline.game {
            return source
                .find_game(&mut reader, number)
                .map(record_portion)
                .map(Some);
        }
        let portion = match self.grain {
            Grain::Chunks => reader.read_chunk().map(|read| read.map(Portion::Chunk)),
            Grain::Records { .. } => reader.next().map(|read| read.map(record_portion)),
        };
        let portion = portion.transpose();
        let Some(portion) = portion.map_err(|error| source.unreadable(&error))? else {
            return Ok(Some(Portion::FileEnd(reader.storage())));
        };
        self.state = State::Open(reader);
        Ok(Some(portion))
    }
}

impl<'a> Iterator for FilePortions<'a> {
    type Item = Portion<'a>;

    fn next(&mut self) -> Option<Portion<'a>> {
        self.read()
            .unwrap_or_else(|why| Some(Portion::Failure(why)))
    }
}
