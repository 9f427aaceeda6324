//! A game as the entries of a move list.

use portalchess::{Color, Diagram, Game, GameResult, Line, PlayedMove, Style};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Item<'a> {
    Start {
        scene: Box<Diagram>,
    },
    Move {
        number: String,
        san: String,
        words: String,
        captures: Vec<Capture>,
        scene: Box<Diagram>,
    },
    Open,
    Close,
    Nag {
        nag: u32,
    },
    Comment {
        text: &'a str,
    },
    Result {
        text: String,
    },
}

#[derive(Serialize)]
pub struct Capture {
    square: String,
    piece: char,
}

/// Variations wait on a stack, so that their depth costs no recursion.
enum Pending<'a> {
    Item(Item<'a>),
    Variation(Line<'a>),
}

pub fn items(game: &Game, style: Style) -> Vec<Item<'_>> {
    let scene = Box::new(Diagram::new(&game.start()));
    let mut items = vec![Item::Start { scene }];
    let mut pending = unfold(game.main_line(), style);
    let last_scene = pending.iter_mut().rev().find_map(|entry| match entry {
        Pending::Item(Item::Move { scene, .. }) => Some(scene),
        _ => None,
    });
    if let Some(scene) = last_scene {
        **scene = Diagram::of_game(game);
    }
    pending.reverse();
    while let Some(entry) = pending.pop() {
        match entry {
            Pending::Item(item) => items.push(item),
            Pending::Variation(line) => {
                items.push(Item::Open);
                pending.push(Pending::Item(Item::Close));
                pending.extend(unfold(line, style).into_iter().rev());
            }
        }
    }
    if game.result() != GameResult::Unfinished {
        let text = game.result().to_string();
        items.push(Item::Result { text });
    }
    items.extend(game.closing_comments().map(|text| Item::Comment { text }));
    items
}

fn unfold(line: Line<'_>, style: Style) -> Vec<Pending<'_>> {
    let comment = |text| Pending::Item(Item::Comment { text });
    let mut entries: Vec<_> = line.comments().map(comment).collect();
    for (played, notes) in line.moves() {
        entries.push(Pending::Item(move_item(played, style)));
        entries.extend(notes.nags().map(|nag| Pending::Item(Item::Nag { nag })));
        entries.extend(notes.comments().map(comment));
        entries.extend(notes.variations().map(Pending::Variation));
    }
    entries
}

fn move_item(played: PlayedMove, style: Style) -> Item<'static> {
    let before = played.before();
    let is_whites = before.turn() == Color::White;
    let dots = if is_whites { "." } else { "..." };
    let captures = played.captures().map(|(square, piece)| Capture {
        square: square.to_string(),
        piece: piece.letter(),
    });
    Item::Move {
        number: format!("{}{dots}", before.fullmove_number()),
        san: played.spell(style),
        captures: captures.collect(),
        words: played.describe(),
        scene: Box::new(Diagram::after(played)),
    }
}
