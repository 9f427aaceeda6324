//! A move together with the end of its word.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, peek};
use nom::sequence::{preceded, terminated};

use super::marks::{annotation, dot};
use super::result::result;
use crate::notation::atoms::*;
use crate::notation::move_ending::{en_passant, ending};
use crate::notation::read_move::{beginning, is_sure_end};
use crate::notation::short_capture::short_capture;
use crate::notation::{CheckMark, Language, WrittenMove};
use crate::rules::Pattern;

/// A whole move that ends where a token may.
#[inline(always)]
pub fn read_move(input: &[u8], language: Language) -> Parsed<'_, WrittenMove> {
    let in_full = match beginning(input, language) {
        Ok((rest, pattern)) if is_sure_end(rest) => Ok((rest, pattern.into())),
        Ok((rest, pattern)) => whole_ending(rest, pattern.into(), language),
        Err(error) => Err(error),
    };
    in_full.or_else(|_| whole_short_capture(input, language))
}

#[inline(never)]
fn whole_short_capture(input: &[u8], language: Language) -> Parsed<'_, WrittenMove> {
    let (rest, pattern) = short_capture(input, language)?;
    whole_ending(rest, pattern.into(), language)
}

/// A move up to a sign that stands for `>` in Portal Chess.
pub fn before_portal_sign(input: &[u8], language: Language) -> Parsed<'_, WrittenMove> {
    let sign = || peek(preceded(opt(en_passant), portal_sign));
    let in_full = terminated(|input| beginning(input, language), sign());
    let short = terminated(|input| short_capture(input, language), sign());
    terminated(alt((in_full, short)), opt(en_passant))
        .map(WrittenMove::from)
        .parse(input)
}

#[inline(never)]
pub fn whole_ending(
    input: &[u8],
    written: WrittenMove,
    language: Language,
) -> Parsed<'_, WrittenMove> {
    let (rest, written) = ending(input, written, language)?;
    // `--+` is an annotation.
    if written.pattern == Pattern::Null && written.check == CheckMark::Check {
        return fail();
    }
    let ends = is_sure_end(rest)
        || at_word_end(rest)
        || annotation(rest).is_ok()
        || result(rest).is_ok()
        || ends_clause(rest)
        || arrow(rest).is_ok_and(|(after, ())| at_word_end(after));
    if ends { Ok((rest, written)) } else { fail() }
}

/// Whether a comma stands here, or dots that end the word.
fn ends_clause(mut input: &[u8]) -> bool {
    while let Ok((rest, ())) = dot(input) {
        input = rest;
    }
    at_word_end(input) || input.starts_with(b",")
}
