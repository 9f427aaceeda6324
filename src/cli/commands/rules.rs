use crate::cli::console::{Halt, Outcome};
use crate::cli::{Console, Options};
use crate::report::manual;

/// Print the rules, or one rule, house rule or diagnostic code
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess rules J3
  portalchess rules must-teleport")]
pub struct Rules {
    /// R1 to R17, J1 to J16, a house rule such as blocked, or a code such as king-exposed
    #[arg(value_name = "ID|CODE")]
    name: Option<String>,
}

impl Rules {
    pub fn run(&self, _: &Options, console: &mut Console) -> Outcome {
        let Some(name) = &self.name else {
            console.print(manual::RULES);
            return Ok(());
        };
        let unknown = || {
            Halt::CannotRun(format!(
                "\"{name}\" is not a rule (R1 to R17, J1 to J16), a house rule or a diagnostic code"
            ))
        };
        console.print_line(manual::entry(name).ok_or_else(unknown)?);
        Ok(())
    }
}
