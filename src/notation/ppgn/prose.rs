//! Telling the start of a game's moves from a title or a remark.

use super::marks::{annotation, dot, illegible, move_number};
use super::movetext::read_move;
use super::result::{is_spelled_out, leading_odd_score, result};
use super::words::{after_move, is_misspelled_move, is_move, is_shaped_like_a_move, short_word};
use super::{LOOKAHEAD, TagName, tag};
use crate::notation::Language;
use crate::notation::atoms::*;

/// How long a label before the moves may be, in bytes.
const LONGEST_LABEL: usize = 200;

/// How many lines below a label are searched for the game's real first move.
const LINES_BELOW_LABEL: usize = 8;

/// Where text that is neither tags nor moves stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    Above,
    AfterTag,
    Below,
}

/// Whether movetext starts here. After tags it is expected, so there less is needed to tell.
pub fn starts_movetext(input: &[u8], gap: Gap) -> bool {
    starts_moves(input)
        || match gap {
            Gap::Above => result(input).is_ok_and(|(rest, _)| at_line_end(skip_blanks(rest))),
            Gap::AfterTag => {
                let is_number = move_number(input)
                    .is_ok_and(|(rest, _)| matches!(rest, [b'.', b' ' | b'\n' | b'\r' | b'*', ..]));
                let after_opening = skip_space(
                    input
                        .strip_prefix(b"(")
                        .or(input.strip_prefix(b"..."))
                        .unwrap_or(input),
                );
                is_number
                    || result(input).is_ok()
                    || leading_odd_score(input)
                        .is_ok_and(|(rest, _)| at_word_end(rest) && is_spelled_out(input, rest))
                    || annotation(input)
                        .is_ok_and(|(rest, _)| input[0] == b'$' || starts_moves(skip_blanks(rest)))
                    || read_move(input, Language::English).is_ok()
                    || is_misspelled_move(input)
                    || starts_moves(after_opening)
                    || after_opening.starts_with(b"(")
            }
            Gap::Below => false,
        }
}

/// A move in any piece language; a number and something shaped like a move; or two words that are
/// nearly moves.
fn starts_moves(input: &[u8]) -> bool {
    // A zero may be the letter O.
    let Some((after_number, _)) = move_number(input)
        .ok()
        .filter(|_| input[0] != b'0' || !is_move(input))
    else {
        let goes_on = |next| is_move(next) || is_misspelled_move(next);
        return is_move(input) || (is_misspelled_move(input) && goes_on(next_word(input)));
    };
    let rest = skip_dots(after_number);
    read_move(rest, Language::English).is_ok()
        || is_move(rest)
        || rest.starts_with(b"{")
        || (input.starts_with(b"1.") && illegible(rest).is_ok())
        || matches!(rest, [b'*', after @ ..] if ends_game(skip_blanks(after)))
        || is_shaped_like_a_move(rest)
        || (dot(after_number).is_ok()
            && (1..4).contains(&short_word(rest).len())
            && is_move(next_word(rest))
            && !rest[0].is_ascii_digit())
}

/// Whether `1. *` is a game without moves when this follows, and not an item of a list.
fn ends_game(input: &[u8]) -> bool {
    at_line_end(input) || matches!(input, [b'*' | b'[' | b'{', ..])
}

/// The input after what may follow the digits of a move number.
fn skip_dots(input: &[u8]) -> &[u8] {
    let mut rest = input.strip_prefix(b")").unwrap_or(input);
    while let Ok((after, ())) = dot(rest).or_else(|_| space(rest)) {
        rest = after;
    }
    rest
}

fn next_word(input: &[u8]) -> &[u8] {
    skip_blanks(&input[short_word(input).len()..])
}

/// How far prose reaches on this line: up to a known tag, or else to the end.
pub fn prose_length(input: &[u8]) -> usize {
    let is_known_tag =
        |text| tag::opening(text).is_ok_and(|(_, name)| TagName::of(name) != TagName::Other);
    let ends = |&at: &usize| input[at] != b'[' || (at > 0 && is_known_tag(&input[at..]));
    let mut stops = memchr::memchr3_iter(b'\n', b'\r', b'[', input);
    stops.find(ends).unwrap_or(input.len())
}

/// The length of a label such as `Moves:`, if the game's moves follow it on this line of prose.
/// Moves that a title or a remark only mentions do not count.
pub fn label_length(input: &[u8], gap: Gap) -> Option<usize> {
    let input = &input[..input.len().min(LOOKAHEAD / 2)];
    let length = first_moves(input, gap)?;
    let (line, below) = input[length..].split_at(prose_length(&input[length..]));
    let line = line.trim_ascii_end();
    let last_word = line.rsplit(u8::is_ascii_whitespace).next()?;
    let is_whole_game = matches!(result(last_word), Ok(([], _)));
    let is_game = match next_start(below, gap) {
        _ if is_whole_game || line.len() > LOOKAHEAD / 4 => true,
        Next::MoreMoves => true,
        Next::FirstMove | Next::Tag => false,
        Next::Nothing => gap == Gap::AfterTag,
    };
    is_game.then_some(length)
}

/// Where `1. e4` stands in a line. After tags any numbered move will do, or two moves in a row.
fn first_moves(input: &[u8], gap: Gap) -> Option<usize> {
    let mut in_comment = false;
    for at in 1..input.len().min(LONGEST_LABEL) {
        let before = input[at - 1];
        let rest = &input[at..];
        match before {
            b'\n' | b'\r' | b'[' if at > 1 => return None,
            b'{' | b'}' => in_comment = before == b'{',
            _ => {}
        }
        if in_comment || !b" \t:=]\"".contains(&before) {
            continue;
        }
        let starts = match move_number(rest) {
            Ok((after, number)) => {
                let may_be_first = gap == Gap::AfterTag || number == 1;
                may_be_first && dot(after).is_ok() && after_move(skip_dots(after)).is_some()
            }
            Err(_) => gap == Gap::AfterTag && is_move(rest) && is_move_or_result(next_word(rest)),
        };
        if starts && starts_moves(rest) {
            return Some(at);
        }
    }
    None
}

fn is_move_or_result(input: &[u8]) -> bool {
    is_move(input) || result(input).is_ok()
}

/// What comes first in the lines below some prose.
enum Next {
    /// A tag of the same game.
    Tag,
    FirstMove,
    MoreMoves,
    /// The end of the text, the next game's `Event` tag, or much more prose.
    Nothing,
}

fn next_start(mut input: &[u8], gap: Gap) -> Next {
    for _ in 0..LINES_BELOW_LABEL {
        let line = skip_space(input);
        match move_number(line) {
            _ if line.is_empty() || line.starts_with(b"[Event ") => break,
            _ if line.starts_with(b"[") => return Next::Tag,
            Ok(([b'.', after, ..], 1)) if *after != b'.' => return Next::FirstMove,
            _ if starts_movetext(line, gap) => return Next::MoreMoves,
            _ => input = skip_line(line),
        }
    }
    Next::Nothing
}
