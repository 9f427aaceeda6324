//! What stands between moves: numbers, punctuation and annotations.

use std::cmp::Reverse;
use std::sync::LazyLock;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{digit1, one_of, space0, u32 as number};
use nom::combinator::{opt, value};
use nom::multi::{many0_count, many1_count};
use nom::sequence::preceded;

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
#[inline(always)]
pub fn dotted_number(input: &[u8]) -> Option<(&[u8], u32)> {
    match move_number(input) {
        Ok(([b'.', rest @ ..], number)) if input[0] != b'0' => Some((rest, number)),
        _ => None,
    }
}

pub fn dot(input: &[u8]) -> Parsed<'_, ()> {
    char_if(input, |c| c == '.' || c == '…')
}

/// What is left when moves are copied out of a sentence.
pub fn punctuation(input: &[u8]) -> Parsed<'_, ()> {
    dot(input).or_else(|_| byte(b',')(input))
}

/// The NAG of an arrow that is an annotation.
pub const ATTACK: u32 = 40;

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
    let (rest, nag) = GLYPH_INDEX.longest(input)?;
    // `=D` is a promotion in another language, not an annotation before a word.
    if nag > LAST_JUDGEMENT && char_if(rest, char::is_alphabetic).is_ok() {
        fail()
    } else {
        Ok((rest, nag))
    }
}

/// `N` for a novelty, or `D` for a diagram.
pub fn annotation_word(input: &[u8]) -> Parsed<'_, u32> {
    let (rest, nag) = WORD_INDEX.longest(input)?;
    if at_word_end(rest) || matches!(rest, [b'!' | b'?' | b',', ..]) {
        Ok((rest, nag))
    } else {
        fail()
    }
}

static GLYPH_INDEX: LazyLock<Index> = LazyLock::new(|| Index::of(GLYPHS));
static WORD_INDEX: LazyLock<Index> = LazyLock::new(|| Index::of(WORDS));

/// Spellings by their first byte, the longest first. A game may hold millions of glyphs.
struct Index(Vec<Vec<(&'static str, u32)>>);

impl Index {
    fn of(table: &[(u32, &[&'static str])]) -> Index {
        let mut index = vec![Vec::new(); 256];
        for &(nag, spellings) in table {
            for &spelling in spellings {
                index[usize::from(spelling.as_bytes()[0])].push((spelling, nag));
            }
        }
        for spellings in &mut index {
            spellings.sort_by_key(|(spelling, _)| Reverse(spelling.len()));
        }
        Index(index)
    }

    fn longest<'a>(&self, input: &'a [u8]) -> Parsed<'a, u32> {
        let (_, first) = spelled_byte(input)?;
        for &(spelling, nag) in &self.0[usize::from(first)] {
            let after = spelling
                .bytes()
                .try_fold(input, |rest, wanted| match spelled_byte(rest) {
                    Ok((rest, found)) if found == wanted => Some(rest),
                    _ => None,
                });
            if let Some(rest) = after {
                return Ok((rest, nag));
            }
        }
        fail()
    }
}

/// The next byte, or `-` for any dash.
#[inline]
fn spelled_byte(input: &[u8]) -> Parsed<'_, u8> {
    match input {
        [] => fail(),
        [0x80..=0xff, ..] if let Ok((rest, ())) = dash(input) => Ok((rest, b'-')),
        [byte, rest @ ..] => Ok((rest, *byte)),
    }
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

/// Whether the numbers start again here, with `1.`.
pub fn restarts(input: &[u8]) -> bool {
    matches!(move_number(input), Ok((after, 1)) if dot(after).is_ok())
}
