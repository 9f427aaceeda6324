//! Putting findings into words: messages, suggestions and suspects.

mod advice;
mod cite;
mod describe;
mod explainer;
mod fault;
mod record;
mod refusal;
mod remedy;
mod start;
mod unreadable;

pub use explainer::Explainer;
pub use refusal::route;
