//! Text that is read one way, and could be a legal move in another.

use super::Fault;
use super::spelling::may_be_step;
use crate::board::{Color, Rank, Role};
use crate::diagnostic::Span;
use crate::notation::ppgn::{Dots, Format, GameText, TagName, TokenKind, ply_of, whole_move};
use crate::notation::{Language, is_bare_capture};
use crate::rules::{Move, Mover, Pattern, Portals, Position};

/// The spelling of the legal move `mv` at `index`, if that could also mean another move.
pub fn spelling_in_doubt(
    game: &GameText<'_>,
    index: usize,
    position: &Position,
    mv: Move,
) -> Option<Span> {
    let is_in_doubt = may_be_step(position, pattern_at(game, index)?)
        || of_move(game, index, position, mv).is_some();
    let with_letter = || Some(of_nag(game, index.checked_sub(1)?, position)?.0);
    is_in_doubt
        .then_some(game.tokens[index].span)
        .or_else(with_letter)
}

/// The other reading of the legal move `mv`, which is written at `index`: `Pf3` as a Dutch
/// knight's, `B4` as a bishop's, `de` as a word.
pub fn of_move(game: &GameText<'_>, index: usize, position: &Position, mv: Move) -> Option<Fault> {
    let pattern = pattern_at(game, index)?;
    let text = game.tokens[index].span.text(game.text);
    match (pattern.mover()?, pattern) {
        (_, Pattern::Capture(_)) if is_bare_capture(text) => {
            let ply = ply_of(position.fullmove_number(), position.turn());
            (game.format != Format::Typed && !is_placed(game, index, ply))
                .then_some(Fault::MayBeWord(mv))
        }
        (Mover::LetterP, _) if opens_with_p_for_portal(game, index, position) => {
            Some(Fault::MayBePlacement(mv.to))
        }
        (Mover::LetterP, _)
            if text.starts_with(['P', 'p'])
                && game.language == Language::English
                && game.tag(TagName::Pieces).is_none() =>
        {
            let mv = legal_move(text, Language::Dutch, position)?;
            Some(Fault::OtherReading(mv, Language::Dutch))
        }
        (Mover::CapitalFile, Pattern::Piece(pattern)) => {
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

/// Whether the numbers leave a place for the move at `index` as this `ply`: that of its own row comes
/// before it, and no third move follows.
fn is_placed(game: &GameText<'_>, index: usize, ply: i64) -> bool {
    let moves_in_row = |tokens: &mut dyn Iterator<Item = usize>| {
        let row = tokens.take_while(|&at| game.numbered_ply(at).is_none());
        row.filter(|&at| game.tokens[at].stands_for_move())
            .take(2)
            .count()
    };
    let before = moves_in_row(&mut game.tokens_before(index));
    let after = moves_in_row(&mut game.tokens_after(index));
    game.ply_by_last_number(index) == Some(ply) && before as i64 <= ply % 2 && before + after < 2
}

/// Whether the game opens at `index` with a `P` on each player's fourth rank, though its writer
/// gives other pawns no letter.
fn opens_with_p_for_portal(game: &GameText<'_>, index: usize, position: &Position) -> bool {
    if *position != Position::opening(Portals::Absent, position.house_rules()) {
        return false;
    }
    let line = std::iter::once(index).chain(game.tokens_after(index));
    let mut moves = line.filter_map(|at| pattern_at(game, at));
    let is_on_fourth_rank = |color| {
        matches!(moves.next(), Some(Pattern::Piece(piece))
            if piece.mover == Mover::LetterP && piece.square.rank() == Rank::Fourth.of(color))
    };
    let is_bare_pawn = |mover| matches!(mover, Mover::Role(Role::Pawn) | Mover::SmallB);
    game.leaves_variant_open()
        && Color::ALL.into_iter().all(is_on_fourth_rank)
        && moves.filter_map(Pattern::mover).any(is_bare_pawn)
}

/// The other reading of the NAG at `index` and the move after it: `N d5` as `Nd5`.
pub fn of_nag(game: &GameText<'_>, index: usize, position: &Position) -> Option<(Span, Fault)> {
    let nag = game.tokens[index].span;
    let letter = nag.text(game.text);
    if !matches!(letter.as_bytes(), [b'A'..=b'Z']) {
        return None;
    }
    let next = move_at(game, index + 1)?;
    let joined = format!("{letter}{}", next.text(game.text));
    let mv = legal_move(&joined, game.language, position)?;
    let span = Span::new(nag.start(), next.end());
    Some((span, Fault::OtherReading(mv, game.language)))
}

/// What is wrong with the number at `index`, if it may be what is left of a move.
pub fn of_number(game: &GameText<'_>, index: usize, position: &Position) -> Option<(Span, Fault)> {
    use TokenKind::{Close, Move, Number, Open, Prose, Result};
    let token = game.tokens[index];
    let later = &game.tokens[index + 1..game.movetext.end];
    let next = later.iter().find(|token| !token.is_note());
    let number = token.number()?;
    let could_be_rank = number.dots() == Dots::None && (1..=8).contains(&number.value());
    let without_move = Some((token.span, Fault::NumberWithoutMove));
    match next.map(|token| token.kind) {
        None | Some(Number(_) | Result(_) | Close | Prose) => without_move,
        Some(Open) if could_be_rank => without_move,
        Some(Move(_)) if could_be_rank => {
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
    let (before, after) = movetext.split_at(index - game.movetext.start);
    let mut others = before.iter().rev().chain(&after[1..]);
    let is_alone = others.all(|token| token.number().is_none());
    if !is_alone || move_at(game, index.checked_sub(1)?).is_none() {
        return None;
    }
    let number = game.tokens[index].span;
    let rank = number.text(game.text);
    let mv = ('a'..='h')
        .find_map(|file| legal_move(&format!("{file}{rank}"), game.language, position))?;
    Some((number, Fault::OtherReading(mv, game.language)))
}

fn pattern_at(game: &GameText<'_>, index: usize) -> Option<Pattern> {
    Some(game.tokens[index].written()?.pattern)
}

fn move_at(game: &GameText<'_>, index: usize) -> Option<Span> {
    let token = game.tokens.get(index)?;
    token.is_move().then_some(token.span)
}

fn legal_move(text: &str, language: Language, position: &Position) -> Option<Move> {
    let (_, written) = whole_move(text, language).ok()?;
    Some(position.find(&written.pattern)?.mv)
}
