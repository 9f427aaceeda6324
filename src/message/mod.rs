//! Messages as data: an ID with typed values. A [`Locale`] puts them into words.

mod catalogue;
mod locale;

use std::borrow::Cow;
use std::fmt;

pub use locale::{Locale, ParseLocaleError};

use crate::board::{Color, ParseSquareError, Piece, Role, Square};

/// Makes a [`Message`] from its ID and its values. A variable by itself gives its own name. With `+`
/// and a message in place of the ID, it adds values to that.
///
/// ```
/// use portalchess::{Locale, message};
///
/// let last = "c4";
/// let list = message!("word-or", others = "a4, b4", last);
/// assert_eq!("pl".parse::<Locale>()?.say(&list), "a4, b4 lub c4");
/// # Ok::<(), portalchess::ParseLocaleError>(())
/// ```
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    (+$message:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $message$(.with(stringify!($name), $crate::message!(@value $name $($value)?)))*
    };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message!(+$crate::Message::new($id) $(, $name $(= $value)?)*)
    };
}

/// Something to say, in no language yet. It is displayed in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
}

/// What a [`Message`] is about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// It is the same in every language: a move, or a user's text.
    Text(String),
    /// A square of the board.
    Square(Square),
    /// It chooses the plural form.
    Count(u64),
    /// An entry of `word.ftl` without its `word-`, such as a piece. It has cases and a gender.
    Word(String),
    /// A whole clause.
    Clause(Message),
    /// `a, b and c`.
    All(Vec<Value>),
    /// `a, b or c`.
    Any(Vec<Value>),
}

impl Message {
    /// The message with this ID, which starts with the name of its Fluent file and a dash.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Message {
        Message {
            id: id.into(),
            values: Vec::new(),
        }
    }

    /// Gives it a value.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Message {
        self.values.push((name, value.into()));
        self
    }

    /// The same message with a text in the place of each square that has one.
    pub(crate) fn with_stand_ins(&self, stand_in: &dyn Fn(Square) -> Option<String>) -> Message {
        let mut message = self.clone();
        for (_, value) in &mut message.values {
            match value {
                Value::Square(square) if let Some(text) = stand_in(*square) => *value = text.into(),
                Value::Clause(clause) => *clause = clause.with_stand_ins(stand_in),
                _ => {}
            }
        }
        message
    }
}

impl ParseSquareError {
    /// The error as a message, for any language.
    pub fn message(&self) -> Message {
        message!("error-square")
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::ENGLISH.say(self))
    }
}

impl std::error::Error for Message {}

impl Value {
    /// Anything that is displayed the same in every language.
    pub fn text(text: impl fmt::Display) -> Value {
        Value::Text(text.to_string())
    }

    /// `a, b and c`.
    pub fn all(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::All(items.into_iter().map(Into::into).collect())
    }

    /// `a, b or c`.
    pub fn any(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::Any(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! values {
    ($($($type:ty),+ => $convert:expr;)*) => {
        $($(impl From<$type> for Value {
            fn from(value: $type) -> Value {
                $convert(value)
            }
        })+)*
    };
}

values! {
    &str, &String, String, char => Value::text;
    Square => Value::Square;
    u64 => Value::Count;
    u8, u16, u32, usize => |count| Value::Count(count as u64);
    Color => |color: Color| Value::Word(color.adjective().into());
    Role => |role: Role| Value::Word(role.to_string());
    Piece => |it: Piece| Value::Word(format!("{}-{}", it.color.adjective(), it.role));
    Message => Value::Clause;
}
