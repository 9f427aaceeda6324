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

/// Such an object as a worker makes it. Only the ordered writer knows the number of its game.
pub struct Unnumbered(String);

impl Unnumbered {
    pub fn of(object: &impl Serialize) -> Unnumbered {
        Unnumbered(json::to_string(object))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn line(&self, place: Place<'_>) -> String {
        let numbers = json::to_string(&Numbered {
            file: place.source,
            game: place.game,
            object: (),
        });
        // The two objects become one: `{a}` and `{b}` give `{a,b}`.
        format!("{},{}\n", &numbers[..numbers.len() - 1], &self.0[1..])
    }
}
