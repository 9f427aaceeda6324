mod ask;
mod merge;

use std::path::PathBuf;

use portalchess::{
    Diagnostic, Message, Played, Purpose, Record, RepairCause, RepairStatus, Repairer, json,
    message,
};

use crate::cli::console::{Exit, Halt, Outcome};
use crate::cli::destination::{Destination, Mode, Rewritten, Soundness};
use crate::cli::jobs::Jobs;
use crate::cli::options::{Format, Pieces, TextOrJson, number};
use crate::cli::pipeline::{Delivery, Grain, Outbox, Pipeline, Task};
use crate::cli::sources::Source;
use crate::cli::views::Place;
use crate::cli::views::numbered::Unnumbered;
use crate::cli::views::repair::{Change, Totals, conclusion};
use crate::cli::{Console, Options, sources};
use ask::Interview;
use merge::Copies;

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
    played: Vec<Played>,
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

/// The task of repairing the games of one file.
pub struct Repairing<'a> {
    command: &'a Repair,
    played: &'a [Played],
    copies: Option<Copies>,
}

pub struct Output {
    solved: Solved,
    /// In a merge, the files of the sheets that were read, and the game's number in the first.
    merged: Option<(Vec<String>, Option<u64>)>,
    /// Why a game of a merge is read alone.
    remark: Option<String>,
}

/// One game, solved. Where someone is asked, that waits until it is its turn.
enum Solved {
    Done(Box<Repaired>),
    ToAsk(Box<Record>, Box<(Repairer, portalchess::Repair)>),
}

struct Repaired {
    rewritten: Rewritten,
    /// `None` for a game that is passed over.
    report: Option<(RepairStatus, Report)>,
}

enum Report {
    Json(Unnumbered),
    Text {
        changes: Vec<Change>,
        errors: Vec<Diagnostic>,
        conclusion: Option<Message>,
    },
}

/// What a run has to do with each solved game, in their order.
struct Teller<'a> {
    command: &'a Repair,
    is_strict: bool,
    interview: Interview,
    totals: Totals,
}

impl Task for Repairing<'_> {
    type Output = Output;

    const GRAIN: Grain = Grain::Records { bytes: 2 << 10 };

    fn run(&self, record: &Record, outbox: &mut Outbox<'_, Output>) -> Outcome {
        let command = self.command;
        let mut put = |record: &Record, repairer, files: &[String], remark| {
            let solved = match repairer {
                Some(repairer) => command.solve(record, repairer, files, self.played),
                None => Solved::Done(Box::new(Repaired {
                    rewritten: Rewritten::new(record, record.unedited(), soundness(record)),
                    report: None,
                })),
            };
            let output = Output {
                solved,
                merged: (!files.is_empty()).then(|| (files.to_vec(), record.number())),
                remark,
            };
            outbox.put(output, 4 * record.text().len() + 4096)
        };
        let Some(Copies { files, games }) = &self.copies else {
            let is_wanted = command.game.is_none() || command.game == record.number();
            return put(record, is_wanted.then(|| Repairer::new(record)), &[], None);
        };
        let copy = games.get(&record.number());
        if let Some(merged) = copy.and_then(|copy| Repairer::merge(record, copy)) {
            return put(record, Some(merged), files, None);
        }
        for (own, record) in [record].into_iter().chain(copy).enumerate() {
            let (file, other) = (&files[own], &files[1 - own]);
            let remark = record.number().map(|game| match copy {
                None => say!("cli-merge-no-copy", game, file, other),
                Some(_) => say!("cli-merge-unlike", game, file, other),
            });
            put(
                record,
                Some(Repairer::new(record)),
                &files[own..=own],
                remark,
            )?;
        }
        Ok(())
    }
}

impl Repair {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = sources::game_files(&self.paths)?;
        if self.ask && sources.iter().any(|source| matches!(source, Source::Stdin)) {
            return Err(Halt::CannotRun(say!("cli-ask-needs-file")));
        }
        if !self.merge && sources.len() > 1 && (self.game.is_some() || !self.played.is_empty()) {
            return Err(Halt::CannotRun(say!("cli-played-needs-one-file")));
        }
        let mut teller = Teller {
            command: self,
            is_strict: options.strict,
            interview: Interview::default(),
            totals: Totals::default(),
        };
        if self.merge {
            let mut destination = Destination::new(Mode::Print, &sources[0])?;
            self.merge_files(&sources, options, console, |sources, task, console| {
                let pipeline = Pipeline::new(sources, options, &self.jobs, console);
                let tell = |console: &mut Console, delivery: Delivery<'_, Output>| {
                    teller.tell(delivery, &mut destination, console)?;
                    destination.close(console)
                };
                pipeline.run(sources, task, console, tell).map(drop)
            })?;
        } else {
            self.repair_files(sources, options, &mut teller, console)?;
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
        mut sources: Vec<Source>,
        options: &Options,
        teller: &mut Teller<'_>,
        console: &mut Console,
    ) -> Outcome {
        let is_about_one = self.game.is_some() || !self.played.is_empty();
        if is_about_one && !(self.write && matches!(sources[0], Source::Stdin)) {
            let records = sources[0].records(options.reading());
            let chosen = self.chosen(&sources[0], records.map_err(Halt::CannotRun)?)?;
            // A file that is replaced needs its other games too.
            if !self.write {
                sources = vec![chosen];
            }
        }
        let task = Repairing {
            command: self,
            played: &self.played,
            copies: None,
        };
        let pipeline = Pipeline::new(&sources, options, &self.jobs, console);
        let mode = if self.write { Mode::Mend } else { Mode::Print };
        let tell = |destination: &mut Destination, console: &mut Console, delivery: Delivery<_>| {
            teller.tell(delivery, destination, console)
        };
        mode.rewrite(&sources, &pipeline, &task, console, tell)
    }

    /// Those of the `records` of `source` that are to be repaired.
    fn chosen(&self, source: &Source, mut records: Vec<Record>) -> Outcome<Source> {
        let games = records.iter().filter_map(Record::number).count();
        let name = source.name();
        records.retain(|record| self.game.is_none() || self.game == record.number());
        match self.game {
            Some(wanted) if records.is_empty() => {
                Err(Halt::CannotRun(source.lacks_game(wanted, games as u64)))
            }
            None if games > 1 && !self.played.is_empty() => Err(Halt::CannotRun(say!(
                "cli-played-needs-one-game",
                file = name,
                games
            ))),
            _ => Ok(Source::Read(name, records)),
        }
    }

    /// `record` is the first copy, and `files` are named in the edits of a merge.
    fn solve(
        &self,
        record: &Record,
        mut repairer: Repairer,
        files: &[String],
        played: &[Played],
    ) -> Solved {
        repairer = played.iter().cloned().fold(repairer, Repairer::settled);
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
        if self.ask && ask::has_question(&repair) {
            Solved::ToAsk(Box::new(record.clone()), Box::new((repairer, repair)))
        } else {
            Solved::Done(Box::new(self.repaired(
                record,
                &repair,
                files,
                played.len(),
            )))
        }
    }

    /// So many moves of it are `settled`.
    fn repaired(
        &self,
        record: &Record,
        repair: &portalchess::Repair,
        files: &[String],
        settled: usize,
    ) -> Repaired {
        let status = repair.status();
        let is_saved =
            status == RepairStatus::Certain || (status == RepairStatus::Likely && settled > 0);
        let has_failed_by_itself =
            status == RepairStatus::Failed && repair.cause() != Some(RepairCause::NotAsSettled);
        let style = self.pieces.style_or(repair.language());
        let report = match self.format.get() {
            TextOrJson::Json => Report::Json(Unnumbered::of(&json::RepairJson::new(repair, files))),
            TextOrJson::Text => Report::Text {
                changes: repair
                    .edits()
                    .iter()
                    .map(|edit| Change::of(edit, style))
                    .collect(),
                errors: record.diagnostics_where(|code| has_failed_by_itself && code.is_error()),
                conclusion: conclusion(repair, record.language(), style).map(|conclusion| {
                    if self.write && status == RepairStatus::Likely && !is_saved {
                        message!("cli-repair-held-back", conclusion)
                    } else {
                        conclusion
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
    fn tell(
        &mut self,
        delivery: Delivery<'_, Output>,
        destination: &mut Destination<'_>,
        console: &mut Console,
    ) -> Outcome {
        let command = self.command;
        let Output {
            solved,
            merged,
            remark,
        } = delivery.output;
        let (files, game) =
            &merged.unwrap_or_else(|| (vec![delivery.place.source.into()], delivery.place.game));
        let place = Place {
            source: &files[0],
            game: *game,
        };
        if let Some(remark) = remark {
            console.remark(&remark);
        }
        let Repaired { rewritten, report } = match solved {
            Solved::Done(repaired) => *repaired,
            Solved::ToAsk(record, solved) => {
                destination.may_replace(&record)?;
                let style = command.pieces.style_or(solved.1.language());
                let (repair, answers) = self
                    .interview
                    .settle(*solved, style, place, files, console)?;
                let named = if command.merge { &files[..] } else { &[] };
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
            Report::Json(json) => return console.print(json.line(place)),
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
            console.remark(&match files {
                [file, other] => say!("cli-repair-merged-game", game, file, other, conclusion),
                _ => say!("cli-repair-game", game, file = place.source, conclusion),
            });
        }
    }
}
