//! The model of slips: what people write by mistake, and which slip explains a refused move.
//!
//! Everything here is data. `explain` puts it into words.

mod diagnosis;
mod likeness;
mod misplaced;
mod sequel;
mod suggest;
mod suspect;
mod translation;

pub use diagnosis::{Cause, Confidence, Diagnosis, diagnose};
pub use sequel::Reach;
pub use suspect::{Culprit, Omission};
pub use translation::Translation;
