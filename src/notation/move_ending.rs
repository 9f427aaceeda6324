//! Reading what follows a move's first square.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::combinator::{not, opt, peek, value};
use nom::sequence::{delimited, preceded, terminated};

use super::atoms::*;
use super::read_move::{figurine, is_sure_end, joined_square};
use super::{CheckMark, Language, WrittenMove};
use crate::board::{Role, Square};
use crate::rules::{Captures, Pattern, StepPattern};

/// The `>` part, a promotion, `e.p.` and a check mark.
pub fn ending(
    mut input: &[u8],
    mut written: WrittenMove,
    language: Language,
) -> Parsed<'_, WrittenMove> {
    if !matches!(input, [b'+' | b'#', ..]) {
        let (end, promotion);
        (input, _) = opt(en_passant).parse(input)?;
        (input, end) = opt(|input| end_square(input, written)).parse(input)?;
        (input, promotion) =
            opt(|input| promotion_piece(input, language, written.is_coordinate())).parse(input)?;
        (input, _) = opt(en_passant).parse(input)?;
        written = extended(written, end, promotion).ok_or(nom::Err::Error(()))?;
    }
    if let Ok((rest, check)) = check_mark(input, language) {
        written.check = check;
        input = if is_sure_end(rest) {
            rest
        } else {
            opt(en_passant).parse(rest)?.0
        };
    }
    Ok((input, written))
}

/// `written` with a `>` part and a promotion, unless it has one already or can have none.
#[inline]
pub fn extended(
    mut written: WrittenMove,
    end: Option<(bool, Square)>,
    promotion: Option<Role>,
) -> Option<WrittenMove> {
    if let Pattern::Portal(square) = written.pattern
        && (end.is_some() || promotion.is_some())
    {
        written.pattern = Pattern::Step(StepPattern::to(square));
    }
    let (own_end, own_promotion, captures) = match &mut written.pattern {
        Pattern::Piece(piece) => (&mut piece.end, &mut piece.promotion, &mut piece.captures),
        Pattern::Step(step) => (&mut step.end, &mut step.promotion, &mut step.captures),
        Pattern::Capture(capture) => (
            &mut capture.end,
            &mut capture.promotion,
            &mut Captures::First,
        ),
        _ => return (end.is_none() && promotion.is_none()).then_some(written),
    };
    if let Some((captured, square)) = end {
        if own_end.replace(square).is_some() || own_promotion.is_some() {
            return None;
        }
        *captures = Captures::on(captures.first(), captured);
    }
    if promotion.is_some() && std::mem::replace(own_promotion, promotion).is_some() {
        return None;
    }
    Some(written)
}

/// `>a5` or `>xa5`. After a full origin the arrow may be left out, as in `e2e4a5`, and after a
/// capture it may be a dash.
fn end_square(input: &[u8], written: WrittenMove) -> Parsed<'_, (bool, Square)> {
    let is_capture = matches!(written.pattern, Pattern::Piece(piece) if piece.captures.first());
    match arrow(input) {
        Ok((rest, ())) => after_arrow(rest),
        Err(_) if written.has_full_origin() => joined_square(input),
        Err(_) if is_capture => preceded(dash, after_arrow).parse(input),
        Err(error) => Err(error),
    }
}

#[inline]
pub fn after_arrow(input: &[u8]) -> Parsed<'_, (bool, Square)> {
    preceded(not(dash), joined_square).parse(input)
}

fn promotion_piece(input: &[u8], language: Language, is_coordinate: bool) -> Parsed<'_, Role> {
    // Coordinate notation has English letters in every language.
    let role_of = |letter: u8| {
        let english = Language::English.role(letter.to_ascii_uppercase());
        english
            .filter(|_| is_coordinate && letter.is_ascii_lowercase())
            .or(language.role(letter.to_ascii_uppercase()))
    };
    let piece = || alt((|input| byte_as(input, role_of), figurine));
    let sign = alt((byte(b'='), byte(b'/')));
    alt((
        preceded(opt(sign), piece()),
        delimited((opt(byte(b'=')), byte(b'(')), piece(), byte(b')')),
    ))
    .parse(input)
}

/// `e.p.`, `ep` or the Polish `b.p.`, also in parentheses.
pub fn en_passant(input: &[u8]) -> Parsed<'_, ()> {
    fn letters(input: &[u8]) -> Parsed<'_, ()> {
        let dot = opt((byte(b'.'), opt(byte(b' '))));
        let first = alt((tag_no_case("e"), terminated(tag("b"), peek(byte(b'.')))));
        value((), (first, dot, tag_no_case("p"), opt(byte(b'.')))).parse(input)
    }
    match input {
        [b'(', inside @ ..] => byte(b')')(skip_blanks(letters(skip_blanks(inside))?.0)),
        _ => letters(input),
    }
}

fn check_mark(input: &[u8], language: Language) -> Parsed<'_, CheckMark> {
    // The `+` of `+-`, `+=` or `+/-` belongs to the annotation, but `+=+`, `+-+` and `+--+` start
    // with a check.
    let annotation = || {
        alt((
            byte(b'/'),
            terminated(
                alt((dash, byte(b'='))),
                not((opt(dash), alt((byte(b'+'), byte(b'/'))))),
            ),
        ))
    };
    let plus = || terminated(byte(b'+'), not(annotation()));
    match input {
        [b'#', rest @ ..] => Ok((rest, CheckMark::Mate)),
        [b'X', rest @ ..] if language == Language::Polish => Ok((rest, CheckMark::Mate)),
        [b'+', rest @ ..] if is_sure_end(rest) => Ok((rest, CheckMark::Check)),
        _ => alt((
            value(CheckMark::Double, (plus(), plus())),
            value(CheckMark::Check, plus()),
        ))
        .parse(input),
    }
}
