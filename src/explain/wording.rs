//! The parts of a message, and a little grammar.

use std::fmt::Display;

use crate::board::Bitboard;
use crate::diagnostic::Rule;

#[derive(Clone, Debug, Default)]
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

/// `a`, `a or b`, `a, b or c`.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} {conjunction} {last}", items.join(", "))
    }
}

/// `1 game`, `1,200 games`, `2 plies`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let digits = count.try_into().unwrap_or(u64::MAX).to_string();
    let groups: Vec<_> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .collect();
    match noun {
        "" => groups.join(","),
        _ if digits == "1" => format!("1 {noun}"),
        "ply" => format!("{} plies", groups.join(",")),
        _ => format!("{} {noun}s", groups.join(",")),
    }
}

/// The start of a user's text, which may be of any length.
pub fn clipped(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The words of a text on one line, one space apart.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
