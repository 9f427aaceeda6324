//! The files in their order, and reading small ones ahead.
//!
//! To open a file of one game takes as long as to check it, and only one thread deals at a time. So
//! workers are sent on errands, to read the next files side by side.

use std::collections::VecDeque;
use std::io::{Cursor, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};

use crate::cli::archive::Stream;
use crate::cli::sources::Source;

const FILES_IN_ERRAND: usize = 64;

/// A file of this size takes so long to check that the dealer can read it in time.
const LARGE_BYTES: usize = 16 << 10;

pub struct Files<'a> {
    /// The rest of the errand that is being dealt, and the streams of its first files.
    sources: std::slice::Iter<'a, Source>,
    streams: std::vec::IntoIter<Stream>,
    errands: VecDeque<(&'a [Source], Receiver<Vec<Stream>>)>,
    /// Those after the last errand.
    later: &'a [Source],
}

impl<'a> Files<'a> {
    pub fn new(sources: &'a [Source]) -> Files<'a> {
        Files {
            sources: Default::default(),
            streams: Default::default(),
            errands: VecDeque::new(),
            later: sources,
        }
    }

    /// The next files to read, unless few are left, or `most` errands wait to be dealt.
    pub fn errand(&mut self, most: usize) -> Option<Errand<'a>> {
        if self.errands.len() >= most {
            return None;
        }
        let sources = self.later.split_off(..FILES_IN_ERRAND)?;
        let (done, streams) = mpsc::sync_channel(1);
        self.errands.push_back((sources, streams));
        Some(Errand { sources, done })
    }

    /// Whether the next file is the first of an errand, which may not be done yet.
    pub fn is_before_errand(&self) -> bool {
        self.sources.len() == 0 && !self.errands.is_empty()
    }
}

impl<'a> Iterator for Files<'a> {
    /// With its stream, if it is open already.
    type Item = (&'a Source, Option<Stream>);

    fn next(&mut self) -> Option<Self::Item> {
        if self.sources.len() == 0 {
            let Some((sources, streams)) = self.errands.pop_front() else {
                return Some((self.later.split_off_first()?, None));
            };
            self.sources = sources.iter();
            self.streams = streams.recv().unwrap_or_default().into_iter();
        }
        Some((self.sources.next()?, self.streams.next()))
    }
}

pub struct Errand<'a> {
    sources: &'a [Source],
    done: SyncSender<Vec<Stream>>,
}

impl Errand<'_> {
    /// Reads up to the first file that is large or gives trouble, and leaves the rest to the dealer.
    pub fn run(self) {
        let mut streams: Vec<Stream> = Vec::with_capacity(self.sources.len());
        let mut start = Vec::with_capacity(LARGE_BYTES);
        for source in self.sources {
            let (Source::File(_), Ok(mut file)) = (source, source.open()) else {
                break;
            };
            start.clear();
            let read = file
                .by_ref()
                .take(LARGE_BYTES as u64)
                .read_to_end(&mut start);
            if !read.is_ok_and(|length| length < LARGE_BYTES) {
                streams.push(Box::new(Cursor::new(start).chain(file)));
                break;
            }
            streams.push(Box::new(Cursor::new(start.clone())));
        }
        _ = self.done.send(streams);
    }
}
