//! Moves and FENs that are typed by themselves, outside a game's text.

use super::{Diagnostic, Explainer};
use crate::diagnostic::{Code, CodeSet, Location, Locator, Span};
use crate::notation::ppgn::{GameText, Token, TokenKind, Variant, read_movetext};
use crate::notation::{Fen, Language};
use crate::replay::{Event, Fault, Findings, Game, MAX_KEPT, play_on};
use crate::rules::{HouseRules, Move, Position};

/// How typed moves are read.
#[derive(Clone, Copy, Default)]
pub struct Typed {
    pub language: Language,
    /// The warnings that are not wanted.
    pub allowed: CodeSet,
}

/// What came of typed moves. The game stands after the last one that could be played.
pub struct Outcome {
    /// The last move played, and the position before it.
    pub last: Option<(Position, Move)>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Outcome {
    pub fn error(&self) -> Option<&Diagnostic> {
        self.diagnostics
            .iter()
            .find(|diagnostic| diagnostic.code.is_error())
    }
}

impl Typed {
    /// Plays any number of moves, with numbers and annotations as in a game.
    pub fn play_all(self, game: &mut Game, text: &str) -> Outcome {
        let text = unquoted(text);
        self.play(game, text, &self.tokens(game, text))
    }

    /// Plays a list of single moves from a FEN, or else from the start. There is no game if the FEN is no position.
    pub fn play_from(
        self,
        fen: Option<&str>,
        house: HouseRules,
        moves: &[String],
    ) -> (Option<Game>, Vec<Diagnostic>) {
        let (start, mut diagnostics) = match fen {
            Some(fen) => read_fen(fen, house, self.allowed),
            None => (Some(Position::start(house)), Vec::new()),
        };
        let mut game = start.map(Game::new);
        if let Some(game) = &mut game {
            diagnostics.extend(self.play_each(game, moves));
        }
        (game, diagnostics)
    }

    /// Plays up to the first error, with as many warnings as one game may have.
    fn play_each(mut self, game: &mut Game, moves: &[String]) -> Vec<Diagnostic> {
        let mut diagnostics = Vec::new();
        for text in moves {
            let outcome = self.play_one(game, text);
            diagnostics.extend(outcome.diagnostics);
            if outcome.last.is_none() {
                break;
            } else if diagnostics.len() >= MAX_KEPT - 1 {
                diagnostics.truncate(MAX_KEPT - 1);
                self.allowed = CodeSet::warnings();
            } else if diagnostics
                .iter()
                .any(|known| known.code == Code::AlreadyDrawn)
            {
                self.allowed = self.allowed.with(Code::AlreadyDrawn);
            }
        }
        diagnostics
    }

    /// Plays a text that must be exactly one move.
    pub fn play_one(self, game: &mut Game, text: &str) -> Outcome {
        let text = unquoted(text);
        let mut tokens = self.tokens(game, text);
        tokens.retain(|token| !matches!(token.kind, TokenKind::Number(_) | TokenKind::Nag(_)));
        if !matches!(
            tokens[..],
            [Token {
                kind: TokenKind::Move(_),
                ..
            }]
        ) {
            tokens = vec![Token {
                kind: TokenKind::Unknown,
                span: Span::new(0, text.len()),
            }];
        }
        self.play(game, text, &tokens)
    }

    fn tokens(self, game: &Game, text: &str) -> Vec<Token> {
        read_movetext(text, self.language, Variant::of(game.position()))
    }

    fn play(self, game: &mut Game, text: &str, tokens: &[Token]) -> Outcome {
        let (text, mut last) = (GameText::of_moves(text, tokens, self.language), None);
        let verdict = play_on(&text, Findings::allowing(self.allowed), game, |event| {
            if let Event::Played {
                mv: Some(mv),
                before,
                depth: 0,
                ..
            } = event
            {
                last = Some((*before, before.canonical(mv)));
            }
        });
        Outcome {
            last,
            diagnostics: explain_all(&text, &verdict.findings),
        }
    }
}

/// Some shells pass the quotes on.
fn unquoted(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'“”„‘’".contains(c))
}

fn explain_all(text: &GameText<'_>, findings: &Findings) -> Vec<Diagnostic> {
    Explainer::new(text, Locator::new(Location::START)).explain_each(findings.kept())
}

/// The position of a FEN, if it is one, and the error or the warnings.
pub fn read_fen(
    fen: &str,
    house: HouseRules,
    allowed: CodeSet,
) -> (Option<Position>, Vec<Diagnostic>) {
    let mut findings = Findings::allowing(allowed);
    let read = Fen::parse(fen).and_then(|fen| fen.position(house));
    match &read {
        Ok((position, repairs)) => {
            repairs
                .iter()
                .for_each(|repair| findings.add_at(repair.span, Fault::FenRepaired(repair.repair)));
            findings.set_start(position);
        }
        Err(error) => findings.add_at(error.place(), Fault::BadFen(error.to_string())),
    }
    (
        read.ok().map(|(position, _)| position),
        explain_all(&GameText::of_moves(fen, &[], Language::English), &findings),
    )
}

/// Why a text is not a legal move. It is displayed as the cause, with pieces and squares.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct MoveError {
    code: Code,
    message: String,
    suggestions: Vec<String>,
}

impl MoveError {
    /// The kind of fault.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Up to five legal moves that were probably meant, best first, in algebraic notation.
    pub fn suggestions(&self) -> &[String] {
        &self.suggestions
    }
}

impl Game {
    /// Plays one move, written in algebraic or coordinate notation. After an error the game is unchanged.
    pub fn play(&mut self, text: &str) -> Result<Move, MoveError> {
        let mut outcome = Typed {
            allowed: CodeSet::warnings(),
            ..Typed::default()
        }
        .play_one(self, text);
        outcome.last.map(|(_, mv)| mv).ok_or_else(|| {
            let Diagnostic {
                code,
                wording,
                suggestions,
                ..
            } = outcome.diagnostics.remove(0);
            MoveError {
                code,
                message: wording.message,
                suggestions,
            }
        })
    }
}

impl Position {
    /// The legal move that a text in algebraic or coordinate notation means.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        Game::new(*self).play(text)
    }
}
