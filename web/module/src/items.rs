//! A game as the entries of a move list.

use portalchess::{
    Diagram as Scene, Game, GameResult, Locale, Piece, PlayedMove, Square, Style, Visit,
};
use serde::Serialize;
use tsify::Tsify;

/// One entry of a game's move list, in reading order.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Item<'a> {
    Start {
        scene: Box<Scene>,
    },
    Move {
        number: String,
        san: String,
        /// The same in all piece letters. A null move has none.
        coordinate: Option<String>,
        words: String,
        captures: Vec<Capture>,
        scene: Box<Scene>,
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
    square: Square,
    piece: Piece,
}

pub fn items(game: &Game, style: Style, locale: Locale) -> Vec<Item<'_>> {
    let comment = |text| Item::Comment { text };
    let scene = Box::new(Scene::new(&game.start()).in_locale(locale));
    let mut items = vec![Item::Start { scene }];
    items.extend(game.main_line().comments().map(comment));
    let last = game.last_move();
    for visit in game.main_line().walk() {
        match visit {
            Visit::Move(played, notes) => {
                // Only the game knows whether its last position is a repetition.
                let scene = if Some(played) == last {
                    Scene::of_game(game)
                } else {
                    Scene::after(played)
                };
                items.push(move_item(played, scene.in_locale(locale), style, locale));
                items.extend(notes.nags().map(|nag| Item::Nag { nag }));
                items.extend(notes.comments().map(comment));
            }
            Visit::Open(variation) => {
                items.push(Item::Open);
                items.extend(variation.comments().map(comment));
            }
            Visit::Close => items.push(Item::Close),
            Visit::Nag(_) | Visit::Text(..) => {}
        }
    }
    if game.result() != GameResult::Unfinished {
        let text = game.result().to_string();
        items.push(Item::Result { text });
    }
    items.extend(game.closing_comments().map(comment));
    items
}

fn move_item(played: PlayedMove, scene: Scene, style: Style, locale: Locale) -> Item<'static> {
    let captures = played
        .captures()
        .map(|(square, piece)| Capture { square, piece });
    Item::Move {
        number: played.before().move_number(),
        san: played.spell(style),
        coordinate: played.mv().map(|mv| mv.to_string()),
        captures: captures.collect(),
        words: played.describe_in(locale),
        scene: Box::new(scene),
    }
}
