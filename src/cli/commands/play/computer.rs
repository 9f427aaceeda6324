//! The computer as a player, and as a source of hints.

use std::io::{self, IsTerminal};
use std::time::UNIX_EPOCH;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use portalchess::{Color, Game, Level, Opponent};

use crate::cli::options::number;

#[derive(clap::Args)]
pub struct Computer {
    /// Let the computer play this side
    #[arg(long = "computer", value_name = "SIDE", value_parser = side(), ignore_case = true)]
    pub side: Option<Color>,
    /// How well the computer plays and gives hints, from 1, for a child, to 5
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(default_value = "3")]
    level: Level,
    /// The same seed gives the same answers [default: a new one at a terminal, else 0]
    #[arg(long, value_name = "S", value_parser = number::<u64>(0..=u64::MAX))]
    seed: Option<u64>,
}

fn side() -> impl TypedValueParser<Value = Color> {
    PossibleValuesParser::new(["white", "black"]).map(|name| match &*name.to_lowercase() {
        "white" => Color::White,
        _ => Color::Black,
    })
}

impl Computer {
    pub fn opponent(&self) -> Opponent {
        let now = UNIX_EPOCH.elapsed().map_or(0, |now| now.as_secs());
        let fresh = if io::stdin().is_terminal() { now } else { 0 };
        Opponent::new(self.level).seed(self.seed.unwrap_or(fresh))
    }

    /// Names the computer in its side's tag. Whoever played there before stays, as PGN lists
    /// several players: with a colon between them.
    pub fn sign(&self, game: &mut Game) {
        let Some(tag) = self.side.map(|side| side.to_string()) else {
            return;
        };
        let name = self.opponent().to_string();
        let players = match game.tag(&tag) {
            None | Some("" | "?") => name,
            Some(players) if players.ends_with(&name) => return,
            Some(players) => format!("{players}:{name}"),
        };
        game.set_tag(&tag, &players)
            .expect("White and Black are not reserved");
    }
}
