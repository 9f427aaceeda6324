//! How a text is read where its tags do not say, and in which letters moves are written.

use std::error::Error;
use std::str::FromStr;

use portalchess::{
    HouseRules, Language, Locale, Message, Position, ReadOptions, RuleId, Style, message,
};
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
    /// The language of messages, such as `pl`. The default is English.
    #[tsify(optional)]
    lang: Option<String>,
}

#[wasm_bindgen(typescript_custom_section)]
const LETTERS: &str = r#"export type Letters = Pick<Reading, "pieces" | "lang">;"#;

impl Reading {
    /// Any other keys of `options` are left for the caller.
    pub fn of(options: &JsValue) -> Result<Reading, Thrown> {
        optional(options, "the options")
    }

    pub fn language(&self) -> Result<Language, Thrown> {
        parsed_or_default(&self.pieces)
    }

    pub fn locale(&self) -> Result<Locale, Thrown> {
        parsed_or_default(&self.lang)
    }

    /// The exception for an error of the library, in the language that was asked for.
    pub fn thrown(&self, message: &Message) -> Thrown {
        Thrown::error(&self.locale().unwrap_or_default().say(message))
    }

    /// Those of `settings`, or else its own.
    pub fn house_rules(&self, settings: Option<&str>) -> Result<HouseRules, Thrown> {
        let settings = settings.or(self.rules.as_deref()).unwrap_or_default();
        HouseRules::from_str(settings).map_err(|error| self.thrown(&error.message()))
    }

    pub fn style(&self) -> Result<Style, Thrown> {
        Ok(Style::default().language(self.language()?))
    }

    pub fn options(&self) -> Result<ReadOptions, Thrown> {
        let options = ReadOptions::default()
            .language(self.language()?)
            .house_rules(self.house_rules(None)?)
            .locale(self.locale()?);
        let Some(name) = &self.encoding else {
            return Ok(options);
        };
        options
            .encoding(name)
            .ok_or_else(|| Thrown::error(&format!("{name} is not a known encoding")))
    }
}

fn parsed_or_default<T: FromStr<Err: Error> + Default>(text: &Option<String>) -> Result<T, Thrown> {
    Ok(text.as_deref().map_or(Ok(T::default()), str::parse)?)
}

#[derive(Serialize)]
struct LanguageJs {
    code: &'static str,
    name: String,
    letters: &'static str,
}

/// The languages of piece letters, English first. `letters` are those for `KQRBN`.
#[wasm_bindgen(unchecked_return_type = "{ code: string, name: string, letters: string }[]")]
pub fn languages(
    #[wasm_bindgen(unchecked_optional_param_type = "Letters")] options: JsValue,
) -> Result<JsValue, Thrown> {
    let locale = Reading::of(&options)?.locale()?;
    let languages = Language::all().map(|language| LanguageJs {
        code: language.code(),
        name: locale.say(&message!(format!("word-letters-{}", language.code()))),
        letters: language.letters(),
    });
    to_js(&languages.collect::<Vec<_>>())
}

/// A rule that a diagnostic cites, such as `J3`, in a few words.
#[wasm_bindgen(js_name = ruleSummary)]
pub fn rule_summary(
    #[wasm_bindgen(unchecked_param_type = "string")] id: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Letters")] options: JsValue,
) -> Result<String, Thrown> {
    let id = string(&id, "the rule")?;
    let rule = RuleId::named(&id).ok_or_else(|| Thrown::error(&format!("{id} is not a rule")))?;
    Ok(Reading::of(&options)?.locale()?.say(&rule.message()))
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
    let position = Position::from_fen(&string(&fen, "the FEN")?, reading.house_rules(None)?)?;
    let mv = position.parse_move(&string(&text, "the move")?)?;
    Ok(portalchess::Game::new(position)
        .play_move(mv)?
        .spell(reading.style()?))
}
