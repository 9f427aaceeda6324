//! `fitted.tsv`, the table of every fitted number. `src/fit` writes it.

pub const TABLE: &str = include_str!("fitted.tsv");

/// The rows of the prior have this before their names, and stand last.
pub const PRIOR: &str = "prior ";

/// Each name in a table, and what follows it.
pub fn rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('\t'))
}
