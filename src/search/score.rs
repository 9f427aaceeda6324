//! What a search makes of a position, for callers: a score, its winning chances, and a line.

use std::fmt;

use super::evaluate::Value;
use super::fitted::ODDS_PER_CENTIPAWN;
use super::tree::{MATE, is_mate};
use crate::board::Color;
use crate::game::PlayedMove;
use crate::rules::{Move, Position};

/// A greater lead adds nothing to the chances that rounding would show.
const DECISIVE_LEAD: u32 = 3000;
/// A longer line is cut here, since its last moves were hardly searched.
const LINE_PLIES: usize = 10;

/// How a position stands, from White's side. It is displayed as in `[%eval]`: `0.35` or `#-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// White's lead in hundredths of a pawn.
    Centipawns(i32),
    /// This player mates in so many moves, or at 0 has mated.
    Mate(Color, u32),
}

impl Score {
    /// The winning chances of `player`, from -1 to 1.
    pub fn chances(self, player: Color) -> f64 {
        self.chances_by(ODDS_PER_CENTIPAWN, player)
    }

    /// A logistic curve. It only multiplies, since `exp` and `powi` differ between platforms.
    pub(crate) fn chances_by(self, odds_per_centipawn: f64, player: Color) -> f64 {
        let for_white = match self {
            Score::Centipawns(lead) => {
                let factors = 0..lead.unsigned_abs().min(DECISIVE_LEAD);
                let odds: f64 = factors.map(|_| odds_per_centipawn).product();
                f64::from(lead.signum()) * (odds - 1.0) / (odds + 1.0)
            }
            Score::Mate(winner, _) => sign(winner).into(),
        };
        f64::from(sign(player)) * for_white
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Score::Centipawns(lead) => write!(f, "{:.2}", f64::from(lead) / 100.0),
            Score::Mate(Color::White, moves) => write!(f, "#{moves}"),
            Score::Mate(Color::Black, moves) => write!(f, "#-{moves}"),
        }
    }
}

fn sign(player: Color) -> i32 {
    if player == Color::White { 1 } else { -1 }
}

/// The score of a position, and the moves that the search expects from there.
#[derive(Clone, Debug)]
pub struct Assessment {
    pub(super) position: Position,
    /// For the player to move.
    pub(super) value: Value,
    pub(super) moves: Vec<Move>,
}

impl Assessment {
    /// How the position stands.
    pub fn score(&self) -> Score {
        let lead = sign(self.position.turn()) * self.value;
        let leader = if lead > 0 { Color::White } else { Color::Black };
        if is_mate(lead) {
            Score::Mate(leader, (MATE - lead.abs()).unsigned_abs().div_ceil(2))
        } else {
            Score::Centipawns(lead)
        }
    }

    /// The best move and those that should follow, at most ten. It is empty once the game is over.
    pub fn line(&self) -> impl Iterator<Item = PlayedMove> {
        let moves = self.moves.iter().take(LINE_PLIES);
        moves.scan(self.position, |position, &mv| {
            let played = position.played(mv)?;
            *position = *played.after();
            Some(played)
        })
    }
}
