//! The text between games, and between a game's tags: rule 5.

use super::heading::labels_above;
use super::moves::{Gap, LOOKAHEAD, prose_length, restarts, starts_movetext};
use super::tags::{EVENT, brace_comment, starts_among_moves};
use crate::diagnostic::Span;
use crate::notation::atoms::*;
use crate::notation::ppgn::columns::Columns;
use crate::notation::ppgn::comment::line_comment;
use crate::notation::ppgn::label::labels;
use crate::notation::ppgn::lines::{LINE_BREAKS, ends_paragraph, is_filler, lines, split_line};
use crate::notation::ppgn::result::result;
use crate::notation::ppgn::tag;
use crate::notation::ppgn::tag_name::TagName;
use crate::notation::ppgn::token::{Token, TokenKind};
use crate::notation::ppgn::words::line_with_moves;

/// What ends a gap: a tag, moves, a table or the end of the text.
pub struct Opening<'a> {
    /// Where it starts, with its labels and its header.
    pub start: usize,
    pub labels: &'a str,
    pub table: Option<Columns<'a>>,
    /// Where the tag, the first move or the first row stands.
    pub moves: usize,
}

impl<'a> Opening<'a> {
    fn at(moves: usize, table: Option<Columns<'a>>) -> Opening<'a> {
        Opening {
            start: moves - table.as_ref().map_or(0, |table| table.header.len()),
            labels: "",
            table,
            moves,
        }
    }
}

/// Reads comments, prose and stray brackets from `start` on, up to the opening of a game.
pub fn read_gap<'a>(text: &'a str, start: usize, gap: Gap, tokens: &mut Vec<Token>) -> Opening<'a> {
    let offset = |rest: &[u8]| text.len() - rest.len();
    let mut end = start;
    // The lines from here on may turn out to be labels or a header.
    let mut heading = start;
    // Below a `FEN` label, a game may start at any move.
    let mut place = gap;
    let mut opening = loop {
        let input = skip_space(&text.as_bytes()[end..]);
        let at = offset(input);
        let row = end + text[end..at].rfind(LINE_BREAKS).map_or(0, |last| last + 1);
        let may_start = |table: &Columns<'_>| place != Gap::Below || table.first_number <= Some(1);
        let (rest, kind) = match input {
            [] => return Opening::at(at, None),
            [b'[', ..] if input.starts_with(EVENT) || is_tag_in(gap, text, input) => {
                return Opening::at(at, None);
            }
            _ if gap == Gap::AfterTag && end == start && is_running_text(input) => {
                return Opening::at(at, None);
            }
            [b'{', ..] => match brace_comment(text, input) {
                // Whatever it has swallowed was the first game.
                (_, TokenKind::UnclosedComment) if gap == Gap::Above => {
                    return Opening::at(at, None);
                }
                comment => comment,
            },
            [b')' | b'}', rest @ ..] => (rest, TokenKind::StrayBracket),
            _ if let Some(table) = table_at(text, heading, row).filter(may_start) => {
                break Opening::at(row, Some(table));
            }
            _ if starts_movetext(&text[at..], place) => break Opening::at(at, None),
            _ if let Ok((rest, style)) = line_comment(text, input) => {
                (rest, TokenKind::Comment(style))
            }
            _ => {
                let prose = text[at..][..prose_length(&text[at..], gap)].trim_end();
                if gap == Gap::Below && prose.trim_start_matches(['"', '*']).starts_with("FEN") {
                    place = Gap::Above;
                }
                (&input[prose.len()..], TokenKind::Prose)
            }
        };
        // Lines of prose in a row are one token.
        let is_prose = kind == TokenKind::Prose;
        let above = tokens.pop_if(|last| is_prose && last.kind == kind && end > start);
        end = offset(rest);
        let span = Span::new(above.map_or(at, |above| above.span.start()), end);
        tokens.push(Token { kind, span });
        // What looks like a `;` comment may be a row whose first cell is empty.
        if !(is_prose || (input[0] == b';' && text[at + 1..end].contains(';'))) {
            heading = end;
        }
    };
    let above = &text[heading..opening.start];
    let above = match gap {
        Gap::Below if heading == start && !at_line_start(text, &text.as_bytes()[start..]) => {
            not_touching(above)
        }
        _ => above,
    };
    opening.labels = labels_above(above, opening.table.is_some());
    opening.start -= opening.labels.len();
    tokens.truncate(tokens.partition_point(|token| token.span.start() < opening.start));
    if let Some(last) = tokens.last_mut()
        && last.span.end() > opening.start
    {
        last.span = Span::of(text[last.span.start()..opening.start].trim_end(), text);
    }
    opening
}

/// The text below a game, without the rest of its last line. If a blank line parts that text, what
/// touches the game is left out too, since it is about that game.
fn not_touching(below: &str) -> &str {
    let lines = split_line(below).1;
    let mut rests = std::iter::successors(Some(lines), |rest| Some(split_line(rest).1));
    let blank = rests.find(|rest| split_line(rest).0.trim().is_empty());
    blank.filter(|rest| !rest.is_empty()).unwrap_or(lines)
}

fn is_tag_in(gap: Gap, text: &str, input: &[u8]) -> bool {
    match gap {
        Gap::Above => tag::is_meant(input),
        Gap::AfterTag => true,
        Gap::Below => starts_among_moves(text, input),
    }
}

/// The table whose first row starts at `row`. Its header is looked for from `heading` on.
#[inline]
fn table_at(text: &str, heading: usize, row: usize) -> Option<Columns<'_>> {
    let rows = &text[row..];
    if is_running_text(rows.trim_ascii_start().as_bytes()) {
        return None;
    }
    // One line may hold any number of games, and is not searched to its end for each of them.
    let is_line = at_line_start(text, rows.as_bytes());
    let end = rows.floor_char_boundary(if is_line { rows.len() } else { LOOKAHEAD });
    Columns::of_table(&text[heading..row], &rows[..end])
}

/// Whether the first line goes on with move 2 or a comment, as in every database.
#[inline]
fn is_running_text(input: &[u8]) -> bool {
    let [b'1', b'.', b' ' | b'A'..=b'Z' | b'a'..=b'z', rest @ ..] = input else {
        return false;
    };
    let stop = skip_to(*b"{.\n\r;|", rest);
    match stop {
        [b'.', ..] => rest[..rest.len() - stop.len()].ends_with(b" 2"),
        _ => stop.starts_with(b"{"),
    }
}

/// Rule 4, for a table whose cells are parted by marks.
pub fn starts_marked_table(text: &str, at: usize) -> bool {
    let table = table_at(text, at, at).filter(|table| !table.separator.is_white_space());
    table.is_some_and(|table| table.first_number <= Some(1))
}

/// Rule 4, for the text from `start` on, which follows moves: how far it is no game, and where the
/// next game starts if that is at its first move.
pub fn next_game(text: &str, start: usize) -> (usize, Option<usize>) {
    let near = &text[..text.floor_char_boundary(start + LOOKAHEAD)];
    let opening = read_gap(near, start, Gap::Below, &mut Vec::new());
    let is_first_move = opening.table.is_some() || restarts(&near[opening.moves..]);
    (opening.moves, is_first_move.then_some(opening.start))
}

/// The result in a line such as `Result: 1-0`, which stands at `start` below a game's moves, and
/// where the line ends. Between two games it goes with the one that it touches, and else it is the
/// upper one's unless that `has_result_tag`.
pub fn result_label(text: &str, start: usize, has_result_tag: bool) -> Option<(Token, usize)> {
    let line = split_line(&text[start..text.floor_char_boundary(start + LOOKAHEAD)]).0;
    let (labels, "") = labels(line)? else {
        return None;
    };
    let [label] = labels[..] else { return None };
    let (rest, result) = result(label.raw_value.as_bytes()).ok()?;
    let end = start + line.len();
    let below = split_line(split_line(&text[end..]).1).0;
    let leans_down = match (ends_paragraph(&text[..start]), is_filler(below)) {
        (above, below) if above == below => has_result_tag,
        (is_apart, _) => is_apart,
    };
    let heads_next = || next_game(text, start).1.is_some_and(|next| next <= start);
    let is_own = label.known == TagName::Result && rest.is_empty() && !(leans_down && heads_next());
    let token = Token::of(TokenKind::Result(result), label.raw_value, text);
    is_own.then_some((token, end))
}

/// Whether `text` is only comments and harmless prose when it stands in `gap`, whichever tag follows.
pub fn is_gap(text: &str, gap: Gap) -> bool {
    let mut tokens = Vec::new();
    let is_tag = |line: &str| line.starts_with('[') && tag::is_meant(line.as_bytes());
    let is_harmless = |token: &Token| match (token.kind, token.span.text(text)) {
        (TokenKind::Prose, prose) => {
            !lines(prose).map(str::trim).any(is_tag) && line_with_moves(prose).is_none()
        }
        (kind, _) => matches!(kind, TokenKind::Comment(_)),
    };
    read_gap(text, 0, gap, &mut tokens).start == text.len() && tokens.iter().all(is_harmless)
}
