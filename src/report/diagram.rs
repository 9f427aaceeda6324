use crate::board::{Bitboard, Color, Square};
use crate::game::{Game, PlayedMove, Route};
use crate::message;
use crate::message::Locale;
use crate::notation::Style;
use crate::rules::{Draw, MoveKind, Position, Status};

/// A picture of a position, and what is pointed out in it.
///
/// ```
/// use portalchess::{Color, Diagram, Game};
///
/// let game: Game = "1. O@e4 O@a5 2. e4>a5".parse()?;
/// let svg = Diagram::of_game(&game).viewed_by(Color::Black).svg();
/// assert!(svg.starts_with("<svg") && svg.contains("Black to move"));
/// # Ok::<(), portalchess::ParseGameError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Diagram {
    pub(crate) position: Position,
    /// The move that led here.
    pub(crate) last_move: Option<PlayedMove>,
    /// A draw by counting, which only a game can tell of.
    pub(crate) draw: Option<Draw>,
    pub(crate) marked: Bitboard,
    /// The player at the bottom.
    pub(crate) viewer: Color,
    /// How the last move is spelled.
    pub(crate) style: Style,
    pub(crate) locale: Locale,
}

/// A stretch of the last move.
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    /// Whether it goes from the entry to the exit, and not over the board.
    pub is_teleport: bool,
}

impl Diagram {
    /// A position by itself, with White at the bottom.
    pub fn new(position: &Position) -> Diagram {
        Diagram {
            position: *position,
            last_move: None,
            draw: None,
            marked: Bitboard::EMPTY,
            viewer: Color::White,
            style: Style::default(),
            locale: Locale::ENGLISH,
        }
    }

    /// The position after a move, with arrows along its way.
    pub fn after(played: PlayedMove) -> Diagram {
        Diagram {
            last_move: Some(played),
            ..Diagram::new(played.after())
        }
    }

    /// Where a game stands, with its last move.
    pub fn of_game(game: &Game) -> Diagram {
        Diagram {
            last_move: game.last_move(),
            draw: game.draw(),
            ..Diagram::new(game.position())
        }
    }

    /// Puts this player at the bottom.
    #[must_use]
    pub fn viewed_by(self, viewer: Color) -> Diagram {
        Diagram { viewer, ..self }
    }

    /// Points out these squares, such as those of a [diagnostic](crate::Diagnostic::squares).
    #[must_use]
    pub fn marking(self, squares: impl IntoIterator<Item = Square>) -> Diagram {
        Diagram {
            marked: squares.into_iter().collect(),
            ..self
        }
    }

    /// Spells the last move in this style.
    #[must_use]
    pub fn spelled(self, style: Style) -> Diagram {
        Diagram { style, ..self }
    }

    /// Words its legend and its state in this language.
    #[must_use]
    pub fn in_locale(self, locale: Locale) -> Diagram {
        Diagram { locale, ..self }
    }

    /// Whose turn it is or how the rules have ended the game, in a few words.
    pub fn state(&self) -> String {
        let color = self.position.turn();
        self.locale.say(&match self.position.status() {
            Status::Checkmate => message!("board-checkmate", winner = !color),
            Status::Stalemate => message!("board-stalemate", color),
            Status::InsufficientMaterial => message!("board-dead-position"),
            Status::Setup => message!("board-to-place", color),
            Status::Playing if self.position.is_check() => message!("board-in-check", color),
            Status::Playing => message!("board-to-move", color),
        })
    }

    /// How the game stands, where that is more than whose turn it is.
    pub(crate) fn remark(&self) -> Option<String> {
        let draw = self.draw.filter(|draw| draw.is_automatic());
        match self.position.status() {
            Status::Playing => draw.map(|draw| self.locale.say(&draw.message())),
            _ => Some(self.state()),
        }
    }

    /// Whether the rules have ended the game.
    pub(crate) fn is_over(&self) -> bool {
        let is_drawn = self.draw.is_some_and(Draw::is_automatic);
        is_drawn || !matches!(self.position.status(), Status::Playing | Status::Setup)
    }

    /// The last move: into the entry, across to the exit, and out of it.
    pub(crate) fn arrows(&self) -> Vec<Arrow> {
        let route = self.last_move.map_or_else(Route::default, |it| it.route());
        let stops = match (route.kind(), route.squares()) {
            // In Chess960 the king may stay, and then the rook's way is shown.
            (Some(MoveKind::Castle), [from, to, rook @ ..]) if from == to => rook,
            (Some(MoveKind::Castle), squares) => &squares[..2],
            (_, squares) => squares,
        };
        let legs = stops.array_windows().enumerate();
        let arrows = legs.map(|(leg, &[from, to])| Arrow {
            from,
            to,
            is_teleport: leg == 1,
        });
        arrows.filter(|arrow| arrow.from != arrow.to).collect()
    }

    /// The squares to point out: those that are marked, or else those that the last move touched.
    pub(crate) fn touched(&self) -> Bitboard {
        if self.marked.any() {
            return self.marked;
        }
        let end = self.last_move.and_then(|played| Some(played.mv()?.to));
        let ends = self.arrows().into_iter().flat_map(|it| [it.from, it.to]);
        ends.chain(end).collect()
    }

    pub(crate) fn checked_king(&self) -> Option<Square> {
        let king = self.position.board().king(self.position.turn());
        king.filter(|_| self.position.is_check())
    }
}
