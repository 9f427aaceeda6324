//! Replacing a file so that nothing is lost: not to a kill, a full disk or another writer.

#[cfg(unix)]
mod attributes;
mod interrupt;
mod version;

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use version::Version;

/// Our own locks last for one reading of the file. Another program's may last for ever.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// The new contents, beside the file until they are whole. Dropping it leaves the file as it was.
pub struct Replacement {
    path: PathBuf,
    /// Where `path` leads, if it is a symbolic link.
    target: PathBuf,
    /// `None` if there was no file.
    original: Option<Version>,
    draft: BufWriter<NamedTempFile>,
}

impl Replacement {
    /// Call this before the file is read: `commit` fails if the file changes from now on.
    pub fn of(path: &Path) -> io::Result<Replacement> {
        let original = match path.metadata() {
            Ok(old) if old.is_file() => Some(Version::of(&File::open(path)?, path)?),
            Ok(_) => return Err(io::Error::other(say!("cli-file-irregular"))),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = followed(path);
        let mut builder = tempfile::Builder::new();
        builder.prefix(".portalchess-").suffix(".tmp");
        // A file that is new gets the usual permissions, less the umask.
        #[cfg(unix)]
        if original.is_none() {
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let draft = interrupt::guarded(|| builder.tempfile_in(folder_of(&target)))
            .map_err(without_draft_name)?;
        Ok(Replacement {
            path: path.into(),
            target,
            original,
            draft: BufWriter::with_capacity(1 << 16, draft),
        })
    }

    /// Fails if `path` could not be replaced as things stand.
    pub fn rehearse(path: &Path) -> io::Result<()> {
        if Replacement::of(path)?.original.is_some() {
            open_for_writing(path)?;
        }
        Ok(())
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.draft
            .write_all(text.as_bytes())
            .map_err(without_draft_name)
    }

    /// Puts the new contents in the file's place, unless it is read-only or has changed.
    pub fn commit(self) -> io::Result<()> {
        let draft = self
            .draft
            .into_inner()
            .map_err(|error| without_draft_name(error.into_error()))?;
        match self.original {
            Some(original) => {
                replace(draft, &self.path, &self.target, &original).map_err(|error| {
                    match error.kind() {
                        ErrorKind::NotFound => io::Error::other(say!("cli-file-removed")),
                        _ => error,
                    }
                })
            }
            None => create(draft, &self.target),
        }?;
        // Not every file system can sync a folder, and the file is whole either way.
        _ = File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

pub fn changed_by_another() -> io::Error {
    io::Error::other(say!("cli-file-changed"))
}

fn replace(draft: NamedTempFile, path: &Path, target: &Path, original: &Version) -> io::Result<()> {
    let old = open_for_writing(path)?;
    #[cfg(unix)]
    attributes::copy(&old, draft.as_file())?;
    draft
        .as_file()
        .set_permissions(old.metadata()?.permissions())?;
    flush(draft.as_file())?;

    // Programs that take no lock can still write between the comparison and the renaming, so
    // nothing slow may stand between the two.
    lock(&old)?;
    if Version::of(&old, path)? != *original {
        return Err(changed_by_another());
    }
    // Windows can rename over an open file only on some file systems. Elsewhere the lock is kept.
    #[cfg(windows)]
    drop(old);
    rename(draft, target)
}

/// Waits until the contents are stored, as far as the file system can say. On macOS the full flush
/// is one that network shares lack.
fn flush(file: &File) -> io::Result<()> {
    match file.sync_all() {
        #[cfg(unix)]
        Err(error) if is_unsupported(&error) => match rustix::fs::fsync(file).map_err(Into::into) {
            Err(error) if is_unsupported(&error) => Ok(()),
            plain => plain,
        },
        full => full,
    }
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let refusals = [
        Errno::NOTSUP,
        Errno::OPNOTSUPP,
        Errno::NOSYS,
        Errno::NOTTY,
        Errno::INVAL,
    ];
    Errno::from_io_error(error).is_some_and(|errno| refusals.contains(&errno))
}

fn create(draft: NamedTempFile, target: &Path) -> io::Result<()> {
    flush(draft.as_file())?;
    match draft.persist_noclobber(target) {
        Ok(_) => Ok(()),
        Err(_) if target.exists() => Err(changed_by_another()),
        // Some file systems have only the plain way to rename.
        Err(refused) => rename(refused.file, target),
    }
}

/// Unlike `NamedTempFile::persist`, this can replace a file that is open on Windows.
fn rename(draft: NamedTempFile, target: &Path) -> io::Result<()> {
    let (_, draft) = draft.keep()?;
    fs::rename(&draft, target).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Renaming asks only the folder for leave, so the file is asked here. One that is marked read-only
/// is safe from root too, as whom scripts in containers often run.
fn open_for_writing(path: &Path) -> io::Result<File> {
    if path.metadata()?.permissions().readonly() {
        return Err(io::Error::other(say!("cli-file-read-only")));
    }
    File::options().read(true).write(true).open(path)
}

/// The lock lasts until `file` is closed.
fn lock(file: &File) -> io::Result<()> {
    let start = Instant::now();
    // Where the file system has no locks, the comparison alone must do.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if start.elapsed() > LONGEST_WAIT {
            return Err(io::Error::other(say!("cli-file-locked")));
        }
        thread::sleep(Duration::from_millis(5));
    }
    Ok(())
}

/// The user never named the draft, so an error should not.
fn without_draft_name(error: io::Error) -> io::Error {
    let message = error.to_string();
    let cause = message.split(" at path ").next().unwrap_or_default();
    io::Error::new(error.kind(), cause)
}

/// Where a chain of symbolic links ends, even if no file is there yet.
fn followed(path: &Path) -> PathBuf {
    let links = std::iter::successors(Some(path.to_owned()), |link| {
        Some(folder_of(link).join(fs::read_link(link).ok()?))
    });
    links.take(40).last().unwrap_or_else(|| path.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
