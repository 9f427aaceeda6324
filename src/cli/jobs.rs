//! How many threads to use.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::Args;

use super::options::number;

#[derive(Default, Args)]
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
            .unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from))
            .min(Jobs::MOST)
            .min(threads_that_fit())
    }

    /// Maps `items` over the threads, keeping their order.
    pub fn map<T: Sync, U: Send + Sync>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> U + Sync,
    ) -> Vec<U> {
        let results: Vec<_> = items.iter().map(|_| OnceLock::new()).collect();
        let taken = AtomicUsize::new(0);
        let take_items = || {
            while let index = taken.fetch_add(1, Ordering::Relaxed)
                && index < items.len()
            {
                results[index].get_or_init(|| work(&items[index]));
            }
        };
        thread::scope(|scope| {
            // This thread works too, so a thread that cannot start only costs time.
            for _ in 1..self.get().min(items.len()) {
                _ = thread::Builder::new().spawn_scoped(scope, take_items);
            }
            take_items();
        });
        results
            .into_iter()
            .filter_map(OnceLock::into_inner)
            .collect()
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
