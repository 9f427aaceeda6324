//! Walking a game's tokens. Variations use an explicit stack, so depth costs no recursion.

use super::frame::{loose_fault, outside_fault, result_faults, stopping_fault, structural_fault};
use super::numbers::Count;
use super::run::Run;
use super::start::starting_position;
use super::{
    Event, Fault, Finding, Findings, Lookback, MainLine, Settings, Track, Verdict, doubt,
    spelling_warnings, swallowed,
};
use crate::board::Color;
use crate::diagnostic::{Code, Span};
use crate::notation::WrittenMove;
use crate::notation::ppgn::{Dots, GameText, MoveNumber, Token, TokenKind};
use crate::rules::{Move, Pattern, Position};

/// Plays a game, and leaves `track` where its main line ends or stops.
pub fn replay(
    text: &GameText<'_>,
    settings: &Settings,
    track: &mut Track,
    mut observe: impl FnMut(Event<'_>),
) -> Verdict {
    let mut findings = Findings::allowing(settings.allowed);
    let is_tag = |token: &&Token| matches!(token.kind, TokenKind::Tag(_));
    for &token in text.head().iter().filter(|token| !is_tag(token)) {
        if let Some((span, fault)) = outside_fault(token, text.text) {
            findings.add_at(span, fault);
        }
    }
    let start = match starting_position(text, settings.house, &mut findings) {
        Ok(start) => start,
        Err((span, fault)) => {
            findings.add_at(span, fault);
            let unplayed = text.tokens[text.movetext.start..].iter().copied();
            for (span, fault) in unplayed.filter_map(structural_fault) {
                findings.add_at(span, fault);
            }
            return Verdict {
                findings,
                main_line: MainLine::NotStarted,
            };
        }
    };
    findings.set_start(&start);
    track.restart(start);
    observe(Event::Start(track));
    play_on(text, findings, track, observe)
}

/// Plays the movetext from where `track` stands.
pub fn play_on(
    text: &GameText<'_>,
    findings: Findings,
    track: &mut Track,
    observe: impl FnMut(Event<'_>),
) -> Verdict {
    let line = LineState {
        first_ply: track.plies(),
        number_offset: 0,
        open: None,
        resume: None,
    };
    let mut replayer = Replayer {
        text,
        track,
        findings,
        observe,
        line,
        outer: Vec::new(),
        number: None,
        is_drawn: false,
    };
    let main_line = replayer.movetext();
    if main_line == MainLine::Complete {
        replayer.check_number();
        let drawn = replayer.track.automatic_draw();
        let drawn = drawn.filter(|_| !replayer.is_drawn);
        for fault in result_faults(text, replayer.track.position(), drawn) {
            replayer.note_any(fault);
        }
    }
    for &token in &text.tokens[text.movetext.end..] {
        replayer.note_any(outside_fault(token, text.text));
    }
    Verdict {
        findings: replayer.findings,
        main_line,
    }
}

/// The main line or one variation.
struct LineState {
    first_ply: usize,
    /// By how much the last move number was off, so that a run of them warns once.
    number_offset: i64,
    /// The index of its `(`.
    open: Option<usize>,
    /// The position after the move that it replaces, where the outer line goes on.
    resume: Option<Position>,
}

struct Replayer<'a, O> {
    text: &'a GameText<'a>,
    track: &'a mut Track,
    findings: Findings,
    observe: O,
    line: LineState,
    /// The lines that wait while a variation is played.
    outer: Vec<LineState>,
    /// The index of a move number that is not due. It waits for its move, since a refused move may
    /// be what is wrong with it.
    number: Option<usize>,
    /// Whether a draw has been reported.
    is_drawn: bool,
}

/// A line cannot go on.
struct Stop;

impl<O: FnMut(Event<'_>)> Replayer<'_, O> {
    fn movetext(&mut self) -> MainLine {
        let mut index = self.text.movetext.start;
        loop {
            if self.number.is_none() {
                let run = Run {
                    text: self.text,
                    number_offset: self.line.number_offset,
                    depth: self.outer.len(),
                    is_drawn: self.is_drawn,
                };
                index = run.play(index, self.track, &mut self.observe);
            }
            let Some(&token) = self.text.tokens[..self.text.movetext.end].get(index) else {
                return MainLine::Complete;
            };
            index = match self.any_token(index, token) {
                Ok(()) => index + 1,
                Err(Stop) => match self.skip_line(index) {
                    Some(close) => close,
                    None => return MainLine::Stopped,
                },
            };
        }
    }

    fn play(&mut self, index: usize, written: &WrittenMove) -> Result<(), Stop> {
        let Some(found) = self.track.position().find(&written.pattern) else {
            return self.refuse(index, written);
        };
        let token = self.text.tokens[index];
        self.check_number_of(token)?;
        if !self.is_drawn
            && let Some(draw) = self.track.drawn()
        {
            self.is_drawn = true;
            self.note(token.span, Fault::AlreadyDrawn(draw));
        }
        let before = *self.track.position();
        spelling_warnings(&before, written, &found, |warning| {
            self.note(token.span, Fault::Spelling(warning, found.mv));
        });
        if let Some(spelling) = doubt::spelling_in_doubt(self.text, index, &before, found.mv) {
            (self.observe)(Event::Doubt(spelling));
        }
        if let Some(fault) = doubt::of_move(self.text, index, &before, found.mv) {
            self.note(token.span, fault);
        }
        self.advance(Some(found.mv), &found.after);
        Ok(())
    }

    fn advance(&mut self, mv: Option<Move>, after: &Position) {
        let before = *self.track.position();
        self.track.advance(after);
        (self.observe)(Event::Played {
            mv,
            before: &before,
            track: self.track,
            depth: self.outer.len(),
        });
    }

    #[cold]
    fn refuse(&mut self, index: usize, written: &WrittenMove) -> Result<(), Stop> {
        let position = *self.track.position();
        let token = self.text.tokens[index];
        let may_pass = written.pattern == Pattern::Null
            && (!self.outer.is_empty() || self.findings.allows(Code::NullMove));
        if may_pass && let Some(after) = position.passed() {
            self.check_number_of(token)?;
            self.advance(None, &after);
            return Ok(());
        }
        let refusal = if may_pass {
            position.null_move_refusal()
        } else {
            let start = self.track.position_at(0);
            let refusal = position.refusal(&written.pattern);
            refusal.map(|refusal| refusal.in_game_from(&start, position.turn()))
        };
        let plies = (self.track.plies() - self.line.first_ply).min(Lookback::MAX_PLIES);
        let lookback = Box::new(Lookback {
            from: self.track.position_at(self.track.plies() - plies),
            plies,
        });
        // A property test holds that there is a reason whenever there is no move.
        let fault = refusal.map_or(Fault::NotAMove { token: index }, |refusal| Fault::Refused {
            refusal,
            token: index,
            lookback,
        });
        self.stop(token.span, fault)
    }

    fn any_token(&mut self, index: usize, token: Token) -> Result<(), Stop> {
        let is_whites = self.track.position().turn() == Color::White;
        match token.kind {
            TokenKind::Move(written) => return self.play(index, &written),
            TokenKind::Number(number) => self.read_number(index, number),
            TokenKind::Ellipsis if is_whites => self.number = Some(index),
            TokenKind::Ellipsis => {}
            TokenKind::Open => return self.open(index),
            TokenKind::Comment(_) if let Some((span, fault)) = self.swallowed_by(index) => {
                return self.stop(span, fault);
            }
            TokenKind::Close => self.close(),
            TokenKind::Result(_) if self.outer.is_empty() => {}
            TokenKind::Nag(_) => {
                (self.observe)(Event::Note { token });
                if let Some((span, fault)) = doubt::of_nag(self.text, index, self.track.position())
                {
                    (self.observe)(Event::Doubt(span));
                    self.note(span, fault);
                }
            }
            TokenKind::Comment(_) | TokenKind::Result(_) | TokenKind::Prose => {
                self.note_any(loose_fault(token, self.text.text));
                (self.observe)(Event::Note { token });
            }
            TokenKind::UnclosedComment | TokenKind::TooDeep => return Err(Stop),
            _ => {
                let (span, fault) = stopping_fault(self.text, index);
                return self.stop(span, fault);
            }
        }
        Ok(())
    }

    /// The fault of a comment that holds the next moves, unless that is allowed.
    fn swallowed_by(&self, index: usize) -> Option<(Span, Fault)> {
        let (game, token) = (self.text, self.text.tokens[index]);
        let is_above_moves = self.track.plies() == 0 && self.line.open.is_none();
        let outside = || is_above_moves.then(|| swallowed::of_comment_outside(token, game.text))?;
        let own = swallowed::of_comment(game, index, self.track.position(), self.count());
        let found = own.or_else(outside)?;
        let code = found.1.code();
        (code != Code::UncheckedMoves || !self.findings.allows(code)).then_some(found)
    }

    fn open(&mut self, index: usize) -> Result<(), Stop> {
        let token = self.text.tokens[index];
        self.check_number();
        let has_move = self.track.plies() > self.line.first_ply;
        if !has_move && self.outer.is_empty() {
            let is_too_deep = |token: &Token| token.kind == TokenKind::TooDeep;
            if self.text.tokens.iter().any(is_too_deep) {
                return Err(Stop);
            }
            return self.stop(token.span, Fault::VariationWithoutMove);
        }
        // A variation at the start of another is one more alternative to the same move.
        let resume = has_move.then(|| *self.track.position());
        let first_ply = self.track.plies() - usize::from(has_move);
        self.track.rewind(first_ply);
        let variation = LineState {
            first_ply,
            number_offset: self.line.number_offset,
            open: Some(index),
            resume,
        };
        self.outer
            .push(std::mem::replace(&mut self.line, variation));
        (self.observe)(Event::Open);
        Ok(())
    }

    fn close(&mut self) {
        self.check_number();
        let Some(line) = self.outer.pop() else {
            return;
        };
        self.track.rewind(self.line.first_ply);
        if let Some(position) = &self.line.resume {
            self.track.advance(position);
        }
        self.line = line;
        (self.observe)(Event::Close);
    }

    /// Passes over the rest of a line that stops at `index`. Returns the index of its `)`, if it
    /// has one.
    #[cold]
    fn skip_line(&mut self, index: usize) -> Option<usize> {
        let mut depth = 0;
        self.number = None;
        for index in index..self.text.movetext.end {
            let token = self.text.tokens[index];
            depth += token.nesting();
            if depth < 0 {
                return Some(index);
            }
            self.note_any(structural_fault(token));
            (self.observe)(Event::Unplayed(token));
        }
        while !self.outer.is_empty() {
            self.close();
        }
        None
    }

    fn count(&self) -> Count {
        Count::new(self.track.position(), self.line.number_offset)
    }

    fn read_number(&mut self, index: usize, number: MoveNumber) {
        let dots = number.dots();
        let token = self.text.tokens[index];
        let position = self.track.position();
        let offset = i64::from(number.value()) - i64::from(position.fullmove_number());
        let is_whites = position.turn() == Color::White;
        let doubt = doubt::of_number(self.text, index, position);
        // Digits that are not the number of a move may be a time or what is left of a move.
        let becomes_comment = match doubt {
            Some(_) => offset != 0 || dots == Dots::None,
            None if offset != self.line.number_offset || (is_whites && dots == Dots::Ellipsis) => {
                self.number = Some(index);
                offset != 0 && dots == Dots::None
            }
            None => !is_whites && self.text.numbered_ply(index).is_none(),
        };
        if becomes_comment {
            (self.observe)(Event::Note { token });
        }
        self.note_any(doubt);
    }

    /// Judges the number of the legal move `token`.
    fn check_number_of(&mut self, token: Token) -> Result<(), Stop> {
        let turn = self.track.position().turn();
        let Some(index) = self.number else {
            return Ok(());
        };
        let is_first = self.track.plies() == self.line.first_ply;
        let open = self.line.open.filter(|_| is_first);
        let replaced = open.and_then(|open| self.text.move_before(open));
        match (self.count().error(self.text, index, turn), replaced) {
            (None, _) => self.check_number(),
            (Some(Fault::MissingMove), Some(Token { span: replaced, .. })) => {
                return self.stop(token.span, Fault::VariationGoesOn { replaced });
            }
            (Some(Fault::MissingMove), None) => return self.stop(token.span, Fault::MissingMove),
            // No other game can start in the middle of a variation.
            (Some(_), None) if self.line.open.is_some() => self.check_number(),
            (Some(fault), _) => return self.stop(self.text.tokens[index].span, fault),
        }
        Ok(())
    }

    /// Warns of the number that waits. Unless it is mistyped, the later ones are expected to follow it.
    fn check_number(&mut self) {
        let Some(index) = self.number.take() else {
            return;
        };
        let token = self.text.tokens[index];
        let Some(number) = token.number() else { return };
        let position = self.track.position();
        let offset = i64::from(number.value()) - i64::from(position.fullmove_number());
        let is_wrong =
            offset != 0 || (number.dots() == Dots::Ellipsis && position.turn() == Color::White);
        let is_number = self.text.numbered_ply(index).is_some();
        if is_number && (offset == 0 || !self.count().is_confirmed(self.text, index)) {
            self.line.number_offset = offset;
        }
        if is_wrong {
            self.note(token.span, Fault::MoveNumber);
        }
    }

    #[cold]
    fn note(&mut self, span: Span, fault: Fault) {
        self.findings.add(Finding {
            fault,
            span,
            ply: self.track.plies(),
            position: Some(*self.track.position()),
        });
    }

    fn note_any(&mut self, fault: Option<(Span, Fault)>) {
        if let Some((span, fault)) = fault {
            self.note(span, fault);
        }
    }

    fn stop(&mut self, span: Span, fault: Fault) -> Result<(), Stop> {
        self.note(span, fault);
        Err(Stop)
    }
}
