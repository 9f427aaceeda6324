//! How one entry of a sheet is read. A reading of a sheet is one choice for each entry.

use super::sheet::{Script, Sheet};
use crate::rules::{Move, Position};
use crate::slips::Slip;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The index of the entry. Two moves that are swapped are read out of order.
    pub entry: u32,
    /// The moves that are left out before it.
    pub omitted: [Option<Move>; 2],
    pub action: Action,
    /// `None` when the entry is right as it stands.
    pub slip: Option<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Move),
    Pass,
    /// The entry stands for no move.
    Skip,
}

/// One ply of a choice.
pub struct Turn {
    pub before: Position,
    /// `None` is a null move.
    pub mv: Option<Move>,
    pub slip: Option<Slip>,
}

impl Choice {
    pub fn new(entry: usize, action: Action, slip: Option<Slip>) -> Choice {
        Choice {
            entry: entry as u32,
            omitted: [None; 2],
            action,
            slip,
        }
    }

    /// The entry as it stands and the position after it, if it is legal.
    pub fn as_written(
        sheet: &Sheet<'_>,
        entry: usize,
        before: &Position,
    ) -> Option<(Choice, Position)> {
        let (action, after) = match sheet.entries[entry].script {
            Script::Move(written) => {
                let found = before.find(&written.pattern)?;
                let mv = before.canonical(found.mv);
                sheet
                    .allows(before, mv)
                    .then_some((Action::Play(mv), found.after))?
            }
            Script::Dashes if sheet.may_pass && sheet.fixed(before).is_none() => {
                (Action::Pass, before.passed()?)
            }
            _ => return None,
        };
        Some((Choice::new(entry, action, None), after))
    }

    pub fn is_edit(&self) -> bool {
        self.slip.is_some() || self.omitted[0].is_some()
    }

    /// Plays its plies on `position`, as they are asked for.
    pub fn turns(self, position: &mut Position) -> impl Iterator<Item = Turn> {
        let omitted = self.omitted.into_iter().flatten();
        let own = match self.action {
            Action::Play(mv) => Some((Some(mv), self.slip)),
            Action::Pass => Some((None, self.slip)),
            Action::Skip => None,
        };
        let moves = omitted.map(|mv| (Some(mv), Some(Slip::Omitted))).chain(own);
        moves.map(|(mv, slip)| {
            let before = *position;
            *position = before.after_move_or_pass(mv);
            Turn { before, mv, slip }
        })
    }

    pub fn after(self, before: &Position) -> Position {
        let mut position = *before;
        self.turns(&mut position).for_each(drop);
        position
    }
}
