//! The files that arguments name.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Options;
use super::console::{Halt, Outcome, cannot};
use crate::input::{Chunks, Stream};
use crate::replay::{Record, Records};

#[derive(Clone)]
pub enum Source {
    Stdin,
    File(PathBuf),
    /// What went wrong in searching a directory.
    Unusable(String),
}

impl Source {
    pub fn of(path: &Path) -> Source {
        if path == Path::new("-") {
            Source::Stdin
        } else {
            Source::File(path.into())
        }
    }

    pub fn name(&self) -> String {
        match self {
            Source::File(path) => path.display().to_string(),
            _ => "-".into(),
        }
    }

    /// The size in bytes, if it is known beforehand.
    pub fn size(&self) -> Option<u64> {
        let path = if let Source::File(path) = self {
            path
        } else {
            Path::new("/dev/stdin")
        };
        path.metadata()
            .ok()
            .filter(|metadata| metadata.is_file())
            .map(|metadata| metadata.len())
    }

    pub fn open(&self) -> Result<Stream, String> {
        match self {
            Source::Stdin => Ok(Box::new(io::stdin())),
            Source::File(path) => Ok(Box::new(
                File::open(path).map_err(|error| self.unreadable(&error))?,
            )),
            Source::Unusable(why) => Err(why.clone()),
        }
    }

    pub fn unreadable(&self, error: &io::Error) -> String {
        cannot(
            "read",
            &if let Source::Stdin = self {
                "standard input".into()
            } else {
                self.name()
            },
            error,
        )
    }

    pub fn chunks_of(&self, stream: Stream, options: &Options) -> Result<Chunks, String> {
        Chunks::new(stream, options.encoding, options.language())
            .map_err(|error| self.unreadable(&error))
    }

    pub fn chunks(&self, options: &Options) -> Result<Chunks, String> {
        self.chunks_of(self.open()?, options)
    }

    /// Visits the game with the `wanted` number, or else every record, with its number if it is a game. What keeps
    /// the wanted game from being read is visited in its place. Returns how many games were seen.
    pub fn each_record(
        &self,
        wanted: Option<u64>,
        options: &Options,
        mut visit: impl FnMut(Option<u64>, &Record<'_>) -> Outcome,
    ) -> Outcome<u64> {
        let (mut games, mut tokens) = (0, Vec::new());
        for chunk in self.chunks(options).map_err(Halt::CannotRun)? {
            let chunk = chunk.map_err(|error| Halt::CannotRun(self.unreadable(&error)))?;
            let mut records = Records::new(&chunk, options.language(), &mut tokens);
            while let Some(record) = records.next() {
                games += u64::from(record.is_game());
                let number = record.is_game().then_some(games);
                if wanted.is_none()
                    || number.is_none()
                    || number == wanted
                    || record.is_past_limit()
                {
                    visit(number, &record)?;
                    if wanted.is_some() {
                        return Ok(games);
                    }
                }
            }
        }
        match wanted {
            Some(wanted) => Err(Halt::CannotRun(format!(
                "there is no game {wanted} in {}: it has {games}",
                self.name()
            ))),
            None => Ok(games),
        }
    }
}

/// The game files that `paths` name or hold, or else standard input.
pub fn game_files(paths: &[PathBuf]) -> Outcome<Vec<Source>> {
    if paths.is_empty() && io::stdin().is_terminal() {
        return Err(Halt::CannotRun(
            "name a file or a directory, or - to type a game in".into(),
        ));
    }
    let is_game_file = |name: &str| {
        let name = name
            .strip_suffix(".gz")
            .or(name.strip_suffix(".zst"))
            .unwrap_or(name);
        name.ends_with(".ppgn") || name.ends_with(".pgn")
    };
    let of_path = |path: &PathBuf| match search(path, is_game_file) {
        found if found.is_empty() => {
            vec![Source::Unusable(format!(
                "there is no .ppgn or .pgn file in {}",
                path.display()
            ))]
        }
        found => found,
    };
    Ok(if paths.is_empty() {
        vec![Source::Stdin]
    } else {
        paths.iter().flat_map(of_path).collect()
    })
}

/// `path` itself, or for a directory the files below it whose small-letter names are `wanted`, in sorted order.
pub fn search(path: &Path, wanted: impl Fn(&str) -> bool) -> Vec<Source> {
    if !path.is_dir() {
        return vec![Source::of(path)];
    }
    let is_wanted = |path: &Path| {
        path.file_name()
            .is_some_and(|name| wanted(&name.to_string_lossy().to_lowercase()))
    };
    let source = |entry: Result<walkdir::DirEntry, walkdir::Error>| match entry {
        Ok(entry) => (entry.file_type().is_file() && is_wanted(entry.path()))
            .then(|| Source::File(entry.into_path())),
        Err(error) => {
            // A loop of links has no cause, and a broken link matters only if it has a wanted name.
            let (at, cause) = (error.path()?, error.io_error()?);
            (at.is_dir() || is_wanted(at))
                .then(|| Source::Unusable(cannot("read", &at.display().to_string(), cause)))
        }
    };
    WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_map(source)
        .collect()
}
