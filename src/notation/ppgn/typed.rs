//! Moves that are typed outside a game's text, where a position can tell how their words belong
//! together.

use super::{Token, TokenKind, Variant, read_movetext, whole_move};
use crate::diagnostic::Span;
use crate::notation::{Language, WrittenMove, is_space};
use crate::rules::{Pattern, Position};

/// The most words that one move is typed in, as `e7 x e8 = Q +` is.
const MOST_WORDS: usize = 6;

/// Any number of moves from `start`, with numbers and annotations as in a game.
pub fn read_typed(text: &str, language: Language, start: &Position) -> Vec<Token> {
    let mut words = &read_movetext(text, language, Variant::of(start))[..];
    let mut tokens = Vec::with_capacity(words.len());
    let mut position = *start;
    let mut depth = 0;
    while let Some(&first) = words.first() {
        depth += first.nesting();
        let (mut token, mut length) = (first, 1);
        // `N` is an annotation too.
        let is_letter = matches!(first.span.text(text).as_bytes(), [b'A'..=b'Z']);
        let is_move = |token: Token| token.is_move() || token.kind == TokenKind::Unknown;
        if depth == 0 && (is_move(first) || is_letter) && after(&position, first).is_none() {
            (token, length) = spaced_move(text, words, language, &position)
                .filter(|&(joined, _)| is_move(first) || after(&position, joined).is_some())
                .unwrap_or((first, 1));
        }
        tokens.push(token);
        words = &words[length..];
        if depth == 0 && is_move(token) {
            let Some(next) = after(&position, token) else {
                break;
            };
            position = next;
        }
    }
    tokens.extend(words);
    tokens
}

/// The one move that `text` is, perhaps with a number and annotations; or else an `Unknown` token.
pub fn read_lone_move(text: &str, language: Language, position: &Position) -> Token {
    use TokenKind::{Ellipsis, Nag, Number, Unknown};
    let mut tokens = read_typed(text, language, position);
    tokens.retain(|token| !matches!(token.kind, Number(_) | Ellipsis | Nag(_)));
    match tokens[..] {
        [token] if token.is_move() => token,
        _ => Token::of(Unknown, text, text),
    }
}

fn after(position: &Position, token: Token) -> Option<Position> {
    position.after_pattern(&token.written()?.pattern)
}

/// `e2 e4`, `e7 e8 q` or `N f3` as one token, and how many `words` it takes. A legal move comes
/// first, so that `e2 e4 e7 e5` is two moves.
fn spaced_move(
    text: &str,
    words: &[Token],
    language: Language,
    position: &Position,
) -> Option<(Token, usize)> {
    let joined = |length: usize| {
        let span = Span::new(words[0].span.start(), words[length - 1].span.end());
        let kind = TokenKind::Move(joined_move(span.text(text), language, position)?);
        Some((Token { kind, span }, length))
    };
    (2..=words.len().min(MOST_WORDS))
        .filter_map(joined)
        .max_by_key(|&(token, _)| after(position, token).is_some())
}

/// With none of the player's pieces on e4, `e4 e5` is two moves.
fn joined_move(text: &str, language: Language, position: &Position) -> Option<WrittenMove> {
    let joined = text.replace(is_space, "");
    let (rest, written) = whole_move(&joined, language).ok()?;
    let origin = match written.pattern {
        Pattern::Piece(piece) => piece.origin.square(),
        _ => None,
    };
    let starts_from_own_piece = origin.is_none_or(|square| {
        let piece = position.piece_at(square);
        piece.is_some_and(|piece| piece.color == position.turn())
    });
    (starts_from_own_piece && rest.is_empty()).then_some(written)
}
