//! Tags, diagnostics and game reports.

use std::borrow::Cow;

use hashbrown::HashMap;
use serde::Serialize;

use super::{Object, Shown, write, write_line};
use crate::diagnostic::Rule;
use crate::explain::Diagnostic;
use crate::notation::ppgn::{GameText, Variant};
use crate::replay::{Game, MainLine, Record, Verdict};
use crate::report::Place;
use crate::report::terminal::is_unprintable;
use crate::rules::{Draw, Position, Status};

pub type Tags<'a> = Object<&'a str, Cow<'a, str>>;

/// A tag that is given twice keeps its first place and its last value.
pub fn tags<'a>(game: &GameText<'a>) -> Tags<'a> {
    let (mut pairs, mut places) = (Vec::new(), HashMap::with_capacity(16));
    for tag in game.tags() {
        let place = *places.entry(tag.name).or_insert(pairs.len());
        match pairs.get_mut(place) {
            Some(pair) => *pair = (tag.name, tag.value),
            None => pairs.push((tag.name, tag.value)),
        }
    }
    Object(pairs)
}

#[derive(Serialize)]
pub struct DiagnosticJson<'a> {
    severity: &'static str,
    code: &'static str,
    message: &'a str,
    line: u64,
    column: u64,
    end_column: u64,
    token: &'a str,
    ply: usize,
    fen: Option<Shown<Position>>,
    rules: Vec<Shown<Rule>>,
    suggestions: &'a [String],
    suspects: Vec<SuspectJson<'a>>,
    label: Option<&'a str>,
    help: &'a [String],
}

#[derive(Serialize)]
struct SuspectJson<'a> {
    line: u64,
    column: u64,
    ply: usize,
    token: &'a str,
    suggestion: &'a str,
}

pub fn diagnostics(diagnostics: &[Diagnostic]) -> Vec<DiagnosticJson<'_>> {
    diagnostics.iter().map(diagnostic).collect()
}

fn diagnostic(diagnostic: &Diagnostic) -> DiagnosticJson<'_> {
    let Diagnostic {
        code,
        wording,
        location,
        ..
    } = diagnostic;
    let suspects = diagnostic.suspects.iter().map(|suspect| SuspectJson {
        line: suspect.location.line,
        column: suspect.location.column,
        ply: suspect.ply,
        token: &suspect.token,
        suggestion: &suspect.suggestion,
    });
    DiagnosticJson {
        severity: code.severity().name(),
        code: code.name(),
        message: &wording.message,
        line: location.line,
        column: location.column,
        end_column: diagnostic.end_column,
        token: &diagnostic.token,
        ply: diagnostic.ply,
        fen: diagnostic.position.map(Shown),
        rules: wording.rules.iter().copied().map(Shown).collect(),
        suggestions: &diagnostic.suggestions,
        suspects: suspects.collect(),
        label: Some(wording.label.as_str()).filter(|label| !label.is_empty()),
        help: &wording.help,
    }
}

#[derive(Serialize)]
struct ReportJson<'a> {
    line: u64,
    variant: Option<&'static str>,
    valid: bool,
    plies: usize,
    fen: Option<Shown<Position>>,
    status: Option<Shown<Status>>,
    draw: Option<Shown<Draw>>,
    result: &'static str,
    tags: Tags<'a>,
    diagnostics: Vec<DiagnosticJson<'a>>,
    omitted_diagnostics: u64,
}

/// A line about one game, without its file and number: only the ordered writer knows those.
pub struct Unnumbered(Vec<u8>);

impl Unnumbered {
    pub fn of(value: &impl Serialize) -> Unnumbered {
        let mut bytes = Vec::with_capacity(512);
        write_line(&mut bytes, value);
        Unnumbered(bytes)
    }

    pub fn report(
        record: &Record<'_>,
        verdict: &Verdict,
        game: &Game,
        explained: &[Diagnostic],
    ) -> Unnumbered {
        let (text, game) = (
            &record.text,
            Some(game).filter(|_| verdict.main_line != MainLine::NotStarted),
        );
        Unnumbered::of(&ReportJson {
            line: record.line_of(text.body),
            variant: record.is_game().then(|| {
                game.map_or_else(
                    || Variant::of_game(text.tokens, text.text),
                    |game| Variant::of(game.position()),
                )
                .name()
            }),
            valid: !verdict.findings.has_error(),
            plies: game.map_or(0, Game::plies),
            fen: game.map(|game| Shown(*game.position())),
            status: game.map(|game| Shown(game.position().status())),
            draw: game.and_then(Game::draw).map(Shown),
            result: text.result().text(),
            tags: tags(text),
            diagnostics: diagnostics(explained),
            omitted_diagnostics: verdict.findings.omitted(),
        })
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn write(&self, out: &mut Vec<u8>, place: Place<'_>) {
        #[derive(Serialize)]
        struct Numbers<'a> {
            file: &'a str,
            game: Option<u64>,
        }
        // The two objects become one: `{a}` and `{b}` give `{a,b}`.
        write(
            out,
            &Numbers {
                file: place.source,
                game: place.game,
            },
            is_unprintable,
        );
        out.pop();
        out.push(b',');
        out.extend(&self.0[1..]);
    }
}
