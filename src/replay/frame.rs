//! The faults of what frames a game's moves: comments, brackets, prose and the result.

use super::Fault;
use crate::diagnostic::Span;
use crate::notation::ppgn::{CommentStyle, GameResult, GameText, Tag, TagName, Token, TokenKind};
use crate::rules::{Position, Status};

/// What is wrong with a token, wherever it stands.
pub fn loose_fault(token: Token) -> Option<(Span, Fault)> {
    match token.kind {
        TokenKind::Prose => Some((token.span, Fault::StrayText)),
        TokenKind::StrayBracket => Some((token.span, Fault::StrayBracket)),
        TokenKind::Comment(CommentStyle::NestedBrace) => Some((token.span, Fault::NestedBrace)),
        _ => structural_fault(token),
    }
}

/// A fault that is reported even after a game has stopped, because it is no consequence of that.
pub fn structural_fault(token: Token) -> Option<(Span, Fault)> {
    match token.kind {
        TokenKind::UnclosedComment => Some((
            Span::new(token.span.start(), token.span.start() + 1),
            Fault::UnclosedComment,
        )),
        TokenKind::TooDeep => Some((token.span, Fault::TooDeep)),
        _ => None,
    }
}

/// What is wrong with the result, when the main line has ended in `position`.
pub fn result_fault(game: &GameText<'_>, position: &Position) -> Option<(Span, Fault)> {
    let tag = game.tag(TagName::Result).map(|token| {
        (
            token.span,
            GameResult::from_tag(Tag::raw_value(token, game.text)),
        )
    });
    let (span, result) = game
        .written_result()
        .or(tag.and_then(|(span, result)| Some((span, result?))))?;
    let right = match position.status() {
        Status::Checkmate => Some(GameResult::Win(!position.turn())),
        Status::Stalemate => Some(GameResult::Draw),
        _ => None,
    };
    match (right, tag) {
        (Some(right), _) if result != right && result != GameResult::Unfinished => {
            Some((span, Fault::WrongResult { right }))
        }
        (_, Some((_, tag))) if tag != Some(result) => Some((span, Fault::ResultTag { tag })),
        _ => None,
    }
}
