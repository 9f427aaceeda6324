//! Whether a game is Portal Chess, orthodox chess or Chess960.

use schemars::JsonSchema;
use serde::Serialize;

use super::tag::Tag;
use super::tag_name::TagName;
use super::token::{Token, TokenKind};
use crate::notation::epd::has_portal_field;
use crate::notation::is_space;
use crate::rules::{Pattern, Position};

/// Which game the tags and the first move say this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "variant")]
pub enum Variant {
    Orthodox,
    Chess960,
    Portal,
}

/// What a `Variant` tag may say, in any letter case, with or without "chess" after it.
const VARIANT_NAMES: [(&str, Variant); 16] = [
    ("portal", Variant::Portal),
    ("standard", Variant::Orthodox),
    ("chess", Variant::Orthodox),
    ("normal", Variant::Orthodox),
    ("classical", Variant::Orthodox),
    ("classic", Variant::Orthodox),
    ("orthodox", Variant::Orthodox),
    ("regular", Variant::Orthodox),
    ("chess960", Variant::Chess960),
    ("960", Variant::Chess960),
    ("fischerandom", Variant::Chess960),
    ("fischerrandom", Variant::Chess960),
    ("fischer", Variant::Chess960),
    ("frc", Variant::Chess960),
    ("dfrc", Variant::Chess960),
    ("freestyle", Variant::Chess960),
];

impl Variant {
    /// Whether a `Variant` tag leaves it to the other tags and the first move.
    pub fn is_left_open(value: &str) -> bool {
        ["", "?", "fromposition"]
            .iter()
            .any(|name| is_spelled(value, name, ""))
    }

    /// What a `Variant` tag names, if it is supported.
    pub fn named(value: &str) -> Option<Variant> {
        let is_named = |name| is_spelled(value, name, "") || is_spelled(value, name, "chess");
        let known = VARIANT_NAMES.iter().find(|(name, _)| is_named(name));
        known.map(|&(_, variant)| variant)
    }

    pub fn of(position: &Position) -> Variant {
        if position.is_chess960() {
            Variant::Chess960
        } else if position.is_orthodox() {
            Variant::Orthodox
        } else {
            Variant::Portal
        }
    }

    /// Decides by the first token that tells, and takes Chess960 for granted only if none of them
    /// brings portals. Contradictions are for replay to report.
    pub fn of_game(tokens: &[Token], text: &str) -> Variant {
        let portal_if = |holds| {
            if holds {
                Variant::Portal
            } else {
                Variant::Orthodox
            }
        };
        let mut without_portals = Variant::Orthodox;
        let told = tokens.iter().find_map(|&token| match token.kind {
            TokenKind::Tag(TagName::Variant) => match Variant::named(Tag::raw_value(token, text)) {
                Some(Variant::Chess960) => {
                    without_portals = Variant::Chess960;
                    None
                }
                named => named,
            },
            TokenKind::Tag(TagName::Portals) => Some(Variant::Portal),
            TokenKind::Tag(TagName::Fen) => {
                has_portal_field(Tag::raw_value(token, text)).then_some(Variant::Portal)
            }
            TokenKind::Move(written) => Some(portal_if(matches!(
                written.pattern,
                Pattern::Placement(_) | Pattern::Portal(_)
            ))),
            TokenKind::Unknown => Some(portal_if(token.span.text(text).contains('@'))),
            _ => None,
        });
        told.filter(|&told| told == Variant::Portal)
            .unwrap_or(without_portals)
    }

    pub fn name(self) -> &'static str {
        match self {
            Variant::Orthodox => "orthodox",
            Variant::Chess960 => "chess960",
            Variant::Portal => "portal",
        }
    }
}

/// Whether `value` is `name` and `suffix`, but for letter case and what stands between words.
fn is_spelled(value: &str, name: &str, suffix: &str) -> bool {
    if value.len() <= name.len() && suffix.is_empty() {
        return value.eq_ignore_ascii_case(name);
    }
    let is_joint = |c| is_space(c) || c == '-' || c == '_';
    let letters = value.chars().filter(|&c| !is_joint(c));
    letters
        .map(|c| c.to_ascii_lowercase())
        .eq(name.chars().chain(suffix.chars()))
}
