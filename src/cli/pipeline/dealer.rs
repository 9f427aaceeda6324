//! Dealing the jobs in their order.
//!
//! To open a file of one game takes as long as to check it, and only one thread deals at a time. So
//! workers are sent on errands, each to cut the first job of a later run of files.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, SyncSender};

use super::Pipeline;
use super::cutter::{Cutter, Grain, Job};
use crate::cli::sources::Source;

/// So many files of one game make about one job.
const FILES_IN_RUN: usize = 128;

/// The first job of a run, and the cutter of the rest.
type Begun<'a> = (Option<Job<'a>>, Cutter<'a>);

/// Its fields hold the input in order.
pub struct Dealer<'a> {
    pipeline: &'a Pipeline,
    grain: Grain,
    ready: VecDeque<Job<'a>>,
    cutter: Cutter<'a>,
    errands: VecDeque<Receiver<Begun<'a>>>,
    later: std::slice::Chunks<'a, Source>,
}

impl<'a> Dealer<'a> {
    pub fn new(pipeline: &'a Pipeline, sources: &'a [Source], grain: Grain) -> Dealer<'a> {
        Dealer {
            pipeline,
            grain,
            ready: VecDeque::new(),
            cutter: Cutter::new(pipeline, &[], grain),
            errands: VecDeque::new(),
            later: sources.chunks(FILES_IN_RUN),
        }
    }

    /// It is asked before any job is taken.
    pub fn has_several_jobs(&mut self) -> bool {
        self.ready = self.take(2).collect();
        self.ready.len() > 1
    }

    /// What to do before the next job is taken. A slow task gains nothing by that.
    pub fn errand(&mut self) -> Option<Errand<'a>> {
        if self.grain != Grain::Chunks || self.errands.len() > self.pipeline.threads {
            return None;
        }
        let cutter = self.next_run()?;
        let (done, begun) = mpsc::sync_channel(1);
        self.errands.push_back(begun);
        Some(Errand { cutter, done })
    }

    fn next_run(&mut self) -> Option<Cutter<'a>> {
        Some(Cutter::new(self.pipeline, self.later.next()?, self.grain))
    }
}

impl<'a> Iterator for Dealer<'a> {
    type Item = Job<'a>;

    fn next(&mut self) -> Option<Job<'a>> {
        let mut job = self.ready.pop_front().or_else(|| self.cutter.next());
        while job.is_none() {
            (job, self.cutter) = match self.errands.pop_front() {
                Some(errand) => errand.recv().ok()?,
                None => begin(self.next_run()?),
            };
        }
        job
    }
}

pub struct Errand<'a> {
    cutter: Cutter<'a>,
    done: SyncSender<Begun<'a>>,
}

impl Errand<'_> {
    pub fn run(self) {
        _ = self.done.send(begin(self.cutter));
    }
}

fn begin(mut cutter: Cutter<'_>) -> Begun<'_> {
    (cutter.next(), cutter)
}
