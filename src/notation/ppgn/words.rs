//! Telling a word that may be a move from one that cannot be.

use super::marks::punctuation;
use super::result::result;
use super::whole_move::read_move;
use crate::notation::Language;
use crate::notation::atoms::*;
use crate::rules::Pattern;

/// What follows the move that starts here in any piece language, if it cannot be prose. A line of
/// dashes is no null move.
pub(super) fn after_move(input: &[u8]) -> Option<&[u8]> {
    // Most prose is told from a move at a glance, without trying each language.
    let is_castling = matches!(input, [b'O' | b'o', ..]);
    if !is_castling && !input.iter().take(16).any(u8::is_ascii_digit) {
        return None;
    }
    in_any_language(input, |pattern| {
        pattern != Pattern::Null && !may_be_prose(pattern)
    })
}

/// What follows a move that needs its neighbours to show that it is one: `BxN` or `portal e4`.
pub(super) fn after_wordlike_move(input: &[u8]) -> Option<&[u8]> {
    in_any_language(input, may_be_prose)
}

/// Whether a word of a table is a move in any piece language, or nearly one.
pub(super) fn resembles_move(word: &[u8]) -> bool {
    after_move(word).is_some()
        || after_wordlike_move(word).is_some()
        || is_misspelled_move(word)
        || word.eq_ignore_ascii_case(b"portal")
}

pub(super) fn may_be_prose(pattern: Pattern) -> bool {
    match pattern {
        Pattern::Capture(capture) => capture.victim.is_some() || capture.square().is_none(),
        other => matches!(other, Pattern::Portal(_)),
    }
}

fn in_any_language(input: &[u8], is_wanted: fn(Pattern) -> bool) -> Option<&[u8]> {
    Language::ALL.into_iter().find_map(|language| {
        let (rest, written) = read_move(input, language).ok()?;
        is_wanted(written.pattern).then_some(rest)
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
    // A space that ends it may have three bytes.
    let head = &input[..input.len().min(18)];
    let word = &head[..head.len() - skip_word(head).len()];
    if word.len() < 16 && !word.starts_with(b"[") && space(word).is_err() {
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

/// Whether `---` ends the line here. By itself on a line it is no null move.
pub(super) fn is_rule_of_dashes(input: &[u8]) -> bool {
    input
        .strip_prefix(b"---")
        .is_some_and(|rest| at_line_end(skip_blanks(rest)))
}

/// `#12`, `## Round 2`, `№ 12` or a rule of dashes, but no mate mark before a result.
pub(super) fn is_heading(line: &str) -> bool {
    let title = line.trim_start_matches(['#', '№']).trim_start();
    let is_rule = line.len() > 3 && line.chars().all(|c| c == '-' || c == '_');
    let is_title = line.starts_with(['#', '№']) && title.starts_with(char::is_alphanumeric);
    is_rule || (is_title && result(title.as_bytes()).is_err())
}

/// Whether a text starts like a sentence: with `mate` or `a draw`, but not with `Nxe` or `Rael`.
pub(super) fn starts_sentence(text: &str, language: Language) -> bool {
    let after_no = text.strip_prefix("No.").or(text.strip_prefix("Nr."));
    if after_no.is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit())) {
        return true;
    }
    let words = text
        .split(|c| is_space(c) || "(){}[];".contains(c))
        .filter(|word| !word.is_empty())
        .map(|word| word.trim_end_matches(['.', '…', ',', ':', '!', '?']));
    words.take(3).find_map(|word| {
        let is_letters = word.chars().all(|c| c.is_alphabetic() || "'’-".contains(c));
        match word.chars().filter(|c| c.is_alphabetic()).count() {
            _ if !is_letters || (word != "a" && lacks_only_rank(word, language)) => Some(false),
            0 => Some(false),
            // `Qxp` is nearly a short capture.
            3 if word.as_bytes()[1] == b'x' => Some(false),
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
