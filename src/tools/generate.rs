//! Random legal games.

use crate::game::Game;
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
    let mut game = Game::new(*start);
    while game.plies() < plies
        && game.ending().is_none()
        && let Some(mv) = dice.choose(game.position())
    {
        game.play_move(mv)
            .expect("the move is one of the legal ones");
    }
    let last = game.position().to_string();
    for (name, value) in [
        ("Event", "Random game"),
        ("Round", &round.to_string()),
        ("FinalFEN", &last),
    ] {
        game.set_tag(name, value).expect("the tag is not reserved");
    }
    game.to_string()
}
