//! Putting findings into words: messages, suggestions and suspects.

mod advice;
mod describe;
mod diagnostic;
mod excerpt;
mod fault;
mod flags;
mod refusal;
mod typed;
mod wording;

pub use describe::describe;
pub use diagnostic::{Diagnostic, Explainer};
pub use typed::{MoveError, Typed, read_fen};
pub use wording::{clipped, counted, listed, single_spaced};
