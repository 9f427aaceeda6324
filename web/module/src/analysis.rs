use wasm_bindgen::prelude::*;

use crate::arguments::Thrown;
use crate::game::Game;
use crate::to_js;

/// The analysis of a game, which `Game.analyze` starts. It goes from the last position to the first.
#[wasm_bindgen]
pub struct Analyzer(pub(crate) portalchess::Analysis);

#[wasm_bindgen]
impl Analyzer {
    /// Searches one more position, and returns how many are left. The first call returns the
    /// number of plies.
    pub fn step(&mut self) -> usize {
        self.0.step()
    }

    /// The scores and marks. Until no position is left, it has only the game's last moves.
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn report(&self) -> Result<JsValue, Thrown> {
        to_js(&self.0)
    }

    /// A copy of the game, with the notes that `portalchess analyze` writes.
    pub fn annotated(&self) -> Game {
        Game(self.0.annotated())
    }
}
