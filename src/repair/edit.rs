//! The changes that a reading makes to its text.

use super::slip::Slip;
use crate::diagnostic::{Excerpt, Location, Span};
use crate::game::PlayedMove;
use crate::notation::Style;

/// One change that a [`Repair`](crate::Repair) makes to what was written.
///
/// ```
/// use portalchess::{Reader, Repairer, Slip};
///
/// let record = Reader::new("1. e4 e5 2. Nf6 Nc6 3. Nxe5".as_bytes()).next().unwrap()?;
/// let repair = Repairer::new(&record).solve();
/// let edit = &repair.edits()[0];
/// assert_eq!((edit.kind(), edit.ply(), edit.written()), (Slip::Mirrored, 2, Some("Nf6")));
/// assert_eq!(edit.played().unwrap().san(), "Nf3");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub(super) kind: Slip,
    pub(super) sheet: usize,
    pub(super) span: Span,
    pub(super) location: Location,
    pub(super) excerpt: Excerpt,
    pub(super) ply: usize,
    pub(super) is_in_variation: bool,
    pub(super) written: Option<String>,
    pub(super) played: Option<PlayedMove>,
    pub(super) alternatives: Vec<PlayedMove>,
    pub(super) elsewhere: Vec<(usize, PlayedMove)>,
}

impl Edit {
    /// The slip that it puts right.
    pub fn kind(&self) -> Slip {
        self.kind
    }

    /// Which copy has the slip: 0 for the first, and 1 for the one that is
    /// [merged](crate::Repairer::merge) with it.
    pub fn sheet(&self) -> usize {
        self.sheet
    }

    /// Where the slip is written. A move that is left out belongs before this place.
    pub fn location(&self) -> Location {
        self.location
    }

    /// The line at that place, to quote it.
    pub fn excerpt(&self) -> &Excerpt {
        &self.excerpt
    }

    /// How many moves of the repaired game come before it.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Whether it is in a variation, and not in the main line.
    pub fn is_in_variation(&self) -> bool {
        self.is_in_variation
    }

    /// What was written. There is nothing for a move that was left out.
    pub fn written(&self) -> Option<&str> {
        self.written.as_deref()
    }

    /// The move in its place. There is none for text that stands for no move.
    pub fn played(&self) -> Option<PlayedMove> {
        self.played
    }

    /// The moves that other readings have here, likeliest first. A certain repair has none.
    pub fn alternatives(&self) -> &[PlayedMove] {
        &self.alternatives
    }

    /// The changes that other readings make to moves nearby, each with its ply, likeliest first.
    pub fn elsewhere(&self) -> &[(usize, PlayedMove)] {
        &self.elsewhere
    }

    /// The alternatives, and the changes elsewhere with their move numbers.
    pub fn other_moves(&self, style: Style) -> Vec<String> {
        let here = self.alternatives.iter().map(|played| played.spell(style));
        let elsewhere = self.elsewhere.iter().map(|(_, it)| it.numbered(style));
        here.chain(elsewhere).collect()
    }

    /// What the game's comment says of it. That is a stored format, so it is English in every locale.
    pub(super) fn comment(&self, style: Style) -> String {
        let written = self.written().unwrap_or_default();
        let change = match self.kind {
            Slip::Variation => format!("not a legal variation: {written}"),
            Slip::Unread => format!("could not be read: {written}"),
            Slip::Omitted => "left out".to_owned(),
            Slip::Illegible if written.is_empty() => "not written".to_owned(),
            Slip::Extra if written.is_empty() => "an empty cell stood here".to_owned(),
            Slip::Doubled => format!("{written} was written twice"),
            Slip::Swapped => format!("{written} was in the other column"),
            Slip::Transposed => format!("{written} was in the other row"),
            Slip::Extra => format!("{written} was written here"),
            _ => format!("written {written}"),
        };
        match &self.other_moves(style)[..] {
            [] => change,
            others => format!("{change}; or {}", others.join(", ")),
        }
    }
}
