use std::fmt;
use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;

use crate::board::accelerated;

/// A range of bytes in a text. Texts are cut into pieces far smaller than 4 GiB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    pub fn new(start: usize, end: usize) -> Span {
        Span {
            start: start as u32,
            end: end as u32,
        }
    }

    /// Where `part`, which is a slice of `whole`, lies in it.
    pub fn of(part: &str, whole: &str) -> Span {
        let start = part.as_ptr().addr() - whole.as_ptr().addr();
        Span::new(start, start + part.len())
    }

    #[inline]
    pub fn start(self) -> usize {
        self.start as usize
    }

    #[inline]
    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    pub fn shifted(self, by: usize) -> Span {
        Span::new(self.start() + by, self.end() + by)
    }

    pub fn text(self, whole: &str) -> &str {
        &whole[self.range()]
    }
}

/// A place in a text. It is displayed as `line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, JsonSchema)]
#[schemars(description = "")]
#[non_exhaustive]
pub struct Location {
    /// The line, from 1.
    pub line: u64,
    /// The column in characters, from 1.
    pub column: u64,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

impl Location {
    pub(crate) const START: Location = Location { line: 1, column: 1 };

    /// Where reading `text` from here ends. LF, CRLF and CR each end a line; a byte order mark
    /// takes no column.
    pub(crate) fn after(self, text: &str) -> Location {
        let bytes = text.as_bytes();
        let Some(last_break) = memchr::memrchr2(b'\n', b'\r', bytes) else {
            let column = self.column + columns(text);
            return Location { column, ..self };
        };
        let breaks = accelerated(
            #[inline(always)]
            || line_breaks(&bytes[..=last_break]),
        );
        Location {
            line: self.line + breaks as u64,
            column: 1 + columns(&text[last_break + 1..]),
        }
    }
}

/// How many lines `bytes` has, which ends with a line break. Counting into a byte, a short run at a
/// time, lets the compiler use vectors.
#[inline(always)]
fn line_breaks(bytes: &[u8]) -> usize {
    let count = |run: &[u8], next: &[u8]| {
        let ends_line = |(&a, &b)| u8::from((a == b'\n') | ((a == b'\r') & (b != b'\n')));
        usize::from(run.iter().zip(next).map(ends_line).sum::<u8>())
    };
    let (runs, rest) = bytes[..bytes.len() - 1].as_chunks::<224>();
    let (next_runs, next_rest) = bytes[1..].as_chunks::<224>();
    let mut breaks = 1 + count(rest, next_rest);
    for (run, next) in runs.iter().zip(next_runs) {
        breaks += count(run, next);
    }
    breaks
}

fn columns(text: &str) -> u64 {
    if text.is_ascii() {
        return text.len() as u64;
    }
    text.chars().filter(|&c| c != '\u{feff}').count() as u64
}

/// Turns rising byte offsets into locations, reading each byte once.
#[derive(Clone, Copy)]
pub struct Locator {
    offset: usize,
    location: Location,
}

impl Locator {
    pub fn new(start: Location) -> Locator {
        Locator {
            offset: 0,
            location: start,
        }
    }

    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The location of `offset`, which must not lie before this one.
    pub fn locate(&self, text: &str, offset: usize) -> Location {
        self.location.after(&text[self.offset..offset])
    }

    pub fn advance(&mut self, text: &str, offset: usize) -> Location {
        self.location = self.locate(text, offset);
        self.offset = offset;
        self.location
    }
}
