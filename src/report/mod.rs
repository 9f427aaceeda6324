//! Views: text, JSON, GitHub annotations, the terminal board, SVG and HTML. Nothing here prints.

pub mod audit;
pub mod board;
pub mod fixtures;
pub mod github;
pub mod html;
pub mod json;
pub mod manual;
pub mod repair;
mod scene;
pub mod summary;
pub mod svg;
mod terminal;
pub mod text;

pub use scene::Scene;
pub use terminal::{Palette, printable};
pub use text::Place;
