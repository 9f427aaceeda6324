//! Views: JSON, SVG and HTML, and for the command line text, GitHub annotations and the terminal
//! board. Nothing here prints.

mod diagram;
mod escape;
pub mod html;
pub mod json;
pub mod svg;

pub use diagram::Diagram;
pub use html::write_replay_page;

#[cfg(feature = "cli")]
pub mod audit;
#[cfg(feature = "cli")]
pub mod board;
#[cfg(feature = "cli")]
pub mod fixtures;
#[cfg(feature = "cli")]
pub mod github;

#[cfg(feature = "cli")]
pub mod manual;
#[cfg(feature = "cli")]
pub mod repair;
#[cfg(feature = "cli")]
pub mod replay;
#[cfg(feature = "cli")]
pub mod summary;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "cli")]
pub mod text;

#[cfg(feature = "cli")]
pub use {terminal::Palette, terminal::printable, text::Place};
