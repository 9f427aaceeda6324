//! The computer as a player, and as a source of hints.

use std::io::{self, IsTerminal};
use std::time::{SystemTime, UNIX_EPOCH};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use portalchess::{Color, Game, Level, Opponent};

use crate::cli::options::number;

#[derive(clap::Args)]
pub struct Computer {
    /// Let the computer play this side
    #[arg(long = "computer", value_name = "SIDE", value_parser = side(), ignore_case = true)]
    pub side: Option<Color>,
    /// How well the computer plays and gives hints, from 1, for a child, to 5
    #[arg(
        long,
        value_name = "N",
        default_value = "3",
        allow_negative_numbers = true
    )]
    level: Level,
    /// The same seed gives the same answers [default: a new one at a terminal, else 0]
    #[arg(long, value_name = "S", value_parser = number::<u64>(0..=u64::MAX))]
    seed: Option<u64>,
}

fn side() -> impl TypedValueParser<Value = Color> {
    PossibleValuesParser::new(["white", "black"]).map(|name| {
        if name.eq_ignore_ascii_case("white") {
            Color::White
        } else {
            Color::Black
        }
    })
}

impl Computer {
    pub fn opponent(&self) -> Opponent {
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        let fresh = now
            .ok()
            .filter(|_| io::stdin().is_terminal())
            .map(|now| now.as_secs());
        Opponent::new(self.level).seed(self.seed.or(fresh).unwrap_or(0))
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
