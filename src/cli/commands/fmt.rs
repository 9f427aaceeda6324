use std::path::PathBuf;

use portalchess::{Code, CodeCounts, Diagnostic, Form, Notation, Purpose, Record};

use crate::cli::console::{Halt, Outcome};
use crate::cli::destination::{Mode, Rewritten, Soundness};
use crate::cli::jobs::Jobs;
use crate::cli::options::{Pieces, notation, number};
use crate::cli::pipeline::{Delivery, Outbox, Pipeline, Repeats, Task};
use crate::cli::views::{Place, text};
use crate::cli::{Console, Options, sources};

/// Rewrite games in canonical form, or in another notation or language
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess fmt --input-pieces pl scribbled.ppgn > clean.ppgn
  portalchess fmt --diff games
  portalchess fmt --write games
  portalchess fmt --skip-invalid database.pgn.zst > clean.pgn
  portalchess fmt --game 12 tournament.pgn > to-send.pgn")]
pub struct Fmt {
    /// Files, directories to search, or - for standard input
    #[arg(value_name = "FILE|DIR|-")]
    paths: Vec<PathBuf>,
    /// Name the files that would change, and exit with 1 if there are any
    #[arg(long, conflicts_with = "write")]
    check: bool,
    /// Show what would change, as a unified diff, and exit with 1 if anything would
    #[arg(long, conflicts_with = "write")]
    diff: bool,
    /// Replace each file, unless it has an error in it
    #[arg(long)]
    write: bool,
    /// Print only this game of the file, from 1, without the text around it
    #[arg(conflicts_with_all = ["check", "diff", "write"])]
    #[arg(long, value_name = "N", value_parser = number::<u64>(1..=u64::MAX))]
    game: Option<u64>,
    /// How to write moves
    #[arg(long, value_parser = notation(), default_value = "algebraic")]
    notation: Notation,
    #[command(flatten)]
    pieces: Pieces,
    /// Leave out games with errors, and name them on stderr
    #[arg(long, conflicts_with = "write")]
    skip_invalid: bool,
    /// Leave out the errors and warnings, which validate shows
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub struct Formatting {
    rewritten: Rewritten,
    news: News,
}

/// What stderr is told of a record.
pub enum News {
    /// Warnings are shown too, since formatting takes away the marks that gave rise to them.
    Diagnostics(Vec<Diagnostic>, CodeCounts),
    LeftOut(Box<Diagnostic>),
}

impl Fmt {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = sources::game_files(&self.paths)?;
        if self.game.is_some() && sources.len() > 1 {
            return Err(Halt::CannotRun(say!("cli-game-needs-one-file")));
        }
        let pipeline = Pipeline::new(&sources, options, &self.jobs, console).only(self.game);
        self.mode().rewrite(
            &sources,
            &pipeline,
            self,
            console,
            |destination, console, delivery| {
                let Delivery {
                    output,
                    place,
                    repeats,
                } = delivery;
                let Formatting {
                    mut rewritten,
                    news,
                } = output;
                if options.strict
                    && matches!(&news, News::Diagnostics(_, counts) if counts.total() > 0)
                {
                    rewritten.worsen(Soundness::Warned);
                }
                news.tell(place, repeats, console);
                destination.put(rewritten, console)
            },
        )
    }

    fn mode(&self) -> Mode {
        if self.write {
            Mode::Write
        } else if self.diff {
            Mode::Diff
        } else if self.check {
            Mode::Check
        } else {
            Mode::Print
        }
    }

    /// The first error of a game that `--skip-invalid` leaves out. Its advice would not be shown.
    fn reason_to_leave_out(&self, record: &Record) -> Option<Diagnostic> {
        let is_whole_game = record.number().is_some() && !record.is_past_limit();
        (self.skip_invalid && is_whole_game && !record.is_skipped())
            .then(|| record.first_error())?
    }
}

impl Task for Fmt {
    type Output = Formatting;

    fn run(&self, record: &Record, outbox: &mut Outbox<'_, Formatting>) -> Outcome {
        let purpose = match self.mode() {
            Mode::Print => Purpose::Print,
            _ => Purpose::Save,
        };
        // A game in a file keeps the letters that its tag names.
        let own = (purpose == Purpose::Save).then(|| record.tag("Pieces")?.parse().ok());
        let style = self.pieces.style_or(own.flatten().unwrap_or_default());
        let mut text = record.canonical(style.notation(self.notation), purpose);
        let mut soundness = Soundness::Sound;
        let mut diagnostics = Vec::new();
        let mut counts = CodeCounts::default();
        let left_out = self.reason_to_leave_out(record);
        if left_out.is_some() || record.is_past_limit() {
            text = record.without_game(purpose);
        }
        if left_out.is_none() && !record.is_skipped() {
            if !self.quiet {
                diagnostics = outbox.repeats.explain(record);
            }
            counts.merge(record.counts());
            if text.form == Form::TooLong {
                diagnostics.push(record.too_long_to_rewrite());
                counts.add(Code::Limit, 1);
            }
            if !record.is_valid() || text.form == Form::TooLong {
                soundness = Soundness::Faulty;
            }
        }
        if self.game.is_some() {
            text.keep_only_game();
        }
        let mut rewritten = Rewritten::new(record, text, soundness);
        if self.diff {
            rewritten = rewritten.with_old_text(record);
        }
        let bytes = rewritten.bytes() + 1024 * diagnostics.len();
        let news = left_out.map_or(News::Diagnostics(diagnostics, counts), |error| {
            News::LeftOut(Box::new(error))
        });
        outbox.put(Formatting { rewritten, news }, bytes)
    }
}

impl News {
    pub fn tell(&self, place: Place<'_>, repeats: &mut Repeats, console: &mut Console) {
        match self {
            News::Diagnostics(diagnostics, counts) => {
                console.count_all(counts);
                for diagnostic in diagnostics
                    .iter()
                    .filter(|found| repeats.admits(found.code()))
                {
                    console.aside(diagnostic, place);
                }
            }
            News::LeftOut(error) => {
                let game = place.game.unwrap_or_default();
                let diagnostic = format!("{}:{}", place.source, text::one_line(error));
                console.remark(&say!("cli-left-out", game, diagnostic));
            }
        }
    }
}
