//! What a move changes, in the few bytes that the page has for it.

use super::words::packed;
use crate::board::Square;
use crate::game::{PlayedMove, Route};
use crate::message::Locale;
use crate::report::Diagram;
use crate::rules::{MoveKind, Position};

/// These fields with `|` between them, and without the empty ones at the end:
///
/// 1. the route
/// 2. the words, packed
/// 3. each square that changes, with its new piece or a dot
/// 4. the halfmove clock
/// 5. the square of a king in check
/// 6. the castling rights, if they change
/// 7. the en passant square
/// 8. the portals, if they change
/// 9. how the game stands, if it is not simply someone's turn
/// 10. `1` if the rules have ended the game
///
/// For `1. Nf3` that is like `g1f3|…|g1.f3N|1`.
pub fn change(played: PlayedMove, locale: Locale) -> String {
    let (before, after) = (played.before(), played.after());
    let diagram = Diagram::after(played).in_locale(locale);
    let route = played.route();
    let mut named = route.squares().to_vec();
    named.extend(diagram.checked_king());
    let old_fen = before.to_string();
    let new_fen = after.to_string();
    let if_changed = |field: usize| {
        let new = new_fen.split(' ').nth(field).unwrap_or_default();
        let is_same = old_fen.split(' ').nth(field) == Some(new);
        if is_same { "" } else { new }.to_owned()
    };
    let fields = [
        kind_letter(&route).to_owned() + &names(route.squares().iter().copied()),
        packed(played, &named, locale),
        changed_squares(before, after),
        after.halfmove_clock().to_string(),
        names(diagram.checked_king()),
        if_changed(CASTLING_FIELD),
        names(after.en_passant()),
        if_changed(PORTALS_FIELD),
        diagram.remark().unwrap_or_default(),
        if diagram.is_over() { "1" } else { "" }.into(),
    ];
    fields.join("|").trim_end_matches('|').to_owned()
}

const CASTLING_FIELD: usize = 2;
const PORTALS_FIELD: usize = 6;

/// `e2e4`, for those two squares.
pub fn names(squares: impl IntoIterator<Item = Square>) -> String {
    let name = |square: Square| [square.file().letter(), square.rank().digit()];
    squares.into_iter().flat_map(name).collect()
}

fn kind_letter(route: &Route) -> &'static str {
    match route.kind() {
        None => "N",
        Some(MoveKind::Direct) => "",
        Some(MoveKind::Placement) => "O",
        Some(MoveKind::Passage) => "P",
        Some(MoveKind::Castle) => "C",
        Some(MoveKind::Step) => "S",
    }
}

fn changed_squares(before: &Position, after: &Position) -> String {
    Square::all()
        .filter(|&square| before.piece_at(square) != after.piece_at(square))
        .map(|square| {
            let letter = after.piece_at(square).map_or('.', |piece| piece.letter());
            format!("{square}{letter}")
        })
        .collect()
}
