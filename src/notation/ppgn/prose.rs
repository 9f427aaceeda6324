//! Telling the start of a game's moves from a title or a remark.

use super::marks::{dot, move_number};
use super::movetext::{read_move, skip_word};
use crate::notation::Language;
use crate::notation::atoms::*;
use crate::rules::Pattern;

/// Whether moves start here: with a move in any piece language, or with a number and something shaped like one.
pub fn starts_moves(input: &[u8]) -> bool {
    if input.is_empty() || is_move(input) {
        return !input.is_empty();
    }
    let Ok((mut rest, _)) = move_number(input) else {
        return is_shaped_like_a_move(input) && is_move(skip_blanks(skip_word(input)));
    };
    rest = rest.strip_prefix(b")").unwrap_or(rest);
    while let Ok((after, ())) = dot(rest).or_else(|_| space(rest)) {
        rest = after;
    }
    !rest.is_empty()
        && (is_move(rest)
            || rest.starts_with(b"{")
            || is_shaped_like_a_move(rest)
            || read_move(rest, Language::English).is_ok()
            || (!rest[0].is_ascii_digit() && rest[0] != b'[' && is_move(skip_blanks(skip_word(rest)))))
}

/// A line of dashes is no null move.
fn is_move(input: &[u8]) -> bool {
    let in_language = |language| read_move(input, language).is_ok_and(|(_, written)| written.pattern != Pattern::Null);
    Language::ALL.into_iter().any(in_language)
}

/// A short word with a letter before a digit, as in `Nf9`, or with the `@` of a placement near its start.
fn is_shaped_like_a_move(input: &[u8]) -> bool {
    let head = &input[..input.len().min(16)];
    let word = &head[..head.len() - skip_word(head).len()];
    let has_square = word.windows(2).take(5).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    let is_castling = matches!(word, [b'O' | b'o', b'-', ..]);
    word.len() < 16 && word[0] != b'[' && (has_square || is_castling || word.iter().take(2).any(|&byte| byte == b'@'))
}
