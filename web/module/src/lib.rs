//! The portalchess library for JavaScript. It decides nothing itself. It hands on the library's own
//! views, whose types `tools/types.js` derives from the schema; tsify derives those of the rest.

mod analysis;
mod arguments;
mod correction;
mod game;
mod items;
mod reading;
mod records;
mod repair;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use arguments::Thrown;

/// A plain object, with `null` for what is missing.
fn to_js(value: &impl Serialize) -> Result<JsValue, Thrown> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
