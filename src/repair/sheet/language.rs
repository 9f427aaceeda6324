//! The piece languages that read a game's words better than its own does.

use itertools::Itertools;

use super::legal_plies;
use crate::board::Role;
use crate::notation::ppgn::{GameText, TokenKind, whole_move};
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
    /// How many of the words around it are moves in this language.
    readable: usize,
}

/// The token at `index` as a move of `language`, with nothing after it but `!` and `?`.
fn read_in(language: Language, game: &GameText<'_>, index: usize) -> Option<WrittenMove> {
    let word = game.tokens[index].span.text(game.text);
    let (rest, written) = whole_move(word, language).ok()?;
    rest.trim_matches(['!', '?']).is_empty().then_some(written)
}

/// How many of the tokens at `words` are moves of `language`.
fn readable(language: Language, game: &GameText<'_>, words: &[usize]) -> usize {
    let moves = words.iter().filter_map(|&at| read_in(language, game, at));
    moves.count()
}

pub fn letters(language: Language) -> [char; 6] {
    Role::ALL.map(|role| language.capital(role))
}

/// The languages that read the most of a game's words, if that is more than its own does. Of those
/// that have the same letters, only the first is given.
pub fn better_languages(game: &GameText<'_>) -> Vec<Language> {
    let is_word = |&at: &usize| {
        let kind = game.tokens[at].kind;
        matches!(
            kind,
            TokenKind::Move(_) | TokenKind::Unknown | TokenKind::Prose
        )
    };
    let words = game.movetext.clone().filter(is_word);
    let words = words.take(2 * WORDS_TO_READ).collect_vec();
    let count = |&language: &Language| readable(language, game, &words);
    let best = Language::ALL.into_iter().max_set_by_key(count);
    if best.contains(&game.language) {
        return Vec::new();
    }
    best.into_iter().unique_by(|&it| letters(it)).collect()
}

/// The other languages under which the game goes furthest from the token at `index`. There are none
/// when its own language does better.
pub fn translations(position: &Position, game: &GameText<'_>, index: usize) -> Vec<Translation> {
    let later = game.moves_after(index).take(WORDS_TO_READ);
    let onward = std::iter::once(index).chain(later).collect_vec();
    let mut words = game.moves_before(index).take(WORDS_TO_READ).collect_vec();
    words.extend(&onward);
    let is_move = |at: usize| game.tokens[at].is_move();
    let own_readable = words.iter().filter(|&&at| is_move(at)).count();
    let plies_in = |language, start: &Position, words: &[usize]| {
        let moves = words.iter().map_while(|&at| read_in(language, game, at));
        legal_plies(start, moves)
    };
    let translate = |language| {
        let found = position.find(&read_in(language, game, index)?.pattern);
        let readable = readable(language, game, &words);
        let plies = plies_in(language, position, &onward);
        let is_better = match found {
            Some(found) => {
                plies > plies_in(game.language, &found.after, &onward[1..])
                    && readable >= own_readable + usize::from(!is_move(index))
            }
            // An earlier move may have been misread, so only the other words can speak for it.
            None => !is_move(index) && readable > own_readable + 1,
        };
        // A real slip may stop the right language too, but it can still read nearly every word.
        let reads_nearly_all = words.len() - readable <= readable / 10;
        (is_better && reads_nearly_all).then(|| Translation {
            language,
            mv: found.map(|found| position.canonical(found.mv)),
            plies,
            readable,
        })
    };
    let others = Language::ALL.into_iter().filter(|&it| it != game.language);
    let better = others.filter_map(translate);
    better.max_set_by_key(|it| (it.plies, it.readable))
}
