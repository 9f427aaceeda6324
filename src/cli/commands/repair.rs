use std::path::PathBuf;

use crate::cli::console::{Exit, Outcome};
use crate::cli::destination::{Mode, Rewritten, Soundness};
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, Pieces, TextOrJson};
use crate::cli::pipeline::{Delivery, Grain, Outbox, Pipeline, Task};
use crate::cli::{Console, Options, sources};
use crate::diagnostic::Diagnostic;
use crate::game::{Form, Formatted, Record};
use crate::repair::{self, RepairStatus, Repairer};
use crate::report::Place;
use crate::report::json::Unnumbered;
use crate::report::repair::{Change, Totals, conclusion};

/// Find the game that was played behind a score sheet with slips in it
#[derive(clap::Args)]
#[command(after_help = "\
Each game is unchanged, certain, likely or failed. The exit status is 1 if one has failed, and \
with --write or --strict also if one is only likely.

Examples:
  portalchess repair sheet.ppgn > game.ppgn
  portalchess repair --input-pieces de --json round3.pgn
  portalchess repair --write games")]
pub struct Repair {
    /// Files (also .gz and .zst), directories to search, or - for standard input
    #[arg(value_name = "FILE|DIR|-")]
    paths: Vec<PathBuf>,
    /// Make the repairs that are certain in each file, and leave its other games as they are
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    format: Format<TextOrJson>,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    jobs: Jobs,
}

pub struct Repaired {
    rewritten: Rewritten,
    /// `None` for a game of another variant that `--allow` lets pass.
    report: Option<(RepairStatus, Report)>,
}

enum Report {
    Json(Unnumbered),
    Text {
        changes: Vec<Change>,
        errors: Vec<Diagnostic>,
        conclusion: Option<String>,
    },
}

impl Task for Repair {
    type Output = Repaired;

    const GRAIN: Grain = Grain::Records { bytes: 2 << 10 };

    fn run(&self, record: &Record, outbox: &mut Outbox<'_, Repaired>) -> Outcome {
        // In a file, a repaired game keeps the piece letters of those around it.
        let style = if self.write {
            self.pieces.style_or(record.lexed().language)
        } else {
            self.pieces.style()
        };
        let repair = Repairer::new(record).style(style).solve();
        let status = repair.status();
        let report = match self.format.get() {
            TextOrJson::Json => Report::Json(Unnumbered::of(&repair.json())),
            TextOrJson::Text => Report::Text {
                changes: repair
                    .edits()
                    .iter()
                    .map(|edit| Change::of(edit, record, style))
                    .collect(),
                errors: record.explain(
                    record
                        .findings()
                        .errors()
                        .filter(|_| status == RepairStatus::Failed),
                ),
                conclusion: conclusion(&repair, style),
            },
        };
        // Past a limit the rest of the file is not read, so writing would lose it.
        let soundness = if record.number().is_none() || record.is_past_limit() {
            Soundness::Faulty
        } else {
            Soundness::Sound
        };
        let rewritten = Rewritten::new(record, self.new_text(record, &repair), soundness);
        let bytes = 2 * rewritten.bytes() + 1024 * repair.edits().len();
        let report = (!record.is_skipped()).then_some((status, report));
        outbox.put(Repaired { rewritten, report }, bytes)
    }
}

impl Repair {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = sources::game_files(&self.paths)?;
        let pipeline = Pipeline::new(&sources, options.reading(), &self.jobs, console);
        let mode = if self.write { Mode::Write } else { Mode::Print };
        let is_text = self.format.get() == TextOrJson::Text;
        let mut totals = Totals::default();
        mode.rewrite(
            &sources,
            &pipeline,
            self,
            console,
            |destination, console, delivery| {
                let Delivery { output, place, .. } = delivery;
                if let Some((status, report)) = output.report {
                    let needs_a_person =
                        status == RepairStatus::Likely && (self.write || options.strict);
                    if status == RepairStatus::Failed || needs_a_person {
                        console.worsen(Exit::Invalid);
                    }
                    if place.game.is_some() {
                        totals.add(status);
                    }
                    self.tell(status, report, place, console);
                }
                if is_text || self.write {
                    destination.put(output.rewritten, console)
                } else {
                    Ok(())
                }
            },
        )?;
        if let Some(totals) = totals.text().filter(|_| is_text) {
            console.remark(&totals);
        }
        Ok(())
    }

    fn new_text(&self, record: &Record, repair: &repair::Repair) -> Formatted {
        if self.write && repair.status() != RepairStatus::Certain {
            Formatted {
                above: String::new(),
                game: record.text().into(),
                below: String::new(),
                form: Form::AsWritten,
            }
        } else if record.is_past_limit() {
            record.without_game()
        } else {
            let mut text = repair.paragraphs();
            // The games around it keep their line ends.
            if self.write && record.text().contains("\r\n") {
                for part in [&mut text.above, &mut text.game, &mut text.below] {
                    *part = part.replace("\r\n", "\n").replace('\n', "\r\n");
                }
            }
            text
        }
    }

    fn tell(&self, status: RepairStatus, report: Report, place: Place<'_>, console: &mut Console) {
        let (changes, errors, conclusion) = match report {
            Report::Json(json) => return json.write(&mut console.out, place),
            Report::Text {
                changes,
                errors,
                conclusion,
            } => (changes, errors, conclusion),
        };
        for change in &changes {
            console.aside_with(|palette| change.text(place, palette));
        }
        for error in &errors {
            console.aside(error, place);
        }
        if let (Some(game), Some(conclusion)) = (place.game, conclusion) {
            let is_held_back = self.write && status == RepairStatus::Likely;
            let note = if is_held_back {
                "; it is left as it is"
            } else {
                ""
            };
            console.remark(&format!(
                "game {game} of {}: {conclusion}{note}",
                place.source
            ));
        }
    }
}
