//! A move's words, packed. Whole sentences would double the size of a page.
//!
//! A digit in braces stands for that square of the move, and one letter from [`FIRST_LETTER`] on for
//! one of the [`phrases`]. Any other sentence is stored as it is, so no words are decided here.

use std::sync::LazyLock;

use hashbrown::HashMap;

use crate::board::{Color, Role, Square};

const FIRST_LETTER: u32 = 0x100;

static LETTERS: LazyLock<HashMap<String, char>> = LazyLock::new(|| {
    let letters = (FIRST_LETTER..).filter_map(char::from_u32);
    std::iter::zip(phrases(), letters).collect()
});

/// The sentences that most moves are told in.
pub fn phrases() -> Vec<String> {
    let mut phrases = Vec::new();
    for color in Color::ALL {
        let player = color.adjective();
        phrases.push(format!("{color}'s portal steps from {{0}} to {{1}}."));
        phrases.push(format!(
            "The {player} king on {{0}} goes to {{1}} and the {player} rook on {{2}} goes to {{3}}."
        ));
        for role in Role::ALL {
            let it = format!("{player} {role}");
            let enters = format!("The {it} on {{0}} enters the portal on {{1}}");
            phrases.extend([
                format!("The {it} on {{0}} moves to {{1}}."),
                format!("It captures the {it} on {{1}}."),
                format!("It captures the {it} on {{2}}."),
                format!("Check: the {it} on {{1}} can take the king on {{2}}."),
                format!("{enters} and comes out at {{2}}."),
                format!("{enters}, comes out at {{2}} and goes on to {{3}}."),
                format!("{color}'s portal steps from {{0}} to {{1}} and teleports the {it} on {{1}} to {{2}}."),
            ]);
        }
    }
    phrases
}

/// `squares` are those of the route, and then that of a king in check.
pub fn packed(words: &str, squares: &[Square]) -> String {
    let mut packed = String::new();
    for sentence in words.split_inclusive('.').map(str::trim_start) {
        let mut pattern = sentence.to_owned();
        for (index, square) in squares.iter().enumerate() {
            pattern = pattern.replace(&square.to_string(), &format!("{{{index}}}"));
        }
        match LETTERS.get(&pattern) {
            Some(&letter) => packed.push(letter),
            None => packed.push_str(sentence),
        }
    }
    packed
}
