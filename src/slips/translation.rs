//! The piece language under which a game goes furthest.

use super::sequel::{MAX_PLIES, Sequel, as_move, line_after, line_before, run};
use crate::notation::ppgn::{GameText, Token, read_move};
use crate::notation::{Language, WrittenMove};
use crate::rules::{Move, Position};

/// How many moves on each side are read to tell apart languages that share a letter.
const WITNESSES: usize = 200;

/// The token at fault as another language reads it.
pub struct Translation {
    pub language: Language,
    /// The move that it then means, if that is legal.
    pub mv: Option<Move>,
    /// How many moves are legal in this language, from that one on.
    pub plies: usize,
    /// How many of the moves around it this language can read.
    readable: usize,
}

/// A word as a move of `language`, with nothing after it but `!` and `?`.
pub fn read_in(language: Language, word: &str) -> Option<WrittenMove> {
    let (rest, written) = read_move(word.as_bytes(), language).ok()?;
    rest.iter()
        .all(|byte| b"!?".contains(byte))
        .then_some(written)
}

/// The other languages under which the game goes furthest from the token at `index`. There are none
/// when its own language does better.
pub fn translations(
    position: &Position,
    game: &GameText<'_>,
    index: usize,
    sequel: &Sequel,
) -> Vec<Translation> {
    let token = game.tokens[index];
    let read = |token: &Token, language| read_in(language, token.span.text(game.text));
    let earlier: Vec<_> = line_before(game, index).take(WITNESSES).collect();
    let mut onward = vec![token];
    onward.extend(line_after(game, index).take(WITNESSES));
    let readable = |language| {
        let around = earlier.iter().chain(&onward);
        around
            .filter(|token| read(token, language).is_some())
            .count()
    };
    let own_readable = readable(game.language);

    let translate = |language| {
        let written = read(&token, language)?;
        let readable = readable(language);
        let found = position.find(&written.pattern);
        let plies = run(
            position,
            onward.iter().map_while(|token| read(token, language)),
        )
        .plies;
        let is_better = match found {
            Some(found) => {
                plies.min(MAX_PLIES + 1) > sequel.run(&found.after).plies
                    && readable >= own_readable + usize::from(as_move(token).is_none())
            }
            // An earlier move may have been misread, so only the other words can speak for it.
            None => as_move(token).is_none() && readable > own_readable + 1,
        };
        // A real slip may stop the right language too, but it can still read nearly every word.
        let unreadable = earlier.len() + onward.len() - readable;
        (is_better && unreadable <= readable / 10).then(|| Translation {
            language,
            mv: found.map(|found| position.canonical(found.mv)),
            plies,
            readable,
        })
    };
    let mut translations: Vec<_> = Language::ALL
        .into_iter()
        .filter(|&language| language != game.language)
        .filter_map(translate)
        .collect();
    let score = |translation: &Translation| (translation.plies, translation.readable);
    let best = translations.iter().map(score).max();
    translations.retain(|translation| Some(score(translation)) == best);
    translations
}
