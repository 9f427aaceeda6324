//! Correcting the moves of a game.

use std::ops::Range;

use portalchess::{Diagnostic, EditError, PlayedMove};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::arguments::{Thrown, count, optional, string};
use crate::game::Game;
use crate::reading::Reading;
use crate::to_js;

#[derive(Default, Deserialize, Tsify)]
struct Dropping {
    /// Lets the later moves that no longer fit go, and the result. Their notes stay as comments.
    #[tsify(optional)]
    drop: Option<bool>,
}

#[derive(Default, Deserialize)]
struct Counting {
    count: Option<usize>,
}

#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Correction {
    /// Whether the game has changed.
    is_applied: bool,
    /// Why a new move is not legal.
    refusal: Option<Diagnostic>,
    misfit: Option<Misfit>,
}

/// The later moves that a correction has no place for.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Misfit {
    /// How many moves of the corrected game come before them.
    ply: usize,
    /// In English.
    moves: Vec<String>,
    /// Why the first is refused.
    diagnostic: Diagnostic,
    /// The corrected game with all its later moves as they were written. Give `repair` this, and the
    /// new move as `played`.
    ppgn: String,
}

#[wasm_bindgen]
impl Game {
    /// Replaces the move that has `ply` moves before it. The game changes only if all later moves
    /// still fit, or if the options say to drop those that do not. The new move gets the notes of
    /// the old. The part of a variation that is no longer legal becomes a comment.
    #[wasm_bindgen(js_name = replaceMove, unchecked_return_type = "Correction")]
    pub fn replace_move(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ply: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters & Dropping")] options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let ply = count(&ply, "the ply")?;
        self.replace(
            ply..ply.saturating_add(1),
            &[string(&text, "the move")?],
            &options,
        )
    }

    /// Puts in a move, or several, after the first `ply` moves. Otherwise it is like `replaceMove`.
    #[wasm_bindgen(js_name = insertMove, unchecked_return_type = "Correction")]
    pub fn insert_move(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ply: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string | string[]")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters & Dropping")] options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let ply = count(&ply, "the ply")?;
        let moves = if text.is_array() {
            optional(&text, "the moves")?
        } else {
            vec![string(&text, "the move")?]
        };
        self.replace(ply..ply, &moves, &options)
    }

    /// Takes out a move, or `count` moves in a row. Otherwise it is like `replaceMove`.
    #[wasm_bindgen(js_name = removeMove, unchecked_return_type = "Correction")]
    pub fn remove_move(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ply: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters & Dropping & { count?: number }")]
        options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let ply = count(&ply, "the ply")?;
        let counting: Counting = optional(&options, "the options")?;
        self.replace(
            ply..ply.saturating_add(counting.count.unwrap_or(1)),
            &[],
            &options,
        )
    }

    /// Changes the house rules of the whole game. Otherwise it is like `replaceMove`.
    #[wasm_bindgen(js_name = setRules, unchecked_return_type = "Correction")]
    pub fn set_rules(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters & Dropping")] options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let reading = Reading::of(&options)?;
        let house = reading.house_rules(Some(&string(&rules, "the rules")?))?;
        let correction = self
            .0
            .with_house_rules(house)
            .map_err(|it| reading.thrown(&it.message()))?;
        self.apply(correction, &options)
    }

    /// Whether it starts as `other` does, under the same rules, and has all of its moves.
    pub fn continues(&self, other: &Game) -> bool {
        self.0.continues(&other.0)
    }

    /// How many first moves the two games share, or null if they start differently.
    #[wasm_bindgen(js_name = sharedPlies, unchecked_return_type = "number | null")]
    pub fn shared_plies(&self, other: &Game) -> Result<JsValue, Thrown> {
        to_js(&self.0.shared_plies(&other.0))
    }
}

impl Game {
    fn replace(
        &mut self,
        plies: Range<usize>,
        moves: &[String],
        options: &JsValue,
    ) -> Result<JsValue, Thrown> {
        let letters = Reading::of(options)?.options()?;
        if plies.end > self.0.plies() {
            return Err(EditError::NoSuchMove(plies.end - 1).into());
        }
        // The moves are read by themselves, so that a refusal is in the caller's letters.
        let mut typed = self.0.clone().bare(plies.start);
        for text in moves {
            if let Err(refusal) = typed.play_with(text, letters) {
                return to_js(&Correction {
                    refusal: Some(refusal.diagnostic().clone()),
                    ..Correction::default()
                });
            }
        }
        let english: Vec<_> = typed
            .moves()
            .skip(plies.start)
            .map(|played| played.san())
            .collect();
        let correction = self
            .0
            .replace_moves(plies, english.iter().map(String::as_str))?;
        self.apply(correction, options)
    }

    fn apply(
        &mut self,
        correction: portalchess::Correction,
        options: &JsValue,
    ) -> Result<JsValue, Thrown> {
        let locale = Reading::of(options)?.locale()?;
        let dropping: Dropping = optional(options, "the options")?;
        let misfit = correction.misfit().map(|misfit| Misfit {
            ply: misfit.ply(),
            moves: misfit.moves().iter().map(PlayedMove::san).collect(),
            diagnostic: misfit.diagnostic().clone().in_locale(locale),
            ppgn: misfit.ppgn().into(),
        });
        let is_applied = misfit.is_none() || dropping.drop == Some(true);
        if is_applied {
            self.0 = correction.accept();
        }
        to_js(&Correction {
            is_applied,
            refusal: None,
            misfit,
        })
    }
}
