//! Views that any front end may want: JSON, SVG, HTML and the board as text. Nothing here prints.

mod board;
mod diagram;
pub mod html;
pub mod json;
mod replay;
mod svg;
mod terminal;

pub use diagram::Diagram;
pub use html::write_replay_page;
pub use replay::ReplayView;
pub use terminal::{Palette, printable};
