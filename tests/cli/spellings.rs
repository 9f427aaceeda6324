//! Spellings that are read, and text that must not be misread.
