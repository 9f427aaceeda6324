//! What the commands print for people and for CI. Nothing here writes to a stream.

pub mod analysis;
pub mod audit;
pub mod fixtures;
pub mod github;
pub mod manual;
pub mod numbered;
pub mod repair;
pub mod summary;
pub mod text;

pub use text::Place;
