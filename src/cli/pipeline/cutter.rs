//! Cutting files into jobs.

use super::Pipeline;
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

/// The jobs of a run of files.
pub struct Cutter<'a> {
    pipeline: &'a Pipeline,
    grain: Grain,
    file: Option<FilePortions<'a>>,
    later: &'a [Source],
}

impl<'a> Cutter<'a> {
    pub fn new(pipeline: &'a Pipeline, sources: &'a [Source], grain: Grain) -> Cutter<'a> {
        Cutter {
            pipeline,
            grain,
            file: None,
            later: sources,
        }
    }
}

impl<'a> Iterator for Cutter<'a> {
    type Item = Job<'a>;

    fn next(&mut self) -> Option<Job<'a>> {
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
            } else if let Some(source) = self.later.split_off_first() {
                self.file = Some(FilePortions {
                    pipeline: self.pipeline,
                    source,
                    grain: self.grain,
                    state: State::Unread,
                });
            } else {
                break;
            }
        }
        (!job.portions.is_empty()).then_some(job)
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
    Unread,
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
            State::Unread => {
                let stream = pipeline.progress.watch(source.open()?);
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
