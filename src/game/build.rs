//! Making a `Game` of a record, while it is replayed.

use std::borrow::Cow;

use hashbrown::HashSet;

use super::movetext::{Item, Movetext, TextKind};
use super::tags::{self, TagPair};
use super::{Game, Record};
use crate::diagnostic::Code;
use crate::notation::ppgn::{
    CommentStyle, GameResult, GameText, TagName, Token, TokenKind, odd_score,
};
use crate::notation::{San, is_space};
use crate::replay::{Event, MainLine, Track};
use crate::rules::Position;

/// A part of a game's movetext, for one that is not read from a record as it stands.
pub(crate) enum Element<'a> {
    /// `None` is a null move.
    Move(Option<San>),
    Open,
    Close,
    /// A note, and the text that its span refers to.
    Note(Token, &'a str),
    Comment(String),
    /// The spelling of the next move, which could also mean another.
    Doubt(&'a str),
}

impl Record {
    /// The game, as far as its lines are legal. If the main line stops early, it has no result. There
    /// is none if its tags give no position.
    pub fn game(&self) -> Option<Game> {
        let lexed = self.lexed();
        let mut builder = Builder::new(&lexed);
        let mut track = Track::default();
        let verdict = self.replay(
            &self.settings(),
            &mut track,
            #[inline(always)]
            |event| builder.take(event, lexed.text),
        );
        let verdict = self.keep_verdict(verdict, &track);
        let (below, is_stopped) = match verdict.main_line {
            MainLine::NotStarted => return None,
            MainLine::Stopped => (&[][..], true),
            MainLine::Complete => (lexed.below().0, false),
        };
        let mut game = builder.finish(&lexed, track, below);
        // The written result belongs to moves that it does not have, or contradicts a mate.
        let mut errors = verdict.findings.errors();
        if is_stopped || errors.any(|error| error.fault.code() == Code::WrongResult) {
            game.set_result(GameResult::Unfinished);
        }
        Some(game)
    }

    /// The game with other `parts`, whose moves are legal from `start`, in the place of its own.
    /// Prose around it that holds moves becomes its comments.
    pub(crate) fn game_of<'a>(
        &self,
        start: Position,
        parts: impl IntoIterator<Item = Element<'a>>,
    ) -> Game {
        let lexed = self.lexed();
        let mut builder = Builder::new(&lexed);
        for comment in self.unchecked_prose(lexed.above()) {
            builder.movetext.push_text(TextKind::Braced, comment);
        }
        let mut track = Track::new(start);
        for part in parts {
            match part {
                Element::Move(san) => {
                    let mv = san.map(|san| san.mv);
                    if builder.lines.len() == 1 {
                        track.advance(&track.position().after_move_or_pass(mv));
                    }
                    builder.push_move(san);
                }
                Element::Open => builder.open(),
                Element::Close => builder.end_line(),
                Element::Note(token, text) => builder.note(token, text),
                Element::Doubt(spelling) => builder.doubt = Some(spelling.into()),
                Element::Comment(comment) => {
                    builder.line();
                    builder.movetext.push_text(TextKind::Free, &comment);
                }
            }
        }
        let mut game = builder.finish(&lexed, track, lexed.below().0);
        for comment in self.unchecked_prose(lexed.below().1) {
            game.closing.push_text(TextKind::Braced, comment);
        }
        game
    }

    /// The prose among `tokens` that holds moves, cut at its braces, which a comment cannot hold.
    fn unchecked_prose<'a>(&'a self, tokens: &'a [Token]) -> impl Iterator<Item = &'a str> {
        let text = self.lexed().text;
        let prose = tokens
            .iter()
            .filter(|&&token| self.is_unchecked_prose(token));
        let parts = prose.flat_map(move |token| token.span.text(text).split(['{', '}']));
        parts.map(str::trim).filter(|part| !part.is_empty())
    }
}

impl Game {
    /// Keeps the comments and the prose around another copy's moves, after the result.
    pub(crate) fn add_comments_around(&mut self, copy: &Record) {
        let lexed = copy.lexed();
        let below = &lexed.tokens[lexed.movetext.end..];
        let around = lexed.head().iter().chain(below);
        let mut kept: HashSet<_> = self.closing_comments().map(String::from).collect();
        for (_, text) in around.filter_map(|&token| text_of(token, lexed.text)) {
            if kept.insert(text.to_string()) {
                self.closing.push_text(TextKind::Free, &text);
            }
        }
    }
}

struct Builder {
    movetext: Movetext,
    move_places: Vec<usize>,
    /// The main line, and the variations that are open in it.
    lines: Vec<OpenLine>,
    /// The spelling of the next move, if it could also mean another.
    doubt: Option<String>,
}

#[derive(Default)]
struct OpenLine {
    /// The index of its `Item::Variation`. The main line has none.
    ///
    /// A variation at the start of another is one more alternative to the same move, so `((d4) c4)`
    /// becomes `(d4) (c4)`. The outer one gives its bracket away, and gets another when it needs one.
    bracket: Option<usize>,
    has_move: bool,
    /// NAGs that came before the first move, as in `($142 2. d4)`. They are about that move.
    early_nags: Vec<u32>,
}

impl Builder {
    /// The movetext starts with the comments and the prose that stand among the tags.
    fn new(lexed: &GameText<'_>) -> Builder {
        let mut movetext = Movetext::default();
        movetext.items.reserve(lexed.movetext.len().min(1024));
        for &token in &lexed.head()[lexed.above().len()..] {
            match text_of(token, lexed.text) {
                Some((TextKind::Escape, text)) => movetext.push_text(TextKind::Escape, &text),
                Some((_, text)) => movetext.push_text(TextKind::Stray, &text),
                None => {}
            }
        }
        Builder {
            movetext,
            move_places: Vec::with_capacity(128),
            lines: vec![OpenLine::default()],
            doubt: None,
        }
    }

    /// `below` are the comments after the result.
    fn finish(mut self, lexed: &GameText<'_>, track: Track, below: &[Token]) -> Game {
        self.end_line();
        let mut closing = Movetext::default();
        for (kind, text) in below.iter().filter_map(|&token| text_of(token, lexed.text)) {
            closing.push_text(kind, &text);
        }
        let mut tags = tags::of_text(lexed);
        let is_untold = track.plies() == 0 && !tags.iter().any(TagPair::tells_variant);
        // Only its first move said that this is Portal Chess, and that was not played.
        let has_portals = !track.position().is_orthodox();
        if is_untold && has_portals {
            tags.push(TagPair::known(TagName::Variant, "Portal"));
        }
        Game {
            is_undecided: is_untold && !has_portals,
            tags,
            movetext: self.movetext,
            move_places: self.move_places,
            closing,
            track,
            result: Some(lexed.result()),
        }
    }

    #[inline(always)]
    fn take(&mut self, event: Event<'_>, text: &str) {
        match event {
            Event::Played { mv: None, .. } => self.push_move(None),
            Event::Played {
                mv: Some(mv),
                before,
                track,
                ..
            } => {
                let san = San::new(before, before.canonical(mv), track.position());
                self.push_move(Some(san))
            }
            Event::Open => self.open(),
            Event::Close => self.end_line(),
            Event::Note { token, .. } => self.note(token, text),
            Event::Doubt(spelling) => self.doubt = Some(spelling.text(text).into()),
            Event::Start(_) | Event::Unplayed(_) => {}
        }
    }

    /// The innermost line, ready to take an item.
    #[inline(always)]
    fn line(&mut self) -> &mut OpenLine {
        let innermost = self.lines.len() - 1;
        let line = &mut self.lines[innermost];
        if innermost > 0 && line.bracket.is_none() {
            line.bracket = Some(self.movetext.open_variation());
        }
        line
    }

    #[inline(always)]
    fn push_move(&mut self, san: Option<San>) {
        let is_first = !std::mem::replace(&mut self.line().has_move, true);
        if self.lines.len() == 1 {
            self.move_places.push(self.movetext.items.len());
        }
        self.movetext.items.push(Item::Move(san));
        if is_first {
            let nags = std::mem::take(&mut self.line().early_nags);
            self.movetext.items.extend(nags.into_iter().map(Item::Nag));
        }
        if let Some(spelling) = self.doubt.take() {
            self.movetext
                .push_text(TextKind::Braced, &format!("written {spelling}"));
        }
    }

    fn note(&mut self, token: Token, text: &str) {
        let line = self.line();
        match token.kind {
            TokenKind::Nag(nag) if line.has_move => self.movetext.items.push(Item::Nag(nag)),
            TokenKind::Nag(nag) => line.early_nags.push(nag),
            _ => {
                if let Some((kind, text)) = text_of(token, text) {
                    self.movetext.push_text(kind, &text);
                }
            }
        }
    }

    fn open(&mut self) {
        let empty_outer = self.lines.last_mut().filter(|outer| !outer.has_move);
        let given = empty_outer.and_then(|outer| outer.bracket.take());
        self.lines.push(OpenLine {
            bracket: given.or_else(|| Some(self.movetext.open_variation())),
            ..OpenLine::default()
        });
    }

    fn end_line(&mut self) {
        let Some(line) = self.lines.pop() else { return };
        self.doubt = None;
        // Other readers lose the game at a NAG that follows no move.
        for nag in line.early_nags {
            self.movetext.push_text(TextKind::Stray, &format!("${nag}"));
        }
        if let Some(index) = line.bracket {
            self.movetext.close_variation(index);
        }
    }
}

/// What is kept of a token that is neither a move nor a NAG.
fn text_of(token: Token, whole: &str) -> Option<(TextKind, Cow<'_, str>)> {
    let written = token.span.text(whole);
    match (token.kind, token.comment(whole)) {
        (TokenKind::Comment(CommentStyle::Braces | CommentStyle::NestedBrace), Some(comment)) => {
            Some((TextKind::Braced, comment))
        }
        (_, Some(comment)) => Some((TextKind::Free, comment)),
        (TokenKind::Comment(_), None) => {
            Some((TextKind::Escape, written.trim_end_matches(is_space).into()))
        }
        // Other readers would end the game at a result inside a variation.
        (TokenKind::Result(result), _) => {
            let score = odd_score(written).unwrap_or(result.text());
            Some((TextKind::Stray, score.into()))
        }
        (TokenKind::Prose | TokenKind::Number(..), _) => Some((TextKind::Stray, written.into())),
        _ => None,
    }
}
