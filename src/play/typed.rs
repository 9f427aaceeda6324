//! Moves and FENs that are typed by themselves, outside a game's text.

use super::neutral::with_figurines;
use crate::diagnostic::{Code, Diagnostic, Location, Locator, say};
use crate::explain::Explainer;
use crate::game::{Game, MoveError, PlayedMove, ReadOptions};
use crate::message::Locale;
use crate::notation::ppgn::{GameText, Token, Variant, read_lone_move, read_movetext, read_typed};
use crate::notation::{Fen, Language, San};
use crate::replay::{Event, Fault, Findings, MAX_KEPT, Track, play_on};
use crate::rules::{Move, Portals, Position};

/// What came of typed moves. The game stands after the last one that could be played.
pub struct Reply {
    /// The last move that was played.
    pub last: Option<PlayedMove>,
    /// The warnings, and the error if there is one.
    pub diagnostics: Vec<Diagnostic>,
}

impl Reply {
    /// The error that stopped the moves.
    pub fn error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|found| found.is_error())
    }

    /// The one move that was typed and its warnings, or else its error.
    pub(super) fn into_result(mut self) -> Result<(Move, Vec<Diagnostic>), MoveError> {
        if let Some(mv) = self.last.and_then(|played| played.mv()) {
            return Ok((mv, self.diagnostics));
        }
        let index = self.diagnostics.iter().position(Diagnostic::is_error);
        let error = self.diagnostics.swap_remove(index.unwrap_or(0));
        Err(MoveError::new(error))
    }
}

impl Game {
    /// Plays one move, written in algebraic or coordinate notation.
    ///
    /// # Errors
    ///
    /// The text is not one legal move. The game is then unchanged.
    pub fn play(&mut self, text: &str) -> Result<Move, MoveError> {
        let reply = self.enter(text, ReadOptions::default().without_warnings());
        reply.into_result().map(|(mv, _)| mv)
    }

    /// Like [`Game::play`], but in the piece letters of `options`, and it returns the warnings.
    ///
    /// ```
    /// use portalchess::{Code, Game, Language, Position, ReadOptions};
    ///
    /// let polish = ReadOptions::default().language(Language::Polish);
    /// let warnings = Game::new(Position::orthodox_start()).play_with("Sxf3", polish)?;
    /// assert_eq!(warnings[0].code(), Code::CaptureMark);
    /// # Ok::<(), portalchess::MoveError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is not one legal move. The game is then unchanged.
    pub fn play_with(
        &mut self,
        text: &str,
        options: ReadOptions,
    ) -> Result<Vec<Diagnostic>, MoveError> {
        let reply = self.enter(text, options.disallow(Code::NullMove));
        reply.into_result().map(|(_, warnings)| warnings)
    }

    /// Plays one of the position's [legal moves](Position::legal_moves).
    ///
    /// # Errors
    ///
    /// The move is not legal here. The game is then unchanged.
    pub fn play_move(&mut self, mv: Move) -> Result<PlayedMove, MoveError> {
        let position = self.position();
        let Some(played) = position.played(mv) else {
            let refusal = position.parse_move(&mv.to_string()).err();
            return Err(refusal.unwrap_or_else(|| {
                let why = say!("error-other-position", written = mv.to_string());
                MoveError::new(Diagnostic::of(Code::Unreachable, why, Locale::ENGLISH))
            }));
        };
        self.push(played);
        Ok(played)
    }

    /// A game that starts from a FEN, if that is a position, and the error or the warnings.
    pub fn from_fen(fen: &str, options: ReadOptions) -> (Option<Game>, Vec<Diagnostic>) {
        let mut findings = Findings::allowing(options.allowed);
        let start = match Fen::parse(fen).and_then(|fen| fen.position(options.house)) {
            Ok((position, dropped)) => {
                for (part, span) in dropped {
                    findings.add_at(span, Fault::FenRepaired(part));
                }
                findings.set_start(&position);
                Some(position)
            }
            Err(error) => {
                findings.add_at(error.place(), Fault::BadFen(error.message().into()));
                None
            }
        };
        let text = GameText::of_moves(fen, &[], Language::English);
        (start.map(Game::new), explain_all(&text, &findings, options))
    }

    /// Plays a text that must be exactly one move.
    pub fn enter(&mut self, text: &str, options: ReadOptions) -> Reply {
        let text = unquoted(text);
        if self.is_undecided {
            let tokens = read_movetext(text, options.language, Variant::Portal);
            self.assume(Variant::of_game(&tokens, text));
        }
        let token = read_lone_move(text, options.language, self.position());
        self.play_tokens(text, &[token], options)
    }

    /// Plays any number of moves, with numbers and annotations as in a game.
    pub fn enter_all(&mut self, text: &str, options: ReadOptions) -> Reply {
        let text = unquoted(text);
        let tokens = read_typed(text, options.language, self.position());
        self.play_tokens(text, &tokens, options)
    }

    /// Plays single moves up to the first error, with as many warnings as one game may have.
    pub(crate) fn enter_each(
        &mut self,
        moves: &[String],
        mut options: ReadOptions,
    ) -> Vec<Diagnostic> {
        let mut diagnostics = Vec::new();
        for text in moves {
            let reply = self.enter(text, options);
            let is_drawn = |found: &Diagnostic| found.code == Code::AlreadyDrawn;
            if reply.diagnostics.iter().any(is_drawn) {
                options = options.allow(Code::AlreadyDrawn);
            }
            diagnostics.extend(reply.diagnostics);
            if reply.last.is_none() {
                break;
            }
            if diagnostics.len() >= MAX_KEPT - 1 {
                diagnostics.truncate(MAX_KEPT - 1);
                options = options.without_warnings();
            }
        }
        diagnostics
    }

    /// Sets up the usual start of `variant`, if nothing says yet which game this is.
    pub(crate) fn assume(&mut self, variant: Variant) {
        if self.is_undecided {
            let portals = match variant {
                Variant::Portal => Portals::Unplaced,
                _ => Portals::Absent,
            };
            self.track = Track::new(Position::opening(portals, self.position().house_rules()));
        }
    }

    fn play_tokens(&mut self, text: &str, tokens: &[Token], options: ReadOptions) -> Reply {
        let text = GameText::of_moves(text, tokens, options.language);
        let mut moves = Vec::new();
        let findings = Findings::allowing(options.allowed);
        let verdict = play_on(&text, findings, &mut self.track, |event| {
            if let Event::Played {
                mv,
                before,
                track,
                depth: 0,
            } = event
            {
                moves.push(mv.map(|mv| San::new(before, before.canonical(mv), track.position())));
            }
        });
        let mut last = None;
        if !moves.is_empty() {
            self.push_moves(moves);
            last = self.last_move();
        }
        Reply {
            last,
            diagnostics: explain_all(&text, &verdict.findings, options),
        }
    }
}

impl Position {
    /// The legal move that a text in algebraic or coordinate notation means.
    ///
    /// # Errors
    ///
    /// The text is not one legal move.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        Game::new(*self).play(text)
    }

    /// The move that a text in these piece letters asks for, legal or not, in a spelling that means
    /// the same in all letters. There is none if the text is no move.
    ///
    /// ```
    /// use portalchess::{Language, Position};
    ///
    /// let start = Position::orthodox_start();
    /// assert_eq!(start.neutral_spelling("wc7", Language::Polish).unwrap(), "♖c7");
    /// assert_eq!(start.neutral_spelling("e7-e8H", Language::Polish).unwrap(), "e7e8=♕");
    /// assert_eq!(start.neutral_spelling("Wc7", Language::English), None);
    /// ```
    pub fn neutral_spelling(&self, text: &str, language: Language) -> Option<String> {
        let written = read_lone_move(unquoted(text), language, self).written()?;
        Some(with_figurines(written.pattern))
    }
}

/// Some shells pass the quotes on.
fn unquoted(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'“”„‘’".contains(c))
}

fn explain_all(text: &GameText<'_>, findings: &Findings, options: ReadOptions) -> Vec<Diagnostic> {
    Explainer::new(text, Locator::new(Location::START), options).explain_each(findings.kept())
}
