use clap::CommandFactory;
use clap_complete::Shell;

use crate::cli::{Cli, Console, Options, Outcome};

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  portalchess completions bash > ~/.local/share/bash-completion/completions/portalchess")]
pub struct Completions {
    /// The shell that will run the script
    shell: Shell,
}

impl Completions {
    pub fn run(&self, _: &Options, console: &mut Console) -> Outcome {
        clap_complete::generate(
            self.shell,
            &mut Cli::command(),
            "portalchess",
            &mut console.out,
        );
        Ok(())
    }
}
