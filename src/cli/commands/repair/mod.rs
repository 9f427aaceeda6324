mod ask;
mod merge;

use std::path::PathBuf;

use crate::cli::console::{Exit, Halt, Outcome};
use crate::cli::destination::{Destination, Mode, Rewritten, Soundness};
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, Pieces, TextOrJson, number};
use crate::cli::pipeline::{Delivery, Grain, Outbox, Pipeline, Task};
use crate::cli::sources::Source;
use crate::cli::{Console, Options, sources};
use crate::diagnostic::Diagnostic;
use crate::game::{Purpose, Record};
use crate::repair::{self, RepairCause, RepairStatus, Repairer};
use crate::report::Place;
use crate::report::json::Unnumbered;
use crate::report::repair::{Change, Totals, conclusion};
use ask::Interview;

/// Find the game that was played behind a score sheet with slips in it, or behind two
#[derive(clap::Args)]
#[command(after_help = "\
Each game is unchanged, certain, likely or failed. The exit status is 1 if one has failed, and \
with --write or --strict also if one is only likely.

Examples:
  portalchess repair sheet.csv > game.ppgn
  portalchess repair --merge white.csv black.csv --ask > game.ppgn
  portalchess repair --played '12... Nf6' --no-comments --write sheet.pgn
  portalchess repair --write games")]
pub struct Repair {
    /// Files (also .gz and .zst), directories to search, or - for standard input
    #[arg(value_name = "FILE|DIR|-")]
    paths: Vec<PathBuf>,
    /// Read two files together, as both players' copies of the same games; neither is replaced
    #[arg(long, conflicts_with = "write")]
    merge: bool,
    /// Repair only this game of the file, from 1
    #[arg(long, value_name = "N", value_parser = number::<u64>(1..=u64::MAX))]
    game: Option<u64>,
    /// Settle a move by the game's own numbers, such as '12. Nf3' or '12... Nf6'; can be repeated
    #[arg(long, value_name = "MOVE")]
    played: Vec<String>,
    /// Ask about the most doubtful move, and solve again, until the game is certain
    #[arg(long)]
    ask: bool,
    /// Leave out the comments that say what was changed
    #[arg(long)]
    no_comments: bool,
    /// Save the repairs that are certain or that you have settled moves of, and leave other games as
    /// they are
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    format: Format<TextOrJson>,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    jobs: Jobs,
}

/// One game, solved. Where someone is asked, that waits until it is its turn.
pub enum Solved {
    Done(Box<Repaired>),
    ToAsk(Box<Record>, Box<(Repairer, repair::Repair)>),
}

pub struct Repaired {
    rewritten: Rewritten,
    /// `None` for a game that is passed over.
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

/// What a run has to do with each solved game, in their order.
struct Teller<'a> {
    command: &'a Repair,
    is_strict: bool,
    interview: Interview,
    totals: Totals,
}

impl Task for Repair {
    type Output = Solved;

    const GRAIN: Grain = Grain::Records { bytes: 2 << 10 };

    fn run(&self, record: &Record, outbox: &mut Outbox<'_, Solved>) -> Outcome {
        let solved = if self
            .game
            .is_some_and(|wanted| record.number() != Some(wanted))
        {
            let rewritten = Rewritten::new(record, record.unedited(), soundness(record));
            Solved::Done(Box::new(Repaired {
                rewritten,
                report: None,
            }))
        } else {
            self.solve(record, Repairer::new(record), &[], &self.played)?
        };
        outbox.put(solved, 4 * record.text().len() + 4096)
    }
}

impl Repair {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = sources::game_files(&self.paths)?;
        if self.ask && sources.iter().any(|source| matches!(source, Source::Stdin)) {
            return Err(Halt::CannotRun(
                "--ask takes its answers from standard input, so name the sheet's file".into(),
            ));
        }
        if !self.merge && sources.len() > 1 && (self.game.is_some() || !self.played.is_empty()) {
            return Err(Halt::CannotRun(
                "--game and --played are about one game, so name only one file".into(),
            ));
        }
        let mut teller = Teller {
            command: self,
            is_strict: options.strict,
            interview: Interview::default(),
            totals: Totals::default(),
        };
        if self.merge {
            self.merge_files(&sources, options, &mut teller, console)?;
        } else {
            self.repair_files(&sources, options, &mut teller, console)?;
        }
        if let Some(totals) = teller
            .totals
            .text()
            .filter(|_| self.format.get() == TextOrJson::Text)
        {
            console.remark(&totals);
        }
        Ok(())
    }

    fn repair_files(
        &self,
        sources: &[Source],
        options: &Options,
        teller: &mut Teller<'_>,
        console: &mut Console,
    ) -> Outcome {
        if !self.write && (self.game.is_some() || !self.played.is_empty()) {
            return self.merge_files(sources, options, teller, console);
        }
        if let (true, [source @ Source::File(_)]) =
            (self.game.is_some() || !self.played.is_empty(), sources)
        {
            self.chosen(
                source,
                &source.records(options.reading()).map_err(Halt::CannotRun)?,
            )?;
        }
        let pipeline = Pipeline::new(sources, options, &self.jobs, console);
        let mode = if self.write { Mode::Mend } else { Mode::Print };
        mode.rewrite(
            sources,
            &pipeline,
            self,
            console,
            |destination, console, delivery| {
                let Delivery { output, place, .. } = delivery;
                teller.tell(output, place, &[place.source.into()], destination, console)
            },
        )
    }

    /// The indices of the games that are to be repaired.
    fn chosen(&self, source: &Source, records: &[Record]) -> Outcome<std::ops::Range<usize>> {
        let games = records.iter().filter_map(Record::number).count();
        let name = source.name();
        match self.game {
            Some(wanted) => match records
                .iter()
                .position(|record| record.number() == Some(wanted))
            {
                Some(index) => Ok(index..index + 1),
                None => Err(Halt::CannotRun(format!(
                    "there is no game {wanted} in {name}: it has {games}"
                ))),
            },
            None if games > 1 && !self.played.is_empty() => Err(Halt::CannotRun(format!(
                "--played settles a move of one game, but {name} has {games}; choose one with --game"
            ))),
            None => Ok(0..records.len()),
        }
    }

    /// `record` is the first copy, and `files` are named in the edits of a merge.
    fn solve(
        &self,
        record: &Record,
        mut repairer: Repairer,
        files: &[String],
        played: &[String],
    ) -> Outcome<Solved> {
        for text in played {
            repairer = repairer
                .played(text)
                .map_err(|error| Halt::CannotRun(format!("--played '{text}': {error}")))?;
        }
        if self.no_comments {
            repairer = repairer.without_comments();
        }
        // In a file, a repaired game keeps the piece letters of those around it.
        repairer = match self.pieces.chosen() {
            Some(style) => repairer.style(style),
            None if self.write => repairer.in_own_letters(),
            None => repairer,
        };
        let repair = repairer.solve();
        Ok(if self.ask && ask::has_question(&repair) {
            Solved::ToAsk(Box::new(record.clone()), Box::new((repairer, repair)))
        } else {
            Solved::Done(Box::new(self.repaired(
                record,
                &repair,
                files,
                played.len(),
            )))
        })
    }

    /// So many moves of it are `settled`.
    fn repaired(
        &self,
        record: &Record,
        repair: &repair::Repair,
        files: &[String],
        settled: usize,
    ) -> Repaired {
        let status = repair.status();
        let is_saved =
            status == RepairStatus::Certain || (status == RepairStatus::Likely && settled > 0);
        let has_failed_by_itself =
            status == RepairStatus::Failed && repair.cause() != Some(RepairCause::NotAsSettled);
        let report = match self.format.get() {
            TextOrJson::Json => {
                Report::Json(Unnumbered::of(&crate::report::json::repair(repair, files)))
            }
            TextOrJson::Text => Report::Text {
                changes: repair
                    .edits()
                    .iter()
                    .map(|edit| Change::of(edit, repair))
                    .collect(),
                errors: record.explain(record.findings().errors().filter(|_| has_failed_by_itself)),
                conclusion: conclusion(repair, record.lexed().language).map(|conclusion| {
                    let is_held_back = self.write && status == RepairStatus::Likely && !is_saved;
                    conclusion
                        + if is_held_back {
                            "; it is left as it is"
                        } else {
                            ""
                        }
                }),
            },
        };
        let text = match (self.write, is_saved) {
            (true, true) => repair.rewrite(Purpose::Save),
            (true, false) => record.unedited(),
            _ if record.is_past_limit() => record.without_game(Purpose::Print),
            _ => repair.rewrite(Purpose::Print),
        };
        Repaired {
            rewritten: Rewritten::new(record, text, soundness(record)),
            report: (!record.is_skipped()).then_some((status, report)),
        }
    }
}

/// Past a limit a part of the file is not read, so writing would lose it.
fn soundness(record: &Record) -> Soundness {
    if record.number().is_none() || record.is_past_limit() {
        Soundness::Faulty
    } else {
        Soundness::Sound
    }
}

impl Teller<'_> {
    /// `files` are those of the game's copies, and `place` is in the first.
    fn tell(
        &mut self,
        solved: Solved,
        place: Place<'_>,
        files: &[String],
        destination: &mut Destination<'_>,
        console: &mut Console,
    ) -> Outcome {
        let command = self.command;
        let Repaired { rewritten, report } = match solved {
            Solved::Done(repaired) => *repaired,
            Solved::ToAsk(record, solved) => {
                destination.may_replace(&record)?;
                let (repair, answers) = self.interview.settle(*solved, place, files, console)?;
                let named = if files.len() > 1 { files } else { &[] };
                command.repaired(&record, &repair, named, command.played.len() + answers)
            }
        };
        if let Some((status, report)) = report {
            let needs_a_person =
                status == RepairStatus::Likely && (command.write || self.is_strict);
            if status == RepairStatus::Failed || needs_a_person {
                console.worsen(Exit::Invalid);
            }
            if place.game.is_some() {
                self.totals.add(status);
            }
            report.tell(place, files, console);
        }
        if command.format.get() == TextOrJson::Text || command.write {
            destination.put(rewritten, console)?;
        }
        Ok(())
    }
}

impl Report {
    fn tell(self, place: Place<'_>, files: &[String], console: &mut Console) {
        let (changes, errors, conclusion) = match self {
            Report::Json(json) => return json.write(&mut console.out, place),
            Report::Text {
                changes,
                errors,
                conclusion,
            } => (changes, errors, conclusion),
        };
        for change in &changes {
            console.aside_with(|palette| change.text(Place::typed(&files[change.sheet]), palette));
        }
        for error in &errors {
            console.aside(error, place);
        }
        if let (Some(game), Some(conclusion)) = (place.game, conclusion) {
            console.remark(&format!(
                "game {game} of {}: {conclusion}",
                files.join(" with ")
            ));
        }
    }
}
