//! A stream as text, a block at a time. Files get joined, so each game has an encoding of its own.

use std::io::{self, Read};

use super::decode::{BOM, Encoding, decode, utf16};
use crate::notation::Language;
use crate::notation::ppgn::boundary::sure_starts;
use crate::notation::ppgn::{GameReader, Section, lines};

/// After this much with no sure start of a game, the whole lines so far are decoded.
const LONGEST_WAIT: usize = 1 << 20;

pub struct TextStream<R> {
    stream: R,
    /// Bytes that are read and not yet decoded.
    raw: Vec<u8>,
    named: Option<&'static Encoding>,
    units: Units,
    pub storage: Storage,
}

enum Units {
    Unread,
    Bytes,
    Utf16(encoding_rs::Decoder),
}

/// How a file's bytes differ from its text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Storage {
    pub has_byte_order_mark: bool,
    /// Whether any of it is not UTF-8.
    pub is_converted: bool,
}

/// What one call added to the text.
pub struct Block {
    /// The first byte of the text whose encoding had to be guessed.
    pub guess: Option<usize>,
    /// Whether a game is sure to start where the text ends.
    pub is_before_game: bool,
    /// Set when the stream has ended, well or badly.
    pub end: Option<io::Result<()>>,
}

impl<R: Read> TextStream<R> {
    /// `named` is the encoding of whatever is not UTF-8.
    pub fn new(stream: R, named: Option<&'static Encoding>) -> TextStream<R> {
        TextStream {
            stream,
            raw: Vec::new(),
            named,
            units: Units::Unread,
            storage: Storage::default(),
        }
    }

    /// Reads `size` more bytes, and appends to `text` what can be decoded.
    pub fn read(&mut self, size: usize, text: &mut String) -> Block {
        self.raw.reserve(size);
        let mut block = self.stream.by_ref().take(size as u64);
        let end = match block.read_to_end(&mut self.raw) {
            Ok(read) if read == size => None,
            ended => Some(ended.map(|_| ())),
        };
        if let Units::Unread = self.units {
            if self.raw.len() < BOM.len() && end.is_none() {
                return Block {
                    guess: None,
                    is_before_game: false,
                    end,
                };
            }
            self.read_byte_order_mark();
        }
        let mut is_before_game = false;
        let guess = if let Units::Utf16(decoder) = &mut self.units {
            let start = text.len();
            text.reserve(decoder.max_utf8_buffer_length(self.raw.len()).unwrap_or(0));
            let (_, _, is_damaged) = decoder.decode_to_string(&self.raw, text, end.is_some());
            self.raw.clear();
            let damage = text[start..].find('\u{fffd}').filter(|_| is_damaged);
            damage.map(|at| start + at)
        } else if end.is_some() {
            self.decode_games(self.raw.len(), text)
        } else {
            let known = self.raw.len().saturating_sub(size);
            let last_start = sure_starts(&self.raw, known).next_back();
            is_before_game = last_start.is_some();
            self.decode_games(last_start.unwrap_or_else(|| whole_lines(&self.raw)), text)
        };
        Block {
            guess,
            is_before_game,
            end,
        }
    }

    fn read_byte_order_mark(&mut self) {
        let (marked, length) = Encoding::for_bom(&self.raw).unzip();
        self.raw.drain(..length.unwrap_or(0));
        self.units = utf16(marked.or(self.named)).map_or(Units::Bytes, Units::Utf16);
        self.storage = Storage {
            has_byte_order_mark: marked.is_some(),
            is_converted: matches!(self.units, Units::Utf16(_)),
        };
    }

    fn decode_games(&mut self, length: usize, text: &mut String) -> Option<usize> {
        if length == 0 {
            return None;
        }
        let rest = self.raw.split_off(length);
        let raw = match String::from_utf8(std::mem::replace(&mut self.raw, rest)) {
            // A buffer that is mostly full becomes the text, which saves a copy.
            Ok(valid) if text.is_empty() && length > valid.capacity() / 2 => {
                *text = valid;
                return None;
            }
            Ok(valid) => {
                text.push_str(&valid);
                return None;
            }
            Err(error) => error.into_bytes(),
        };
        self.storage.is_converted = true;
        let mut guess = None;
        for part in saved_together(&raw) {
            let decoded = decode(part, self.named);
            guess = guess.or(decoded.guess.map(|at| text.len() + at));
            text.push_str(&decoded.text);
        }
        guess
    }
}

/// How much of `raw`, in which no game is sure to start, is decoded now. It splits no line or,
/// failing that, no character.
fn whole_lines(raw: &[u8]) -> usize {
    if raw.len() < LONGEST_WAIT {
        return 0;
    }
    memchr::memrchr2(b'\n', b'\r', raw)
        .filter(|&at| at > 0)
        .or_else(|| raw.iter().rposition(|byte| byte & 0xc0 != 0x80))
        .filter(|&at| at > 0)
        .unwrap_or(raw.len())
}

/// The games of `raw`, the text between them, and the byte order marks where files were joined.
fn saved_together(raw: &[u8]) -> impl Iterator<Item = &[u8]> {
    let marks = memchr::memmem::find_iter(raw, BOM).flat_map(|at| [at, at + BOM.len()]);
    let mut cuts: Vec<_> = marks.chain(sure_starts(raw, 0)).collect();
    cuts.sort_unstable();
    split_at_each(raw, cuts).flat_map(|run| split_at_each(run, edges_of_games(run)))
}

fn split_at_each(bytes: &[u8], cuts: Vec<usize>) -> impl Iterator<Item = &[u8]> {
    let ends = cuts.into_iter().chain([bytes.len()]);
    ends.scan(0, |start, end| {
        Some(&bytes[std::mem::replace(start, end)..end])
    })
}

/// Where each game of `raw` starts, and where its last line ends, unless all is UTF-8.
fn edges_of_games(raw: &[u8]) -> Vec<usize> {
    if str::from_utf8(raw).is_ok() {
        return Vec::new();
    }
    // The lexer needs text. A stand-in for each byte that is not UTF-8 keeps the offsets.
    let mut draft = String::with_capacity(raw.len());
    for chunk in raw.utf8_chunks() {
        draft.push_str(chunk.valid());
        draft.extend(chunk.invalid().iter().map(|&byte| stand_in(byte)));
    }
    let mut edges = Vec::new();
    let mut tokens = Vec::new();
    let mut reader = GameReader::new(&draft, Language::English, &mut tokens);
    while let Some(Section::Game(game)) = reader.next() {
        let below = &draft[game.body.end()..game.span.end()];
        let rest_of_line = lines(below).next().unwrap_or_default();
        edges.extend([game.body.start(), game.body.end() + rest_of_line.len()]);
    }
    edges
}

/// ASCII that plays the same part in a game as the `½`, dashes, space and quotes of Windows.
fn stand_in(byte: u8) -> char {
    match byte {
        0xbd => '*',
        0x96 | 0x97 => '-',
        0xa0 => ' ',
        0x84 | 0x93 | 0x94 => '"',
        _ => '?',
    }
}
