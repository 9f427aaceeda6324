//! Correcting the moves of a game.

use std::ops::Range;

use portalchess::{Correction, EditError, PlayedMove};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::arguments::{Thrown, count, optional, string};
use crate::game::Game;
use crate::reading::Reading;
use crate::to_js;
use crate::views::DiagnosticJs;

#[derive(Default, Deserialize)]
struct Correcting {
    drop: Option<bool>,
    count: Option<usize>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct CorrectionJs {
    is_applied: bool,
    refusal: Option<DiagnosticJs>,
    misfit: Option<MisfitJs>,
}

#[derive(Serialize)]
struct MisfitJs {
    ply: usize,
    moves: Vec<String>,
    diagnostic: DiagnosticJs,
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
        #[wasm_bindgen(unchecked_optional_param_type = "Dropping & { count?: number }")]
        options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let ply = count(&ply, "the ply")?;
        let correcting: Correcting = optional(&options, "the options")?;
        self.replace(
            ply..ply.saturating_add(correcting.count.unwrap_or(1)),
            &[],
            &options,
        )
    }

    /// Changes the house rules of the whole game. Otherwise it is like `replaceMove`.
    #[wasm_bindgen(js_name = setRules, unchecked_return_type = "Correction")]
    pub fn set_rules(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] rules: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Dropping")] options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let correction = self
            .0
            .with_house_rules(string(&rules, "the rules")?.parse()?)?;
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
        let before = self
            .0
            .moves()
            .nth(plies.start)
            .map_or(*self.0.position(), |it| *it.before());
        let mut typed = portalchess::Game::new(before);
        for text in moves {
            if let Err(refusal) = typed.play_with(text, letters) {
                return to_js(&CorrectionJs {
                    refusal: Some(refusal.diagnostic().into()),
                    ..CorrectionJs::default()
                });
            }
        }
        let english: Vec<_> = typed.moves().map(|played| played.san()).collect();
        let correction = self
            .0
            .replace_moves(plies, english.iter().map(String::as_str))?;
        self.apply(correction, options)
    }

    fn apply(&mut self, correction: Correction, options: &JsValue) -> Result<JsValue, Thrown> {
        let correcting: Correcting = optional(options, "the options")?;
        let misfit = correction.misfit().map(|misfit| MisfitJs {
            ply: misfit.ply(),
            moves: misfit.moves().iter().map(PlayedMove::san).collect(),
            diagnostic: misfit.diagnostic().into(),
            ppgn: misfit.ppgn().into(),
        });
        let is_applied = misfit.is_none() || correcting.drop == Some(true);
        if is_applied {
            self.0 = correction.accept();
        }
        to_js(&CorrectionJs {
            is_applied,
            refusal: None,
            misfit,
        })
    }
}
