//! Telling the start of a game's moves from a title or a remark. Whatever is taken for prose here is
//! an error later on if it holds moves.

use crate::notation::atoms::*;
use crate::notation::ppgn::marks::{annotation, number_and_dots};
use crate::notation::ppgn::result::{is_spelled_out, leading_odd_score, result};
use crate::notation::ppgn::words::{goes_on_as_sentence, read_in_any_language};
use crate::notation::ppgn::{Dots, TagName, Word, is_meant_as_move, tag};
use crate::notation::{Language, starts_like_fen};
use crate::rules::Pattern;

/// Where a game starts is decided within this many bytes of the place, in all but contrived texts.
pub const LOOKAHEAD: usize = 16 << 10;

/// How long the words before the moves of a line may be, in bytes.
const LONGEST_LEAD: usize = 200;

/// A larger number that starts a line is a year, and no move's.
const LAST_MOVE_NUMBER: u32 = 999;

/// Where text that is neither tags nor moves stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    Above,
    AfterTag,
    Below,
}

/// Whether the numbers start again here, with White's first move.
pub fn restarts(text: &str) -> bool {
    match numbered(text) {
        Some((1, Dots::One, rest)) => !rest.starts_with(is_digit),
        Some((1, Dots::None, rest)) => is_meant_as_move(rest),
        _ => false,
    }
}

/// The move number that starts `text`, and the next word. A zero by itself is the letter O.
fn numbered(text: &str) -> Option<(u32, Dots, &str)> {
    let (rest, (number, dots)) = number_and_dots(text).ok()?;
    (number > 0 || dots != Dots::None).then(|| (number, dots, skip_space(rest)))
}

/// Whether movetext starts here. After tags it is expected, so there less is needed to tell.
pub fn starts_movetext(text: &str, gap: Gap) -> bool {
    match gap {
        _ if starts_moves(text, gap) => !starts_like_fen(text),
        Gap::Below => false,
        Gap::Above => result(text).is_ok_and(|(rest, _)| at_line_end(rest)),
        Gap::AfterTag => {
            let is_score = |(rest, _)| at_word_end(rest) && is_spelled_out(before(text, rest));
            let after_marks = annotation(text).map_or(text, |(rest, _)| rest);
            result(text).is_ok()
                || leading_odd_score(text).is_ok_and(is_score)
                || (text.starts_with('$') && annotation(text).is_ok())
                || text.starts_with("((")
                || starts_moves(after_marks.trim_start_matches(['(', '.', '…', ' ']), gap)
        }
    }
}

fn starts_moves(text: &str, gap: Gap) -> bool {
    let number = numbered(text);
    let first = number.map_or(text, |(_, _, first)| first);
    let word = Word::of(first, Language::English);
    let after_move = read_in_any_language(first);
    let is_meant =
        word >= Word::NearMove && after_move.is_none_or(|(rest, _)| !goes_on_as_sentence(rest));
    let is_before_move = || {
        let words = at_most(first, LONGEST_LEAD).split_once(is_space);
        words.is_some_and(|(_, rest)| is_meant_as_move(rest.trim_start()))
    };
    let is_digits = first.starts_with(is_digit);
    let is_null_move = after_move.is_some_and(|(_, pattern)| pattern == Pattern::Null);
    match (number, gap) {
        (Some((2.., ..) | (_, Dots::Ellipsis, _)), Gap::Below) => false,
        (Some((number, ..)), Gap::Above) if number > LAST_MOVE_NUMBER => false,
        (Some(_), _) | (None, Gap::AfterTag) if word == Word::Move || is_meant => true,
        (Some((_, Dots::None, _)), _) => first.starts_with('{'),
        (Some(_), Gap::AfterTag) => !is_digits,
        (Some(_), _) => {
            first.starts_with(['{', '?'])
                || is_null_move
                || result(first).is_ok()
                || (word == Word::Doubtful && !is_digits && is_before_move())
        }
        (None, Gap::AfterTag) => is_null_move && !first.starts_with("---"),
        (None, _) => is_meant && (after_move.is_some() || is_before_move()),
    }
}

/// How far the prose that starts `text` reaches: up to the game's moves, if they follow words such
/// as `Moves:`, or up to a known tag, or to the end of the line.
pub fn prose_length(text: &str, gap: Gap) -> usize {
    let near = at_most(text, LOOKAHEAD);
    let lead = first_moves(near, gap).filter(|&lead| is_game(&near[lead..], gap));
    lead.unwrap_or_else(|| line_length(text))
}

/// The length of the first line, up to a known tag in it.
fn line_length(text: &str) -> usize {
    let is_known_tag =
        |at| at > 0 && tag::opened(&text[at..]).is_some_and(|it| it != TagName::Other);
    let mut stops = memchr::memchr3_iter(b'\n', b'\r', b'[', text.as_bytes());
    let end = stops.find(|&at| !text[at..].starts_with('[') || is_known_tag(at));
    end.unwrap_or(text.len())
}

/// Where `1.` and a move stand in a line. After tags any moves will do that follow a colon.
fn first_moves(text: &str, gap: Gap) -> Option<usize> {
    let lead = text.bytes().take(LONGEST_LEAD).enumerate();
    let mut lead = lead.take_while(|&(at, byte)| at == 0 || !b"\n\r{[".contains(&byte));
    lead.find_map(|(at, byte)| {
        let next = matches!(byte, b' ' | b':').then(|| text[at + 1..].trim_start_matches(' '))?;
        let may_start =
            (next.starts_with("1.") && restarts(next)) || (byte == b':' && gap == Gap::AfterTag);
        (may_start && starts_moves(next, Gap::Above)).then(|| text.len() - next.len())
    })
}

/// Whether the moves that start `text` are a game, and not a line that prose quotes.
fn is_game(text: &str, gap: Gap) -> bool {
    let (line, rest) = text.split_at(line_length(text));
    let next = skip_space(rest);
    let last_word = line.trim_end().rsplit(' ').next().unwrap_or_default();
    whole(last_word, result).is_some()
        || match gap {
            _ if restarts(next) => false,
            Gap::AfterTag => !next.starts_with('[') || tag::is_event(next),
            Gap::Above if next.is_empty() => true,
            _ => starts_movetext(next, Gap::Above) || line.len() > LOOKAHEAD / 2,
        }
}
