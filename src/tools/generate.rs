//! Random legal games.

use super::format::{tag_section, tags_for_start};
use crate::notation::ppgn::{GameResult, Layout, Tag, TagName};
use crate::replay::Game;
use crate::rules::{Move, Position};

/// SplitMix64. It is written out because a seed must give the same games in every release, which no crate promises.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(seed)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// One of the legal moves, each as likely. They are sorted first, so that the generator's order does not matter.
    fn choose(&mut self, position: &Position) -> Option<Move> {
        let mut moves = position.legal_moves();
        let index = ((u128::from(self.next()) * moves.len() as u128) >> 64) as usize;
        let order = |mv: &Move| {
            (
                mv.from,
                mv.to,
                mv.kind as u8,
                mv.promotion.map(|role| role as u8),
            )
        };
        (!moves.is_empty()).then(|| *moves.select_nth_unstable_by_key(index, order).1)
    }
}

/// A game in canonical form, which goes on until it ends by the rules or has `plies` plies.
pub fn random_game(start: &Position, round: u64, plies: usize, dice: &mut Dice) -> String {
    let (mut game, mut layout) = (Game::new(*start), Layout::default());
    while game.plies() < plies
        && game.ending().is_none()
        && let before = *game.position()
        && let Some(mv) = dice.choose(&before)
    {
        layout.push_move(&before, &before.spell(mv));
        game.advance(&before.after(mv));
    }
    let result = game.ending().unwrap_or(GameResult::Unfinished);
    layout.result(result);
    let mut tags = vec![
        Tag::new(TagName::Event, "Random game"),
        Tag::new(TagName::Round, round.to_string()),
    ];
    tags.extend(tags_for_start(start));
    tags.push(Tag {
        known: TagName::Other,
        name: "FinalFEN",
        value: game.position().to_string().into(),
    });
    format!("{}\n{}", tag_section(tags, result), layout.finish())
}
