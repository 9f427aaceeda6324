//! Tags, and the report on a game.

use std::borrow::Cow;
use std::collections::BTreeMap;

use hashbrown::HashMap;
use schemars::JsonSchema;
use serde::Serialize;

use super::Object;
use crate::diagnostic::Diagnostic;
use crate::game::Record;
use crate::notation::ppgn::{GameResult, GameText, Variant};
use crate::rules::{Draw, Position, Status};

pub(super) type Tags<'a> = Object<&'a str, Cow<'a, str>>;

/// A tag that is given twice keeps its first place and its last value.
pub(super) fn tags<'a>(game: &GameText<'a>) -> Tags<'a> {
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

/// The report on one game. Its `plies`, `fen`, `status` and `draw` are as far as the main line could
/// be played, and `fen` and `status` are null when the tags give no position.
#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct ReportJson<'a> {
    /// Where the game starts.
    line: u64,
    variant: Option<Variant>,
    /// Whether it has no error; --strict does not change it.
    valid: bool,
    plies: usize,
    fen: Option<String>,
    status: Option<Status>,
    draw: Option<Draw>,
    /// The result after the moves, or else the tag's.
    result: GameResult,
    #[schemars(with = "BTreeMap<String, String>")]
    tags: Tags<'a>,
    /// 100 at most.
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
            variant: record.number().map(|_| variant),
            valid: record.is_valid(),
            plies: record.plies(),
            fen: position.map(ToString::to_string),
            status: position.map(Position::status),
            draw: record.draw(),
            result: record.result(),
            tags: tags(&lexed),
            diagnostics: record.diagnostics(),
            omitted_diagnostics: record.omitted_diagnostics(),
        }
    }
}
