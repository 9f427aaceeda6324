//! Comments that have swallowed a part of the game: after a `;`, or because a `}` was forgotten. Such
//! a comment runs on to the end of the next one.

use super::Fault;
use super::numbers::Count;
use crate::board::Color;
use crate::diagnostic::Span;
use crate::notation::is_space;
use crate::notation::ppgn::{
    CommentStyle, GameText, MoveNumber, Token, TokenKind, Variant, has_move, line_with_moves,
    ply_of, read_movetext,
};
use crate::rules::Position;

/// How many tokens away from a parenthesis the comment is looked for.
const REACH: usize = 200;

/// The fault of the comment at `index`, if it holds the next moves of its line. It does not if the
/// next move number leaves no room for them, and is sure to be a number of this game.
pub fn of_comment(
    game: &GameText<'_>,
    index: usize,
    position: &Position,
    count: Count,
) -> Option<(Span, Fault)> {
    let token = game.tokens[index];
    let fault = match token.kind {
        TokenKind::Comment(CommentStyle::NestedBrace) if hides_moves(game, index, position) => {
            Fault::ForgottenBrace
        }
        TokenKind::Comment(CommentStyle::Semicolon) if goes_on_with_game(game, index, count) => {
            Fault::SemicolonHidesMoves
        }
        _ => return None,
    };
    let is_cleared = count.is_confirmed(game, index) && !may_start_game(game, token);
    (!is_cleared).then(|| (first_character(token), fault))
}

/// Whether another game may start inside `comment`, so that the next numbers are that game's. Its
/// first move may stand anywhere in what a lost `}` has swallowed, and in a `;` line after a result.
fn may_start_game(game: &GameText<'_>, comment: Token) -> bool {
    let text = comment.span.text(game.text).replace(['{', ';'], " ");
    let tokens = read_movetext(&text, game.language, Variant::Portal);
    let mut may_have_ended = comment.kind == TokenKind::Comment(CommentStyle::NestedBrace);
    tokens.array_windows().any(|[token, next]| {
        may_have_ended |= matches!(token.kind, TokenKind::Result(_));
        let is_first = |number: MoveNumber| number.value() == 1 && number.side() == Color::White;
        may_have_ended && token.number().is_some_and(is_first) && next.stands_for_move()
    })
}

/// Whether moves stand before the inner `{` of the comment at `index`. At the end of a game it may
/// mention one legal move, as any closing remark may.
fn hides_moves(game: &GameText<'_>, index: usize, position: &Position) -> bool {
    let inside = before_last_brace(game.tokens[index], game.text).replace(['{', ';'], " ");
    let tokens = read_movetext(&inside, game.language, Variant::of(position));
    let is_legal = |token: &Token| matches!(token.kind, TokenKind::Move(it) if position.find(&it.pattern).is_some());
    let is_remark = is_last(game, index) && line_with_moves(&inside).is_none();
    has_move(&inside) && !(is_remark && tokens.iter().any(is_legal))
}

pub fn before_last_brace(comment: Token, text: &str) -> &str {
    comment
        .span
        .text(text)
        .rsplit_once('{')
        .unwrap_or_default()
        .0
}

/// Whether the `;` comment at `index` is only moves that start with the next one. If it also has
/// words, something must show that the game misses its moves.
fn goes_on_with_game(game: &GameText<'_>, index: usize, count: Count) -> bool {
    let span = game.tokens[index].span;
    if !has_move(span.text(game.text)) {
        return false;
    }
    let text = span.text(game.text).replace(';', " ");
    let tokens = read_movetext(&text, game.language, Variant::Portal);
    let is_move = |token: &Token| matches!(token.kind, TokenKind::Move(_));
    let is_due = |token: &Token| {
        let ply = token
            .number()
            .map(|number| ply_of(number.value(), Color::White));
        ply.is_some_and(|ply| (ply - count.by_numbers).abs() <= 1)
    };
    let starts_with_next = tokens
        .first()
        .is_some_and(|first| is_move(first) || is_due(first));
    let has_words = tokens.iter().any(|token| token.kind == TokenKind::Unknown);
    let is_punctuation = !game.text[..span.start()].ends_with(is_space);
    let has_result = tokens
        .last()
        .is_some_and(|last| matches!(last.kind, TokenKind::Result(_)));
    let is_missed = game.ply_by_next_number(index).is_some()
        || (is_punctuation && (has_result || is_last(game, index)))
        || (game.written_result().is_none() && is_last(game, index));
    (starts_with_next && (is_punctuation || !has_words))
        || (is_missed && (has_result || line_with_moves(&text).is_some()))
}

/// Whether no move of its line follows the token at `index`.
fn is_last(game: &GameText<'_>, index: usize) -> bool {
    game.moves_after(index).next().is_none()
}

/// The `{` of a comment that has swallowed the partner of the parenthesis at `index`.
pub fn hiding_parenthesis(game: &GameText<'_>, index: usize) -> Option<Span> {
    let (nearby, partner, same) = match game.tokens[index].span.text(game.text) {
        "(" => (index..game.movetext.end.min(index + REACH), ')', '('),
        ")" => (index.saturating_sub(REACH)..index, '(', ')'),
        _ => return None,
    };
    let holds_partner = |token: &&Token| {
        let text = token.span.text(game.text);
        token.kind == TokenKind::Comment(CommentStyle::NestedBrace)
            && text.matches(partner).count() > text.matches(same).count()
    };
    game.tokens[nearby]
        .iter()
        .find(holds_partner)
        .copied()
        .map(first_character)
}

/// Whether the comment at `index`, which has a `{` inside, was meant to end at a later `}`.
pub fn is_nested(game: &GameText<'_>, index: usize) -> bool {
    let later = &game.text[game.tokens[index].span.end()..game.span.end()];
    game.tokens[index].kind == TokenKind::Comment(CommentStyle::NestedBrace)
        && later
            .find(['{', '}'])
            .is_some_and(|at| later[at..].starts_with('}'))
        && game.tokens[index..game.movetext.end]
            .iter()
            .take(REACH)
            .any(|token| token.kind == TokenKind::StrayBracket && token.span.text(game.text) == "}")
}

pub fn first_character(token: Token) -> Span {
    Span::new(token.span.start(), token.span.start() + 1)
}
