//! Finding the likeliest legal game behind a score sheet.
