//! Advice for a fault whose cause lies in the tags that say how the game starts.

use crate::board::Color;
use crate::message;
use crate::message::Message;
use crate::notation::Fen;
use crate::notation::ppgn::{GameText, Tag, TagName, Variant};
use crate::rules::{CastlingSide, Pattern, Portals, Position};

/// How many moves show that a game is not played from the usual start.
const FIRST_MOVES: usize = 10;

/// The likely cause of the refusal of `pattern` after `ply` moves, and what to do about it.
pub fn wrong_start(
    game: &GameText<'_>,
    position: &Position,
    pattern: &Pattern,
    ply: usize,
) -> Option<(Message, Message)> {
    if game.tag(TagName::Fen).is_none() {
        return (ply < 4 && needs_another_start(game, position))
            .then(|| (message!("advice-other-start"), message!("advice-add-fen")));
    }
    let us = position.turn();
    let theirs = position.passed().and_then(|passed| passed.find(pattern));
    let letter = if us == Color::White { 'b' } else { 'w' };
    (ply == 0 && theirs.is_some()).then(|| {
        let cause = message!("advice-other-turn", color = us, other = !us);
        (cause, message!("advice-change-turn", other = !us, letter))
    })
}

/// Whether at most a quarter of the first moves can be played, when the others pass the turn.
fn needs_another_start(game: &GameText<'_>, position: &Position) -> bool {
    let mut position = Position::opening(Portals::Absent, position.house_rules());
    let patterns = game
        .main_line()
        .filter_map(|token| Some(token.written()?.pattern));
    let (mut written, mut legal) = (0, 0);
    for pattern in patterns.take(FIRST_MOVES) {
        if matches!(pattern, Pattern::Placement(_) | Pattern::Portal(_)) {
            return false;
        }
        let after = position.find(&pattern).map(|found| found.after);
        written += 1;
        legal += usize::from(after.is_some());
        position = after.or(position.passed()).unwrap_or(position);
    }
    written >= 3 && 4 * legal <= written
}

/// Names the tag that would keep a castling right which the game's FEN has lost: that of `castling`,
/// or any.
pub fn chess960_help(
    game: &GameText<'_>,
    position: &Position,
    castling: Option<CastlingSide>,
) -> Option<Message> {
    let fen = Fen::parse(Tag::raw_value(game.tag(TagName::Fen)?, game.text)).ok()?;
    let read_as = |variant| {
        let fen = fen.in_game(Some(variant), Portals::Absent);
        Some(fen.position(position.house_rules()).ok()?.0)
    };
    let (orthodox, shuffled) = (read_as(Variant::Orthodox)?, read_as(Variant::Chess960)?);
    let is_gained = |(color, side)| {
        orthodox.castling_rook(color, side).is_none()
            && shuffled.castling_rook(color, side).is_some()
    };
    let helps = match castling {
        Some(side) => is_gained((position.turn(), side)),
        None => CastlingSide::of_both_players().any(is_gained),
    };
    (helps && Variant::of(position) == Variant::Orthodox).then(|| message!("advice-chess960"))
}
