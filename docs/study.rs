//! The figures of `docs/study.md`, for the games on standard input:
//!
//!     portalchess generate --games 100 --seed 1 --level 2 | cargo run --release --example study

use std::collections::BTreeMap;
use std::error::Error;

use portalchess::{Color, Game, GameResult, MoveKind, PlayedMove, Position, Reader, Role};

/// A lead of this many pawns decides a game, if it lasts.
const DECISIVE_LEAD: i32 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let mut games = Vec::new();
    for record in Reader::new(std::io::stdin()) {
        let record = record?;
        if !record.is_valid() {
            return Err(format!("game {} is not valid", games.len() + 1).into());
        }
        games.extend(record.game());
    }
    if games.is_empty() {
        return Err("there are no games on standard input".into());
    }
    results(&games);
    lengths(&games);
    portals(&games);
    placements(&games);
    Ok(())
}

fn results(games: &[Game]) {
    println!("{} games", games.len());
    for (name, result) in [
        ("White wins", GameResult::Win(Color::White)),
        ("Black wins", GameResult::Win(Color::Black)),
        ("drawn", GameResult::Draw),
        ("unfinished", GameResult::Unfinished),
    ] {
        print_share(name, games.iter().map(|game| game.result() == result));
    }
    print_mean(
        "White's score",
        games.iter().map(|game| points(game, Color::White)),
    );
}

fn lengths(games: &[Game]) {
    let mut moves: Vec<_> = games.iter().map(|game| game.plies().div_ceil(2)).collect();
    moves.sort_unstable();
    let [low, median, high] = [1, 2, 3].map(|quarters| moves[quarters * moves.len() / 4]);
    println!("Length in moves: the median is {median}, and half the games have {low} to {high}");
}

fn portals(games: &[Game]) {
    let moves = || games.iter().flat_map(Game::moves);
    let captures = moves().filter(|played| played.captures().next().is_some());
    let promotions =
        moves().filter(|played| played.mv().is_some_and(|mv| mv.promotion().is_some()));
    let mates = games
        .iter()
        .filter(|game| winner(game).is_some())
        .filter_map(Game::last_move);
    println!("Made by a passage or a step");
    print_share("moves", moves().map(uses_portal));
    print_share("captures", captures.map(uses_portal));
    print_share("promotions", promotions.map(uses_portal));
    print_share(
        "deciding moves",
        games.iter().filter_map(deciding_move).map(uses_portal),
    );
    print_share("mating moves", mates.map(uses_portal));
}

fn placements(games: &[Game]) {
    for (ply, color) in [Color::White, Color::Black].into_iter().enumerate() {
        let mut by_square: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for game in games {
            let mv = game.moves().nth(ply).and_then(|played| played.mv());
            if let Some(mv) = mv.filter(|mv| mv.kind() == MoveKind::Placement) {
                by_square
                    .entry(mv.to())
                    .or_default()
                    .push(points(game, color));
            }
        }
        for (square, points) in by_square {
            print_mean(
                &format!("{color}'s score after O@{square}"),
                points.into_iter(),
            );
        }
    }
}

/// The winner's move from which a decisive lead lasts to the end, or else the last move.
fn deciding_move(game: &Game) -> Option<PlayedMove> {
    let winner = winner(game)?;
    let own_moves = game
        .moves()
        .rev()
        .filter(|played| played.before().turn() == winner);
    let while_ahead = own_moves.take_while(|played| lead(played.after(), winner) >= DECISIVE_LEAD);
    while_ahead.last().or(game.last_move())
}

/// In pawns, by the usual values.
fn lead(position: &Position, color: Color) -> i32 {
    let values = position.pieces().map(|(_, piece)| {
        let value = match piece.role {
            Role::King => 0,
            Role::Pawn => 1,
            Role::Knight | Role::Bishop => 3,
            Role::Rook => 5,
            Role::Queen => 9,
        };
        if piece.color == color { value } else { -value }
    });
    values.sum()
}

fn uses_portal(played: PlayedMove) -> bool {
    played
        .mv()
        .is_some_and(|mv| matches!(mv.kind(), MoveKind::Passage | MoveKind::Step))
}

fn winner(game: &Game) -> Option<Color> {
    match game.result() {
        GameResult::Win(color) => Some(color),
        _ => None,
    }
}

fn points(game: &Game, color: Color) -> f64 {
    winner(game).map_or(0.5, |winner| f64::from(winner == color))
}

fn print_share(name: &str, answers: impl Iterator<Item = bool>) {
    print_mean(name, answers.map(f64::from));
}

/// With its margin of error at 95%, which takes the values to be independent.
fn print_mean(name: &str, values: impl Iterator<Item = f64>) {
    let values: Vec<_> = values.collect();
    if values.is_empty() {
        return;
    }
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values
        .iter()
        .map(|value| (value - mean).powi(2))
        .sum::<f64>()
        / count;
    let margin = 1.96 * (variance / count).sqrt();
    println!(
        "  {name:<26}{:5.1}% ± {:4.1}   of {count}",
        100.0 * mean,
        100.0 * margin
    );
}
