//! The guesses of an earlier repair. Saving a game settles none of them, so a later run reads each
//! as it was first written, from a comment such as `{repair: written Nf6; or Nh3}`.

use super::cell::Cell;
use super::{Sheet, count_filled};
use crate::notation::ppgn::{GameText, Token, Variant, is_meant_as_move, read_movetext};

/// The guesses that an earlier repair has left in a sheet.
#[derive(Default)]
pub struct Guesses {
    pub has_any: bool,
    /// The cells of those that stay as they are, since their comments do not tell all that spoke for
    /// them: they were in another column, or on two sheets.
    pub kept: Vec<usize>,
}

pub fn is_saved_as_likely(game: &GameText<'_>) -> bool {
    game.tags()
        .any(|tag| tag.name == "Repair" && tag.value == "likely")
}

/// Replaces the cell of each guess by what was first written.
pub fn reopen_guesses(sheet: &mut Sheet, game: &GameText<'_>) -> Guesses {
    let mut guesses = Guesses::default();
    if !is_saved_as_likely(game) {
        return guesses;
    }
    let variant = Variant::of(&sheet.start);
    for (index, cell) in sheet.cells.iter_mut().enumerate() {
        let comment = game.tokens.get(cell.tokens.end);
        let guess = cell.span.text(game.text);
        let Some(change) = comment.and_then(|comment| unsettled_change(guess, comment, game.text))
        else {
            continue;
        };
        guesses.has_any = true;
        let text = match change.split_whitespace().collect::<Vec<_>>()[..] {
            ["written", written] => written,
            ["left", "out"] | ["not", "written"] => &change[..0],
            _ => {
                guesses.kept.push(index);
                continue;
            }
        };
        let written = match read_movetext(text, game.language, variant)[..] {
            [token] => token.written(),
            _ => None,
        };
        let tokens = cell.tokens.start..cell.tokens.end + 1;
        *cell = Cell {
            numbered_ply: cell.numbered_ply,
            number: cell.number,
            ..Cell::new(game, text, tokens, written)
        };
    }
    sheet.filled = count_filled(&sheet.cells);
    guesses
}

/// What `comment` says was changed into `guess`, if it lists other moves. Whoever has put one of
/// those in its place, or has added words, has settled it.
fn unsettled_change<'a>(guess: &str, comment: &Token, text: &'a str) -> Option<&'a str> {
    let comment = comment.span.text(text).strip_prefix("{repair:")?;
    let (change, others) = comment.rsplit_once(';')?;
    let others = others.trim_start().strip_prefix("or")?.strip_suffix('}')?;
    let is_number = |word: &str| word.trim_end_matches('.').parse::<u32>().is_ok();
    let mut words = others.split_whitespace();
    let are_moves = words.all(|word| is_number(word) || is_meant_as_move(word));
    let is_chosen = others.split(',').any(|other| other.trim() == guess);
    (are_moves && !is_chosen).then_some(change)
}
