//! Finding the moves that cost a game.

use schemars::JsonSchema;
use serde::Serialize;

use super::budget::Budget;
use super::table::TranspositionTable;
use super::tree::{DRAW, MATE, Search, postponed, reaches_fifty_moves};
use super::{Assessment, Level, earlier_keys, root};
use crate::board::Color;
use crate::game::{Game, PlayedMove};
use crate::notation::ppgn::GameResult;

/// A move that seems to lose this much is searched again, with so many times the positions.
const SUSPICIOUS_FALL: f64 = 0.15;
const CLOSER_LOOK: u32 = 5;

/// The analysis of a game's main line. It depends only on the game and the level.
///
/// Positions are searched from the last to the first, so that each search knows what the move that
/// was played led to.
///
/// ```
/// use portalchess::{Analysis, Judgment, Level};
///
/// let game = "1. O@c4 O@h5 2. e3 a6 3. Bc4>xf7#".parse()?;
/// let mut analysis = Analysis::new(game, Level::new(2).unwrap());
/// while analysis.step() > 0 {}
/// let turning_point = analysis.turning_point().unwrap();
/// assert_eq!(turning_point.played.san(), "a6");
/// assert_eq!(turning_point.judgment(), Some(Judgment::Blunder));
/// assert!(analysis.annotated().to_string().contains("a6 $4"));
/// # Ok::<(), portalchess::ParseGameError>(())
/// ```
pub struct Analysis {
    pub(super) game: Game,
    pub(super) level: Level,
    table: TranspositionTable,
    /// Of the positions that are searched so far, the last one first.
    assessments: Vec<Assessment>,
}

/// A move of the game, with what the search makes of the positions on both sides of it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct AnalyzedMove<'a> {
    /// Its place in the main line, from 1.
    pub ply: usize,
    /// The move.
    pub played: PlayedMove,
    /// Its line starts with the best move.
    pub before: &'a Assessment,
    /// Its line starts with the best reply.
    pub after: &'a Assessment,
}

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "judgment")]
pub enum Judgment {
    /// `$6`: the mover's chances fall by 0.1.
    Inaccuracy,
    /// `$2`: they fall by 0.2.
    Mistake,
    /// `$4`: they fall by 0.3.
    Blunder,
}

impl Analysis {
    /// An analysis that has searched nothing yet.
    pub fn new(game: Game, level: Level) -> Analysis {
        Analysis {
            game,
            level,
            table: TranspositionTable::new(CLOSER_LOOK * level.positions()),
            assessments: Vec::new(),
        }
    }

    /// Searches one more position, if there is one, and returns how many are left. A game has one
    /// position more than it has plies.
    pub fn step(&mut self) -> usize {
        let Some(ply) = self.game.plies().checked_sub(self.assessments.len()) else {
            return 0;
        };
        let assessment = self.assess(ply);
        self.assessments.push(assessment);
        ply
    }

    fn assess(&mut self, ply: usize) -> Assessment {
        let game = &self.game;
        let position = game.track.position_at(ply);
        // A claim that the search does not foresee would make any last move look like a blunder.
        let is_foreseen = || game.repetitions() >= 3 || reaches_fifty_moves(&position);
        let is_claimed = || game.result() == GameResult::Draw && is_foreseen();
        if ply == game.plies() && (game.ending().is_some() || is_claimed()) {
            return Assessment {
                position,
                value: if position.is_checkmate() { -MATE } else { DRAW },
                moves: Vec::new(),
            };
        }
        let as_played = self.assessments.last().and_then(|next| {
            Some(Assessment {
                position,
                value: postponed(-next.value, 1),
                moves: [&[game.move_at(ply)?], &next.moves[..]].concat(),
            })
        });
        // Players repeat once without meaning to draw, so only a third occurrence counts as one.
        let earlier = earlier_keys(game, ply);
        let repeated = earlier.windows(2).filter(|pair| pair[0] == pair[1]);
        let repeated = repeated.map(|pair| pair[0]).collect();
        let mut never = || false;
        let mut search = Search::new(Budget::new(&mut never), &mut self.table, repeated, None);
        let level = self.level;
        let mut assess =
            |positions| root::assess(&mut search, &position, level, positions, as_played.clone());
        let best = assess(level.positions());
        // The played move was seen further ahead than the others, which may turn out as bad.
        match &as_played {
            Some(played) if fall(position.turn(), &best, played) >= SUSPICIOUS_FALL => {
                assess(CLOSER_LOOK * level.positions())
            }
            _ => best,
        }
    }

    /// The moves in order. Until no position is left, these are only the game's last ones.
    pub fn moves(&self) -> impl Iterator<Item = AnalyzedMove<'_>> {
        let pairs = self.assessments.windows(2).enumerate().rev();
        pairs.map(|(later_moves, pair)| {
            let ply = self.game.plies() - later_moves;
            AnalyzedMove {
                ply,
                played: self.game.played_at(ply - 1),
                before: &pair[1],
                after: &pair[0],
            }
        })
    }

    /// How many moves of `player` have this judgment.
    pub fn count(&self, player: Color, judgment: Judgment) -> usize {
        let own = self
            .moves()
            .filter(|mv| mv.played.before().turn() == player);
        own.filter(|mv| mv.judgment() == Some(judgment)).count()
    }

    /// The marked move that lost the most; of equal ones, the last.
    pub fn turning_point(&self) -> Option<AnalyzedMove<'_>> {
        let marked = self.moves().filter(|mv| mv.judgment().is_some());
        marked.max_by(|a, b| a.fall().total_cmp(&b.fall()))
    }
}

impl AnalyzedMove<'_> {
    /// How far the mover's [chances](super::Score::chances) fell, from 0 to 2, in thousandths.
    pub fn fall(&self) -> f64 {
        fall(self.played.before().turn(), self.before, self.after)
    }

    /// `None` for a move that is good enough. The limits are those of Lichess.
    pub fn judgment(&self) -> Option<Judgment> {
        match self.fall() {
            0.3.. => Some(Judgment::Blunder),
            0.2.. => Some(Judgment::Mistake),
            0.1.. => Some(Judgment::Inaccuracy),
            _ => None,
        }
    }
}

fn fall(mover: Color, before: &Assessment, after: &Assessment) -> f64 {
    let fall = before.score().chances(mover) - after.score().chances(mover);
    (fall * 1000.0).round() / 1000.0
}
