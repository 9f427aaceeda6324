//! The rules, through the public API alone. These tests also run without the `cli` feature.

mod catalogue;
mod chess960;
mod corrections;
#[path = "../support/data.rs"]
mod data;
mod folders;
mod forms;
mod games;
#[path = "../support/matches.rs"]
mod matches;
mod opponent;
mod properties;
#[path = "../support/random.rs"]
mod random;
mod reference;
mod second_generator;
mod study;
mod untidy;
#[path = "../support/written.rs"]
mod written;
