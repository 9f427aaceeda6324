//! One file for each command.

use super::console::Outcome;
use super::{Console, Options};

macro_rules! commands {
    ($($module:ident $command:ident,)*) => {
        #[derive(clap::Subcommand)]
        pub enum Command {
            $($command($module::$command),)*
        }

        impl Command {
            pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
                match self {
                    $(Command::$command(command) => command.run(options, console),)*
                }
            }
        }
    };
}

mod analyze;
mod audit;
mod completions;
mod explain;
mod fmt;
mod generate;
mod man;
mod moves;
mod perft;
mod play;
mod query;
mod repair;
mod replay;
mod rules;
#[cfg(test)]
mod schema;
mod show;
mod solve;
mod test;
mod validate;

commands! {
    validate Validate, moves Moves, show Show, replay Replay, test Test,
    fmt Fmt, repair Repair, play Play, analyze Analyze, rules Rules, explain Explain, audit Audit,
    solve Solve, query Query, perft Perft, generate Generate, completions Completions, man Man,
}

impl Command {
    /// Whether its exit status is a verdict on all of its input.
    pub fn is_check(&self) -> bool {
        use Command::{Analyze, Audit, Fmt, Repair, Replay, Test, Validate};
        matches!(
            self,
            Validate(_) | Test(_) | Fmt(_) | Repair(_) | Replay(_) | Audit(_) | Analyze(_)
        )
    }
}
