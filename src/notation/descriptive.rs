//! Descriptive notation. It is not read, but an error names it.

use nom::Parser;
use nom::bytes::complete::tag;
use nom::character::complete::{char, one_of};
use nom::combinator::recognize;
use nom::multi::many_m_n;

use super::atoms::{dash, rank};

/// Whether a word starts like `P-K4`, `Kt-KB3`, `QR-Q1`, `BxKBP` or the Spanish `P4R`.
pub fn is_descriptive(word: &str) -> bool {
    // Every word of prose is tried, so the letters are dropped and no list of them is allocated.
    let letter = || tag("Kt").map(drop).or(one_of("PKQRBN").map(drop));
    let spanish_name = many_m_n(1, 2, one_of("PCATDR").map(drop));
    // A piece or a file, such as `P`, `KB` or `QKt`.
    let name = || many_m_n(1, 3, letter());
    let english = recognize((name(), dash, name(), rank));
    let capture = recognize((name(), char('x'), letter(), letter()));
    let spanish = recognize((spanish_name, rank, one_of("CATDR")));
    english.or(capture).or(spanish).parse(word).is_ok()
}
