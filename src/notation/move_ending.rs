//! Reading what follows a move's first square.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, one_of};
use nom::combinator::{not, opt, peek, value, verify};
use nom::sequence::{delimited, preceded, terminated};

use super::atoms::*;
use super::read_move::{figurine, joined_square};
use super::{CheckMark, Language, WrittenMove};
use crate::board::{Role, Square};
use crate::rules::{Captures, Pattern, StepPattern};

/// The `>` part, a promotion, `e.p.` and a check mark.
pub fn ending(input: &str, written: WrittenMove, language: Language) -> Parsed<'_, WrittenMove> {
    let end = opt(|input| end_square(input, written));
    let promotion = opt(|input| promotion_piece(input, language, written.is_coordinate()));
    let check = terminated(|input| check_mark(input, language), opt(en_passant));
    let (rest, (_, end, promotion, _, check)) =
        (opt(en_passant), end, promotion, opt(en_passant), opt(check)).parse(input)?;
    let mut written = extended(written, end, promotion).ok_or(nom::Err::Error(()))?;
    written.check = check.unwrap_or(written.check);
    Ok((rest, written))
}

/// `written` with a `>` part and a promotion, unless it has one already or can have none.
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
fn end_square(input: &str, written: WrittenMove) -> Parsed<'_, (bool, Square)> {
    let is_capture = matches!(written.pattern, Pattern::Piece(piece) if piece.captures.first());
    match arrow(input) {
        Ok((rest, _)) => after_arrow(rest),
        Err(_) if written.has_full_origin() => joined_square(input),
        Err(_) if is_capture => preceded(dash, after_arrow).parse(input),
        Err(error) => Err(error),
    }
}

pub fn after_arrow(input: &str) -> Parsed<'_, (bool, Square)> {
    preceded(not(dash), joined_square).parse(input)
}

fn promotion_piece(input: &str, language: Language, is_coordinate: bool) -> Parsed<'_, Role> {
    // Coordinate notation has English letters in every language.
    let role_of = |letter: u8| {
        let english = Language::English.role(letter.to_ascii_uppercase());
        english
            .filter(|_| is_coordinate && letter.is_ascii_lowercase())
            .or(language.role(letter.to_ascii_uppercase()))
    };
    let piece = || alt((|input| ascii_as(input, role_of), figurine));
    let in_parentheses = delimited(opt(char('=')).and(char('(')), piece(), char(')'));
    alt((preceded(opt(one_of("=/")), piece()), in_parentheses)).parse(input)
}

/// `e.p.`, `ep` or the Polish `b.p.`, also in parentheses.
pub fn en_passant(input: &str) -> Parsed<'_, ()> {
    let first = alt((one_of("eE"), terminated(char('b'), peek(char('.')))));
    let dot = opt(alt((tag(". "), tag("."))));
    let mut letters = value((), (first, dot, one_of("pP"), opt(char('.'))));
    let Some(inside) = input.strip_prefix('(') else {
        return letters.parse(input);
    };
    let (rest, ()) = letters.parse(skip_blanks(inside))?;
    value((), char(')')).parse(skip_blanks(rest))
}

fn check_mark(input: &str, language: Language) -> Parsed<'_, CheckMark> {
    let is_polish = |_: &char| language == Language::Polish;
    alt((
        value(CheckMark::Mate, char('#').or(verify(char('X'), is_polish))),
        value(CheckMark::Double, (plus, plus)),
        value(CheckMark::Check, plus),
    ))
    .parse(input)
}

/// The `+` of `+-`, `+=` or `+/-` belongs to the annotation, but `+=+`, `+-+` and `+--+` start with
/// a check.
fn plus(input: &str) -> Parsed<'_, char> {
    let last_sign = terminated(dash.or(char('=')), not((opt(dash), one_of("+/"))));
    terminated(char('+'), not(char('/').or(last_sign))).parse(input)
}
