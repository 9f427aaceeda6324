//! Telling whether a file is still what it was.

use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::Path;
use std::time::SystemTime;

/// A file at one moment. Times alone would not do: they are coarse, and a program can set them.
#[derive(PartialEq, Eq)]
pub struct Version {
    digest: u64,
    length: u64,
    modified: Option<SystemTime>,
    /// Tells a file from one that has taken its name.
    #[cfg(unix)]
    inode: u64,
    /// No program can set this time back.
    #[cfg(unix)]
    status_changed: (i64, i64),
}

impl Version {
    /// `file` has just been opened by `path`.
    pub fn of(file: &File, path: &Path) -> io::Result<Version> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;

        let digest = digest(file)?;
        // Asked last and by name, to notice what has happened during the reading.
        let metadata = path.metadata()?;
        Ok(Version {
            digest,
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: metadata.ino(),
            #[cfg(unix)]
            status_changed: (metadata.ctime(), metadata.ctime_nsec()),
        })
    }
}

fn digest(file: &File) -> io::Result<u64> {
    const BLOCK: usize = 1 << 16;
    let mut hasher = DefaultHasher::new();
    let mut block = Vec::with_capacity(BLOCK);
    while file.take(BLOCK as u64).read_to_end(&mut block)? > 0 {
        hasher.write(&block);
        block.clear();
    }
    Ok(hasher.finish())
}
