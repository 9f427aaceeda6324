//! Reading one move up to its first square, in any spelling. The first byte picks the parser.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::combinator::{not, opt, value, verify};
use nom::sequence::{preceded, terminated};

use super::Language;
use super::atoms::*;
use super::language::figurine_role;
use crate::board::{Role, Square};
use crate::rules::{
    CapturePattern, Captures, CastlingSide, Mover, Origin, Pattern, PiecePattern, StepPattern,
};

/// A move as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub pattern: Pattern,
    pub check: CheckMark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CheckMark {
    None,
    Check,
    Mate,
    /// `++`, which some write for a double check and some for mate.
    Double,
}

impl From<Pattern> for WrittenMove {
    #[inline(always)]
    fn from(pattern: Pattern) -> WrittenMove {
        WrittenMove {
            pattern,
            check: CheckMark::None,
        }
    }
}

impl WrittenMove {
    /// Whether it is in coordinate notation, which needs no `x`, `+` or `#`.
    pub fn is_coordinate(&self) -> bool {
        matches!(
            self.pattern,
            Pattern::Piece(PiecePattern {
                mover: Mover::Unnamed,
                ..
            }) | Pattern::Step(StepPattern { from: Some(_), .. })
        )
    }

    /// Whether the whole starting square is written, as in `g1f3` and `Ng1f3`. Such a move needs no
    /// `x`.
    pub fn has_full_origin(&self) -> bool {
        self.is_coordinate()
            || matches!(self.pattern, Pattern::Piece(piece) if piece.origin.square().is_some())
    }

    /// Whether it is written with a `>` part.
    pub fn has_end(&self) -> bool {
        matches!(
            self.pattern,
            Pattern::Piece(PiecePattern { end: Some(_), .. })
                | Pattern::Capture(CapturePattern { end: Some(_), .. })
                | Pattern::Step(StepPattern { end: Some(_), .. })
        )
    }
}

/// A move up to its first square. `move_ending` reads the rest.
#[inline(always)]
pub fn beginning(input: &[u8], language: Language) -> Parsed<'_, Pattern> {
    let Some((&first, rest)) = input.split_first() else {
        return fail();
    };
    let parsed = match language.role(first) {
        Some(role) if role != Role::Pawn => piece_move(rest, Mover::Role(role)),
        _ if (b'a'..=b'h').contains(&first) => unlettered_move(input, language),
        _ if first == b'O' && rest.starts_with(b"@") => placement(input),
        _ if first == b'O' => castling(input),
        _ => fail(),
    };
    parsed.or_else(|_| rare_beginning(input, language))
}

#[inline(always)]
fn piece_move(input: &[u8], mover: Mover) -> Parsed<'_, Pattern> {
    let (rest, (origin, captures, square)) = squares(input)?;
    Ok((rest, piece_pattern(mover, origin, captures, square)))
}

/// `e4`, `exd5`, `g1f3`, and `bxc3`, whose `b` may be a bishop.
#[inline(always)]
fn unlettered_move(input: &[u8], language: Language) -> Parsed<'_, Pattern> {
    if let [b'b', second, ..] = input
        && !second.is_ascii_digit()
        && language == Language::English
    {
        return piece_move(&input[1..], Mover::SmallB);
    }
    let (rest, (origin, captures, square)) = squares(input)?;
    let mover = if origin.rank.is_some() {
        Mover::Unnamed
    } else {
        Mover::Role(Role::Pawn)
    };
    Ok((rest, piece_pattern(mover, origin, captures, square)))
}

/// A move as far as its first square. An exit or a promotion is added by its ending.
#[inline(always)]
fn piece_pattern(mover: Mover, origin: Origin, captures: Captures, square: Square) -> Pattern {
    Pattern::Piece(PiecePattern {
        mover,
        origin,
        square,
        end: None,
        promotion: None,
        captures,
    })
}

/// `f3`, `xf3`, `gf3`, `1xf3` or `g1-f3`, read in one pass: a square is an origin only if another
/// follows.
#[inline(always)]
fn squares(input: &[u8]) -> Parsed<'_, (Origin, Captures, Square)> {
    let (input, file) = opt(file).parse(input)?;
    let (input, rank) = opt(rank).parse(input)?;
    let origin = Origin { file, rank };
    let target = if is_sure_end(input) {
        fail()
    } else {
        joined_square(input)
    };
    match (target, origin.square()) {
        (Ok((rest, (captures, square))), _) => {
            Ok((rest, (origin, Captures::on(captures, false), square)))
        }
        (Err(_), Some(square)) => Ok((input, (Origin::default(), Captures::Neither, square))),
        (Err(error), None) => Err(error),
    }
}

/// A square, after a dash, a capture mark or neither; and whether it was a capture mark.
#[inline(always)]
pub fn joined_square(input: &[u8]) -> Parsed<'_, (bool, Square)> {
    let (input, captures) = match input {
        [b'x', rest @ ..] => (rest, true),
        [b'a'..=b'h', ..] => (input, false),
        _ => rare_joint(input)?,
    };
    let (rest, square) = square(input)?;
    Ok((rest, (captures, square)))
}

#[inline(never)]
fn rare_joint(input: &[u8]) -> Parsed<'_, bool> {
    alt((value(false, dash), value(true, capture_mark))).parse(input)
}

pub fn capture_mark(input: &[u8]) -> Parsed<'_, ()> {
    char_if(input, |c| matches!(c, 'x' | 'X' | ':' | '×'))
}

#[inline(never)]
fn rare_beginning(input: &[u8], language: Language) -> Parsed<'_, Pattern> {
    if let [b'O' | b'o' | b'0' | b'@', ..] = input {
        return alt((castling, placement, step)).parse(input);
    }
    alt((
        |input| lettered_move(input, language),
        capital_push,
        null_move,
        placement,
        portal_in_words,
    ))
    .parse(input)
}

/// A move with a small letter, a `P` or a figurine.
fn lettered_move(input: &[u8], language: Language) -> Parsed<'_, Pattern> {
    let (rest, role) = piece_letter(input, language)?;
    // `Pxd5` is a short capture, by whichever pawn can make it.
    if role == Role::Pawn && capture_mark(rest).is_ok() {
        return fail();
    }
    let is_letter_p = role == Role::Pawn && input[0].is_ascii();
    piece_move(
        rest,
        if is_letter_p {
            Mover::LetterP
        } else {
            Mover::Role(role)
        },
    )
}

/// `--`, `---`, `Z0` or `<>`. The third dash of `---+` belongs to an annotation.
fn null_move(input: &[u8]) -> Parsed<'_, Pattern> {
    let dashes = (dash, dash, opt(terminated(dash, word_end)));
    value(
        Pattern::Null,
        alt((value((), alt((tag("Z0"), tag("<>")))), value((), dashes))),
    )
    .parse(input)
}

fn word_end(input: &[u8]) -> Parsed<'_, ()> {
    if at_word_end(input) {
        Ok((input, ()))
    } else {
        fail()
    }
}

/// A letter of either case, unless it is a file, or a figurine.
pub fn piece_letter(input: &[u8], language: Language) -> Parsed<'_, Role> {
    let letter = |input| byte_as(input, |letter| language.role(letter.to_ascii_uppercase()));
    alt((preceded(not(file), letter), figurine)).parse(input)
}

pub fn figurine(input: &[u8]) -> Parsed<'_, Role> {
    let presentation = alt((tag("\u{fe0e}"), tag("\u{fe0f}")));
    terminated(|input| char_as(input, figurine_role), opt(presentation)).parse(input)
}

/// `E4`: the one place where a capital is a file.
fn capital_push(input: &[u8]) -> Parsed<'_, Pattern> {
    square_in_any_case
        .map(|square| {
            piece_pattern(
                Mover::CapitalFile,
                Origin::default(),
                Captures::Neither,
                square,
            )
        })
        .parse(input)
}

fn letter_o(input: &[u8]) -> Parsed<'_, ()> {
    byte_as(input, |letter| {
        matches!(letter, b'O' | b'o' | b'0').then_some(())
    })
}

fn castling(input: &[u8]) -> Parsed<'_, Pattern> {
    let another = || preceded(opt(dash), letter_o);
    // The zero of `O-O0-1` belongs to the result.
    let black_wins = (byte(b'0'), alt((dash, byte(b':'))), byte(b'1'));
    let side = |third: Option<()>| {
        if third.is_some() {
            CastlingSide::Queen
        } else {
            CastlingSide::King
        }
    };
    preceded(
        (letter_o, another()),
        opt(preceded(not(black_wins), another())),
    )
    .map(side)
    .map(Pattern::Castle)
    .parse(input)
}

/// `O@e4`, `P@e4` or `@e4`.
fn placement(input: &[u8]) -> Parsed<'_, Pattern> {
    let letter = alt((letter_o, byte(b'P'), byte(b'p')));
    preceded((opt(letter), byte(b'@')), square_in_any_case)
        .map(Pattern::Placement)
        .parse(input)
}

/// `portal e4`, `portal @e4` or `portal e4-e5`.
fn portal_in_words(input: &[u8]) -> Parsed<'_, Pattern> {
    let (input, _) = tag_no_case("portal").parse(input)?;
    let with_origin = verify(step_squares, |step| step.from.is_some());
    alt((
        placement,
        with_origin.map(Pattern::Step),
        square_in_any_case.map(Pattern::Portal),
    ))
    .parse(skip_space(input))
}

fn step(input: &[u8]) -> Parsed<'_, Pattern> {
    preceded(letter_o, step_squares)
        .map(Pattern::Step)
        .parse(input)
}

fn step_squares(input: &[u8]) -> Parsed<'_, StepPattern> {
    let (rest, (origin, captures, to)) = squares(input)?;
    if origin.square().is_none() && origin != Origin::default() {
        return fail();
    }
    let from = origin.square();
    Ok((
        rest,
        StepPattern {
            from,
            captures,
            ..StepPattern::to(to)
        },
    ))
}

/// Whether a move ends here for certain, as nearly all do.
#[inline(always)]
pub fn is_sure_end(input: &[u8]) -> bool {
    input.first().is_none_or(|&byte| byte <= b' ')
}
