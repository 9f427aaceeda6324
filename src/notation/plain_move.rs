//! A quick reading of the commonest moves. Whatever it declines is left to `read_move`.

use super::read_move::is_sure_end;
use super::{CheckMark, Language, WrittenMove};
use crate::board::{File, Rank, Role, Square};
use crate::rules::{Captures, Mover, Origin, Pattern, PiecePattern, StepPattern};

/// What stands before a move's first square.
#[derive(Clone, Copy)]
enum Lead {
    Piece(Mover, Option<File>),
    Portal,
    Unusual,
}

const LANGUAGES: usize = Language::ALL.len();

/// By language, its length and its first byte: the lead of `e4`, of `Nf3` and `Oe5`, and of `Nxf3`
/// and `exd5`.
static LEADS: [[[Lead; 256]; 3]; LANGUAGES] = {
    let pawn = Mover::Role(Role::Pawn);
    let mut table = [[[Lead::Piece(pawn, None); 256]; 3]; LANGUAGES];
    let mut i = 0;
    while i < LANGUAGES * 256 {
        let language = Language::ALL[i / 256];
        let first = (i % 256) as u8;
        let [_, quiet, capture] = &mut table[i / 256];
        (quiet[i % 256], capture[i % 256]) = match (language.role(first), first) {
            (Some(Role::Pawn), _) => (Lead::Unusual, Lead::Unusual),
            (Some(role), _) => (
                Lead::Piece(Mover::Role(role), None),
                Lead::Piece(Mover::Role(role), None),
            ),
            (None, b'O') => (Lead::Portal, Lead::Unusual),
            (None, b'b') if matches!(language, Language::English) => {
                (Lead::Unusual, Lead::Piece(Mover::SmallB, None))
            }
            (None, b'a'..=b'h') => (
                Lead::Unusual,
                Lead::Piece(pawn, Some(File::ALL[(first - b'a') as usize])),
            ),
            (None, _) => (Lead::Unusual, Lead::Unusual),
        };
        i += 1;
    }
    table
};

/// A lead and a square, then perhaps a `>` part and a `+`, before white space. The shapes come in
/// no order that a processor could predict, so they are told apart by arithmetic instead of by
/// branches.
#[inline(always)]
pub fn plain_move(input: &[u8], language: Language) -> Option<(&[u8], WrittenMove)> {
    // The longest is `Nxf3>xa5+`. With that much at hand, no index needs a check.
    let word = input.first_chunk::<10>()?;
    let square_at = |at: usize| {
        Some(Square::new(
            File::from_letter(word[at])?,
            Rank::from_digit(word[at + 1])?,
        ))
    };
    let lead = usize::from(word[1] >= b'a') + usize::from(word[1] == b'x');
    let square = square_at(lead)?;
    let mut length = lead + 2;
    let mut end = None;
    let mut captures = Captures::on(lead == 2, false);
    if word[length] == b'>' {
        let captures_on_exit = word[length + 1] == b'x';
        length += 3 + usize::from(captures_on_exit);
        end = Some(square_at(length - 2)?);
        captures = Captures::on(lead == 2, captures_on_exit);
    }
    let checks = word[length] == b'+';
    length += usize::from(checks);
    if !is_sure_end(&word[length..]) {
        return None;
    }
    let pattern = match LEADS[language as usize][lead][usize::from(word[0])] {
        Lead::Piece(mover, file) => {
            let origin = Origin { file, rank: None };
            Pattern::Piece(PiecePattern {
                mover,
                origin,
                square,
                end,
                promotion: None,
                captures,
            })
        }
        Lead::Portal => Pattern::Step(StepPattern {
            from: None,
            to: square,
            end,
            promotion: None,
            captures,
        }),
        Lead::Unusual => return None,
    };
    let check = if checks {
        CheckMark::Check
    } else {
        CheckMark::None
    };
    Some((&input[length..], WrittenMove { pattern, check }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::ppgn::read_move;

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
                    let text = format!("{first}{middle}{ending} e5 2. Nf3");
                    if let Some(plain) = plain_move(text.as_bytes(), language) {
                        assert_eq!(
                            Ok(plain),
                            read_move(text.as_bytes(), language),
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
