//! Tags, and the report on a game.

use std::borrow::Cow;

use hashbrown::HashMap;
use serde::Serialize;

use super::{Object, Shown, write, write_line};
use crate::diagnostic::Diagnostic;
use crate::game::Record;
use crate::notation::ppgn::{GameText, Variant};
use crate::report::Place;
use crate::report::escape::is_unprintable;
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
    diagnostics: Vec<Diagnostic>,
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

    pub fn report(record: &Record) -> Unnumbered {
        let lexed = record.lexed();
        let position = record.position();
        let variant =
            position.map_or_else(|| Variant::of_game(lexed.tokens, lexed.text), Variant::of);
        Unnumbered::of(&ReportJson {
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
