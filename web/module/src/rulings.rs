//! Whether other house rules would decide a move otherwise.

use std::collections::BTreeSet;

use portalchess::{Game, HouseRules, PlayedMove, Position, Status};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ruling {
    rules: String,
    switches: BTreeSet<String>,
    is_legal: bool,
    words: String,
}

/// The readings that decide otherwise, without those that switch more than is needed for it.
pub fn other_rulings(position: &Position, text: &str) -> Vec<Ruling> {
    let own = position.house_rules();
    let fen = position.to_string();
    let usual = outcome(&attempt(&fen, own, text));
    let mut rulings: Vec<Ruling> = HouseRules::all()
        .filter_map(|house| {
            let attempt = attempt(&fen, house, text);
            (outcome(&attempt) != usual).then(|| Ruling {
                rules: house.to_string(),
                switches: &settings(house) ^ &settings(own),
                is_legal: attempt.is_ok(),
                words: attempt.map_or_else(|reason| reason, |played| played.describe()),
            })
        })
        .collect();
    let all: Vec<_> = rulings.iter().map(|it| it.switches.clone()).collect();
    rulings.retain(|Ruling { switches, .. }| {
        !all.iter()
            .any(|fewer| fewer != switches && fewer.is_subset(switches))
    });
    rulings
}

/// The move, or why there is none.
fn attempt(fen: &str, house: HouseRules, text: &str) -> Result<PlayedMove, String> {
    let position = Position::from_fen(fen, house)
        .map_err(|error| format!("the position itself is impossible: {error}"))?;
    let mut game = Game::new(position);
    let played = position.parse_move(text).and_then(|mv| game.play_move(mv));
    played.map_err(|refusal| refusal.to_string())
}

/// What players could disagree about. One refusal is as good as another.
fn outcome(attempt: &Result<PlayedMove, String>) -> Option<(String, bool, Status)> {
    let after = attempt.as_ref().ok()?.after();
    Some((after.to_string(), after.is_check(), after.status()))
}

fn settings(house: HouseRules) -> BTreeSet<String> {
    let text = house.to_string();
    text.split_whitespace().map(String::from).collect()
}
