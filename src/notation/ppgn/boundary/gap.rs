//! The text between games, and between a game's tags: rule 5.

use super::moves::{Gap, LOOKAHEAD, prose_length, restarts, starts_movetext};
use super::tags::{EVENT, starts_among_moves};
use crate::diagnostic::Span;
use crate::notation::atoms::*;
use crate::notation::ppgn::comment::{brace_comment, line_comment, skip_comments};
use crate::notation::ppgn::label::{labels, labels_above};
use crate::notation::ppgn::lines::{ends_paragraph, is_filler};
use crate::notation::ppgn::result::result;
use crate::notation::ppgn::table::Columns;
use crate::notation::ppgn::{TagName, Token, TokenKind, line_with_moves, lines, split_line, tag};

/// A table that starts in the middle of a line must show itself within so many bytes.
const ROWS_WITHIN_LINE: usize = 512;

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
    let mut end = start;
    // The lines from here on may turn out to be labels or a header.
    let mut heading = start;
    // Below a `FEN` label, a game may start at any move.
    let mut place = gap;
    let mut opening = loop {
        let input = skip_space(&text[end..]);
        let at = text.len() - input.len();
        let is_usual_start = || gap == Gap::AfterTag && end == start && is_running_text(input);
        if input.is_empty() || starts_tag(gap, text, input) || is_usual_start() {
            return Opening::at(at, None);
        }
        let row = end + text[end..at].rfind(LINE_BREAKS).map_or(0, |last| last + 1);
        let may_start = |table: &Columns<'_>| place != Gap::Below || table.first_number <= Some(1);
        let is_heading = || gap != Gap::Below && heads_moves(text, input);
        let (rest, kind) = match input.as_bytes()[0] {
            b'{' => brace_comment(text, input),
            b')' | b'}' => (&input[1..], TokenKind::StrayBracket),
            _ if let Some(table) = table_at(text, heading, row).filter(may_start) => {
                break Opening::at(row, Some(table));
            }
            _ if starts_movetext(input, place) && !is_heading() => {
                break Opening::at(at, None);
            }
            _ if let Some(comment) = line_comment(text, input) => comment,
            _ => {
                let prose = input[..prose_length(input, gap)].trim_end();
                if gap == Gap::Below && prose.trim_start_matches(['"', '*']).starts_with("FEN") {
                    place = Gap::Above;
                }
                (&input[prose.len()..], TokenKind::Prose)
            }
        };
        // Whatever such a comment has swallowed was the first game.
        if kind == TokenKind::UnclosedComment && gap == Gap::Above {
            return Opening::at(at, None);
        }
        // Lines of prose in a row are one token.
        let is_prose = kind == TokenKind::Prose;
        let above = tokens.pop_if(|last| is_prose && last.kind == kind && end > start);
        end = text.len() - rest.len();
        let span = Span::new(above.map_or(at, |above| above.span.start()), end);
        tokens.push(Token { kind, span });
        // What looks like a `;` comment may be a row whose first cell is empty.
        if !(is_prose || (input.starts_with(';') && text[at + 1..end].contains(';'))) {
            heading = end;
        }
    };
    let mut above = &text[heading..opening.start];
    if gap == Gap::Below && heading == start && !at_line_start(text, &text[start..]) {
        above = not_touching(above);
    }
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

/// Whether `input` starts with a result that has the line right above a game's moves to itself. It
/// then ends no empty game, so that the moves keep their tags.
fn heads_moves(text: &str, input: &str) -> bool {
    let Some((rest, _)) = result(input).ok().filter(|(rest, _)| at_line_end(rest)) else {
        return false;
    };
    let below = split_line(rest).1;
    let start = text.len() - below.len();
    let touches = |game: usize| {
        let between = &text[start..game];
        skip_comments(between, between).is_empty() && labels(split_line(&text[game..]).0).is_none()
    };
    !is_filler(split_line(at_most(below, NEAR)).0)
        && next_game(text, start).start.is_some_and(touches)
}

fn starts_tag(gap: Gap, text: &str, input: &str) -> bool {
    match gap {
        _ if !input.starts_with('[') => false,
        _ if input.as_bytes().starts_with(EVENT) => true,
        Gap::Above => tag::is_meant(input),
        Gap::AfterTag => true,
        Gap::Below => starts_among_moves(text, input),
    }
}

/// The table whose first row starts at `row`. Its header is looked for from `heading` on.
#[inline]
fn table_at(text: &str, heading: usize, row: usize) -> Option<Columns<'_>> {
    let rows = &text[row..];
    if is_running_text(rows.trim_ascii_start()) {
        return None;
    }
    // One line may hold any number of games, and is not searched to its end for each of them.
    let rows = match at_line_start(text, rows) {
        true => rows,
        false => at_most(rows, ROWS_WITHIN_LINE),
    };
    Columns::of_table(&text[heading..row], rows)
}

/// Whether the first line goes on with move 2 or a comment, as in every database.
#[inline]
fn is_running_text(input: &str) -> bool {
    let [b'1', b'.', b' ' | b'A'..=b'Z' | b'a'..=b'z', rest @ ..] = input.as_bytes() else {
        return false;
    };
    let stop = skip_to(*b"{.\n\r;|", rest);
    let moves = &rest[..rest.len() - stop.len()];
    stop.starts_with(b"{") || (stop.starts_with(b".") && moves.ends_with(b" 2"))
}

/// Rule 4, for a table whose cells are parted by marks.
pub fn starts_marked_table(text: &str, at: usize) -> bool {
    let table = table_at(text, at, at).filter(|table| !table.separator.is_white_space());
    table.is_some_and(|table| table.first_number <= Some(1))
}

#[derive(Clone, Copy, Default)]
pub struct NextGame {
    /// Up to here there are no tags and no moves.
    pub searched_to: usize,
    /// Where the game starts, if it has no tags and begins with its first move.
    pub start: Option<usize>,
}

/// Rule 4, for the text from `start` on, which follows moves.
pub fn next_game(text: &str, start: usize) -> NextGame {
    let near = at_most(text, start + LOOKAHEAD);
    let opening = read_gap(near, start, Gap::Below, &mut Vec::new());
    let is_first_move = opening.table.is_some() || restarts(&near[opening.moves..]);
    NextGame {
        searched_to: opening.moves,
        start: is_first_move.then_some(opening.start),
    }
}

/// The result in a line such as `Result: 1-0`, which stands at `start` below a game's moves, and
/// where the line ends. Between two games it goes with the one that it touches, and else it is the
/// upper one's unless that `has_result_tag`.
pub fn result_label(text: &str, start: usize, has_result_tag: bool) -> Option<(Token, usize)> {
    let line = split_line(at_most(&text[start..], LOOKAHEAD)).0;
    let (labels, "") = labels(line)? else {
        return None;
    };
    let [label] = labels[..] else { return None };
    let result = whole(label.raw_value, result)?;
    let end = start + line.len();
    let below = split_line(split_line(&text[end..]).1).0;
    let leans_down = match (ends_paragraph(&text[..start]), is_filler(below)) {
        (above, below) if above == below => has_result_tag,
        (is_apart, _) => is_apart,
    };
    let heads_next = || {
        next_game(text, start)
            .start
            .is_some_and(|next| next <= start)
    };
    let is_own = label.known == TagName::Result && !(leans_down && heads_next());
    let token = Token::of(TokenKind::Result(result), label.raw_value, text);
    is_own.then_some((token, end))
}

/// Whether `text` is only comments and harmless prose when it stands in `gap`, whichever tag follows.
pub fn is_gap(text: &str, gap: Gap) -> bool {
    let mut tokens = Vec::new();
    let is_tag = |line: &str| line.starts_with('[') && tag::is_meant(line);
    let is_harmless = |token: &Token| match (token.kind, token.span.text(text)) {
        (TokenKind::Prose, prose) => {
            !lines(prose).map(str::trim).any(is_tag) && line_with_moves(prose).is_none()
        }
        (kind, _) => matches!(kind, TokenKind::Comment(_)),
    };
    read_gap(text, 0, gap, &mut tokens).start == text.len() && tokens.iter().all(is_harmless)
}
