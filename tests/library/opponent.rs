//! The opponent. Every test is seeded, so none can fail by chance.

use portalchess::{Color, Game, GameResult, Level, Move, Position, Status};
use proptest::prelude::*;

use crate::matches::{match_with_the_level_below, opponent, play_out};
use crate::properties::any_position;
use crate::random::seeded;

/// Sixteen queens a side, which can capture each other in more ways than any level can count.
const QUEENS: &str = "k7/pp6/qqqqqqqq/QQQQQQQQ/qqqqqqqq/QQQQQQQQ/6PP/7K w - - 0 1 c4,f5";

fn game_from(fen: &str) -> Game {
    Game::new(fen.parse().unwrap())
}

fn choice(level: u8, seed: u64, game: &Game) -> String {
    let mv = opponent(level, seed).best_move(game).unwrap();
    game.position().san(mv).unwrap()
}

/// Whether `mv` mates, at once or with one of the next `more` moves against every defence.
fn forces_mate(position: &Position, mv: Move, more: u8) -> bool {
    let after = position.play_unchecked(mv);
    let loses = |defence| {
        let defended = after.play_unchecked(defence);
        defended
            .legal_moves()
            .into_iter()
            .any(|mv| forces_mate(&defended, mv, more - 1))
    };
    match after.status() {
        Status::Checkmate => true,
        Status::Stalemate => false,
        _ => more > 0 && after.legal_moves().into_iter().all(loses),
    }
}

/// It is counted from the calls that ask whether to stop.
fn thousands_of_positions(level: u8, game: &Game) -> u32 {
    let mut calls = 0;
    let mv = opponent(level, 0).best_move_until(game, || {
        calls += 1;
        false
    });
    assert!(game.position().is_legal(mv.unwrap()));
    calls
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn it_has_a_legal_move_until_the_game_ends(position in any_position(), level in 1..=2u8) {
        let game = Game::new(position);
        let is_legal = opponent(level, 0).best_move(&game).map(|mv| position.is_legal(mv));
        prop_assert_eq!(is_legal, game.ending().is_none().then_some(true), "{}", position);
    }
}

#[test]
fn level_3_finds_the_mates_in_two_of_some_games() {
    let mut mates = 0;
    for seed in 0..30 {
        let start = Position::start(Default::default());
        let game = play_out(start, |game| opponent(1, seed).best_move(game).unwrap());
        for played in game.moves().rev().take(8) {
            let position = played.before();
            let is_key = |mv| forces_mate(position, mv, 1);
            if position.legal_moves().into_iter().any(is_key) {
                let mv = opponent(3, seed).best_move(&Game::new(*position));
                assert!(is_key(mv.unwrap()), "{position}");
                mates += 1;
            }
        }
    }
    assert!(mates >= 25, "only {mates} mates");
}

#[test]
fn only_1_to_5_are_levels() {
    for text in ["0", "6", "-1", "256", "", "two", "2.0"] {
        let message = text.parse::<Level>().unwrap_err().to_string();
        assert_eq!(
            message,
            "a level is a whole number from 1, the weakest, to 5"
        );
    }
}

#[test]
fn a_finished_game_has_no_best_move() {
    let mut repeated = Game::new(Position::orthodox_start());
    for text in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(4) {
        repeated.play(text).unwrap();
    }
    for game in [
        game_from("k7/1Q6/1K6/8/8/8/8/8 b - - 0 1"),
        game_from("k7/8/1QK5/8/8/8/8/8 b - - 0 1"),
        game_from("k7/8/2K5/8/8/8/8/8 b - - 0 1 c4,f5"),
        game_from("k7/8/2K5/8/8/8/8/7R b - - 150 90"),
        repeated,
    ] {
        assert_eq!(opponent(3, 0).best_move(&game), None, "{game}");
    }
}

#[test]
fn captures_count_against_the_limit_of_level_3() {
    assert!((30..=100).contains(&thousands_of_positions(3, &game_from(QUEENS))));
}

#[test]
#[ignore = "looks at two million positions"]
fn captures_count_against_the_limit_of_level_5() {
    assert!((2000..=3000).contains(&thousands_of_positions(5, &game_from(QUEENS))));
}

#[test]
fn it_stops_when_first_told_to_and_still_moves() {
    for game in [Game::default(), game_from(QUEENS)] {
        let mut calls = 0;
        let mv = opponent(5, 0).best_move_until(&game, || {
            calls += 1;
            true
        });
        assert!(game.position().is_legal(mv.unwrap()));
        assert_eq!(calls, 1);
    }
}

#[test]
fn it_captures_by_a_passage_or_a_step_as_the_house_rules_allow() {
    for (fen, capture, forbidding) in [
        (
            "7k/8/8/q7/8/8/4P3/7K w - - 0 1 e4,a5",
            "e4>xa5",
            "push-capture=no",
        ),
        (
            "7k/7p/8/q7/8/8/7P/5N1K w - - 0 1 e1,a5",
            "Of1>xa5",
            "step-capture=no",
        ),
    ] {
        assert_eq!(choice(2, 0, &game_from(fen)), capture);
        let strict = Position::from_fen(fen, forbidding.parse().unwrap()).unwrap();
        assert!(!choice(2, 0, &Game::new(strict)).contains('x'));
    }
}

#[test]
fn it_mates_with_a_queen_or_a_rook() {
    for (fen, level) in [
        ("8/8/8/4k3/8/8/8/1Q2K3 w - - 0 1", 1),
        ("8/8/8/4k3/8/8/8/R3K3 w - - 0 1", 2),
        ("8/8/8/4k3/8/8/8/1Q2K3 w - - 0 1 c4,f5", 2),
        ("8/8/8/4k3/8/8/8/R3K3 w - - 0 1 c4,f5", 3),
    ] {
        // Among portals a rook may need more than fifty moves, so nobody claims a draw.
        let mut game = game_from(fen);
        for level in [level, 2].into_iter().cycle() {
            let Some(mv) = opponent(level, 0).best_move(&game) else {
                break;
            };
            game.play_move(mv).unwrap();
        }
        assert_eq!(game.result(), GameResult::Win(Color::White), "{fen}");
    }
}

#[test]
fn it_leaves_a_piece_whose_capture_is_stalemate() {
    let game = game_from("7k/8/6n1/8/8/8/2Q5/K7 w - - 0 1");
    assert_ne!(choice(2, 0, &game), "Qxg6");
}

#[test]
fn a_player_who_is_behind_repeats() {
    let mut game = game_from("1n4k1/5ppp/8/8/8/8/1Q3PPP/6K1 w - - 0 1");
    for text in ["Qa2", "Nd7", "Qb2"] {
        game.play(text).unwrap();
    }
    assert_eq!(choice(2, 0, &game), "Nb8");
}

#[test]
fn a_player_who_is_ahead_restarts_the_halfmove_clock() {
    let game = game_from("8/8/4k3/8/8/8/7P/R3K3 w - - 98 90");
    assert!(["h3", "h4"].contains(&&*choice(2, 0, &game)));
}

#[test]
fn level_1_overlooks_a_passage_more_often_than_a_capture_nearby() {
    // In both, the queen can take a rook and is then taken.
    let blunders = |level, fen| {
        let game = game_from(fen);
        (0..100)
            .filter(|&seed| choice(level, seed, &game) == "Qxd5")
            .count()
    };
    let nearby = "7k/6p1/4p2p/3r4/8/7P/6P1/3Q3K w - - 0 1 a3,a6";
    let by_passage = "r6k/6p1/7p/3r4/8/7P/6P1/3Q3K w - - 0 1 d7,a6";
    assert!((1..20).contains(&blunders(1, nearby)));
    assert!((40..80).contains(&blunders(1, by_passage)));
    assert_eq!(blunders(2, nearby) + blunders(2, by_passage), 0);
}

#[test]
#[ignore = "plays thirty games; `cargo bench -- strength` plays all the matches"]
fn levels_2_and_3_beat_the_level_below() {
    for (level, games) in [(2, 24), (3, 6)] {
        let score = match_with_the_level_below(level, games);
        assert!(score.percent() >= 70, "level {level}: {score}");
    }
}
