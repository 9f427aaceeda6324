//! One self-contained page that replays games. Its sources are in `web/`.
//!
//! Each game is written as text that can be read without script. The script reads that text back
//! (`web/replay/read.js`) and draws it.

mod change;
mod escape;
mod movetext;
mod page;

pub use movetext::game;
pub use page::{closing, opening};
