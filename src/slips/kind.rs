//! The kinds of slip, and how rare each is.

use std::fmt;

/// How unlikely something is: the negative natural logarithm of its chance. Costs add up, and one
/// that is higher by 2.3 is ten times as rare.
pub type Cost = f32;

/// What went wrong between a move and its score sheet. It is displayed as its name in JSON.
///
/// ```
/// assert_eq!(portalchess::Slip::Mirrored.to_string(), "mirrored");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// A move is written that was not played.
    Extra,
    /// A word stands among the moves without braces.
    Remark,
    /// A variation cannot be mended with certainty, and is kept as a comment.
    Variation,
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Slip::Character => "character",
            Slip::Mirrored => "mirrored",
            Slip::Origin => "origin",
            Slip::Exit => "exit",
            Slip::Replaced => "replaced",
            Slip::Illegible => "illegible",
            Slip::Omitted => "omitted",
            Slip::Doubled => "doubled",
            Slip::Swapped => "swapped",
            Slip::Extra => "extra",
            Slip::Remark => "remark",
            Slip::Variation => "variation",
        })
    }
}

/// The cost of each slip at one move, for a writer who slips at about one move in thirty.
pub mod cost {
    use super::Cost;

    /// One particular wrong character, of the twenty or so that a move offers.
    pub const CHARACTER: Cost = 7.5;
    pub const NEIGHBOUR: Cost = 7.2;
    pub const MIRRORED_RANK: Cost = 5.8;
    pub const MIRRORED_FILE: Cost = 6.3;
    /// A piece letter too many or too few.
    pub const LETTER: Cost = 9.0;
    /// An origin, a promotion or an `@` is left out where it is needed.
    pub const DETAIL: Cost = 3.0;
    pub const CASTLING: Cost = 6.5;
    pub const EXIT: Cost = 9.0;
    pub const REPLACED: Cost = 15.0;
    pub const ILLEGIBLE: Cost = 4.0;

    pub const OMITTED: Cost = 5.5;
    /// The reply to a move that is left out is left out too.
    pub const OMITTED_REPLY: Cost = 2.0;
    pub const DOUBLED: Cost = 6.0;
    pub const SWAPPED: Cost = 7.0;
    /// Black's move and White's next, which stand on different lines.
    pub const SWAPPED_ACROSS_LINES: Cost = 8.0;
    pub const EXTRA: Cost = 15.0;
    /// A king that is put in the centre after the game.
    pub const RESULT_SIGNAL: Cost = 3.0;
    pub const REMARK: Cost = 2.0;

    /// An `x`, `+` or `#` that is not true.
    pub const FALSE_MARK: Cost = 5.5;
    pub const NEEDLESS_ORIGIN: Cost = 3.0;
    /// The move numbers jump.
    pub const RENUMBERED: Cost = 7.0;
    /// They go on as if a pair that is left out, or a move that is doubled, were right.
    pub const NUMBERED_ON: Cost = 3.0;
    /// The game ends in a mate or stalemate that the result denies.
    pub const WRONG_RESULT: Cost = 20.0;
}
