//! Playing a game and its variations, and noting what is wrong with it.

mod doubt;
mod finding;
mod frame;
mod game;
#[cfg(feature = "cli")]
mod record;
mod remark;
mod start;
mod swallowed;
mod verdict;
mod walk;

pub use finding::{Drawn, Fault, Finding, Findings, Lookback, MAX_KEPT};
pub use game::Game;
#[cfg(feature = "cli")]
pub use record::{Record, Records};
pub use remark::{Remark, remarks};
pub use start::HouseChoice;
pub use verdict::{Event, MainLine, Settings, Verdict};
pub use walk::{play_on, replay};
