//! The board in a terminal. It is plain ASCII; colour only repeats what the characters say.

use anstyle::{Ansi256Color, Style};

use super::{Diagram, Palette};
use crate::board::{Bitboard, Color, File, Rank, Square};
use crate::explain::{When, threat};
use crate::game::tags::rules_value;
use crate::message;
use crate::message::Message;
use crate::rules::{Draw, ThreatRoute};

impl Diagram {
    /// The board as text, with a legend beside it. `notes` are further lines of the legend.
    pub fn text(&self, notes: &[String], palette: Palette) -> String {
        let (mut files, mut ranks) = (File::ALL, Rank::ALL);
        match self.viewer {
            Color::White => ranks.reverse(),
            Color::Black => files.reverse(),
        }
        let starred = self.touched();
        let mut legend = self.legend().into_iter().chain(notes.iter().cloned());
        let mut text = String::with_capacity(512);
        let mut push_line = |row: String| {
            text.push_str(format!("{row:34}  {}", legend.next().unwrap_or_default()).trim_end());
            text.push('\n');
        };
        for rank in ranks {
            let mut row = format!("{} ", rank.digit());
            for file in files {
                match (self.cell(Square::new(file, rank), starred), palette) {
                    ((cell, _), Palette::Plain) => row.extend(cell),
                    ((cell, style), _) => row += &palette.paint(style, String::from_iter(cell)),
                }
            }
            push_line(row);
        }
        let letters = files.map(|file| [' ', file.letter(), ' ', ' ']);
        push_line([' ', ' '].iter().chain(letters.as_flattened()).collect());
        text
    }

    /// The board with any draw in its legend. A check through a portal is explained below the board.
    pub fn standing(&self, palette: Palette) -> String {
        let draw = self.draw.map(|draw| self.locale.say(&draw.message()));
        let mut text = self.text(draw.as_slice(), palette);
        let check = self.position.threat_to(self.position.turn());
        if let Some(check) = check.filter(|check| check.route != ThreatRoute::Direct) {
            let why = message!("move-check", threat = threat(&check, When::Now));
            text += &(self.locale.say(&why) + "\n");
        }
        text
    }

    /// Four columns: the piece, inside its portal's brackets if it stands on one, then a mark.
    fn cell(&self, square: Square, starred: Bitboard) -> ([char; 4], Style) {
        let piece = self.position.piece_at(square);
        let letter = piece.map(|piece| piece.letter());
        let (mark, ground) = match self.checked_king() {
            Some(king) if king == square => ('!', 203),
            _ if starred.has(square) => ('*', 149),
            _ if square.is_light() => (' ', 180),
            _ => (' ', 137),
        };
        let inside = letter.unwrap_or(' ');
        let portals = Color::ALL.map(|color| self.position.portal(color) == Some(square));
        let (cell, ground) = match portals {
            [true, true] => (['{', inside, '}', mark], 248),
            [true, false] => (['(', inside, ')', mark], 75),
            [false, true] => (['[', inside, ']', mark], 208),
            [false, false] => ([' ', letter.unwrap_or('.'), mark, ' '], ground),
        };
        let is_white = piece.is_some_and(|piece| piece.color == Color::White);
        let ink = Ansi256Color(if is_white { 231 } else { 16 });
        (cell, ink.on(Ansi256Color(ground)).bold())
    }

    fn legend(&self) -> Vec<String> {
        let position = &self.position;
        let mut lines = vec![self.state()];
        let mut add =
            |mark: &str, message| lines.push(mark.to_owned() + &self.locale.say(&message));
        if let Some(square) = position.portals().cancelled() {
            add("{ } ", message!("board-cancelled", square));
        } else {
            for (color, mark) in std::iter::zip(Color::ALL, ["( ) ", "[ ] "]) {
                if let Some(square) = position.portal(color) {
                    add(mark, message!("board-portal", color, square));
                }
            }
        }
        if let Some(square) = self.checked_king() {
            add(" !  ", message!("board-check", square));
        }
        if let Some(played) = self.last_move.map(|played| played.numbered(self.style)) {
            let mark = if self.marked.any() { "    " } else { " *  " };
            add(mark, message!("board-last-move", played));
        }
        if let Some(settings) = rules_value(position) {
            add("", message!("board-house-rules", settings));
        }
        lines
    }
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
