//! Captures as people shorten them on a score sheet.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{not, opt, peek, value};
use nom::sequence::terminated;

use super::Language;
use super::atoms::*;
use super::move_ending::en_passant;
use super::read_move::{beginning, capture_mark, figurine, origin, piece_letter};
use crate::board::{File, Role};
use crate::rules::{CapturePattern, Mover, Origin, Pattern};

/// A short capture, up to its `>` part or its promotion.
pub fn short_capture(input: &str, language: Language) -> Parsed<'_, Pattern> {
    alt((
        |input| marked_capture(input, language),
        |input| marked_afterwards(input, language),
        |input| two_files(input, language),
    ))
    .map(Pattern::Capture)
    .parse(input)
}

/// Whether `text`, which was read as a short capture, is two files that may as well be a word.
pub fn is_bare_capture(text: &str) -> bool {
    (file, file, not(rank)).parse(text).is_ok()
}

fn capture(mover: Mover, origin: Origin, victim: Option<Role>, target: Origin) -> CapturePattern {
    CapturePattern {
        mover,
        origin: origin.into(),
        victim,
        target: target.into(),
        end: None,
        promotion: None,
    }
}

/// `exd`, `Rxd`, `BxN`, `PxP`, `axB`, `QxNd5` or `xd4`.
fn marked_capture(input: &str, language: Language) -> Parsed<'_, CapturePattern> {
    let (input, (mover, origin)) =
        terminated(|input| capturer(input, language), capture_mark).parse(input)?;
    let letter = |input| ascii_as(input, |letter| language.role(letter));
    let victim = || alt((letter, figurine));
    let (rest, (victim, target)) = alt((
        (opt(victim()), square.map(Origin::from)),
        terminated(victim(), end_of_word).map(|role| (Some(role), Origin::default())),
        terminated(file, end_of_word).map(|file| (None, file.into())),
    ))
    .parse(input)?;
    if mover == Mover::Unnamed && origin.square().is_none() && target.square().is_none() {
        return fail();
    }
    Ok((rest, capture(mover, origin, victim, target)))
}

/// What stands before the `x`.
fn capturer(input: &str, language: Language) -> Parsed<'_, (Mover, Origin)> {
    let lettered = |input| piece_letter(input, language);
    let lettered = (lettered, origin).map(|(role, origin)| match role {
        Role::Pawn => (Mover::LetterP, origin),
        _ => (Mover::Role(role), origin),
    });
    alt((
        lettered,
        square.map(|square| (Mover::Unnamed, square.into())),
        file.map(|file| pawn_on(file, language)),
        value((Mover::Unnamed, Origin::default()), peek(char('x'))),
    ))
    .parse(input)
}

/// `Nb4x`, `e5x` or `ed5x`.
fn marked_afterwards(input: &str, language: Language) -> Parsed<'_, CapturePattern> {
    let (input, Pattern::Piece(piece)) = beginning(input, language)? else {
        return fail();
    };
    let capture = capture(piece.mover, piece.origin, None, piece.square.into());
    value(capture, (one_of("xX×"), end_of_word)).parse(input)
}

/// `ed`.
fn two_files(input: &str, language: Language) -> Parsed<'_, CapturePattern> {
    // `deep` and `der` are words, and no captures en passant or promotions.
    let (rest, (from, to)) = terminated((file, file), not(small_letter)).parse(input)?;
    let (mover, origin) = pawn_on(from, language);
    if (from as u8).abs_diff(to as u8) != 1 && mover != Mover::SmallB {
        return fail();
    }
    Ok((rest, capture(mover, origin, None, to.into())))
}

fn pawn_on(file: File, language: Language) -> (Mover, Origin) {
    if file == File::B && language == Language::English {
        (Mover::SmallB, Origin::default())
    } else {
        (Mover::Role(Role::Pawn), file.into())
    }
}

fn small_letter(input: &str) -> Parsed<'_, char> {
    satisfy(char::is_lowercase)(input)
}

/// No small letter follows, but for those of `e.p.`.
fn end_of_word(input: &str) -> Parsed<'_, ()> {
    alt((peek(en_passant), not(small_letter))).parse(input)
}
