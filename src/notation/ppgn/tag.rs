//! Tag pairs.

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;

use super::label::Label;
use super::{TagName, Token, TokenKind};
use crate::board::Square;
use crate::notation::atoms::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    pub known: TagName,
    pub name: &'a str,
    /// The value, with its escapes resolved.
    pub value: Cow<'a, str>,
}

impl<'a> Tag<'a> {
    pub fn of(token: Token, text: &'a str) -> Option<Tag<'a>> {
        let TokenKind::Tag(known) = token.kind else {
            return None;
        };
        let whole = token.span.text(text);
        let (name, value) = match opening(whole) {
            Some((_, name)) => (name, unescaped(Tag::raw_value(token, text))),
            None => Label::at(whole).map(|label| (label.name, label.value().into()))?,
        };
        let name = known.text().unwrap_or(name);
        Some(Tag { known, name, value })
    }

    /// The value as it stands in the text, between the token's outermost quotes.
    pub fn raw_value(token: Token, text: &str) -> &str {
        let whole = token.span.text(text);
        let Some((inside, _)) = opening(whole) else {
            return Label::at(whole).map_or(whole, |label| label.raw_value);
        };
        inside
            .strip_suffix("\"]")
            .or_else(|| Some(inside.rsplit_once(is_quote)?.0))
            .unwrap_or(inside)
    }
}

/// The index of a game's last tag of each name. A search for it at each move would take quadratic time.
#[derive(Clone, Copy, Debug, Default)]
pub struct TagPlaces([u32; TagName::Other as usize + 1]);

impl TagPlaces {
    pub fn of(head: &[Token]) -> TagPlaces {
        let mut places = TagPlaces::default();
        for (token, index) in head.iter().zip(0..) {
            if let TokenKind::Tag(name) = token.kind {
                places.0[name as usize] = index;
            }
        }
        places
    }

    /// The tag among the game's `tokens`, if it has one of this name.
    pub fn token(&self, name: TagName, tokens: &[Token]) -> Option<Token> {
        let token = *tokens.get(self.0[name as usize] as usize)?;
        matches!(token.kind, TokenKind::Tag(own) if own == name).then_some(token)
    }
}

impl fmt::Display for Tag<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.value.replace('\\', "\\\\").replace('"', "\\\"");
        write!(f, "[{} \"{value}\"]", self.name)
    }
}

/// A backslash escapes only a quote or a backslash; any other is itself.
fn unescaped(raw: &str) -> Cow<'_, str> {
    if !raw.contains('\\') {
        return raw.into();
    }
    let mut parts = raw.split(r"\\").map(|part| part.replace("\\\"", "\""));
    parts.join(r"\").into()
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '‟' | '«' | '»')
}

/// What follows `[Name "`, and the name.
#[inline(always)]
fn opening(input: &str) -> Option<(&str, &str)> {
    let inside = input.strip_prefix('[')?;
    match skip_until(|byte| !byte.is_ascii_alphabetic(), inside.as_bytes()) {
        rest @ [b' ', b'"', value @ ..] if rest.len() < inside.len() => {
            let name = &inside[..inside.len() - rest.len()];
            Some((&inside[inside.len() - value.len()..], name))
        }
        _ => unusual_opening(skip_space(inside)),
    }
}

/// The same after the `[`, with other spaces, quotes or characters than usual.
#[cold]
fn unusual_opening(inside: &str) -> Option<(&str, &str)> {
    let rest =
        inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_-+#=:".contains(c));
    let name = Some(before(inside, rest)).filter(|name| !name.is_empty())?;
    Some((skip_space(rest).strip_prefix(is_quote)?, name))
}

/// The tag that `[Name "` opens here.
pub fn opened(input: &str) -> Option<TagName> {
    Some(TagName::of(opening(input)?.1.as_bytes()))
}

/// The letters after the `[` that starts `input`, however the tag goes on.
fn leading_name(input: &str) -> &str {
    let inside = skip_blanks(&input[1..]);
    before(
        inside,
        inside.trim_start_matches(|c: char| c.is_ascii_alphabetic()),
    )
}

/// Whether a quote comes before the `]` or the end of the line.
pub fn has_quote(input: &str) -> bool {
    let mut near = input.bytes().take(NEAR);
    near.find(|byte| b"\"]\n\r".contains(byte)) == Some(b'"')
}

/// Whether a `[` is meant as a tag, well formed or not, unlike `[Diagram]` or `[Holiday games]`.
pub fn is_meant(input: &str) -> bool {
    opening(input).is_some()
        || TagName::after_bracket(input) != TagName::Other
        || (!leading_name(input).is_empty() && has_quote(input))
}

impl TagName {
    /// The name that follows the `[` which starts `input`, even in a malformed tag.
    pub fn after_bracket(input: &str) -> TagName {
        TagName::of(leading_name(input).as_bytes())
    }
}

/// Whether an `Event` tag starts here, well formed or not.
pub fn is_event(input: &str) -> bool {
    input.starts_with('[') && TagName::after_bracket(input) == TagName::Event
}

/// Whether a tag starts here that can be nothing else, even after moves.
pub fn is_sure(input: &str) -> bool {
    opening(input).is_some() || is_event(input)
}

/// What follows the tag that starts `input`, and its name.
#[inline]
pub fn tag_pair(input: &str) -> Option<(&str, TagName)> {
    let (value, name) = opening(input)?;
    let rest = match skip_to(*b"\"]\\\n\r", value.as_bytes()) {
        [b'"', b']', rest @ ..] => &value[value.len() - rest.len()..],
        _ => after_value(value)?,
    };
    Some((rest, TagName::of(name.as_bytes())))
}

/// How far past a doubtful end of a value a better one is looked for.
const PATIENCE: usize = 1024;

/// What follows a value that may hold bare quotes, brackets and backslashes, or have company on its
/// line.
///
/// It ends at a quote before `]`. Such an end is doubtful when the quote is escaped, or pairs with
/// a bare one before it; it then stands only if the line or the next tag comes before a better one.
#[cold]
fn after_value(value: &str) -> Option<&str> {
    let mut doubtful: Option<&str> = None;
    let mut escaped = false;
    let mut inside_quotes = false;
    let mut holds_tag = false;
    for (at, c) in value.char_indices() {
        let (input, rest) = (&value[at..], &value[at + c.len_utf8()..]);
        let is_tag = opening(input).is_some();
        let has_waited = |end: &str| is_tag || end.len() > input.len() + PATIENCE;
        if LINE_BREAKS.contains(&c) || doubtful.is_some_and(has_waited) {
            break;
        }
        // With a doubtful end, this is the next tag, and the value has lost its closing quote.
        holds_tag |= is_tag;
        // A typographic quote is part of a value that a straight one closes later on.
        let is_straight = c == '"' && !escaped;
        if is_quote(c)
            && let Some(end) = skip_space(rest).strip_prefix(']')
        {
            if is_straight && !inside_quotes {
                return Some(end);
            }
            doubtful = doubtful.filter(|_| !at_line_end(end)).or(Some(end));
        }
        inside_quotes ^= is_straight;
        escaped = c == '\\' && !escaped;
    }
    doubtful.filter(|_| !holds_tag)
}

/// The squares of a `Portals` tag: `e4 a5` or `e4,a5`, in either letter case.
pub fn portals_value(value: &str) -> Option<[Square; 2]> {
    let (rest, white) = square_in_any_case(skip_space(value)).ok()?;
    let rest = skip_space(rest);
    let black = rest
        .strip_prefix(',')
        .unwrap_or(rest)
        .trim_matches(is_space);
    Some([white, whole(black, square_in_any_case)?])
}
