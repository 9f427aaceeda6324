//! Errors and warnings as data: their codes, places, words and the rules that they cite.

mod code;
mod excerpt;
mod refusal;
mod rule;
mod span;
mod wording;
pub mod words;

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

pub use code::{Code, CodeCounts, CodeSet, Severity};
pub use excerpt::Excerpt;
pub(crate) use rule::Rule;
pub use rule::RuleId;
pub use span::{Location, Locator, Span};
use wording::Words;
pub(crate) use wording::say;
pub use wording::{Audience, Wording};
pub use words::{clipped, single_spaced};

use crate::board::Square;
use crate::message;
use crate::message::Locale;
use crate::rules::Position;

/// A token that is longer is cut short in a diagnostic.
pub const LONGEST_TOKEN: usize = 200;

/// An error or a warning. Its code is for programs, and stays; its words are for people, and may
/// change. It is displayed on one line, with its place.
///
/// ```
/// use portalchess::{Code, Reader};
///
/// let record = Reader::new("1. e4 e5 2. Nf4".as_bytes()).next().unwrap()?;
/// let error = &record.diagnostics()[0];
/// assert_eq!((error.code(), error.token()), (Code::Unreachable, "Nf4"));
/// assert_eq!(error.to_string(), "1:13: error[unreachable]: the knight on g1 cannot reach f4");
/// assert!(error.suggestions().contains(&"Nf3".to_string()));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) code: Code,
    pub(crate) wording: Wording,
    pub(crate) words: Words,
    pub(crate) location: Location,
    pub(crate) end_column: u64,
    pub(crate) token: String,
    pub(crate) excerpt: Excerpt,
    pub(crate) ply: usize,
    pub(crate) position: Option<Position>,
    pub(crate) suggestions: Vec<String>,
    pub(crate) suspects: Vec<Suspect>,
}

/// An earlier move whose correction would make a refused one legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Suspect {
    /// Where it is written.
    #[serde(flatten)]
    pub location: Location,
    /// How many moves come before it.
    pub ply: usize,
    /// What is written.
    pub token: String,
    /// What was probably played.
    pub suggestion: String,
}

impl Diagnostic {
    /// The kind of fault.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Whether it makes the game invalid.
    pub fn severity(&self) -> Severity {
        self.code.severity()
    }

    /// The cause, with pieces and squares.
    pub fn message(&self) -> &str {
        &self.words.message
    }

    /// A few words to show beside the token.
    pub fn label(&self) -> Option<&str> {
        self.words.label.as_deref()
    }

    /// What can be done about it, a sentence each.
    pub fn help(&self) -> &[String] {
        &self.words.help
    }

    /// The rules that it cites.
    pub fn rules(&self) -> impl Iterator<Item = RuleId> {
        self.wording.rules.iter().map(|&rule| RuleId(rule))
    }

    /// Up to five legal moves that were probably meant, best first, in the game's piece letters.
    pub fn suggestions(&self) -> &[String] {
        &self.suggestions
    }

    /// Up to three earlier moves that may hold the real slip, likeliest first.
    pub fn suspects(&self) -> &[Suspect] {
        &self.suspects
    }

    /// Where the token starts.
    pub fn location(&self) -> Location {
        self.location
    }

    /// The column just past the token, or past its first line.
    pub fn end_column(&self) -> u64 {
        self.end_column
    }

    /// The text at fault: its first line, cut short if it is very long.
    pub fn token(&self) -> &str {
        &self.token
    }

    /// The line of the token, to quote it.
    pub fn excerpt(&self) -> &Excerpt {
        &self.excerpt
    }

    /// How many moves of its line come before it, from the start of the game.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The position there, if the game has one.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// The squares that the message is about, to point out on a board.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        self.wording.marked.into_iter()
    }

    /// Adds a sentence of help, such as one that only a front end can give.
    pub fn add_help(&mut self, help: impl Into<String>) {
        let words = help.into();
        let given = message!("error-given", words = &words);
        self.wording.help.push(given);
        self.words.help.push(words);
    }

    /// The same diagnostic in the words of another language.
    #[must_use]
    pub fn in_locale(self, locale: Locale) -> Diagnostic {
        let words = self.wording.words(locale);
        Diagnostic { words, ..self }
    }

    /// Whether its severity is that of an error.
    pub fn is_error(&self) -> bool {
        self.code.is_error()
    }

    /// One that is about no text in particular.
    pub fn unplaced(code: Code, message: impl Into<String>) -> Diagnostic {
        let wording = say!("error-given", words = message.into());
        Diagnostic::of(code, wording, Locale::ENGLISH)
    }

    pub(crate) fn of(code: Code, wording: Wording, locale: Locale) -> Diagnostic {
        Diagnostic {
            code,
            words: wording.words(locale),
            wording,
            location: Location::START,
            end_column: Location::START.column,
            token: String::new(),
            excerpt: Excerpt::default(),
            ply: 0,
            position: None,
            suggestions: Vec::new(),
            suspects: Vec::new(),
        }
    }

    /// The same about `span` of `text`, which stands at `location`. Nothing outside `bounds` is quoted.
    pub(crate) fn at(self, text: &str, bounds: Span, span: Span, location: Location) -> Diagnostic {
        let mut lines = span.text(text).split(['\n', '\r']);
        let first_line = lines.next().unwrap_or_default();
        Diagnostic {
            location,
            end_column: location.after(first_line).column,
            token: clipped(first_line, LONGEST_TOKEN),
            excerpt: Excerpt::new(text, bounds, span),
            ..self
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (location, severity, code) = (self.location, self.severity(), self.code);
        write!(f, "{location}: {severity}[{code}]: {}", self.message())
    }
}
