//! Legal games, played at random or by the opponent.

use crate::game::Game;
use crate::notation::ppgn::GameResult;
use crate::rules::{Move, Position};
use crate::search::{Opponent, Random};

/// A game in canonical form, which goes on until it ends by the rules or has `plies` plies.
pub fn random_game(start: &Position, round: u64, plies: usize, random: &mut Random) -> String {
    let game = play(start, plies, |game| random_move(game.position(), random));
    written(game, round, &[("Event", "Random game")])
}

/// Like a random game, but `opponent` plays both sides, and claims a draw as soon as it may.
pub fn computer_game(start: &Position, round: u64, plies: usize, opponent: &Opponent) -> String {
    let mut game = play(start, plies, |game| match game.draw() {
        Some(_) => None,
        None => opponent.best_move(game),
    });
    if game.draw().is_some() {
        game.set_result(GameResult::Draw);
    }
    let player = opponent.to_string();
    let tags = [
        ("Event", "Computer game"),
        ("White", &player),
        ("Black", &player),
    ];
    written(game, round, &tags)
}

fn play(start: &Position, plies: usize, mut choose: impl FnMut(&Game) -> Option<Move>) -> Game {
    let mut game = Game::new(*start);
    while game.plies() < plies
        && game.ending().is_none()
        && let Some(mv) = choose(&game)
    {
        game.play_move(mv)
            .expect("the move is one of the legal ones");
    }
    game
}

/// Each legal move is as likely. They are sorted, so that the generator's order does not matter.
fn random_move(position: &Position, random: &mut Random) -> Option<Move> {
    let mut moves = position.legal_moves();
    let index = random.below(moves.len() as u32) as usize;
    let order = |mv: &Move| {
        let promotion = mv.promotion.map(|role| role as u8);
        (mv.from, mv.to, mv.kind as u8, promotion)
    };
    (!moves.is_empty()).then(|| *moves.select_nth_unstable_by_key(index, order).1)
}

fn written(mut game: Game, round: u64, tags: &[(&str, &str)]) -> String {
    let round = round.to_string();
    let last = game.position().to_string();
    for &(name, value) in tags
        .iter()
        .chain(&[("Round", &*round), ("FinalFEN", &last)])
    {
        game.set_tag(name, value).expect("the tag is not reserved");
    }
    game.to_string()
}
