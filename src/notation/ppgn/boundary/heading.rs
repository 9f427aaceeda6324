//! The labels above a game's moves, which stand for its tags.

use crate::diagnostic::Span;
use crate::notation::Language;
use crate::notation::ppgn::label::{Label, labels};
use crate::notation::ppgn::lines::{LINE_BREAKS, is_filler, is_padding, lines};
use crate::notation::ppgn::tag_name::TagName;
use crate::notation::ppgn::token::{Token, TokenKind};
use crate::notation::ppgn::variant::Variant;
use crate::rules::HouseRules;

/// The end of `above`, from its first line that is a label of the game below. Any label right above
/// that game is, and further up those of standard tags. Only a table has labels without a colon.
pub(super) fn labels_above(above: &str, is_table: bool) -> &str {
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
            let kind = if is_tag(label) {
                TokenKind::Tag(label.known)
            } else {
                TokenKind::Prose
            };
            tokens.push(Token::of(kind, label.text, text));
        }
        if !rest.is_empty() {
            tokens.push(Token::of(TokenKind::Prose, rest.trim(), text));
        }
    }
}

/// `Variant: Najdorf` and `Rules: FIDE` use the name of one of our tags for something else.
fn is_tag(label: &Label<'_>) -> bool {
    let value = label.raw_value;
    match label.known {
        TagName::Variant => Variant::named(value).is_some() || Variant::is_left_open(value),
        TagName::Rules => value.parse::<HouseRules>().is_ok(),
        TagName::Pieces => value.parse::<Language>().is_ok(),
        _ => true,
    }
}
