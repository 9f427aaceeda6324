//! Labels such as `White: Kowalski`, which stand for tags above a game that has none.

use super::lines::{CELL_MARKS, is_filler, is_padding, lines};
use super::table::unquoted;
use super::{TagName, Token, TokenKind, Variant, Word, line_with_moves};
use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::atoms::{LINE_BREAKS, before, is_space};
use crate::rules::HouseRules;

/// A name and its value, in one cell or in two.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub text: &'a str,
    pub known: TagName,
    pub name: &'a str,
    has_colon: bool,
    /// Without the quotes around it. Those inside may still be doubled.
    pub raw_value: &'a str,
}

impl<'a> Label<'a> {
    /// The label that starts `text`. Its value may be empty.
    pub fn at(text: &'a str) -> Option<Label<'a>> {
        let first = first_cell(text);
        let (name, after) = split_name(unquoted(first))?;
        let own = after
            .strip_prefix(':')
            .or(after.is_empty().then_some(after))?;
        let own = own.trim_matches(|c| is_space(c) || c == '*');
        let next = text[first.len()..].trim_start_matches(' ');
        let next = next.strip_prefix(CELL_MARKS).map(str::trim_start);
        let next = next.filter(|next| own.is_empty() && name_before_colon(next).is_none());
        let second = next.map(first_cell).filter(|cell| !cell.is_empty());
        let known = TagName::of_word(name);
        Some(Label {
            text: &text[..Span::of(second.unwrap_or(first), text).end()],
            known,
            name: known.text().unwrap_or(name),
            has_colon: !after.is_empty(),
            raw_value: unquoted(second.unwrap_or(own)),
        })
    }

    /// The value as its tag has it.
    pub fn value(&self) -> String {
        let date = pgn_date(self.raw_value).filter(|_| self.known == TagName::Date);
        date.unwrap_or_else(|| self.raw_value.replace("\"\"", "\""))
    }

    /// `Variant: Najdorf` and `Rules: FIDE` use the name of one of our tags for something else.
    fn kind(&self) -> TokenKind {
        let value = self.raw_value;
        match self.known {
            TagName::Variant
                if Variant::named(value).is_none() && !Variant::is_left_open(value) =>
            {
                TokenKind::Prose
            }
            TagName::Rules if value.parse::<HouseRules>().is_err() => TokenKind::Prose,
            TagName::Pieces if value.parse::<Language>().is_err() => TokenKind::Prose,
            name => TokenKind::Tag(name),
        }
    }

    /// A name of the writer's own needs a value, and a colon unless it `follows_label`.
    fn is_meant(&self, follows_label: bool) -> bool {
        // `https://` starts an address, and `Event,Date` a row of names.
        let is_value = !self.raw_value.is_empty() && !self.raw_value.starts_with("//");
        let is_pair =
            is_value && [TagName::Other, self.known].contains(&TagName::of_word(self.raw_value));
        match self.known {
            TagName::Other => self.name.is_ascii() && is_value && (self.has_colon || follows_label),
            // `White: e4` gives a move, and no player.
            TagName::White | TagName::Black if is_lone_move(self.raw_value) => false,
            _ => self.has_colon || is_pair,
        }
    }
}

/// Whether `value` is a plain move. `A1` and `Ted2` are moves too, but likelier names.
fn is_lone_move(value: &str) -> bool {
    let letters = value.chars().filter(|&c| c.is_alphanumeric() && c != 'x');
    letters.count() <= "Nf3".len()
        && value.contains(char::is_lowercase)
        && Word::of(value, Language::English) == Word::Move
}

/// The labels that start `line`, and what is left of it. There are none if it holds moves.
pub fn labels(line: &str) -> Option<(Vec<Label<'_>>, &str)> {
    let is_joint = |c| is_space(c) || CELL_MARKS.contains(&c);
    let mut rest = line.trim_start_matches(is_joint).trim_start_matches("- ");
    let mut labels = Vec::new();
    while let Some(label) = Label::at(rest).filter(|label| label.is_meant(!labels.is_empty())) {
        rest = rest[label.text.len()..].trim_start_matches(is_joint);
        labels.push(label);
    }
    // The value of a `FEN` or `Portals` label has squares, which are no moves.
    let first = labels.first()?;
    let unread = match first.known {
        TagName::Fen | TagName::Portals => &line[Span::of(first.text, line).end()..],
        _ => line,
    };
    let rest = if is_filler(rest) { "" } else { rest };
    let rest = rest.trim_end_matches(is_joint);
    line_with_moves(unread).is_none().then_some((labels, rest))
}

/// The end of `above`, from its first line that is a label of the game below. Any label right above
/// that game is, and further up those of standard tags. Only a table has labels without a colon.
pub fn labels_above(above: &str, is_table: bool) -> &str {
    let mut start = above.len();
    let mut is_unbroken = true;
    for line in above.rsplit(LINE_BREAKS).filter(|line| !is_filler(line)) {
        let is_standard = |label: &Label<'_>| label.known != TagName::Other;
        match labels(line).filter(|_| is_table || (line.contains(':') && !line.starts_with(';'))) {
            Some((labels, _)) if is_unbroken || labels.iter().any(is_standard) => {
                start = Span::of(line, above).start();
            }
            _ if is_separator_hint(line) => start = Span::of(line, above).start(),
            _ => is_unbroken = false,
        }
    }
    &above[start..]
}

/// `sep=;`, by which a file tells Excel what parts its cells.
fn is_separator_hint(line: &str) -> bool {
    line.trim_matches(is_padding).eq_ignore_ascii_case("sep=")
}

/// Reads the lines of `heading`, which is part of `text`: labels as tags, and the rest as prose.
pub fn read_labels(heading: &str, text: &str, tokens: &mut Vec<Token>) {
    for line in lines(heading).filter(|line| !is_filler(line) && !is_separator_hint(line)) {
        let (labels, rest) = labels(line).unwrap_or((Vec::new(), line));
        for label in labels.iter().filter(|label| !label.raw_value.is_empty()) {
            tokens.push(Token::of(label.kind(), label.text, text));
        }
        if !rest.is_empty() {
            tokens.push(Token::of(TokenKind::Prose, rest.trim(), text));
        }
    }
}

/// The word that starts a cell, and what follows it, without Markdown's emphasis.
fn split_name(cell: &str) -> Option<(&str, &str)> {
    let cell = cell.trim_start_matches(['*', '"']);
    let after = cell.strip_prefix(char::is_alphabetic)?;
    let after = after.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    Some((before(cell, after), after.trim_start_matches(['*', ' '])))
}

fn name_before_colon(text: &str) -> Option<TagName> {
    let (name, after) = split_name(text)?;
    (after.starts_with(':') && !after.starts_with(":/")).then(|| TagName::of_word(name))
}

/// A cell ends at a mark that is not in quotes, or at the next label. After a colon and a word, a
/// comma before a space is part of the value, as in `White: Kowalski, Jan`.
fn first_cell(text: &str) -> &str {
    let own = name_before_colon(text);
    let is_standard = |name: Option<TagName>| name.is_some_and(|name| name != TagName::Other);
    let mut is_in_quotes = false;
    let end = text.char_indices().find(|&(at, c)| {
        is_in_quotes ^= c == '"';
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        match (c, after.strip_prefix(' ')) {
            _ if is_in_quotes => false,
            (',' | ' ', Some(next)) if own.is_some() && !before.ends_with([':', '"']) => {
                name_before_colon(next).is_some()
            }
            (' ', _) => is_standard(own) && is_standard(name_before_colon(after)),
            _ => CELL_MARKS.contains(&c),
        }
    });
    text[..end.map_or(text.len(), |(at, _)| at)].trim_end_matches(is_space)
}

/// `12.07.2026` or `2026-07-12` as PGN writes it. `12/07/2026` has two meanings, and stays.
fn pgn_date(value: &str) -> Option<String> {
    let parts = value.split_terminator(['.', '-', '/']);
    let numbers: Option<Vec<u16>> = parts.map(|part| part.trim().parse::<u16>().ok()).collect();
    let (year, month, day) = match numbers?[..] {
        [year @ 1000..=9999, month @ 1..=12, day] => (year, month, day),
        [day, month @ 1..=12, year @ 1000..=9999] if !value.contains('/') => (year, month, day),
        _ => return None,
    };
    Some(format!("{year}.{month:02}.{day:02}"))
}
