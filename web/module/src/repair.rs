use portalchess::{Edit, PlayedMove, Position, Reader, Repairer};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::reading::read_options;
use crate::to_js;

#[derive(Serialize)]
struct RepairJs<'a> {
    status: String,
    reason: Option<&'a str>,
    ppgn: Option<String>,
    edits: Vec<EditJs<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct EditJs<'a> {
    kind: String,
    line: u64,
    column: u64,
    is_in_variation: bool,
    ply: usize,
    written: Option<&'a str>,
    played: Option<Fix>,
    alternatives: Vec<Fix>,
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
    text: &str,
    index: Option<usize>,
    #[wasm_bindgen(unchecked_optional_param_type = "Fix[]")] fixes: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Reading")] reading: JsValue,
) -> Result<JsValue, JsError> {
    let mut records = Reader::with_options(text.as_bytes(), read_options(reading)?);
    let record = records.nth(index.unwrap_or(0));
    let record = record.ok_or_else(|| JsError::new("the text has no game at that index"))??;
    let house = record.position().map(Position::house_rules);
    let fixes: Option<Vec<Fix>> = serde_wasm_bindgen::from_value(fixes)?;
    let mut repairer = Repairer::new(&record);
    for fix in fixes.unwrap_or_default() {
        let position = Position::from_fen(&fix.fen, house.unwrap_or_default())?;
        repairer = repairer.fix(fix.ply, position.parse_move(&fix.r#move)?);
    }
    let repair = repairer.solve();
    to_js(&RepairJs {
        status: repair.status().to_string(),
        reason: repair.reason(),
        ppgn: repair.game().map(ToString::to_string),
        edits: repair.edits().iter().map(edit_js).collect(),
    })
}

fn edit_js(edit: &Edit) -> EditJs<'_> {
    let here = edit.alternatives().iter().map(|&it| fix(edit.ply(), it));
    let elsewhere = edit.elsewhere().iter().map(|&(ply, it)| fix(ply, it));
    EditJs {
        kind: edit.kind().to_string(),
        line: edit.location().line,
        column: edit.location().column,
        is_in_variation: edit.is_in_variation(),
        ply: edit.ply(),
        written: edit.written(),
        played: edit.played().map(|played| fix(edit.ply(), played)),
        alternatives: here.chain(elsewhere).collect(),
    }
}

fn fix(ply: usize, played: PlayedMove) -> Fix {
    Fix {
        ply,
        fen: played.before().to_string(),
        r#move: played.san(),
    }
}
