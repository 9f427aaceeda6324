use std::path::PathBuf;

use portalchess::{Diagnostic, Form, Notation, Purpose, Record};

use crate::cli::destination::{Mode, Rewritten, Soundness};
use crate::cli::options::{notation, number};
use crate::cli::pipeline::{DIAGNOSTIC_BYTES, Outbox, Pipeline};
use crate::cli::views::text;
use crate::cli::{Console, Jobs, Options, Outcome, Pieces, sources};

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

impl Fmt {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = sources::game_files(&self.paths)?;
        if self.game.is_some() && sources.len() > 1 {
            return Err(cannot_run!("cli-game-needs-one-file"));
        }
        let mut pipeline = Pipeline::new(&sources, options, &self.jobs, console);
        pipeline.game = self.game;
        pipeline.mode = self.mode();
        pipeline.run(&mut (), console, &|record, outbox| {
            self.rewrite(record, options, outbox)
        })?;
        Ok(())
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

    fn rewrite(&self, record: &Record, options: &Options, outbox: &mut Outbox<()>) {
        let (purpose, letters) = match self.mode() {
            Mode::Print => (Purpose::Print, None),
            // A game in a file keeps the letters that its tag names.
            _ => (
                Purpose::Save,
                record.tag("Pieces").and_then(|it| it.parse().ok()),
            ),
        };
        let style = self.pieces.style_or(letters.unwrap_or_default());
        let mut text = record.canonical(style.notation(self.notation), purpose);
        let left_out = self.reason_to_leave_out(record);
        if left_out.is_some() || record.is_past_limit() {
            text = record.without_game(purpose);
        }
        let mut soundness = Soundness::Sound;
        if let Some(error) = left_out {
            let diagnostic = format!("{}:{}", outbox.source.name, text::one_line(&error));
            outbox.later(diagnostic.len(), move |writer| {
                let game = writer.place.game.unwrap_or_default();
                writer
                    .console
                    .remark(&say!("cli-left-out", game, diagnostic));
            });
        } else if !record.is_skipped() {
            // Warnings are shown too, since formatting takes away the marks that gave rise to them.
            if !self.quiet {
                outbox.explain(record, |writer, diagnostic| writer.aside(diagnostic));
            }
            outbox.count(record);
            if text.form == Form::TooLong {
                report_too_long(record, outbox);
            }
            if !record.is_valid() || text.form == Form::TooLong {
                soundness = Soundness::Faulty;
            } else if options.strict && record.counts().total() > 0 {
                soundness = Soundness::Warned;
            }
        }
        if self.game.is_some() {
            text.keep_only_game();
        }
        let mut rewritten = Rewritten::new(record, text, soundness);
        if self.diff {
            rewritten.old = record.text().into();
        }
        outbox.put(rewritten);
    }
}

/// Says that a game is passed through, since its canonical form would be past the limit.
pub fn report_too_long(record: &Record, outbox: &mut Outbox<()>) {
    let error = record.too_long_to_rewrite();
    outbox.later(DIAGNOSTIC_BYTES, move |writer| {
        writer.console.count(error.code());
        writer.aside(&error);
    });
}
