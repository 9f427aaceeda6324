//! The operations that follow a position in EPD, such as `bm Nf3; id "x";`.

use super::is_space;
use crate::diagnostic::Span;

/// The fields that every EPD record has: board, side to move, castling and en passant.
const POSITION_FIELDS: usize = 4;

/// Opcodes that are known for what they are without a `;`.
const COMMON_OPCODES: [&str; 5] = ["bm", "am", "id", "hmvc", "fmvn"];

/// Where the operations start in `text`, which consists of `fields`.
pub fn operations_start(text: &str, fields: &[&str]) -> Option<usize> {
    let last_semicolon = text.rfind(';');
    let mut position_fields = 0;
    for &field in fields {
        let span = Span::of(field, text);
        let word = field.split(';').next().unwrap_or(field);
        let is_ended = last_semicolon.is_some_and(|at| at > span.start());
        if position_fields >= POSITION_FIELDS
            && is_opcode(word, text[span.end()..].trim_start())
            && (is_ended || COMMON_OPCODES.contains(&word))
        {
            return Some(span.start());
        }
        position_fields += usize::from(!word.contains(','));
        if position_fields >= POSITION_FIELDS && word.len() < field.len() {
            return Some(span.start() + word.len());
        }
    }
    None
}

/// Whether a FEN has a comma that is in none of its operations.
pub fn has_portal_field(fen: &str) -> bool {
    fen.find(',').is_some_and(|comma| {
        let fields: Vec<_> = fen.split_whitespace().collect();
        operations_start(fen, &fields).is_none_or(|start| comma < start)
    })
}

/// `c4` is a comment only before a string. Otherwise it may be half of a portal field.
pub fn is_opcode(word: &str, operands: &str) -> bool {
    match word.as_bytes() {
        [b'a'..=b'h', b'1'..=b'8'] => operands.starts_with(['"', '\\']),
        [first, _, ..] => {
            first.is_ascii_alphabetic()
                && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        }
        _ => false,
    }
}

/// Each opcode with its operands. A `;` ends them, unless it is in a string.
pub fn operations(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut in_string = false;
    let ends_operation = move |c| {
        in_string ^= c == '"';
        c == ';' && !in_string
    };
    text.split(ends_operation)
        .map(|operation| operation.trim_matches(is_space))
        .filter(|operation| !operation.is_empty())
        .map(|operation| operation.split_once(is_space).unwrap_or((operation, "")))
        .map(|(opcode, operands)| (opcode, operands.trim_matches(is_space)))
}
