//! The house rule or piece language under which a token would be a legal move.

use super::wording::listed;
use crate::notation::Language;
use crate::notation::ppgn::{GameText, TagName, TokenKind, read_move};
use crate::rules::{HouseRules, Move, Pattern, Position, Switch};

/// How many later tokens are read to tell apart languages that share a letter.
const WITNESSES: usize = 200;

/// The token as another language reads it.
pub struct Translation {
    pub language: Language,
    /// The move that it then means, if that is legal.
    pub mv: Option<Move>,
}

/// The other languages that make the most sense of the token at `index`, and of those after it.
pub fn translations(position: &Position, game: &GameText<'_>, index: usize) -> Vec<Translation> {
    let read = |index: usize, language| {
        let read = read_move(game.tokens[index].span.text(game.text).as_bytes(), language).ok();
        read.filter(|(rest, _)| rest.iter().all(|byte| b"!?".contains(byte)))
    };
    let is_move = matches!(game.tokens[index].kind, TokenKind::Move(_));
    let translate = |language| {
        let (_, written) = read(index, language)?;
        let mv = position
            .find(&written.pattern)
            .map(|found| position.canonical(found.mv));
        // What already reads as a move is put down to its language only when that makes it legal.
        (!is_move || mv.is_some()).then_some(Translation { language, mv })
    };
    let others = Language::ALL
        .into_iter()
        .filter(|&language| language != game.language);
    let mut translations: Vec<_> = others.filter_map(translate).collect();

    let later = (index..game.movetext.end).take(WITNESSES);
    let witnesses = later.filter(|&index| {
        matches!(
            game.tokens[index].kind,
            TokenKind::Move(_) | TokenKind::Unknown
        )
    });
    let readable = |language| {
        witnesses
            .clone()
            .filter(|&index| read(index, language).is_some())
            .count()
    };
    let score =
        |translation: &Translation| (translation.mv.is_some(), readable(translation.language));
    let best = translations.iter().map(score).max();
    translations.retain(|translation| Some(score(translation)) == best);
    if is_move && best.is_some_and(|(_, count)| count < readable(game.language)) {
        translations.clear();
    }
    translations
}

pub fn language_help(translations: &[Translation], game: &GameText<'_>) -> Option<String> {
    let languages = translations.iter().map(|translation| translation.language);
    let how = |language: Language| match game.tag(TagName::Pieces) {
        Some(_) => format!(
            "[Pieces \"{}\"] (the tag replaces --input-pieces)",
            language.code()
        ),
        None => format!("--input-pieces {}", language.code()),
    };
    let (names, ways) = (
        listed(languages.clone(), "or"),
        listed(languages.map(how), "or"),
    );
    (!translations.is_empty()).then(|| format!("if the piece letters are {names}, use {ways}"))
}

/// Names the reading nearest to the present one under which `pattern` is legal.
pub fn house_help(position: &Position, pattern: &Pattern, game: &GameText<'_>) -> Option<String> {
    if position.is_orthodox() {
        return None;
    }
    let own = position.house_rules();
    let changes = |house: HouseRules| {
        Switch::ALL
            .into_iter()
            .filter(move |&switch| house.has(switch) != own.has(switch))
    };
    let accepting =
        HouseRules::all().filter(|&house| position.read_as(house).find(pattern).is_some());
    let house = accepting.min_by_key(|&house| changes(house).count())?;
    let named = Switch::ALL
        .into_iter()
        .filter(|&switch| house.has(switch) || own.has(switch));
    let settings = named
        .map(|switch| switch.setting(house))
        .collect::<Vec<_>>()
        .join(" ");
    Some(match game.tag(TagName::Rules) {
        Some(_) => format!("it is legal with [Rules \"{settings}\"] (the tag replaces --rules)"),
        None if settings.contains(' ') => format!("it is legal with --rules \"{settings}\""),
        None => format!("it is legal with --rules {settings}"),
    })
}
