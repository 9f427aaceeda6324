//! Reading the games of a file, one after another.

use std::io::{self, Read};
use std::sync::{Arc, Mutex};

use super::record::SharedChunk;
use super::{ReadOptions, Record};
use crate::diagnostic::Locator;
use crate::input::{Chunk, Chunks, Storage};

/// The games of a file of any size, in the spellings and encodings that `validate` reads.
///
/// A fault in a game is part of its [`Record`], and reading goes on with the next. An item is an
/// error only if the reader itself fails. Compressed input needs a decompressing reader.
///
/// ```
/// let text = "1. e4 e5 1-0  1. d4 Ke7 *";
/// let records = portalchess::Reader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert!(records[0].is_valid() && !records[1].is_valid());
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reader<R> {
    chunks: Chunks<R>,
    options: ReadOptions,
    records: Option<Records>,
}

impl<R: Read> Reader<R> {
    /// Reads under the default rules, with English piece letters. It needs no buffered reader.
    pub fn new(input: R) -> Reader<R> {
        Reader::with_options(input, ReadOptions::default())
    }

    /// Reads as `options` say.
    pub fn with_options(input: R, options: ReadOptions) -> Reader<R> {
        Reader {
            chunks: Chunks::new(input, options.encoding, options.language),
            options,
            records: None,
        }
    }

    /// The next run of whole games, in the place of their records one by one. None of them is read
    /// yet, so another thread can do that. Each run numbers its games from 1.
    pub fn next_chunk(&mut self) -> Option<io::Result<Records>> {
        let read = self.chunks.next()?;
        Some(read.map(|chunk| Records::new(chunk, self.options, 0)))
    }

    /// How the input so far was stored.
    pub fn storage(&self) -> Storage {
        self.chunks.storage()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        loop {
            if let Some(record) = self.records.as_mut().and_then(Records::next) {
                return Some(Ok(record));
            }
            let games = self.records.take().map_or(0, |records| records.games);
            match self.chunks.next()? {
                Ok(chunk) => self.records = Some(Records::new(chunk, self.options, games)),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}

/// The records of a run of whole games. This is the one loop that reads and numbers games.
pub struct Records {
    chunk: Arc<SharedChunk>,
    options: ReadOptions,
    /// Where the next record starts, if there is one.
    next: Option<usize>,
    /// The number of the last game so far.
    games: u64,
}

impl Records {
    pub(crate) fn new(chunk: Chunk, options: ReadOptions, games_before: u64) -> Records {
        let locator = Mutex::new(Locator::new(chunk.start));
        Records {
            chunk: Arc::new(SharedChunk { chunk, locator }),
            options,
            next: Some(0),
            games: games_before,
        }
    }

    /// The records of a text that is decoded already. There is at least one.
    pub fn of_text(text: &str, options: ReadOptions) -> Records {
        Records::new(Chunk::whole(text.into()), options, 0)
    }

    /// The length of their text.
    pub fn bytes(&self) -> usize {
        self.chunk.chunk.text.len()
    }
}

impl Iterator for Records {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let record = Record::read(&self.chunk, self.next?, self.games + 1, self.options);
        self.games = record.number().unwrap_or(self.games);
        self.next = record.next_start();
        Some(record)
    }
}
