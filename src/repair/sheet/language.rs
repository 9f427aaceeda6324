//! The piece languages that read a game's words better than its own does.

use super::legal_plies;
use crate::board::Role;
use crate::notation::ppgn::{GameText, TokenKind, read_move};
use crate::notation::{Language, WrittenMove};
use crate::rules::{Move, Position};

/// How many words on each side are read to tell apart languages that share a letter.
const WORDS_TO_READ: usize = 200;

/// The token at fault as another language reads it.
pub struct Translation {
    pub language: Language,
    /// The move that it then means, if that is legal.
    pub mv: Option<Move>,
    /// How many moves are legal in this language, from that one on.
    pub plies: usize,
}

/// The token at `index` as a move of `language`, with nothing after it but `!` and `?`.
fn read_in(language: Language, game: &GameText<'_>, index: usize) -> Option<WrittenMove> {
    let word = game.tokens[index].span.text(game.text);
    let (rest, written) = read_move(word.as_bytes(), language).ok()?;
    rest.iter()
        .all(|byte| b"!?".contains(byte))
        .then_some(written)
}

fn readable(language: Language, game: &GameText<'_>, words: &[usize]) -> usize {
    words
        .iter()
        .filter(|&&index| read_in(language, game, index).is_some())
        .count()
}

pub fn letters(language: Language) -> [char; 6] {
    Role::ALL.map(|role| language.capital(role))
}

/// The languages that read the most of a game's words, if that is more than its own does. Of those
/// that have the same letters, only the first is given.
pub fn better_languages(game: &GameText<'_>) -> Vec<Language> {
    let is_word = |&index: &usize| {
        matches!(
            game.tokens[index].kind,
            TokenKind::Move(_) | TokenKind::Unknown | TokenKind::Prose
        )
    };
    let words: Vec<_> = game
        .movetext
        .clone()
        .filter(is_word)
        .take(2 * WORDS_TO_READ)
        .collect();
    let counts = Language::ALL.map(|language| readable(language, game, &words));
    let most = counts
        .into_iter()
        .max()
        .filter(|&most| most > counts[game.language as usize]);
    let mut better: Vec<Language> = Vec::new();
    for language in Language::ALL
        .into_iter()
        .filter(|&language| Some(counts[language as usize]) == most)
    {
        if better
            .iter()
            .all(|&other| letters(other) != letters(language))
        {
            better.push(language);
        }
    }
    better
}

/// The other languages under which the game goes furthest from the token at `index`. There are none
/// when its own language does better.
pub fn translations(position: &Position, game: &GameText<'_>, index: usize) -> Vec<Translation> {
    let onward: Vec<_> = [index]
        .into_iter()
        .chain(game.moves_after(index).take(WORDS_TO_READ))
        .collect();
    let words: Vec<_> = game
        .moves_before(index)
        .take(WORDS_TO_READ)
        .chain(onward.iter().copied())
        .collect();
    let is_move = |index: usize| matches!(game.tokens[index].kind, TokenKind::Move(_));
    let own_readable = words.iter().filter(|&&index| is_move(index)).count();
    let plies_in = |language, start: &Position, words: &[usize]| {
        legal_plies(
            start,
            words
                .iter()
                .map_while(|&index| read_in(language, game, index)),
        )
    };
    let translate = |language| {
        let found = position.find(&read_in(language, game, index)?.pattern);
        if found.is_none() && is_move(index) {
            return None;
        }
        let readable = readable(language, game, &words);
        let plies = plies_in(language, position, &onward);
        let is_better = match found {
            Some(found) => {
                plies > plies_in(game.language, &found.after, &onward[1..])
                    && readable >= own_readable + usize::from(!is_move(index))
            }
            // An earlier move may have been misread, so only the other words can speak for it.
            None => readable > own_readable + 1,
        };
        // A real slip may stop the right language too, but it can still read nearly every word.
        let mv = found.map(|found| position.canonical(found.mv));
        (is_better && words.len() - readable <= readable / 10).then_some((
            (plies, readable),
            Translation {
                language,
                mv,
                plies,
            },
        ))
    };
    let others = Language::ALL
        .into_iter()
        .filter(|&language| language != game.language);
    let scored: Vec<_> = others.filter_map(translate).collect();
    let best = scored.iter().map(|(score, _)| *score).max();
    scored
        .into_iter()
        .filter(|(score, _)| Some(*score) == best)
        .map(|(_, translation)| translation)
        .collect()
}
