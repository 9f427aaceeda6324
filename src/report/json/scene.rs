//! A diagram and a route, for a program that draws its own board.

use serde::{Serialize, Serializer};

use super::Shown;
use crate::board::Square;
use crate::game::Route;
use crate::report::Diagram;
use crate::rules::{MoveKind, Position};

#[derive(Serialize)]
struct SceneJson {
    fen: Shown<Position>,
    route: Option<Route>,
    check: Option<Shown<Square>>,
    checks: Vec<Route>,
    marked: Vec<Shown<Square>>,
    state: Option<String>,
}

#[derive(Serialize)]
struct RouteJson {
    kind: &'static str,
    squares: Vec<Shown<Square>>,
}

impl Serialize for Diagram {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = SceneJson {
            fen: Shown(self.position),
            route: self.last_move.map(|played| played.route()),
            check: self.checked_king().map(Shown),
            checks: Vec::from_iter(Route::of_check(&self.position)),
            marked: self.marked.into_iter().map(Shown).collect(),
            state: self.remark(),
        };
        json.serialize(serializer)
    }
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = RouteJson {
            kind: self.kind().map_or("null", MoveKind::name),
            squares: self.squares().iter().copied().map(Shown).collect(),
        };
        json.serialize(serializer)
    }
}
