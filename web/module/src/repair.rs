//! Repairing a score sheet, or two.

use std::num::NonZeroU64;

use portalchess::{Reader, Record, Repair, Repairer};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::{Thrown, optional, string};
use crate::reading::Reading;
use crate::to_js;

#[derive(Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RepairOptions {
    #[serde(flatten)]
    reading: Reading,
    /// Which game of the text, from 1. The default is the first.
    #[tsify(optional)]
    #[tsify(type = "number")]
    game: Option<NonZeroU64>,
    /// The other player's sheet. One game is taken for the copy whatever its names; of several, its
    /// partner is.
    #[tsify(optional)]
    copy: Option<String>,
    /// Moves that a person has settled, such as `12... Nf6`, in English or the sheet's letters.
    #[tsify(optional)]
    played: Option<Vec<String>>,
    /// False leaves out the comments that say what was changed.
    #[tsify(optional)]
    comments: Option<bool>,
    /// True keeps the sheet's piece letters in `ppgn`, as `repair --write` does.
    #[tsify(optional)]
    own_letters: Option<bool>,
}

#[derive(Serialize)]
struct NumberedRepair {
    game: Option<u64>,
    #[serde(flatten)]
    repair: Repair,
}

/// The likeliest legal game behind one game of a text, as `repair --json` gives it.
#[wasm_bindgen(unchecked_return_type = "Repair")]
pub fn repair(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RepairOptions")] options: JsValue,
) -> Result<JsValue, Thrown> {
    let options: RepairOptions = optional(&options, "the options")?;
    let reading = options.reading;
    let record = chosen_record(&string(&text, "the text")?, options.game, &reading)?;
    let copies = options.copy.map(|copy| records(&copy, &reading));
    let copies = copies.transpose()?.unwrap_or_default();
    let partner = match copies.len() {
        1 => Some(0),
        _ => Repairer::partners(std::slice::from_ref(&record), &copies)[0],
    };
    let merged = partner.and_then(|index| Repairer::merge(&record, &copies[index]));

    let mut repairer = merged.unwrap_or_else(|| Repairer::new(&record));
    for numbered_move in options.played.unwrap_or_default() {
        repairer = repairer.played(&numbered_move)?;
    }
    if options.comments == Some(false) {
        repairer = repairer.without_comments();
    }
    if options.own_letters == Some(true) {
        repairer = repairer.in_own_letters();
    }
    to_js(&NumberedRepair {
        game: record.number(),
        repair: repairer.solve(),
    })
}

/// For each game of `first`, the index of its copy among the games of `second`, or null.
#[wasm_bindgen(unchecked_return_type = "(number | null)[]")]
pub fn partners(
    #[wasm_bindgen(unchecked_param_type = "string")] first: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] second: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Reading")] reading: JsValue,
) -> Result<JsValue, Thrown> {
    let reading = Reading::of(&reading)?;
    let first = records(&string(&first, "the first text")?, &reading)?;
    let second = records(&string(&second, "the second text")?, &reading)?;
    to_js(&Repairer::partners(&first, &second))
}

fn records(text: &str, reading: &Reading) -> Result<Vec<Record>, Thrown> {
    Ok(Reader::with_options(text.as_bytes(), reading.options()?).collect::<Result<_, _>>()?)
}

/// The game with this `number`, or else the first record.
fn chosen_record(
    text: &str,
    number: Option<NonZeroU64>,
    reading: &Reading,
) -> Result<Record, Thrown> {
    for record in Reader::with_options(text.as_bytes(), reading.options()?) {
        let record = record?;
        if number.is_none_or(|number| record.number() == Some(number.get())) {
            return Ok(record);
        }
    }
    let number = number.map_or(1, NonZeroU64::get);
    Err(Thrown::error(&format!("the text has no game {number}")))
}
