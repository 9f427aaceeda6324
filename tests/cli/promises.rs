//! What a release stored and printed, which every later one must still read and print.
