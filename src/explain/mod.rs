//! Putting findings into words: messages, suggestions and suspects.

mod advice;
mod describe;
mod explainer;
mod fault;
mod flags;
mod refusal;

mod wording;

pub use describe::describe;
pub use explainer::Explainer;

#[cfg(feature = "cli")]
pub use refusal::route;
pub use wording::{clipped, counted, listed, single_spaced};
