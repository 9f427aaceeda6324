use std::collections::BTreeMap;

use portalchess::{Color, GameResult, HouseRules, Level, Opponent, Position};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::diagnostic::DiagnosticJs;
use crate::items::items;
use crate::rulings::other_rulings;
use crate::scene::{MoveJs, Scene};
use crate::to_js;

/// A game: its tags, its moves with their notes, and its result.
#[wasm_bindgen]
pub struct Game(portalchess::Game);

#[derive(Default, Deserialize)]
struct Start {
    fen: Option<String>,
    rules: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Standing {
    scene: Scene,
    turn: String,
    plies: usize,
    status: String,
    result: String,
    can_claim_draw: bool,
    rules: String,
}

#[derive(Serialize)]
struct Attempt {
    r#move: Option<MoveJs>,
    refusal: Option<DiagnosticJs>,
}

#[wasm_bindgen]
impl Game {
    /// A new game. It throws if the position or the house rules are not valid.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Start")] start: JsValue,
    ) -> Result<Game, JsError> {
        let start: Option<Start> = serde_wasm_bindgen::from_value(start)?;
        let Start { fen, rules } = start.unwrap_or_default();
        let house: HouseRules = rules.unwrap_or_default().parse()?;
        let position = match fen {
            Some(fen) => Position::from_fen(&fen, house)?,
            None => Position::start(house),
        };
        Ok(Game(portalchess::Game::new(position)))
    }

    /// Reads one game of PPGN or PGN. It throws the first error; `check` gives them all.
    pub fn read(ppgn: &str) -> Result<Game, JsError> {
        Ok(Game(ppgn.parse()?))
    }

    /// The game in canonical form.
    pub fn ppgn(&self) -> String {
        self.0.to_string()
    }

    /// How the game stands after its last move.
    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(&self) -> Result<JsValue, JsError> {
        let game = &self.0;
        let position = game.position();
        to_js(&Standing {
            scene: Scene::of_game(game),
            turn: position.turn().to_string().to_lowercase(),
            plies: game.plies(),
            status: position.status().to_string(),
            result: game.result().to_string(),
            can_claim_draw: game.draw().is_some() && game.ending().is_none(),
            rules: position.house_rules().to_string(),
        })
    }

    /// The legal moves.
    #[wasm_bindgen(unchecked_return_type = "Move[]")]
    pub fn moves(&self) -> Result<JsValue, JsError> {
        let position = self.0.position();
        let legal = position.legal_moves().into_iter();
        let played = legal.filter_map(|mv| position.played(mv));
        to_js(&played.map(MoveJs::from).collect::<Vec<_>>())
    }

    /// The moves so far with their notes and variations, in reading order.
    #[wasm_bindgen(unchecked_return_type = "Item[]")]
    pub fn items(&self) -> Result<JsValue, JsError> {
        to_js(&items(&self.0))
    }

    /// Plays a move in algebraic or coordinate notation. A refusal leaves the game unchanged.
    #[wasm_bindgen(unchecked_return_type = "Attempt")]
    pub fn play(&mut self, text: &str) -> Result<JsValue, JsError> {
        to_js(&match self.0.play(text) {
            Ok(_) => Attempt {
                r#move: self.0.last_move().map(MoveJs::from),
                refusal: None,
            },
            Err(refusal) => Attempt {
                r#move: None,
                refusal: Some(refusal.diagnostic().into()),
            },
        })
    }

    /// Why a move would be refused, or null if it is legal. Nothing is played.
    #[wasm_bindgen(unchecked_return_type = "Diagnostic | null")]
    pub fn refusal(&self, text: &str) -> Result<JsValue, JsError> {
        let refusal = self.0.position().parse_move(text).err();
        to_js(&refusal.map(|refusal| DiagnosticJs::from(refusal.diagnostic())))
    }

    /// The smallest changes of house rules under which a move would be decided otherwise.
    #[wasm_bindgen(js_name = otherRulings, unchecked_return_type = "Ruling[]")]
    pub fn other_rulings(&self, text: &str) -> Result<JsValue, JsError> {
        to_js(&other_rulings(self.0.position(), text))
    }

    /// Takes back a resignation or an agreed draw, or else the last move.
    pub fn undo(&mut self) {
        if self.0.result() != GameResult::Unfinished && self.0.ending().is_none() {
            self.0.set_result(GameResult::Unfinished);
        } else {
            self.0.undo();
        }
    }

    /// Records a resignation or a draw. It cannot overrule checkmate or stalemate.
    #[wasm_bindgen(js_name = setResult)]
    pub fn set_result(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Result")] result: &str,
    ) -> Result<(), JsError> {
        self.0.set_result(match result {
            "1-0" => GameResult::Win(Color::White),
            "0-1" => GameResult::Win(Color::Black),
            "1/2-1/2" => GameResult::Draw,
            "*" => GameResult::Unfinished,
            _ => return Err(JsError::new("a result is 1-0, 0-1, 1/2-1/2 or *")),
        });
        Ok(())
    }

    /// The value of each tag.
    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn tags(&self) -> Result<JsValue, JsError> {
        to_js(&self.0.tags().collect::<BTreeMap<_, _>>())
    }

    /// Sets a tag. It throws for one that follows from the game, such as `Result` or `FEN`.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), JsError> {
        Ok(self.0.set_tag(name, value)?)
    }

    /// The computer's move at a level from 1 to 5, unless the game is over. The same seed gives the
    /// same move.
    #[wasm_bindgen(js_name = bestMove)]
    pub fn best_move(&self, level: f64, seed: Option<u32>) -> Result<Option<String>, JsError> {
        let level: Level = level.to_string().parse()?;
        let opponent = Opponent::new(level).seed(seed.unwrap_or(0).into());
        let best = opponent.best_move(&self.0);
        Ok(best.and_then(|mv| self.0.position().san(mv)))
    }
}
