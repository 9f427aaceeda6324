//! Answering questions about a game, for a program that has no rules of its own.

mod json;

pub use json::AnswerJson;

use crate::diagnostic::{Code, Diagnostic};
use crate::game::{Game, PlayedMove, ReadOptions};
use crate::message;
use crate::message::{Locale, Value};
use crate::notation::Language;
use crate::notation::ppgn::GameResult;
use crate::rules::{HouseRules, Position};
use crate::search::{Assessment, Level, Opponent};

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
///
/// let query = Query::fen("k7/8/1K6/8/8/8/8/6R1 w - - 0 1").level("2".parse()?);
/// let query = query.language("pl".parse()?).play(["Wh1", "Kb8"]);
/// assert_eq!(referee.answer(&query).best().unwrap().san(), "Rh8#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    house: Option<HouseRules>,
    language: Option<Language>,
    level: Option<Level>,
    seed: u64,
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
    best: Option<PlayedMove>,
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

    /// Plays under these house rules, unless the game has a `Rules` tag.
    #[must_use]
    pub fn house_rules(mut self, house: HouseRules) -> Query {
        self.house = Some(house);
        self
    }

    /// Also asks for the [best move](Answer::best) that an [`Opponent`] of this level finds.
    #[must_use]
    pub fn level(mut self, level: Level) -> Query {
        self.level = Some(level);
        self
    }

    /// Lets that opponent choose otherwise among moves that it likes as well. The default is 0.
    #[must_use]
    pub fn seed(self, seed: u64) -> Query {
        Query { seed, ..self }
    }

    /// Reads the moves in these piece letters, and the game too unless it has a `Pieces` tag.
    #[must_use]
    pub fn language(mut self, language: Language) -> Query {
        self.language = Some(language);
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
        let mut options = self.options;
        options.house = query.house.unwrap_or(options.house);
        options.language = query.language.unwrap_or(options.language);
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
        let assessment = match (&game, query.level) {
            (Some(game), Some(level)) if game.result() == GameResult::Unfinished => {
                Opponent::new(level).seed(query.seed).assess(game)
            }
            _ => None,
        };
        Answer {
            game,
            best: assessment.as_ref().and_then(|it| it.line().next()),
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
            best: None,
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

    /// The opponent's move, if the query has a [level](Query::level) and the game is not over.
    pub fn best(&self) -> Option<&PlayedMove> {
        self.best.as_ref()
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
