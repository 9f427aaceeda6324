use crate::board::{Bitboard, Color, Square};
use crate::game::{Game, PlayedMove};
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
    style: Style,
}

/// A stretch of the last move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub leg: Leg,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leg {
    /// Over the board.
    Travel,
    /// From the entry to the exit.
    Teleport,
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

    /// Whose turn it is or how the rules have ended the game, in a few English words.
    pub fn state(&self) -> String {
        let us = self.position.turn();
        match self.position.status() {
            Status::Checkmate => format!("Checkmate: {} wins", !us),
            Status::Stalemate => format!("Stalemate: {us} has no move"),
            Status::InsufficientMaterial => "Draw: neither player has the pieces to mate".into(),
            Status::Setup => format!("{us} to place a portal"),
            Status::Playing if self.position.is_check() => format!("{us} to move, in check"),
            Status::Playing => format!("{us} to move"),
        }
    }

    /// How the game stands, where that is more than whose turn it is.
    pub(crate) fn remark(&self) -> Option<String> {
        match (self.position.status(), self.draw) {
            (Status::Playing, Some(Draw::FivefoldRepetition)) => {
                Some("Draw by fivefold repetition".into())
            }
            (Status::Playing, Some(Draw::SeventyFiveMoves)) => {
                Some("Draw by the 75-move rule".into())
            }
            (Status::Playing, _) => None,
            _ => Some(self.state()),
        }
    }

    /// The last move: into the entry, across to the exit, and out of it.
    pub(crate) fn arrows(&self) -> Vec<Arrow> {
        let route = self
            .last_move
            .map(|played| played.route())
            .unwrap_or_default();
        let stops = match (route.kind(), route.squares()) {
            // In Chess960 the king may stay, and then the rook's way is shown.
            (Some(MoveKind::Castle), [from, to, rook @ ..]) if from == to => rook,
            (Some(MoveKind::Castle), squares) => &squares[..2],
            (_, squares) => squares,
        };
        let legs = std::iter::zip(stops.windows(2), [Leg::Travel, Leg::Teleport, Leg::Travel]);
        legs.map(|(ends, leg)| Arrow {
            from: ends[0],
            to: ends[1],
            leg,
        })
        .filter(|arrow| arrow.from != arrow.to)
        .collect()
    }

    /// The squares to point out: those that are marked, or else those that the last move touched.
    pub(crate) fn touched(&self) -> Bitboard {
        if self.marked.any() {
            return self.marked;
        }
        let end = self.last_move.and_then(|played| Some(played.mv()?.to));
        self.arrows()
            .iter()
            .flat_map(|arrow| [arrow.from, arrow.to])
            .chain(end)
            .collect()
    }

    pub(crate) fn checked_king(&self) -> Option<Square> {
        self.position
            .board()
            .king(self.position.turn())
            .filter(|_| self.position.is_check())
    }

    /// `12. Rc4>e6`.
    pub(crate) fn last_move_text(&self) -> Option<String> {
        self.last_move.map(|played| played.numbered(self.style))
    }
}
