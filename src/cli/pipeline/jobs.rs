//! Cutting files into jobs.

use portalchess::{Record, Records, Storage};

use super::Pipeline;
use crate::cli::sources::Source;

/// A job of a quick task has about this size. Small files are gathered into one.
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
    /// A small file of this size. To open it takes as long as to check it, so the worker does both.
    File(&'a Source, usize),
    FileStart(&'a Source),
    Chunk(Records),
    Record(Box<Record>),
    FileEnd(Storage),
    Failure(String),
}

type Portions<'a> = Box<dyn Iterator<Item = Portion<'a>> + Send + 'a>;

impl Pipeline {
    pub(super) fn jobs<'a>(
        &'a self,
        sources: &'a [Source],
        grain: Grain,
    ) -> impl Iterator<Item = Job<'a>> + Send {
        let is_shared = grain == Grain::Chunks && self.threads > 1;
        let mut portions = sources.iter().flat_map(move |source| -> Portions<'a> {
            match is_shared.then(|| source.plain_size()).flatten() {
                Some(bytes) if bytes < JOB_BYTES => {
                    Box::new([Portion::File(source, bytes)].into_iter())
                }
                _ => self.portions(source, grain),
            }
        });
        let wanted = match grain {
            Grain::Chunks => JOB_BYTES,
            Grain::Records { bytes } => bytes,
        };
        std::iter::from_fn(move || {
            let (mut job, mut bytes) = (Vec::new(), 0);
            while bytes < wanted
                && let Some(portion) = portions.next()
            {
                bytes += match &portion {
                    Portion::File(_, size) => FILE_BYTES.max(*size),
                    Portion::Chunk(records) => records.bytes(),
                    Portion::Record(record) => record.text().len(),
                    Portion::FileStart(_) | Portion::FileEnd(_) => 0,
                    Portion::Failure(_) => FILE_BYTES,
                };
                job.push(portion);
            }
            (!job.is_empty()).then_some(Job {
                portions: job,
                bytes,
            })
        })
    }

    /// The portions of one file, from its start to its end or its failure.
    pub(super) fn portions<'a>(&'a self, source: &'a Source, grain: Grain) -> Portions<'a> {
        let start = [Portion::FileStart(source)].into_iter();
        let record_portion = |record| Portion::Record(Box::new(record));
        if let Source::Read(_, records) = source {
            return Box::new(start.chain(records.iter().cloned().map(record_portion)));
        }
        let stream = source.open().map(|stream| self.progress.watch(stream));
        let mut reader = match stream.and_then(|stream| source.reader(stream, self.options)) {
            Ok(reader) => Some(reader),
            Err(why) => return Box::new([Portion::Failure(why)].into_iter()),
        };
        Box::new(start.chain(std::iter::from_fn(move || {
            let mut open = reader.take()?;
            if let Some(number) = self.game {
                let found = source.find_game(&mut open, number);
                return Some(found.map_or_else(Portion::Failure, record_portion));
            }
            let read = match grain {
                Grain::Chunks => open.next_chunk().map(|read| read.map(Portion::Chunk)),
                Grain::Records { .. } => open.next().map(|read| read.map(record_portion)),
            };
            match read {
                None => Some(Portion::FileEnd(open.storage())),
                Some(Err(error)) => Some(Portion::Failure(source.unreadable(&error))),
                Some(Ok(portion)) => {
                    reader = Some(open);
                    Some(portion)
                }
            }
        })))
    }
}
