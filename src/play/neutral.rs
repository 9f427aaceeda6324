//! Spelling a typed move, legal or not, so that it means the same in all piece letters.

use crate::board::{Role, Square};
use crate::notation::Letters;
use crate::rules::{Captures, CastlingSide, Mover, Origin, Pattern};

/// `pattern` with figurines, which are read the same under all piece letters.
pub fn with_figurines(pattern: Pattern) -> String {
    match pattern {
        Pattern::Piece(it) => [
            mover(it.mover),
            origin(it.origin),
            target(it.square, it.end, it.captures),
            promotion(it.promotion),
        ]
        .concat(),
        Pattern::Capture(it) => [
            mover(it.mover),
            origin(it.origin.get()),
            "x".into(),
            it.victim.map(figurine).unwrap_or_default(),
            origin(it.target.get()),
            it.end.map(|end| format!(">{end}")).unwrap_or_default(),
            promotion(it.promotion),
        ]
        .concat(),
        Pattern::Step(it) => [
            "O".into(),
            origin(it.from.map(Origin::from).unwrap_or_default()),
            target(it.to, it.end, it.captures),
            promotion(it.promotion),
        ]
        .concat(),
        Pattern::Portal(square) => format!("portal {square}"),
        Pattern::Placement(square) => format!("O@{square}"),
        Pattern::Castle(CastlingSide::King) => "O-O".into(),
        Pattern::Castle(CastlingSide::Queen) => "O-O-O".into(),
        Pattern::Null => "--".into(),
    }
}

fn figurine(role: Role) -> String {
    Letters::Figurines.symbol(role).into()
}

fn mover(mover: Mover) -> String {
    match mover {
        Mover::Role(role) if role != Role::Pawn => figurine(role),
        _ => String::new(),
    }
}

fn origin(Origin { file, rank }: Origin) -> String {
    let file = file.map(|file| file.letter());
    file.into_iter()
        .chain(rank.map(|rank| rank.digit()))
        .collect()
}

fn target(square: Square, end: Option<Square>, captures: Captures) -> String {
    let mark = |is_capture| if is_capture { "x" } else { "" };
    let onward = end.map(|end| format!(">{}{end}", mark(captures.second())));
    format!(
        "{}{square}{}",
        mark(captures.first()),
        onward.unwrap_or_default()
    )
}

fn promotion(role: Option<Role>) -> String {
    role.map(|role| format!("={}", figurine(role)))
        .unwrap_or_default()
}
