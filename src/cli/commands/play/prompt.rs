//! Reading the players' lines: with history and tab completion at a terminal, and plainly from a pipe.

use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor, Helper, highlight, hint, validate};

use crate::cli::console::{Halt, Outcome, cannot};
use crate::notation::is_space;

/// No move or command is nearly this long. What is read of a longer line is refused like any other nonsense.
const LONGEST_LINE: u64 = 64 << 10;

pub struct Prompt(Option<Editor<Words, DefaultHistory>>);

/// The legal moves and the commands.
struct Words(Vec<String>);

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok((
            0,
            self.0
                .iter()
                .filter(|word| word.starts_with(line[..cursor].trim_start()))
                .cloned()
                .collect(),
        ))
    }
}

impl hint::Hinter for Words {
    type Hint = String;
}
impl highlight::Highlighter for Words {}
impl validate::Validator for Words {}
impl Helper for Words {}

impl Prompt {
    pub fn new() -> Prompt {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .build();
        Prompt(
            io::stdin()
                .is_terminal()
                .then(|| Editor::with_config(config).ok())
                .flatten(),
        )
    }

    /// The next line, or `None` when the players are done.
    pub fn read(&mut self, question: &str, words: Vec<String>) -> Outcome<Option<String>> {
        let unreadable =
            |error: &io::Error| Halt::CannotRun(cannot("read", "standard input", error));
        let Some(editor) = &mut self.0 else {
            return read_piped().map_err(|error| unreadable(&error));
        };
        editor.set_helper(Some(Words(words)));
        match editor.readline(question) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(unreadable(&io::Error::other(error))),
        }
    }
}

fn read_piped() -> io::Result<Option<String>> {
    let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
    if stdin
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)? as u64
        == LONGEST_LINE
        && !line.ends_with(b"\n")
    {
        stdin.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim_matches(is_space).into()))
}
