//! Repairing a score sheet, or two.

use portalchess::{Doubt, Edit, PlayedMove, Position, Reader, Record, Repair, Repairer};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::arguments::{Thrown, count, optional, string};
use crate::reading::Reading;
use crate::to_js;

#[derive(Default, Deserialize)]
struct RepairOptions {
    copy: Option<String>,
    played: Option<Vec<String>>,
    comments: Option<bool>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RepairJs<'a> {
    #[serde(flatten)]
    view: &'a Repair,
    ppgn: Option<String>,
    text: String,
    is_merged: bool,
    written: Vec<Vec<Option<&'a str>>>,
    edits: Vec<EditJs<'a>>,
    doubts: Vec<DoubtJs<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct EditJs<'a> {
    #[serde(flatten)]
    view: &'a Edit,
    is_in_variation: bool,
    played: Option<Fix>,
    alternatives: Vec<Fix>,
}

#[derive(Serialize)]
struct DoubtJs<'a> {
    #[serde(flatten)]
    view: &'a Doubt,
    fen: String,
}

#[derive(Serialize, Deserialize)]
struct Fix {
    ply: usize,
    fen: String,
    r#move: String,
}

/// The likeliest legal game behind one game of a text: the first, or that at `index` among the
/// reports of `check`. The `fixes` are moves that it must keep, such as an edit's alternatives.
#[wasm_bindgen(unchecked_return_type = "Repair")]
pub fn repair(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number | null")] index: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Fix[]")] fixes: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RepairOptions")] options: JsValue,
) -> Result<JsValue, Thrown> {
    let reading = Reading::of(&options)?;
    let options: RepairOptions = optional(&options, "the options")?;
    let index = if index.is_null_or_undefined() {
        0
    } else {
        count(&index, "the index")?
    };
    let record = record_at(&string(&text, "the text")?, index, &reading)?;
    let copies = options.copy.map(|copy| records(&copy, &reading));
    let copies = copies.transpose()?.unwrap_or_default();
    let partner = match copies.len() {
        1 => Some(0),
        _ => Repairer::partners(std::slice::from_ref(&record), &copies)[0],
    };
    let merged = partner.and_then(|index| Repairer::merge(&record, &copies[index]));
    let is_merged = merged.is_some();

    let mut repairer = merged
        .unwrap_or_else(|| Repairer::new(&record))
        .in_own_letters();
    let house = record.position().map(Position::house_rules);
    for fix in optional::<Vec<Fix>>(&fixes, "the fixes")? {
        let position = Position::from_fen(&fix.fen, house.unwrap_or_default())?;
        repairer = repairer.fix(fix.ply, position.parse_move(&fix.r#move)?);
    }
    for numbered_move in options.played.unwrap_or_default() {
        repairer = repairer.played(&numbered_move)?;
    }
    if options.comments == Some(false) {
        repairer = repairer.without_comments();
    }
    let repair = repairer.solve();
    let plies = repair.game().map_or(0, |game| game.plies());
    to_js(&RepairJs {
        view: &repair,
        ppgn: repair.game().map(ToString::to_string),
        text: repair.ppgn(),
        is_merged,
        written: (0..plies).map(|ply| repair.written(ply)).collect(),
        edits: repair.edits().iter().map(edit_js).collect(),
        doubts: repair.doubts().iter().map(doubt_js).collect(),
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

fn record_at(text: &str, index: usize, reading: &Reading) -> Result<Record, Thrown> {
    let record = Reader::with_options(text.as_bytes(), reading.options()?).nth(index);
    Ok(record.ok_or_else(|| Thrown::error("the text has no game at that index"))??)
}

fn edit_js(edit: &Edit) -> EditJs<'_> {
    let here = edit.alternatives().iter().map(|&it| fix(edit.ply(), it));
    let elsewhere = edit.elsewhere().iter().map(|&(ply, it)| fix(ply, it));
    EditJs {
        view: edit,
        is_in_variation: edit.is_in_variation(),
        played: edit.played().map(|played| fix(edit.ply(), played)),
        alternatives: here.chain(elsewhere).collect(),
    }
}

fn doubt_js(doubt: &Doubt) -> DoubtJs<'_> {
    DoubtJs {
        view: doubt,
        fen: doubt.played().before().to_string(),
    }
}

fn fix(ply: usize, played: PlayedMove) -> Fix {
    Fix {
        ply,
        fen: played.before().to_string(),
        r#move: played.san(),
    }
}
