//! What a move changes, in the few bytes that the page has for it.

use crate::board::Square;
use crate::report::Diagram;
use crate::rules::{Move, MoveKind, Position, Status};

/// These fields with `|` between them, and without the empty ones at the end:
///
/// 1. the route
/// 2. each square that changes, with its new piece or a dot
/// 3. the halfmove clock
/// 4. the square of a king in check
/// 5. the castling rights, if they change
/// 6. the en passant square
/// 7. the portals, if they change
/// 8. how the game stands, if it is not simply someone's turn
///
/// For `1. Nf3` that is `g1f3|g1.f3N|1`. A null move has no `mv`.
pub fn change(before: &Position, mv: Option<Move>, after: &Position) -> String {
    let old_fen = before.to_string();
    let new_fen = after.to_string();
    let if_changed = |field: usize| {
        let new = new_fen.split(' ').nth(field).unwrap_or_default();
        let is_same = old_fen.split(' ').nth(field) == Some(new);
        if is_same { "" } else { new }.to_owned()
    };
    let fields = [
        mv.map_or("N".into(), |mv| route(before, before.canonical(mv))),
        changed_squares(before, after),
        after.halfmove_clock().to_string(),
        names(Diagram::new(after).checked_king()),
        if_changed(CASTLING_FIELD),
        names(after.en_passant()),
        if_changed(PORTALS_FIELD),
        state(after),
    ];
    fields.join("|").trim_end_matches('|').to_owned()
}

const CASTLING_FIELD: usize = 2;
const PORTALS_FIELD: usize = 6;

/// How the game stands, or nothing if it is simply someone's turn.
pub fn state(position: &Position) -> String {
    match position.status() {
        Status::Playing => String::new(),
        _ => Diagram::new(position).state(),
    }
}

/// `e2e4`, for those two squares.
pub fn names(squares: impl IntoIterator<Item = Square>) -> String {
    squares
        .into_iter()
        .flat_map(|square| [square.file().letter(), square.rank().digit()])
        .collect()
}

/// A letter for the kind of move, and the squares of `Route` in `web/shared/types.d.ts`.
fn route(before: &Position, mv: Move) -> String {
    let relocations = before.relocations(mv).into_iter();
    match mv.kind {
        MoveKind::Direct => names([mv.from, mv.to]),
        MoveKind::Placement => format!("O{}", mv.to),
        MoveKind::Passage => {
            let exit = before.portals().exit(mv.landing);
            format!("P{}", names([mv.from, mv.landing, exit, mv.to]))
        }
        MoveKind::Castle => {
            let squares = relocations.flat_map(|moved| [moved.from, moved.to]);
            format!("C{}", names(squares))
        }
        MoveKind::Step => {
            let exit = names(relocations.map(|moved| moved.to));
            format!("S{}{}{exit}", mv.from, mv.to)
        }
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
