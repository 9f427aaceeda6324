//! The faults of what frames a game's moves: comments, brackets, prose and the result.

use super::swallowed::{first_character, hiding_parenthesis, of_comment_outside};
use super::{Drawn, Fault};
use crate::diagnostic::Span;
use crate::notation::ppgn::{
    CommentStyle, GameResult, GameText, Tag, TagName, Token, TokenKind, has_move, line_with_moves,
    odd_score,
};
use crate::rules::{Draw, Position, Status};

/// The first move of a variation in square brackets stands within so many bytes.
const VARIATION_START: usize = 80;

/// What is wrong with a token, wherever it stands.
#[inline]
pub fn loose_fault(token: Token, text: &str) -> Option<(Span, Fault)> {
    match token.kind {
        TokenKind::Prose => Some(prose_fault(token, text)),
        TokenKind::StrayBracket => Some((token.span, Fault::StrayBracket)),
        TokenKind::Comment(CommentStyle::NestedBrace) => Some((token.span, Fault::NestedBrace)),
        TokenKind::Comment(CommentStyle::Escape) => {
            hides_move(token.span, text).then_some((token.span, Fault::IndentedEscape))
        }
        _ => structural_fault(token),
    }
}

/// The same for a token above or below the moves, where a comment may have swallowed a whole game.
pub fn outside_fault(token: Token, text: &str) -> Option<(Span, Fault)> {
    of_comment_outside(token, text).or_else(|| loose_fault(token, text))
}

#[cold]
fn prose_fault(token: Token, text: &str) -> (Span, Fault) {
    let prose = token.span.text(text);
    let is_utf16 = |bytes: &[u8]| matches!(bytes, [0, b'!'..=b'~', 0]);
    match line_with_moves(prose) {
        _ if prose.as_bytes().windows(3).any(is_utf16) => (token.span, Fault::ZeroBytes),
        Some(line) => (Span::of(line.trim(), text), Fault::UncheckedMoves),
        None => (token.span, Fault::StrayText),
    }
}

/// PGN skips a `%` line only when it is not indented, so other readers would play its moves.
#[cold]
fn hides_move(line: Span, text: &str) -> bool {
    let before = text[..line.start()].trim_end_matches('\u{feff}');
    let is_indented = !before.is_empty() && !before.ends_with(['\n', '\r']);
    is_indented && has_move(line.text(text))
}

/// A fault that is reported even after a game has stopped, because it is no consequence of that.
pub fn structural_fault(token: Token) -> Option<(Span, Fault)> {
    match token.kind {
        TokenKind::UnclosedComment => Some((first_character(token), Fault::UnclosedComment)),
        TokenKind::TooDeep => Some((token.span, Fault::TooDeep)),
        _ => None,
    }
}

/// Why a line stops at the token at `index`, which is nothing that can be played or passed over.
pub fn stopping_fault(game: &GameText<'_>, index: usize) -> (Span, Fault) {
    let token = game.tokens[index];
    let fault = match token.kind {
        _ if let Some(brace) = hiding_parenthesis(game, index) => {
            return (brace, Fault::ForgottenBrace);
        }
        TokenKind::Unwritten => Fault::Unwritten { token: index },
        TokenKind::Ambiguous(why) => Fault::TableAmbiguity(why),
        TokenKind::UnclosedOpen => Fault::UnclosedVariation,
        TokenKind::StrayBracket => Fault::StrayBracket,
        _ if is_bracketed_variation(game, token) => Fault::BracketedVariation,
        _ => Fault::NotAMove { token: index },
    };
    (token.span, fault)
}

/// Whether `token` opens moves in square brackets, as books print a variation.
fn is_bracketed_variation(game: &GameText<'_>, token: Token) -> bool {
    let Some(inside) = game.text[token.span.start()..game.span.end()].strip_prefix('[') else {
        return false;
    };
    let start = &inside[..inside.floor_char_boundary(VARIATION_START)];
    !start.starts_with('%') && start.split(']').next().is_some_and(has_move)
}

/// What is wrong with the result, when the main line has ended in `position`, which may be
/// `drawn` by counting.
pub fn result_faults(
    game: &GameText<'_>,
    position: &Position,
    drawn: Option<Draw>,
) -> [Option<(Span, Fault)>; 2] {
    let tag = game.tag(TagName::Result);
    let value = tag.map(|token| Tag::raw_value(token, game.text));
    let tagged = value.and_then(GameResult::from_tag);
    let of_tag = tag.map(|token| token.span).zip(tagged);
    let Some((span, result)) = game.written_result().or(of_tag) else {
        return [None, None];
    };
    let is_forfeit = result == GameResult::Unfinished
        && (game.odd_score().is_some() || value.and_then(odd_score).is_some());
    let on_board = if is_forfeit && position.is_checkmate() {
        Some(Fault::ForfeitAfterMate)
    } else {
        against_board(result, position, drawn)
    };
    let in_tag = match value {
        _ if matches!(on_board, Some(Fault::WrongResult { .. })) => None,
        Some(value) if !game.is_its_result(value) => {
            let tag = odd_score(value).or(tagged.map(GameResult::text));
            Some(Fault::ResultTag { tag })
        }
        _ => None,
    };
    [on_board, in_tag].map(|fault| Some((span, fault?)))
}

/// Why a game that ends in `position` cannot have this result.
fn against_board(result: GameResult, position: &Position, drawn: Option<Draw>) -> Option<Fault> {
    let must_be = |right| (result != right).then_some(Fault::WrongResult { right });
    match result {
        GameResult::Unfinished => None,
        _ if position.is_checkmate() => must_be(GameResult::Win(!position.turn())),
        GameResult::Draw => None,
        GameResult::Win(winner) => match position.status() {
            Status::Stalemate => must_be(GameResult::Draw),
            Status::InsufficientMaterial => Some(Fault::WinAfterDraw(Drawn::DeadPosition)),
            _ if position.board().side(winner).len() == 1 => Some(Fault::WinWithBareKing(winner)),
            _ => drawn.map(|draw| Fault::WinAfterDraw(Drawn::By(draw))),
        },
    }
}
