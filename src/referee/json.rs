//! A line of `query`, and its answer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Answer, Query, Referee};
use crate::diagnostic::{Code, Diagnostic, clipped};
use crate::game::PlayedMove;
use crate::notation::Style;
use crate::notation::ppgn::{GameResult, MAX_GAME_BYTES};
use crate::report::Diagram;
use crate::report::json::{self, PositionJson};
use crate::search::Assessment;

const SHAPE: &str = "a request is a JSON object on one line, in which fen, game, rules, pieces and \
    result are strings, play is an array of strings, write and svg are true or false, and level and \
    seed are whole numbers";

/// Read first and by itself, so that even a bad request gets its id back.
#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    #[serde(rename = "id")]
    _id: Option<serde::de::IgnoredAny>,
    fen: Option<String>,
    game: Option<String>,
    rules: Option<String>,
    play: Option<Vec<String>>,
    pieces: Option<String>,
    result: Option<String>,
    write: Option<bool>,
    svg: Option<bool>,
    seed: Option<u64>,
    /// Any value, so that a bad one gets the message about levels.
    level: Option<Box<RawValue>>,
}

/// The answer to one line of `query`. After an error, all but `id` and `diagnostics` is null.
#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct AnswerJson<'a> {
    id: Option<Box<RawValue>>,
    position: Option<PositionJson>,
    moves: Option<Vec<PlayedMove>>,
    result: Option<GameResult>,
    diagnostics: &'a [Diagnostic],
    /// Only with write: the whole game in canonical form.
    #[serde(skip_serializing_if = "Option::is_none")]
    ppgn: Option<Option<String>>,
    /// Only with level: the opponent's move; null when the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Option<&'a PlayedMove>>,
    /// Only with level: the opponent's score, and the line that starts with best.
    #[serde(skip_serializing_if = "Option::is_none")]
    assessment: Option<Option<&'a Assessment>>,
    /// Only with svg: the diagram.
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<Option<String>>,
}

/// Why a line is no request.
type BadRequest = (Code, String);

impl Referee {
    /// Answers one line of the `query` command with one line of JSON, without the line break.
    ///
    /// ```
    /// let answer = portalchess::Referee::default().answer_json(r#"{"id": 7, "play": ["O@e4"]}"#);
    /// assert!(answer.starts_with(r#"{"id":7,"position":{"fen":"#));
    /// ```
    pub fn answer_json(&self, line: impl AsRef<[u8]>) -> String {
        self.respond(line.as_ref())
    }

    fn respond(&self, line: &[u8]) -> String {
        let text = text_of(line);
        let id = text.as_ref().ok().and_then(|text| id_of(text));
        let mut wants_ppgn = false;
        let mut wants_best = false;
        let mut wants_svg = false;
        let query = text.and_then(parse).and_then(|request| {
            wants_ppgn = request.write == Some(true);
            wants_best = request.level.is_some();
            wants_svg = request.svg == Some(true);
            request.into_query()
        });
        let language = query.as_ref().ok().and_then(|query| query.language);
        let style = Style::default().language(language.unwrap_or_default());
        let mut answer = match query {
            Ok(query) => self.answer(&query),
            Err((code, why)) => Answer::refusal(code, clipped(&why, 300)),
        };
        let mut ppgn = answer
            .game()
            .filter(|_| wants_ppgn)
            .map(|game| game.to_ppgn(style));
        if ppgn.take_if(|ppgn| ppgn.len() >= MAX_GAME_BYTES).is_some() {
            let why = format!(
                "in canonical form the game is longer than {} MiB",
                MAX_GAME_BYTES >> 20
            );
            answer = Answer::refusal(Code::Limit, why);
        }
        let game = answer.game();
        json::to_string(&AnswerJson {
            id,
            position: game.map(|game| PositionJson::new(game.position(), game.repetitions())),
            moves: game.map(|_| answer.moves()),
            result: game.map(|game| game.result()),
            diagnostics: answer.diagnostics(),
            ppgn: wants_ppgn.then_some(ppgn),
            best: wants_best.then(|| answer.best()),
            assessment: wants_best.then(|| answer.assessment()),
            svg: wants_svg.then(|| game.map(|game| Diagram::of_game(game).svg())),
        })
    }
}

fn text_of(line: &[u8]) -> Result<&str, BadRequest> {
    if line.strip_suffix(b"\n").unwrap_or(line).len() > MAX_GAME_BYTES {
        return Err((
            Code::Limit,
            format!("a line may have {} MiB at most", MAX_GAME_BYTES >> 20),
        ));
    }
    let text = str::from_utf8(line).map_err(|error| {
        let at = error.valid_up_to() + 1;
        (
            Code::Syntax,
            format!("a request is UTF-8 text, but byte {at} of this line is not"),
        )
    })?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).trim_ascii();
    if text.starts_with('{') {
        Ok(text)
    } else {
        Err((Code::Syntax, SHAPE.into()))
    }
}

/// The id as it was written, so that a number of any size comes back the same. Only what could
/// break the line or act on a terminal is spelled another way.
fn id_of(text: &str) -> Option<Box<RawValue>> {
    let id = serde_json::from_str::<Envelope<'_>>(text).ok()?.id?;
    RawValue::from_string(json::on_one_line(id.get())).ok()
}

fn parse(text: &str) -> Result<Request, BadRequest> {
    serde_json::from_str(text).map_err(|error| {
        let why = error.to_string();
        // The shape has named the keys already.
        let why = why.split(", expected one of").next().unwrap_or_default();
        (Code::Syntax, format!("{SHAPE}: {why}"))
    })
}

impl Request {
    fn into_query(self) -> Result<Query, BadRequest> {
        let mut query = match (self.fen, self.game) {
            (Some(_), Some(_)) => {
                return Err((
                    Code::Syntax,
                    "a request starts from a fen or from a game, not from both".into(),
                ));
            }
            (Some(fen), None) => Query::fen(fen),
            (None, Some(game)) => Query::game(game),
            (None, None) => Query::default(),
        };
        if let Some(rules) = self.rules {
            let house = rules
                .parse()
                .map_err(|error| (Code::BadTag, format!("rules: {error}")))?;
            query = query.house_rules(house);
        }
        if let Some(level) = self.level {
            let level = level
                .get()
                .parse()
                .map_err(|error| (Code::Syntax, format!("level: {error}")))?;
            query = query.level(level);
        }
        if let Some(code) = self.pieces {
            let language = code
                .parse()
                .map_err(|error| (Code::Syntax, format!("pieces: {error}")))?;
            query = query.language(language);
        }
        if let Some(result) = self.result {
            let unknown = || (Code::Syntax, "result: it is 1-0, 0-1, 1/2-1/2 or *".into());
            query = query.result(GameResult::from_tag(&result).ok_or_else(unknown)?);
        }
        query.seed = self.seed.unwrap_or_default();
        query.moves = self.play.unwrap_or_default();
        Ok(query)
    }
}
