//! The files that arguments name.

use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use glob::MatchOptions;
use portalchess::{ReadOptions, Reader, Record, Value, starts_like_fen};
use walkdir::WalkDir;

use super::archive::{Packing, Stream, unpack};
use super::console::{Halt, Outcome, cause};

const GAME_FILES: [&str; 6] = [
    ".pgn",
    ".ppgn",
    ".pgn.gz",
    ".ppgn.gz",
    ".pgn.zst",
    ".ppgn.zst",
];

#[derive(Clone)]
pub enum Source {
    Stdin,
    File(PathBuf),
    /// Records that have been read already, and the name of their file.
    Read(String, Vec<Record>),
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
            Source::Read(name, _) => name.clone(),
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

    /// The size of a file whose name says that it is not compressed.
    pub fn plain_size(&self) -> Option<usize> {
        let Source::File(path) = self else {
            return None;
        };
        let extension = path.extension()?.to_ascii_lowercase();
        let is_plain = extension == "pgn" || extension == "ppgn";
        is_plain.then(|| self.size())??.try_into().ok()
    }

    pub fn open(&self) -> Result<Stream, String> {
        match self {
            Source::Stdin => Ok(Box::new(io::stdin())),
            Source::Read(..) => Ok(Box::new(io::empty())),
            Source::File(path) => Ok(Box::new(
                File::open(path).map_err(|error| self.unreadable(&error))?,
            )),
            Source::Unusable(why) => Err(why.clone()),
        }
    }

    pub fn unreadable(&self, error: &io::Error) -> String {
        let cause = cause(error);
        match self {
            Source::Stdin => say!("cli-cannot-read-input", cause),
            _ => say!("cli-cannot-read", file = self.name(), cause),
        }
    }

    /// Reads the games of `stream`, which is what `open` gave.
    pub fn reader(&self, stream: Stream, options: ReadOptions) -> Result<Reader<Stream>, String> {
        let (unpacked, _) = unpack(stream).map_err(|error| self.unreadable(&error))?;
        Ok(Reader::with_options(unpacked, options))
    }

    /// All of its games at once.
    pub fn records(&self, options: ReadOptions) -> Result<Vec<Record>, String> {
        let records: io::Result<_> = self.reader(self.open()?, options)?.collect();
        records.map_err(|error| self.unreadable(&error))
    }

    pub fn packing(&self) -> Result<Packing, String> {
        let (_, packing) = unpack(self.open()?).map_err(|error| self.unreadable(&error))?;
        Ok(packing)
    }

    pub fn has_byte_order_mark(&self) -> Result<bool, String> {
        let mut start = Vec::new();
        let read = self.open()?.take(3).read_to_end(&mut start);
        read.map_err(|error| self.unreadable(&error))?;
        Ok(matches!(
            start[..],
            [0xef, 0xbb, 0xbf] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..]
        ))
    }

    /// Whether a spreadsheet has saved it. Its name tells, or that of the file which it links to, or
    /// else whether it `has_table` of that kind.
    pub fn is_spreadsheet(&self, has_table: bool) -> bool {
        let path = PathBuf::from(self.name());
        let target = path.canonicalize().unwrap_or_else(|_| path.clone());
        let is_one = |path: &Path, extensions: [&str; 2]| {
            let own = path.extension().unwrap_or_default();
            extensions
                .iter()
                .any(|extension| own.eq_ignore_ascii_case(extension))
        };
        let is_named_so = [&path, &target]
            .iter()
            .any(|path| is_one(path, ["csv", "tsv"]));
        is_named_so || (has_table && !is_one(&target, ["pgn", "ppgn"]))
    }

    /// The game of this number, or the record that says why it cannot be reached.
    pub fn find_game(&self, reader: &mut Reader<Stream>, wanted: u64) -> Result<Record, String> {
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

    pub fn lacks_game(&self, wanted: u64, games: u64) -> String {
        say!(
            "cli-no-game",
            game = Value::text(wanted),
            file = self.name(),
            games
        )
    }
}

/// The FEN that arguments are, in quotes or not, unless they name a file.
pub fn as_fen(words: &[PathBuf]) -> Option<String> {
    let first = words.first()?;
    let is_fen = starts_like_fen(first.to_str()?) && !first.exists();
    let words = words.iter().map(|word| word.to_string_lossy());
    is_fen.then(|| words.collect::<Vec<_>>().join(" "))
}

pub fn not_a_file(fen: &str) -> Halt {
    Halt::CannotRun(say!("cli-fen-is-no-file", fen))
}

/// The game files that `paths` name or hold, or else standard input.
pub fn game_files(paths: &[PathBuf]) -> Outcome<Vec<Source>> {
    if paths.is_empty() && io::stdin().is_terminal() {
        return Err(Halt::CannotRun(say!("cli-name-a-file")));
    }
    if let Some(fen) = as_fen(paths) {
        return Err(not_a_file(&fen));
    }
    let of_path = |path: &PathBuf| match search(path, &GAME_FILES) {
        found if found.is_empty() => {
            vec![Source::Unusable(say!(
                "cli-no-game-files",
                folder = Value::text(path.display())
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

/// `path` itself, or for a directory the files below it with one of `endings` in any letter case, in
/// sorted order. Hidden files are passed over, unless they are named.
pub fn search(path: &Path, endings: &[&str]) -> Vec<Source> {
    let paths = expanded(path);
    paths
        .iter()
        .flat_map(|path| search_one(path, endings))
        .collect()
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
            .then(|| (sort_key(entry.path()), Source::File(entry.into_path()))),
        Err(error) => {
            // A loop of links has no cause, and a broken link matters only if it has a wanted name.
            let at = error
                .path()
                .filter(|at| error.depth() == 0 || !is_hidden(at))?;
            let why = Source::File(at.into()).unreadable(error.io_error()?);
            (at.is_dir() || is_wanted(at)).then(|| (sort_key(at), Source::Unusable(why)))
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

/// The file `name` as GitHub knows it: from the root of its repository, with `/` between the parts.
pub fn name_in_repository(name: &str) -> String {
    let path = Path::new(name);
    let Ok(absolute) = path.canonicalize() else {
        return name.into();
    };
    let repository = absolute
        .ancestors()
        .find(|folder| folder.join(".git").exists());
    let workspace = || {
        Path::new(&env::var_os("GITHUB_WORKSPACE").unwrap_or(".".into()))
            .canonicalize()
            .ok()
    };
    let root = repository.map(PathBuf::from).or_else(workspace);
    match root.and_then(|root| absolute.strip_prefix(root).ok()) {
        Some(relative) => relative.to_string_lossy().replace(MAIN_SEPARATOR, "/"),
        None => name.into(),
    }
}

/// It sorts as the path does, name by name, and far more quickly. No thread works until that is done.
fn sort_key(path: &Path) -> Vec<u8> {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    bytes
        .map(|&byte| if is_separator(byte.into()) { 0 } else { byte })
        .collect()
}
