//! The work of the commands for rule-makers: fixtures, audit, generate and solve.

pub mod audit;
pub mod fixture;
pub mod generate;
pub mod selection;
pub mod solve;
