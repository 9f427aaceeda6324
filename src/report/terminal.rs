//! Colour, and keeping users' text from acting on a terminal or a CI log.

use std::fmt::Display;

use anstyle::Style;

/// Whether text for a terminal is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// No escape codes.
    Plain,
    /// ANSI colours.
    Colored,
}

impl Palette {
    /// `text` in `style`, if this palette has colours.
    pub fn paint(self, style: Style, text: impl Display) -> String {
        match self {
            Palette::Plain => text.to_string(),
            Palette::Colored => format!("{style}{text}{style:#}"),
        }
    }
}

/// Control characters, and those that break lines or reorder text.
#[inline]
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A quick test for the first bytes of those characters. Unlike `any`, a fold tests many at once.
pub fn may_have_unprintable(text: &str) -> bool {
    let is_suspect = |byte| matches!(byte, ..b' ' | 0x7f | 0xc2 | 0xe2);
    text.bytes().fold(false, |any, byte| any | is_suspect(byte))
}

/// `text` on one line, with a visible stand-in for each character that could do more than show
/// itself.
pub fn printable(text: &str) -> String {
    let stand_in = |c: char| match c {
        '\t' => ' ',
        '\0'..='\u{1f}' => {
            char::from_u32(0x2400 + u32::from(c)).unwrap_or(char::REPLACEMENT_CHARACTER)
        }
        _ if is_unprintable(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    let mut shown: String = text.chars().map(stand_in).collect();
    // A GitHub runner obeys `::` at the start of a line, and `##[` anywhere in one.
    if shown.trim_start().starts_with("::") {
        shown = shown.replacen("::", "∶:", 1);
    }
    shown.replace("##[", "#＃[")
}
