//! The commands, run as the real binary.

mod accuracy;
mod analyze;
mod audit;
mod causes;
mod certainty;
mod chess960;
mod commands;
mod computer;
mod copies;
mod damage;
#[path = "../support/damaged.rs"]
mod damaged;
#[path = "../support/data.rs"]
mod data;
mod docs;
mod endgames;
mod explanations;
mod first_steps;
mod fixtures;
mod format;
mod games;
mod hostile;
mod languages;
mod laws;
#[path = "../support/lossless.rs"]
mod lossless;
mod manual;
mod peers;
mod play;
mod promises;
mod query;
mod readings;
mod repair;
mod rewriting;
mod rule_makers;
mod run;
mod safety;
mod settling;
mod short_forms;
mod spellings;
mod streams;
#[path = "../support/switches.rs"]
mod switches;
mod tables;
#[cfg(unix)]
mod terminal;
mod tools;
mod whole_games;
mod writers;
