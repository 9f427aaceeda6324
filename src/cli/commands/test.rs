use std::path::PathBuf;

use crate::cli::console::{Exit, Halt, Outcome};
use crate::cli::options::{Format, ReportFormat};
use crate::cli::{Console, Options, sources};
use crate::report::fixtures::{self as view, Tally};
use crate::tools::fixture::Runner;

/// Run rule fixtures, and report which rules they cover
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess test fixtures
  portalchess test fixtures --filter J13 --format github")]
pub struct Test {
    /// Fixture files, or directories to search for .toml files
    #[arg(value_name = "FILE|DIR", default_value = "fixtures")]
    paths: Vec<PathBuf>,
    /// Keep the cases with TEXT in their name or their rules
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    #[command(flatten)]
    format: Format<ReportFormat>,
}

impl Test {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let runner = Runner {
            house: options.house(),
            typed: options.typed(),
            encoding: options.encoding,
            filter: self.filter.as_deref(),
        };
        let (format, mut tally) = (self.format.get(), Tally::default());
        for source in self
            .paths
            .iter()
            .flat_map(|path| sources::search(path, |name| name.ends_with(".toml")))
        {
            let outcomes = source
                .open()
                .and_then(|file| runner.run(file).map_err(|error| source.unreadable(&error)));
            let name = source.name();
            for outcome in outcomes
                .map_err(|why| console.complain(&why))
                .unwrap_or_default()
            {
                tally.add(&outcome);
                match format {
                    ReportFormat::Json => console.print_json(&view::json(&outcome, &name)),
                    _ if outcome.failures.is_empty() => {}
                    ReportFormat::Text => {
                        console.print(view::failure(&outcome, &name, console.palette))
                    }
                    ReportFormat::Github => console.print(view::annotation(&outcome, &name)),
                }
            }
            if tally.failed > 0 {
                console.worsen(Exit::Invalid);
            }
            console.flush()?;
        }
        if tally.passed + tally.failed == 0 {
            let why = if self.filter.is_some() {
                "no case fits the filter"
            } else {
                "no [[case]] was found"
            };
            if console.exit == Exit::Fine {
                console.remark(&format!("error: nothing was tested: {why}"));
            }
            return Err(Halt::Reported);
        }
        if format != ReportFormat::Json {
            console.print(tally.text());
        }
        Ok(())
    }
}
