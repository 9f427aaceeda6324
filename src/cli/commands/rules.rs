use portalchess::RuleId;
use portalchess::tools::Example;

use crate::cli::views::{manual, text};
use crate::cli::{Console, Options, Outcome, locale};

/// Print the rules, those on a topic, or one rule, house rule or diagnostic code
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess rules J3
  portalchess rules en passant
  portalchess rules must-teleport")]
pub struct Rules {
    /// R1 to R17, J1 to J16, a house rule such as blocked, a code such as king-exposed, or words to
    /// look for
    #[arg(value_name = "ID|CODE|WORD")]
    words: Vec<String>,
}

impl Rules {
    pub fn run(&self, _: &Options, console: &mut Console) -> Outcome {
        if self.words.is_empty() {
            console.print_line(say!("manual-page"));
            return Ok(());
        }
        let topic = self.words.join(" ");
        let entries = match manual::entry(&topic) {
            Some(entry) => vec![entry],
            None => manual::search(&topic),
        };
        if entries.is_empty() {
            return Err(cannot_run!("cli-rules-unknown", topic));
        }
        console.print_line(entries.join("\n\n"));
        let example = RuleId::named(&topic).and_then(|rule| Example::of(rule, locale::get()));
        if let Some(example) = example {
            let heading = say!("cli-rules-example", title = example.title);
            console.print_line(format_args!("\n{heading}"));
            console.print(text::position(&example.start, console.palette));
            if !example.story.is_empty() {
                console.print_line(format_args!("\n{}", example.story.join("\n")));
            }
        }
        Ok(())
    }
}
