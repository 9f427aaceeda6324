//! Putting findings into words: messages, suggestions and suspects.

mod advice;
mod describe;
mod explainer;
mod fault;
mod refusal;
mod remedy;
mod start;
mod unreadable;
mod wording;

pub use describe::describe;
pub use explainer::Explainer;
pub use remedy::Audience;

#[cfg(feature = "cli")]
pub use refusal::route;
#[cfg(feature = "cli")]
pub use wording::clipped;
pub use wording::{counted, listed, single_spaced};
