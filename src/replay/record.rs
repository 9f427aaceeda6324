//! The games of a chunk, each ready to be replayed. What cannot be read is a record too.

use super::{Event, Fault, Finding, Findings, Game, MainLine, Settings, Verdict, replay};
use crate::diagnostic::{Locator, Span};
use crate::input::{Chunk, Content};
use crate::notation::Language;
use crate::notation::ppgn::{GameReader, GameText, Section, Token};

pub struct Records<'a> {
    chunk: &'a Chunk,
    reader: GameReader<'a>,
    locator: Locator<'a>,
    language: Language,
}

pub struct Record<'a> {
    /// It has no tokens when the record is unreadable.
    pub text: GameText<'a>,
    /// It stands at the start of `text.span`.
    pub locator: Locator<'a>,
    unreadable: Option<Fault>,
    guess: Option<usize>,
}

impl<'a> Records<'a> {
    pub fn new(chunk: &'a Chunk, language: Language, tokens: &'a mut Vec<Token>) -> Records<'a> {
        let reader = GameReader::new(&chunk.text, language, tokens);
        Records { chunk, reader, locator: Locator::new(&chunk.text, chunk.start), language }
    }

    pub fn next(&mut self) -> Option<Record<'_>> {
        let whole = self.chunk.text.as_str();
        let unreadable = |start: usize, fault| {
            let span = Span::new(start, whole.len());
            (GameText { span, body: span, ..GameText::of_moves(whole, &[], self.language) }, Some(fault))
        };
        let (text, unreadable) = match self.reader.next()? {
            Section::Game(text) => (text, None),
            Section::NoGame if self.chunk.content == Content::Binary => unreadable(0, Fault::Binary),
            Section::NoGame => unreadable(0, Fault::NoGames),
            Section::GameTooLong(start) => unreadable(start, Fault::GameTooLong),
            Section::GapTooLong(start) => unreadable(start, Fault::GapTooLong),
        };
        self.locator.advance(text.span.start());
        let guess = self.chunk.guess.filter(|at| text.span.range().contains(at));
        Some(Record { text, locator: self.locator, unreadable, guess })
    }
}

impl Record<'_> {
    /// Whether it counts as a game, readable or not.
    pub fn is_game(&self) -> bool {
        matches!(self.unreadable, None | Some(Fault::GameTooLong))
    }

    /// Whether the rest of the file goes unread.
    pub fn is_past_limit(&self) -> bool {
        matches!(self.unreadable, Some(Fault::GameTooLong | Fault::GapTooLong))
    }

    /// The line of the first tag or move.
    pub fn line(&self) -> u64 {
        { self.locator }.advance(self.text.body.start()).line
    }

    pub fn replay(&self, settings: &Settings, game: &mut Game, observe: impl FnMut(Event<'_>)) -> Verdict {
        if let Some(fault) = &self.unreadable {
            let (mut findings, start) = (Findings::default(), self.text.span.start());
            findings.add_at(Span::new(start, start), fault.clone());
            return Verdict { findings, main_line: MainLine::NotStarted };
        }
        let mut verdict = replay(&self.text, settings, game, observe);
        if let Some(at) = self.guess {
            let span = Span::new(at, self.text.text.ceil_char_boundary(at + 1));
            let position = (verdict.main_line != MainLine::NotStarted).then(|| game.position_at(0));
            verdict.findings.add(Finding { fault: Fault::GuessedEncoding, span, ply: 0, position });
        }
        verdict
    }
}
