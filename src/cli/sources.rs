//! The files that arguments name.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf, is_separator};

use glob::MatchOptions;
use itertools::Itertools;
use portalchess::{ReadOptions, Reader, Record, Value, starts_like_fen};
use walkdir::WalkDir;

use super::archive::{Stream, unpack};
use super::console::cause;
use super::progress::Progress;
use super::{Halt, Outcome, Place};

const GAME_FILES: [&str; 6] = [
    ".pgn",
    ".ppgn",
    ".pgn.gz",
    ".ppgn.gz",
    ".pgn.zst",
    ".ppgn.zst",
];

const PLAIN: [&str; 2] = ["pgn", "ppgn"];
const SPREADSHEET: [&str; 2] = ["csv", "tsv"];

pub struct Source {
    /// The path as it is shown, or `-` for standard input.
    pub name: String,
    content: Content,
}

enum Content {
    Stdin,
    File(PathBuf),
    /// Records that have been read already.
    Records(Vec<Record>),
    /// What went wrong in searching a directory.
    Unusable(String),
}

impl Source {
    pub fn of(path: &Path) -> Source {
        if path == Path::new("-") {
            Source::new(Path::new("-"), Content::Stdin)
        } else {
            Source::new(path, Content::File(path.into()))
        }
    }

    fn new(path: &Path, content: Content) -> Source {
        let name = path.to_string_lossy().into();
        Source { name, content }
    }

    /// The same file, as if it held only these `records`.
    pub fn holding(&self, records: Vec<Record>) -> Source {
        Source::new(Path::new(&self.name), Content::Records(records))
    }

    pub fn records_in_memory(&self) -> Option<&[Record]> {
        match &self.content {
            Content::Records(records) => Some(records),
            _ => None,
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.content {
            Content::File(path) => Some(path),
            _ => None,
        }
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self.content, Content::Stdin)
    }

    /// Whether the name is that of a game file which is not compressed.
    pub fn has_plain_name(&self) -> bool {
        self.path().is_some_and(|path| has_extension(path, PLAIN))
    }

    pub fn place(&self, game: Option<u64>) -> Place<'_> {
        let source = &self.name;
        Place { source, game }
    }

    /// The size in bytes, if it is known beforehand.
    pub fn size(&self) -> Option<u64> {
        let path = self.path().unwrap_or(Path::new("/dev/stdin"));
        let metadata = path.metadata().ok()?;
        metadata.is_file().then_some(metadata.len())
    }

    pub fn open(&self) -> Outcome<Stream> {
        Ok(match &self.content {
            Content::Stdin => Box::new(io::stdin()),
            Content::File(path) => Box::new(File::open(path).map_err(|it| self.unreadable(&it))?),
            Content::Records(_) => Box::new(io::empty()),
            Content::Unusable(why) => return Err(Halt::CannotRun(why.clone())),
        })
    }

    pub fn unreadable(&self, error: &io::Error) -> Halt {
        match self.content {
            Content::Stdin => unreadable_input(error),
            _ => cannot_run!("cli-cannot-read", file = &self.name, cause = cause(error)),
        }
    }

    /// A reader of the games, which advances `progress` by the bytes that it takes.
    pub fn reader(&self, options: ReadOptions, progress: &Progress) -> Outcome<Reader<Stream>> {
        let stream = progress.watch(self.open()?);
        let unpacked = unpack(stream).map_err(|error| self.unreadable(&error))?;
        Ok(Reader::with_options(unpacked, options))
    }

    /// All of the games at once.
    pub fn records(&self, options: ReadOptions) -> Outcome<Vec<Record>> {
        let records: io::Result<_> = self.reader(options, &Progress::default())?.collect();
        records.map_err(|error| self.unreadable(&error))
    }

    /// The game of this number, or the record that says why it cannot be reached.
    pub fn find_game(&self, reader: Reader<Stream>, wanted: u64) -> Outcome<Record> {
        let mut games = 0;
        for record in reader {
            let record = record.map_err(|error| self.unreadable(&error))?;
            match record.number() {
                Some(number) if number < wanted => games = number,
                None if record.is_past_limit() => {}
                _ => return Ok(record),
            }
        }
        Err(self.lacks_game(wanted, games))
    }

    pub fn lacks_game(&self, wanted: u64, games: u64) -> Halt {
        let (game, file) = (Value::text(wanted), &self.name);
        cannot_run!("cli-no-game", game, file, games)
    }
}

pub fn unreadable_input(error: &io::Error) -> Halt {
    cannot_run!("cli-cannot-read-input", cause = cause(error))
}

/// Whether a spreadsheet has saved the file. Its name tells, or that of the file which it links to,
/// or else whether it `has_table` of that kind.
pub fn is_spreadsheet(path: &Path, has_table: bool) -> bool {
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    has_extension(path, SPREADSHEET)
        || has_extension(&target, SPREADSHEET)
        || (has_table && !has_extension(&target, PLAIN))
}

fn has_extension(path: &Path, extensions: [&str; 2]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|it| own.eq_ignore_ascii_case(it))
}

/// The FEN that arguments are, in quotes or not, unless they name a file.
pub fn as_fen(words: &[PathBuf]) -> Option<String> {
    let first = words.first()?;
    let is_fen = starts_like_fen(first.to_str()?) && !first.exists();
    is_fen.then(|| words.iter().map(|word| word.display()).join(" "))
}

/// The game files that `paths` name or hold, or else standard input.
pub fn game_files(paths: &[PathBuf]) -> Outcome<Vec<Source>> {
    let of_path = |path: &PathBuf| {
        let mut found = search(path, &GAME_FILES);
        if found.is_empty() {
            let why = say!("cli-no-game-files", folder = Value::text(path.display()));
            found.push(Source::new(path, Content::Unusable(why)));
        }
        found
    };
    match paths {
        [] if io::stdin().is_terminal() => Err(cannot_run!("cli-name-a-file")),
        [] => Ok(vec![Source::of(Path::new("-"))]),
        _ if let Some(fen) = as_fen(paths) => Err(cannot_run!("cli-fen-is-no-file", fen)),
        _ => Ok(paths.iter().flat_map(of_path).collect()),
    }
}

/// `path` itself, or for a directory the files below it with one of `endings` in any letter case, in
/// sorted order. Hidden files are passed over, unless they are named.
pub fn search(path: &Path, endings: &[&str]) -> Vec<Source> {
    let paths = expanded(path).into_iter();
    paths.flat_map(|path| search_one(&path, endings)).collect()
}

/// The paths that a pattern such as `*.pgn` stands for. The shells of Windows expand none.
fn expanded(path: &Path) -> Vec<PathBuf> {
    let options = MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let pattern = path
        .to_str()
        .filter(|name| name.contains(['*', '?']) && !path.exists());
    let matches = pattern.and_then(|pattern| glob::glob_with(pattern, options).ok());
    let found = matches.into_iter().flatten();
    let paths: Vec<_> = found
        .map(|it| it.unwrap_or_else(|error| error.path().into()))
        .collect();
    if paths.is_empty() {
        vec![path.into()]
    } else {
        paths
    }
}

fn search_one(path: &Path, endings: &[&str]) -> Vec<Source> {
    if !path.is_dir() {
        return vec![Source::of(path)];
    }
    let is_wanted = |path: &Path| {
        let path = path.as_os_str().as_encoded_bytes();
        endings.iter().any(|ending| {
            path[path.len().saturating_sub(ending.len())..].eq_ignore_ascii_case(ending.as_bytes())
        })
    };
    let placed_source = |entry: Result<walkdir::DirEntry, walkdir::Error>| match entry {
        Ok(entry) => (entry.file_type().is_file() && is_wanted(entry.path()))
            .then(|| (sort_key(entry.path()), Source::of(entry.path()))),
        Err(error) => {
            // A loop of links has no cause, and a broken link matters only if it has a wanted name.
            let at = error
                .path()
                .filter(|at| error.depth() == 0 || !is_hidden(at))?;
            let (file, cause) = (Value::text(at.display()), cause(error.io_error()?));
            let why = Content::Unusable(say!("cli-cannot-read", file, cause));
            (at.is_dir() || is_wanted(at)).then(|| (sort_key(at), Source::new(at, why)))
        }
    };
    let entries = WalkDir::new(path).follow_links(true).into_iter();
    let entries = entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.path()));
    let mut found: Vec<_> = entries.filter_map(placed_source).collect();
    found.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    found.into_iter().map(|(_, source)| source).collect()
}

fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// A key that sorts as the path does, name by name, but far more quickly. No thread works until the
/// files are sorted.
fn sort_key(path: &Path) -> Vec<u8> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    bytes
        .map(|&byte| if is_separator(byte.into()) { 0 } else { byte })
        .collect()
}
