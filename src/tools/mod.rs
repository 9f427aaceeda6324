//! Tools for rule-makers: fixtures, audits, generated games, forced mates and endgame tables.

mod audit;
mod fixture;
mod generate;
mod selection;
mod solve;
mod tablebase;

pub use audit::{Audit, Deciding, Divergence};
pub use fixture::{CaseResult, CaseStatus, Example, Runner};
pub use generate::{computer_game, random_game};
pub use selection::Selection;
pub use solve::Key;
pub use tablebase::{ForcedMate, NoTablebase, Tablebase};

/// The deepest count that the command line and fixtures take on.
pub const MAX_PERFT_DEPTH: u8 = 12;
