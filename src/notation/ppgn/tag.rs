//! Tag pairs.

use std::borrow::Cow;
use std::fmt;

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::combinator::opt;

use super::label::Label;
use super::tag_name::TagName;
use super::token::{Token, TokenKind};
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
        if !whole.starts_with('[') {
            let label = Label::at(whole)?;
            return Some(Tag {
                known,
                name: label.name,
                value: label.value().into(),
            });
        }
        let (_, name) = opening(whole.as_bytes()).ok()?;
        let name = known.text().unwrap_or(str::from_utf8(name).ok()?);
        Some(Tag {
            known,
            name,
            value: unescaped(Tag::raw_value(token, text)),
        })
    }

    /// The value as it stands in the text, between the token's outermost quotes.
    pub fn raw_value(token: Token, text: &str) -> &str {
        let whole = token.span.text(text);
        let Ok((rest, _)) = opening(whole.as_bytes()) else {
            return Label::at(whole).map_or(whole, |label| label.raw_value);
        };
        let inside = &whole[whole.len() - rest.len()..];
        inside
            .strip_suffix("\"]")
            .or_else(|| Some(inside.rsplit_once(is_quote)?.0))
            .unwrap_or(inside)
    }
}

impl fmt::Display for Tag<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "[{} \"{}\"]",
            self.name,
            self.value.replace('\\', "\\\\").replace('"', "\\\"")
        )
    }
}

/// A backslash escapes only a quote or a backslash; any other is itself.
fn unescaped(raw: &str) -> Cow<'_, str> {
    if !raw.contains('\\') {
        return raw.into();
    }
    let mut value = String::new();
    let mut chars = raw.chars().peekable();
    while let Some(c) = chars.next() {
        value.push(
            chars
                .next_if(|&next| c == '\\' && matches!(next, '"' | '\\'))
                .unwrap_or(c),
        );
    }
    value.into()
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '‟' | '«' | '»')
}

fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic()
}

/// `[Name "`, giving the name.
#[inline(always)]
pub fn opening(input: &[u8]) -> Parsed<'_, &[u8]> {
    let (input, ()) = byte(b'[')(input)?;
    match skip_until(|byte| !is_letter(byte), input) {
        rest @ [b' ', b'"', value @ ..] if rest.len() < input.len() => {
            Ok((value, &input[..input.len() - rest.len()]))
        }
        _ => unusual_opening(input),
    }
}

/// What follows the `[`, with other spaces, quotes or characters than usual.
#[cold]
fn unusual_opening(input: &[u8]) -> Parsed<'_, &[u8]> {
    let is_name = |byte: u8| {
        byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'+' | b'#' | b'=' | b':')
    };
    let (input, name) = take_while1(is_name).parse_complete(skip_space(input))?;
    let (input, ()) = char_if(skip_space(input), is_quote)?;
    Ok((input, name))
}

/// The letters after a `[`, however the tag goes on.
fn leading_name(input: &[u8]) -> &[u8] {
    let inside = skip_blanks(&input[1..]);
    &inside[..inside.iter().take_while(|&&byte| is_letter(byte)).count()]
}

/// Whether a quote comes before the `]` or the end of the line.
pub fn has_quote(input: &[u8]) -> bool {
    input
        .iter()
        .take(256)
        .take_while(|byte| !b"]\n\r".contains(byte))
        .any(|&byte| byte == b'"')
}

/// Whether a `[` is meant as a tag, well formed or not, unlike `[Diagram]` or `[Holiday games]`.
pub fn is_meant(input: &[u8]) -> bool {
    opening(input).is_ok()
        || TagName::after_bracket(input) != TagName::Other
        || (!leading_name(input).is_empty() && has_quote(input))
}

impl TagName {
    /// The name that follows the `[` which starts `input`, even in a malformed tag.
    pub fn after_bracket(input: &[u8]) -> TagName {
        TagName::of(leading_name(input))
    }
}

/// Whether an `Event` tag starts here, well formed or not.
pub fn is_event(input: &[u8]) -> bool {
    input.starts_with(b"[") && TagName::after_bracket(input) == TagName::Event
}

#[inline]
pub fn tag_pair(input: &[u8]) -> Parsed<'_, TagName> {
    let (value, name) = opening(input)?;
    let rest = match skip_to(*b"\"]\\\n\r", value) {
        [b'"', b']', rest @ ..] => rest,
        _ => unusual_value(value)?.0,
    };
    Ok((rest, TagName::of(name)))
}

/// How far past a doubtful end of a value a better one is looked for.
const PATIENCE: usize = 1024;

/// A value that may hold bare quotes, brackets and backslashes, or have company on its line.
///
/// It ends at a quote before `]`. Such an end is doubtful when the quote is escaped, or pairs with
/// a bare one before it; it then stands only if the line or the next tag comes before a better one.
#[cold]
fn unusual_value(mut input: &[u8]) -> Parsed<'_, ()> {
    let mut doubtful: Option<&[u8]> = None;
    let mut escaped = false;
    let mut inside_quotes = false;
    let mut holds_tag = false;
    while let Ok((rest, c)) = char_as(input, Some) {
        if at_line_end(input)
            || doubtful
                .is_some_and(|end| end.len() > input.len() + PATIENCE || opening(input).is_ok())
        {
            break;
        }
        // With a doubtful end, this is the next tag, and the value has lost its closing quote.
        holds_tag |= c == '[' && opening(input).is_ok();
        if is_quote(c) {
            if let Ok((end, ())) = byte(b']')(skip_space(rest)) {
                // A typographic quote is part of a value that a straight one closes later on.
                if c == '"' && !escaped && !inside_quotes {
                    return Ok((end, ()));
                }
                doubtful = doubtful
                    .filter(|_| !at_line_end(skip_blanks(end)))
                    .or(Some(end));
            }
            inside_quotes ^= c == '"' && !escaped;
        }
        escaped = c == '\\' && !escaped;
        input = rest;
    }
    doubtful
        .filter(|_| !holds_tag)
        .map_or(fail(), |end| Ok((end, ())))
}

/// The squares of a `Portals` tag: `e4 a5` or `e4,a5`, in either letter case.
pub fn portals_value(value: &str) -> Option<[Square; 2]> {
    let (rest, white) = square_in_any_case(skip_space(value.as_bytes())).ok()?;
    let (rest, _) = opt(byte(b',')).parse(skip_space(rest)).ok()?;
    let (rest, black) = square_in_any_case(skip_space(rest)).ok()?;
    skip_space(rest).is_empty().then_some([white, black])
}
