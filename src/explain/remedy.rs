//! How else a text could be read: under other house rules, or in other piece letters.

use crate::diagnostic::{Audience, listed};
use crate::notation::Language;
use crate::notation::ppgn::{GameText, TagName};
use crate::repair::sheet::language::{Translation, letters};
use crate::rules::{HouseRules, Pattern, Position, Switch};

pub fn language_help(
    translations: &[Translation],
    game: &GameText<'_>,
    audience: Audience,
) -> Option<String> {
    let languages = translations.iter().map(|translation| translation.language);
    let how = |language: Language| {
        let code = language.code();
        match game.tag(TagName::Pieces) {
            Some(_) => format!(
                "[Pieces \"{code}\"]{}",
                audience.choose("", " (the tag replaces --input-pieces)")
            ),
            None => format!(
                "{} {code}",
                audience.choose("the piece language", "--input-pieces")
            ),
        }
    };
    let names = listed(languages.clone(), "or");
    // Of languages that have the same letters, one flag is enough.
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
pub fn house_help(
    position: &Position,
    pattern: &Pattern,
    game: &GameText<'_>,
    audience: Audience,
) -> Option<String> {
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
        Some(_) => format!(
            "it is legal with [Rules \"{settings}\"]{}",
            audience.choose("", " (the tag replaces --rules)")
        ),
        None if audience == Audience::Anyone => {
            format!("it is legal under the house rules {settings}")
        }
        None if settings.contains(' ') => format!("it is legal with --rules \"{settings}\""),
        None => format!("it is legal with --rules {settings}"),
    })
}
