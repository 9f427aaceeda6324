//! The one view of each thing as data. It is the thing's `Serialize`, so the command line, `query`,
//! JavaScript and any other program get the same. `docs/schema.json` describes each shape.

mod diagnostic;
mod position;
mod record;
mod repair;
mod scene;

use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::terminal::is_unprintable;
pub use position::PositionJson;
pub use record::ReportJson;
pub(crate) use record::{Tags, tags};
pub use repair::RepairJson;

/// `value` on one line, with nothing in it that could act on a terminal or a CI log.
pub fn to_string(value: &impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(1024);
    let written = value.serialize(&mut serde_json::Serializer::with_formatter(
        &mut bytes, Escaping,
    ));
    debug_assert!(written.is_ok(), "the keys of these values are strings");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// The same JSON value, with nothing in it that could break a line or act on a terminal.
pub(crate) fn on_one_line(json: &str) -> String {
    let mut line = String::with_capacity(json.len());
    for c in json.chars() {
        match c {
            // These can only be white space, and the others can only stand in a string.
            '\t' | '\r' | '\n' => line.push(' '),
            _ if is_unprintable(c) || (c == '[' && line.ends_with("##")) => {
                line += &format!("\\u{:04x}", u32::from(c))
            }
            _ => line.push(c),
        }
    }
    line
}

struct Escaping;

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if fragment
            .bytes()
            .all(|byte| byte.is_ascii() && byte != b'[' && !is_unprintable(byte.into()))
        {
            return out.write_all(fragment.as_bytes());
        }
        let mut start = 0;
        // `##[` is a command to a GitHub runner, even inside a JSON line.
        let is_escaped = |&(at, c): &(usize, char)| {
            is_unprintable(c) || (c == '[' && fragment[..at].ends_with("##"))
        };
        for (at, c) in fragment.char_indices().filter(is_escaped) {
            write!(out, "{}\\u{:04x}", &fragment[start..at], u32::from(c))?;
            start = at + c.len_utf8();
        }
        out.write_all(&fragment.as_bytes()[start..])
    }
}

/// A value as the string that it is displayed as.
#[derive(Clone, Copy)]
pub(crate) struct Shown<T>(pub T);

impl<T: Display> Serialize for Shown<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Pairs as an object, in their order.
pub(crate) struct Object<K, V>(Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
