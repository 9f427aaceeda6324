//! How many threads to use.

use clap::Args;
use rayon::prelude::*;

use super::options::number;
use super::progress::Progress;

#[derive(Args)]
pub struct Jobs {
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = number::<usize>(1..=u64::MAX))]
    jobs: Option<usize>,
}

impl Jobs {
    /// More threads than this only cost memory.
    const MOST: usize = 256;

    pub fn get(&self) -> usize {
        self.jobs
            .unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
            .min(Jobs::MOST)
            .min(threads_that_fit())
    }

    /// Maps `items` over the threads, keeping their order, and advances `progress` for each. If no
    /// thread can start, this one does the work.
    pub fn map<T: Sync, U: Send>(
        &self,
        items: &[T],
        progress: &Progress,
        work: impl Fn(&T) -> U + Sync,
    ) -> Vec<U> {
        let work = |item| {
            let result = work(item);
            progress.advance();
            result
        };
        let threads = self.get().min(items.len());
        let pool = || rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        match (threads > 1).then(pool) {
            // The items take very different times, so each is a task of its own.
            Some(Ok(pool)) => pool.install(|| items.par_iter().with_max_len(1).map(work).collect()),
            _ => items.iter().map(work).collect(),
        }
    }
}

/// Under a cap on the address space, as many threads as leave room for the largest game. The C
/// library's allocator reserves 64 MiB of it for each thread, however little the thread uses.
#[cfg(unix)]
fn threads_that_fit() -> usize {
    let cap = rustix::process::getrlimit(rustix::process::Resource::As).current;
    cap.map_or(usize::MAX, |cap| {
        (cap.saturating_sub(700 << 20) / (72 << 20)).max(1) as usize
    })
}

#[cfg(not(unix))]
fn threads_that_fit() -> usize {
    usize::MAX
}
