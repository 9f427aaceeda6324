//! One game of a file, as it was written. What cannot be read is a record too.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::ReadOptions;
use crate::diagnostic::{Code, CodeCounts, Diagnostic, Location, Locator, Span, Wording};
use crate::input::{Chunk, Content, DecodingCause};
use crate::message::Locale;
use crate::notation::Language;
use crate::notation::ppgn::{
    Format, GameResult, GameText, Section, Separator, Token, TokenKind, line_with_moves,
    read_section,
};
use crate::replay::{Event, Fault, Finding, Findings, MainLine, Settings, Track, Verdict, replay};
use crate::rules::{Draw, Position};

/// One game of a file as it was written, with the text around it. It may be invalid.
///
/// It is played when something is first asked that needs that, and its diagnostics are put into
/// words only on request. A file that holds no game has one record, which says so.
#[derive(Clone)]
pub struct Record {
    chunk: Arc<SharedChunk>,
    tokens: Vec<Token>,
    /// Where the game lies in the chunk and among the tokens. [`Record::lexed`] adds those two.
    outline: GameText<'static>,
    number: Option<u64>,
    unreadable: Option<Box<Fault>>,
    pub(crate) options: ReadOptions,
    checked: OnceLock<Checked>,
}

thread_local! {
    /// A new track for each game would add a fiftieth to the time of checking it.
    static SPARE_TRACK: Cell<Option<Box<Track>>> = const { Cell::new(None) };
}

/// A chunk that several records are part of.
pub(super) struct SharedChunk {
    pub chunk: Chunk,
    /// The last place that was asked for. The next one is usually just behind it.
    pub locator: Mutex<Locator>,
}

/// The verdict, and where the main line ends or stops.
#[derive(Clone)]
struct Checked {
    verdict: Verdict,
    /// `None` when the tags give no position.
    position: Option<Position>,
    plies: usize,
    repetitions: u32,
}

impl Record {
    /// The most text that one game may have.
    pub const MAX_BYTES: usize = crate::notation::ppgn::MAX_GAME_BYTES;

    /// The game's number in its file, from 1. Text that is no game has none.
    pub fn number(&self) -> Option<u64> {
        self.number
    }

    /// Where its first tag or move stands.
    pub fn location(&self) -> Location {
        self.locate(self.outline.body)
    }

    /// The game as it was written, with the text that follows it up to the next one. The first
    /// record of a file also has what stands above it.
    pub fn text(&self) -> &str {
        self.outline.span.text(&self.chunk.chunk.text)
    }

    /// The name and the value of each tag, in their order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        self.lexed().tags().map(|tag| (tag.name, tag.value))
    }

    /// The result after the moves, or else that of the `Result` tag.
    pub fn result(&self) -> GameResult {
        self.lexed().result()
    }

    /// Whether it has no error. It may have warnings.
    pub fn is_valid(&self) -> bool {
        !self.findings().has_error()
    }

    /// Whether it is a game of another variant, which the options [allow](ReadOptions::allow).
    /// It is not valid, but has no diagnostics.
    pub fn is_skipped(&self) -> bool {
        self.verdict().is_skipped(&self.settings())
    }

    /// How many moves of the main line could be played.
    pub fn plies(&self) -> usize {
        self.checked().plies
    }

    /// The position where the main line ends or stops. There is none if the tags give no position.
    pub fn position(&self) -> Option<&Position> {
        self.checked().position.as_ref()
    }

    /// The draw that is due or may be claimed where the main line ends or stops.
    pub fn draw(&self) -> Option<Draw> {
        self.position()?.draw(self.checked().repetitions)
    }

    /// How many errors and warnings there are beyond those of [`Record::diagnostics`].
    pub fn omitted_diagnostics(&self) -> u64 {
        self.findings().omitted()
    }

    /// How many errors and warnings of each kind it has. They are not put into words for this.
    pub fn counts(&self) -> &CodeCounts {
        &self.findings().counts
    }

    /// Whether its main line can be played to the end.
    pub fn is_complete(&self) -> bool {
        self.verdict().main_line == MainLine::Complete
    }

    /// Whether a move cannot be played, which a [`Repairer`](crate::Repairer) may put right.
    pub fn has_slip(&self) -> bool {
        let mut errors = self.findings().errors();
        errors.any(|error| matches!(error.fault, Fault::Refused { .. } | Fault::NotAMove { .. }))
    }

    /// The value of its last tag of this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<Cow<'_, str>> {
        let named = self.tags().filter(|tag| tag.0.eq_ignore_ascii_case(name));
        named.last().map(|(_, value)| value)
    }

    /// The piece letters that it is read in.
    pub fn language(&self) -> Language {
        self.outline.language
    }

    /// The language in which its diagnostics are worded.
    pub fn locale(&self) -> Locale {
        self.options.locale
    }

    /// Whether it is too long to be read, so that its text is not whole.
    pub fn is_past_limit(&self) -> bool {
        matches!(
            self.unreadable.as_deref(),
            Some(Fault::GameTooLong | Fault::GapTooLong)
        )
    }

    /// Whether it is a table with more than spaces between its cells.
    pub fn is_spreadsheet(&self) -> bool {
        matches!(self.outline.format, Format::Table(separator) if separator != Separator::Spaces)
    }

    /// Whether it is a table, with a move in each cell.
    pub fn is_table(&self) -> bool {
        matches!(self.outline.format, Format::Table(_))
    }

    /// What is written for each move of the main line, whether or not it can be played.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        let lexed = self.lexed();
        lexed
            .main_line()
            .map(move |token| token.span.text(lexed.text))
    }

    /// The encoding that it is read in, if it is the first of its file for which that is in doubt.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        let (_, DecodingCause::Detected(encoding) | DecodingCause::NotValidIn(encoding)) =
            self.decoding_warning()?;
        Some(encoding.name())
    }
}

impl Record {
    /// The record that starts at `start`. If it is a game, it gets `number`.
    pub(super) fn read(
        shared: &Arc<SharedChunk>,
        start: usize,
        number: u64,
        options: ReadOptions,
    ) -> Record {
        let chunk = &shared.chunk;
        let unreadable = |span: Span, fault| {
            let outline = GameText {
                span,
                body: span,
                ..GameText::of_moves("", &[], options.language)
            };
            (outline, Some(Box::new(fault)))
        };
        let whole = Span::new(0, chunk.text.len());
        // Room for most games, unless the chunk is too short to need it.
        let mut tokens = Vec::with_capacity((chunk.text.len() - start).min(256));
        let section = read_section(&chunk.text, start, options.language, &mut tokens);
        let (outline, unreadable) = match section {
            Section::Game(game) => (game.outline(), None),
            Section::NoGame if chunk.content == Content::Binary => unreadable(whole, Fault::Binary),
            Section::NoGame => unreadable(whole, Fault::NoGames),
            Section::GameTooLong(span) => unreadable(span, Fault::GameTooLong),
            Section::GapTooLong(span) => unreadable(span, Fault::GapTooLong),
        };
        if unreadable.is_some() {
            tokens = Vec::new();
        }
        let is_game = matches!(unreadable.as_deref(), None | Some(Fault::GameTooLong));
        Record {
            chunk: Arc::clone(shared),
            tokens,
            outline,
            number: is_game.then_some(number),
            unreadable,
            options,
            checked: OnceLock::new(),
        }
    }

    /// The same text in the piece letters of `language`, if that is the same game of its file.
    pub(crate) fn read_in(&self, language: Language) -> Option<Record> {
        let options = self.options.language(language);
        let start = self.outline.span.start();
        let record = Record::read(&self.chunk, start, self.number?, options);
        (record.outline.span == self.outline.span).then_some(record)
    }

    /// Where the next record of the chunk starts, if there is one.
    pub(super) fn next_start(&self) -> Option<usize> {
        Some(self.outline.span.end()).filter(|&end| end < self.chunk.chunk.text.len())
    }

    /// The record's text and tokens. An unreadable record has none.
    pub(crate) fn lexed(&self) -> GameText<'_> {
        GameText {
            text: &self.chunk.chunk.text,
            tokens: &self.tokens,
            ..self.outline.clone()
        }
    }

    pub(crate) fn settings(&self) -> Settings {
        self.options.settings()
    }

    /// Whether `token` is prose that holds moves, which the options do not allow.
    pub(crate) fn is_unchecked_prose(&self, token: Token) -> bool {
        token.kind == TokenKind::Prose
            && !self.options.allowed.has(Code::UncheckedMoves)
            && line_with_moves(token.span.text(&self.chunk.chunk.text)).is_some()
    }

    /// The first character of the file whose encoding had to be guessed, if it is in this record.
    pub(crate) fn decoding_warning(&self) -> Option<(Span, DecodingCause)> {
        let chunk = &self.chunk.chunk;
        let own = self.outline.span.range();
        let warning = chunk.warning.filter(|it| own.contains(&it.at))?;
        let end = chunk.text.ceil_char_boundary(warning.at + 1);
        Some((Span::new(warning.at, end), warning.cause))
    }

    /// Plays the game on `track`, which is left where the main line ends or stops.
    pub(crate) fn replay(
        &self,
        settings: &Settings,
        track: &mut Track,
        observe: impl FnMut(Event<'_>),
    ) -> Verdict {
        if let Some(fault) = self.unreadable.as_deref() {
            let start = self.outline.span.start();
            let mut findings = Findings::default();
            findings.add_at(Span::new(start, start), fault.clone());
            return Verdict {
                findings,
                main_line: MainLine::NotStarted,
            };
        }
        let mut verdict = replay(&self.lexed(), settings, track, observe);
        if let Some((span, cause)) = self.decoding_warning() {
            let has_started = verdict.main_line != MainLine::NotStarted;
            let position = has_started.then(|| track.position_at(0));
            verdict.findings.add(Finding {
                fault: Fault::GuessedEncoding(cause),
                span,
                ply: 0,
                position,
            });
        }
        verdict
    }

    pub(crate) fn verdict(&self) -> &Verdict {
        &self.checked().verdict
    }

    pub(crate) fn findings(&self) -> &Findings {
        &self.verdict().findings
    }

    /// Keeps the verdict of a replay under the record's own settings, which saves another.
    pub(super) fn keep_verdict(&self, verdict: Verdict, track: &Track) -> &Verdict {
        let checked = self.checked.get_or_init(|| Checked::new(verdict, track));
        &checked.verdict
    }

    fn checked(&self) -> &Checked {
        self.checked.get_or_init(|| {
            let mut track = SPARE_TRACK.take().unwrap_or_default();
            let verdict = self.replay(&self.settings(), &mut track, |_| {});
            let checked = Checked::new(verdict, &track);
            // The memory of a very long game is given back.
            SPARE_TRACK.set(Some(track).filter(|_| self.tokens.len() < 10_000));
            checked
        })
    }

    /// A diagnostic about the game as a whole, at its first token.
    pub(crate) fn remark(&self, code: Code, wording: Wording) -> Diagnostic {
        let lexed = self.lexed();
        let first = lexed.tokens.get(lexed.above().len());
        let start = lexed.body.start();
        let span = first.map_or(Span::new(start, start), |token| token.span);
        let diagnostic = Diagnostic::of(code, wording, self.locale());
        diagnostic.at(lexed.text, lexed.span, span, self.locate(span))
    }

    pub(crate) fn locate(&self, span: Span) -> Location {
        self.locator().locate(&self.chunk.chunk.text, span.start())
    }

    /// A locator that stands at the start of this record.
    pub(crate) fn locator(&self) -> Locator {
        let SharedChunk { chunk, locator } = &*self.chunk;
        let start = self.outline.span.start();
        let mut locator = locator.lock().unwrap_or_else(PoisonError::into_inner);
        if locator.offset() > start {
            *locator = Locator::new(chunk.start);
        }
        locator.advance(&chunk.text, start);
        *locator
    }
}

impl Checked {
    fn new(verdict: Verdict, track: &Track) -> Checked {
        let has_started = verdict.main_line != MainLine::NotStarted;
        Checked {
            verdict,
            position: has_started.then(|| *track.position()),
            plies: if has_started { track.plies() } else { 0 },
            repetitions: track.repetitions_from_three(),
        }
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record")
            .field("number", &self.number)
            .field("text", &self.text())
            .finish_non_exhaustive()
    }
}
