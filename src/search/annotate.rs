//! Writing an analysis into its game, in the place of an earlier one.
//!
//! Our notes can be told from other people's. In a game with our tag `Analysis`, the first `[%eval]`
//! of each move is ours. Our variation has one note, `[%added 4]`, which names the NAG that came with
//! it, or 0 if the move had that NAG already.

use super::{Analysis, AnalyzedMove, Judgment};
use crate::game::movetext::{Entry, Item, Movetext, Part};
use crate::game::{Game, PlayedMove, TextKind};

const TAG: &str = "Analysis";

/// Another program may use the same tag, so ours starts with this.
const SIGNATURE: &str = "portalchess level";

impl Analysis {
    /// The game with `[%eval]` after each move, and with a NAG and the better line for each marked
    /// one. Its own notes stay, except those that this method has written before.
    pub fn annotated(&self) -> Game {
        let mut game = self.game.clone();
        let earlier = self.game.tag(TAG);
        let was_analyzed = earlier.is_some_and(|value| value.starts_with(SIGNATURE));
        if let Some(foreign) = earlier.filter(|_| !was_analyzed) {
            _ = game.set_tag("OriginalAnalysis", foreign);
        }
        _ = game.set_tag(TAG, &format!("{SIGNATURE} {}", self.level));
        game.movetext = Movetext::default();
        game.move_places.clear();

        let mut old = self.game.movetext.part();
        game.movetext.append(old.take_notes());
        let mut analyzed = self.moves().peekable();
        while let Some(entry) = old.take_entry() {
            game.move_places.push(game.movetext.items.len());
            game.movetext.push(entry);
            let notes = old.take_notes();
            match analyzed.next_if(|mv| mv.ply == game.move_places.len()) {
                Some(mv) => write_notes(&mut game.movetext, mv, notes, was_analyzed),
                None => game.movetext.append(notes),
            }
        }
        game
    }
}

fn write_notes(movetext: &mut Movetext, mv: AnalyzedMove<'_>, old: Part<'_>, was_analyzed: bool) {
    // As on Lichess, a checkmate has no score.
    let has_eval = !mv.played.after().is_checkmate();
    if has_eval {
        movetext.push_text(TextKind::Braced, &format!("[%eval {}]", mv.after.score()));
    }
    let mut nag = mv.judgment().map(|judgment| match judgment {
        Judgment::Inaccuracy => 6,
        Judgment::Mistake => 2,
        Judgment::Blunder => 4,
    });
    let mut has_old_eval = was_analyzed && has_eval;
    let mut old_nag = old.entries().find_map(nag_of_our_variation);
    for entry in old.entries() {
        match entry {
            Entry::Nag(own) if old_nag.take_if(|old| *old == own).is_some() => {}
            Entry::Variation(_) if nag_of_our_variation(entry).is_some() => {}
            // Another program may have joined our comment to its neighbours.
            Entry::Text(kind, text) if has_old_eval && let Some(rest) = without_eval(text) => {
                has_old_eval = false;
                if !rest.is_empty() {
                    movetext.push_text(kind, &rest);
                }
            }
            _ => {
                nag.take_if(|nag| matches!(entry, Entry::Nag(own) if own == *nag));
                movetext.push(entry);
            }
        }
    }
    if mv.judgment().is_some() {
        movetext.items.extend(nag.map(Item::Nag));
        let mut better = Movetext::default();
        let moves = mv.before.line().map(PlayedMove::to_san);
        better.items.extend(moves.map(Item::Move));
        better.push_text(TextKind::Braced, &format!("[%added {}]", nag.unwrap_or(0)));
        movetext.push(Entry::Variation(better.part()));
    }
}

/// A variation that someone has extended or annotated since is theirs.
fn nag_of_our_variation(entry: Entry<'_>) -> Option<u32> {
    let Entry::Variation(line) = entry else {
        return None;
    };
    let mut notes = line.entries().skip_while(|it| matches!(it, Entry::Move(_)));
    let (Some(Entry::Text(_, text)), None) = (notes.next(), notes.next()) else {
        return None;
    };
    let nag = text.trim().strip_prefix("[%added")?.strip_suffix(']')?;
    nag.trim().parse().ok()
}

fn without_eval(comment: &str) -> Option<String> {
    let (before, command) = comment.split_once("[%eval")?;
    let (_, after) = command.split_once(']')?;
    Some([before, after.trim_start()].concat().trim().into())
}
