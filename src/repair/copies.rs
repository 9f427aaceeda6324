//! Telling which games of two files are copies of each other, and joining their results.

use std::cmp::Reverse;
use std::iter::zip;

use itertools::{Itertools, iproduct};

use crate::game::{Game, Record};
use crate::notation::ppgn::GameResult;

/// The tags that name a game.
const NAMES: [&str; 3] = ["White", "Black", "Round"];

/// Games whose tags name nothing are compared with so many on either side of their place.
const NEIGHBOURS: usize = 50;

/// How many moves of each copy are compared.
const COMPARED: usize = 300;

/// Two legal games have parted when both go on for so many moves that differ, or for fewer if their
/// results differ too. Sheets with slips may differ for longer, and so may those that agree in all
/// their names.
const LEGAL_PARTING: usize = 3;
const DECIDED_PARTING: usize = 2;
const FAULTY_PARTING: usize = 12;

/// A name of this length may be spelt with one other letter.
const LONG_NAME: usize = 5;

/// What tells a game from others.
pub struct Identity {
    names: [Option<Vec<String>>; 3],
    moves: Vec<String>,
    is_legal: bool,
    result: GameResult,
}

impl Identity {
    pub fn of(record: &Record) -> Identity {
        let lexed = record.lexed();
        let words_of_moves = lexed.main_line().map(|token| token.span.text(lexed.text));
        let moves = words_of_moves
            .filter(|text| text.contains(char::is_alphanumeric))
            .map(target);
        let tag = |name| record.tags().find(|(other, _)| *other == name);
        Identity {
            names: NAMES.map(|name| words(&tag(name)?.1)),
            moves: moves.take(COMPARED).collect(),
            is_legal: record.is_valid(),
            result: record.result(),
        }
    }

    /// How many names are the same, unless one differs.
    fn shared_names(&self, other: &Identity) -> Option<usize> {
        let known = zip(&self.names, &other.names).filter_map(|(a, b)| a.as_ref().zip(b.as_ref()));
        // `Kowalski` is `Kowalski, Jan`.
        let is_within = |a: &[String], b: &[String]| a.iter().all(|word| has_word(b, word));
        let same = known.map(|(a, b)| (is_within(a, b) || is_within(b, a)).then_some(1));
        same.sum()
    }

    /// Whether most moves are the same, and the two do not part before one of them ends.
    pub fn is_same_game(&self, other: &Identity) -> bool {
        let (a, b) = (&self.moves, &other.moves);
        // The best score of lining up two beginnings: a match gains one, and all else costs one.
        let mut row: Vec<i32> = (0..=b.len() as i32).map(|gaps| -gaps).collect();
        let mut peak = (0, 0, 0);
        for (i, own) in a.iter().enumerate() {
            let mut diagonal = std::mem::replace(&mut row[0], -(i as i32) - 1);
            for (j, theirs) in b.iter().enumerate() {
                let is_alike = own == theirs
                    || (own.len() == 1 && theirs.starts_with(own))
                    || (theirs.len() == 1 && own.starts_with(theirs));
                let score = (diagonal + if is_alike { 1 } else { -1 })
                    .max(row[j] - 1)
                    .max(row[j + 1] - 1);
                diagonal = std::mem::replace(&mut row[j + 1], score);
                peak = peak.max((score, i + 1, j + 1));
            }
        }
        let (_, i, j) = peak;
        let apart = (a.len() - i).min(b.len() - j);
        apart < self.parting(other) && apart < i.min(j)
    }

    fn parting(&self, other: &Identity) -> usize {
        let results = [self.result, other.result];
        if !(self.is_legal && other.is_legal) {
            FAULTY_PARTING
        } else if results[0] != results[1] && !results.contains(&GameResult::Unfinished) {
            DECIDED_PARTING
        } else if self.shared_names(other) == Some(NAMES.len()) {
            FAULTY_PARTING
        } else {
            LEGAL_PARTING
        }
    }
}

fn has_word(words: &[String], word: &str) -> bool {
    let is_long_name = word.chars().count() >= LONG_NAME && word.chars().all(char::is_alphabetic);
    let is_same = |it: &String| it == word || (is_long_name && strsim::levenshtein(it, word) == 1);
    words.iter().any(is_same)
}

/// A move's last square or file, which is the same in every piece language, or else its letters.
fn target(text: &str) -> String {
    let text = text.replace('0', "O");
    let square = text.rfind(|c| matches!(c, 'a'..='h')).map(|file| {
        let has_rank = text[file + 1..].starts_with(|c: char| c.is_ascii_digit());
        &text[file..=file + usize::from(has_rank)]
    });
    square.unwrap_or(text.trim_end_matches(['+', '#'])).into()
}

/// The words of a tag's value, if it has any.
fn words(value: &str) -> Option<Vec<String>> {
    let is_round = value.chars().all(|c| c.is_ascii_digit() || c == '.');
    let words = value.split(|c: char| !c.is_alphanumeric() && !is_round);
    let words = words.filter(|word| !word.is_empty());
    let mut words = Vec::from_iter(words.map(|it| it.trim_start_matches('0').to_lowercase()));
    // An initial stands for a name that the other copy may have in full.
    let is_whole = |word: &String| word.chars().count() > 1;
    if words.iter().any(is_whole) {
        words.retain(|word| is_whole(word) || word.starts_with(|c: char| c.is_ascii_digit()));
    }
    (!words.is_empty()).then_some(words)
}

/// For each game of `first`, the index of its copy in `second`.
pub fn partners(first: &[Record], second: &[Record]) -> Vec<Option<usize>> {
    let [first, second] = [first, second].map(|all| all.iter().map(Identity::of).collect_vec());
    let mut pairs = Vec::new();
    for (i, j) in iproduct!(0..first.len(), 0..second.len()) {
        if let Some(shared) = first[i].shared_names(&second[j])
            && (shared > 0 || i.abs_diff(j) <= NEIGHBOURS)
        {
            pairs.push((Reverse(shared), i.abs_diff(j), i, j));
        }
    }
    pairs.sort_unstable();
    let mut partners = vec![None; first.len()];
    let mut is_taken = vec![false; second.len()];
    for (_, _, i, j) in pairs {
        if partners[i].is_none() && !is_taken[j] && first[i].is_same_game(&second[j]) {
            (partners[i], is_taken[j]) = (Some(j), true);
        }
    }
    partners
}

/// The first copy's result counts, unless it has none or the board overrules it.
pub fn join_results(game: &mut Game, second: GameResult) {
    let mut written = vec![game.result(), second];
    written.retain(|&result| result != GameResult::Unfinished);
    written.dedup();
    game.set_result(written.first().copied().unwrap_or(GameResult::Unfinished));
    written.retain(|&result| result != game.result());
    for (number, result) in (2..).zip(written) {
        _ = game.set_tag(&format!("Result_{number}"), &result.to_string());
    }
}
