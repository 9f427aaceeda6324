//! Writing a move in algebraic or coordinate notation.

use std::fmt::{self, Write};

use super::{CheckMark, Language, Letters};
use crate::board::{Color, Role, Square};
use crate::rules::{CastlingSide, Move, MoveKind, Position, StepEffect};

/// A way to write a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `Nf3`, `Bc4>h8`, `Oe5`.
    #[default]
    Algebraic,
    /// `g1f3`, `f1c4h8`, `Oe4e5`.
    Coordinate,
}

/// How moves are written. The default is English algebraic notation.
///
/// ```
/// use portalchess::{Game, Language, Notation, Style};
///
/// let played = "1. Nf3".parse::<Game>()?.last_move().unwrap();
/// assert_eq!(played.spell(Style::default().language(Language::French)), "Cf3");
/// assert_eq!(played.spell(Style::default().figurines()), "♘f3");
/// assert_eq!(played.spell(Style::default().notation(Notation::Coordinate)), "g1f3");
/// # Ok::<(), portalchess::ParseGameError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    notation: Notation,
    letters: Letters,
}

impl Style {
    /// Writes this notation.
    #[must_use]
    pub fn notation(self, notation: Notation) -> Style {
        Style { notation, ..self }
    }

    /// Writes the piece letters of this language. Coordinate notation has none.
    #[must_use]
    pub fn language(self, language: Language) -> Style {
        Style {
            letters: Letters::Of(language),
            ..self
        }
    }

    /// Writes pieces as `♘` and its like.
    #[must_use]
    pub fn figurines(self) -> Style {
        Style {
            letters: Letters::Figurines,
            ..self
        }
    }

    pub(crate) fn algebraic(letters: Letters) -> Style {
        Style {
            notation: Notation::Algebraic,
            letters,
        }
    }

    /// The language that a reader must be told. English needs no telling.
    pub(crate) fn tagged_language(self) -> Language {
        match (self.notation, self.letters) {
            (Notation::Algebraic, Letters::Of(language)) => language,
            _ => Language::English,
        }
    }

    /// A legal move of `position`, by its canonical route.
    pub(crate) fn spell(self, position: &Position, mv: Move) -> String {
        let mut text = String::with_capacity(12);
        self.write(
            &mut text,
            position,
            Some(position.canonical(mv)),
            &position.after(mv),
        );
        text
    }

    /// Appends the move, or the null move, that leads from `before` to `after`.
    #[inline(always)]
    pub(crate) fn write(
        self,
        text: &mut String,
        before: &Position,
        mv: Option<Move>,
        after: &Position,
    ) {
        match (mv, self.notation) {
            (None, _) => text.push_str("--"),
            (Some(mv), Notation::Coordinate) => _ = write!(text, "{mv}"),
            (Some(mv), Notation::Algebraic) => {
                before.write_route(text, mv, self.letters);
                if after.is_check() {
                    text.push_str(after.check_mark().text());
                }
            }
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
            MoveKind::Direct | MoveKind::Castle => write!(f, "{}{}", self.from, self.landing),
        }?;
        self.promotion.map_or(Ok(()), |role| {
            f.write_char(role.letter().to_ascii_lowercase())
        })
    }
}

impl Position {
    /// `mv` in algebraic notation, such as `Bxc4>xf6+`, or `None` if it is not one of the legal
    /// moves.
    pub fn san(&self, mv: Move) -> Option<String> {
        self.is_legal(mv).then(|| self.spell(mv))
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
    pub fn move_number(&self) -> String {
        let mut text = String::new();
        self.write_move_number(&mut text);
        text
    }

    #[inline]
    pub(crate) fn write_move_number(&self, text: &mut String) {
        push_number(text, self.fullmove_number());
        text.push('.');
        if self.turn() == Color::Black {
            text.push_str("..");
        }
    }

    #[inline(always)]
    fn write_route(&self, text: &mut String, mv: Move, letters: Letters) {
        let captures = self.captures(mv);
        let (lead, end) = match mv.kind {
            MoveKind::Castle if CastlingSide::towards(mv.to) == CastlingSide::King => {
                return text.push_str("O-O");
            }
            MoveKind::Castle => return text.push_str("O-O-O"),
            MoveKind::Placement => ("O@", None),
            MoveKind::Step => match self.step_effect(mv.to) {
                StepEffect::Teleports { exit, .. } => ("O", Some(exit)),
                _ => ("O", None),
            },
            MoveKind::Direct | MoveKind::Passage => {
                self.push_mover(text, mv, letters);
                (
                    if captures.first() { "x" } else { "" },
                    mv.entry().map(|_| mv.to),
                )
            }
        };
        push_square(text, lead, mv.landing);
        if let Some(end) = end {
            push_square(text, if captures.second() { ">x" } else { ">" }, end);
        }
        if let Some(role) = mv.promotion {
            text.extend(['=', letters.symbol(role)]);
        }
    }

    #[inline(always)]
    fn push_mover(&self, text: &mut String, mv: Move, letters: Letters) {
        let file = mv.from.file();
        let rank = mv.from.rank();
        if mv.role == Role::Pawn {
            if file != mv.landing.file() {
                text.push(file.letter());
            }
            return;
        }
        text.push(letters.symbol(mv.role));
        let rivals = self.rivals(mv);
        let shares_file = (rivals & file).any();
        if rivals.any() && (!shares_file || (rivals & rank).any()) {
            text.push(file.letter());
        }
        if shares_file {
            text.push(rank.digit());
        }
    }
}

#[inline(always)]
fn push_square(text: &mut String, lead: &str, square: Square) {
    if !lead.is_empty() {
        text.push_str(lead);
    }
    text.push(square.file().letter());
    text.push(square.rank().digit());
}

/// `write!` would take a tenth of the time of `fmt`.
fn push_number(text: &mut String, number: u32) {
    if number >= 10 {
        push_number(text, number / 10);
    }
    text.push(char::from(b'0' + (number % 10) as u8));
}
