//! Results, and the scores of games that were not decided on the board.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::{not, opt, value};
use nom::sequence::terminated;

use crate::board::Color;
use crate::notation::atoms::*;

/// How a game ended. It is displayed as PGN writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0` or `0-1`
    Win(Color),
    /// `1/2-1/2`
    Draw,
    /// `*`: the game goes on, or its result is unknown or none of the above.
    Unfinished,
}

impl GameResult {
    pub(crate) fn text(self) -> &'static str {
        match self {
            GameResult::Win(Color::White) => "1-0",
            GameResult::Win(Color::Black) => "0-1",
            GameResult::Draw => "1/2-1/2",
            GameResult::Unfinished => "*",
        }
    }

    /// Whether the value of a `Result` tag says nothing.
    pub(crate) fn is_left_open(value: &str) -> bool {
        matches!(value.trim_matches(is_space), "*" | "" | "?")
    }

    /// The result that a `Result` tag gives. PGN has none for a forfeit, so that is `Unfinished`.
    pub(crate) fn from_tag(value: &str) -> Option<GameResult> {
        match value.trim_matches(is_space) {
            // PGN's own spellings need no parser.
            "1-0" => Some(GameResult::Win(Color::White)),
            "0-1" => Some(GameResult::Win(Color::Black)),
            "1/2-1/2" => Some(GameResult::Draw),
            value if GameResult::is_left_open(value) => Some(GameResult::Unfinished),
            value => match result(value.as_bytes()) {
                Ok(([], result)) => Some(result),
                _ => odd_score(value).map(|_| GameResult::Unfinished),
            },
        }
    }
}

impl std::fmt::Display for GameResult {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.text())
    }
}

/// What one player is given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Points {
    One,
    Half,
    Zero,
    /// `+` or `1F`
    WinByForfeit,
    /// `-` or `0F`
    LossByForfeit,
}

use Points::*;

/// The scores that PGN has no result for, with their usual spellings.
const ODD_SCORES: [((Points, Points), &str); 6] = [
    ((Zero, Zero), "0-0"),
    ((Zero, Half), "0-1/2"),
    ((Half, Zero), "1/2-0"),
    ((WinByForfeit, LossByForfeit), "+/-"),
    ((LossByForfeit, WinByForfeit), "-/+"),
    ((LossByForfeit, LossByForfeit), "-/-"),
];

/// The usual spelling of `text`, if it is a score that PGN has no result for, such as `0-0`.
pub fn odd_score(text: &str) -> Option<&'static str> {
    match leading_odd_score(text.trim_matches(is_space).as_bytes()) {
        Ok(([], spelling)) => Some(spelling),
        _ => None,
    }
}

pub(super) fn leading_odd_score(input: &[u8]) -> Parsed<'_, &'static str> {
    if !matches!(input, [b'0' | b'1' | b'+' | b'-' | 0x80..=0xff, ..]) {
        return fail();
    }
    let (rest, score) = alt((score, forfeit)).parse(input)?;
    match ODD_SCORES.iter().find(|(known, _)| *known == score) {
        Some(&(_, spelling)) => Ok((rest, spelling)),
        None => fail(),
    }
}

/// Whether the score between `input` and `rest` is more than a row of signs, such as `---`.
pub(super) fn is_spelled_out(input: &[u8], rest: &[u8]) -> bool {
    let score = &input[..input.len() - rest.len()];
    score.iter().any(|byte| b"/:0".contains(byte))
}

/// A result that can be nothing else, wherever it stands. `0-0` and `+/-` are not among them.
pub(super) fn result(input: &[u8]) -> Parsed<'_, GameResult> {
    let (rest, result) = match (input, score(input)) {
        ([b'*', rest @ ..], _) if at_word_end(rest) || rest.starts_with(b"1.") => {
            return Ok((rest, GameResult::Unfinished));
        }
        (_, Ok((rest, (One, Zero)))) => (rest, GameResult::Win(Color::White)),
        (_, Ok((rest, (Zero, One)))) => (rest, GameResult::Win(Color::Black)),
        (_, Ok((rest, (Half, Half)))) => (rest, GameResult::Draw),
        (_, Ok((rest, (Zero, Half) | (Half, Zero)))) => (rest, GameResult::Unfinished),
        _ => (lone_half(input)?.0, GameResult::Draw),
    };
    // Where files were joined, the next one may follow at once, even with its first move's number.
    let starts_game = matches!(rest, [b'1', b'.' | b')' | b' ', ..]);
    let goes_on = char_if(rest, |c| c.is_ascii_digit() || is_dash(c)).is_ok();
    if goes_on && !starts_game {
        fail()
    } else {
        Ok((rest, result))
    }
}

/// `1/2` for a draw, but not `1/2 hour`.
pub(super) fn lone_half(input: &[u8]) -> Parsed<'_, ()> {
    let word = |rest| char_if(skip_blanks(rest), char::is_lowercase);
    terminated(fraction, not(word)).parse(input)
}

fn score(input: &[u8]) -> Parsed<'_, (Points, Points)> {
    let (input, white) = points(input)?;
    let (input, ()) = alt((dash, byte(b':'))).parse(skip_blanks(input))?;
    let (input, black) = points(skip_blanks(input))?;
    Ok((input, (white, black)))
}

fn points(input: &[u8]) -> Parsed<'_, Points> {
    match input {
        _ if let Ok((rest, ())) = fraction(input) => Ok((rest, Half)),
        // `0-0,5. d3` is castling and a move number.
        [b'0', b'.' | b',', b'5', rest @ ..] if !rest.starts_with(b". ") => Ok((rest, Half)),
        [b'0', rest @ ..] => Ok((rest, Zero)),
        [b'1', rest @ ..] => Ok((rest, One)),
        _ => fail(),
    }
}

fn fraction(input: &[u8]) -> Parsed<'_, ()> {
    match input {
        [b'1', b'/', b'2', rest @ ..] => Ok((rest, ())),
        _ => char_if(input, |c| c == '½'),
    }
}

/// `+/-`, `+:-`, `+ - -`, `+-` or `1F-0F`, and the same for the other player or for neither.
fn forfeit(input: &[u8]) -> Parsed<'_, (Points, Points)> {
    let points = || {
        alt((
            value(WinByForfeit, alt((tag("+"), tag("1F"), tag("1f")))),
            value(LossByForfeit, alt((tag("0F"), tag("0f")))),
            value(LossByForfeit, dash),
        ))
    };
    let (after_white, white) = points().parse(input)?;
    let joint = alt((byte(b'/'), byte(b':'), dash));
    let (after_joint, _) = opt(joint).parse(skip_blanks(after_white))?;
    let mut black = terminated(points(), not(byte(b'/')));
    // The dash of `+-` is Black's sign, and no joint.
    let (rest, black) = black
        .parse(skip_blanks(after_joint))
        .or_else(|_| black.parse(skip_blanks(after_white)))?;
    Ok((rest, (white, black)))
}
