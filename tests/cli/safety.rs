//! Files that must not lose anything when they are rewritten.
