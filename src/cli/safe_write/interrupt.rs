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
    // It fails where the signals are ignored, as under `nohup`, and they then stay so.
    HANDLER.call_once(|| _ = ctrlc::try_set_handler(remove_draft_and_exit));
    let mut latest = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
    create().inspect(|draft| *latest = Some(draft.path().into()))
}

fn remove_draft_and_exit() {
    // The lock is held to the end, so that no other draft is made.
    let latest = DRAFT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(path) = &*latest {
        _ = fs::remove_file(path);
    }
    process::exit(INTERRUPTED);
}
