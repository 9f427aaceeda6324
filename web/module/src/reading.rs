//! How a text is read where its tags do not say, and in which letters moves are written.

use portalchess::{Language, Position, ReadOptions, RuleId, Style};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::{Thrown, optional, string};
use crate::to_js;

/// How to read games whose tags do not say.
#[derive(Default, Deserialize, Tsify)]
pub struct Reading {
    /// The code of a language of piece letters, such as `pl`. The default is English.
    #[tsify(optional)]
    pieces: Option<String>,
    /// House rules.
    #[tsify(optional)]
    rules: Option<String>,
    /// The encoding of a file's bytes, such as `windows-1250`. Leave it out for a string.
    #[tsify(optional)]
    encoding: Option<String>,
}

#[wasm_bindgen(typescript_custom_section)]
const LETTERS: &str = r#"export type Letters = Pick<Reading, "pieces">;"#;

impl Reading {
    /// Any other keys of `options` are left for the caller.
    pub fn of(options: &JsValue) -> Result<Reading, Thrown> {
        optional(options, "the options")
    }

    pub fn language(&self) -> Result<Language, Thrown> {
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
    letters: &'static str,
}

/// The languages of piece letters, English first. `letters` are those for `KQRBN`.
#[wasm_bindgen(unchecked_return_type = "{ code: string, name: string, letters: string }[]")]
pub fn languages() -> Result<JsValue, Thrown> {
    let languages = Language::all().map(|language| LanguageJs {
        code: language.code(),
        name: language.to_string(),
        letters: language.letters(),
    });
    to_js(&languages.collect::<Vec<_>>())
}

/// A rule that a diagnostic cites, such as `J3`, in a few words.
#[wasm_bindgen(js_name = ruleSummary)]
pub fn rule_summary(
    #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
) -> Result<String, Thrown> {
    let id = string(&id, "the rule")?;
    let rule = RuleId::named(&id).ok_or_else(|| Thrown::error(&format!("{id} is not a rule")))?;
    Ok(rule.summary().into())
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
