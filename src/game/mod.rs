//! Whole games as data: reading them, changing their notes and tags, and writing them.

mod build;
mod edit;
mod error;
mod joiner;
mod layout;
mod line;
pub(crate) mod movetext;
mod options;
mod played;
mod reader;
mod record;
mod rewrite;
mod route;
pub(crate) mod tags;
mod walk;
mod write;

pub(crate) use build::Element;
pub use error::{EditError, MoveError, ParseGameError};
pub use joiner::Joiner;
pub use line::{Line, Notes};
pub use movetext::TextKind;
pub use options::ReadOptions;
pub use played::PlayedMove;
pub use reader::{Reader, Records};
pub use record::Record;
pub(crate) use rewrite::with_line_ends_of;
pub use rewrite::{Form, Purpose, Rewrite};
pub use route::Route;
pub use walk::{Visit, Walk};

use crate::board::Color;
use crate::notation::San;
use crate::notation::ppgn::GameResult;
use crate::replay::Track;
use crate::rules::{Draw, HouseRules, Move, Position, Status};
use movetext::{Item, Movetext};
use tags::TagPair;

/// A game: its tags, its moves with their comments, NAGs and variations, and its result.
///
/// It is parsed from the text of one game, and displayed in canonical form.
///
/// ```
/// use portalchess::Game;
///
/// let mut game: Game = "1. O@e4 O@a5 2. Nf3 *".parse()?;
/// game.undo();
/// game.play("e4>a5")?;
/// assert!(game.to_string().ends_with("1. O@e4 O@a5 2. e4>a5 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) tags: Vec<TagPair>,
    pub(crate) movetext: Movetext,
    /// Where each move of the main line stands among the items of `movetext`.
    pub(crate) move_places: Vec<usize>,
    /// The comments after the result.
    closing: Movetext,
    pub(crate) track: Track,
    /// `None` leaves it to the rules.
    pub(crate) result: Option<GameResult>,
    /// Whether neither a tag nor a move says yet if this is Portal Chess.
    pub(crate) is_undecided: bool,
}

impl Game {
    /// A game that starts from `start`.
    pub fn new(start: Position) -> Game {
        Game {
            tags: tags::for_start(&start),
            movetext: Movetext::default(),
            move_places: Vec::new(),
            closing: Movetext::default(),
            track: Track::new(start),
            result: None,
            is_undecided: false,
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.track.position_at(0)
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        self.track.position()
    }

    /// How many moves of either player have been made.
    pub fn plies(&self) -> usize {
        self.track.plies()
    }

    /// How often the position has occurred in this game, itself included.
    pub fn repetitions(&self) -> u32 {
        self.track.repetitions()
    }

    /// The draw that is due or may be claimed. It does not stop [`Game::play`].
    pub fn draw(&self) -> Option<Draw> {
        self.position().draw(self.repetitions())
    }

    /// The result that the rules give without a claim: after checkmate, stalemate, a dead position,
    /// a fivefold repetition or 75 moves.
    pub fn ending(&self) -> Option<GameResult> {
        match self.position().status() {
            Status::Checkmate => Some(GameResult::Win(!self.position().turn())),
            Status::Stalemate | Status::InsufficientMaterial => Some(GameResult::Draw),
            Status::Setup | Status::Playing => {
                let is_drawn = self.draw().is_some_and(Draw::is_automatic);
                is_drawn.then_some(GameResult::Draw)
            }
        }
    }

    /// The result that was read or set since the last change of the moves, or else the
    /// [ending](Game::ending).
    pub fn result(&self) -> GameResult {
        let result = self.result.or_else(|| self.ending());
        result.unwrap_or(GameResult::Unfinished)
    }

    /// Records a resignation or an agreed draw, or takes one back with
    /// [`Unfinished`](GameResult::Unfinished). It cannot overrule checkmate or stalemate.
    pub fn set_result(&mut self, result: GameResult) {
        let is_open = result != GameResult::Unfinished && self.position().has_legal_move();
        self.result = is_open.then_some(result);
        self.update_tags();
    }

    /// Records that `player` resigns. In orthodox chess that is a draw if the other player could
    /// never mate (FIDE 5.1.2).
    ///
    /// ```
    /// use portalchess::{Color, Game, GameResult};
    ///
    /// let mut game = Game::new("7k/8/6K1/8/8/8/8/R7 w - - 0 1".parse()?);
    /// game.resign(Color::White);
    /// assert_eq!(game.result(), GameResult::Draw);
    /// # Ok::<(), portalchess::FenError>(())
    /// ```
    pub fn resign(&mut self, player: Color) {
        self.set_result(if self.position().can_mate(!player) {
            GameResult::Win(!player)
        } else {
            GameResult::Draw
        });
    }

    /// The moves of the main line, in order. [`Game::main_line`] has their notes too.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = PlayedMove> + ExactSizeIterator {
        (0..self.plies()).map(|index| self.played_at(index))
    }

    /// The move that led to [`Game::position`].
    pub fn last_move(&self) -> Option<PlayedMove> {
        self.moves().next_back()
    }

    /// The moves with their comments, NAGs and variations.
    pub fn main_line(&self) -> Line<'_> {
        Line::new(self.start(), self.movetext.part())
    }

    /// The comments that stand after the result.
    pub fn closing_comments(&self) -> impl Iterator<Item = &str> {
        self.closing.part().comments()
    }

    /// Takes back the last move, and returns it. Its comments, NAGs and variations no longer fit
    /// the game, but nothing is lost: they stay as comments.
    pub fn undo(&mut self) -> Option<PlayedMove> {
        let played = self.last_move()?;
        let kept = self.notes_as_comments(self.plies() - 1);
        self.keep_first(self.plies() - 1);
        self.movetext.append(kept.part());
        self.set_result(GameResult::Unfinished);
        Some(played)
    }

    /// The move of the main line that has `index` moves before it.
    pub(crate) fn move_at(&self, index: usize) -> Option<Move> {
        match self.movetext.items[self.move_places[index]] {
            Item::Move(san) => Some(san?.mv),
            _ => None,
        }
    }

    pub(crate) fn played_at(&self, index: usize) -> PlayedMove {
        PlayedMove::new(self.track.position_at(index), self.move_at(index))
    }

    /// Where a move stands among the items, or else their end.
    pub(crate) fn place_of(&self, ply: usize) -> usize {
        let place = self.move_places.get(ply).copied();
        place.unwrap_or(self.movetext.items.len())
    }

    /// Cuts off all after the notes of the first `plies` moves.
    pub(crate) fn keep_first(&mut self, plies: usize) {
        self.movetext.items.truncate(self.place_of(plies));
        self.move_places.truncate(plies);
        self.track.rewind(plies);
    }

    /// Plays a move of the last position.
    pub(crate) fn push(&mut self, played: PlayedMove) {
        self.track.advance(played.after());
        self.push_moves([played.to_san()]);
    }

    /// Writes down moves that the track has played already.
    pub(crate) fn push_moves(&mut self, moves: impl IntoIterator<Item = Option<San>>) {
        for mv in moves {
            self.move_places.push(self.movetext.items.len());
            self.movetext.items.push(Item::Move(mv));
        }
        self.result = None;
        self.is_undecided = false;
        self.update_tags();
    }
}

impl Default for Game {
    /// A game of Portal Chess under the default rules.
    fn default() -> Game {
        Game::new(Position::start(HouseRules::default()))
    }
}
