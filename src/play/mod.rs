//! Changing a game by moves that people type. A move that is refused is explained.

mod correction;
mod neutral;
mod parse;
mod ruling;
mod saved;
mod typed;

pub use correction::{Correction, Misfit};
pub use ruling::Ruling;
pub use saved::SavedGame;
pub use typed::Reply;
