//! Text that is read one way, and could be a legal move in another.

use super::Fault;
use crate::board::Role;
use crate::diagnostic::Span;
use crate::notation::ppgn::{GameText, TagName, Token, TokenKind, read_move};
use crate::notation::{Language, WrittenMove};
use crate::rules::{Move, Mover, Pattern, Position};

/// The other reading of a legal pawn move: `Pf3` as a Dutch knight's, `B4` as a bishop's.
pub fn of_move(
    game: &GameText<'_>,
    token: Token,
    written: &WrittenMove,
    position: &Position,
) -> Option<Fault> {
    let Pattern::Piece(pattern) = written.pattern else {
        return None;
    };
    let text = token.span.text(game.text);
    match pattern.mover {
        Mover::LetterP
            if game.language == Language::English && game.tag(TagName::Pieces).is_none() =>
        {
            let mv = legal_move(text, Language::Dutch, position)?;
            Some(Fault::OtherReading(mv, Language::Dutch))
        }
        Mover::CapitalFile => {
            let role = game.language.role(*text.as_bytes().first()?)?;
            let fits = |mv: &Move| {
                let rank = pattern.square.rank();
                mv.role == role
                    && mv.landing.rank() == rank
                    && pattern.end.is_none_or(|end| end == mv.to)
            };
            let mv = position.legal_moves().into_iter().find(fits)?;
            Some(Fault::OtherReading(mv, game.language))
        }
        _ => None,
    }
}

/// The other reading of the NAG at `index` and the move after it: `N d5` as `Nd5`.
pub fn of_nag(game: &GameText<'_>, index: usize, position: &Position) -> Option<(Span, Fault)> {
    let nag = game.tokens[index].span;
    let letter = nag.text(game.text);
    if !matches!(letter.as_bytes(), [b'A'..=b'Z']) {
        return None;
    }
    let next = move_at(game, index + 1)?;
    let mv = legal_move(
        &format!("{letter}{}", next.text(game.text)),
        game.language,
        position,
    )?;
    Some((
        Span::new(nag.start(), next.end()),
        Fault::OtherReading(mv, game.language),
    ))
}

/// What is wrong with the number at `index`, if it may be what is left of a move.
pub fn of_number(game: &GameText<'_>, index: usize, position: &Position) -> Option<(Span, Fault)> {
    let number = game.tokens[index].span;
    let is_note = |kind: &TokenKind| matches!(kind, TokenKind::Comment(_) | TokenKind::Nag(_));
    let later = &game.tokens[index + 1..game.movetext.end];
    let next = later
        .iter()
        .map(|token| token.kind)
        .find(|kind| !is_note(kind));
    let could_be_rank = matches!(number.text(game.text).as_bytes(), [b'1'..=b'8'])
        && !game.text[number.end()..].starts_with('…');
    match next {
        None
        | Some(TokenKind::Number(_) | TokenKind::Result(_) | TokenKind::Close | TokenKind::Prose) => {
            Some((number, Fault::NumberWithoutMove))
        }
        Some(TokenKind::Open) if could_be_rank => Some((number, Fault::NumberWithoutMove)),
        Some(TokenKind::Move(_)) if could_be_rank => {
            as_origin(game, index, position).or_else(|| as_pawn_move(game, index, position))
        }
        _ => None,
    }
}

/// `5f6` as `N5f6`.
fn as_origin(game: &GameText<'_>, index: usize, position: &Position) -> Option<(Span, Fault)> {
    let number = game.tokens[index].span;
    let next = move_at(game, index + 1).filter(|next| next.start() == number.end())?;
    let span = Span::new(number.start(), next.end());
    let mv = Role::ALL.into_iter().find_map(|role| {
        let text = format!("{}{}", game.language.capital(role), span.text(game.text));
        legal_move(&text, game.language, position)
            .filter(|&mv| mv.role != Role::Pawn && position.rivals(mv).any())
    })?;
    Some((span, Fault::OtherReading(mv, game.language)))
}

/// `3` as `a3`, among moves that have no other number.
fn as_pawn_move(game: &GameText<'_>, index: usize, position: &Position) -> Option<(Span, Fault)> {
    let movetext = &game.tokens[game.movetext.clone()];
    let is_number = |token: &Token| matches!(token.kind, TokenKind::Number(_));
    let (before, after) = movetext.split_at(index - game.movetext.start);
    let is_alone = !before.iter().rev().chain(&after[1..]).any(is_number);
    if !is_alone || move_at(game, index.checked_sub(1)?).is_none() {
        return None;
    }
    let number = game.tokens[index].span;
    let rank = number.text(game.text);
    let mv = ('a'..='h')
        .find_map(|file| legal_move(&format!("{file}{rank}"), game.language, position))?;
    Some((number, Fault::OtherReading(mv, game.language)))
}

fn move_at(game: &GameText<'_>, index: usize) -> Option<Span> {
    let token = game.tokens.get(index)?;
    matches!(token.kind, TokenKind::Move(_)).then_some(token.span)
}

fn legal_move(text: &str, language: Language, position: &Position) -> Option<Move> {
    let (_, written) = read_move(text.as_bytes(), language).ok()?;
    Some(position.find(&written.pattern)?.mv)
}
