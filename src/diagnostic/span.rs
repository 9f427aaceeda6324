use std::ops::Range;

/// A range of bytes in a text. Texts are cut into pieces far smaller than 4 GiB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    pub fn new(start: usize, end: usize) -> Span {
        Span { start: start as u32, end: end as u32 }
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

/// A line and a column in characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: u64,
    pub column: u64,
}

impl Location {
    pub const START: Location = Location { line: 1, column: 1 };

    /// Where reading `text` from here ends. LF, CRLF and CR each end a line; a byte order mark takes no column.
    pub fn after(self, text: &str) -> Location {
        let bytes = text.as_bytes();
        let Some(last_break) = memchr::memrchr2(b'\n', b'\r', bytes) else {
            return Location { line: self.line, column: self.column + columns(text) };
        };
        let lone_returns = memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n')).count();
        let breaks = memchr::memchr_iter(b'\n', bytes).count() + lone_returns;
        Location { line: self.line + breaks as u64, column: 1 + columns(&text[last_break + 1..]) }
    }
}

fn columns(text: &str) -> u64 {
    let marks = if text.is_ascii() { 0 } else { text.matches('\u{feff}').count() };
    (text.chars().count() - marks) as u64
}

/// Turns rising byte offsets into locations, reading each byte once.
#[derive(Clone, Copy)]
pub struct Locator<'a> {
    text: &'a str,
    offset: usize,
    location: Location,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str, start: Location) -> Locator<'a> {
        Locator { text, offset: 0, location: start }
    }

    pub fn advance(&mut self, offset: usize) -> Location {
        self.location = self.location.after(&self.text[self.offset..offset]);
        self.offset = offset;
        self.location
    }
}
