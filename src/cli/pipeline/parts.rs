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
    pub parts: Vec<Part<'a>>,
    pub bytes: usize,
}

pub enum Part<'a> {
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

impl Part<'_> {
    fn bytes(&self) -> usize {
        match self {
            Part::SmallFile { bytes, .. } => FILE_BYTES + bytes,
            Part::Chunk(chunk) => chunk.text.len(),
            Part::Record(record) => record.text().len(),
            Part::FileStart(_) | Part::FileEnd { .. } => 0,
            Part::Failure(_) => FILE_BYTES,
        }
    }
}

/// The jobs of several files.
pub struct Parts<'a> {
    pipeline: &'a Pipeline,
    sources: std::slice::Iter<'a, Source>,
    grain: Grain,
    file: Option<FileParts<'a>>,
}

impl<'a> Parts<'a> {
    pub fn new(pipeline: &'a Pipeline, sources: &'a [Source], grain: Grain) -> Parts<'a> {
        Parts {
            pipeline,
            sources: sources.iter(),
            grain,
            file: None,
        }
    }

    fn next_part(&mut self) -> Option<Part<'a>> {
        if let Some(part) = self.file.as_mut().and_then(FileParts::next) {
            return Some(part);
        }
        let source = self.sources.next()?;
        if self.grain == Grain::Chunks
            && self.pipeline.threads > 1
            && let Some(bytes) = source
                .unpacked_size()
                .filter(|&bytes| bytes < JOB_BYTES as u64)
        {
            return Some(Part::SmallFile {
                source,
                bytes: bytes as usize,
            });
        }
        self.file
            .insert(FileParts::new(self.pipeline, source, self.grain))
            .next()
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = Job<'a>;

    fn next(&mut self) -> Option<Job<'a>> {
        let wanted = match self.grain {
            Grain::Chunks => JOB_BYTES,
            Grain::Records { bytes } => bytes,
        };
        let mut job = Job {
            parts: Vec::new(),
            bytes: 0,
        };
        while job.bytes < wanted
            && let Some(part) = self.next_part()
        {
            job.bytes += part.bytes();
            job.parts.push(part);
        }
        (!job.parts.is_empty()).then_some(job)
    }
}

/// The parts of one file, from its start to its end or its failure.
pub struct FileParts<'a> {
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

impl<'a> FileParts<'a> {
    pub fn new(pipeline: &'a Pipeline, source: &'a Source, grain: Grain) -> FileParts<'a> {
        FileParts {
            pipeline,
            source,
            grain,
            state: State::Unopened,
        }
    }

    /// Leaves the state at `Done`, unless there is more to read.
    fn read(&mut self) -> Result<Option<Part<'a>>, String> {
        let FileParts {
            pipeline, source, ..
        } = *self;
        let mut reader = match std::mem::replace(&mut self.state, State::Done) {
            State::Unopened => {
                let stream = pipeline.progress.watch(source.open()?);
                self.state = State::Open(Box::new(source.reader(stream, pipeline.options)?));
                return Ok(Some(Part::FileStart(source)));
            }
            State::Open(reader) => reader,
            State::Done => return Ok(None),
        };
        let record_part = |record| Part::Record(Box::new(record));
        if let Some(number) = pipeline.game {
            return source
                .find_game(&mut reader, number)
                .map(record_part)
                .map(Some);
        }
        let part = match self.grain {
            Grain::Chunks => reader.read_chunk().map(|read| read.map(Part::Chunk)),
            Grain::Records { .. } => reader.next().map(|read| read.map(record_part)),
        };
        let part = part.transpose();
        let Some(part) = part.map_err(|error| source.unreadable(&error))? else {
            return Ok(Some(Part::FileEnd {
                is_verbatim: reader.is_verbatim(),
            }));
        };
        self.state = State::Open(reader);
        Ok(Some(part))
    }
}

impl<'a> Iterator for FileParts<'a> {
    type Item = Part<'a>;

    fn next(&mut self) -> Option<Part<'a>> {
        self.read().unwrap_or_else(|why| Some(Part::Failure(why)))
    }
}
