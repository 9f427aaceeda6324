//! A game as the entries of a move list.

use portalchess::{Color, Game, GameResult, Line, PlayedMove};
use serde::Serialize;

use crate::scene::Scene;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Item<'a> {
    Start {
        scene: Scene,
    },
    Move {
        number: String,
        san: String,
        words: String,
        scene: Scene,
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

/// Variations wait on a stack, so that their depth costs no recursion.
enum Pending<'a> {
    Item(Item<'a>),
    Variation(Line<'a>),
}

pub fn items(game: &Game) -> Vec<Item<'_>> {
    let scene = Scene::new(&game.start());
    let mut items = vec![Item::Start { scene }];
    let mut pending = unfold(game.main_line());
    let last_scene = pending.iter_mut().rev().find_map(|entry| match entry {
        Pending::Item(Item::Move { scene, .. }) => Some(scene),
        _ => None,
    });
    if let Some(scene) = last_scene {
        *scene = Scene::of_game(game);
    }
    pending.reverse();
    while let Some(entry) = pending.pop() {
        match entry {
            Pending::Item(item) => items.push(item),
            Pending::Variation(line) => {
                items.push(Item::Open);
                pending.push(Pending::Item(Item::Close));
                pending.extend(unfold(line).into_iter().rev());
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

fn unfold(line: Line<'_>) -> Vec<Pending<'_>> {
    let comment = |text| Pending::Item(Item::Comment { text });
    let mut entries: Vec<_> = line.comments().map(comment).collect();
    for (played, notes) in line.moves() {
        entries.push(Pending::Item(move_item(played)));
        entries.extend(notes.nags().map(|nag| Pending::Item(Item::Nag { nag })));
        entries.extend(notes.comments().map(comment));
        entries.extend(notes.variations().map(Pending::Variation));
    }
    entries
}

fn move_item(played: PlayedMove) -> Item<'static> {
    let before = played.before();
    let is_whites = before.turn() == Color::White;
    let dots = if is_whites { "." } else { "..." };
    Item::Move {
        number: format!("{}{dots}", before.fullmove_number()),
        san: played.san(),
        words: played.describe(),
        scene: Scene::after(played),
    }
}
