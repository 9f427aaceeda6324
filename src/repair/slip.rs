//! The kinds of slip.

use schemars::JsonSchema;
use serde::Serialize;
use strum::Display;

/// What went wrong between a move and its score sheet. It is displayed as its name in JSON.
///
/// ```
/// assert_eq!(portalchess::Slip::Mirrored.to_string(), "mirrored");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[schemars(rename = "slip", description = "Later releases may add kinds.")]
#[non_exhaustive]
pub enum Slip {
    /// A letter or digit is wrong, missing or extra.
    Character,
    /// A rank or file is counted from the other side.
    Mirrored,
    /// It does not say which of two pieces moves.
    Origin,
    /// The square after the `>` is wrong.
    Exit,
    /// What is written is not like the move.
    Replaced,
    /// `--`, `???` or the like stands for the move.
    Illegible,
    /// The move is left out.
    Omitted,
    /// The move is written twice.
    Doubled,
    /// Two moves stand in each other's column.
    Swapped,
    /// Two moves of one player stand in each other's row.
    Transposed,
    /// A move is written that was not played.
    Extra,
    /// A word stands among the moves without braces.
    Remark,
    /// A variation cannot be mended with certainty. What is not legal of it is kept as a comment.
    Variation,
    /// The last cells of a sheet cannot be read as moves of the game, and are kept as a comment.
    Unread,
}
