//! Captures as people shorten them on a score sheet.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{not, opt, peek, value, verify};
use nom::sequence::terminated;

use super::Language;
use super::atoms::*;
use super::move_ending::en_passant;
use super::read_move::{beginning, capture_mark, figurine, piece_letter};
use crate::board::{File, Role};
use crate::rules::{CapturePattern, Mover, Origin, Pattern};

/// A short capture, up to its `>` part or its promotion.
pub fn short_capture(input: &[u8], language: Language) -> Parsed<'_, Pattern> {
    alt((
        |input| marked_capture(input, language),
        |input| marked_afterwards(input, language),
        |input| two_files(input, language),
    ))
    .map(Pattern::Capture)
    .parse(input)
}

/// Whether `text`, which was read as a short capture, is two files that may as well be a word.
pub fn is_bare_capture(text: &[u8]) -> bool {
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
fn marked_capture(input: &[u8], language: Language) -> Parsed<'_, CapturePattern> {
    let (input, (mover, origin)) =
        terminated(|input| capturer(input, language), capture_mark).parse(input)?;
    let letter = |input| byte_as(input, |letter| language.role(letter));
    let victim = || alt((letter, figurine));
    let (rest, (victim, target)) = alt((
        (opt(victim()), square.map(Origin::from)),
        terminated(victim(), end_of_word).map(|role| (Some(role), Origin::default())),
        terminated(file, end_of_word).map(|file| (None, on_file(file))),
    ))
    .parse(input)?;
    if mover == Mover::Unnamed && origin.square().is_none() && target.square().is_none() {
        return fail();
    }
    Ok((rest, capture(mover, origin, victim, target)))
}

/// What stands before the `x`.
fn capturer(input: &[u8], language: Language) -> Parsed<'_, (Mover, Origin)> {
    let origin = (opt(file), opt(rank)).map(|(file, rank)| Origin { file, rank });
    let lettered =
        (|input| piece_letter(input, language), origin).map(|(role, origin)| match role {
            Role::Pawn => (Mover::LetterP, origin),
            _ => (Mover::Role(role), origin),
        });
    alt((
        lettered,
        square.map(|square| (Mover::Unnamed, square.into())),
        file.map(|file| pawn_on(file, language)),
        value((Mover::Unnamed, Origin::default()), peek(byte(b'x'))),
    ))
    .parse(input)
}

/// `Nb4x`, `e5x` or `ed5x`.
fn marked_afterwards(input: &[u8], language: Language) -> Parsed<'_, CapturePattern> {
    let mark = |input| char_if(input, |c| matches!(c, 'x' | 'X' | '×'));
    match terminated(|input| beginning(input, language), (mark, end_of_word)).parse(input)? {
        (rest, Pattern::Piece(piece)) => Ok((
            rest,
            capture(piece.mover, piece.origin, None, piece.square.into()),
        )),
        _ => fail(),
    }
}

/// `ed`.
fn two_files(input: &[u8], language: Language) -> Parsed<'_, CapturePattern> {
    let is_in_reach = |&(from, to): &(File, File)| {
        (from as u8).abs_diff(to as u8) == 1 || pawn_on(from, language).0 == Mover::SmallB
    };
    // `deep` and `der` are words, and no captures en passant or promotions.
    let files = terminated(verify((file, file), is_in_reach), not(small_letter));
    files
        .map(|(from, to)| {
            let (mover, origin) = pawn_on(from, language);
            capture(mover, origin, None, on_file(to))
        })
        .parse(input)
}

fn pawn_on(file: File, language: Language) -> (Mover, Origin) {
    if file == File::B && language == Language::English {
        (Mover::SmallB, Origin::default())
    } else {
        (Mover::Role(Role::Pawn), on_file(file))
    }
}

fn on_file(file: File) -> Origin {
    Origin {
        file: Some(file),
        rank: None,
    }
}

fn small_letter(input: &[u8]) -> Parsed<'_, ()> {
    char_if(input, char::is_lowercase)
}

/// No small letter follows, but for those of `e.p.`.
fn end_of_word(input: &[u8]) -> Parsed<'_, ()> {
    alt((peek(en_passant), not(small_letter))).parse(input)
}
