//! The model of slips: what people write by mistake, and which slip explains a refused move.
//!
//! `kind`, `mismatch`, `likeness` and `habits` compare what is written with a move. `diagnosis`
//! uses them for one refused move, and `repair` for a whole game. Everything here is data, which
//! `explain` puts into words.

mod diagnosis;
mod habits;
mod kind;
mod likeness;
mod mismatch;
mod misplaced;
mod sequel;
mod suggest;
mod suspect;
mod translation;

pub use diagnosis::{Cause, Confidence, Diagnosis, diagnose};
pub use habits::{Habits, MarkCount};
pub use kind::{Cost, Slip, cost};
pub use likeness::Likeness;
pub use mismatch::{Mismatch, written_end};
pub use misplaced::{is_variant_open, is_word, king_to_centre};
pub use sequel::Reach;
pub use suspect::{Culprit, Omission};
pub use translation::Translation;
