//! Cutting the input into jobs.

use super::Pipeline;
use crate::cli::archive::Stream;
use crate::cli::sources::Source;
use crate::game::{Reader, Record};
use crate::input::Chunk;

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
    /// Opening it is most of the work, so that is left to the worker.
    SmallFile {
        source: &'a Source,
        bytes: usize,
    },
    FileStart(&'a Source),
    Chunk(Chunk),
    Record(Box<Record>),
    FileEnd {
        is_verbatim: bool,
    },
    Failure(String),
}

impl Portion<'_> {
    fn bytes(&self) -> usize {
        match self {
            Portion::SmallFile { bytes, .. } => FILE_BYTES + bytes,
            Portion::Chunk(chunk) => chunk.text.len(),
            Portion::Record(record) => record.text().len(),
            Portion::FileStart(_) | Portion::FileEnd { .. } => 0,
            Portion::Failure(_) => FILE_BYTES,
        }
    }
}

/// The jobs of several files.
pub struct Dealer<'a> {
    pipeline: &'a Pipeline,
    sources: std::slice::Iter<'a, Source>,
    grain: Grain,
    file: Option<FilePortions<'a>>,
}

impl<'a> Dealer<'a> {
    pub fn new(pipeline: &'a Pipeline, sources: &'a [Source], grain: Grain) -> Dealer<'a> {
        Dealer {
            pipeline,
            sources: sources.iter(),
            grain,
            file: None,
        }
    }

    fn next_portion(&mut self) -> Option<Portion<'a>> {
        if let Some(portion) = self.file.as_mut().and_then(FilePortions::next) {
            return Some(portion);
        }
        let source = self.sources.next()?;
        // Two threads do best if one reads files while the other checks them. More would wait.
        if self.grain == Grain::Chunks
            && self.pipeline.threads > 2
            && let Some(bytes) = source
                .unpacked_size()
                .filter(|&bytes| bytes < JOB_BYTES as u64)
        {
            return Some(Portion::SmallFile {
                source,
                bytes: bytes as usize,
            });
        }
        self.file
            .insert(FilePortions::new(self.pipeline, source, self.grain))
            .next()
    }
}

impl<'a> Iterator for Dealer<'a> {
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
        while job.bytes < wanted
            && let Some(portion) = self.next_portion()
        {
            job.bytes += portion.bytes();
            job.portions.push(portion);
        }
        (!job.portions.is_empty()).then_some(job)
    }
}

/// The portions of one file, from its start to its end or its failure.
pub struct FilePortions<'a> {
    pipeline: &'a Pipeline,
    source: &'a Source,
    grain: Grain,
    state: State,
}

enum State {
    Unopened,
    Open(Box<Reader<Stream>>),
    Done,
}

impl<'a> FilePortions<'a> {
    pub fn new(pipeline: &'a Pipeline, source: &'a Source, grain: Grain) -> FilePortions<'a> {
        FilePortions {
            pipeline,
            source,
            grain,
            state: State::Unopened,
        }
    }

    /// Leaves the state at `Done`, unless there is more to read.
    fn read(&mut self) -> Result<Option<Portion<'a>>, String> {
        let FilePortions {
            pipeline, source, ..
        } = *self;
        let mut reader = match std::mem::replace(&mut self.state, State::Done) {
            State::Unopened => {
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
            return Ok(Some(Portion::FileEnd {
                is_verbatim: reader.is_verbatim(),
            }));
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
