//! The smallest parsers, shared by FENs, moves and games. They read UTF-8 as bytes and never
//! allocate.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::{opt, value};
use nom::{IResult, Parser};

use crate::board::{File, Rank, Square};

pub type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

#[inline(always)]
pub fn fail<'a, T>() -> Parsed<'a, T> {
    Err(nom::Err::Error(()))
}

/// One byte that `read` makes sense of.
#[inline(always)]
pub fn byte_as<T>(input: &[u8], read: impl FnOnce(u8) -> Option<T>) -> Parsed<'_, T> {
    match input
        .split_first()
        .and_then(|(&byte, rest)| Some((rest, read(byte)?)))
    {
        Some(parsed) => Ok(parsed),
        None => fail(),
    }
}

#[inline(always)]
pub fn byte(wanted: u8) -> impl Fn(&[u8]) -> Parsed<'_, ()> {
    move |input| byte_as(input, |byte| (byte == wanted).then_some(()))
}

/// One character that `read` makes sense of.
#[inline(always)]
pub fn char_as<T>(input: &[u8], read: impl FnOnce(char) -> Option<T>) -> Parsed<'_, T> {
    let first = match input.first() {
        Some(&byte) if byte.is_ascii() => Some(char::from(byte)),
        _ => wide_char(input),
    };
    match first.and_then(|c| Some((&input[c.len_utf8()..], read(c)?))) {
        Some(parsed) => Ok(parsed),
        None => fail(),
    }
}

#[cold]
fn wide_char(input: &[u8]) -> Option<char> {
    input[..input.len().min(4)]
        .utf8_chunks()
        .next()?
        .valid()
        .chars()
        .next()
}

#[inline]
pub fn char_if(input: &[u8], test: impl FnOnce(char) -> bool) -> Parsed<'_, ()> {
    char_as(input, |c| test(c).then_some(()))
}

#[inline(always)]
pub fn file(input: &[u8]) -> Parsed<'_, File> {
    byte_as(input, File::from_letter)
}

#[inline(always)]
pub fn rank(input: &[u8]) -> Parsed<'_, Rank> {
    byte_as(input, Rank::from_digit)
}

#[inline(always)]
pub fn square(input: &[u8]) -> Parsed<'_, Square> {
    let (input, file) = file(input)?;
    let (input, rank) = rank(input)?;
    Ok((input, Square::new(file, rank)))
}

pub fn square_in_any_case(input: &[u8]) -> Parsed<'_, Square> {
    let (input, file) = byte_as(input, |letter| {
        File::from_letter(letter.to_ascii_lowercase())
    })?;
    rank.map(|rank| Square::new(file, rank)).parse(input)
}

pub fn is_dash(c: char) -> bool {
    matches!(
        c,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}'
    )
}

#[inline]
pub fn dash(input: &[u8]) -> Parsed<'_, ()> {
    char_if(input, is_dash)
}

pub fn arrow(input: &[u8]) -> Parsed<'_, ()> {
    alt((value((), (opt(dash), byte(b'>'))), value((), tag("→")))).parse(input)
}

/// The signs that stand for `>` in Portal Chess only. In orthodox chess `=>` is two annotations.
pub fn portal_sign(input: &[u8]) -> Parsed<'_, ()> {
    value((), alt((tag("=>"), tag("⇒"), tag("/")))).parse(input)
}

/// White space, and the invisible marks that editors and joined files leave: byte order marks and
/// Ctrl-Z among them.
pub fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{1a}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

#[inline]
pub fn space(input: &[u8]) -> Parsed<'_, ()> {
    char_if(input, is_space)
}

/// The input after any white space.
#[inline]
pub fn skip_space(mut input: &[u8]) -> &[u8] {
    // Line breaks and spaces need no decoding.
    input = input.trim_ascii_start();
    while let Ok((rest, ())) = space(input) {
        input = rest;
    }
    input
}

/// The input after any white space on this line.
#[inline]
pub fn skip_blanks(mut input: &[u8]) -> &[u8] {
    while let Ok((rest, ())) = char_if(input, |c| is_space(c) && c != '\n' && c != '\r') {
        input = rest;
    }
    input
}

/// Whether only indentation stands before `input`, which is the end of `text`, on its line.
pub fn at_line_start(text: &str, input: &[u8]) -> bool {
    let before = text[..text.len() - input.len()]
        .trim_end_matches(|c| is_space(c) && c != '\n' && c != '\r');
    before.is_empty() || before.ends_with(['\n', '\r'])
}

#[inline]
pub fn at_line_end(input: &[u8]) -> bool {
    matches!(input.first(), None | Some(b'\n' | b'\r'))
}

/// Whether white space, a bracket or a comment ends a word here.
pub fn at_word_end(input: &[u8]) -> bool {
    matches!(
        input.first(),
        None | Some(b'(' | b')' | b'{' | b'}' | b';' | b'[')
    ) || space(input).is_ok()
}

/// The input after the word that starts here.
pub fn skip_word(input: &[u8]) -> &[u8] {
    let length = (1..input.len()).find(|&at| at_word_end(&input[at..]));
    &input[length.unwrap_or(input.len())..]
}

/// The input from the next line break on.
pub fn skip_line(input: &[u8]) -> &[u8] {
    &input[memchr::memchr2(b'\n', b'\r', input).unwrap_or(input.len())..]
}

/// The input from the first of `stops` on.
#[inline(always)]
pub fn skip_to<const N: usize>(stops: [u8; N], input: &[u8]) -> &[u8] {
    skip_until(
        |byte| {
            stops
                .iter()
                .fold(false, |found, &stop| found | (byte == stop))
        },
        input,
    )
}

/// The input from the first byte that `is_stop` on. Comments and the parts of tags are short, so
/// one look usually finds their end.
#[inline(always)]
pub fn skip_until(is_stop: impl Fn(u8) -> bool, mut input: &[u8]) -> &[u8] {
    while let Some((block, rest)) = input.split_first_chunk::<16>() {
        // Sixteen answers side by side, which the compiler works out with vector instructions.
        let mut answers = [0u8; 16];
        for at in 0..16 {
            answers[at] = 0u8.wrapping_sub(u8::from(is_stop(block[at])));
        }
        match u128::from_le_bytes(answers).trailing_zeros() as usize / 8 {
            16 => input = rest,
            at => return &input[at..],
        }
    }
    &input[input.iter().take_while(|&&byte| !is_stop(byte)).count()..]
}
