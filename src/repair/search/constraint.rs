//! The moves that every reading must have.

use std::collections::BTreeMap;

use crate::notation::{CheckMark, WrittenMove};
use crate::repair::model::event::Event;
use crate::rules::{Move, Pattern, Position, Refusal};

/// A settled move whose `x` or `+` is false is as rare as a cell that is replaced and falsely marked.
const FALSE_MARK: &[Event] = &[Event::Slipped, Event::Replaced, Event::FalseX];

/// Each under the number of moves that come before it.
pub type Constraints = BTreeMap<usize, Constraint>;

#[derive(Clone, Debug)]
pub enum Constraint {
    /// This move, unless the game ends before.
    Move(Move),
    /// A move that a person has settled, as each piece language reads their text.
    Settled(Vec<WrittenMove>),
}

impl Constraint {
    /// The constraints that keep a reading to these moves. Null moves are left open.
    pub fn each(moves: impl Iterator<Item = Option<Move>>) -> Constraints {
        let constraint = |(ply, mv): (usize, Option<Move>)| Some((ply, Constraint::Move(mv?)));
        moves.enumerate().filter_map(constraint).collect()
    }

    /// The events that make `mv` the required move, or `None` if it cannot be that move.
    pub fn misfit(&self, before: &Position, mv: Move, after: &Position) -> Option<&[Event]> {
        let written = match self {
            Constraint::Move(required) => return (*required == mv).then_some(&[]),
            Constraint::Settled(all) => all.iter().find(|it| means(before, &it.pattern, mv))?,
        };
        let has_x = matches!(written.pattern, Pattern::Piece(piece) if piece.captures.any());
        let is_false = (has_x && !before.captures(mv).any())
            || (written.check != CheckMark::None && !after.is_check());
        Some(if is_false { FALSE_MARK } else { &[] })
    }

    /// Whether several moves of `position` meet it, as when `Nd2` does not say which knight.
    pub fn is_ambiguous(&self, position: &Position) -> bool {
        let meets = |&mv: &Move| self.misfit(position, mv, &position.after(mv)).is_some();
        position.legal_moves().into_iter().filter(meets).count() > 1
    }

    pub fn pattern(&self) -> Option<Pattern> {
        match self {
            Constraint::Move(mv) => Some(mv.pattern()),
            Constraint::Settled(all) => Some(all.first()?.pattern),
        }
    }
}

/// Whether `pattern` means `mv`, or is ambiguous between it and others.
fn means(position: &Position, pattern: &Pattern, mv: Move) -> bool {
    match position.find(pattern) {
        Some(found) => position.canonical(found.mv) == mv,
        None => {
            matches!(position.refusal(pattern), Some(Refusal::Ambiguous(moves)) if moves.contains(&mv))
        }
    }
}
