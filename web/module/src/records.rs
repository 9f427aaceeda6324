//! Checking the games of a text.

use std::collections::BTreeMap;

use js_sys::Uint8Array;
use portalchess::{Diagnostic, GameResult, Language, Reader, Record, Style};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::Thrown;
use crate::reading::Reading;
use crate::to_js;

/// One game of a text.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Report {
    /// As it is written. The texts of all reports make up the whole.
    text: String,
    #[tsify(type = "Record<string, string>")]
    tags: BTreeMap<String, String>,
    #[tsify(type = "Result")]
    result: GameResult,
    is_valid: bool,
    diagnostics: Vec<Diagnostic>,
    /// How many more there are.
    omitted_diagnostics: u64,
    /// The game as far as it is legal, in canonical form. Its tags may give no position at all.
    legal_part: Option<String>,
    /// What is written for each move of the main line.
    cells: Vec<String>,
    /// `text` as `fmt` writes it, if other programs could not read it as it is: a legal game that is a
    /// table, or whose piece letters or house rules no tag gives.
    normalized: Option<String>,
    /// The encoding that the file's bytes were taken to have, in the first game that depends on it.
    guessed_encoding: Option<&'static str>,
}

/// A report on each game of a text, or of a file's bytes in any encoding that the library reads.
#[wasm_bindgen(unchecked_return_type = "Report[]")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Reading")] reading: JsValue,
) -> Result<JsValue, Thrown> {
    let bytes = match input.as_string() {
        Some(text) => text.into_bytes(),
        None => input
            .dyn_into::<Uint8Array>()
            .map_err(|_| Thrown::type_error("check takes a string or a Uint8Array"))?
            .to_vec(),
    };
    let mut reports = Vec::new();
    for record in Reader::with_options(bytes.as_slice(), Reading::of(&reading)?.options()?) {
        reports.push(report(&record?));
    }
    to_js(&reports)
}

fn report(record: &Record) -> Report {
    let tags = record.tags();
    let own_letters = Style::default().language(record.language());
    Report {
        text: record.text().into(),
        tags: tags
            .map(|(name, value)| (name.into(), value.into()))
            .collect(),
        result: record.result(),
        is_valid: record.is_valid(),
        diagnostics: record.diagnostics(),
        omitted_diagnostics: record.omitted_diagnostics(),
        legal_part: record.game().map(|game| game.to_string()),
        cells: record.cells().map(String::from).collect(),
        normalized: needs_normalizing(record)
            .then(|| record.format(own_letters))
            .flatten(),
        guessed_encoding: record.guessed_encoding(),
    }
}

fn needs_normalizing(record: &Record) -> bool {
    let has_house_rules = record
        .position()
        .is_some_and(|it| !it.house_rules().is_default());
    record.is_table()
        || (record.language() != Language::English && record.tag("Pieces").is_none())
        || (has_house_rules && record.tag("Rules").is_none())
}
