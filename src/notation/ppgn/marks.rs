//! What stands between moves: numbers, results and annotations.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::u32 as number;
use nom::combinator::{not, opt, value};
use nom::sequence::{preceded, terminated};

use crate::board::Color;
use crate::notation::atoms::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Win(Color),
    Draw,
    Unfinished,
}

impl GameResult {
    pub fn text(self) -> &'static str {
        match self {
            GameResult::Win(Color::White) => "1-0",
            GameResult::Win(Color::Black) => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::Unfinished => "*",
        }
    }

    /// The result that a `Result` tag gives.
    pub fn from_tag(value: &str) -> Option<GameResult> {
        match value.trim_matches(is_space) {
            "" | "?" => Some(GameResult::Unfinished),
            value => result(value.as_bytes())
                .ok()
                .filter(|(rest, _)| rest.is_empty())
                .map(|(_, result)| result),
        }
    }
}

pub fn result(input: &[u8]) -> Parsed<'_, GameResult> {
    fn to(input: &[u8]) -> Parsed<'_, ()> {
        alt((dash, byte(b':')))
            .parse(skip_blanks(input))
            .map(|(rest, ())| (skip_blanks(rest), ()))
    }
    let half = || alt((tag("1/2"), tag("½"), tag("0.5"), tag("0,5")));
    let score = alt((
        value(GameResult::Win(Color::White), (byte(b'1'), to, byte(b'0'))),
        value(GameResult::Win(Color::Black), (byte(b'0'), to, byte(b'1'))),
        value(GameResult::Draw, (half(), to, half())),
        value(GameResult::Draw, alt((tag("1/2"), tag("½")))),
    ));
    // Where files were joined, the next one may follow at once, even with its first move's number.
    let goes_on = (not(alt((tag("1."), tag("1)"), tag("1 ")))), |input| {
        char_if(input, |c| c.is_ascii_digit() || is_dash(c))
    });
    alt((
        value(GameResult::Unfinished, byte(b'*')),
        terminated(score, not(goes_on)),
    ))
    .parse(input)
}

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
        (input, number) = (rest, (number * 10 + next).min(u32::MAX.into()));
    }
    Ok((input, number as u32))
}

pub fn dot(input: &[u8]) -> Parsed<'_, ()> {
    char_if(input, |c| c == '.' || c == '…')
}

/// The NAG of an arrow that is an annotation.
pub const ATTACK: u32 = 40;

/// Longer glyphs come before their beginnings. A `-` stands for any dash.
#[rustfmt::skip]
const GLYPHS: [(&str, u32); 35] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7),
    ("+/=", 14), ("+=", 14), ("⩲", 14), ("=/+", 15), ("=+", 15), ("⩱", 15), ("+/-", 16), ("±", 16), ("-/+", 17),
    ("∓", 17), ("+-", 18), ("-+", 19), ("=/∞", 44), ("=∞", 44), ("=", 10), ("∞", 13), ("~", 13), ("⨀", 22), ("⟳", 32),
    ("↑", 36), ("⇆", 132), ("⇄", 132), ("∆", 140), ("Δ", 140),
];

/// `$14`, or a glyph, as the number of its NAG.
pub fn annotation(input: &[u8]) -> Parsed<'_, u32> {
    let spelled = |glyph: &str| {
        let fits =
            |rest, wanted| char_if(rest, |c| c == wanted || (wanted == '-' && is_dash(c))).ok();
        glyph
            .chars()
            .try_fold(input, |rest, wanted| Some(fits(rest, wanted)?.0))
    };
    if let Ok(nag) = preceded(byte(b'$'), number).parse(input) {
        return Ok(nag);
    }
    let Some((rest, nag)) = GLYPHS
        .iter()
        .find_map(|&(glyph, nag)| Some((spelled(glyph)?, nag)))
    else {
        return fail();
    };
    // `=D` is a promotion in another language, not an annotation before a word.
    let (_, letter) = opt(|input| char_if(input, char::is_alphabetic)).parse(rest)?;
    if letter.is_some() && nag > 6 {
        fail()
    } else {
        Ok((rest, nag))
    }
}

/// The usual glyph of a NAG.
pub fn glyph(nag: u32) -> Option<&'static str> {
    GLYPHS
        .iter()
        .chain(&[("→", ATTACK)])
        .find(|&&(_, known)| known == nag)
        .map(|&(glyph, _)| glyph)
}
