//! A move's words, packed. Whole sentences would double the size of a page.
//!
//! One character from [`FIRST_LETTER`] on stands for one of the [`phrases`], in which a digit in braces
//! is that square of the move. Any other sentence is stored as it is, so no words are decided here.

use std::sync::LazyLock;

use hashbrown::HashMap;

use crate::board::{Color, Piece, Role, Square};
use crate::game::PlayedMove;
use crate::message;
use crate::message::{Locale, Message};

/// No language has letters in the private use area.
const FIRST_LETTER: u32 = 0xe000;

static LETTERS: LazyLock<HashMap<Message, char>> = LazyLock::new(|| {
    let letters = (FIRST_LETTER..).filter_map(char::from_u32);
    std::iter::zip(phrases(), letters).collect()
});

/// The sentences that most moves are told in.
pub fn phrases() -> Vec<Message> {
    let [from, to, exit, end] = ["{0}", "{1}", "{2}", "{3}"];
    let mut phrases = Vec::new();
    for color in Color::ALL {
        let [king, rook] = [Role::King, Role::Rook].map(|role| Piece { color, role });
        phrases.push(message!("move-step", color, from, to));
        phrases.push(message!(
            "move-castle",
            king,
            from,
            to,
            rook,
            rook_from = exit,
            rook_to = end
        ));
        for piece in Role::ALL.map(|role| Piece { color, role }) {
            let threat = message!("move-threat", piece, from = to, king = exit, when = "now");
            phrases.extend([
                message!("move-direct", piece, from, to),
                message!("move-capture", victim = piece, square = to),
                message!("move-capture", victim = piece, square = exit),
                message!("move-check", threat),
                message!("move-passage", piece, from, entry = to, exit),
                message!(
                    "move-passage-onward",
                    piece,
                    from,
                    entry = to,
                    exit,
                    to = end
                ),
            ]);
            let steps = Color::ALL
                .map(|color| message!("move-step-teleports", color, from, to, piece, exit));
            phrases.extend(steps);
        }
    }
    phrases
}

/// `squares` are those of the route, and then that of a king in check.
pub fn packed(played: PlayedMove, squares: &[Square], locale: Locale) -> String {
    let stand_in = |square| {
        let index = squares.iter().position(|&named| named == square)?;
        Some(format!("{{{index}}}"))
    };
    let mut packed = String::new();
    for sentence in played.sentences() {
        match LETTERS.get(&sentence.with_stand_ins(&stand_in)) {
            Some(&letter) => packed.push(letter),
            None => packed += &(locale.say(&sentence) + " "),
        }
    }
    packed
}
