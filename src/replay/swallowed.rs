//! Comments that have swallowed a part of the game: after a `;`, or because a `}` was forgotten. Such
//! a comment runs on to the end of the next one.

use super::Fault;
use super::numbers::Count;
use crate::board::Color;
use crate::diagnostic::Span;
use crate::notation::ppgn::boundary::restarts;
use crate::notation::ppgn::{
    CommentStyle, GameResult, GameText, MoveNumber, Token, TokenKind, Variant, has_move,
    has_near_move, is_sure_tag, line_with_moves, lines, ply_of, read_movetext,
};
use crate::notation::{Language, is_space};
use crate::rules::Position;

/// How many tokens around a comment or a parenthesis are looked at.
const REACH: usize = 200;

const NESTED: TokenKind = TokenKind::Comment(CommentStyle::NestedBrace);
const SEMICOLON: TokenKind = TokenKind::Comment(CommentStyle::Semicolon);

/// The fault of the comment at `index`, if it is nested or holds the next moves of its line. The
/// next move number clears it if it leaves no room for those moves, and is sure to be this game's.
pub fn of_comment(
    game: &GameText<'_>,
    index: usize,
    position: &Position,
    count: Count,
) -> Option<(Span, Fault)> {
    let token = game.tokens[index];
    let fault = match token.kind {
        NESTED if is_nested(game, index) => return Some((token.span, Fault::NestedComment)),
        NESTED if hides_moves(game, index, position) => Fault::ForgottenBrace,
        SEMICOLON => Semicolon::at(game, index).fault(count)?,
        _ => return None,
    };
    let is_cleared = count.is_confirmed(game, index) && !may_start_game(game, token);
    (!is_cleared).then(|| (first_character(token), fault))
}

/// The same for a comment above or below the moves, which may have swallowed a whole game.
pub fn of_comment_outside(token: Token, text: &str) -> Option<(Span, Fault)> {
    let (inside, fault) = match token.kind {
        NESTED => (before_last_brace(token, text), Fault::ForgottenBrace),
        SEMICOLON
            if text[..token.span.start()].ends_with(|c| !is_space(c))
                || parts_games(token, text) =>
        {
            (token.span.text(text), Fault::SemicolonHidesMoves)
        }
        _ => return None,
    };
    line_with_moves(inside).map(|_| (first_character(token), fault))
}

/// Whether the `;` of `comment` shares its line with what is before it, and has a whole game after it.
fn parts_games(comment: Token, text: &str) -> bool {
    let (above, inside) = (&text[..comment.span.start()], &comment.span.text(text)[1..]);
    let tokens = || read_movetext(inside, Language::English, Variant::Portal);
    above
        .trim_end_matches([' ', '\t'])
        .ends_with(|c| !is_space(c))
        && restarts(inside.trim_start())
        && tokens().iter().any(|token| token.is_result())
}

/// Whether another game may start inside `comment`, so that the next numbers are that game's. Its
/// first move may stand anywhere in what a lost `}` has swallowed, and in a `;` line after a result.
fn may_start_game(game: &GameText<'_>, comment: Token) -> bool {
    let text = comment.span.text(game.text).replace(['{', ';'], " ");
    let tokens = read_movetext(&text, game.language, Variant::Portal);
    let mut may_have_ended = comment.kind == NESTED;
    tokens.array_windows().any(|[token, next]| {
        may_have_ended |= token.is_result();
        let is_first = |number: MoveNumber| number.value() == 1 && number.side() == Color::White;
        may_have_ended && token.number().is_some_and(is_first) && next.stands_for_move()
    })
}

/// Whether moves or tags stand before the inner `{` of the comment at `index`. At the end of a game it
/// may mention one legal move, as any closing remark may.
fn hides_moves(game: &GameText<'_>, index: usize, position: &Position) -> bool {
    let inside = before_last_brace(game.tokens[index], game.text).replace(['{', ';'], " ");
    let tokens = read_movetext(&inside, game.language, Variant::of(position));
    let is_legal = |token: &Token| matches!(token.kind, TokenKind::Move(it) if position.find(&it.pattern).is_some());
    let has_line = line_with_moves(&inside).is_some();
    let is_remark = game.is_after_last_move(index) && !has_line;
    let has_tags = lines(&inside).skip(1).any(is_sure_tag);
    let has_moves = has_line || has_move(&inside);
    has_tags || (has_moves && !(is_remark && tokens.iter().any(is_legal)))
}

fn before_last_brace(comment: Token, text: &str) -> &str {
    let whole = comment.span.text(text);
    &whole[..whole.rfind('{').unwrap_or(0)]
}

/// A `;` comment among the moves, read as if it were part of them.
struct Semicolon<'a> {
    game: &'a GameText<'a>,
    index: usize,
    text: String,
    tokens: Vec<Token>,
    /// Whether the `;` has no space before it, as in a sentence.
    is_punctuation: bool,
}

impl<'a> Semicolon<'a> {
    fn at(game: &'a GameText<'a>, index: usize) -> Semicolon<'a> {
        let span = game.tokens[index].span;
        let text = span.text(game.text).replace(';', " ");
        Semicolon {
            game,
            index,
            tokens: read_movetext(&text, game.language, Variant::Portal),
            text,
            is_punctuation: !game.text[..span.start()].ends_with(is_space),
        }
    }

    fn fault(&self, count: Count) -> Option<Fault> {
        if self.goes_on_with_game(count) {
            Some(Fault::SemicolonHidesMoves)
        } else {
            self.hides_result().then_some(Fault::SemicolonHidesResult)
        }
    }

    /// Whether it is only moves that start with the next one. If it also has words, something must
    /// show that the game misses its moves.
    fn goes_on_with_game(&self, count: Count) -> bool {
        let (game, index, tokens) = (self.game, self.index, &self.tokens);
        // A bare capture may be a word, as in `be careful`, unless it has a number.
        let is_numbered_move =
            matches!(tokens[..], [number, mv] if number.number().is_some() && mv.is_move());
        if !has_near_move(&self.text) && !is_numbered_move {
            return false;
        }
        let is_due = |number: MoveNumber| {
            (ply_of(number.value(), Color::White) - count.by_numbers).abs() <= 1
        };
        let is_next = |first: &Token| first.is_move() || first.number().is_some_and(is_due);
        let starts_with_next = tokens.first().is_some_and(is_next);
        let has_words = tokens.iter().any(|token| token.kind == TokenKind::Unknown);
        let has_result = tokens.last().is_some_and(|last| last.is_result());
        let is_missed = game.ply_by_next_number(index).is_some()
            || (self.is_punctuation && (has_result || game.is_after_last_move(index)))
            || (game.written_result().is_none() && game.is_after_last_move(index));
        (starts_with_next && (self.is_punctuation || !has_words))
            || (is_missed && (has_result || line_with_moves(&self.text).is_some()))
    }

    /// Whether it ends its game with a result that the game lacks. With a space before the `;`, that
    /// must be all of the comment.
    fn hides_result(&self) -> bool {
        let Some(TokenKind::Result(result)) = self.tokens.first().map(|first| first.kind) else {
            return false;
        };
        let later = &self.game.tokens[self.index..self.game.movetext.end];
        later.iter().take(REACH).all(|token| token.is_note())
            && ![self.game.result(), GameResult::Unfinished].contains(&result)
            && (self.is_punctuation || self.tokens.len() == 1)
    }
}

/// The `{` of a comment that has swallowed the partner of the parenthesis at `index`.
pub fn hiding_parenthesis(game: &GameText<'_>, index: usize) -> Option<Span> {
    let token = game.tokens[index];
    let (nearby, partner, same) = match (token.kind, token.span.text(game.text)) {
        (TokenKind::UnclosedOpen, _) => (index..game.movetext.end.min(index + REACH), ')', '('),
        (TokenKind::StrayBracket, ")") => (index.saturating_sub(REACH)..index, '(', ')'),
        _ => return None,
    };
    let holds_partner = |token: &&Token| {
        let text = token.span.text(game.text);
        token.kind == NESTED && text.matches(partner).count() > text.matches(same).count()
    };
    let comment = game.tokens[nearby].iter().find(holds_partner)?;
    Some(first_character(*comment))
}

/// Whether the comment at `index`, which has a `{` inside, was meant to end at a later `}`.
fn is_nested(game: &GameText<'_>, index: usize) -> bool {
    let later = &game.text[game.tokens[index].span.end()..game.span.end()];
    let mut nearby = game.tokens[index..game.movetext.end].iter().take(REACH);
    later.matches(['{', '}']).next() == Some("}")
        && nearby.any(|it| it.kind == TokenKind::StrayBracket && it.span.text(game.text) == "}")
}

pub fn first_character(token: Token) -> Span {
    Span::new(token.span.start(), token.span.start() + 1)
}
