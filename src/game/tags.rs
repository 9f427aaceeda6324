//! The tags of a game: reading and setting them, keeping them true, and writing them.

use std::borrow::Cow;

use hashbrown::HashMap;

use super::{EditError, Game, Record};
use crate::board::Color;
use crate::diagnostic::single_spaced;
use crate::notation::ppgn::{GameResult, GameText, Tag, TagName, Variant, odd_score};
use crate::notation::{Fen, Language, Style, has_portal_field};
use crate::rules::{HouseRules, Portals, Position};

/// The seven standard tags, in their order.
const ROSTER: [TagName; 7] = [
    TagName::Event,
    TagName::Site,
    TagName::Date,
    TagName::Round,
    TagName::White,
    TagName::Black,
    TagName::Result,
];

const CHESS960: &str = "Chess960";

/// The names by which other readers know Chess960.
const KNOWN_AS_CHESS960: [&str; 4] = [CHESS960, "chess 960", "fischerandom", "fischerrandom"];

/// A tag that a game owns.
#[derive(Clone, Debug)]
pub struct TagPair {
    pub known: TagName,
    name: Cow<'static, str>,
    value: String,
}

impl TagPair {
    /// A tag that means something here gets its usual spelling in the place of `name`.
    fn new(known: TagName, name: &str, value: impl Into<String>) -> TagPair {
        let usual = known.text().map(Cow::from);
        TagPair {
            known,
            name: usual.unwrap_or_else(|| name.to_owned().into()),
            value: value.into(),
        }
    }

    pub fn known(known: TagName, value: impl Into<String>) -> TagPair {
        TagPair::new(known, "", value)
    }

    /// Whether this tag says if the game has portals, so that the first move need not.
    pub fn tells_variant(&self) -> bool {
        match self.known {
            TagName::Variant => !Variant::is_left_open(&self.value),
            TagName::Portals | TagName::Fen => true,
            // Only a game without portals may have another program's tags of these names.
            TagName::Rules => self.value.parse::<HouseRules>().is_err(),
            TagName::Pieces => !self.names_language(),
            _ => false,
        }
    }

    fn names_language(&self) -> bool {
        self.value.parse::<Language>().is_ok()
    }

    fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

/// The tags of a game's text, with what other readers need to take it as we do.
pub fn of_text(lexed: &GameText<'_>) -> Vec<TagPair> {
    let mut tags = Vec::with_capacity(lexed.head().len());
    for tag in lexed.tags() {
        tags.push(TagPair::new(tag.known, tag.name, tag.value));
    }
    if let Some(fen) = tags.iter().rfind(|tag| tag.known == TagName::Fen) {
        // Other readers refuse the operations of an EPD in a `FEN` tag.
        let operations = Fen::parse(&fen.value).ok().and_then(|fen| fen.operations);
        let epd = operations.map(|span| TagPair::new(TagName::Other, "EPD", span.text(&fen.value)));
        tags.extend(epd);
        overrule(&mut tags, TagName::SetUp, "1");
    }
    let (result, score) = (lexed.result(), lexed.odd_score());
    match lexed.tag(TagName::Result) {
        None => tags.extend(score.map(|score| TagPair::known(TagName::Result, score))),
        Some(tag) if lexed.is_its_result(Tag::raw_value(tag, lexed.text)) => {}
        Some(_) => overrule(&mut tags, TagName::Result, score.unwrap_or(result.text())),
    }
    tags
}

/// Whether the tag is one of those that [`for_start`] stands for.
pub fn tells_start(name: TagName) -> bool {
    use TagName::{Fen, Portals, Rules, SetUp, Variant};
    matches!(name, Variant | SetUp | Fen | Portals | Rules)
}

/// The tags that make a new game start from `start`.
pub fn for_start(start: &Position) -> Vec<TagPair> {
    let mut tags = Vec::new();
    let mut portals = Portals::Absent;
    if start.is_chess960() {
        tags.push(TagPair::known(TagName::Variant, CHESS960));
    } else if !start.is_orthodox() {
        tags.push(TagPair::known(TagName::Variant, "Portal"));
        portals = Portals::Unplaced;
    }
    if *start != Position::opening(portals, start.house_rules()) {
        tags.push(TagPair::known(TagName::SetUp, "1"));
        tags.push(TagPair::known(TagName::Fen, start.to_string()));
    }
    tags.extend(rules_value(start).map(|rules| TagPair::known(TagName::Rules, rules)));
    tags
}

/// Gives the tags of this name the `value` that the game is read by, so that other readers take it
/// as we do. Another value that says something stays, in a tag such as `OriginalResult`.
pub fn overrule(tags: &mut Vec<TagPair>, name: TagName, value: &str) {
    let mut originals = Vec::new();
    for tag in tags.iter_mut().filter(|tag| tag.known == name) {
        let old = std::mem::replace(&mut tag.value, value.into());
        if old.trim() != value && !GameResult::is_left_open(&old) {
            let name = format!("Original{}", tag.name);
            originals.push(TagPair::new(TagName::Other, &name, old));
        }
    }
    tags.extend(originals);
}

/// The house rules, if they are not the default ones and the game has portals for them to bear on.
pub fn rules_value(start: &Position) -> Option<String> {
    let house = start.house_rules();
    (!start.is_orthodox() && !house.is_default()).then(|| house.to_string())
}

impl Game {
    /// The name and the value of each tag, in their order.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|tag| (&*tag.name, tag.value.as_str()))
    }

    /// The value of a tag. Names are the same in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().rfind(|tag| tag.is_named(name))?;
        Some(&tag.value)
    }

    /// Adds a tag, or changes its value. A line break in the value becomes a space.
    ///
    /// `Result`, `Variant`, `FEN`, `SetUp`, `Portals`, `Rules` and `Pieces` follow from the game,
    /// and are refused. `PlyCount` and `FinalFEN` are kept true when the moves change.
    ///
    /// # Errors
    ///
    /// The name is no tag name, or is one of those that are refused.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        let place = self.tags.iter().rposition(|tag| tag.is_named(name));
        self.set_tag_at(place, name, value).map(drop)
    }

    /// [`Game::set_tag`], given the `place` of the tag if the game has it. Returns its place.
    fn set_tag_at(
        &mut self,
        place: Option<usize>,
        name: &str,
        value: &str,
    ) -> Result<usize, EditError> {
        let known = settable(name)?;
        let value = value.replace(['\n', '\r'], " ");
        match place {
            Some(at) => self.tags[at].value = value,
            None => self.tags.push(TagPair::new(known, name, value)),
        }
        Ok(place.unwrap_or(self.tags.len() - 1))
    }

    /// Adds what the tags of another `copy` say. A value that differs is kept under the tag's name
    /// with `_2`, or the next free number, after it. The tags that follow from the game are left out.
    pub(crate) fn add_tags_of(&mut self, copy: &Record) {
        let is_unknown = |value: &str| value.chars().all(|c| "?.*".contains(c));
        let names = self.tags.iter().map(|tag| tag.name.to_ascii_lowercase());
        let mut places: HashMap<String, usize> = names.zip(0..).collect();
        let mut numbers = HashMap::new();
        for (name, value) in copy.tags().filter(|(_, value)| !is_unknown(value)) {
            let mut name = name.replace(is_foreign_to_names, "_");
            let own = places.get(&name.to_ascii_lowercase());
            match own
                .map(|&at| &self.tags[at].value)
                .filter(|own| !is_unknown(own))
            {
                Some(own) if *own == value => continue,
                Some(_) if ["Result", "Pieces", "PlyCount"].contains(&&*name) => continue,
                Some(_) => {
                    let number = numbers.entry(name.to_ascii_lowercase()).or_insert(2);
                    while places.contains_key(&format!("{name}_{number}").to_ascii_lowercase()) {
                        *number += 1;
                    }
                    name = format!("{name}_{number}");
                }
                None => {}
            }
            let key = name.to_ascii_lowercase();
            if let Ok(place) = self.set_tag_at(places.get(&key).copied(), &name, &value) {
                places.insert(key, place);
            }
        }
    }

    /// Removes a tag that [`Game::set_tag`] could set, if the game has it.
    ///
    /// # Errors
    ///
    /// [`Game::set_tag`] would refuse the name.
    pub fn remove_tag(&mut self, name: &str) -> Result<(), EditError> {
        settable(name)?;
        self.tags.retain(|tag| !tag.is_named(name));
        Ok(())
    }

    /// The language of the `Pieces` tag.
    pub fn language(&self) -> Language {
        self.tag("Pieces")
            .and_then(|code| code.parse().ok())
            .unwrap_or_default()
    }

    /// Makes the tags true again, after a change of the moves or the result.
    pub(crate) fn update_tags(&mut self) {
        for index in 0..self.tags.len() {
            self.tags[index].value = match &self.tags[index] {
                tag if tag.known == TagName::Result => self.result().text().into(),
                tag if tag.is_named("PlyCount") => self.plies().to_string(),
                tag if tag.is_named("FinalFEN") => self.position().to_string(),
                _ => continue,
            };
        }
        // With no move left, only a tag can say that this is Portal Chess.
        if self.plies() == 0 && !self.is_undecided && !self.position().is_orthodox() {
            let tells = |tag: &TagPair| match tag.known {
                TagName::Fen => has_portal_field(&tag.value),
                _ => tag.tells_variant(),
            };
            if !self.tags.iter().any(tells) {
                self.tags.retain(|tag| tag.known != TagName::Variant);
                self.tags
                    .insert(0, TagPair::known(TagName::Variant, "Portal"));
            }
        }
    }

    /// One tag a line: the seven standard ones, the others in their order, and what reading the
    /// game back needs.
    pub(crate) fn write_tags(&self, text: &mut String, start: &Position, style: Style) {
        let lacks = |name| !self.tags.iter().any(|tag| tag.known == name);
        let language = style.tagged_language();
        let is_english = language == Language::English;
        let write_own = |text: &mut String, tag: &TagPair| {
            let value = canonical_value(tag, start, language);
            let mut name = Cow::from(&*tag.name);
            if start.is_orthodox() && name.contains(is_foreign_to_names) {
                name = name.replace(is_foreign_to_names, "_").into();
            }
            write_tag(text, &name, value.as_deref().unwrap_or(&tag.value));
        };
        for name in ROSTER {
            for tag in self.tags.iter().filter(|tag| tag.known == name) {
                write_own(text, tag);
            }
            if lacks(name) {
                let unknown = match name {
                    TagName::Date => "????.??.??",
                    TagName::Result => self.result().text(),
                    _ => "?",
                };
                write_tag(text, name.text().unwrap_or_default(), unknown);
            }
        }
        if start.is_chess960() && lacks(TagName::Variant) {
            write_tag(text, "Variant", CHESS960);
        }
        let mut lacks_set_up = start.is_orthodox() && lacks(TagName::SetUp);
        for tag in self.tags.iter().filter(|tag| !ROSTER.contains(&tag.known)) {
            match tag.known {
                TagName::Fen if std::mem::take(&mut lacks_set_up) => write_tag(text, "SetUp", "1"),
                TagName::Pieces if is_english && self.language() != language => continue,
                // Another program's, such as `[Pieces "32"]`, makes way for ours.
                TagName::Pieces if !is_english && !tag.names_language() => {
                    write_tag(text, "OriginalPieces", &tag.value)
                }
                _ => {}
            }
            write_own(text, tag);
        }
        if let Some(rules) = rules_value(start).filter(|_| lacks(TagName::Rules)) {
            write_tag(text, "Rules", &rules);
        }
        if !is_english && lacks(TagName::Pieces) {
            write_tag(text, "Pieces", language.code());
        }
    }
}

fn settable(name: &str) -> Result<TagName, EditError> {
    if name.is_empty() || name.contains(is_foreign_to_names) {
        return Err(EditError::BadTagName);
    }
    match TagName::of(name.as_bytes()) {
        known if tells_start(known) || matches!(known, TagName::Result | TagName::Pieces) => {
            Err(EditError::ReservedTag(known.text().unwrap_or_default()))
        }
        known => Ok(known),
    }
}

/// PGN allows only letters, digits and `_` in a name, and pgn-extract loses the moves at any other.
fn is_foreign_to_names(c: char) -> bool {
    !c.is_ascii_alphanumeric() && c != '_'
}

fn write_tag(text: &mut String, name: &str, value: &str) {
    text.push('[');
    text.push_str(name);
    text.push_str(" \"");
    if value.bytes().any(|byte| byte == b'\\' || byte == b'"') {
        text.push_str(&value.replace('\\', "\\\\").replace('"', "\\\""));
    } else {
        text.push_str(value);
    }
    text.push_str("\"]\n");
}

/// The usual spelling of a value that this program reads.
fn canonical_value(tag: &TagPair, start: &Position, language: Language) -> Option<String> {
    let value = &tag.value;
    Some(match tag.known {
        TagName::Result if odd_score(value).is_none() => GameResult::from_tag(value)?.text().into(),
        TagName::Fen => Fen::parse(value).ok()?.canonical(value, start),
        TagName::Portals => {
            let [white, black] = Color::ALL.map(|color| start.portal(color));
            format!("{} {}", white?, black?)
        }
        TagName::Pieces if language != Language::English || tag.names_language() => {
            language.code().into()
        }
        TagName::Variant if start.is_chess960() => {
            let mut known = KNOWN_AS_CHESS960.iter();
            let is_known = known.any(|name| value.eq_ignore_ascii_case(name));
            (!is_known).then_some(CHESS960)?.into()
        }
        TagName::Variant => single_spaced(value),
        _ => return None,
    })
}
