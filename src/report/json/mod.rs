//! The one view of each thing as data. It is the thing's `Serialize`, so the command line, `query`,
//! JavaScript and any other program get the same. `docs/schema.json` describes each shape.

mod diagnostic;
mod position;
#[cfg(feature = "cli")]
mod record;
mod repair;
mod scene;

use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::escape::is_unprintable;
pub use position::{PositionJson, position};
#[cfg(feature = "cli")]
pub use record::{Tags, Unnumbered, tags};
#[cfg(feature = "cli")]
pub use repair::repair;

pub fn to_string(value: &impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(1024);
    write(&mut bytes, value, is_unprintable);
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// The same JSON value, with nothing in it that could break a line or act on a terminal.
pub fn on_one_line(json: &str) -> String {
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

/// Appends `value` and a line break.
#[cfg(feature = "cli")]
pub fn write_line(out: &mut Vec<u8>, value: &impl Serialize) {
    write(out, value, is_unprintable);
    out.push(b'\n');
}

/// Appends `value`, with the characters of its strings for which `escapes` holds as `\u` escapes.
pub fn write(out: &mut Vec<u8>, value: &impl Serialize, escapes: impl Fn(char) -> bool) {
    let written = value.serialize(&mut serde_json::Serializer::with_formatter(
        out,
        Escaping(escapes),
    ));
    debug_assert!(
        written.is_ok(),
        "these values serialize, and a vector takes any bytes"
    );
}

struct Escaping<F>(F);

impl<F: Fn(char) -> bool> serde_json::ser::Formatter for Escaping<F> {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if fragment
            .bytes()
            .all(|byte| byte.is_ascii() && byte != b'[' && !self.0(byte.into()))
        {
            return out.write_all(fragment.as_bytes());
        }
        let mut start = 0;
        // `##[` is a command to a GitHub runner, even inside a JSON line.
        let is_escaped =
            |&(at, c): &(usize, char)| self.0(c) || (c == '[' && fragment[..at].ends_with("##"));
        for (at, c) in fragment.char_indices().filter(is_escaped) {
            write!(out, "{}\\u{:04x}", &fragment[start..at], u32::from(c))?;
            start = at + c.len_utf8();
        }
        out.write_all(&fragment.as_bytes()[start..])
    }
}

/// A value as the string that it is displayed as.
#[derive(Clone, Copy)]
pub struct Shown<T>(pub T);

impl<T: Display> Serialize for Shown<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Pairs as an object, in their order.
pub struct Object<K, V>(Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
