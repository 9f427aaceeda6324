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
#[cfg(feature = "cli")]
pub use wording::{clipped, counted};
pub use wording::{listed, single_spaced};
