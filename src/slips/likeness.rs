//! How close a written token is to the spellings of a legal move.

use super::kind::{Slip, cost};
use super::mismatch::Mismatch;
use super::translation::read_in;
use crate::board::Role;
use crate::notation::{Language, Letters, figurine_role, is_dash};
use crate::rules::{Move, MoveKind, Pattern, Position};

/// The cost of one wrong character. Smaller costs order the moves that are equally many characters
/// away.
pub const ONE_SLIP: usize = 8;

/// No move has a longer spelling, so the rest of a token tells nothing.
const LONGEST: usize = 16;

/// A token, with the differences of style taken out.
pub struct Likeness {
    letters: Letters,
    text: Vec<char>,
    /// Without `x`, `+` and `#`, which people leave out.
    bare: Vec<char>,
    /// Whether it has enough squares to be a coordinate or long algebraic move.
    is_long: bool,
    /// What it says, if it is a move.
    pattern: Option<Pattern>,
}

impl Likeness {
    pub fn new(token: &str, language: Language) -> Likeness {
        let letters = Letters::Of(language);
        let text = without_style(token, letters);
        let is_long = text.iter().filter(|c| c.is_ascii_digit()).count()
            > 1 + usize::from(text.contains(&'>'));
        Likeness {
            letters,
            bare: bare(&text),
            is_long: is_long || text.first().is_some_and(char::is_ascii_lowercase),
            text,
            pattern: read_in(language, token).map(|written| written.pattern),
        }
    }

    pub fn len(&self) -> usize {
        self.text.len()
    }

    /// Less than `2 * ONE_SLIP` when one slip is enough.
    pub fn cost(&self, before: &Position, mv: Move) -> usize {
        let san = before.spell_route(mv, self.letters);
        let mut spellings = vec![(0, san.clone())];
        if self.is_long {
            spellings.push((1, mv.to_string()));
            if mv.role != Role::Pawn && !mv.moves_portal() {
                spellings.push((1, format!("{}{mv}", self.letters.symbol(mv.role))));
            }
        }
        if let Some((short, _)) = san.split_once('>') {
            spellings.push((
                if mv.kind == MoveKind::Step { 2 } else { 5 },
                short.to_owned(),
            ));
        }
        let check = before.after(mv).check_mark().text();
        let costs = spellings
            .into_iter()
            .map(|(extra, spelling)| extra + self.distance(&(spelling + check)));
        // One slip may change several characters, as in `fxe5` for `cxd5`.
        let mismatch = self
            .pattern
            .map(|pattern| Mismatch::between(&pattern, before, mv));
        let mirrored = mismatch
            .filter(Mismatch::is_one_mirroring)
            .map(|_| 2 * ONE_SLIP - 1);
        costs.chain(mirrored).min().unwrap_or(usize::MAX)
    }

    /// The slips behind a token that is no move, whose parts cannot be compared one by one.
    pub fn mismatch(&self, before: &Position, mv: Move) -> Mismatch {
        let (slip, cost) = match self.cost(before, mv) / ONE_SLIP {
            0 => (Slip::Character, cost::DETAIL),
            1 => (Slip::Character, cost::ILLEGIBLE),
            2 if self.len() > 2 => (Slip::Character, cost::LETTER),
            _ => (Slip::Illegible, cost::LETTER + cost::REMARK),
        };
        Mismatch { slip, cost }
    }

    fn distance(&self, spelling: &str) -> usize {
        let spelling = without_style(spelling, self.letters);
        edits(&self.text, &spelling).min(3 + edits(&self.bare, &bare(&spelling)))
    }
}

/// A wrong letter case is the smallest slip, and a wrong character is likelier than a missing or
/// extra one.
fn edits(written: &[char], spelling: &[char]) -> usize {
    if written.len() == spelling.len() {
        let wrong: Vec<_> = written
            .iter()
            .zip(spelling)
            .filter(|(a, b)| !a.eq_ignore_ascii_case(b))
            .collect();
        match wrong[..] {
            [] => return usize::from(written != spelling),
            [(&a, &b)] => return ONE_SLIP + usize::from(u32::from(a).abs_diff(b.into()) > 1),
            _ => {}
        }
    }
    ONE_SLIP * strsim::generic_damerau_levenshtein(written, spelling) + 2
}

fn without_style(token: &str, letters: Letters) -> Vec<char> {
    let standard = |c: char| match (c, figurine_role(c)) {
        (_, Some(role)) => Some(letters.symbol(role)),
        (':' | '×', _) => Some('x'),
        ('→', _) => Some('>'),
        _ => Some(c).filter(|&c| c != '=' && !is_dash(c) && !c.is_whitespace()),
    };
    let mut text: Vec<_> = token.chars().filter_map(standard).take(LONGEST).collect();
    text.iter_mut()
        .take_while(|c| matches!(c, '0' | 'o'))
        .for_each(|c| *c = 'O');
    text
}

fn bare(text: &[char]) -> Vec<char> {
    text.iter()
        .copied()
        .filter(|c| !matches!(c, 'x' | '+' | '#'))
        .collect()
}
