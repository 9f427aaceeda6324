//! How a text is read where its tags do not say, and in which letters moves are written.

use portalchess::{Language, Position, ReadOptions, Style};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::arguments::{Thrown, optional, string};
use crate::to_js;

#[derive(Default, Deserialize)]
pub struct Reading {
    pieces: Option<String>,
    rules: Option<String>,
    encoding: Option<String>,
}

impl Reading {
    /// Any other keys of `options` are left for the caller.
    pub fn of(options: &JsValue) -> Result<Reading, Thrown> {
        optional(options, "the options")
    }

    fn language(&self) -> Result<Language, Thrown> {
        Ok(self
            .pieces
            .as_deref()
            .map(str::parse)
            .transpose()?
            .unwrap_or_default())
    }

    pub fn style(&self) -> Result<Style, Thrown> {
        Ok(Style::default().language(self.language()?))
    }

    pub fn options(&self) -> Result<ReadOptions, Thrown> {
        let house = self.rules.as_deref().unwrap_or_default().parse()?;
        let options = ReadOptions::default()
            .language(self.language()?)
            .house_rules(house);
        let Some(name) = &self.encoding else {
            return Ok(options);
        };
        options
            .encoding(name)
            .ok_or_else(|| Thrown::error(&format!("{name} is not a known encoding")))
    }
}

#[derive(Serialize)]
struct LanguageJs {
    code: &'static str,
    name: String,
}

/// The languages of piece letters, English first.
#[wasm_bindgen(unchecked_return_type = "{ code: string, name: string }[]")]
pub fn languages() -> Result<JsValue, Thrown> {
    let languages = Language::all().map(|language| LanguageJs {
        code: language.code(),
        name: language.to_string(),
    });
    to_js(&languages.collect::<Vec<_>>())
}

/// A legal move of a position, which is given in English, in other piece letters.
#[wasm_bindgen]
pub fn spell(
    #[wasm_bindgen(unchecked_param_type = "string")] fen: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Letters & { rules?: string }")]
    options: JsValue,
) -> Result<String, Thrown> {
    let reading = Reading::of(&options)?;
    let house = reading.rules.as_deref().unwrap_or_default().parse()?;
    let position = Position::from_fen(&string(&fen, "the FEN")?, house)?;
    let mv = position.parse_move(&string(&text, "the move")?)?;
    Ok(portalchess::Game::new(position)
        .play_move(mv)?
        .spell(reading.style()?))
}
