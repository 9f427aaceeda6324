//! Reading one move up to its first square, in any spelling. The first byte picks the parser.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{anychar, char, one_of, satisfy};
use nom::combinator::{opt, peek, recognize, rest, value, verify};
use nom::sequence::{preceded, terminated};

use super::atoms::*;
use super::{Language, figurine_role};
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
        match self.pattern {
            Pattern::Piece(piece) => piece.mover == Mover::Unnamed,
            Pattern::Step(step) => step.from.is_some(),
            _ => false,
        }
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
pub fn beginning(input: &str, language: Language) -> Parsed<'_, Pattern> {
    match input.bytes().next() {
        Some(b'a'..=b'h') => unlettered_move(input, language),
        Some(b'O' | b'o' | b'0' | b'@') => {
            castling(input).or_else(|_| placement.or(step).parse(input))
        }
        _ if let Ok(lettered) = lettered_move(input, language) => Ok(lettered),
        Some(b'P' | b'p') => placement.or(portal_word).parse(input),
        _ => capital_push.or(null_move).parse(input),
    }
}

/// `Nf3`, also with a small letter or a figurine, and `Pe4`.
#[inline(always)]
fn lettered_move(input: &str, language: Language) -> Parsed<'_, Pattern> {
    let (rest, role) = piece_letter(input, language)?;
    let mover = match role {
        // `Pxd5` is a short capture, by whichever pawn can make it.
        Role::Pawn if capture_mark(rest).is_ok() => return fail(),
        Role::Pawn if input.starts_with(['P', 'p']) => Mover::LetterP,
        _ => Mover::Role(role),
    };
    let (rest, piece) = squares(rest, mover)?;
    Ok((rest, Pattern::Piece(piece)))
}

/// `e4`, `exd5`, `g1f3`, and `bxc3`, whose `b` may be a bishop.
fn unlettered_move(input: &str, language: Language) -> Parsed<'_, Pattern> {
    let (rest, mut piece) = match input.strip_prefix('b') {
        Some(rest) if language == Language::English && !rest.starts_with(is_digit) => {
            squares(rest, Mover::SmallB)?
        }
        _ => squares(input, Mover::Role(Role::Pawn))?,
    };
    if piece.mover != Mover::SmallB && piece.origin.rank.is_some() {
        piece.mover = Mover::Unnamed;
    }
    Ok((rest, Pattern::Piece(piece)))
}

/// A move of which only the piece and the square are written.
pub const fn move_to(mover: Mover, square: Square) -> PiecePattern {
    PiecePattern {
        mover,
        origin: Origin {
            file: None,
            rank: None,
        },
        square,
        end: None,
        promotion: None,
        captures: Captures::Neither,
    }
}

/// As much of a square as is written.
#[inline(always)]
pub fn origin(input: &str) -> Parsed<'_, Origin> {
    let (rest, (file, rank)) = (opt(file), opt(rank)).parse(input)?;
    Ok((rest, Origin { file, rank }))
}

/// `f3`, `xf3`, `gf3`, `1xf3` or `g1-f3`: a square is an origin only if another follows.
#[inline(always)]
fn squares(input: &str, mover: Mover) -> Parsed<'_, PiecePattern> {
    let (input, origin) = origin(input)?;
    let Ok((rest, (captures, square))) = joined_square(input) else {
        let square = origin.square();
        return square.map_or(fail(), |square| Ok((input, move_to(mover, square))));
    };
    let piece = PiecePattern {
        origin,
        captures: Captures::on(captures, false),
        ..move_to(mover, square)
    };
    Ok((rest, piece))
}

/// A square, after a dash, a capture mark or neither; and whether it was a capture mark.
#[inline(always)]
pub fn joined_square(input: &str) -> Parsed<'_, (bool, Square)> {
    if let Ok((rest, square)) = square(input) {
        return Ok((rest, (false, square)));
    }
    (alt((value(true, capture_mark), value(false, dash))), square).parse(input)
}

pub fn capture_mark(input: &str) -> Parsed<'_, char> {
    satisfy(|c| matches!(c, 'x' | 'X' | ':' | '×'))(input)
}

/// `--`, `---`, `Z0` or `<>`. The third dash of `---+` belongs to an annotation.
fn null_move(input: &str) -> Parsed<'_, Pattern> {
    let third = terminated(dash, peek(verify(rest, at_word_end)));
    let dashes = recognize((dash, dash, opt(third)));
    value(Pattern::Null, alt((tag("Z0"), tag("<>"), dashes))).parse(input)
}

/// A letter of either case, unless it is a file, or a figurine.
#[inline(always)]
pub fn piece_letter(input: &str, language: Language) -> Parsed<'_, Role> {
    let role = |letter: u8| match letter {
        b'a'..=b'h' => None,
        _ => language.role(letter.to_ascii_uppercase()),
    };
    ascii_as(input, role).or_else(|_| figurine(input))
}

pub fn figurine(input: &str) -> Parsed<'_, Role> {
    let presentation = one_of("\u{fe0e}\u{fe0f}");
    terminated(anychar.map_opt(figurine_role), opt(presentation)).parse(input)
}

/// `E4`: the one place where a capital is a file.
fn capital_push(input: &str) -> Parsed<'_, Pattern> {
    let (rest, square) = square_in_any_case(input)?;
    Ok((rest, Pattern::Piece(move_to(Mover::CapitalFile, square))))
}

fn letter_o(input: &str) -> Parsed<'_, char> {
    satisfy(|c| matches!(c, 'O' | 'o' | '0'))(input)
}

#[inline(always)]
fn next_letter_o(input: &str) -> Parsed<'_, char> {
    letter_o(input.strip_prefix(is_dash).unwrap_or(input))
}

#[inline(always)]
fn castling(input: &str) -> Parsed<'_, Pattern> {
    let (input, _) = next_letter_o(letter_o(input)?.0)?;
    // The zero of `O-O0-1` belongs to the result.
    let mut black_wins = (char('0'), dash.or(char(':')), char('1'));
    Ok(match next_letter_o(input) {
        Ok((rest, _)) if black_wins.parse(input).is_err() => {
            (rest, Pattern::Castle(CastlingSide::Queen))
        }
        _ => (input, Pattern::Castle(CastlingSide::King)),
    })
}

/// `O@e4`, `P@e4` or `@e4`.
fn placement(input: &str) -> Parsed<'_, Pattern> {
    let sign = (opt(alt((letter_o, one_of("Pp")))), char('@'));
    preceded(sign, square_in_any_case.map(Pattern::Placement)).parse(input)
}

/// `portal e4`, `portal @e4` or `portal e4-e5`.
fn portal_word(input: &str) -> Parsed<'_, Pattern> {
    let (input, _) = tag_no_case("portal").parse(input)?;
    let step = verify(step_squares, |step| step.from.is_some()).map(Pattern::Step);
    alt((placement, step, square_in_any_case.map(Pattern::Portal))).parse(skip_space(input))
}

fn step(input: &str) -> Parsed<'_, Pattern> {
    preceded(letter_o, step_squares.map(Pattern::Step)).parse(input)
}

/// A portal's origin is a whole square, or is not written.
fn step_squares(input: &str) -> Parsed<'_, StepPattern> {
    let (rest, written) = squares(input, Mover::Unnamed)?;
    let step = StepPattern {
        from: written.origin.square(),
        captures: written.captures,
        ..StepPattern::to(written.square)
    };
    if step.from.is_none() && written.origin != Origin::default() {
        return fail();
    }
    Ok((rest, step))
}

/// Whether a move ends here for certain, as nearly all do.
#[inline(always)]
pub fn is_sure_end(input: &[u8]) -> bool {
    input.first().is_none_or(|&byte| byte <= b' ')
}
