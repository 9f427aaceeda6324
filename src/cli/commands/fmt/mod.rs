mod destination;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::console::{Halt, Outcome};
use crate::cli::options::notation;
use crate::cli::progress::{Progress, Unit};
use crate::cli::repeats::Repeats;
use crate::cli::sources::{self, Source};
use crate::cli::{Console, Options};
use crate::notation::{Language, Letters, Notation, Style};
use crate::replay::{Game, Record, Records, Verdict};
use crate::report::Place;
use crate::tools::format::{Formatted, format, without_game};
use destination::{Destination, Mode, Soundness};

/// Rewrite games in canonical form, or in another notation or language
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess fmt --input-pieces pl scribbled.ppgn > clean.ppgn
  portalchess fmt --write games
  portalchess fmt --skip-invalid database.pgn.zst > clean.pgn")]
pub struct Fmt {
    /// Files, directories to search, or - for standard input
    #[arg(value_name = "FILE|DIR|-")]
    paths: Vec<PathBuf>,
    /// Name the files that would change, and exit with 1 if there are any
    #[arg(long, conflicts_with = "write")]
    check: bool,
    /// Replace each file, unless it has an error in it
    #[arg(long)]
    write: bool,
    /// How to write moves
    #[arg(long, value_parser = notation(), default_value = "algebraic")]
    notation: Notation,
    /// The piece letters to write
    #[arg(long, value_name = "LANG", value_parser = letters(), default_value = "en")]
    pieces: Letters,
    /// Leave out games with errors, and name them on stderr
    #[arg(long, conflicts_with = "write")]
    skip_invalid: bool,
}

fn letters() -> impl TypedValueParser<Value = Letters> {
    let names = Language::ALL
        .map(Language::code)
        .into_iter()
        .chain(["figurine"]);
    PossibleValuesParser::new(names)
        .map(|name| name.parse().map_or(Letters::Figurines, Letters::Of))
}

impl Fmt {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let sources = sources::game_files(&self.paths)?;
        if self.write && sources.iter().any(|source| matches!(source, Source::Stdin)) {
            return Err(Halt::CannotRun(
                "--write replaces files, so it cannot take standard input".into(),
            ));
        }
        let mode = if self.write {
            Mode::Write
        } else if self.check {
            Mode::Check
        } else {
            Mode::Print
        };
        let progress = Progress::new(Unit::Bytes, || sources.iter().map(Source::size).sum());
        let mut destination = Destination::new(mode);
        for source in &sources {
            match self.format_file(source, &mut destination, options, console, &progress) {
                Err(Halt::CannotRun(why)) => progress.suspend(|| console.complain(&why)),
                other => other?,
            }
        }
        Ok(())
    }

    fn format_file(
        &self,
        source: &Source,
        destination: &mut Destination,
        options: &Options,
        console: &mut Console,
        progress: &Progress,
    ) -> Outcome {
        destination.begin(source)?;
        let mut chunks = source
            .open()
            .and_then(|stream| source.chunks_of(progress.watch(stream), options))
            .map_err(Halt::CannotRun)?;
        destination.accept(chunks.packing)?;
        let (name, settings, style) = (
            source.name(),
            options.settings(),
            Style {
                notation: self.notation,
                letters: self.pieces,
            },
        );
        let (mut tokens, mut game, mut games, mut repeats) =
            (Vec::new(), Game::default(), 0, Repeats::default());
        let mut soundness = Soundness::Sound;
        for chunk in &mut chunks {
            let chunk = chunk.map_err(|error| Halt::CannotRun(source.unreadable(&error)))?;
            soundness = soundness.max(if chunk.guess.is_some() {
                Soundness::Guessed
            } else {
                Soundness::Sound
            });
            destination.read(&chunk.text);
            let mut records = Records::new(&chunk, options.language(), &mut tokens);
            while let Some(record) = records.next() {
                games += u64::from(record.is_game());
                let place = Place {
                    source: &name,
                    game: record.is_game().then_some(games),
                };
                let (mut formatted, verdict) = format(&record, &settings, style, &mut game);
                if !verdict.findings.kept().is_empty() && !verdict.is_skipped(&settings) {
                    progress
                        .suspend(|| self.report(&record, &verdict, place, &mut repeats, console));
                    if self.leaves_out(&record, &verdict) || record.is_past_limit() {
                        formatted = without_game(&record.text);
                    }
                    if verdict.findings.has_error() && !self.leaves_out(&record, &verdict) {
                        soundness = Soundness::Faulty;
                    }
                }
                let Formatted { above, game, below } = formatted;
                [above, game, below]
                    .iter()
                    .try_for_each(|paragraph| destination.paragraph(paragraph, console))?;
            }
            progress.suspend(|| console.flush())?;
        }
        progress.suspend(|| destination.finish(soundness, chunks.is_verbatim(), console))
    }

    fn leaves_out(&self, record: &Record<'_>, verdict: &Verdict) -> bool {
        self.skip_invalid
            && verdict.findings.has_error()
            && record.is_game()
            && !record.is_past_limit()
    }

    /// Warnings are shown too, since formatting takes away the marks that gave rise to them.
    fn report(
        &self,
        record: &Record<'_>,
        verdict: &Verdict,
        place: Place<'_>,
        repeats: &mut Repeats,
        console: &mut Console,
    ) {
        if self.leaves_out(record, verdict) {
            for error in record.explain(verdict.findings.errors().next()) {
                let (at, game) = (error.location, place.game.unwrap_or_default());
                let why = format!("error[{}]: {}", error.code, error.wording.message);
                console.remark(&format!(
                    "left out game {game} at {}:{}:{}: {why}",
                    place.source, at.line, at.column
                ));
            }
            return;
        }
        console.count_all(&verdict.findings.counts);
        repeats
            .explain(record, verdict.findings.kept())
            .iter()
            .for_each(|diagnostic| console.aside(diagnostic, place));
    }
}
