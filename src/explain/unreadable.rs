//! The words for text that is not read: a word that is no move, a malformed tag, prose with moves.

use crate::diagnostic::{Audience, Span, Wording, say};
use crate::notation::ppgn::boundary::LOOKAHEAD;
use crate::notation::ppgn::{GameText, TwoWays, line_with_moves, read_move};
use crate::notation::{Language, is_descriptive};
use crate::rules::Position;

/// `rest` is the text from `token` on.
pub fn not_a_move(token: &str, rest: &str, position: &Position, language: Language) -> Wording {
    if is_descriptive(token) {
        return say(format!(
            "\"{token}\" is descriptive notation, which is not read"
        ))
        .label("moves are written in algebraic notation, like e4, Nxf3 or O-O");
    }
    if token.is_empty() {
        return say("no move is given").label(how_moves_are_written(position));
    }
    let message = format!("\"{token}\" is not a move");
    if let Some(cause) = cause_in_form(token, rest, language) {
        return say(format!("{message}: {cause}")).label(how_moves_are_written(position));
    }
    let is_off_board = |pair: &[u8]| {
        pair[0].is_ascii_lowercase()
            && pair[1].is_ascii_digit()
            && (pair[0] > b'h' || matches!(pair[1], b'0' | b'9'))
    };
    say(message).label(
        match token.as_bytes().windows(2).find(|pair| is_off_board(pair)) {
            Some(pair) => format!("{} is not a square", String::from_utf8_lossy(pair)),
            None if token.contains(' ') && !token.contains(['>', '→']) => {
                "one move by itself is wanted here".into()
            }
            None => how_moves_are_written(position).into(),
        },
    )
}

fn how_moves_are_written(position: &Position) -> &'static str {
    if position.is_orthodox() {
        "moves are written like e4, Nxf3 or O-O"
    } else {
        "moves are written like Nxf3, Bc4>h8, Oe5 or O@e4"
    }
}

/// What has happened to a move on its way into the file. It needs no search for another move.
pub fn cause_in_form(token: &str, rest: &str, language: Language) -> Option<String> {
    let is_move = |text: &str| matches!(read_move(text.as_bytes(), language), Ok(([], _)));
    let mut halves = (2..token.len().min(12))
        .rev()
        .filter_map(|at| token.split_at_checked(at));
    let is_cyrillic = |c: &char| ('\u{400}'..='\u{4ff}').contains(c);
    let is_time = |part: &str| {
        (1..=2).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit())
    };
    if let Some(letter) = token.chars().find(is_cyrillic) {
        Some(format!(
            "its {letter} is a Cyrillic letter, and moves have Latin ones"
        ))
    } else if let Some((first, second)) = halves.find(|(first, second)| {
        is_move(first)
            && is_move(second)
            && second.contains(|c: char| c.is_ascii_digit() || c == 'O')
    }) {
        Some(format!("a space is missing between {first} and {second}"))
    } else if token.contains(':')
        && token
            .trim_end_matches([' ', 'A', 'P', 'M'])
            .split(':')
            .all(is_time)
    {
        Some("it is a time, which is what a spreadsheet makes of a result such as 1:0".into())
    } else {
        markup(&rest[..rest.floor_char_boundary(token.len() + 2)]).map(Into::into)
    }
}

/// What stands in `text` in the place of plain characters.
fn markup(text: &str) -> Option<&'static str> {
    if text.starts_with("> ") || text.starts_with(">1") {
        return Some("it is quoted with >");
    }
    const CAUSES: [(&[&str], &str); 5] = [
        (
            &["\0"],
            "zero bytes stand in it, as when UTF-16 is appended to a file in another encoding",
        ),
        (
            &["&nbsp", "&#160", "&#xa0"],
            "HTML's &nbsp; stands in the place of a space",
        ),
        (
            &["\\n", "\\r"],
            "\\n is written out in the place of a line break",
        ),
        (&["<br", "<p>", "</"], "HTML's tags stand in it"),
        (&["**"], "Markdown's ** stands in it"),
    ];
    let cause = CAUSES
        .iter()
        .find(|(signs, _)| signs.iter().any(|sign| text.contains(sign)));
    cause.map(|&(_, cause)| cause)
}

pub fn malformed_tag(token: &str) -> Wording {
    let name = token.split(['"', ' ']).next().unwrap_or_default();
    match name.chars().find(|c| c.is_alphabetic() && !c.is_ascii()) {
        Some(letter) => say(format!(
            "this tag cannot be read: its name has the letter {letter}"
        ))
        .label("a tag's name has only the letters a to z, digits and _")
        .help("the standard names are English in every language, such as White and Black"),
        None => {
            say("this tag cannot be read").label("a tag is written [Name \"value\"], on one line")
        }
    }
}

/// `line` is the line of prose that has the moves.
pub fn unchecked_moves(line: &str, game: &GameText<'_>, audience: Audience) -> Wording {
    let is_later_move = line.starts_with(|c: char| c.is_ascii_digit())
        && Span::of(line, game.text).start() >= game.body.end();
    let label = match markup(line) {
        Some(cause) => cause,
        None if is_later_move => "the game above has ended, and a new one would start at move 1",
        None => "it is not part of a game",
    };
    let wording = say("this text holds moves that are not checked")
        .label(label)
        .help("to have them checked, make them part of a game, with no other words on their lines")
        .help("to keep them as a remark, put it in { }");
    audience.choose(
        wording.clone(),
        wording.help("portalchess repair does that, and --allow unchecked-moves passes such text"),
    )
}

/// For a file that has no game, if the start of its `text` holds moves all the same.
pub fn moves_in_no_game(text: &str) -> Option<Wording> {
    let line = line_with_moves(&text[..text.floor_char_boundary(LOOKAHEAD)])?.trim();
    let cause = markup(line).unwrap_or("other words stand before them");
    let wording = say(format!(
        "there is no game in this file: it has moves, but {cause}"
    ));
    Some(wording.help("to have them checked, let them start a line, with nothing else among them"))
}

pub fn two_ways(why: TwoWays) -> Wording {
    let (ways, label, help) = match why {
        TwoWays::UnnamedColumn => (
            "this column may hold moves, or notes",
            "no header says what it holds",
            "put a header above the rows that names each column, such as No,White,Black,Notes",
        ),
        TwoWays::SecondMoveInCell => (
            "as one game, or as a list of games, which is no score sheet",
            "this cell has more than one move",
            "give White's move and Black's a cell each, under the header No,White,Black",
        ),
        TwoWays::UnnumberedRow => (
            "this may be the game's next move, or a note",
            "its row has no number",
            "number the row, or put the note in { }",
        ),
        TwoWays::BlocksOverlap => (
            "as one game, or as two side by side",
            "the columns to the left have this move's number too",
            "number the moves on from the left, or give each game a table of its own",
        ),
        TwoWays::OneMoveInEachRow => (
            "as both players' moves in turn, or as one player's alone",
            "no row has two moves",
            "put White's move and Black's in one row",
        ),
    };
    say(format!("this table could be read in two ways: {ways}"))
        .label(label)
        .help(help)
}
