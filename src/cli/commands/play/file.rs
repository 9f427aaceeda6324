//! The file that a game in progress is kept in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use portalchess::{ReadOptions, Record, Records, SavedGame};

use crate::cli::console::cause;
use crate::cli::safe_write::{Replacement, changed_by_another};
use crate::cli::sources::is_spreadsheet;
use crate::cli::{Outcome, Source};

/// The whole file is written again after every move, so its size has a limit.
const MAX_BYTES: u64 = 4 * Record::MAX_BYTES as u64;

pub struct SavedFile {
    path: PathBuf,
    pub name: String,
    /// What the file holds, as far as this program knows.
    pub text: String,
}

impl SavedFile {
    pub fn open(path: &Path) -> Outcome<SavedFile> {
        let name = path.display().to_string();
        let file = &name;
        if name == "-" || name.ends_with(".gz") || name.ends_with(".zst") {
            return Err(cannot_run!("cli-play-not-plain", file));
        }
        let is_unfit = |old: fs::Metadata| !old.is_file() || old.len() > MAX_BYTES;
        if path.metadata().is_ok_and(is_unfit) {
            let limit = MAX_BYTES >> 20;
            return Err(cannot_run!("cli-play-irregular", file, limit));
        }
        let bytes = contents(path).map_err(|error| Source::of(path).unreadable(&error))?;
        let text = String::from_utf8(bytes).ok();
        let Some(text) = text.filter(|text| !text.contains('\0')) else {
            return Err(cannot_run!("cli-play-not-utf-8", file));
        };
        let has_table =
            Records::of_text(&text, ReadOptions::default()).any(|record| record.is_spreadsheet());
        if is_spreadsheet(path, has_table) {
            return Err(cannot_run!("cli-play-spreadsheet", file));
        }
        // Better to learn now than after the first move that the game cannot be saved.
        Replacement::rehearse(path)
            .map_err(|error| cannot_run!("cli-cannot-write", file, cause = cause(&error)))?;
        Ok(SavedFile {
            path: path.into(),
            name,
            text,
        })
    }

    pub fn save(&mut self, game: &SavedGame) -> Result<(), String> {
        let text = game.file_text()?;
        let replace = || {
            let mut replacement = Replacement::of(&self.path)?;
            // A file that has been removed is written anew, since that undoes nobody's work.
            if contents(&self.path)? != self.text.as_bytes() && self.path.exists() {
                return Err(changed_by_another());
            }
            replacement.write(&text)?;
            replacement.commit()
        };
        replace()
            .map_err(|error| say!("cli-cannot-save", file = &self.name, cause = cause(&error)))?;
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
