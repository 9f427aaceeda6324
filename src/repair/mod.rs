//! Finding the likeliest legal game behind one score sheet, or behind both players' copies.
//!
//! It is a noisy-channel model with a beam search. Each folder imports only those before it:
//!
//! 1. `sheet` cuts a game's text into cells, one for each move that is written.
//! 2. `model` gives the cost of a move, and of a cell as the spelling of a move.
//! 3. `search` finds the legal games of least cost.
//! 4. `advice` runs that search with one edit allowed, to explain one error.
//!
//! `repairer` repairs a whole game, with the other files of this folder. A `transcript` is one copy,
//! ready for the search. `verdict` says how sure the best reading is, and `rebuild` makes a game of
//! it, with an `edit` for each change. `copies` pairs the games of two files.
//!
//! In this folder, *the reader* is the parser that `validate` uses, and a *reading* is a legal game
//! that a sheet may stand for.

pub(crate) mod advice;
mod cause;
mod copies;
mod doubt;
mod edit;
mod illegal;
pub(crate) mod model;
mod rebuild;
mod repairer;
mod result;
pub(crate) mod search;
mod settled;
pub(crate) mod sheet;
mod slip;
#[cfg(test)]
mod tests;
pub(crate) mod transcript;
mod variation;
mod verdict;

pub use cause::RepairCause;
pub use doubt::Doubt;
pub use edit::Edit;
pub use repairer::Repairer;
pub use result::{Repair, RepairStatus};
pub use settled::{ParsePlayedError, Played};
pub use slip::Slip;
