//! Where one game of the output meets the next.

use crate::game::{FINISHED_GAME, Form, Formatted, count_games};

/// Keeps records apart that are written one after another. A canonical game has a sure start and
/// end, but one that is passed through may have neither, and would run into its neighbour.
#[derive(Default)]
pub struct Seam {
    /// The last game, if it was passed through, and the text since.
    open: String,
    has_game: bool,
}

impl Seam {
    /// Adds a result before `next`, or a tag to it, if it would not be read as it is without.
    pub fn join(&mut self, next: &mut Formatted) {
        const TAG: &str = "[Event \"?\"]\n";
        let is_sure =
            next.form == Form::Canonical && (next.above.is_empty() || self.open.is_empty());
        if self.has_game && !is_sure {
            let last = if self.open.is_empty() {
                FINISHED_GAME
            } else {
                &self.open
            };
            let games = 1 + count_games(&[&next.game]).min(1);
            let keeps_apart = |&(result, tag): &(&str, &str)| {
                count_games(&[last, result, &next.above, tag, &next.game]) == games
            };
            let joints = [
                ("", ""),
                (FINISHED_GAME, ""),
                ("", TAG),
                (FINISHED_GAME, TAG),
            ];
            if let Some((result, tag)) = joints.into_iter().find(keeps_apart) {
                next.above.insert_str(0, result);
                next.game.insert_str(0, tag);
            }
        }
        if !next.game.is_empty() {
            self.has_game = true;
            self.open.clear();
            if next.form != Form::Canonical {
                self.open.extend([next.game.as_str(), &next.below]);
            }
        }
    }
}
