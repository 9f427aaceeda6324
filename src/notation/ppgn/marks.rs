//! What stands between moves: numbers, punctuation and annotations.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, digit1, one_of, space0, u32 as number};
use nom::combinator::{opt, value};
use nom::multi::{many0_count, many1_count};

use crate::board::Color;
use crate::notation::atoms::*;

/// The digits of a move number. One too large to be right is read as the largest.
pub fn move_number(input: &str) -> Parsed<'_, u32> {
    let (rest, digits) = digit1(input)?;
    Ok((rest, digits.parse().unwrap_or(u32::MAX)))
}

pub const DOTS: [char; 2] = ['.', '…'];

/// What follows the digits of a move number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dots {
    None,
    /// `12.` or `12)`
    One,
    /// `12...` or `12. …`
    Ellipsis,
}

/// A move number and its dots. They share 32 bits, so that a token has 16 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNumber(u32);

impl MoveNumber {
    pub fn new(value: u32, dots: Dots) -> MoveNumber {
        MoveNumber(value.min(u32::MAX >> 2) << 2 | dots as u32)
    }

    pub fn value(self) -> u32 {
        self.0 >> 2
    }

    pub fn dots(self) -> Dots {
        match self.0 & 3 {
            0 => Dots::None,
            1 => Dots::One,
            _ => Dots::Ellipsis,
        }
    }

    pub fn is(self, value: i64, dots: Dots) -> bool {
        i64::from(self.0) == value << 2 | dots as i64
    }

    /// Whose move it announces.
    pub fn side(self) -> Color {
        match self.dots() {
            Dots::Ellipsis => Color::Black,
            _ => Color::White,
        }
    }
}

/// Any dots, with white space before and between them.
pub fn dots(mut input: &str) -> (&str, Dots) {
    let mut found = Dots::None;
    while let next = skip_space(input)
        && let Some(rest) = next.strip_prefix(DOTS)
    {
        let is_first = found == Dots::None && next.starts_with('.');
        (input, found) = (rest, if is_first { Dots::One } else { Dots::Ellipsis });
    }
    (input, found)
}

/// A move number with all of its dots, or its bracket.
pub fn number_and_dots(input: &str) -> Parsed<'_, (u32, Dots)> {
    let (after_digits, number) = move_number(input)?;
    let bracket = after_digits.strip_prefix(')').map(|rest| (rest, Dots::One));
    let (rest, dots) = bracket.unwrap_or_else(|| dots(after_digits));
    Ok((rest, (number, dots)))
}

/// The NAG of an arrow that is an annotation.
pub const ATTACK: u32 = 40;

/// The NAG of `??`, and of more question marks.
pub const BLUNDER: u32 = 4;

/// The last NAG that judges a move, like `!` and `?!`, and not a position.
const LAST_JUDGEMENT: u32 = 6;

/// Each NAG's spellings, the usual one first. The longest that fits is read. `-` is any dash.
const GLYPHS: &[(u32, &[&str])] = &[
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞", "~"]),
    (14, &["+/=", "+=", "⩲"]),
    (15, &["=/+", "=+", "⩱"]),
    (16, &["+/-", "±"]),
    (17, &["-/+", "∓"]),
    (18, &["+-"]),
    (19, &["-+"]),
    (20, &["+--"]),
    (21, &["--+"]),
    (22, &["⨀", "⊙"]),
    (26, &["○"]),
    (32, &["⟳", "↑↑", "↻"]),
    (36, &["↑"]),
    (44, &["=/∞", "=∞", "=/&", "=/~", "~/=", "∞/=", "©", "⯹"]),
    (132, &["⇆", "⇄", "<=>"]),
    (138, &["⊕", "⨁"]),
    (140, &["∆", "Δ", "△"]),
    (141, &["∇"]),
    (142, &["⌓", "≥", ">="]),
    (143, &["≤", "<="]),
];

/// NAGs that are spelled with letters, and so count only as whole words.
const WORDS: &[(u32, &[&str])] = &[(145, &["RR"]), (146, &["N", "TN"]), (201, &["D", "[#]"])];

/// `$14`, or a glyph, as the number of its NAG.
pub fn annotation(input: &str) -> Parsed<'_, u32> {
    match input.chars().next() {
        Some('$') => return number(&input[1..]),
        // No glyph starts as a word does, which spares most words the search.
        Some(first) if first.is_ascii_alphanumeric() => return fail(),
        _ => {}
    }
    // `=D` is a promotion in another language, not an annotation before a word.
    let is_mark = |&(rest, nag): &(&str, u32)| {
        nag <= LAST_JUDGEMENT || !rest.starts_with(char::is_alphabetic)
    };
    longest(GLYPHS, input).filter(is_mark).map_or(fail(), Ok)
}

/// `N` for a novelty, or `D` for a diagram.
pub fn annotation_word(input: &str) -> Option<(&str, u32)> {
    longest(WORDS, input).filter(|(rest, _)| at_word_end(rest) || rest.starts_with(['!', '?', ',']))
}

/// What follows the longest spelling in `table` that starts `input`, and its NAG.
fn longest<'a>(table: &[(u32, &[&str])], input: &'a str) -> Option<(&'a str, u32)> {
    let skip =
        |rest: &'a str, wanted| rest.strip_prefix(|c| c == wanted || (wanted == '-' && is_dash(c)));
    let first = input.bytes().next()?;
    let may_fit = |spelling: &&&str| [first, b'-'].contains(&spelling.as_bytes()[0]);
    let mut longest: Option<(&str, u32)> = None;
    for &(nag, spellings) in table {
        for spelling in spellings.iter().filter(may_fit) {
            if let Some(rest) = spelling.chars().try_fold(input, skip)
                && longest.is_none_or(|(known, _)| rest.len() < known.len())
            {
                longest = Some((rest, nag));
            }
        }
    }
    longest
}

/// The usual glyph of a NAG.
pub fn glyph(nag: u32) -> Option<&'static str> {
    if nag == ATTACK {
        return Some("→");
    }
    let row = GLYPHS.iter().chain(WORDS).find(|row| row.0 == nag);
    row.map(|(_, spellings)| spellings[0])
}

/// A time in parentheses: `(12)`, `(5 min)`, `(1:32)`, `(1h 05m)` or `(7')`.
pub fn time(input: &str) -> Parsed<'_, ()> {
    let digits = (digit1, many0_count((one_of(":.,"), digit1)));
    let unit = alt(TIME_UNITS.map(tag_no_case));
    let amount = (digits, opt((space0, unit, opt(char('.')))), space0);
    let amounts = (char('('), space0, many1_count(amount), char(')'));
    value((), amounts).parse(input)
}

/// The first unit that fits is read, so `minutes` stands before `min`, and `min` before `m`.
const TIME_UNITS: [&str; 13] = [
    "minutes", "minute", "mins", "min", "m", "seconds", "secs", "sec", "s", "h", "'", "’", "\"",
];
