//! An opponent: a search for a good move.
