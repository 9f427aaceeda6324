//! Choosing the message for each finding, with its suggestions and suspects.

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

pub use describe::{When, threat};
pub use explainer::Explainer;
