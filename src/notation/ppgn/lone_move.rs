//! A move that is typed by itself.

use super::{Token, TokenKind, Variant, read_move, read_movetext};
use crate::diagnostic::Span;
use crate::notation::{Language, WrittenMove, is_space};
use crate::rules::{Pattern, Position};

/// The one move that `text` is, perhaps with a number and annotations; or else an `Unknown` token.
pub fn read_lone_move(text: &str, language: Language, position: &Position) -> Token {
    let whole = |kind| Token {
        kind,
        span: Span::new(0, text.len()),
    };
    if let Some(written) = spaced_move(text, language, position) {
        return whole(TokenKind::Move(written));
    }
    let mut tokens = read_movetext(text, language, Variant::of(position));
    tokens.retain(|token| !matches!(token.kind, TokenKind::Number(_) | TokenKind::Nag(_)));
    match tokens[..] {
        [token] if matches!(token.kind, TokenKind::Move(_)) => token,
        _ => whole(TokenKind::Unknown),
    }
}

/// `e2 e4`, `e7 e8 q` or `N f3`. With none of the player's pieces on e4, `e4 e5` is two moves.
fn spaced_move(text: &str, language: Language, position: &Position) -> Option<WrittenMove> {
    if !text.contains(is_space) {
        return None;
    }
    let joined = text.replace(is_space, "");
    let (rest, written) = read_move(joined.as_bytes(), language).ok()?;
    let origin = match written.pattern {
        Pattern::Piece(piece) => piece.origin.square(),
        _ => None,
    };
    let starts_from_own_piece = origin.is_none_or(|square| {
        let piece = position.piece_at(square);
        piece.is_some_and(|piece| piece.color == position.turn())
    });
    (starts_from_own_piece && rest.iter().all(|byte| b"!?".contains(byte))).then_some(written)
}
