//! How else a text could be read: under other house rules, or in other piece letters.

use itertools::Itertools;

use crate::diagnostic::Audience;
use crate::message;
use crate::message::{Message, Value};

use crate::notation::ppgn::{GameText, TagName};
use crate::repair::sheet::language::{Translation, letters};
use crate::rules::{HouseRules, Pattern, Position, Switch};

pub fn language_help(
    translations: &[Translation],
    game: &GameText<'_>,
    audience: Audience,
) -> Option<Message> {
    let languages: Vec<_> = translations.iter().map(|it| it.language).collect();
    // Of languages that have the same letters, one flag is enough.
    let distinct = languages.iter().unique_by(|&&it| letters(it));
    let (id, before, after) = match (game.tag(TagName::Pieces), audience) {
        (Some(_), _) => ("advice-letters-by-tag", "[Pieces \"", "\"]"),
        (None, Audience::CommandLine) => ("advice-letters-by-flag", "--input-pieces ", ""),
        (None, Audience::Anyone) => ("advice-letters", "", ""),
    };
    let ways = Value::any(distinct.map(|language| [before, language.code(), after].concat()));
    (!translations.is_empty()).then(|| message!(id, letters = Value::any(languages), ways))
}

/// Names the reading nearest to the present one under which `pattern` is legal.
pub fn house_help(position: &Position, pattern: &Pattern, game: &GameText<'_>) -> Option<Message> {
    if position.is_orthodox() {
        return None;
    }
    let own = position.house_rules();

    let accepting =
        HouseRules::all().filter(|&house| position.read_as(house).find(pattern).is_some());
    let house = accepting.min_by_key(|&house| house.differences(own).switches().count())?;
    let named = Switch::ALL
        .into_iter()
        .filter(|&switch| house.has(switch) || own.has(switch));
    let settings = named.map(|switch| switch.setting(house)).join(" ");
    let quote = if settings.contains(' ') { "\"" } else { "" };
    let quoted = format!("{quote}{settings}{quote}");
    Some(match game.tag(TagName::Rules) {
        Some(_) => message!("advice-house-by-tag", settings),
        None => message!("advice-house", settings, quoted),
    })
}
