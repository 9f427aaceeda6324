//! What stands on a sheet for one move.

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::board::{File, Rank, Role, Square};
use crate::diagnostic::Span;
use crate::notation::ppgn::{GameText, Word};
use crate::notation::{CheckMark, Language, WrittenMove, figurine_role};
use crate::rules::{Captures, CastlingSide, Move, MoveKind, Mover, Origin, Pattern};

/// A move's letters, digits, `@` and `>`, without its other marks.
pub type Letters = ArrayVec<u8, 12>;

#[derive(Clone)]
pub struct Cell {
    pub span: Span,
    /// Its tokens. Those up to the next cell are its notes.
    pub tokens: Range<usize>,
    pub content: Content,
    /// What the reader takes it for.
    pub written: Option<WrittenMove>,
    pub letters: Letters,
    pub captures: Captures,
    pub check: CheckMark,
    /// A blank cell with a `?` stands for a move that was played.
    pub has_question_mark: bool,
    /// The ply at which the move numbers put it, from the start of the sheet.
    pub numbered_ply: i64,
    pub number: Number,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// A move, or what was meant as one.
    Move,
    /// A word or a number, which may be a garbled move.
    Word,
    /// An empty cell, `--` or `???`.
    Blank,
}

/// What the number before a cell says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Number {
    Nothing,
    /// It counts on from the cells before it.
    CountsOn,
    Jumps,
}

impl Cell {
    /// The cell for `text`, which is a slice of the text of `game`.
    pub fn new(
        game: &GameText<'_>,
        text: &str,
        tokens: Range<usize>,
        written: Option<WrittenMove>,
    ) -> Cell {
        let language = game.language;
        let content = match written {
            _ if !text.contains(char::is_alphanumeric) || text == "Z0" => Content::Blank,
            None if Word::of(text, language) == Word::Prose || is_quantity(text) => Content::Word,
            _ => Content::Move,
        };
        let (before_exit, exit) = text.split_once(['>', '→', '(', '/']).unwrap_or((text, ""));
        let has_x = |part: &str| part.contains(['x', 'X', '×', ':']);
        let check = match written {
            Some(written) => written.check,
            None if text.contains('#') => CheckMark::Mate,
            None if text.contains('+') => CheckMark::Check,
            None => CheckMark::None,
        };
        let is_plain = !text.starts_with(|c: char| matches!(c, '1'..='9')) && !text.ends_with(')');
        let pattern = written.filter(|_| is_plain).map(|it| it.pattern);
        let spelled = pattern.map(|pattern| letters_of(pattern, language));
        Cell {
            span: Span::of(text, game.text),
            tokens,
            content,
            written,
            letters: spelled.unwrap_or_else(|| garbled_letters(text, language)),
            captures: match pattern {
                Some(Pattern::Piece(piece)) => piece.captures,
                _ => Captures::on(has_x(before_exit), has_x(exit)),
            },
            check,
            has_question_mark: text.contains('?'),
            numbered_ply: 0,
            number: Number::Nothing,
        }
    }

    pub fn pattern(&self) -> Option<Pattern> {
        Some(self.written?.pattern)
    }

    /// Its letters, and then one character for its capture marks and one for its check mark.
    pub fn characters(&self) -> impl Iterator<Item = u8> {
        let capture = self.captures.any().then_some(b'x');
        let check = (self.check != CheckMark::None).then_some(b'+');
        self.letters.iter().copied().chain(capture).chain(check)
    }

    /// Whether the cell has the file or the rank of the square where `mv` lands, before any portal.
    /// Castling always counts.
    pub fn shares_file_or_rank(&self, mv: Move) -> bool {
        mv.kind == MoveKind::Castle || name(mv.landing).any(|c| self.letters.contains(&c))
    }

    pub fn is_same_move(&self, other: &Cell) -> bool {
        self.content == Content::Move && self.letters == other.letters
    }

    /// The square, if this is a king's move to d4, e4, d5 or e5.
    pub fn king_to_centre(&self) -> Option<Square> {
        let Pattern::Piece(piece) = self.written?.pattern else {
            return None;
        };
        let is_central = matches!(piece.square.file(), File::D | File::E)
            && matches!(piece.square.rank(), Rank::Fourth | Rank::Fifth);
        (piece.mover == Mover::Role(Role::King) && is_central).then_some(piece.square)
    }
}

/// A number, with or without a unit: `12`, `9s`. But `93` and `64` look like `g3` and `b4`.
fn is_quantity(text: &str) -> bool {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_like_square = matches!(text.as_bytes(), [b'6' | b'9', b'1'..=b'8']);
    unit.len() < text.len() && unit.bytes().all(|c| c.is_ascii_lowercase()) && !is_like_square
}

pub fn letter(role: Role, language: Language) -> u8 {
    language.capital(role) as u8
}

pub fn name(squares: impl Into<Origin>) -> impl Iterator<Item = u8> {
    let Origin { file, rank } = squares.into();
    let characters = [file.map(File::letter), rank.map(Rank::digit)];
    characters.into_iter().flatten().map(|c| c as u8)
}

/// The same letters for every spelling that the reader takes as this pattern.
fn letters_of(pattern: Pattern, language: Language) -> Letters {
    let mover = |mover| match mover {
        Mover::Role(Role::Pawn) | Mover::Unnamed | Mover::CapitalFile => None,
        Mover::Role(role) => Some(letter(role, language)),
        Mover::LetterP => Some(b'P'),
        Mover::SmallB => Some(b'b'),
    };
    let mut letters = Letters::new();
    let (end, promotion) = match pattern {
        Pattern::Piece(piece) => {
            letters.extend(mover(piece.mover));
            letters.extend(name(piece.origin).chain(name(piece.square)));
            if piece.mover == Mover::CapitalFile {
                letters[0].make_ascii_uppercase();
            }
            (piece.end, piece.promotion)
        }
        Pattern::Capture(capture) => {
            letters.extend(mover(capture.mover));
            letters.extend(name(capture.origin.get()));
            letters.extend(capture.victim.map(|role| letter(role, language)));
            letters.extend(name(capture.target.get()));
            (capture.end, capture.promotion)
        }
        Pattern::Step(step) => {
            letters.push(b'O');
            letters.extend(step.from.into_iter().chain([step.to]).flat_map(name));
            (step.end, step.promotion)
        }
        Pattern::Portal(square) => return b"O".iter().copied().chain(name(square)).collect(),
        Pattern::Placement(square) => return b"O@".iter().copied().chain(name(square)).collect(),
        Pattern::Castle(side) => return castling(side),
        Pattern::Null => (None, None),
    };
    if let Some(end) = end {
        letters.push(b'>');
        letters.extend(name(end));
    }
    letters.extend(promotion.map(|role| letter(role, language)));
    letters
}

pub fn castling(side: CastlingSide) -> Letters {
    std::iter::repeat_n(b'O', if side == CastlingSide::King { 2 } else { 3 }).collect()
}

/// The Latin letter that a Cyrillic one looks like.
fn as_latin(character: char) -> char {
    let mut pairs = std::iter::zip("ОоВКасех".chars(), "OoBKacex".chars());
    pairs
        .find(|&(cyrillic, _)| cyrillic == character)
        .map_or(character, |(_, latin)| latin)
}

fn garbled_letters(text: &str, language: Language) -> Letters {
    let characters = text.chars().map(as_latin);
    let is_castling = characters
        .clone()
        .all(|c| !c.is_alphanumeric() || "Oo0".contains(c));
    let letters = characters.filter_map(|c| match c {
        'o' | '0' if is_castling => Some(b'O'),
        'x' | 'X' => None,
        '>' | '→' | '(' | '/' => Some(b'>'),
        '@' => Some(b'@'),
        _ if c.is_ascii_alphanumeric() => Some(c as u8),
        _ if let Some(role) = figurine_role(c) => Some(letter(role, language)),
        _ => c.is_alphanumeric().then_some(b'?'),
    });
    letters.take(Letters::new().capacity()).collect()
}
