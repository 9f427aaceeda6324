//! The changes that a reading makes to its text.

use super::choice::Action;
use super::sheet::{Sheet, plies_between};
use super::solve::Reading;
use crate::diagnostic::{Location, Span};
use crate::explain::single_spaced;
use crate::game::PlayedMove;
use crate::notation::Style;
use crate::rules::Position;
use crate::slips::Slip;

const MAX_ALTERNATIVES: usize = 8;
const MAX_ELSEWHERE: usize = 3;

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
    pub(crate) span: Span,
    pub(super) location: Location,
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

    /// Where the slip is written. A move that is left out belongs before this place.
    pub fn location(&self) -> Location {
        self.location
    }

    /// How many moves of the repaired game come before it, as [`fix`](crate::Repairer::fix) counts.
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

    /// `text` stands at `span`, and is read in `before`. The location is filled in later.
    pub(super) fn new(
        kind: Slip,
        span: Span,
        text: &str,
        start: &Position,
        before: &Position,
    ) -> Edit {
        Edit {
            kind,
            span,
            location: Location::START,
            ply: plies_between(start, before),
            is_in_variation: false,
            written: (kind != Slip::Omitted).then(|| single_spaced(span.text(text))),
            played: None,
            alternatives: Vec::new(),
            elsewhere: Vec::new(),
        }
    }

    /// The alternatives, and the changes elsewhere with their move numbers.
    pub(crate) fn other_moves(&self, style: Style) -> Vec<String> {
        let here = self.alternatives.iter().map(|played| played.spell(style));
        here.chain(
            self.elsewhere
                .iter()
                .map(|(_, played)| played.numbered(style)),
        )
        .collect()
    }
}

/// The edits of a reading in the order of its moves, in a game that began at `start`.
pub fn edits(sheet: &Sheet<'_>, reading: &Reading, start: &Position) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut position = sheet.start;
    for choice in &reading.choices {
        let span = sheet.entries[choice.entry as usize].span;
        let edit = |slip, before: &Position| Edit::new(slip, span, sheet.game.text, start, before);
        if let (Action::Skip, Some(slip)) = (choice.action, choice.slip) {
            edits.push(edit(slip, &position));
        }
        for turn in choice.turns(&mut position) {
            edits.extend(turn.slip.map(|slip| Edit {
                played: Some(PlayedMove::new(turn.before, turn.mv)),
                ..edit(slip, &turn.before)
            }));
        }
    }

    for other in &reading.alternatives {
        let ply = plies_between(start, &other.before);
        let next = edits.partition_point(|edit| edit.ply < ply);
        let nearby = next.saturating_sub(1)..edits.len().min(next + 2);
        let distance = |edit: &&mut Edit| (edit.ply.abs_diff(ply), edit.played.is_none());
        let Some(edit) = edits[nearby].iter_mut().min_by_key(distance) else {
            continue;
        };
        let here = edit.played.filter(|_| edit.ply == ply);
        match here.and_then(|played| played.before().played(other.mv)) {
            Some(played) if edit.alternatives.len() < MAX_ALTERNATIVES => {
                edit.alternatives.push(played)
            }
            None if other.is_edit && edit.elsewhere.len() < MAX_ELSEWHERE => {
                edit.elsewhere
                    .push((ply, PlayedMove::new(other.before, Some(other.mv))));
            }
            _ => {}
        }
    }
    edits
}
