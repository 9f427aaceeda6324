//! `repair`.
