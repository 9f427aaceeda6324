//! The games of a chunk, each ready to be replayed. What cannot be read is a record too.

use std::cell::Cell;

use super::{Event, Fault, Finding, Findings, Game, MainLine, Settings, Verdict, replay};
use crate::diagnostic::{Locator, Span};
use crate::input::{Chunk, Content};
use crate::notation::Language;
use crate::notation::ppgn::{GameReader, GameText, Section, Token};

pub struct Records<'a> {
    chunk: &'a Chunk,
    reader: GameReader<'a>,
    /// It is moved on only when a record asks where it is.
    locator: Cell<Locator>,
    language: Language,
}

pub struct Record<'a> {
    /// It has no tokens when the record is unreadable.
    pub text: GameText<'a>,
    locator: &'a Cell<Locator>,
    unreadable: Option<Fault>,
    guess: Option<usize>,
}

impl<'a> Records<'a> {
    pub fn new(chunk: &'a Chunk, language: Language, tokens: &'a mut Vec<Token>) -> Records<'a> {
        let reader = GameReader::new(&chunk.text, language, tokens);
        Records {
            chunk,
            reader,
            locator: Cell::new(Locator::new(chunk.start)),
            language,
        }
    }

    pub fn next(&mut self) -> Option<Record<'_>> {
        let whole = self.chunk.text.as_str();
        let unreadable = |start: usize, fault| {
            let span = Span::new(start, whole.len());
            (
                GameText {
                    span,
                    body: span,
                    ..GameText::of_moves(whole, &[], self.language)
                },
                Some(fault),
            )
        };
        let (text, unreadable) = match self.reader.next()? {
            Section::Game(text) => (text, None),
            Section::NoGame if self.chunk.content == Content::Binary => {
                unreadable(0, Fault::Binary)
            }
            Section::NoGame => unreadable(0, Fault::NoGames),
            Section::GameTooLong(start) => unreadable(start, Fault::GameTooLong),
            Section::GapTooLong(start) => unreadable(start, Fault::GapTooLong),
        };
        let guess = self.chunk.guess.filter(|at| text.span.range().contains(at));
        Some(Record {
            text,
            locator: &self.locator,
            unreadable,
            guess,
        })
    }
}

impl Record<'_> {
    /// Whether it counts as a game, readable or not.
    pub fn is_game(&self) -> bool {
        matches!(self.unreadable, None | Some(Fault::GameTooLong))
    }

    /// Whether the rest of the file goes unread.
    pub fn is_past_limit(&self) -> bool {
        matches!(
            self.unreadable,
            Some(Fault::GameTooLong | Fault::GapTooLong)
        )
    }

    /// A locator that stands at the start of this record.
    pub fn locator(&self) -> Locator {
        let mut locator = self.locator.get();
        locator.advance(self.text.text, self.text.span.start());
        self.locator.set(locator);
        locator
    }

    pub fn line_of(&self, span: Span) -> u64 {
        self.locator().advance(self.text.text, span.start()).line
    }

    pub fn replay(
        &self,
        settings: &Settings,
        game: &mut Game,
        observe: impl FnMut(Event<'_>),
    ) -> Verdict {
        if let Some(fault) = &self.unreadable {
            let (mut findings, start) = (Findings::default(), self.text.span.start());
            findings.add_at(Span::new(start, start), fault.clone());
            return Verdict {
                findings,
                main_line: MainLine::NotStarted,
            };
        }
        let mut verdict = replay(&self.text, settings, game, observe);
        if let Some(at) = self.guess {
            let span = Span::new(at, self.text.text.ceil_char_boundary(at + 1));
            let position = (verdict.main_line != MainLine::NotStarted).then(|| game.position_at(0));
            verdict.findings.add(Finding {
                fault: Fault::GuessedEncoding,
                span,
                ply: 0,
                position,
            });
        }
        verdict
    }
}
