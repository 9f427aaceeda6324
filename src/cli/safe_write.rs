//! Replacing a file so that a kill or a full disk leaves either the old one or the new one.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// The new contents, beside the file until they are whole. Dropping it leaves the file as it was.
pub struct Replacement {
    target: PathBuf,
    draft: BufWriter<NamedTempFile>,
}

impl Replacement {
    pub fn of(path: &Path) -> io::Result<Replacement> {
        let target = followed(path);
        if target.metadata().is_ok_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        let mut builder = tempfile::Builder::new();
        builder.prefix(".portalchess-").suffix(".tmp");
        // A file that is new gets the usual permissions, less the umask.
        #[cfg(unix)]
        if !target.exists() {
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let draft = builder
            .tempfile_in(folder_of(&target))
            .map_err(without_draft_name)?;
        Ok(Replacement {
            target,
            draft: BufWriter::with_capacity(1 << 16, draft),
        })
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.draft
            .write_all(text.as_bytes())
            .map_err(without_draft_name)
    }

    pub fn commit(self) -> io::Result<()> {
        let draft = self
            .draft
            .into_inner()
            .map_err(|error| without_draft_name(error.into_error()))?;
        if let Ok(old) = self.target.metadata() {
            keep_owner(draft.as_file(), &old);
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&self.target)?;
        // Not every file system can sync a folder, and the file is whole either way.
        _ = File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// The user never named the draft, so an error should not.
fn without_draft_name(error: io::Error) -> io::Error {
    io::Error::new(
        error.kind(),
        error
            .to_string()
            .split(" at path ")
            .next()
            .unwrap_or_default(),
    )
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

/// Only some users may give a file away; for the others it becomes theirs.
#[cfg(unix)]
fn keep_owner(file: &File, old: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    _ = fchown(file, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(file, None, Some(old.gid())));
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) {}
