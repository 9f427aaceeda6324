//! How a text is read, where its tags do not say.

use portalchess::{Language, ReadOptions};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::to_js;

#[derive(Default, Deserialize)]
struct Reading {
    pieces: Option<String>,
    rules: Option<String>,
    encoding: Option<String>,
}

#[derive(Serialize)]
struct LanguageJs {
    code: &'static str,
    name: String,
}

/// The languages of piece letters, English first.
#[wasm_bindgen(unchecked_return_type = "{ code: string, name: string }[]")]
pub fn languages() -> Result<JsValue, JsError> {
    let languages = Language::all().map(|language| LanguageJs {
        code: language.code(),
        name: language.to_string(),
    });
    to_js(&languages.collect::<Vec<_>>())
}

pub fn read_options(reading: JsValue) -> Result<ReadOptions, JsError> {
    let reading: Option<Reading> = serde_wasm_bindgen::from_value(reading)?;
    let reading = reading.unwrap_or_default();
    let mut options = ReadOptions::default();
    if let Some(code) = reading.pieces {
        options = options.language(code.parse()?);
    }
    if let Some(rules) = reading.rules {
        options = options.house_rules(rules.parse()?);
    }
    if let Some(name) = reading.encoding {
        let unknown = || JsError::new(&format!("{name} is not a known encoding"));
        options = options.encoding(&name).ok_or_else(unknown)?;
    }
    Ok(options)
}
