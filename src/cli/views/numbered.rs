//! A line of JSON about one game of a file.

use portalchess::json;
use schemars::JsonSchema;
use serde::Serialize;

use super::Place;

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Numbered<'a, T> {
    /// The file's name, or `-` for standard input.
    file: &'a str,
    /// The game's number in its file, from 1; null when the text is no game.
    game: Option<u64>,
    #[serde(flatten)]
    object: T,
}

/// A [`Numbered`] line for an `object` that is JSON already, since a worker makes that and only the
/// writer knows the game's number.
pub fn line(object: &str, place: Place<'_>) -> String {
    let numbers = json::to_string(&Numbered {
        file: place.source,
        game: place.game,
        object: (),
    });
    // The two objects become one: `{a}` and `{b}` give `{a,b}`.
    format!("{},{}\n", &numbers[..numbers.len() - 1], &object[1..])
}
