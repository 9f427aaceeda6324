//! Telling the start of a game's moves from a title or a remark.

use crate::notation::atoms::*;
use crate::notation::ppgn::marks::{annotation, dot, illegible, move_number, punctuation};
use crate::notation::ppgn::result::{is_spelled_out, leading_odd_score, result};
use crate::notation::ppgn::whole_move::read_move;
use crate::notation::ppgn::words::{
    after_move, after_wordlike_move, is_misspelled_move, is_move, is_rule_of_dashes,
    is_shaped_like_a_move, may_be_prose, short_word,
};
use crate::notation::ppgn::{TagName, TokenKind, Variant, read_movetext, tag};
use crate::notation::{Language, is_bare_capture};
use crate::rules::Pattern;

/// Where a game starts is decided within this many bytes of the place, in all but contrived texts.
pub const LOOKAHEAD: usize = 16 << 10;

/// How long a label before the moves may be, in bytes.
const LONGEST_LABEL: usize = 200;

/// How many lines below a label are searched for the game's real first move.
const LINES_BELOW_LABEL: usize = 8;

/// Where text that is neither tags nor moves stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    Above,
    AfterTag,
    Below,
}

/// Whether movetext starts here. After tags it is expected, so there less is needed to tell.
pub fn starts_movetext(input: &[u8], gap: Gap) -> bool {
    starts_moves(input)
        || match gap {
            Gap::Above => result(input).is_ok_and(|(rest, _)| at_line_end(skip_blanks(rest))),
            Gap::AfterTag => {
                let is_number = move_number(input)
                    .is_ok_and(|(rest, _)| matches!(rest, [b'.', b' ' | b'\n' | b'\r' | b'*', ..]));
                let after_opening = skip_space(
                    input
                        .strip_prefix(b"(")
                        .or(input.strip_prefix(b"..."))
                        .unwrap_or(input),
                );
                is_number
                    || result(input).is_ok()
                    || leading_odd_score(input)
                        .is_ok_and(|(rest, _)| at_word_end(rest) && is_spelled_out(input, rest))
                    || annotation(input)
                        .is_ok_and(|(rest, _)| input[0] == b'$' || starts_moves(skip_blanks(rest)))
                    || is_english_move(input)
                    || starts_with_capture(input)
                    || is_misspelled_move(input)
                    || starts_moves(after_opening)
                    || after_opening.starts_with(b"(")
            }
            Gap::Below => false,
        }
}

/// A move in any piece language; a number and something shaped like a move; or two words that are
/// nearly moves.
fn starts_moves(input: &[u8]) -> bool {
    // A zero may be the letter O.
    let Some((after_number, _)) = move_number(input)
        .ok()
        .filter(|_| input[0] != b'0' || !is_move(input))
    else {
        let goes_on = |next| is_move(next) || (is_misspelled_move(next) && result(next).is_err());
        return is_move(input)
            || starts_with_portal(input)
            || (is_misspelled_move(input) && goes_on(past_line_break(next_word(input))));
    };
    let rest = skip_dots(after_number);
    let is_number_below = at_line_end(skip_blanks(after_number)) && move_number(rest).is_ok();
    is_english_move(rest)
        || starts_with_portal(rest)
        || is_move(rest)
        || rest.starts_with(b"{")
        || (input.starts_with(b"1.") && illegible(rest).is_ok())
        || matches!(rest, [b'*', after @ ..] if ends_game(skip_blanks(after)))
        || (is_shaped_like_a_move(rest) && !is_number_below)
        || (dot(after_number).is_ok()
            && (1..4).contains(&short_word(rest).len())
            && is_move(next_word(rest))
            && !rest[0].is_ascii_digit())
}

/// Unlike `is_move`, it takes a null move, and a move before a comma.
fn is_english_move(input: &[u8]) -> bool {
    !is_rule_of_dashes(input)
        && read_move(input, Language::English)
            .is_ok_and(|(_, written)| !may_be_prose(written.pattern))
}

/// `portal e4`, unless a sentence goes on from it.
fn starts_with_portal(input: &[u8]) -> bool {
    matches!(read_move(input, Language::English), Ok((rest, written))
        if matches!(written.pattern, Pattern::Portal(_)) && goes_on_as_moves(rest))
}

/// A short capture, unless a sentence goes on from it. A bare `de` or `be` needs its number.
fn starts_with_capture(input: &[u8]) -> bool {
    let first = match move_number(input) {
        Ok((rest, _)) => skip_dots(rest),
        Err(_) if is_bare_capture(input) => return false,
        Err(_) => input,
    };
    after_wordlike_move(first).is_some_and(goes_on_as_moves)
}

/// Whether `rest`, which follows a move, ends its line or goes on as a game does.
fn goes_on_as_moves(rest: &[u8]) -> bool {
    let next = skip_blanks(punctuation(rest).map_or(rest, |(next, ())| next));
    at_line_end(next)
        || matches!(
            next,
            [b'{' | b'(' | b';' | b'!' | b'?' | b'$' | b'0'..=b'9', ..]
        )
        || is_move_or_result(next)
        || after_wordlike_move(next).is_some()
}

/// Whether `1. *` is a game without moves when this follows, and not an item of a list.
fn ends_game(input: &[u8]) -> bool {
    at_line_end(input) || matches!(input, [b'*' | b'[' | b'{', ..])
}

/// The input after what may follow the digits of a move number.
fn skip_dots(input: &[u8]) -> &[u8] {
    let mut rest = input.strip_prefix(b")").unwrap_or(input);
    while let Ok((after, ())) = dot(rest).or_else(|_| space(rest)) {
        rest = after;
    }
    rest
}

fn next_word(input: &[u8]) -> &[u8] {
    skip_blanks(&input[short_word(input).len()..])
}

/// The word that starts the next line, if `input` ends this one. A number there may start a table.
fn past_line_break(input: &[u8]) -> &[u8] {
    match input {
        [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..]
            if rest.first().is_some_and(u8::is_ascii_alphabetic) =>
        {
            rest
        }
        _ => input,
    }
}

/// How far prose reaches on this line: up to a known tag, or else to the end.
pub fn prose_length(input: &[u8]) -> usize {
    line_length(input, |name| name != TagName::Other)
}

/// The length of this line, up to the first tag that `ends` it.
fn line_length(input: &[u8], ends: fn(TagName) -> bool) -> usize {
    let is_last_tag = |text| tag::opening(text).is_ok_and(|(_, name)| ends(TagName::of(name)));
    let ends = |&at: &usize| input[at] != b'[' || (at > 0 && is_last_tag(&input[at..]));
    let mut stops = memchr::memchr3_iter(b'\n', b'\r', b'[', input);
    stops.find(ends).unwrap_or(input.len())
}

/// The length of a label such as `Moves:`, if the game's moves follow it on this line of prose.
/// Moves that a title or a remark only mentions do not count.
pub fn label_length(input: &[u8], gap: Gap) -> Option<usize> {
    let input = &input[..input.len().min(LOOKAHEAD / 2)];
    let length = first_moves(input, gap)?;
    // Among moves any tag ends the game.
    let (line, below) = input[length..].split_at(line_length(&input[length..], |_| true));
    let is_game = match next_start(below, gap) {
        _ if ends_in_result(line) || line.trim_ascii_end().len() > LOOKAHEAD / 4 => true,
        Next::MoreMoves(rest) if !holds_result(&input[length..input.len() - rest]) => true,
        Next::FirstMove | Next::Tag => false,
        Next::MoreMoves(_) | Next::Nothing => gap == Gap::AfterTag,
    };
    is_game.then_some(length)
}

fn ends_in_result(line: &[u8]) -> bool {
    let last_word = line.trim_ascii_end().rsplit(u8::is_ascii_whitespace).next();
    last_word.is_some_and(|word| matches!(result(word), Ok(([], _))))
}

/// Whether a game ends within `moves`, so that what follows is another's.
fn holds_result(moves: &[u8]) -> bool {
    let tokens = read_movetext(whole_characters(moves), Language::English, Variant::Portal);
    tokens
        .iter()
        .any(|token| matches!(token.kind, TokenKind::Result(_)))
}

/// Where `1. e4` stands in a line. After tags any numbered move will do, or two moves in a row.
fn first_moves(input: &[u8], gap: Gap) -> Option<usize> {
    let mut in_comment = false;
    for at in 1..input.len().min(LONGEST_LABEL) {
        let before = input[at - 1];
        let rest = &input[at..];
        match before {
            b'\n' | b'\r' | b'[' if at > 1 => return None,
            b'{' | b'}' => in_comment = before == b'{',
            _ => {}
        }
        if in_comment || !b" \t:=]\"".contains(&before) {
            continue;
        }
        let starts = match move_number(rest) {
            Ok((after, number)) => {
                let may_be_first = gap == Gap::AfterTag || number == 1;
                may_be_first
                    && dot(after).is_ok()
                    && (after_move(skip_dots(after)).is_some()
                        || starts_with_portal(skip_dots(after)))
            }
            Err(_) => gap == Gap::AfterTag && is_move(rest) && is_move_or_result(next_word(rest)),
        };
        if starts && starts_moves(rest) {
            return Some(at);
        }
    }
    None
}

fn is_move_or_result(input: &[u8]) -> bool {
    is_move(input) || result(input).is_ok()
}

/// What comes first in the lines below some prose.
enum Next {
    /// A tag of the same game.
    Tag,
    FirstMove,
    /// They start so many bytes before the end.
    MoreMoves(usize),
    /// The end of the text, the next game's `Event` tag, or much more prose.
    Nothing,
}

fn next_start(mut input: &[u8], gap: Gap) -> Next {
    for _ in 0..LINES_BELOW_LABEL {
        let line = skip_space(input);
        let (words, below) = line.split_at(line_length(line, |_| true));
        match move_number(line) {
            _ if line.is_empty() || line.starts_with(b"[Event ") => break,
            _ if line.starts_with(b"[") => return Next::Tag,
            Ok(([b'.', after @ ..], 1)) if !after.starts_with(b".") => return Next::FirstMove,
            _ if starts_marked_table(line) => return Next::FirstMove,
            _ if starts_movetext(line, gap) => return Next::MoreMoves(line.len()),
            _ if ends_in_result(words) && first_moves(words, gap).is_some() => {
                return Next::MoreMoves(line.len());
            }
            _ => input = below,
        }
    }
    Next::Nothing
}

fn starts_marked_table(input: &[u8]) -> bool {
    let text = whole_characters(input);
    super::starts_table_among_moves(text, text.as_bytes())
}

/// `input` may stop in the middle of a character.
fn whole_characters(input: &[u8]) -> &str {
    input.utf8_chunks().next().map_or("", |chunk| chunk.valid())
}
