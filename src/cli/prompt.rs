//! Reading the players' lines.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor, Helper, highlight, hint, validate};

use super::Outcome;
use super::sources::unreadable_input;

/// No move or command is nearly this long. The start of a longer line is refused as nonsense.
const LONGEST_LINE: u64 = 64 << 10;

pub enum Prompt {
    /// At a terminal, with history and tab completion.
    Editor(Box<Editor<Words, DefaultHistory>>),
    /// Someone types, but the output goes to a file or a pipe, where no question belongs.
    OnStderr,
    /// The lines come from a file or a pipe.
    Silent,
}

/// The legal moves and the commands.
pub struct Words(Vec<String>);

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line[..cursor].trim_start();
        let fitting = self.0.iter().filter(|word| word.starts_with(typed));
        Ok((0, fitting.cloned().collect()))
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
        if !io::stdin().is_terminal() {
            return Prompt::Silent;
        }
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .build();
        match Editor::with_config(config) {
            Ok(editor) if io::stdout().is_terminal() => Prompt::Editor(Box::new(editor)),
            _ => Prompt::OnStderr,
        }
    }

    /// The next line, or `None` when the players are done.
    pub fn read(&mut self, question: &str, words: Vec<String>) -> Outcome<Option<String>> {
        let line = match self {
            Prompt::Editor(editor) => {
                editor.set_helper(Some(Words(words)));
                match editor.readline(question) {
                    Ok(line) => Ok(Some(line)),
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                    Err(error) => Err(io::Error::other(error)),
                }
            }
            Prompt::OnStderr => {
                _ = io::stderr().write_all(question.as_bytes());
                read_line()
            }
            Prompt::Silent => read_line(),
        };
        line.map_err(|error| unreadable_input(&error))
    }
}

fn read_line() -> io::Result<Option<String>> {
    let mut stdin = io::stdin().lock();
    let mut line = Vec::new();
    let length = (&mut stdin)
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| {
        String::from_utf8_lossy(&line)
            .trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{1a}".contains(c))
            .into()
    }))
}
