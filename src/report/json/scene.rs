//! A diagram and a route, for a program that draws its own board.

use schemars::JsonSchema;
use serde::Serialize;

use crate::board::Square;
use crate::game::Route;
use crate::report::Diagram;
use crate::rules::MoveKind;

/// A position, and what is pointed out in it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "scene")]
struct SceneJson {
    fen: String,
    /// The move that led here.
    route: Option<Route>,
    /// The square of a king in check.
    check: Option<Square>,
    /// A way by which that king could be taken.
    checks: Vec<Route>,
    /// The squares that a problem is about.
    marked: Vec<Square>,
    /// How the game stands, where that is more than whose turn it is.
    state: Option<String>,
    /// Whether the rules have ended the game, as `state` then says.
    is_over: bool,
}

serialize_as!(Diagram, SceneJson, |diagram: &Diagram| SceneJson {
    fen: diagram.position.to_string(),
    route: diagram.last_move.map(|played| played.route()),
    check: diagram.checked_king(),
    checks: Vec::from_iter(Route::of_check(&diagram.position)),
    marked: diagram.marked.into_iter().collect(),
    state: diagram.remark(),
    is_over: diagram.is_over(),
});

/// The squares that a move visits. direct: start, end. passage: start, entry, exit, end. castle: the
/// king's start and end, then the rook's. step: the portal's start and end, then the exit if a piece
/// is teleported. placement: the portal's square. null: none.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "route")]
struct RouteJson {
    kind: RouteKind,
    squares: Vec<Square>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
enum RouteKind {
    Null,
    #[serde(untagged)]
    Move(MoveKind),
}

serialize_as!(Route, RouteJson, |route: &Route| RouteJson {
    kind: route.kind().map_or(RouteKind::Null, RouteKind::Move),
    squares: route.squares().into(),
});
