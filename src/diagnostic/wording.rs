//! What a diagnostic says: as data, and in the words of one language.

use super::Rule;
use crate::board::Bitboard;
use crate::message::{Locale, Message, Value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    /// The cause. Its attributes in the catalogue are its label and its help.
    pub message: Message,
    /// Each takes all before it as its `fault`, and adds house rules or a likely reason.
    pub frames: Vec<Message>,
    /// It stands beside the marked token, in place of the message's own.
    pub label: Option<Message>,
    pub help: Vec<Message>,
    pub rules: Vec<Rule>,
    /// The squares to point out in the diagram.
    pub marked: Bitboard,
    pub audience: Audience,
}

/// The [`Wording`] of one message, which is written as for `message!`.
macro_rules! say {
    ($($message:tt)*) => {
        $crate::diagnostic::Wording::from($crate::message!($($message)*))
    };
}
pub(crate) use say;

impl From<Message> for Wording {
    fn from(message: Message) -> Wording {
        Wording {
            message,
            frames: Vec::new(),
            label: None,
            help: Vec::new(),
            rules: Vec::new(),
            marked: Bitboard::EMPTY,
            audience: Audience::Anyone,
        }
    }
}

impl Wording {
    /// Gives the cause one more value, as `message!(+wording, name)` does.
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Wording {
        self.message = self.message.with(name, value);
        self
    }

    pub fn label(mut self, label: impl Into<Option<Message>>) -> Wording {
        self.label = label.into().or(self.label);
        self
    }

    pub fn cite(mut self, rules: impl IntoIterator<Item = Rule>) -> Wording {
        self.rules.extend(rules);
        self
    }

    pub fn help(mut self, help: Message) -> Wording {
        self.help.push(help);
        self
    }

    pub fn mark(mut self, squares: impl Into<Bitboard>) -> Wording {
        self.marked |= squares;
        self
    }

    /// The cause within its frames.
    pub fn whole_message(&self) -> Message {
        let frames = self.frames.iter().map(|frame| self.addressed(frame));
        frames.fold(self.addressed(&self.message), |fault, frame| {
            frame.with("fault", fault)
        })
    }

    pub(super) fn words(&self, locale: Locale) -> Words {
        let message = self.addressed(&self.message);
        let label = self.label.as_ref().map(|label| locale.say(label));
        let mut help = locale.attributes(&message, "help");
        for sentence in &self.help {
            help.push(locale.say(&self.addressed(sentence)));
        }
        Words {
            message: locale.say(&self.whole_message()),
            label: label.or_else(|| locale.attributes(&message, "label").pop()),
            help,
        }
    }

    fn addressed(&self, message: &Message) -> Message {
        message
            .clone()
            .with("audience", <&str>::from(self.audience))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    pub message: String,
    pub label: Option<String>,
    pub help: Vec<String>,
}

/// Who reads the help. Only a user of the command line has flags to set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Audience {
    /// Help names no flag.
    #[default]
    Anyone,
    /// Help names the flags of `portalchess`.
    CommandLine,
}
