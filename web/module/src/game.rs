use std::collections::{BTreeMap, BTreeSet};

use portalchess::json::MoveJson as Move;
use portalchess::{
    Analysis, Color, Diagnostic, Diagram, GameResult, Level, Opponent, Position, Status,
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::analysis::Analyzer;
use crate::arguments::{Thrown, optional, string};
use crate::items::items;
use crate::reading::Reading;
use crate::to_js;

/// A game: its tags, its moves with their notes, and its result.
#[wasm_bindgen]
pub struct Game(pub(crate) portalchess::Game);

/// Where a game starts. By default that is the start of Portal Chess under the usual rules.
#[derive(Default, Deserialize, Tsify)]
struct Start {
    /// An extended FEN.
    #[tsify(optional)]
    fen: Option<String>,
    /// House rules, such as `blocked=stop promotion=queen`.
    #[tsify(optional)]
    rules: Option<String>,
}

/// How a game stands after its last move.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Standing {
    #[tsify(type = "Scene")]
    scene: Diagram,
    turn: Color,
    plies: usize,
    status: Status,
    #[tsify(type = "Result")]
    result: GameResult,
    can_claim_draw: bool,
    /// The house rules that differ from the usual ones.
    rules: String,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(untagged)]
enum Attempt {
    Played {
        r#move: Box<Move>,
        refusal: (),
        warnings: Vec<Diagnostic>,
        attempted: (),
    },
    Refused {
        r#move: (),
        refusal: Box<Diagnostic>,
        warnings: Vec<Diagnostic>,
        /// The move that was asked for, which means the same in all piece letters. It is null if the
        /// text is no move.
        attempted: Option<String>,
    },
}

/// What other house rules make of a move.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Ruling {
    rules: String,
    /// The settings that it has and the game has not, or the other way round.
    switches: BTreeSet<String>,
    is_legal: bool,
    /// What the move does there, or why it is refused.
    words: String,
}

#[derive(Default, Deserialize)]
struct Drawing {
    flip: Option<bool>,
}

#[wasm_bindgen]
impl Game {
    /// A new game. It throws if the position or the house rules are not valid.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Start & Letters")] start: JsValue,
    ) -> Result<Game, Thrown> {
        let Start { fen, rules } = optional(&start, "the start")?;
        let reading = Reading::of(&start)?;
        let house = reading.house_rules(rules.as_deref())?;
        let position = match fen {
            Some(fen) => {
                Position::from_fen(&fen, house).map_err(|it| reading.thrown(&it.message()))?
            }
            None => Position::start(house),
        };
        Ok(Game(portalchess::Game::new(position)))
    }

    /// Reads one game of PPGN or PGN. It throws the first error; `check` gives them all.
    pub fn read(
        #[wasm_bindgen(unchecked_param_type = "string")] ppgn: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Reading")] reading: JsValue,
    ) -> Result<Game, Thrown> {
        let options = Reading::of(&reading)?.options()?;
        Ok(Game(portalchess::Game::parse_with(
            &string(&ppgn, "the game")?,
            options,
        )?))
    }

    /// The game in canonical form.
    pub fn ppgn(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters")] letters: JsValue,
    ) -> Result<String, Thrown> {
        Ok(self.0.to_ppgn(Reading::of(&letters)?.style()?))
    }

    /// The position and the last move as an SVG document. `flip` puts Black at the bottom.
    pub fn svg(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "{ flip?: boolean, lang?: string }")]
        options: JsValue,
    ) -> Result<String, Thrown> {
        let Drawing { flip } = optional(&options, "the options")?;
        let viewer = if flip == Some(true) {
            Color::Black
        } else {
            Color::White
        };
        Ok(Diagram::of_game(&self.0)
            .viewed_by(viewer)
            .in_locale(Reading::of(&options)?.locale()?)
            .svg())
    }

    /// How the game stands after its last move.
    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters")] options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let game = &self.0;
        let position = game.position();
        to_js(&Standing {
            scene: Diagram::of_game(game).in_locale(Reading::of(&options)?.locale()?),
            turn: position.turn(),
            plies: game.plies(),
            status: position.status(),
            result: game.result(),
            can_claim_draw: game.draw().is_some() && game.ending().is_none(),
            rules: position.house_rules().to_string(),
        })
    }

    /// The legal moves.
    #[wasm_bindgen(unchecked_return_type = "Move[]")]
    pub fn moves(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters")] letters: JsValue,
    ) -> Result<JsValue, Thrown> {
        let reading = Reading::of(&letters)?;
        let (style, locale) = (reading.style()?, reading.locale()?);
        let position = self.0.position();
        let legal = position.legal_moves().into_iter();
        let played = legal.filter_map(|mv| position.played(mv));
        to_js(
            &played
                .map(|played| Move::new(&played, style, locale))
                .collect::<Vec<_>>(),
        )
    }

    /// The moves so far with their notes and variations, in reading order.
    #[wasm_bindgen(unchecked_return_type = "Item[]")]
    pub fn items(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters")] letters: JsValue,
    ) -> Result<JsValue, Thrown> {
        let reading = Reading::of(&letters)?;
        to_js(&items(&self.0, reading.style()?, reading.locale()?))
    }

    /// Plays a move in algebraic or coordinate notation. A refusal leaves the game unchanged. A move
    /// takes back a resignation or an agreed draw.
    #[wasm_bindgen(unchecked_return_type = "Attempt")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters")] letters: JsValue,
    ) -> Result<JsValue, Thrown> {
        let reading = Reading::of(&letters)?;
        let (style, locale) = (reading.style()?, reading.locale()?);
        let text = string(&text, "the move")?;
        match self.0.play_with(&text, reading.options()?) {
            Ok(warnings) => {
                let played = self
                    .0
                    .last_move()
                    .and_then(|it| Move::new(&it, style, locale));
                to_js(&played.map(|played| Attempt::Played {
                    r#move: Box::new(played),
                    refusal: (),
                    warnings,
                    attempted: (),
                }))
            }
            Err(refusal) => to_js(&Attempt::Refused {
                r#move: (),
                refusal: Box::new(refusal.diagnostic().clone()),
                warnings: Vec::new(),
                attempted: self
                    .0
                    .position()
                    .neutral_spelling(&text, reading.language()?),
            }),
        }
    }

    /// Why a move would be refused, or null if it is legal. Nothing is played.
    #[wasm_bindgen(unchecked_return_type = "Diagnostic | null")]
    pub fn refusal(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters")] letters: JsValue,
    ) -> Result<JsValue, Thrown> {
        let mut trial = self.0.clone();
        let refusal = trial
            .play_with(
                &string(&text, "the move")?,
                Reading::of(&letters)?.options()?,
            )
            .err();
        to_js(&refusal.map(|refusal| refusal.diagnostic().clone()))
    }

    /// The smallest changes of house rules under which a move would be decided otherwise.
    #[wasm_bindgen(js_name = otherRulings, unchecked_return_type = "Ruling[]")]
    pub fn other_rulings(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Letters")] options: JsValue,
    ) -> Result<JsValue, Thrown> {
        let locale = Reading::of(&options)?.locale()?;
        let rulings = self.0.position().other_rulings(&string(&text, "the move")?);
        let rulings = rulings.iter().map(|ruling| Ruling {
            rules: ruling.house_rules().to_string(),
            switches: ruling.switches().into_iter().collect(),
            is_legal: ruling.played().is_some(),
            words: ruling.describe_in(locale),
        });
        to_js(&rulings.collect::<Vec<_>>())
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
        #[wasm_bindgen(unchecked_param_type = "Result")] result: JsValue,
    ) -> Result<(), Thrown> {
        self.0
            .set_result(match string(&result, "the result")?.as_str() {
                "1-0" => GameResult::Win(Color::White),
                "0-1" => GameResult::Win(Color::Black),
                "1/2-1/2" => GameResult::Draw,
                "*" => GameResult::Unfinished,
                _ => return Err(Thrown::error("a result is 1-0, 0-1, 1/2-1/2 or *")),
            });
        Ok(())
    }

    /// The value of each tag.
    #[wasm_bindgen(unchecked_return_type = "Record<string, string>")]
    pub fn tags(&self) -> Result<JsValue, Thrown> {
        to_js(&self.0.tags().collect::<BTreeMap<_, _>>())
    }

    /// Sets a tag. It throws for one that follows from the game, such as `Result` or `FEN`.
    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] value: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self
            .0
            .set_tag(&string(&name, "the name")?, &string(&value, "the value")?)?)
    }

    /// Takes a tag away. It throws for one that follows from the game.
    #[wasm_bindgen(js_name = removeTag)]
    pub fn remove_tag(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<(), Thrown> {
        Ok(self.0.remove_tag(&string(&name, "the name")?)?)
    }

    /// The computer's move at a level from 1 to 5, unless the game is over. The same seed gives the
    /// same move.
    #[wasm_bindgen(js_name = bestMove)]
    pub fn best_move(&self, level: f64, seed: Option<u32>) -> Result<Option<String>, Thrown> {
        let level: Level = level.to_string().parse()?;
        let opponent = Opponent::new(level).seed(seed.unwrap_or(0).into());
        let best = opponent.best_move(&self.0);
        Ok(best.and_then(|mv| self.0.position().san(mv)))
    }

    /// The computer's score and line at a level from 1 to 5, or null if the rules have ended the game.
    #[wasm_bindgen(unchecked_return_type = "Assessment | null")]
    pub fn assess(&self, level: f64) -> Result<JsValue, Thrown> {
        to_js(&Opponent::new(level.to_string().parse()?).assess(&self.0))
    }

    /// Starts the analysis of the game as it is now, at a level from 1 to 5.
    pub fn analyze(&self, level: f64) -> Result<Analyzer, Thrown> {
        let level = level.to_string().parse()?;
        Ok(Analyzer(Analysis::new(self.0.clone(), level)))
    }
}
