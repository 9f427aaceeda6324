//! Removing the draft when the program is interrupted, as by Ctrl-C.

use std::path::PathBuf;
use std::sync::{Mutex, Once, PoisonError};
use std::{fs, io, process};

use tempfile::NamedTempFile;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// The latest draft. Only one is written at a time.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

/// Calls `create` for a draft that an interrupt removes.
pub fn guarded(create: impl FnOnce() -> io::Result<NamedTempFile>) -> io::Result<NamedTempFile> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(handle_interrupts);
    let mut latest = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
    create().inspect(|draft| *latest = Some(draft.path().into()))
}

/// A hang-up is left alone, so that `nohup` still works.
#[cfg(unix)]
fn handle_interrupts() {
    use signal_hook::consts::{SIGINT, SIGTERM};

    // The handlers stay once they are set, so the thread that answers them must exist first.
    let (ready, is_ready) = std::sync::mpsc::channel::<()>();
    _ = std::thread::Builder::new().spawn(move || {
        let signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]);
        drop(ready);
        if signals.is_ok_and(|mut signals| signals.forever().next().is_some()) {
            remove_draft_and_exit();
        }
    });
    _ = is_ready.recv();
}

#[cfg(not(unix))]
fn handle_interrupts() {
    _ = ctrlc::set_handler(remove_draft_and_exit);
}

fn remove_draft_and_exit() {
    // The lock is held to the end, so that no other draft is made.
    let latest = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(path) = &*latest {
        _ = fs::remove_file(path);
    }
    process::exit(INTERRUPTED);
}
