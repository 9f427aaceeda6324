//! Scores, and the analysis of a game.

use schemars::JsonSchema;
use serde::Serialize;

use super::MoveJson;
use crate::board::Color;
use crate::message::Locale;
use crate::notation::Style;
use crate::search::{Analysis, AnalyzedMove, Assessment, Judgment, Score};

/// How a position stands, from White's side.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "score")]
struct ScoreJson {
    /// Hundredths of a pawn; null for a mate.
    centipawns: Option<i32>,
    /// The moves to mate, negative if Black mates, and 0 at checkmate.
    mate: Option<i64>,
    /// White's winning chances, from -1 to 1.
    chances: f64,
}

/// The score of a position, and the moves that the search expects from there.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "assessment")]
struct AssessmentJson {
    score: Score,
    /// In English algebraic notation.
    line: Vec<String>,
}

/// What the search makes of a game's main line.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "analysis")]
pub struct AnalysisJson {
    moves: Vec<AnalyzedMoveJson>,
    white: CountsJson,
    black: CountsJson,
    /// The ply of the marked move that lost the most.
    turning_point: Option<usize>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "analyzed_move")]
struct AnalyzedMoveJson {
    /// From 1.
    ply: usize,
    r#move: String,
    /// After the move.
    score: Score,
    /// How far the mover's winning chances fell, from 0 to 2.
    fall: f64,
    judgment: Option<Judgment>,
    /// For a marked move: the score before it, and the better line.
    better: Option<Assessment>,
    /// For a marked move: the best reply to it, unless it ends the game.
    reply: Option<MoveJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "judgment_counts")]
struct CountsJson {
    inaccuracies: usize,
    mistakes: usize,
    blunders: usize,
}

fn analyzed_move(mv: AnalyzedMove<'_>, locale: Locale) -> AnalyzedMoveJson {
    let reply = mv.judgment().and(mv.after.line().next());
    AnalyzedMoveJson {
        ply: mv.ply,
        r#move: mv.played.san(),
        score: mv.after.score(),
        fall: mv.fall(),
        judgment: mv.judgment(),
        better: mv.judgment().map(|_| mv.before.clone()),
        reply: reply.and_then(|played| MoveJson::new(&played, Style::default(), locale)),
    }
}

serialize_as!(Score, ScoreJson, |&score: &Score| {
    let (centipawns, mate) = match score {
        Score::Centipawns(lead) => (Some(lead), None),
        Score::Mate(Color::White, moves) => (None, Some(i64::from(moves))),
        Score::Mate(Color::Black, moves) => (None, Some(-i64::from(moves))),
    };
    ScoreJson {
        centipawns,
        mate,
        chances: (score.chances(Color::White) * 1000.0).round() / 1000.0,
    }
});
serialize_as!(Assessment, AssessmentJson, |it: &Assessment| {
    AssessmentJson {
        score: it.score(),
        line: it.line().map(|played| played.san()).collect(),
    }
});
serialize_as!(Analysis, AnalysisJson, |analysis| AnalysisJson::new(
    analysis,
    Locale::ENGLISH
));

impl AnalysisJson {
    /// The `words` of each reply are in `locale`.
    pub fn new(analysis: &Analysis, locale: Locale) -> AnalysisJson {
        let counts = |player| CountsJson {
            inaccuracies: analysis.count(player, Judgment::Inaccuracy),
            mistakes: analysis.count(player, Judgment::Mistake),
            blunders: analysis.count(player, Judgment::Blunder),
        };
        let moves = analysis.moves().map(|mv| analyzed_move(mv, locale));
        AnalysisJson {
            moves: moves.collect(),
            white: counts(Color::White),
            black: counts(Color::Black),
            turning_point: analysis.turning_point().map(|mv| mv.ply),
        }
    }
}
