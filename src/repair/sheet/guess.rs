//! The guesses of an earlier repair. Saving a game settles none of them, so a later run reads each
//! as it was first written, from a comment such as `{repair: written Nf6; or Nh3}`.

use itertools::Itertools;

use super::cell::Cell;
use super::{Sheet, count_filled};
use crate::notation::ppgn::{GameText, Variant, is_meant_as_move, read_movetext};

pub fn is_saved_as_likely(game: &GameText<'_>) -> bool {
    game.tags()
        .any(|tag| tag.name == "Repair" && tag.value == "likely")
}

/// Replaces the cell of each guess by what was first written. Returns whether there was any.
pub fn reopen_guesses(sheet: &mut Sheet, game: &GameText<'_>) -> bool {
    if !is_saved_as_likely(game) {
        return false;
    }
    let variant = Variant::of(&sheet.start);
    let mut has_guesses = false;
    for cell in &mut sheet.cells {
        let notes = game.tokens[cell.tokens.end..].iter();
        let ours = notes.map_while(|note| note.span.text(game.text).strip_prefix("{repair:"));
        // With two copies, a move is a guess only if neither has it.
        let (comment, comments) = match ours.map(str::trim_start).take(2).collect_vec()[..] {
            [first, second] if second.starts_with("sheet 2:") => {
                (first.trim_start_matches("sheet 1:"), 2)
            }
            [first, ..] => (first, 1),
            [] => continue,
        };
        let Some(text) = first_written(cell.span.text(game.text), comment) else {
            continue;
        };
        let written = match read_movetext(text, game.language, variant)[..] {
            [token] => token.written(),
            _ => None,
        };
        let tokens = cell.tokens.start..cell.tokens.end + comments;
        *cell = Cell {
            numbered_ply: cell.numbered_ply,
            number: cell.number,
            ..Cell::new(game, text, tokens, written)
        };
        has_guesses = true;
    }
    sheet.filled = count_filled(&sheet.cells);
    has_guesses
}

/// The part of `comment` that stood for `guess`. It is empty for a move that was not written.
fn first_written<'a>(guess: &str, comment: &'a str) -> Option<&'a str> {
    let (change, others) = comment.rsplit_once(';')?;
    let others = others.trim_start().strip_prefix("or")?.strip_suffix('}')?;
    // Someone has put one of the other moves in its place, or has added words, and so has settled it.
    let is_move = |word: &str| word.ends_with('.') || is_meant_as_move(word);
    if others.split(',').any(|other| other.trim() == guess)
        || !others.split_whitespace().all(is_move)
    {
        return None;
    }
    match change.split_whitespace().collect::<Vec<_>>()[..] {
        ["written", written] | [written, "was", "in", "the", "other", _] => Some(written),
        ["left", "out"] | ["not", "written"] => Some(&change[..0]),
        _ => None,
    }
}
