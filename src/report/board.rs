//! The board in a terminal. It is plain ASCII; colour only repeats what the characters say.

use anstyle::{Ansi256Color, Style};

use super::{Diagram, Palette};
use crate::board::{Bitboard, Color, File, Rank, Square};
use crate::explain::{When, threat};
use crate::message;
use crate::message::Message;
use crate::rules::{Draw, ThreatRoute};

impl Diagram {
    /// The board as text, with a legend beside it. `notes` are further lines of the legend.
    pub fn text(&self, notes: &[String], palette: Palette) -> String {
        let mut files = File::ALL;
        let mut ranks = Rank::ALL;
        if self.viewer == Color::White {
            ranks.reverse()
        } else {
            files.reverse()
        }
        let starred = self.touched();
        let mut legend = legend(self).into_iter().chain(notes.iter().cloned());
        let mut text = String::with_capacity(512);
        let mut push_line = |row: String| {
            text.push_str(format!("{row:34}  {}", legend.next().unwrap_or_default()).trim_end());
            text.push('\n');
        };
        for rank in ranks {
            let mut row = format!("{} ", rank.digit());
            for file in files {
                push_cell(&mut row, self, Square::new(file, rank), starred, palette);
            }
            push_line(row);
        }
        let letters = files.map(|file| [' ', file.letter(), ' ', ' ']);
        push_line([' ', ' '].iter().chain(letters.as_flattened()).collect());
        text
    }

    /// The same for where a game stands. A check that is not in plain sight is explained below it.
    pub fn standing(&self, palette: Palette) -> String {
        let draw = self.draw.map(|draw| self.locale.say(&draw.message()));
        let mut text = self.text(draw.as_slice(), palette);
        let check = self.position.threat_to(self.position.turn());
        if let Some(check) = check.filter(|check| check.route != ThreatRoute::Direct) {
            text += &self
                .locale
                .say(&message!("move-check", threat = threat(&check, When::Now)));
            text.push('\n');
        }
        text
    }
}

/// Four columns: the piece, inside its portal's brackets if it stands on one, then a mark.
fn push_cell(
    row: &mut String,
    diagram: &Diagram,
    square: Square,
    starred: Bitboard,
    palette: Palette,
) {
    let piece = diagram.position.piece_at(square);
    let (left, right, portal_color) =
        match Color::ALL.map(|color| diagram.position.portal(color) == Some(square)) {
            [true, true] => ('{', '}', Some(248)),
            [true, false] => ('(', ')', Some(75)),
            [false, true] => ('[', ']', Some(208)),
            [false, false] => (' ', ' ', None),
        };
    let (mark, mark_color) = match diagram.checked_king() {
        Some(king) if king == square => ('!', Some(203)),
        _ if starred.has(square) => ('*', Some(149)),
        _ => (' ', None),
    };
    let letter = piece.map_or(if portal_color.is_some() { ' ' } else { '.' }, |piece| {
        piece.letter()
    });
    let ground = portal_color
        .or(mark_color)
        .unwrap_or(if square.is_light() { 180 } else { 137 });
    let ink = if piece.is_some_and(|piece| piece.color == Color::White) {
        231
    } else {
        16
    };
    let style = Style::new()
        .bold()
        .bg_color(Some(Ansi256Color(ground).into()))
        .fg_color(Some(Ansi256Color(ink).into()));
    let (third, fourth) = if portal_color.is_some() {
        (right, mark)
    } else {
        (mark, right)
    };
    let cell = [left, letter, third, fourth];
    match palette {
        Palette::Plain => row.extend(cell),
        Palette::Colored => *row += &palette.paint(style, String::from_iter(cell)),
    }
}

fn legend(diagram: &Diagram) -> Vec<String> {
    let position = &diagram.position;
    let mut lines = vec![diagram.state()];
    let mut add =
        |mark: &str, message| lines.push(format!("{mark}{}", diagram.locale.say(&message)));
    if let Some(square) = position.portals().cancelled() {
        add("{ } ", message!("board-cancelled", square));
    } else {
        for (color, mark) in std::iter::zip(Color::ALL, ["( ) ", "[ ] "]) {
            if let Some(square) = position.portal(color) {
                add(mark, message!("board-portal", color, square));
            }
        }
    }
    if let Some(square) = diagram.checked_king() {
        add(" !  ", message!("board-check", square));
    }
    if let Some(played) = diagram.last_move_text() {
        let mark = if diagram.marked.any() { "    " } else { " *  " };
        add(mark, message!("board-last-move", played));
    }
    let house = position.house_rules();
    if !house.is_default() && !position.is_orthodox() {
        add(
            "",
            message!("board-house-rules", settings = house.to_string()),
        );
    }
    lines
}

impl Draw {
    /// That the draw is due or may be claimed, and why.
    pub fn message(self) -> Message {
        message!(match self {
            Draw::FivefoldRepetition => "board-fivefold",
            Draw::SeventyFiveMoves => "board-seventy-five",
            Draw::ThreefoldRepetition => "board-threefold",
            Draw::FiftyMoves => "board-fifty",
        })
    }
}
