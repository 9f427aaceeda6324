//! A move together with the end of its word.

use nom::Parser;
use nom::combinator::{opt, peek};
use nom::sequence::terminated;

use super::marks::{DOTS, annotation};
use super::result::result;
use crate::notation::atoms::*;
use crate::notation::move_ending::{en_passant, ending};
use crate::notation::read_move::{beginning, is_sure_end};
use crate::notation::short_capture::short_capture;
use crate::notation::{CheckMark, Language, WrittenMove};
use crate::rules::Pattern;

/// A whole move that ends where a token may.
pub fn whole_move(input: &str, language: Language) -> Parsed<'_, WrittenMove> {
    let in_full = match beginning(input, language) {
        Ok((rest, pattern)) if is_sure_end(rest.as_bytes()) => return Ok((rest, pattern.into())),
        Ok((rest, pattern)) => whole_ending(rest, pattern.into(), language),
        Err(error) => Err(error),
    };
    in_full.or_else(|_| {
        let (rest, pattern) = short_capture(input, language)?;
        whole_ending(rest, pattern.into(), language)
    })
}

/// A move up to a sign that stands for `>` in Portal Chess.
pub fn before_portal_sign(input: &str, language: Language) -> Parsed<'_, Pattern> {
    let sign = || (opt(en_passant), peek(portal_sign));
    let in_full = terminated(|input| beginning(input, language), sign());
    let short = terminated(|input| short_capture(input, language), sign());
    in_full.or(short).parse(input)
}

pub fn whole_ending(input: &str, mv: WrittenMove, language: Language) -> Parsed<'_, WrittenMove> {
    let (rest, mv) = ending(input, mv, language)?;
    // `--+` is an annotation.
    if mv.pattern == Pattern::Null && mv.check == CheckMark::Check {
        return fail();
    }
    let after_dots = rest.trim_start_matches(DOTS);
    let ends = is_sure_end(rest.as_bytes())
        || at_word_end(after_dots)
        || after_dots.starts_with(',')
        || annotation(rest).is_ok()
        || result(rest).is_ok()
        || arrow(rest).is_ok_and(|(after, _)| at_word_end(after));
    if ends { Ok((rest, mv)) } else { fail() }
}
