//! Why a repair is only likely, or has failed.

use std::fmt;

/// Why a [`Repair`](crate::Repair) is only likely, or has failed. It is displayed as its name in JSON.
///
/// ```
/// use portalchess::{Reader, RepairCause, Repairer};
///
/// let record = Reader::new("1. e4 e5 2. ??? Nc6 3. d3".as_bytes()).next().unwrap()?;
/// let cause = Repairer::new(&record).solve().cause().unwrap();
/// assert_eq!((cause, cause.to_string()), (RepairCause::OtherReadings, "other-readings".into()));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RepairCause {
    /// The text is no game.
    NoGame,
    /// Something else than a move is wrong: a tag, a bracket or the result.
    NotASlip,
    /// The sheet starts in the middle of a game, without the position there.
    NoStart,
    /// Most of the written moves cannot be read.
    MostlyUnread,
    /// No reading has all the moves that a person has settled.
    NotAsSettled,
    /// It is far longer than any score sheet.
    TooLong,
    /// The game also goes on if an illegal move was played.
    IllegalMove,
    /// The last moves cannot be read.
    EndUnread,
    /// The text is legal, but its numbers or marks point to a slip.
    LegalAsWritten,
    /// Both copies are legal, but they differ.
    CopiesDiffer,
    /// The copies have different results.
    ResultsDiffer,
    /// A move is nothing like what is written.
    Overruled,
    /// Other readings are nearly as good.
    OtherReadings,
    /// A variation is not legal to its end.
    VariationCut,
    /// Text that holds moves has become a comment, so they are not checked.
    UncheckedMoves,
    /// No change explains why the move numbers jump or go back.
    UnexplainedNumbers,
}

impl RepairCause {
    /// Its name, and its words for people.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NoGame => ("no-game", "it is no game"),
            Self::NotASlip => ("not-a-slip", "it has an error that is no slip in a move"),
            Self::NoStart => (
                "no-start",
                "its first moves are missing, and no FEN tag gives the position after them",
            ),
            Self::MostlyUnread => (
                "mostly-unread",
                "no legal game is close enough to what is written",
            ),
            Self::NotAsSettled => (
                "not-as-settled",
                "no legal game that is close to what is written has the settled moves",
            ),
            Self::TooLong => ("too-long", "it is far longer than any score sheet"),
            Self::IllegalMove => ("illegal-move", "may really have been played"),
            Self::EndUnread => ("end-unread", "its last moves cannot be read"),
            Self::LegalAsWritten => (
                "legal-as-written",
                "it is legal as written, but its numbers or marks point to a slip",
            ),
            Self::CopiesDiffer => ("copies-differ", "both sheets are legal, but they differ"),
            Self::ResultsDiffer => ("results-differ", "the sheets have different results"),
            Self::Overruled => ("overruled", "it takes larger changes than slips usually do"),
            Self::OtherReadings => ("other-readings", "other readings are nearly as good"),
            Self::VariationCut => ("variation-cut", "a variation is not legal to its end"),
            Self::UncheckedMoves => (
                "unchecked-moves",
                "text that holds moves has become a comment, and they are not checked",
            ),
            Self::UnexplainedNumbers => (
                "unexplained-numbers",
                "no slip of a move explains its move numbers",
            ),
        }
    }
}

impl fmt::Display for RepairCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words().0)
    }
}

/// A cause, and its words for people.
#[derive(Clone, Debug)]
pub struct Reason {
    pub cause: RepairCause,
    pub words: String,
}

impl Reason {
    pub fn illegal_move(written: &str) -> Reason {
        let cause = RepairCause::IllegalMove;
        let words = format!("the illegal move {written} {}", cause.words().1);
        Reason { cause, words }
    }
}

impl From<RepairCause> for Reason {
    fn from(cause: RepairCause) -> Reason {
        Reason {
            cause,
            words: cause.words().1.into(),
        }
    }
}
