//! The house rules, as users write them.

/// Each one's setting that is not the default, in the order in which they are printed.
pub const SWITCHES: [&str; 6] = [
    "placement=rank-4",
    "blocked=stop",
    "push-capture=no",
    "promotion=queen",
    "blocked-step=illegal",
    "step-capture=no",
];
