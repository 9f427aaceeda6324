//! The smallest parsers, shared by FENs, moves and games. They never allocate.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::satisfy;
use nom::combinator::{all_consuming, opt};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use crate::board::{File, Rank, Square};

pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

pub fn fail<'a, T>() -> Parsed<'a, T> {
    Err(nom::Err::Error(()))
}

/// What `parser` makes of `text`, if it reads all of it.
pub fn whole<'a, T>(
    text: &'a str,
    parser: impl Parser<&'a str, Output = T, Error = ()>,
) -> Option<T> {
    Some(all_consuming(parser).parse(text).ok()?.1)
}

/// What stands in `text` before `rest`, which is its end.
pub fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

/// No more than the first `bytes` of `text`.
pub fn at_most(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// One ASCII character that `read` makes sense of.
#[inline(always)]
pub fn ascii_as<T>(input: &str, read: impl FnOnce(u8) -> Option<T>) -> Parsed<'_, T> {
    let value = input.bytes().next().filter(u8::is_ascii).and_then(read);
    value.map_or(fail(), |value| Ok((&input[1..], value)))
}

#[inline(always)]
pub fn file(input: &str) -> Parsed<'_, File> {
    ascii_as(input, File::from_letter)
}

#[inline(always)]
pub fn rank(input: &str) -> Parsed<'_, Rank> {
    ascii_as(input, Rank::from_digit)
}

#[inline(always)]
pub fn square(input: &str) -> Parsed<'_, Square> {
    let (input, file) = file(input)?;
    let (rest, rank) = rank(input)?;
    Ok((rest, Square::new(file, rank)))
}

pub fn square_in_any_case(input: &str) -> Parsed<'_, Square> {
    let (input, file) = ascii_as(input, |it| File::from_letter(it.to_ascii_lowercase()))?;
    rank.map(|rank| Square::new(file, rank)).parse(input)
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

pub fn is_dash(c: char) -> bool {
    matches!(
        c,
        '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}'
    )
}

pub fn dash(input: &str) -> Parsed<'_, char> {
    satisfy(is_dash)(input)
}

pub fn arrow(input: &str) -> Parsed<'_, &str> {
    alt((preceded(opt(dash), tag(">")), tag("→"))).parse(input)
}

/// The signs that stand for `>` in Portal Chess only. In orthodox chess `=>` is two annotations.
pub fn portal_sign(input: &str) -> Parsed<'_, &str> {
    alt((tag("=>"), tag("⇒"), tag("/"))).parse(input)
}

/// How many bytes of a line are searched for the end of a bracket, which keeps the cost linear.
pub const NEAR: usize = 256;

/// Lines may end in LF, CRLF or CR.
pub const LINE_BREAKS: [char; 2] = ['\n', '\r'];

/// White space, and the invisible marks that editors and joined files leave: byte order marks and
/// Ctrl-Z among them.
#[inline]
pub fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{1a}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

/// White space within a line.
fn is_blank(c: char) -> bool {
    is_space(c) && !LINE_BREAKS.contains(&c)
}

/// Whether white space, a bracket or a comment ends a word at `c`.
fn ends_word(c: char) -> bool {
    is_space(c) || matches!(c, '(' | ')' | '{' | '}' | ';' | '[')
}

pub fn skip_space(input: &str) -> &str {
    input.trim_ascii_start().trim_start_matches(is_space)
}

pub fn skip_blanks(input: &str) -> &str {
    input.trim_start_matches(is_blank)
}

/// The input after the word that starts here, which has at least one character.
pub fn skip_word(input: &str) -> &str {
    input[input.ceil_char_boundary(1)..].trim_start_matches(|c| !ends_word(c))
}

/// The input from the next line break on.
pub fn skip_line(input: &str) -> &str {
    &input[memchr::memchr2(b'\n', b'\r', input.as_bytes()).unwrap_or(input.len())..]
}

/// Whether only indentation stands before `input`, which is the end of `text`, on its line.
pub fn at_line_start(text: &str, input: &str) -> bool {
    let before = before(text, input).trim_end_matches(is_blank);
    before.is_empty() || before.ends_with(LINE_BREAKS)
}

/// Whether only white space is left of the line.
pub fn at_line_end(input: &str) -> bool {
    let rest = skip_blanks(input);
    rest.is_empty() || rest.starts_with(LINE_BREAKS)
}

pub fn at_word_end(input: &str) -> bool {
    input.chars().next().is_none_or(ends_word)
}

/// The bytes from the first one that `is_stop` on. Comments and the parts of tags are short, so one
/// look usually finds their end.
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

/// The same for the first of `stops`.
#[inline(always)]
pub fn skip_to<const N: usize>(stops: [u8; N], input: &[u8]) -> &[u8] {
    let is_stop = |byte| stops.iter().fold(false, |any, &stop| any | (byte == stop));
    skip_until(is_stop, input)
}
