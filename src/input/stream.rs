//! A stream as text, a block at a time.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

use super::decode::{BOM, DecodingCause, DecodingWarning, Detector, Encoding};
use crate::notation::ppgn::boundary::{EVENT, sure_starts};

/// After this much with no sure start of a game, the whole lines so far are decoded.
const LONGEST_WAIT: usize = 1 << 20;

pub struct TextStream<R> {
    stream: R,
    /// Bytes that are read and not yet decoded.
    raw: Vec<u8>,
    named: Option<&'static Encoding>,
    decoding: Decoding,
    detector: Detector,
    pub storage: Storage,
}

enum Decoding {
    Unread,
    /// A name or a byte order mark gives the encoding of the whole stream.
    Known(Decoder),
    /// Files get joined, so each game may be UTF-8 or not.
    GameByGame,
}

/// How a file's bytes differ from its text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Storage {
    /// The mark is not part of the text, so a writer has to put it back.
    pub has_byte_order_mark: bool,
    /// Whether any of it is not UTF-8.
    pub is_converted: bool,
}

/// What one call added to the text.
#[derive(Default)]
pub struct Block {
    pub warning: Option<DecodingWarning>,
    /// Whether a game is sure to start where the text ends.
    pub is_before_game: bool,
    /// Set when the stream has ended, well or badly.
    pub end: Option<io::Result<()>>,
}

impl<R: Read> TextStream<R> {
    /// Only a byte order mark overrules the `named` encoding.
    pub fn new(stream: R, named: Option<&'static Encoding>) -> TextStream<R> {
        TextStream {
            stream,
            raw: Vec::new(),
            named,
            decoding: Decoding::Unread,
            detector: Detector::default(),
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
        if let Decoding::Unread = self.decoding {
            if self.raw.len() < BOM.len() && end.is_none() {
                return Block::default();
            }
            self.read_byte_order_mark();
        }
        let mut is_before_game = false;
        let warning = if let Decoding::Known(decoder) = &mut self.decoding {
            let start = text.len();
            text.reserve(decoder.max_utf8_buffer_length(self.raw.len()).unwrap_or(0));
            let (_, _, is_damaged) = decoder.decode_to_string(&self.raw, text, end.is_some());
            self.storage.is_converted |=
                decoder.encoding() != UTF_8 && text.as_bytes()[start..] != self.raw;
            self.raw.clear();
            let damage = text[start..].find('\u{fffd}').filter(|_| is_damaged);
            damage.map(|at| DecodingWarning {
                at: start + at,
                cause: DecodingCause::NotValidIn(decoder.encoding()),
            })
        } else if end.is_some() {
            self.decode_games(self.raw.len(), text)
        } else {
            let known = self.raw.len().saturating_sub(size);
            let last_start = sure_starts(&self.raw, known).next_back();
            is_before_game = last_start.is_some();
            self.decode_games(last_start.unwrap_or_else(|| whole_lines(&self.raw)), text)
        };
        Block {
            warning,
            is_before_game,
            end,
        }
    }

    fn read_byte_order_mark(&mut self) {
        let (marked, length) = Encoding::for_bom(&self.raw).unzip();
        self.raw.drain(..length.unwrap_or(0));
        self.storage.has_byte_order_mark = marked.is_some();
        self.decoding = match marked.or(self.named) {
            Some(known) if known != UTF_8 || self.named.is_some() => {
                Decoding::Known(known.new_decoder_without_bom_handling())
            }
            _ => Decoding::GameByGame,
        };
    }

    fn decode_games(&mut self, length: usize, text: &mut String) -> Option<DecodingWarning> {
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
            Ok(valid) => valid.into_bytes(),
            Err(error) => error.into_bytes(),
        };
        let warnings = saved_together(&raw).map(|part| self.detector.decode(part, text));
        let first = warnings.fold(None, Option::or);
        self.storage.is_converted |= first.is_some();
        first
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

/// `raw`, cut wherever another file may have been joined: at each `Event` tag and byte order mark.
fn saved_together(raw: &[u8]) -> impl Iterator<Item = &[u8]> {
    let marks = memchr::memmem::find_iter(raw, BOM).flat_map(|at| [at, at + BOM.len()]);
    let mut cuts: Vec<_> = marks.chain(memchr::memmem::find_iter(raw, EVENT)).collect();
    cuts.sort_unstable();
    cuts.push(raw.len());
    cuts.into_iter().scan(0, |start, end| {
        Some(&raw[std::mem::replace(start, end)..end])
    })
}
