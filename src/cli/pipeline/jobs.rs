//! Cutting files into jobs.

use std::iter::{self, Peekable};
use std::sync::Mutex;

use itertools::Itertools;
use portalchess::{Record, Records, Storage};

use super::Pipeline;
use crate::cli::{Outcome, Source};

/// A job of a quick task has about this size. Small files are gathered into one.
const JOB_BYTES: usize = 128 << 10;

/// So many files of one game each still fit into one job.
const FILES_IN_GROUP: usize = 64;

/// How finely the input is shared out.
#[derive(Clone, Copy)]
pub enum Grain {
    /// For a task that is about as quick as reading, so that the workers must do the reading too.
    /// Only the writer knows the numbers of the games.
    Chunks,
    /// For a slow task: records that are read and numbered, about this many bytes to a job.
    Records { bytes: usize },
}

#[derive(Default)]
pub struct Job<'a> {
    pub portions: Vec<(&'a Source, Portion)>,
    pub bytes: usize,
}

pub enum Portion {
    FileStart,
    Chunk(Records),
    Record(Box<Record>),
    FileEnd(Outcome<Storage>),
}

impl Portion {
    fn record(record: Record) -> Portion {
        Portion::Record(Box::new(record))
    }

    fn bytes(&self) -> usize {
        match self {
            Portion::Chunk(records) => records.bytes(),
            Portion::Record(record) => record.text().len(),
            Portion::FileStart | Portion::FileEnd(_) => 0,
        }
    }
}

type Portions<'a> = Box<dyn Iterator<Item = Portion> + Send + 'a>;

/// The jobs of some files in a row. The files are read as the jobs are asked for.
pub struct Group<'a> {
    sources: &'a [Source],
    jobs: Mutex<Peekable<Box<dyn Iterator<Item = Job<'a>> + Send + 'a>>>,
}

impl<'a> Group<'a> {
    pub fn next_job(&self) -> Option<Job<'a>> {
        self.jobs.lock().ok()?.next()
    }

    /// Reads the first job before its turn, since to open a file of one game takes as long as to
    /// check it. An archive would take too much memory for that, and a pipe might block.
    pub fn read_ahead(&self) {
        if self.sources.iter().all(Source::has_plain_name)
            && let Ok(mut jobs) = self.jobs.try_lock()
        {
            jobs.peek();
        }
    }
}

impl<'a> Pipeline<'a> {
    pub(super) fn groups(&'a self, sources: &'a [Source]) -> Vec<Group<'a>> {
        let group = |sources| {
            let jobs: Box<dyn Iterator<Item = _> + Send> = Box::new(self.cut(sources));
            let jobs = Mutex::new(jobs.peekable());
            Group { sources, jobs }
        };
        sources.chunks(FILES_IN_GROUP).map(group).collect()
    }

    fn cut(&self, sources: &'a [Source]) -> impl Iterator<Item = Job<'a>> + Send {
        let wanted = match self.grain {
            Grain::Chunks => JOB_BYTES,
            Grain::Records { bytes } => bytes,
        };
        let portions = sources.iter().flat_map(|source| {
            let portions: Portions = match self.open(source) {
                Ok(portions) => Box::new(iter::once(Portion::FileStart).chain(portions)),
                Err(halt) => Box::new(iter::once(Portion::FileEnd(Err(halt)))),
            };
            iter::repeat(source).zip(portions)
        });
        portions.batching(move |portions| {
            let mut job = Job::default();
            while job.bytes < wanted
                && let Some((source, portion)) = portions.next()
            {
                job.bytes += portion.bytes();
                job.portions.push((source, portion));
            }
            (!job.portions.is_empty()).then_some(job)
        })
    }

    /// The portions of a file that follow its start.
    fn open(&self, source: &'a Source) -> Outcome<Portions<'a>> {
        if let Some(records) = source.records_in_memory() {
            return Ok(Box::new(records.iter().cloned().map(Portion::record)));
        }
        let mut reader = source.reader(self.reading, &self.progress)?;
        if let Some(wanted) = self.game {
            let record = source.find_game(reader, wanted)?;
            return Ok(Box::new(iter::once(Portion::record(record))));
        }
        let grain = self.grain;
        let portions = iter::repeat_with(move || {
            let read = match grain {
                Grain::Chunks => reader.next_chunk().map(|read| read.map(Portion::Chunk)),
                Grain::Records { .. } => reader.next().map(|read| read.map(Portion::record)),
            };
            match read {
                Some(Ok(portion)) => portion,
                Some(Err(error)) => Portion::FileEnd(Err(source.unreadable(&error))),
                None => Portion::FileEnd(Ok(reader.storage())),
            }
        });
        let has_more = |portion: &Portion| !matches!(portion, Portion::FileEnd(_));
        Ok(Box::new(portions.take_while_inclusive(has_more)))
    }
}
