//! Telling a word that may be a move from one that cannot be.

use super::marks::punctuation;
use super::movetext::read_move;
use crate::notation::Language;
use crate::notation::atoms::*;
use crate::rules::Pattern;

/// What follows the move that starts here in any piece language. A line of dashes is no null move.
pub(super) fn after_move(input: &[u8]) -> Option<&[u8]> {
    // Most prose is told from a move at a glance, without trying each language.
    let is_castling = matches!(input, [b'O' | b'o', ..]);
    if !is_castling && !input.iter().take(16).any(u8::is_ascii_digit) {
        return None;
    }
    Language::ALL.into_iter().find_map(|language| {
        let (rest, written) = read_move(input, language).ok()?;
        (written.pattern != Pattern::Null).then_some(rest)
    })
}

/// Whether a move starts here, and not a sentence such as "e4, said Fischer".
pub(super) fn is_move(input: &[u8]) -> bool {
    after_move(input).is_some_and(|rest| punctuation(rest).is_err())
}

/// Whether any word of `text` is a move.
pub fn holds_move(text: &str) -> bool {
    text.split(|c| is_space(c) || "%.…,;:(){}[]".contains(c))
        .any(|word| after_move(word.as_bytes()).is_some())
}

/// The word that starts here, if it is short enough to be a move; else nothing.
pub(super) fn short_word(input: &[u8]) -> &[u8] {
    let head = &input[..input.len().min(16)];
    let word = &head[..head.len() - skip_word(head).len()];
    if word.len() < 16 && !word.starts_with(b"[") {
        word
    } else {
        &[]
    }
}

/// A word with a letter before a digit, the start of castling, or the `@` of a placement.
pub(super) fn is_shaped_like_a_move(input: &[u8]) -> bool {
    let word = short_word(input);
    let has_square = word
        .windows(2)
        .take(10)
        .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    has_square || matches!(word, [b'O' | b'o', b'-', ..] | [b'@', ..] | [_, b'@', ..])
}

/// With no number before it, a word must come closer: `Nf9` or `e4,`, but not `U12` or `Round2`.
pub(super) fn is_misspelled_move(input: &[u8]) -> bool {
    let word = short_word(input);
    word.windows(2)
        .take(3)
        .any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit())
        || word.starts_with(b"O@")
}

/// Whether a text starts like a sentence: with `mate` or `a draw`, but not with `Nxe` or `Rael`.
pub(super) fn starts_sentence(text: &str, language: Language) -> bool {
    let words = text
        .split(|c| is_space(c) || "(){}[];".contains(c))
        .filter(|word| !word.is_empty())
        .map(|word| word.trim_end_matches(['.', '…', ',', ':', '!', '?']));
    words.take(3).find_map(|word| {
        let is_letters = word.chars().all(|c| c.is_alphabetic() || "'’-".contains(c));
        match word.chars().filter(|c| c.is_alphabetic()).count() {
            _ if !is_letters || (word != "a" && lacks_only_rank(word, language)) => Some(false),
            0 => Some(false),
            // A short word is judged by the next one.
            1 | 2 => None,
            _ => Some(!is_shaped_like_a_move(word.as_bytes())),
        }
    }) == Some(true)
}

/// Whether a word would be a move with a digit after it, or in place of its last letter.
fn lacks_only_rank(word: &str, language: Language) -> bool {
    let is_move_with_rank = |stem: &str| read_move(format!("{stem}1").as_bytes(), language).is_ok();
    let stem = &word[..word.floor_char_boundary(word.len().saturating_sub(1))];
    // `pat` and `res.` are words, though `pa1` and `re1` are moves.
    let names_piece = word.starts_with(|c: char| c.is_uppercase() && c != 'P');
    is_move_with_rank(word) || ((names_piece || word.contains('x')) && is_move_with_rank(stem))
}
