//! The message for text that is not read: a word that is no move, a malformed tag, prose with moves.

use crate::board::Role;
use crate::diagnostic::{Span, Wording, say};
use crate::message;
use crate::message::{Message, Value};
use crate::notation::ppgn::boundary::LOOKAHEAD;
use crate::notation::ppgn::{GameText, TableAmbiguity, line_with_moves, whole_move};
use crate::notation::{Language, is_descriptive, starts_like_fen};
use crate::rules::Position;

/// `rest` is the text from `written` on.
pub fn not_a_move(written: &str, rest: &str, position: &Position, language: Language) -> Wording {
    let [knight, bishop] = [Role::Knight, Role::Bishop].map(|role| language.capital(role));
    let examples = if position.is_orthodox() || is_descriptive(written) {
        format!("e4 {knight}xf3 O-O")
    } else {
        format!("{knight}xf3 {bishop}c4>h8 Oe5 O@e4")
    };
    let examples = Value::any(examples.split(' '));
    if is_descriptive(written) {
        return say!("fault-descriptive", written, examples);
    }
    if written.is_empty() {
        return say!("fault-no-move", examples);
    }
    if let Some(cause) = cause_in_form(written, rest, language) {
        return say!("fault-spoilt-move", written, cause, examples);
    }
    let is_off_board = |pair: &&[u8]| {
        pair[0].is_ascii_lowercase()
            && pair[1].is_ascii_digit()
            && (pair[0] > b'h' || matches!(pair[1], b'0' | b'9'))
    };
    let label = match written.as_bytes().windows(2).find(is_off_board) {
        Some(pair) => Some(message!(
            "fault-not-a-square",
            square = &*String::from_utf8_lossy(pair)
        )),
        None if written.contains(' ') && !written.contains(['>', '→']) => {
            Some(message!("fault-one-move-wanted"))
        }
        None => None,
    };
    say!("fault-not-a-move", written, examples).label(label)
}

/// What has happened to a move on its way into the file. It needs no search for another move.
pub fn cause_in_form(token: &str, rest: &str, language: Language) -> Option<Message> {
    let is_move = |text: &str| matches!(whole_move(text, language), Ok(("", _)));
    let mut halves = (2..token.len().min(12))
        .rev()
        .filter_map(|at| token.split_at_checked(at));
    let is_cyrillic = |c: &char| ('\u{400}'..='\u{4ff}').contains(c);
    let is_time = |part: &str| {
        (1..=2).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    if let Some(letter) = token.chars().find(is_cyrillic) {
        Some(message!("fault-cyrillic", letter))
    } else if let Some((first, second)) = halves.find(|(first, second)| {
        is_move(first)
            && is_move(second)
            && second.contains(|c: char| c.is_ascii_digit() || c == 'O')
    }) {
        Some(message!("fault-missing-space", first, second))
    } else if token.contains(':')
        && token
            .trim_end_matches([' ', 'A', 'P', 'M'])
            .split(':')
            .all(is_time)
    {
        Some(message!("fault-time"))
    } else {
        markup(&rest[..rest.floor_char_boundary(token.len() + 2)])
    }
}

/// What stands in `text` in the place of plain characters.
fn markup(text: &str) -> Option<Message> {
    if text.starts_with("> ") || text.starts_with(">1") {
        return Some(message!("fault-quoted"));
    }
    const CAUSES: [(&[&str], &str); 5] = [
        (&["\0"], "fault-zeros"),
        (&["&nbsp", "&#160", "&#xa0"], "fault-html-space"),
        (&["\\n", "\\r"], "fault-escaped-break"),
        (&["<br", "<p>", "</"], "fault-html-tags"),
        (&["**"], "fault-markdown"),
    ];
    let cause = CAUSES
        .iter()
        .find(|(signs, _)| signs.iter().any(|sign| text.contains(sign)));
    cause.map(|&(_, id)| message!(id))
}

pub fn malformed_tag(token: &str) -> Wording {
    let name = token.split(['"', ' ']).next().unwrap_or_default();
    match name.chars().find(|c| c.is_alphabetic() && !c.is_ascii()) {
        Some(letter) => say!("fault-tag-letter", letter),
        None => say!("fault-tag"),
    }
}

/// `line` is the line of prose that has the moves.
pub fn unchecked_moves(line: &str, game: &GameText<'_>) -> Wording {
    let is_later_move = line.starts_with(|c: char| c.is_ascii_digit())
        && Span::of(line, game.text).start() >= game.body.end();
    let label = markup(line).or(is_later_move.then(|| message!("fault-after-the-end")));
    say!("fault-unchecked-moves").label(label)
}

/// `text` is that of a whole file.
pub fn no_game(text: &str) -> Wording {
    match line_with_moves(&text[..text.floor_char_boundary(LOOKAHEAD)]) {
        _ if starts_like_fen(text) => say!("fault-only-fen"),
        Some(line) => {
            let cause = markup(line.trim()).unwrap_or(message!("fault-words-before"));
            say!("fault-only-moves", cause)
        }
        None => say!("fault-no-game"),
    }
}

pub fn ambiguous(why: TableAmbiguity) -> Wording {
    match why {
        TableAmbiguity::UnnamedColumn => say!("fault-unnamed-column"),
        TableAmbiguity::SecondMoveInCell => say!("fault-second-move-in-cell"),
        TableAmbiguity::UnnumberedRow => say!("fault-unnumbered-row"),
        TableAmbiguity::BlocksOverlap => say!("fault-blocks-overlap"),
        TableAmbiguity::OneMoveInEachRow => say!("fault-one-move-in-each-row"),
    }
}
