//! Telling the start of a game's moves from a title or a remark.

use super::marks::{annotation, dot, move_number, result};
use super::movetext::{read_move, skip_word};
use crate::notation::Language;
use crate::notation::atoms::*;
use crate::rules::Pattern;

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
                    .is_ok_and(|(rest, _)| matches!(rest, [b'.', b' ' | b'\n' | b'\r', ..]));
                let after_opening = skip_space(
                    input
                        .strip_prefix(b"(")
                        .or(input.strip_prefix(b"..."))
                        .unwrap_or(input),
                );
                is_number
                    || result(input).is_ok()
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

/// A move in any piece language; a number and something shaped like a move; or two words that are nearly moves.
fn starts_moves(input: &[u8]) -> bool {
    // A zero may be the letter O.
    let Some((after_number, _)) = move_number(input)
        .ok()
        .filter(|_| input[0] != b'0' || !is_move(input))
    else {
        let goes_on = |next| is_move(next) || is_misspelled_move(next);
        return is_move(input) || (is_misspelled_move(input) && goes_on(next_word(input)));
    };
    let mut rest = after_number.strip_prefix(b")").unwrap_or(after_number);
    while let Ok((after, ())) = dot(rest).or_else(|_| space(rest)) {
        rest = after;
    }
    read_move(rest, Language::English).is_ok()
        || is_move(rest)
        || rest.starts_with(b"{")
        || is_shaped_like_a_move(rest)
        || (dot(after_number).is_ok()
            && (1..4).contains(&short_word(rest).len())
            && is_move(next_word(rest))
            && !rest[0].is_ascii_digit())
}

/// A line of dashes is no null move.
fn is_move(input: &[u8]) -> bool {
    let in_language = |language| {
        read_move(input, language).is_ok_and(|(_, written)| written.pattern != Pattern::Null)
    };
    Language::ALL.into_iter().any(in_language)
}

/// The word that starts here, if it is short enough to be a move; else nothing.
fn short_word(input: &[u8]) -> &[u8] {
    let head = &input[..input.len().min(16)];
    let word = &head[..head.len() - skip_word(head).len()];
    if word.len() < 16 && !word.starts_with(b"[") {
        word
    } else {
        &[]
    }
}

fn next_word(input: &[u8]) -> &[u8] {
    skip_blanks(&input[short_word(input).len()..])
}

/// A word with a letter before a digit, the start of castling, or the `@` of a placement.
fn is_shaped_like_a_move(input: &[u8]) -> bool {
    let word = short_word(input);
    let has_square = word
        .windows(2)
        .take(10)
        .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    has_square || matches!(word, [b'O' | b'o', b'-', ..] | [b'@', ..] | [_, b'@', ..])
}

/// With no number before it, a word must come closer: `Nf9` or `e4,`, but not `U12` or `Round2`.
fn is_misspelled_move(input: &[u8]) -> bool {
    let word = short_word(input);
    word.windows(2)
        .take(3)
        .any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit())
        || word.starts_with(b"O@")
}
