//! `fitted.tsv`, the table of every fitted number. `src/fit` writes it.

use super::sense::SUMS;

pub const TABLE: &str = include_str!("fitted.tsv");

/// The rows of the sense have this before their names, and stand last.
pub const SENSE: &str = "sense ";

/// Each name in a table, and what follows it.
pub fn rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('\t'))
}

pub fn sense_rows() -> impl Iterator<Item = [i16; SUMS]> {
    let rows = rows(TABLE).filter(|(name, _)| name.starts_with(SENSE));
    rows.map(|(_, weights)| whole_numbers(weights))
}

/// A run's first error waits for all the rows, and `split` with `parse` takes seven times as long.
fn whole_numbers(row: &str) -> [i16; SUMS] {
    let mut numbers = [0; SUMS];
    let (mut index, mut sign) = (0, 1);
    for byte in row.bytes() {
        match byte {
            b' ' => (index, sign) = (index + 1, 1),
            b'-' => sign = -1,
            digit => numbers[index] = 10 * numbers[index] + sign * i16::from(digit - b'0'),
        }
    }
    numbers
}
