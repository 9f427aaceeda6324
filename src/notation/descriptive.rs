//! Descriptive notation. It is not read, but an error names it.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::one_of;
use nom::combinator::value;
use nom::multi::many_m_n;

use super::atoms::{Parsed, dash, rank};

/// Whether a word starts like `P-K4`, `Kt-KB3`, `QR-Q1`, `BxKBP` or the Spanish `P4R`.
pub fn is_descriptive(word: &str) -> bool {
    let english = value((), (name, dash, name, rank));
    let capture = value((), (name, one_of("x"), letter, letter));
    let spanish = value(
        (),
        (many_m_n(1, 2, one_of("PCATDR")), rank, one_of("CATDR")),
    );
    alt((english, capture, spanish))
        .parse(word.as_bytes())
        .is_ok()
}

/// A piece or a file, such as `P`, `KB` or `QKt`.
fn name(input: &[u8]) -> Parsed<'_, ()> {
    value((), many_m_n(1, 3, letter)).parse(input)
}

fn letter(input: &[u8]) -> Parsed<'_, ()> {
    alt((value((), tag("Kt")), value((), one_of("PKQRBN")))).parse(input)
}
