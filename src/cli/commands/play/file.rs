//! The file that a game in progress is kept in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use portalchess::{ReadOptions, Record, Records};

use crate::cli::console::{Halt, Outcome, cannot};
use crate::cli::safe_write::{Replacement, changed_by_another};
use crate::cli::sources::Source;

pub struct SavedFile {
    path: PathBuf,
    pub name: String,
    /// What the file holds, as far as this program knows.
    pub text: String,
}

impl SavedFile {
    pub fn open(path: &Path) -> Outcome<SavedFile> {
        let name = path.display().to_string();
        let untouched =
            |why: &str| Halt::CannotRun(format!("{name} is left untouched, because {why}"));
        if name == "-" || name.ends_with(".gz") || name.ends_with(".zst") {
            return Err(Halt::CannotRun(format!(
                "a game is saved as a plain text file, so it cannot go into {name}"
            )));
        }
        // The whole file is written again after every move, so its size has a limit.
        if path
            .metadata()
            .is_ok_and(|old| !old.is_file() || old.len() > 4 * Record::MAX_BYTES as u64)
        {
            return Err(untouched(&format!(
                "it is not a regular file of at most {} MiB",
                4 * (Record::MAX_BYTES >> 20)
            )));
        }
        let bytes =
            contents(path).map_err(|error| Halt::CannotRun(cannot("read", &name, &error)))?;
        let text = String::from_utf8(bytes).ok();
        let Some(text) = text.filter(|text| !text.contains('\0')) else {
            return Err(untouched(
                "it is not plain UTF-8 text; \
                 convert it with portalchess fmt, and --encoding if it needs one",
            ));
        };
        let has_table =
            Records::of_text(&text, ReadOptions::default()).any(|record| record.is_spreadsheet());
        if Source::of(path).is_spreadsheet(has_table) {
            return Err(untouched(
                "it is a spreadsheet's file; convert it with portalchess fmt",
            ));
        }
        // Better to learn now than after the first move that the game cannot be saved.
        Replacement::rehearse(path)
            .map_err(|error| Halt::CannotRun(cannot("write", &name, &error)))?;
        Ok(SavedFile {
            path: path.into(),
            name,
            text,
        })
    }

    pub fn save(&mut self, text: String) -> Result<(), String> {
        let replace = || {
            let mut replacement = Replacement::of(&self.path)?;
            // A file that has been removed is written anew, since that undoes nobody's work.
            if contents(&self.path)? != self.text.as_bytes() && self.path.exists() {
                return Err(changed_by_another());
            }
            replacement.write(&text)?;
            replacement.commit()
        };
        replace().map_err(|error| cannot("save", &self.name, &error))?;
        self.text = text;
        Ok(())
    }
}

/// A file that does not exist yet is empty.
fn contents(path: &Path) -> io::Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        read => read,
    }
}
