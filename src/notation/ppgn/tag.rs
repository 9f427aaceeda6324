//! Tag pairs.

use std::borrow::Cow;
use std::fmt;

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::combinator::opt;

use super::{Token, TokenKind};
use crate::board::Square;
use crate::notation::atoms::*;
use crate::rules::{Pattern, Position};

macro_rules! tag_names {
    ($($variant:ident $name:literal,)*) => {
        /// The tags that mean something here, in any letter case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum TagName {
            $($variant,)*
            Other,
        }

        impl TagName {
            #[inline]
            pub(super) fn of(name: &[u8]) -> TagName {
                $(if name.eq_ignore_ascii_case($name.as_bytes()) { TagName::$variant } else)* { TagName::Other }
            }

            /// The usual spelling.
            pub fn text(self) -> Option<&'static str> {
                match self {
                    $(TagName::$variant => Some($name),)*
                    TagName::Other => None,
                }
            }
        }
    };
}

tag_names! {
    Event "Event", Site "Site", Date "Date", Round "Round", White "White", Black "Black", Result "Result",
    Variant "Variant", Portals "Portals", SetUp "SetUp", Fen "FEN", Rules "Rules", Pieces "Pieces",
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    pub known: TagName,
    pub name: &'a str,
    /// The value, with its escapes resolved.
    pub value: Cow<'a, str>,
}

impl<'a> Tag<'a> {
    pub fn new(known: TagName, value: impl Into<Cow<'a, str>>) -> Tag<'a> {
        Tag {
            known,
            name: known.text().unwrap_or_default(),
            value: value.into(),
        }
    }

    pub fn of(token: Token, text: &'a str) -> Option<Tag<'a>> {
        let TokenKind::Tag(known) = token.kind else {
            return None;
        };
        let whole = token.span.text(text);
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
        let inside =
            opening(whole.as_bytes()).map_or(whole, |(rest, _)| &whole[whole.len() - rest.len()..]);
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
    let (mut value, mut chars) = (String::new(), raw.chars().peekable());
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
#[inline]
pub fn opening(input: &[u8]) -> Parsed<'_, &[u8]> {
    let (input, ()) = byte(b'[')(input)?;
    if let Ok(([b' ', b'"', value @ ..], name)) =
        take_while1::<_, _, ()>(is_letter).parse_complete(input)
    {
        return Ok((value, name));
    }
    let is_name = |byte: u8| {
        byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'+' | b'#' | b'=' | b':')
    };
    let (input, name) = take_while1(is_name).parse_complete(skip_blanks(input))?;
    let (input, ()) = char_if(skip_blanks(input), is_quote)?;
    Ok((input, name))
}

/// Whether a `[` is meant as a tag, well formed or not, unlike `[Diagram]` or `[Holiday games]`.
pub fn is_meant(input: &[u8]) -> bool {
    let inside = skip_blanks(&input[1..]);
    let name = &inside[..inside.iter().take_while(|&&byte| is_letter(byte)).count()];
    let has_quote = || {
        inside
            .iter()
            .take(256)
            .take_while(|byte| !b"]\n\r".contains(byte))
            .any(|&byte| byte == b'"')
    };
    opening(input).is_ok()
        || TagName::of(name) != TagName::Other
        || (!name.is_empty() && has_quote())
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
/// It ends at a quote before `]`. Such an end is doubtful when the quote is escaped, or pairs with a bare one before
/// it; it then stands only if the line or the next tag comes before a better one.
#[cold]
fn unusual_value(mut input: &[u8]) -> Parsed<'_, ()> {
    let (mut doubtful, mut escaped, mut inside_quotes): (Option<&[u8]>, _, _) =
        (None, false, false);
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
            if let Ok((end, ())) = byte(b']')(skip_blanks(rest)) {
                // A typographic quote is part of a value that a plain one closes later on.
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

/// Which game the tags and the first move say this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Orthodox,
    Portal,
}

impl Variant {
    /// Whether a `Variant` tag leaves it to the other tags and the first move.
    pub fn is_left_open(value: &str) -> bool {
        has_words(value, "") || has_words(value, "from position")
    }

    /// What a `Variant` tag names, if it is supported.
    pub fn named(value: &str) -> Option<Variant> {
        let is = |name: &&str| has_words(value, name);
        if ["portal", "portal chess"].iter().any(is) {
            Some(Variant::Portal)
        } else {
            ["standard", "chess", "normal"]
                .iter()
                .any(is)
                .then_some(Variant::Orthodox)
        }
    }

    pub fn of(position: &Position) -> Variant {
        if position.is_orthodox() {
            Variant::Orthodox
        } else {
            Variant::Portal
        }
    }

    /// Decides by the first token that tells. Contradictions are for replay to report.
    pub fn of_game(tokens: &[Token], text: &str) -> Variant {
        let portal_if = |holds| {
            if holds {
                Variant::Portal
            } else {
                Variant::Orthodox
            }
        };
        let told = tokens.iter().find_map(|&token| match token.kind {
            TokenKind::Tag(TagName::Variant) => Variant::named(Tag::raw_value(token, text)),
            TokenKind::Tag(TagName::Portals) => Some(Variant::Portal),
            TokenKind::Tag(TagName::Fen) => Tag::raw_value(token, text)
                .contains(',')
                .then_some(Variant::Portal),
            TokenKind::Move(written) => {
                Some(portal_if(matches!(written.pattern, Pattern::Placement(_))))
            }
            TokenKind::Unknown => Some(portal_if(token.span.text(text).contains('@'))),
            _ => None,
        });
        told.unwrap_or(Variant::Orthodox)
    }

    pub fn name(self) -> &'static str {
        match self {
            Variant::Orthodox => "orthodox",
            Variant::Portal => "portal",
        }
    }
}

/// Whether `value` is `name`, but for letter case and white space.
fn has_words(value: &str, name: &str) -> bool {
    if value.bytes().all(is_letter) {
        return value.eq_ignore_ascii_case(name);
    }
    value
        .split(is_space)
        .filter(|word| !word.is_empty())
        .map(str::to_ascii_lowercase)
        .eq(name.split_whitespace())
}
