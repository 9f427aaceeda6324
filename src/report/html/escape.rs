use std::fmt::{self, Write};

use crate::report::terminal::is_unprintable;

/// Users' text, displayed so that it stays text in an element or in a quoted attribute.
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for c in self.0.chars() {
            match c {
                '\n' | '\r' | '\t' => f.write_char(' ')?,
                '<' => f.write_str("&lt;")?,
                '&' => f.write_str("&amp;")?,
                // The page may be printed to a terminal, or to a CI log that obeys `##[`.
                _ if matches!(c, '"' | '#') || is_unprintable(c) => {
                    write!(f, "&#{};", u32::from(c))?;
                }
                _ => f.write_char(c)?,
            }
        }
        Ok(())
    }
}
