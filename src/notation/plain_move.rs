//! A quick reading of the commonest moves. Whatever it declines is left to `whole_move`.

use super::read_move::{is_sure_end, move_to};
use super::{CheckMark, Language, WrittenMove};
use crate::board::{File, Rank, Role, Square};
use crate::rules::{Captures, Mover, Pattern, PiecePattern, StepPattern};

/// What stands before a move's first square, as a place in `MOVES`: a role, the same with an `x`, a
/// file with an `x`, a small `b` with an `x`, or the `O` of a portal.
type Lead = u8;

const QUIET: Lead = 0;
const CAPTURE: Lead = 6;
const FILE: Lead = 12;
const SMALL_B: Lead = 20;
const PORTAL: Lead = 21;
const UNUSUAL: Lead = 22;

const LANGUAGES: usize = Language::ALL.len();

/// By language, its length and its first byte: the lead of `e4`, of `Nf3` and `Oe5`, and of `Nxf3`
/// and `exd5`.
static LEADS: [[[Lead; 256]; 3]; LANGUAGES] = {
    let mut table = [[[QUIET + Role::Pawn as u8; 256]; 3]; LANGUAGES];
    let mut i = 0;
    while i < LANGUAGES * 256 {
        let language = Language::ALL[i / 256];
        let first = (i % 256) as u8;
        let [_, quiet, capture] = &mut table[i / 256];
        (quiet[i % 256], capture[i % 256]) = match (language.role(first), first) {
            (Some(Role::Pawn), _) => (UNUSUAL, UNUSUAL),
            (Some(role), _) => (QUIET + role as u8, CAPTURE + role as u8),
            (None, b'O') => (PORTAL, UNUSUAL),
            (None, b'b') if matches!(language, Language::English) => (UNUSUAL, SMALL_B),
            (None, b'a'..=b'h') => (UNUSUAL, FILE + first - b'a'),
            (None, _) => (UNUSUAL, UNUSUAL),
        };
        i += 1;
    }
    table
};

/// By lead and square. To copy a move is quicker than to put it together.
static MOVES: [[WrittenMove; 64]; UNUSUAL as usize] = {
    let null = WrittenMove {
        pattern: Pattern::Null,
        check: CheckMark::None,
    };
    let mut table = [[null; 64]; UNUSUAL as usize];
    let mut i = 0;
    while i < 64 * UNUSUAL as usize {
        table[i / 64][i % 64].pattern = pattern((i / 64) as Lead, Square::nth((i % 64) as u8));
        i += 1;
    }
    table
};

const fn pattern(lead: Lead, square: Square) -> Pattern {
    let mut piece = move_to(Mover::Role(Role::Pawn), square);
    match lead {
        QUIET..FILE => piece.mover = Mover::Role(Role::ALL[(lead % CAPTURE) as usize]),
        FILE..SMALL_B => piece.origin.file = Some(File::ALL[(lead - FILE) as usize]),
        SMALL_B => piece.mover = Mover::SmallB,
        _ => return Pattern::Step(StepPattern::to(square)),
    }
    if lead >= CAPTURE {
        piece.captures = Captures::First;
    }
    Pattern::Piece(piece)
}

/// The text from where a token starts. With this much at hand, no index needs a check: the longest
/// plain move is `Nxf3>xa5+`.
pub type Lookahead = [u8; 12];

/// A lead and a square, then perhaps a `>` part and a `+`, before white space. The shapes come in
/// no order that a processor could predict, so they are told apart by arithmetic instead of by
/// branches.
#[inline(always)]
pub fn plain_move(word: &Lookahead, language: Language) -> Option<(usize, WrittenMove)> {
    let lead_length = usize::from(word[1] >= b'a') + usize::from(word[1] == b'x');
    let square = square_at(word, lead_length)?;
    let lead = LEADS[language as usize][lead_length][usize::from(word[0])];
    let written = &MOVES.get(usize::from(lead))?[square.index()];
    let length = lead_length + 2;
    if is_sure_end(&word[length..]) {
        return Some((length, *written));
    }
    with_ending(word, length, *written)
}

/// The move with the `>` part or the `+` that stands at `length`, and its whole length.
#[inline(always)]
fn with_ending(
    word: &Lookahead,
    mut length: usize,
    mut written: WrittenMove,
) -> Option<(usize, WrittenMove)> {
    if word[length] == b'>' {
        let captures_on_exit = word[length + 1] == b'x';
        length += 3 + usize::from(captures_on_exit);
        if let Pattern::Piece(PiecePattern { end, captures, .. })
        | Pattern::Step(StepPattern { end, captures, .. }) = &mut written.pattern
        {
            *end = Some(square_at(word, length - 2)?);
            *captures = Captures::on(captures.first(), captures_on_exit);
        }
    }
    if word[length] == b'+' {
        written.check = CheckMark::Check;
        length += 1;
    }
    is_sure_end(&word[length..]).then_some((length, written))
}

#[inline(always)]
fn square_at(word: &Lookahead, at: usize) -> Option<Square> {
    Some(Square::new(
        File::from_letter(word[at])?,
        Rank::from_digit(word[at + 1])?,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::ppgn::whole_move;

    #[test]
    fn whatever_is_read_here_is_read_the_same_in_full() {
        let mut read = 0;
        for (language, first) in Language::ALL
            .into_iter()
            .flat_map(|language| ('A'..='z').map(move |c| (language, c)))
        {
            for middle in [
                "4", "e4", "xe4", "x4", "xx4", "be4", "1e4", "@e4", "-O", "e9",
            ] {
                for ending in [
                    "", "+", "++", "+-", "#", "=Q", "q", ">a5", ">xa5+", ">a", ">a5>b6", "a5", "!",
                ] {
                    let text = format!("{first}{middle}{ending} e5 2. Nf3 Nc6");
                    let word = text.as_bytes().first_chunk().unwrap();
                    if let Some((length, written)) = plain_move(word, language) {
                        assert_eq!(
                            Ok((&text[length..], written)),
                            whole_move(&text, language),
                            "{text} in {language}"
                        );
                        read += 1;
                    }
                }
            }
        }
        assert!(read > 400, "only {read} were plain");
    }
}
