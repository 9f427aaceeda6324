//! A line of `query`, and its answer.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Answer, Query, Referee, Start};
use crate::diagnostic::{Code, Diagnostic, clipped};
use crate::game::{PlayedMove, ReadOptions};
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
    /// As it was written, so that a number of any size comes back the same.
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    lang: Option<&'a RawValue>,
}

#[derive(Default, Deserialize)]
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
    id: Option<&'a RawValue>,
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
        let text = text_of(line.as_ref());
        let envelope = text.as_ref().ok().map(|text| serde_json::from_str(text));
        let envelope: Envelope<'_> = envelope.and_then(Result::ok).unwrap_or_default();
        let locale = envelope.locale().unwrap_or(self.options.locale);
        let mut request = Request::default();
        let answer = text.and_then(parse).and_then(|parsed| {
            request = parsed;
            request.answer(self.options)
        });
        let mut answer = answer
            .unwrap_or_else(|(code, why)| Answer::refusal(code, clipped(&locale.say(&why), 300)));

        let wants_ppgn = request.write == Some(true);
        let wants_best = request.level.is_some();
        let wants_svg = request.svg == Some(true);
        let language = request.pieces.and_then(|code| code.parse().ok());
        let style = Style::default().language(language.unwrap_or_default());
        let written = answer.game().filter(|_| wants_ppgn);
        let mut ppgn = written.map(|game| game.to_ppgn(style));
        if ppgn.take_if(|ppgn| ppgn.len() >= MAX_GAME_BYTES).is_some() {
            let why = message!("query-game-too-long", limit = MAX_GAME_BYTES >> 20);
            answer = Answer::refusal(Code::Limit, locale.say(&why));
        }
        let game = answer.game();
        let view = |played: PlayedMove| MoveJson::new(&played, Style::default(), locale);
        json::to_string(&AnswerJson {
            id: envelope.id,
            position: game.map(|game| PositionJson::new(game.position(), game.repetitions())),
            moves: game.map(|_| answer.moves().into_iter().filter_map(view).collect()),
            result: game.map(|game| game.result()),
            diagnostics: answer.diagnostics(),
            ppgn: wants_ppgn.then_some(ppgn),
            best: wants_best.then(|| answer.best.and_then(view)),
            assessment: wants_best.then(|| answer.assessment()),
            svg: wants_svg.then(|| game.map(|game| Diagram::of_game(game).in_locale(locale).svg())),
        })
    }
}

fn text_of(line: &[u8]) -> Result<&str, BadRequest> {
    if line.strip_suffix(b"\n").unwrap_or(line).len() > MAX_GAME_BYTES {
        let limit = MAX_GAME_BYTES >> 20;
        return Err((Code::Limit, message!("query-line-too-long", limit)));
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
    /// Its own `rules`, `pieces` and `lang` win over `options`.
    fn answer(&mut self, options: ReadOptions) -> Result<Answer, BadRequest> {
        let start = match (self.fen.take(), self.game.take()) {
            (Some(_), Some(_)) => return Err((Code::Syntax, message!("query-two-starts"))),
            (Some(fen), None) => Start::Fen(fen),
            (None, Some(game)) => Start::Game(game),
            (None, None) => Start::Usual,
        };
        let house = value_of("rules", &self.rules, ParseHouseRulesError::message)
            .map_err(|(_, why)| (Code::BadTag, why))?;
        let level = self.level.as_ref().map(ToString::to_string);
        let level = value_of("level", &level, ParseLevelError::message)?;
        let language = value_of("pieces", &self.pieces, ParseLanguageError::message)?;
        let locale = value_of("lang", &self.lang, ParseLocaleError::message)?;
        let unknown = || bad_value("result", message!("query-results"));
        let result = self.result.as_deref().map(GameResult::from_tag);
        let query = Query {
            start,
            moves: self.play.take().unwrap_or_default(),
            house,
            language,
            level,
            seed: self.seed.unwrap_or(0),
            result: result.map(|known| known.ok_or_else(unknown)).transpose()?,
        };
        let options = options.locale(locale.unwrap_or(options.locale));
        Ok(Referee::new(options).answer(&query))
    }
}

fn value_of<T: FromStr>(
    key: &str,
    text: &Option<String>,
    cause: fn(&T::Err) -> Message,
) -> Result<Option<T>, BadRequest> {
    let value = text.as_deref().map(str::parse).transpose();
    value.map_err(|error| bad_value(key, cause(&error)))
}

fn bad_value(key: &str, cause: Message) -> BadRequest {
    (Code::Syntax, message!("query-bad-value", key, cause))
}
