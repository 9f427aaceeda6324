//! Writing a move in algebraic or coordinate notation.

use std::fmt::{self, Write};

use super::{CheckMark, Letters};
use crate::board::{Role, Square};
use crate::rules::{CastlingSide, Move, MoveKind, Position, StepEffect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    #[default]
    Algebraic,
    Coordinate,
}

/// How moves are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub notation: Notation,
    pub letters: Letters,
}

impl Style {
    pub fn algebraic(letters: Letters) -> Style {
        Style {
            notation: Notation::Algebraic,
            letters,
        }
    }

    /// A legal move of `position`, by its canonical route.
    pub fn spell(self, position: &Position, mv: Move) -> String {
        let mv = position.canonical(mv);
        match self.notation {
            Notation::Algebraic => {
                position.spell_route(mv, self.letters) + position.after(mv).check_mark().text()
            }
            Notation::Coordinate => mv.to_string(),
        }
    }
}

impl CheckMark {
    pub fn text(self) -> &'static str {
        ["", "+", "#", "++"][self as usize]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            MoveKind::Placement => write!(f, "O@{}", self.to),
            MoveKind::Step => write!(f, "O{}{}", self.from, self.to),
            MoveKind::Passage => write!(f, "{}{}{}", self.from, self.landing, self.to),
            MoveKind::Direct | MoveKind::Castle => write!(f, "{}{}", self.from, self.to),
        }?;
        self.promotion.map_or(Ok(()), |role| {
            f.write_char(role.letter().to_ascii_lowercase())
        })
    }
}

impl Position {
    /// `mv` in algebraic notation, such as `Bxc4>xf6+`, or `None` if it is not one of the legal moves.
    pub fn san(&self, mv: Move) -> Option<String> {
        self.play(mv).map(|_| self.spell(mv))
    }

    /// A move that is known to be legal, in English algebraic notation.
    pub(crate) fn spell(&self, mv: Move) -> String {
        Style::default().spell(self, mv)
    }

    /// The mark of the move that led here.
    #[inline]
    pub(crate) fn check_mark(&self) -> CheckMark {
        if !self.is_check() {
            CheckMark::None
        } else if self.has_legal_move() {
            CheckMark::Check
        } else {
            CheckMark::Mate
        }
    }

    /// `12.` before White's move and `12...` before Black's.
    pub(crate) fn move_number(&self) -> String {
        format!(
            "{}{}",
            self.fullmove_number(),
            [".", "..."][self.turn() as usize]
        )
    }

    /// One route of a legal move in algebraic notation, without its check mark.
    pub(crate) fn spell_route(&self, mv: Move, letters: Letters) -> String {
        let mut text = String::with_capacity(12);
        let captures = self.captures(mv);
        let (lead, end) = match mv.kind {
            MoveKind::Castle if CastlingSide::towards(mv.to) == CastlingSide::King => {
                return "O-O".into();
            }
            MoveKind::Castle => return "O-O-O".into(),
            MoveKind::Placement => ("O@", None),
            MoveKind::Step => match self.step_effect(mv.to) {
                StepEffect::Teleports { exit, .. } => ("O", Some(exit)),
                _ => ("O", None),
            },
            MoveKind::Direct | MoveKind::Passage => {
                self.push_mover(&mut text, mv, letters);
                (
                    if captures.first() { "x" } else { "" },
                    mv.entry().map(|_| mv.to),
                )
            }
        };
        push_square(&mut text, lead, mv.landing);
        if let Some(end) = end {
            push_square(&mut text, if captures.second() { ">x" } else { ">" }, end);
        }
        if let Some(role) = mv.promotion {
            text.extend(['=', letters.symbol(role)]);
        }
        text
    }

    fn push_mover(&self, text: &mut String, mv: Move, letters: Letters) {
        let (file, rank) = (mv.from.file(), mv.from.rank());
        if mv.role == Role::Pawn {
            text.extend((file != mv.landing.file()).then_some(file.letter()));
            return;
        }
        text.push(letters.symbol(mv.role));
        let rivals = self.rivals(mv);
        let (shares_file, shares_rank) = ((rivals & file).any(), (rivals & rank).any());
        text.extend((rivals.any() && (!shares_file || shares_rank)).then_some(file.letter()));
        text.extend(shares_file.then_some(rank.digit()));
    }
}

fn push_square(text: &mut String, lead: &str, square: Square) {
    text.push_str(lead);
    text.extend([square.file().letter(), square.rank().digit()]);
}
