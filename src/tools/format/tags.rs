//! The tags of a written game: the seven standard ones, the others in their order, and what reading it back needs.

use std::fmt::Write;

use crate::board::Color;
use crate::explain::single_spaced;
use crate::notation::ppgn::{GameResult, GameText, Tag, TagName};
use crate::notation::{Fen, Language, Letters, Notation, Style};
use crate::rules::{Portals, Position, Repair, Setup};

const ROSTER: [TagName; 7] = [
    TagName::Event,
    TagName::Site,
    TagName::Date,
    TagName::Round,
    TagName::White,
    TagName::Black,
    TagName::Result,
];

/// One tag a line. A standard tag that is missing gets the value for "unknown", or `result`.
pub fn tag_section(mut tags: Vec<Tag<'_>>, result: GameResult) -> String {
    for name in ROSTER {
        if !tags.iter().any(|tag| tag.known == name) {
            let unknown = match name {
                TagName::Date => "????.??.??",
                TagName::Result => result.text(),
                _ => "?",
            };
            tags.push(Tag::new(name, unknown));
        }
    }
    tags.sort_by_key(|tag| {
        ROSTER
            .iter()
            .position(|&name| name == tag.known)
            .unwrap_or(ROSTER.len())
    });
    tags.iter().fold(String::new(), |mut section, tag| {
        _ = writeln!(section, "{tag}");
        section
    })
}

/// The tags that make a new game start from `start`.
pub fn tags_for_start(start: &Position) -> Vec<Tag<'static>> {
    let mut tags = Vec::new();
    let usual = Position::opening(
        if start.is_orthodox() {
            Portals::Absent
        } else {
            Portals::Unplaced
        },
        start.house_rules(),
    );
    tags.extend((!start.is_orthodox()).then(|| Tag::new(TagName::Variant, "Portal")));
    if *start != usual {
        tags.extend([
            Tag::new(TagName::SetUp, "1"),
            Tag::new(TagName::Fen, start.to_string()),
        ]);
    }
    tags.extend(rules_tag(start));
    tags
}

fn rules_tag(start: &Position) -> Option<Tag<'static>> {
    let house = start.house_rules();
    (!start.is_orthodox() && !house.is_default())
        .then(|| Tag::new(TagName::Rules, house.to_string()))
}

/// The tags of a valid game, with the values that this program reads in their plain spelling.
pub fn canonical<'a>(game: &GameText<'a>, start: &Position, style: Style) -> Vec<Tag<'a>> {
    let language = match style {
        Style {
            notation: Notation::Algebraic,
            letters: Letters::Of(language),
        } => language,
        _ => Language::English,
    };
    let mut tags: Vec<_> = game.tags().collect();
    tags.retain(|tag| {
        tag.known != TagName::Pieces || language != Language::English || game.language == language
    });
    for tag in &mut tags {
        let plain = match tag.known {
            TagName::Result => GameResult::from_tag(&tag.value).map(|result| result.text().into()),
            TagName::Fen => plain_fen(&tag.value, start),
            TagName::Portals => start
                .portal(Color::White)
                .zip(start.portal(Color::Black))
                .map(|(a, b)| format!("{a} {b}")),
            TagName::Pieces => Some(language.code().into()),
            TagName::Variant => Some(single_spaced(&tag.value)),
            _ => None,
        };
        if let Some(plain) = plain {
            tag.value = plain.into();
        }
    }
    let lacks = |name| game.tag(name).is_none();
    if let Some(fen) = tags
        .iter()
        .position(|tag| tag.known == TagName::Fen)
        .filter(|_| start.is_orthodox() && lacks(TagName::SetUp))
    {
        tags.insert(fen, Tag::new(TagName::SetUp, "1"));
    }
    tags.extend(rules_tag(start).filter(|_| lacks(TagName::Rules)));
    tags.extend(
        (language != Language::English && lacks(TagName::Pieces))
            .then(|| Tag::new(TagName::Pieces, language.code())),
    );
    tags
}

/// All six fields, and the seventh if it was there, without what had to be dropped.
fn plain_fen(value: &str, start: &Position) -> Option<String> {
    let mut setup = Fen::parse(value).ok()?.setup;
    let (_, repairs) = Setup {
        portals: start.portals(),
        ..setup
    }
    .check(start.house_rules())
    .ok()?;
    setup
        .en_passant
        .take_if(|&mut square| repairs.contains(&Repair::EnPassant(square)));
    (setup.castling, setup.fullmove_number) = (start.castling(), start.fullmove_number());
    Some(setup.to_string())
}
