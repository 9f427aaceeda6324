//! Answering questions about a game, for a program that has no rules of its own.

mod json;

pub use json::AnswerJson;

use crate::diagnostic::{Code, Diagnostic};
use crate::game::{Game, PlayedMove, ReadOptions};
use crate::message;
use crate::message::{Locale, Value};
use crate::notation::ppgn::GameResult;
use crate::rules::Position;
use crate::search::{Assessment, Opponent};

/// Answers what the `query` command answers. Each question stands by itself.
///
/// ```
/// use portalchess::{Code, Query, Referee};
///
/// let referee = Referee::default();
/// let answer = referee.answer(&Query::default().play(["O@e4", "O@a5"]));
/// assert_eq!(answer.moves().len(), 28);
///
/// let answer = referee.answer(&Query::game("1. O@c4 O@h5 2. e3 a6").play(["Bb5"]));
/// assert_eq!(answer.diagnostics()[0].code(), Code::MustTeleport);
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Referee {
    options: ReadOptions,
}

/// A start, and moves to play from it. By default the start is that of Portal Chess.
#[derive(Clone, Debug, Default)]
pub struct Query {
    start: Start,
    moves: Vec<String>,
    opponent: Option<Opponent>,
    result: Option<GameResult>,
}

#[derive(Clone, Debug, Default)]
enum Start {
    #[default]
    Usual,
    Fen(String),
    Game(String),
}

/// The game that a [`Query`] leads to, or why there is none.
#[derive(Clone, Debug)]
pub struct Answer {
    game: Option<Game>,
    assessment: Option<Assessment>,
    diagnostics: Vec<Diagnostic>,
}

impl Query {
    /// Starts from an extended FEN.
    pub fn fen(fen: impl Into<String>) -> Query {
        Query {
            start: Start::Fen(fen.into()),
            ..Query::default()
        }
    }

    /// Goes on with the one game that this PPGN text holds.
    pub fn game(ppgn: impl Into<String>) -> Query {
        Query {
            start: Start::Game(ppgn.into()),
            ..Query::default()
        }
    }

    /// Also asks for the [best move](Answer::best) that `opponent` finds.
    #[must_use]
    pub fn opponent(mut self, opponent: Opponent) -> Query {
        self.opponent = Some(opponent);
        self
    }

    /// Ends the game after its moves, by a resignation or an agreed draw. It is an error to
    /// contradict a checkmate or a stalemate.
    #[must_use]
    pub fn result(mut self, result: GameResult) -> Query {
        self.result = Some(result);
        self
    }

    /// Then plays these moves, each in algebraic or coordinate notation.
    #[must_use]
    pub fn play(mut self, moves: impl IntoIterator<Item = impl Into<String>>) -> Query {
        self.moves.extend(moves.into_iter().map(Into::into));
        self
    }
}

impl Referee {
    /// A referee that reads games and moves as `options` say.
    pub fn new(options: ReadOptions) -> Referee {
        Referee { options }
    }

    /// Plays the query up to its first error.
    pub fn answer(&self, query: &Query) -> Answer {
        let options = self.options;
        let (mut game, mut diagnostics) = match &query.start {
            Start::Usual => (Some(Game::new(Position::start(options.house))), Vec::new()),
            Start::Fen(fen) => Game::from_fen(fen, options),
            Start::Game(ppgn) => Game::read(ppgn, options),
        };
        let has_error = |found: &[Diagnostic]| found.iter().any(Diagnostic::is_error);
        if let Some(game) = game.as_mut().filter(|_| !has_error(&diagnostics)) {
            diagnostics.extend(game.enter_each(&query.moves, options));
        }
        if let (Some(game), Some(result)) = (&mut game, query.result)
            && !has_error(&diagnostics)
        {
            diagnostics.extend(end(game, result, options.locale));
        }
        let game = game.filter(|_| !has_error(&diagnostics));
        let assessment = match (&game, &query.opponent) {
            (Some(game), Some(opponent)) if game.result() == GameResult::Unfinished => {
                opponent.assess(game)
            }
            _ => None,
        };
        Answer {
            game,
            assessment,
            diagnostics,
        }
    }
}

/// Sets the result, or says why the rules give another.
fn end(game: &mut Game, result: GameResult, locale: Locale) -> Option<Diagnostic> {
    game.set_result(result);
    let right = game.result();
    (result != GameResult::Unfinished && result != right).then(|| {
        let (result, status) = (Value::text(right), Value::text(game.position().status()));
        let why = message!("query-wrong-result", result, status);
        Diagnostic::unplaced(Code::WrongResult, locale.say(&why))
    })
}

impl Answer {
    fn refusal(code: Code, why: impl Into<String>) -> Answer {
        Answer {
            game: None,
            assessment: None,
            diagnostics: vec![Diagnostic::unplaced(code, why)],
        }
    }

    /// The game after the moves. After an error there is none.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The legal moves there, in the byte order of their English algebraic spellings.
    pub fn moves(&self) -> Vec<PlayedMove> {
        let position = self.game.iter().map(Game::position);
        position.flat_map(Position::sorted_moves).collect()
    }

    /// The opponent's move, if the query has an [opponent](Query::opponent) and the game is not over.
    pub fn best(&self) -> Option<PlayedMove> {
        self.assessment()?.line().next()
    }

    /// The opponent's score, and the line that starts with that move.
    pub fn assessment(&self) -> Option<&Assessment> {
        self.assessment.as_ref()
    }

    /// The warnings, and the error if there is one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}
