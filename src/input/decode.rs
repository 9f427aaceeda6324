//! Turning bytes into UTF-8 text, a block at a time.

use std::io::{self, Read};
use std::ops::Range;

pub use encoding_rs::Encoding;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A game that is longer than this is decoded in parts, each judged by itself.
const LONGEST_PART: usize = 1 << 20;

/// Decodes UTF-8, UTF-16 with a byte order mark, and games in a legacy code page among games in
/// UTF-8.
pub struct Decoder<R> {
    stream: R,
    /// Bytes that are read and not yet decoded.
    raw: Vec<u8>,
    named: Option<&'static Encoding>,
    units: Units,
    /// Whether the text so far is the stream's own bytes.
    pub is_verbatim: bool,
}

enum Units {
    Unread,
    Bytes,
    Utf16(encoding_rs::Decoder),
}

/// What one call added to the text.
pub struct Block {
    /// The first byte of the text whose encoding had to be guessed.
    pub guess: Option<usize>,
    /// Set when the stream has ended, well or badly.
    pub end: Option<io::Result<()>>,
}

impl<R: Read> Decoder<R> {
    /// `named` is the encoding of whatever is not UTF-8.
    pub fn new(stream: R, named: Option<&'static Encoding>) -> Decoder<R> {
        Decoder {
            stream,
            raw: Vec::new(),
            named: named.filter(|&named| named != UTF_8),
            units: Units::Unread,
            is_verbatim: true,
        }
    }

    /// Reads `size` more bytes, and appends to `text` what can be decoded.
    pub fn read(&mut self, size: usize, text: &mut String) -> Block {
        self.raw.reserve(size);
        let end = match self
            .stream
            .by_ref()
            .take(size as u64)
            .read_to_end(&mut self.raw)
        {
            Ok(read) if read == size => None,
            ended => Some(ended.map(|_| ())),
        };
        if let Units::Unread = self.units {
            if self.raw.len() < 3 && end.is_none() {
                return Block { guess: None, end };
            }
            self.read_byte_order_mark();
        }
        let guess = match &mut self.units {
            Units::Utf16(decoder) => {
                let start = text.len();
                text.reserve(
                    decoder
                        .max_utf8_buffer_length(self.raw.len())
                        .unwrap_or_default(),
                );
                let (_, _, replaced) = decoder.decode_to_string(&self.raw, text, end.is_some());
                self.raw.clear();
                text[start..]
                    .find('\u{fffd}')
                    .filter(|_| replaced)
                    .map(|at| start + at)
            }
            _ => {
                let ready = if end.is_some() {
                    self.raw.len()
                } else {
                    whole_games(&self.raw, size)
                };
                let guess = self.decode_games(ready, text);
                self.raw.drain(..ready);
                guess
            }
        };
        Block { guess, end }
    }

    fn read_byte_order_mark(&mut self) {
        let (marked, length) = Encoding::for_bom(&self.raw).unzip();
        self.raw.drain(..length.unwrap_or(0));
        self.units = match marked.or(self.named) {
            Some(wide) if wide == UTF_16LE || wide == UTF_16BE => {
                Units::Utf16(wide.new_decoder_without_bom_handling())
            }
            _ => Units::Bytes,
        };
        self.is_verbatim = marked.is_none() && matches!(self.units, Units::Bytes);
    }

    fn decode_games(&mut self, length: usize, text: &mut String) -> Option<usize> {
        let raw = &self.raw[..length];
        if let Ok(valid) = str::from_utf8(raw) {
            text.push_str(valid);
            return None;
        }
        self.is_verbatim = false;
        let mut guess = None;
        for game in games(raw).map(|range| &raw[range]) {
            match str::from_utf8(game) {
                Ok(valid) => text.push_str(valid),
                Err(_) => {
                    let game = game.strip_suffix(BOM).unwrap_or(game);
                    let ascii = game.iter().take_while(|byte| byte.is_ascii()).count();
                    let (decoded, replaced) = self
                        .named
                        .unwrap_or(WINDOWS_1252)
                        .decode_without_bom_handling(game);
                    guess =
                        guess.or((self.named.is_none() || replaced).then_some(text.len() + ascii));
                    text.push_str(&decoded);
                }
            }
        }
        guess
    }
}

const BOM: &[u8] = "\u{feff}".as_bytes();

/// Whether a game seems to start at `at`. The lexer needs decoded text, so this goes by ASCII
/// landmarks alone: an `Event` tag, a byte order mark, a line after a result, and a blank line, a
/// tag or `1.` that does not follow a tag.
fn seems_game_start(raw: &[u8], at: usize) -> bool {
    let (before, after) = raw.split_at(at);
    let starts_line = matches!(before.last(), Some(b'\n' | b'\r'))
        && after
            .first()
            .is_some_and(|&byte| byte != b'\n' && byte != b'\r');
    let follows = |endings: &[&str], text: &[u8]| {
        endings
            .iter()
            .any(|ending| text.ends_with(ending.as_bytes()))
    };
    let above = || before[at.saturating_sub(64)..].trim_ascii_end();
    after.starts_with(b"[Event ")
        || before.ends_with(BOM)
        || (starts_line
            && !follows(&["]"], above())
            && (after[0] == b'['
                || after.starts_with(b"1.")
                || follows(&["\n\n", "\n\r\n", "\r\r"], before)
                || follows(&["1-0", "0-1", "1/2", "*"], above())))
}

fn games(raw: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let is_landmark = |at: usize| raw[at] == b'[' || matches!(raw[at - 1], b'\n' | b'\r' | 0xbf);
    let ends = (1..=raw.len())
        .filter(move |&at| at == raw.len() || (is_landmark(at) && seems_game_start(raw, at)));
    ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

/// How much of `raw` can be decoded without splitting a game or, failing that, a character. Only
/// the last `fresh` bytes are new.
fn whole_games(raw: &[u8], fresh: usize) -> usize {
    let unsearched = raw.len().saturating_sub(fresh + 8).max(1)..raw.len();
    match unsearched
        .clone()
        .rev()
        .find(|&at| seems_game_start(raw, at))
    {
        Some(start) => start,
        None if raw.len() < LONGEST_PART => 0,
        None => unsearched
            .rev()
            .take(4)
            .find(|&at| raw[at] & 0xc0 != 0x80)
            .unwrap_or(raw.len()),
    }
}
