//! Cutting a stream into chunks that can be checked independently.

use std::io::{self, Read};

use super::TextStream;
use super::decode::{DecodingWarning, Encoding};
use crate::diagnostic::Location;
use crate::notation::Language;
use crate::notation::ppgn::boundary::{LOOKAHEAD, sure_starts};
use crate::notation::ppgn::{MAX_GAME_BYTES, Section, read_section};

/// Small enough to stay in a core's cache while it is checked, and large enough that handing it
/// over costs little.
const BLOCK_BYTES: usize = 256 << 10;

/// How much of a file shows whether it is binary.
const HEAD_BYTES: usize = 8 << 10;

/// A run of whole games. Where a stream is cut never changes how its games are read.
pub struct Chunk {
    pub text: String,
    /// Where `text` starts in its file.
    pub start: Location,
    /// Only the first warning of a file is reported.
    pub warning: Option<DecodingWarning>,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Text,
    /// The file is not text, and the chunk is empty.
    Binary,
}

impl Chunk {
    pub fn whole(text: String) -> Chunk {
        Chunk {
            text,
            start: Location::START,
            warning: None,
            content: Content::Text,
        }
    }
}

/// The chunks of one file. There is at least one item, and an error is the last.
pub struct Chunks<R> {
    stream: TextStream<R>,
    language: Language,
    block_bytes: usize,
    pending: String,
    start: Location,
    /// The file's first warning, until its chunk goes out.
    warning: Option<DecodingWarning>,
    has_warned: bool,
    state: State,
}

enum State {
    /// No chunk has gone out yet.
    Fresh,
    Reading,
    /// Something is past the limit, and is dropped up to the next sure start.
    Skipping,
    Failed(io::Error),
    Done,
}

/// What the lexer makes of text that may stop in the middle of a game.
#[derive(Default)]
struct Survey {
    /// The last place after the beginning where a game starts, whatever text may follow.
    last_start: Option<usize>,
    /// Where the last game with a result ends.
    finished: usize,
    is_past_limit: bool,
}

impl<R: Read> Chunks<R> {
    pub fn new(input: R, encoding: Option<&'static Encoding>, language: Language) -> Chunks<R> {
        Chunks {
            stream: TextStream::new(input, encoding),
            language,
            block_bytes: BLOCK_BYTES,
            pending: String::new(),
            start: Location::START,
            warning: None,
            has_warned: false,
            state: State::Fresh,
        }
    }

    /// How the input so far was stored.
    pub fn storage(&self) -> super::Storage {
        self.stream.storage
    }

    #[cfg(test)]
    pub fn with_block_bytes(self, block_bytes: usize) -> Chunks<R> {
        Chunks {
            block_bytes,
            ..self
        }
    }

    fn read_chunk(&mut self) -> Option<Chunk> {
        let mut next_survey = 2 * self.block_bytes;
        loop {
            let searched = self.pending.len();
            let block = self.stream.read(self.block_bytes, &mut self.pending);
            if !self.has_warned {
                (self.warning, self.has_warned) = (block.warning, block.warning.is_some());
            }
            let length = self.pending.len();
            let is_fresh = matches!(self.state, State::Fresh);
            if let State::Skipping = self.state {
                let sure_start = sure_starts(self.pending.as_bytes(), 0).next();
                match sure_start.or(block.is_before_game.then_some(length)) {
                    Some(start) => self.skip(start, State::Reading),
                    None if block.end.is_some() => self.skip(length, State::Skipping),
                    None => self.skip(self.settled_length(), State::Skipping),
                }
                match block.end {
                    None => continue,
                    Some(ended) if self.pending.is_empty() => {
                        self.state = ended.map_or_else(State::Failed, |()| State::Done);
                        return None;
                    }
                    Some(_) => {}
                }
            }
            let length = self.pending.len();
            let is_binary = is_fresh && length <= MAX_GAME_BYTES && self.is_binary();
            match block.end {
                Some(Ok(())) if is_binary => {
                    self.state = State::Done;
                    return Some(Chunk {
                        content: Content::Binary,
                        ..Chunk::whole(String::new())
                    });
                }
                Some(Ok(())) => return Some(self.cut(length, State::Done)),
                Some(Err(error)) => {
                    // The game that the damage cut short is not the user's mistake.
                    let survey = self.survey(0);
                    let whole = survey.finished.max(survey.last_start.unwrap_or(0));
                    return Some(self.cut(whole, State::Failed(error))).filter(|_| whole > 0);
                }
                None if is_binary => continue,
                None => {}
            }
            let last_start = if block.is_before_game {
                Some(length)
            } else {
                sure_starts(self.pending.as_bytes(), searched).next_back()
            };
            // No cut is made before the first game, since the text above it belongs to it.
            if let Some(cut) = last_start.filter(|&cut| cut > 0)
                && (!is_fresh || self.holds_game(cut))
            {
                return Some(self.cut(cut, State::Reading));
            }
            if length >= next_survey {
                let survey = self.survey(LOOKAHEAD);
                if survey.is_past_limit {
                    return Some(self.cut(self.settled_length(), State::Skipping));
                } else if let Some(cut) = survey.last_start {
                    return Some(self.cut(cut, State::Reading));
                }
                next_survey = length + length.min(MAX_GAME_BYTES / 2);
            }
        }
    }

    fn holds_game(&self, length: usize) -> bool {
        let (text, tokens) = (&self.pending[..length], &mut Vec::new());
        let section = read_section(text, 0, self.language, tokens);
        !matches!(section, Section::NoGame)
    }

    /// A file is binary when a zero byte comes early, and no game does.
    fn is_binary(&self) -> bool {
        let head = &self.pending[..self.pending.floor_char_boundary(HEAD_BYTES)];
        let signs_of_game = ["[Event \"", "1. ", "1.\n", "1.\r"];
        head.find('\0').is_some_and(|zero| {
            !signs_of_game.iter().any(|sign| head.contains(sign)) && !self.holds_game(zero)
        })
    }

    /// How much of the pending text more text cannot change.
    fn settled_length(&self) -> usize {
        self.pending
            .floor_char_boundary(self.pending.len().saturating_sub(LOOKAHEAD))
    }

    /// Lexes the pending text, trusting nothing in its last `margin` bytes.
    fn survey(&self, margin: usize) -> Survey {
        let mut survey = Survey::default();
        let (mut start, mut tokens) = (0, Vec::new());
        while start < self.pending.len() {
            start = match read_section(&self.pending, start, self.language, &mut tokens) {
                Section::Game(game) if start + margin <= self.pending.len() => {
                    survey.last_start = Some(start).filter(|&start| start > 0);
                    if game.written_result().is_some() {
                        survey.finished = game.body.end();
                    }
                    game.span.end()
                }
                Section::Game(game) => game.span.end(),
                Section::NoGame => break,
                Section::GameTooLong(span) | Section::GapTooLong(span) => {
                    survey.is_past_limit =
                        span.start() + MAX_GAME_BYTES + 2 * LOOKAHEAD < self.pending.len();
                    span.end()
                }
            };
        }
        survey
    }

    /// Drops text that is past the limit. A warning about it moves on to the text that is kept.
    fn skip(&mut self, length: usize, state: State) {
        if let Some(dropped) = self.cut(length, state).warning {
            let at = self.pending.find(|c: char| !c.is_ascii());
            self.warning = at.map(|at| DecodingWarning { at, ..dropped });
            self.has_warned = self.warning.is_some();
        }
    }

    fn cut(&mut self, length: usize, state: State) -> Chunk {
        let rest = self.pending.split_off(length);
        let text = std::mem::replace(&mut self.pending, rest);
        let start = self.start;
        self.start = start.after(&text);
        self.state = state;
        let warning = self.warning.take_if(|warning| warning.at < length);
        if let Some(later) = &mut self.warning {
            later.at -= length;
        }
        Chunk {
            text,
            start,
            warning,
            content: Content::Text,
        }
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = io::Result<Chunk>;

    fn next(&mut self) -> Option<io::Result<Chunk>> {
        if matches!(self.state, State::Fresh | State::Reading | State::Skipping)
            && let Some(chunk) = self.read_chunk()
        {
            return Some(Ok(chunk));
        }
        match std::mem::replace(&mut self.state, State::Done) {
            State::Failed(error) => Some(Err(error)),
            _ => None,
        }
    }
}
