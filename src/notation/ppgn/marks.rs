//! What stands between moves: numbers, punctuation and annotations.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{digit1, one_of, space0, u32 as number};
use nom::combinator::{not, opt, value};
use nom::multi::{many0_count, many1_count};
use nom::sequence::preceded;

use crate::board::Color;
use crate::notation::atoms::*;

/// The digits of a move number. One too large to be right is read as the largest.
#[inline(always)]
pub fn move_number(mut input: &[u8]) -> Parsed<'_, u32> {
    let digit = |input| {
        byte_as(input, |byte| {
            byte.is_ascii_digit().then(|| u64::from(byte - b'0'))
        })
    };
    let mut number;
    (input, number) = digit(input)?;
    while let Ok((rest, next)) = digit(input) {
        input = rest;
        number = (number * 10 + next).min(u32::MAX.into());
    }
    Ok((input, number as u32))
}

/// A move number and its first dot.
pub fn dotted_number(input: &[u8]) -> Option<(&[u8], u32)> {
    match move_number(input) {
        Ok(([b'.', rest @ ..], number)) if input[0] != b'0' => Some((rest, number)),
        _ => None,
    }
}

pub fn dot(input: &[u8]) -> Parsed<'_, ()> {
    char_if(input, |c| c == '.' || c == '…')
}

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
    #[inline]
    pub fn new(value: u32, dots: Dots) -> MoveNumber {
        MoveNumber(value.min(u32::MAX >> 2) << 2 | dots as u32)
    }

    #[inline]
    pub fn value(self) -> u32 {
        self.0 >> 2
    }

    #[inline]
    pub fn dots(self) -> Dots {
        match self.0 & 3 {
            0 => Dots::None,
            1 => Dots::One,
            _ => Dots::Ellipsis,
        }
    }

    #[inline]
    pub fn is(self, value: i64, dots: Dots) -> bool {
        i64::from(self.0) == value << 2 | dots as i64
    }

    /// Whose move it announces.
    #[inline]
    pub fn side(self) -> Color {
        if self.dots() == Dots::Ellipsis {
            Color::Black
        } else {
            Color::White
        }
    }
}

/// Any dots, with white space before and between them.
pub fn dots(mut input: &[u8]) -> (&[u8], Dots) {
    let mut found = Dots::None;
    while let next = skip_space(input)
        && let Ok((rest, ())) = dot(next)
    {
        let is_first = found == Dots::None && next[0] == b'.';
        (input, found) = (rest, if is_first { Dots::One } else { Dots::Ellipsis });
    }
    (input, found)
}

/// A move number with all of its dots, or its bracket.
pub fn number_and_dots(input: &[u8]) -> Parsed<'_, (u32, Dots)> {
    let (after_digits, number) = move_number(input)?;
    let (rest, dots) = match after_digits {
        [b')', rest @ ..] => (rest, Dots::One),
        _ => dots(after_digits),
    };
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
pub fn annotation(input: &[u8]) -> Parsed<'_, u32> {
    if input.starts_with(b"$") {
        return preceded(byte(b'$'), number).parse(input);
    }
    // No glyph starts as a word does, which spares most words the search.
    not(|input| byte_as(input, |byte| byte.is_ascii_alphanumeric().then_some(()))).parse(input)?;
    let (rest, nag) = longest(GLYPHS, input)?;
    // `=D` is a promotion in another language, not an annotation before a word.
    if nag > LAST_JUDGEMENT && char_if(rest, char::is_alphabetic).is_ok() {
        fail()
    } else {
        Ok((rest, nag))
    }
}

/// `N` for a novelty, or `D` for a diagram.
pub fn annotation_word(input: &[u8]) -> Parsed<'_, u32> {
    let (rest, nag) = longest(WORDS, input)?;
    if at_word_end(rest) || matches!(rest, [b'!' | b'?' | b',', ..]) {
        Ok((rest, nag))
    } else {
        fail()
    }
}

/// The NAG of the longest spelling in `table` that starts `input`.
fn longest<'a>(table: &[(u32, &[&str])], input: &'a [u8]) -> Parsed<'a, u32> {
    let read = |spelling: &str| {
        spelling
            .bytes()
            .try_fold(input, |rest, wanted| match wanted {
                b'-' => Some(dash(rest).ok()?.0),
                _ => rest.strip_prefix(&[wanted]),
            })
    };
    let rows = table
        .iter()
        .flat_map(|&(nag, spellings)| spellings.iter().map(move |&it| (it, nag)));
    let found = rows.filter_map(|(spelling, nag)| Some((read(spelling)?, nag)));
    found.min_by_key(|(rest, _)| rest.len()).map_or(fail(), Ok)
}

/// The usual glyph of a NAG.
pub fn glyph(nag: u32) -> Option<&'static str> {
    if nag == ATTACK {
        return Some("→");
    }
    let row = GLYPHS.iter().chain(WORDS).find(|row| row.0 == nag);
    row.map(|(_, spellings)| spellings[0])
}

/// `???`, which people write for a move that they cannot read.
pub fn illegible(input: &[u8]) -> Parsed<'_, ()> {
    match input.iter().take_while(|&&byte| byte == b'?').count() {
        0..3 => fail(),
        length => Ok((&input[length..], ())),
    }
}

/// A time in parentheses: `(12)`, `(5 min)`, `(1:32)`, `(1h 05m)` or `(7')`.
pub fn time(input: &[u8]) -> Parsed<'_, ()> {
    let digits = (digit1, many0_count((one_of(":.,"), digit1)));
    let unit = alt(TIME_UNITS.map(tag_no_case));
    let amount = (digits, opt((space0, unit, opt(byte(b'.')))), space0);
    let amounts = (byte(b'('), space0, many1_count(amount), byte(b')'));
    value((), amounts).parse(input)
}

/// Each stands before those that start it.
const TIME_UNITS: [&str; 13] = [
    "minutes", "minute", "mins", "min", "m", "seconds", "secs", "sec", "s", "h", "'", "’", "\"",
];
