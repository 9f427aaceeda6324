//! What is built on replay: formatting, fixtures, audit, generate, solve, and a game in progress.

pub mod audit;
pub mod fixture;
pub mod format;
pub mod generate;
pub mod main_line;
pub mod scoresheet;
pub mod selection;
pub mod solve;
