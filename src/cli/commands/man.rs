use std::path::PathBuf;

use clap::CommandFactory;

use crate::cli::console::cause;
use crate::cli::{Cli, Console, Options, Outcome};

/// Print the man page, or write one for each command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess man | man -l -
  portalchess man --dir ~/.local/share/man/man1")]
pub struct Man {
    /// Write portalchess.1 and a page for each command into this directory
    #[arg(long)]
    dir: Option<PathBuf>,
}

impl Man {
    pub fn run(&self, _: &Options, console: &mut Console) -> Outcome {
        let command = Cli::command().disable_help_subcommand(true);
        let written = match &self.dir {
            Some(dir) => {
                std::fs::create_dir_all(dir).and_then(|()| clap_mangen::generate_to(command, dir))
            }
            None => clap_mangen::Man::new(command).render(&mut console.out),
        };
        written.map_err(|error| cannot_run!("cli-cannot-write-man", cause = cause(&error)))
    }
}
