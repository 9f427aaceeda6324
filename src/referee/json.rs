//! A line of `query`, and its answer.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Answer, Query, Referee};
use crate::diagnostic::{Code, Diagnostic, clipped};
use crate::game::PlayedMove;
use crate::message;
use crate::message::{Locale, Message, ParseLocaleError};
use crate::notation::ppgn::{GameResult, MAX_GAME_BYTES};
use crate::notation::{ParseLanguageError, Style};
use crate::report::Diagram;
use crate::report::json::{self, MoveJson, PositionJson};
use crate::rules::ParseHouseRulesError;
use crate::search::{Assessment, ParseLevelError};

/// Read first and by itself, so that even a bad request gets its id back, and is refused in its
/// language.
#[derive(Default, Deserialize)]
struct Envelope<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    lang: Option<&'a RawValue>,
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
    lang: Option<String>,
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
    moves: Option<Vec<MoveJson>>,
    result: Option<GameResult>,
    diagnostics: &'a [Diagnostic],
    /// Only with write: the whole game in canonical form.
    #[serde(skip_serializing_if = "Option::is_none")]
    ppgn: Option<Option<String>>,
    /// Only with level: the opponent's move; null when the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Option<MoveJson>>,
    /// Only with level: the opponent's score, and the line that starts with best.
    #[serde(skip_serializing_if = "Option::is_none")]
    assessment: Option<Option<&'a Assessment>>,
    /// Only with svg: the diagram.
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<Option<String>>,
}

/// Why a line is no request.
type BadRequest = (Code, Message);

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
        let envelope = text
            .as_ref()
            .ok()
            .and_then(|text| serde_json::from_str(text).ok());
        let envelope: Envelope<'_> = envelope.unwrap_or_default();
        let locale = envelope.locale().unwrap_or(self.options.locale);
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
            Err((code, why)) => Answer::refusal(code, clipped(&locale.say(&why), 300)),
        };
        let mut ppgn = answer
            .game()
            .filter(|_| wants_ppgn)
            .map(|game| game.to_ppgn(style));
        if ppgn.take_if(|ppgn| ppgn.len() >= MAX_GAME_BYTES).is_some() {
            let why = message!("query-game-too-long", limit = MAX_GAME_BYTES >> 20);
            answer = Answer::refusal(Code::Limit, locale.say(&why));
        }
        let game = answer.game();
        let view = |played: &PlayedMove| MoveJson::new(played, Style::default(), locale);
        json::to_string(&AnswerJson {
            id: envelope.id(),
            position: game.map(|game| PositionJson::new(game.position(), game.repetitions())),
            moves: game.map(|_| answer.moves().iter().filter_map(view).collect()),
            result: game.map(|game| game.result()),
            diagnostics: answer.diagnostics(),
            ppgn: wants_ppgn.then_some(ppgn),
            best: wants_best.then(|| answer.best().and_then(view)),
            assessment: wants_best.then(|| answer.assessment()),
            svg: wants_svg.then(|| game.map(|game| Diagram::of_game(game).in_locale(locale).svg())),
        })
    }
}

fn text_of(line: &[u8]) -> Result<&str, BadRequest> {
    if line.strip_suffix(b"\n").unwrap_or(line).len() > MAX_GAME_BYTES {
        return Err((
            Code::Limit,
            message!("query-line-too-long", limit = MAX_GAME_BYTES >> 20),
        ));
    }
    let text = str::from_utf8(line).map_err(|error| {
        let at = error.valid_up_to() + 1;
        (Code::Syntax, message!("query-not-utf-8", at))
    })?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).trim_ascii();
    if text.starts_with('{') {
        Ok(text)
    } else {
        Err((Code::Syntax, message!("query-shape")))
    }
}

impl Envelope<'_> {
    /// The id as it was written, so that a number of any size comes back the same. Only what could
    /// break the line or act on a terminal is spelled another way.
    fn id(&self) -> Option<Box<RawValue>> {
        RawValue::from_string(json::on_one_line(self.id?.get())).ok()
    }

    fn locale(&self) -> Option<Locale> {
        let tag: String = serde_json::from_str(self.lang?.get()).ok()?;
        tag.parse().ok()
    }
}

fn parse(text: &str) -> Result<Request, BadRequest> {
    serde_json::from_str(text).map_err(|error| {
        let why = error.to_string();
        // The shape has named the keys already.
        let why = why.split(", expected one of").next().unwrap_or_default();
        (Code::Syntax, message!("query-misshapen", cause = why))
    })
}

impl Request {
    fn into_query(self) -> Result<Query, BadRequest> {
        let bad = |code, key: &str, cause| (code, message!("query-bad-value", key, cause));
        let mut query = match (self.fen, self.game) {
            (Some(_), Some(_)) => {
                return Err((Code::Syntax, message!("query-two-starts")));
            }
            (Some(fen), None) => Query::fen(fen),
            (None, Some(game)) => Query::game(game),
            (None, None) => Query::default(),
        };
        if let Some(rules) = self.rules {
            let house = rules.parse().map_err(|error: ParseHouseRulesError| {
                bad(Code::BadTag, "rules", error.message())
            })?;
            query = query.house_rules(house);
        }
        if let Some(level) = self.level {
            let level = level
                .get()
                .parse()
                .map_err(|error: ParseLevelError| bad(Code::Syntax, "level", error.message()))?;
            query = query.level(level);
        }
        if let Some(code) = self.pieces {
            let language = code.parse().map_err(|error: ParseLanguageError| {
                bad(Code::Syntax, "pieces", error.message())
            })?;
            query = query.language(language);
        }
        if let Some(tag) = self.lang {
            let locale = tag
                .parse()
                .map_err(|error: ParseLocaleError| bad(Code::Syntax, "lang", error.message()))?;
            query = query.locale(locale);
        }
        if let Some(result) = self.result {
            let unknown = || bad(Code::Syntax, "result", message!("query-results"));
            query = query.result(GameResult::from_tag(&result).ok_or_else(unknown)?);
        }
        query.seed = self.seed.unwrap_or_default();
        query.moves = self.play.unwrap_or_default();
        Ok(query)
    }
}
