//! Tags, and the report on a game.

use std::borrow::Cow;

use hashbrown::HashMap;
use serde::Serialize;

use super::{Object, Shown};
use crate::diagnostic::Diagnostic;
use crate::game::Record;
use crate::notation::ppgn::{GameText, Variant};
use crate::rules::{Draw, Position, Status};

pub type Tags<'a> = Object<&'a str, Cow<'a, str>>;

/// A tag that is given twice keeps its first place and its last value.
pub fn tags<'a>(game: &GameText<'a>) -> Tags<'a> {
    let mut pairs = Vec::new();
    let mut places = HashMap::with_capacity(16);
    for tag in game.tags() {
        let place = *places.entry(tag.name).or_insert(pairs.len());
        match pairs.get_mut(place) {
            Some(pair) => *pair = (tag.name, tag.value),
            None => pairs.push((tag.name, tag.value)),
        }
    }
    Object(pairs)
}

/// The report on one game.
#[derive(Serialize)]
pub struct ReportJson<'a> {
    line: u64,
    variant: Option<&'static str>,
    valid: bool,
    plies: usize,
    fen: Option<Shown<Position>>,
    status: Option<Shown<Status>>,
    draw: Option<Shown<Draw>>,
    result: &'static str,
    tags: Tags<'a>,
    diagnostics: Vec<Diagnostic>,
    omitted_diagnostics: u64,
}

impl ReportJson<'_> {
    /// Checks the record, and puts its diagnostics into words.
    pub fn new(record: &Record) -> ReportJson<'_> {
        let lexed = record.lexed();
        let position = record.position();
        let variant =
            position.map_or_else(|| Variant::of_game(lexed.tokens, lexed.text), Variant::of);
        ReportJson {
            line: record.location().line,
            variant: record.number().map(|_| variant.name()),
            valid: record.is_valid(),
            plies: record.plies(),
            fen: position.copied().map(Shown),
            status: position.map(Position::status).map(Shown),
            draw: record.draw().map(Shown),
            result: record.result().text(),
            tags: tags(&lexed),
            diagnostics: record.diagnostics(),
            omitted_diagnostics: record.omitted_diagnostics(),
        }
    }
}
