//! The commands, run as the real binary.

mod accuracy;
mod audit;
mod chess960;
mod commands;
mod computer;
mod damage;
#[path = "../support/damaged.rs"]
mod damaged;
#[path = "../support/data.rs"]
mod data;
mod docs;
mod explanations;
mod fixtures;
mod format;
mod games;
mod hostile;
mod json_schema;
#[path = "../support/lossless.rs"]
mod lossless;
mod manual;
mod peers;
mod play;
mod promises;
mod repair;
mod rewriting;
mod run;
mod safety;
mod schemas;
mod spellings;
mod streams;
#[path = "../support/switches.rs"]
mod switches;
#[cfg(unix)]
mod terminal;
mod tools;
mod whole_games;
