//! The house rule or piece language under which a token would be a legal move.

use super::wording::listed;
use crate::board::Role;
use crate::notation::Language;
use crate::notation::ppgn::{GameText, TagName};
use crate::rules::{HouseRules, Pattern, Position, Switch};
use crate::slips::Translation;

pub fn language_help(translations: &[Translation], game: &GameText<'_>) -> Option<String> {
    let languages = translations.iter().map(|translation| translation.language);
    let how = |language: Language| match game.tag(TagName::Pieces) {
        Some(_) => format!(
            "[Pieces \"{}\"] (the tag replaces --input-pieces)",
            language.code()
        ),
        None => format!("--input-pieces {}", language.code()),
    };
    let names = listed(languages.clone(), "or");
    // Of languages that have the same letters, one flag is enough.
    let letters = |language: Language| Role::ALL.map(|role| language.capital(role));
    let is_first_of_its_letters = |&language: &Language| {
        languages
            .clone()
            .find(|&other| letters(other) == letters(language))
            == Some(language)
    };
    let ways = listed(
        languages.clone().filter(is_first_of_its_letters).map(how),
        "or",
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
