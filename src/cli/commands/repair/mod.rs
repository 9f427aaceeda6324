mod ask;
mod merge;
mod report;

use std::collections::HashMap;
use std::path::PathBuf;

use portalchess::{Palette, Played, Record, RepairStatus, Repairer};

use crate::cli::destination::Mode;
use crate::cli::options::number;
use crate::cli::pipeline::{Grain, Outbox, Pipeline};
use crate::cli::views::repair::totals;
use crate::cli::{Console, Format, Jobs, Options, Outcome, Pieces, Source, sources};
use ask::Interview;
use merge::Merge;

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
    format: Format,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    jobs: Jobs,
}

/// What every thread knows of a run.
struct Repairing<'a> {
    flags: &'a Repair,
    is_strict: bool,
    /// That of stderr.
    palette: Palette,
}

/// What the writer keeps from game to game.
struct State<'a> {
    repairing: &'a Repairing<'a>,
    interview: Interview,
    totals: HashMap<RepairStatus, u64>,
}

impl Repair {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let mut sources = sources::game_files(&self.paths)?;
        if self.ask && sources.iter().any(Source::is_stdin) {
            return Err(cannot_run!("cli-ask-needs-file"));
        }
        let mut merge = None;
        if self.merge {
            merge = Some(Merge::of(self, &mut sources, options)?);
        } else if self.game.is_some() || !self.played.is_empty() {
            let [source] = &mut sources[..] else {
                return Err(cannot_run!("cli-played-needs-one-file"));
            };
            if !self.write {
                *source = self.chosen(source, source.records(options.reading())?)?;
            } else if !source.is_stdin() {
                // A file that is replaced needs its other games too, so the choice is only checked.
                self.chosen(source, source.records(options.reading())?)?;
            }
        }
        let mut pipeline = Pipeline::new(&sources, options, &self.jobs, console);
        pipeline.grain = Grain::Records { bytes: 2 << 10 };
        pipeline.mode = if self.write { Mode::Mend } else { Mode::Print };
        let repairing = &Repairing {
            flags: self,
            is_strict: options.strict,
            palette: console.error_palette,
        };
        let mut state = State {
            repairing,
            interview: Interview::default(),
            totals: HashMap::new(),
        };
        let done = pipeline.run(&mut state, console, &|record, outbox| match &merge {
            Some(merge) => repairing.repair_merged(merge, record, outbox),
            None => repairing.repair(record, outbox),
        });
        console.carry_on(done.map(drop))?;
        if let Some(totals) = totals(&state.totals).filter(|_| !self.format.is_json()) {
            console.remark(&totals);
        }
        Ok(())
    }

    fn is_chosen(&self, record: &Record) -> bool {
        self.game.is_none() || self.game == record.number()
    }

    /// Those of the `records` of `source` that are to be repaired.
    fn chosen(&self, source: &Source, mut records: Vec<Record>) -> Outcome<Source> {
        let games = records.iter().filter_map(Record::number).count() as u64;
        records.retain(|record| self.is_chosen(record));
        match self.game {
            Some(wanted) if records.is_empty() => Err(source.lacks_game(wanted, games)),
            None if games > 1 && !self.played.is_empty() => {
                let file = &source.name;
                Err(cannot_run!("cli-played-needs-one-game", file, games))
            }
            _ => Ok(source.holding(records)),
        }
    }
}

impl Repairing<'_> {
    /// Repairs a game that has no copy.
    fn repair(&self, record: &Record, outbox: &mut Outbox<State>) {
        if !self.flags.is_chosen(record) {
            return outbox.put(report::rewritten(record, record.unedited()));
        }
        let files = std::slice::from_ref(&outbox.source.name);
        self.solve(
            Repairer::new(record),
            record,
            files,
            &self.flags.played,
            outbox,
        );
    }

    /// `record` is the first sheet, and each sheet has one of the `files`.
    fn solve(
        &self,
        mut repairer: Repairer,
        record: &Record,
        files: &[String],
        played: &[Played],
        outbox: &mut Outbox<State>,
    ) {
        repairer = played.iter().cloned().fold(repairer, Repairer::settled);
        if self.flags.no_comments {
            repairer = repairer.without_comments();
        }
        // In a file, a repaired game keeps the piece letters of those around it.
        repairer = match self.flags.pieces.chosen() {
            Some(style) => repairer.style(style),
            None if self.flags.write => repairer.in_own_letters(),
            None => repairer,
        };
        let repair = repairer.solve();
        let (settled, bytes) = (played.len(), 4 * record.text().len() + 4096);
        if !self.flags.ask || !ask::has_question(&repair) {
            let report = self.report(record, &repair, files, settled);
            return outbox.try_later(bytes, |writer| report.tell(writer));
        }
        // Questions wait until it is this game's turn.
        let style = self.flags.pieces.style_or(repair.language());
        let (record, files) = (record.clone(), files.to_vec());
        outbox.try_later(bytes, move |writer| {
            writer.destination.may_replace(&record)?;
            let (state, solved) = (&mut *writer.state, (repairer, repair));
            let (repair, answers) =
                state
                    .interview
                    .settle(solved, style, record.number(), &files, writer.console)?;
            let settled = settled + answers;
            let report = state.repairing.report(&record, &repair, &files, settled);
            report.tell(writer)
        });
    }
}
