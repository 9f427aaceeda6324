//! What people do wrong when they write a game down.
