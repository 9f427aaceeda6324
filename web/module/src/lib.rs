//! The portalchess library for JavaScript. It decides nothing itself. It hands on the library's own
//! views, and adds only the names that `types.d.ts` has for some of their fields.

mod arguments;
mod correction;
mod game;
mod items;
mod reading;
mod records;
mod repair;
mod views;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use arguments::Thrown;

#[wasm_bindgen(typescript_custom_section)]
const ITEM_TYPES: &str = include_str!("../../shared/items.d.ts");

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A plain object, with `null` for what is missing. Of two fields of one name the later counts, so
/// a field after a flattened view replaces the view's own.
fn to_js(value: &impl Serialize) -> Result<JsValue, Thrown> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
