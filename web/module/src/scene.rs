//! Positions and moves, as a board shows them.

use portalchess::{Color, Diagram, Draw, Game, MoveKind, PlayedMove, Position, Role, Status};
use serde::Serialize;

use crate::strings;

#[derive(Serialize)]
pub struct Scene {
    fen: String,
    route: Option<Route>,
    check: Option<String>,
    state: Option<String>,
}

impl Scene {
    pub fn new(position: &Position) -> Scene {
        let king = position
            .pieces()
            .find(|(_, piece)| piece.role == Role::King && piece.color == position.turn());
        let checked_king = king.filter(|_| position.is_check());
        let is_playing = position.status() == Status::Playing;
        Scene {
            fen: position.to_string(),
            route: None,
            check: checked_king.map(|(square, _)| square.to_string()),
            state: (!is_playing).then(|| Diagram::new(position).state()),
        }
    }

    pub fn after(played: PlayedMove) -> Scene {
        Scene {
            route: Some(Route::of(played)),
            ..Scene::new(played.after())
        }
    }

    /// Where a game stands. Only a game can tell of a draw by counting.
    pub fn of_game(game: &Game) -> Scene {
        let mut scene = match game.last_move() {
            Some(played) => Scene::after(played),
            None => Scene::new(game.position()),
        };
        let draw = match game.draw() {
            Some(Draw::FivefoldRepetition) => Some("Draw by fivefold repetition"),
            Some(Draw::SeventyFiveMoves) => Some("Draw by the 75-move rule"),
            _ => None,
        };
        scene.state = scene.state.or(draw.map(String::from));
        scene
    }
}

#[derive(Serialize)]
struct Route {
    kind: &'static str,
    squares: Vec<String>,
}

impl Route {
    fn of(played: PlayedMove) -> Route {
        let Some(mv) = played.mv() else {
            return Route {
                kind: "null",
                squares: Vec::new(),
            };
        };
        let ends = mv.from().into_iter().chain([mv.to()]);
        let (kind, squares) = match mv.kind() {
            MoveKind::Placement => ("placement", strings(ends)),
            MoveKind::Step => {
                let exit = played.relocations().map(|moved| moved.to);
                ("step", strings(ends.chain(exit)))
            }
            MoveKind::Castle => {
                let squares = played.relocations().flat_map(|it| [it.from, it.to]);
                ("castle", strings(squares))
            }
            MoveKind::Passage => {
                let portals = [Color::White, Color::Black].map(|it| played.before().portal(it));
                let exit = portals.into_iter().find(|&portal| portal != mv.entry());
                let squares = [mv.from(), mv.entry(), exit.flatten(), Some(mv.to())];
                ("passage", strings(squares.into_iter().flatten()))
            }
            _ => ("direct", strings(ends)),
        };
        Route { kind, squares }
    }
}

#[derive(Serialize)]
pub struct MoveJs {
    san: String,
    coordinate: String,
    route: Route,
    promotion: Option<char>,
    words: String,
}

impl From<PlayedMove> for MoveJs {
    fn from(played: PlayedMove) -> MoveJs {
        let is_promotion = played.mv().is_some_and(|mv| mv.promotion().is_some());
        let pawn = played.relocations().next().filter(|_| is_promotion);
        let promoted = pawn.and_then(|pawn| played.after().piece_at(pawn.to));
        MoveJs {
            san: played.san(),
            coordinate: played.mv().map_or("--".into(), |mv| mv.to_string()),
            route: Route::of(played),
            promotion: promoted.map(|piece| piece.letter()),
            words: played.describe(),
        }
    }
}
