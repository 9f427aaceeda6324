//! The header of a table, which says what each column holds.

use super::Separator;
use crate::board::Color;
use crate::notation::ppgn::TagName;
use crate::notation::ppgn::lines::CELL_MARKS;

/// What heads the move numbers, in each piece language.
#[rustfmt::skip]
const NUMBER_NAMES: [&str; 21] = [
    "no", "nr", "n", "nº", "num", "number", "move", "moves", "turn", "lp", "ruch", "posunięcie",
    "zug", "coup", "jugada", "zet", "lépés", "mossa", "lance", "tah", "drag",
];

/// The other words of a header that say nothing about its game. `s` is left of `White's`.
const NOTE_NAMES: [&str; 7] = ["s", "time", "clock", "comment", "comments", "note", "notes"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Number,
    Move(Color),
    Result,
    Note,
    /// Nothing says what it holds.
    Unnamed,
}

pub const WHITE: Column = Column::Move(Color::White);
pub const BLACK: Column = Column::Move(Color::Black);

/// A table has one block of these, or several side by side.
pub const BLOCK: [Column; 3] = [Column::Number, WHITE, BLACK];

/// The columns that `line` names, if each block has White's and Black's.
pub fn read_header(line: &str) -> Option<(Separator, Vec<Column>)> {
    words(line).find(|word| column_of_word(word) == BLACK)?;
    let mut marks = CELL_MARKS.into_iter().filter(|&mark| line.contains(mark));
    let separator = marks.next().map_or(Separator::Spaces, Separator::Mark);
    let names = separator.split(line).0;
    // Programs number a name that is repeated, as in `White.1`. It may head a block, or notes.
    let is_suffix = |c: char| c.is_ascii_digit() || c == '"';
    let bare = names.iter().map(|name| name.trim_end_matches(is_suffix));
    let columns = blocks_of(bare, separator).or_else(|| blocks_of(names.into_iter(), separator))?;
    Some((separator, columns))
}

/// The columns of these `names`, if they make whole blocks.
fn blocks_of<'a>(
    names: impl Iterator<Item = &'a str>,
    separator: Separator,
) -> Option<Vec<Column>> {
    let mut columns: Vec<_> = names.map(column_of).collect();
    if separator == Separator::Spaces {
        columns.retain(|&column| column != Column::Unnamed);
    }
    let [numbers, white, black] = BLOCK.map(|own| columns.iter().filter(|&&it| it == own).count());
    (white > 0 && black == white && [0, white].contains(&numbers)).then_some(columns)
}

/// Whether `line` is a header whose words can be dropped.
pub fn is_plain_header(line: &str) -> bool {
    let is_known =
        |word: String| BLOCK.contains(&column_of_word(&word)) || NOTE_NAMES.contains(&&*word);
    words(line).all(is_known) && read_header(line).is_some()
}

/// `White's move` heads moves, but `White's time` notes.
fn column_of(name: &str) -> Column {
    let words = words(name).filter(|word| word != "s");
    let sign = name.contains(['#', '№']).then_some(Column::Number);
    let columns = words.map(|word| column_of_word(&word)).chain(sign);
    columns.fold(Column::Unnamed, |so_far, next| match (so_far, next) {
        (Column::Unnamed | Column::Number, own) | (own, Column::Number) => own,
        _ => Column::Note,
    })
}

fn column_of_word(word: &str) -> Column {
    match (word, TagName::of_word(word)) {
        ("w", _) | (_, TagName::White) => WHITE,
        ("b", _) | (_, TagName::Black) => BLACK,
        (_, TagName::Result) => Column::Result,
        _ if NUMBER_NAMES.contains(&word) => Column::Number,
        _ => Column::Note,
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}
