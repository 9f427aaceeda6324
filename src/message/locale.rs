use std::fmt;
use std::str::FromStr;

use super::Message;
use super::catalogue::{self, MADE_UP};

/// A language of messages. It is parsed from a tag such as `pl` or `pl_PL.UTF-8`, and displayed as
/// the name of its folder. The piece letters are another choice: a [`Language`](crate::Language).
///
/// ```
/// use portalchess::{Locale, ReadOptions, Reader};
///
/// let polish = ReadOptions::default().locale("pl-PL".parse()?);
/// let record = Reader::with_options("1. e4 e5 2. Nf4".as_bytes(), polish).next().unwrap()?;
/// assert_eq!(record.diagnostics()[0].message(), "skoczek z g1 nie może pójść na f4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Locale(pub(super) &'static str);

impl Locale {
    /// The default.
    pub const ENGLISH: Locale = Locale("en");

    /// Every language that has a folder.
    pub fn all() -> impl Iterator<Item = Locale> {
        catalogue::locales().filter(|locale| locale.0 != MADE_UP)
    }
}

impl Default for Locale {
    fn default() -> Locale {
        Locale::ENGLISH
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// No language has this tag. The message lists those that there are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct ParseLocaleError;

impl ParseLocaleError {
    /// The error as a message, for any language.
    pub fn message(&self) -> Message {
        let tags = Locale::all().map(|locale| locale.0);
        crate::message!("error-locale", tags = super::Value::all(tags))
    }
}

impl FromStr for Locale {
    type Err = ParseLocaleError;

    fn from_str(text: &str) -> Result<Locale, ParseLocaleError> {
        let tag = text.trim().split(['.', '@']).next().unwrap_or_default();
        let tag = tag.replace('_', "-");
        let named = |tag: &str| catalogue::locales().find(|it| it.0.eq_ignore_ascii_case(tag));
        let without_region = || named(tag.split('-').next()?);
        named(&tag).or_else(without_region).ok_or(ParseLocaleError)
    }
}
