//! The changes of a repair, for people.
