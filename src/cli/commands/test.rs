use std::path::PathBuf;

use portalchess::tools::{CaseResult, Runner};

use crate::cli::options::ReportFormat;
use crate::cli::views::fixtures::{self as view, Tally};
use crate::cli::{Console, Exit, Format, Halt, Options, Outcome, sources};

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
            options: options.reading(),
            filter: self.filter.as_deref(),
            strict: options.strict,
        };
        let format = self.format.get();
        let mut tally = Tally::default();
        let fixture_files = |path: &PathBuf| sources::search(path, &[".toml"]);
        for source in self.paths.iter().flat_map(fixture_files) {
            let mut written = Ok(());
            let report = |result: CaseResult| {
                tally.add(&result);
                if written.is_ok() {
                    written = print(&result, &source.name, format, console);
                }
            };
            let ran = source.open().and_then(|file| {
                let ran = runner.run(file, report);
                ran.map_err(|error| source.unreadable(&error))
            });
            console.carry_on(ran)?;
            if tally.failed > 0 {
                console.worsen(Exit::Invalid);
            }
            written?;
        }
        if tally.cases() == 0 {
            let why = if self.filter.is_some() {
                say!("cli-test-none-fits")
            } else {
                say!("cli-test-none-found")
            };
            if console.exit == Exit::Fine {
                console.remark(&format!("{}: {why}", say!("cli-error")));
            }
            return Err(Halt::Reported);
        }
        format.summarize(|_| tally.text(), console);
        Ok(())
    }
}

fn print(result: &CaseResult, file: &str, format: ReportFormat, console: &mut Console) -> Outcome {
    match format {
        ReportFormat::Text => console.print(view::text(result, file, console.palette)),
        ReportFormat::Short => console.print(view::short(result, file)),
        ReportFormat::Json => console.print_json(&view::json(result, file)),
        ReportFormat::Github => console.print(view::annotations(result, file)),
    }
    console.flush()
}
