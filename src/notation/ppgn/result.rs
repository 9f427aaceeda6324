//! Results, and the scores of games that were not decided on the board.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, one_of};
use nom::combinator::{not, opt, value};
use nom::sequence::terminated;

use crate::board::Color;
use crate::notation::Language;
use crate::notation::atoms::*;
use crate::notation::read_move::beginning;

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
            value => {
                whole(value, result).or_else(|| odd_score(value).and(Some(GameResult::Unfinished)))
            }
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

/// The usual spelling of `text`, if it is a score that PGN has no result for, such as `0-0`.
pub fn odd_score(text: &str) -> Option<&'static str> {
    whole(text.trim_matches(is_space), leading_odd_score)
}

pub(super) fn leading_odd_score(input: &str) -> Parsed<'_, &'static str> {
    // Most marks and numbers that come here are spared the parsers.
    if !input.starts_with(|c: char| "01+-".contains(c) || !c.is_ascii()) {
        return fail();
    }
    let spelling = |score| match score {
        (Zero, Zero) => Some("0-0"),
        (Zero, Half) => Some("0-1/2"),
        (Half, Zero) => Some("1/2-0"),
        (WinByForfeit, LossByForfeit) => Some("+/-"),
        (LossByForfeit, WinByForfeit) => Some("-/+"),
        (LossByForfeit, LossByForfeit) => Some("-/-"),
        _ => None,
    };
    alt((score, forfeit)).map_opt(spelling).parse(input)
}

/// Whether a score is more than a row of signs, such as `---`.
pub(super) fn is_spelled_out(score: &str) -> bool {
    score.contains(['/', ':', '0'])
}

/// A result that can be nothing else, wherever it stands. `0-0` and `+/-` are not among them.
pub(super) fn result(input: &str) -> Parsed<'_, GameResult> {
    if let Some(rest) = input.strip_prefix('*')
        && (at_word_end(rest) || rest.starts_with("1."))
    {
        return Ok((rest, GameResult::Unfinished));
    }
    let (rest, result) = match score(input) {
        Ok((rest, (One, Zero))) => (rest, GameResult::Win(Color::White)),
        Ok((rest, (Zero, One))) => (rest, GameResult::Win(Color::Black)),
        Ok((rest, (Half, Half))) => (rest, GameResult::Draw),
        Ok((rest, (Zero, Half) | (Half, Zero))) => (rest, GameResult::Unfinished),
        // `1/2` is a draw, but not `1/2 hour`.
        _ => match fraction(input)? {
            (rest, _) if skip_blanks(rest).starts_with(char::is_lowercase) => return fail(),
            (rest, _) => (rest, GameResult::Draw),
        },
    };
    // Where files were joined, the next one may follow at once, even with its first move's number.
    let starts_game = || rest.strip_prefix('1').is_some_and(follows_move_number);
    // `0:11` is a time, and `1/2/2026` a date.
    let goes_on =
        rest.starts_with(is_dash) || rest.trim_start_matches(['/', ':']).starts_with(is_digit);
    if goes_on && !starts_game() {
        return fail();
    }
    Ok((rest, result))
}

/// Whether `rest`, which follows digits, makes them a move number: it has a move or a comment next.
fn follows_move_number(rest: &str) -> bool {
    let next = rest.trim_start_matches(['.', ')', ' ']);
    let is_move = Language::all().any(|language| beginning(next, language).is_ok());
    next.len() < rest.len() && (is_move || (rest.starts_with('.') && next.starts_with('{')))
}

fn score(input: &str) -> Parsed<'_, (Points, Points)> {
    let (input, white) = points(input)?;
    let (input, _) = dash.or(char(':')).parse(skip_blanks(input))?;
    let (rest, black) = points(skip_blanks(input))?;
    // `0-0,5. d3` is castling and a move number.
    let may_be_castling = (white, black) == (Zero, Half) && input.starts_with('0');
    if may_be_castling && (rest.starts_with(". ") || follows_move_number(rest)) {
        return fail();
    }
    Ok((rest, (white, black)))
}

fn points(input: &str) -> Parsed<'_, Points> {
    match input.as_bytes() {
        _ if let Ok((rest, _)) = fraction(input) => Ok((rest, Half)),
        [b'0', b'.' | b',', b'5', ..] => Ok((&input[3..], Half)),
        [b'0', ..] => Ok((&input[1..], Zero)),
        [b'1', ..] => Ok((&input[1..], One)),
        _ => fail(),
    }
}

fn fraction(input: &str) -> Parsed<'_, &str> {
    tag("1/2").or(tag("½")).parse(input)
}

/// `+/-`, `+:-`, `+ - -`, `+-` or `1F-0F`, and the same for the other player or for neither.
fn forfeit(input: &str) -> Parsed<'_, (Points, Points)> {
    let points = || {
        alt((
            value(WinByForfeit, alt((tag("+"), tag("1F"), tag("1f")))),
            value(LossByForfeit, alt((tag("0F"), tag("0f")))),
            value(LossByForfeit, dash),
        ))
    };
    let (after_white, white) = points().parse(input)?;
    let joint = one_of("/:").or(dash);
    let (after_joint, _) = opt(joint).parse(skip_blanks(after_white))?;
    let mut black = terminated(points(), not(char('/')));
    // The dash of `+-` is Black's sign, and no joint.
    let (rest, black) = black
        .parse(skip_blanks(after_joint))
        .or_else(|_| black.parse(skip_blanks(after_white)))?;
    Ok((rest, (white, black)))
}
