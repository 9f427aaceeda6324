//! The work of the commands for rule-makers: fixtures, audit, generate and solve.

pub mod audit;
pub mod fixture;
pub mod generate;
pub mod selection;
pub mod solve;

/// The deepest count that the command line and fixtures take on.
pub const MAX_PERFT_DEPTH: u8 = 12;
