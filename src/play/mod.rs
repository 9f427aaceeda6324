//! Changing a game by moves that people type. A move that is refused is explained.

mod correction;
mod parse;
mod ruling;
mod typed;

pub use correction::{Correction, Misfit};
pub use ruling::Ruling;
