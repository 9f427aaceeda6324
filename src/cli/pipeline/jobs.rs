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
type Group<J> = Mutex<Peekable<J>>;

impl Pipeline<'_> {
    pub(super) fn groups<'s>(
        &self,
        sources: &'s [Source],
    ) -> Vec<Group<impl Iterator<Item = Job<'s>> + Send>> {
        let groups = sources.chunks(FILES_IN_GROUP);
        groups
            .map(|group| Mutex::new(self.cut(group).peekable()))
            .collect()
    }

    /// Each job, with a function that reads the first job of a later group. To open a file of one
    /// game takes as long as to check it, so that should not wait for a worker's turn.
    pub(super) fn jobs<J: Iterator>(
        &self,
        groups: &[Group<J>],
    ) -> impl Iterator<Item = (J::Item, impl FnOnce())> {
        groups.iter().enumerate().flat_map(|(index, group)| {
            let later = groups.get(index + self.threads);
            let read_ahead = move || {
                if let Some(Ok(mut jobs)) = later.map(Mutex::try_lock) {
                    jobs.peek();
                }
            };
            iter::from_fn(move || Some((group.lock().ok()?.next()?, read_ahead)))
        })
    }

    fn cut<'s>(&self, sources: &'s [Source]) -> impl Iterator<Item = Job<'s>> + Send {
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
    fn open<'s>(&self, source: &'s Source) -> Outcome<Portions<'s>> {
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
