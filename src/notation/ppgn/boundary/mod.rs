//! Where a game starts. The reader, the cutter of streams and every writer ask here.
//!
//! 1. A blank line followed by `[Event "` starts a game wherever it stands, even in a comment.
//! 2. Any other `Event` tag that starts a line ends a comment if a `{` or the end comes before `}`.
//! 3. Among tags, a game starts where the tags start again.
//! 4. Among moves, a tag starts a game. So do a table, and `1.` after a blank line or a title.
//! 5. Between games, a tag, moves or a table start one, with the labels above them.

mod gap;
mod moves;
mod tags;

pub use gap::{NextGame, Opening, is_gap, next_game, read_gap, result_label, starts_marked_table};
pub use moves::{Gap, LOOKAHEAD, restarts, starts_movetext};
pub use tags::{
    EVENT, TagsSoFar, ends_with_blank_line, is_sure_start, starts_among_moves, sure_starts,
};
