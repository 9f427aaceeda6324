//! Writing a move in algebraic or coordinate notation.

use std::fmt::{self, Write};

use super::{CheckMark, Language, Letters};
use crate::board::{Color, Role, Square};
use crate::rules::{Captures, CastlingSide, Move, MoveKind, Origin, Position, StepEffect};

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

    /// The language that a reader must be told. English needs no telling.
    pub(crate) fn tagged_language(self) -> Language {
        match (self.notation, self.letters) {
            (Notation::Algebraic, Letters::Of(language)) => language,
            _ => Language::English,
        }
    }

    /// A legal move of `position`, by its canonical route.
    pub(crate) fn spell(self, position: &Position, mv: Move) -> String {
        let san = San::new(position, position.canonical(mv), &position.after(mv));
        let mut text = String::with_capacity(12);
        self.write(&mut text, Some(&san));
        text
    }

    /// Appends the move, or a null move.
    #[inline(always)]
    pub(crate) fn write(self, text: &mut String, san: Option<&San>) {
        match (san, self.notation) {
            (None, _) => text.push_str("--"),
            (Some(san), Notation::Coordinate) => _ = write!(text, "{}", san.mv),
            (Some(san), Notation::Algebraic) => san.write(text, self.letters),
        }
    }
}

/// A move, with all that its algebraic spelling shows of its position. A game keeps its moves so,
/// and is written without being played again.
#[derive(Clone, Copy, Debug)]
pub struct San {
    pub mv: Move,
    /// What tells the piece from others that could make the move.
    origin: Origin,
    captures: Captures,
    /// The square after the `>`.
    end: Option<Square>,
    check: CheckMark,
}

impl San {
    #[inline(always)]
    pub fn new(before: &Position, mv: Move, after: &Position) -> San {
        let (file, rank) = (mv.from.file(), mv.from.rank());
        let has_others = before.board().pieces(before.turn(), mv.role).has_several();
        let (needs_file, needs_rank) = match mv.role {
            Role::Pawn => (file != mv.landing.file(), false),
            _ if !has_others => (false, false),
            _ => {
                let rivals = before.rivals(mv);
                let shares_file = (rivals & file).any();
                (
                    rivals.any() && (!shares_file || (rivals & rank).any()),
                    shares_file,
                )
            }
        };
        let end = match mv.kind {
            MoveKind::Step
                if let StepEffect::Teleports { exit, .. } = before.step_effect(mv.to) =>
            {
                Some(exit)
            }
            _ => mv.entry().map(|_| mv.to),
        };
        San {
            mv,
            origin: Origin {
                file: needs_file.then_some(file),
                rank: needs_rank.then_some(rank),
            },
            captures: before.captures(mv),
            end,
            check: after.check_mark(),
        }
    }

    #[inline(always)]
    fn write(&self, text: &mut String, letters: Letters) {
        let mv = self.mv;
        match mv.kind {
            MoveKind::Castle if CastlingSide::towards(mv.to) == CastlingSide::King => {
                text.push_str("O-O")
            }
            MoveKind::Castle => text.push_str("O-O-O"),
            MoveKind::Placement => push_square(text, "O@", mv.landing),
            MoveKind::Step => push_square(text, "O", mv.landing),
            MoveKind::Direct | MoveKind::Passage => {
                if mv.role != Role::Pawn {
                    text.push(letters.symbol(mv.role));
                }
                if let Some(file) = self.origin.file {
                    text.push(file.letter());
                }
                if let Some(rank) = self.origin.rank {
                    text.push(rank.digit());
                }
                let mark = if self.captures.first() { "x" } else { "" };
                push_square(text, mark, mv.landing);
            }
        }
        if let Some(end) = self.end {
            push_square(text, if self.captures.second() { ">x" } else { ">" }, end);
        }
        if let Some(role) = mv.promotion {
            text.extend(['=', letters.symbol(role)]);
        }
        if self.check != CheckMark::None {
            text.push_str(self.check.text());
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
        write_move_number(&mut text, self.fullmove_number(), self.turn());
        text
    }
}

#[inline]
pub fn write_move_number(text: &mut String, number: u32, turn: Color) {
    push_number(text, number);
    text.push('.');
    if turn == Color::Black {
        text.push_str("..");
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
