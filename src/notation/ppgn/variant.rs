//! Whether a game is Portal Chess, orthodox chess or Chess960.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Tag, TagName, Token, TokenKind};
use crate::notation::{has_portal_field, is_space};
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

impl Variant {
    /// Whether a `Variant` tag leaves it to the other tags and the first move.
    pub fn is_left_open(value: &str) -> bool {
        matches!(&*plain_name(value), "" | "?" | "fromposition")
    }

    /// What a `Variant` tag names, if it is supported. "Chess" may follow the name.
    pub fn named(value: &str) -> Option<Variant> {
        let name = plain_name(value);
        let short = name.strip_suffix("chess").filter(|short| !short.is_empty());
        match short.unwrap_or(&name) {
            "portal" => Some(Variant::Portal),
            "standard" | "chess" | "normal" | "classical" | "classic" | "orthodox" | "regular" => {
                Some(Variant::Orthodox)
            }
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischer" | "frc" | "dfrc"
            | "freestyle" => Some(Variant::Chess960),
            _ => None,
        }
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
        let mut without_portals = Variant::Orthodox;
        for &token in tokens {
            let value = || Tag::raw_value(token, text);
            let has_portals = match token.kind {
                TokenKind::Tag(TagName::Variant) => match Variant::named(value()) {
                    Some(Variant::Chess960) => {
                        without_portals = Variant::Chess960;
                        continue;
                    }
                    Some(named) => named == Variant::Portal,
                    None => continue,
                },
                TokenKind::Tag(TagName::Portals) => true,
                TokenKind::Tag(TagName::Fen) if has_portal_field(value()) => true,
                TokenKind::Move(written) => {
                    matches!(written.pattern, Pattern::Placement(_) | Pattern::Portal(_))
                }
                TokenKind::Unknown => token.span.text(text).contains('@'),
                _ => continue,
            };
            if has_portals {
                return Variant::Portal;
            }
            break;
        }
        without_portals
    }

    pub fn name(self) -> &'static str {
        match self {
            Variant::Orthodox => "orthodox",
            Variant::Chess960 => "chess960",
            Variant::Portal => "portal",
        }
    }
}

/// `value` in small letters, and with nothing between its words.
fn plain_name(value: &str) -> String {
    let mut name = value.to_ascii_lowercase();
    name.retain(|c| !is_space(c) && c != '-' && c != '_');
    name
}
