//! The way that a move or a check takes over the board.

use super::PlayedMove;
use crate::board::Square;
use crate::rules::{MoveKind, Position, Threat, ThreatRoute};

/// The squares that a move visits.
///
/// ```
/// let game: portalchess::Game = "1. O@e4 O@a5 2. e4>a5".parse()?;
/// let route = game.last_move().unwrap().route();
/// assert_eq!(route.kind(), Some(portalchess::MoveKind::Passage));
/// assert!(route.squares().iter().map(ToString::to_string).eq(["e2", "e4", "a5", "a5"]));
/// # Ok::<(), portalchess::ParseGameError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    kind: Option<MoveKind>,
    squares: Vec<Square>,
}

impl Route {
    fn new(kind: MoveKind, squares: impl IntoIterator<Item = Square>) -> Route {
        Route {
            kind: Some(kind),
            squares: squares.into_iter().collect(),
        }
    }

    /// A null move has none.
    pub fn kind(&self) -> Option<MoveKind> {
        self.kind
    }

    /// | Kind | Squares |
    /// |---|---|
    /// | direct | start, end |
    /// | passage | start, entry, exit, end |
    /// | castle | the king's start and end, then the rook's |
    /// | step | the portal's start and end, then the exit if a piece is teleported |
    /// | placement | the portal's square |
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// One way by which the king of the player to move could be taken.
    pub(crate) fn of_check(position: &Position) -> Option<Route> {
        let Threat {
            from, king, route, ..
        } = position.threat_to(position.turn())?;
        Some(match route {
            ThreatRoute::Direct => Route::new(MoveKind::Direct, [from, king]),
            ThreatRoute::Passage { entry, exit } => {
                Route::new(MoveKind::Passage, [from, entry, exit, king])
            }
            ThreatRoute::EnPassant { entry } => {
                Route::new(MoveKind::Passage, [from, entry, king, king])
            }
            ThreatRoute::Step { portal } => Route::new(MoveKind::Step, [portal, from, king]),
        })
    }
}

impl PlayedMove {
    /// The squares that it visits.
    pub fn route(&self) -> Route {
        let Some(mv) = self.mv() else {
            return Route::default();
        };
        let squares = match mv.kind {
            MoveKind::Direct => vec![mv.from, mv.to],
            MoveKind::Placement => vec![mv.to],
            MoveKind::Passage => {
                let exit = self.before().portals().exit(mv.landing);
                vec![mv.from, mv.landing, exit, mv.to]
            }
            MoveKind::Castle => self
                .relocations()
                .flat_map(|moved| [moved.from, moved.to])
                .collect(),
            MoveKind::Step => {
                let exit = self.relocations().map(|moved| moved.to);
                [mv.from, mv.to].into_iter().chain(exit).collect()
            }
        };
        Route::new(mv.kind, squares)
    }
}
