//! The portalchess library for JavaScript. It decides nothing itself, and only gives the library's
//! answers the shapes of `types.d.ts`.

mod diagnostic;
mod game;
mod items;
mod reading;
mod records;
mod repair;
mod rulings;
mod scene;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ITEM_TYPES: &str = include_str!("../../shared/items.d.ts");

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A plain object, with `null` for what is missing.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

fn strings(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}
