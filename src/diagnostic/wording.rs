//! The parts of a message.

use super::Rule;
use crate::board::Bitboard;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    /// The cause, with pieces and squares.
    pub message: String,
    /// A few words beside the marked token.
    pub label: String,
    pub rules: Vec<Rule>,
    pub help: Vec<String>,
    /// The squares to point out in the diagram.
    pub marked: Bitboard,
}

pub fn say(message: impl Into<String>) -> Wording {
    Wording {
        message: message.into(),
        ..Wording::default()
    }
}

impl Wording {
    pub fn label(self, label: impl Into<String>) -> Wording {
        Wording {
            label: label.into(),
            ..self
        }
    }

    pub fn cite(mut self, rules: impl IntoIterator<Item = Rule>) -> Wording {
        self.rules.extend(rules);
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Wording {
        self.help.push(help.into());
        self
    }

    pub fn mark(mut self, squares: impl Into<Bitboard>) -> Wording {
        self.marked |= squares;
        self
    }
}

/// Who reads the help. Only a user of the command line has flags to set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    /// Help names no flag.
    #[default]
    Anyone,
    /// Help names the flags of `portalchess`.
    CommandLine,
}

impl Audience {
    pub(crate) fn choose<T>(self, for_anyone: T, with_flag: T) -> T {
        match self {
            Audience::Anyone => for_anyone,
            Audience::CommandLine => with_flag,
        }
    }
}
