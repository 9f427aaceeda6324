//! How else a text could be read: under other house rules, or in other piece letters.

use crate::diagnostic::Audience;
use crate::message;
use crate::message::{Message, Value};
use crate::notation::Language;
use crate::notation::ppgn::{GameText, TagName};
use crate::repair::sheet::language::{Translation, letters};
use crate::rules::{HouseRules, Pattern, Position, Switch};

pub fn language_help(
    translations: &[Translation],
    game: &GameText<'_>,
    audience: Audience,
) -> Option<Message> {
    let languages = translations.iter().map(|translation| translation.language);
    // Of languages that have the same letters, one flag is enough.
    let is_first_of_its_letters = |&language: &Language| {
        languages
            .clone()
            .find(|&other| letters(other) == letters(language))
            == Some(language)
    };
    let codes = languages
        .clone()
        .filter(is_first_of_its_letters)
        .map(Language::code);
    let (id, ways) = match (game.tag(TagName::Pieces), audience) {
        (Some(_), _) => (
            "advice-letters-by-tag",
            Value::any(codes.map(|code| format!("[Pieces \"{code}\"]"))),
        ),
        (None, Audience::CommandLine) => (
            "advice-letters-by-flag",
            Value::any(codes.map(|code| format!("--input-pieces {code}"))),
        ),
        (None, Audience::Anyone) => ("advice-letters", Value::any(codes)),
    };
    (!translations.is_empty()).then(|| message!(id, letters = Value::any(languages), ways))
}

/// Names the reading nearest to the present one under which `pattern` is legal.
pub fn house_help(position: &Position, pattern: &Pattern, game: &GameText<'_>) -> Option<Message> {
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
    let quote = if settings.contains(' ') { "\"" } else { "" };
    let quoted = format!("{quote}{settings}{quote}");
    Some(match game.tag(TagName::Rules) {
        Some(_) => message!("advice-house-by-tag", settings),
        None => message!("advice-house", settings, quoted),
    })
}
