//! What `analyze` says of a game in words.

use portalchess::{Analysis, AnalyzedMove, Color, Judgment, Style};

use crate::cli::locale;

/// Each player's counts, then the turning point and the other blunders in the order of the game.
pub fn summary(analysis: &Analysis, style: Style) -> Vec<String> {
    let counts = |color| {
        let [inaccuracies, mistakes, blunders] =
            [Judgment::Inaccuracy, Judgment::Mistake, Judgment::Blunder]
                .map(|judgment| analysis.count(color, judgment));
        say!(
            "cli-analyze-counts",
            color,
            inaccuracies,
            mistakes,
            blunders
        )
    };
    let mut lines = vec![counts(Color::White), counts(Color::Black)];
    let Some(turning_point) = analysis.turning_point() else {
        lines.push(say!("cli-analyze-no-marks"));
        return lines;
    };
    for mv in analysis.moves() {
        let played = mv.played.numbered(style);
        let [before, after] = [mv.before, mv.after].map(|it| it.score().to_string());
        lines.push(if mv.ply == turning_point.ply {
            say!("cli-analyze-turning-point", played, before, after)
        } else if mv.judgment() == Some(Judgment::Blunder) {
            say!("cli-analyze-blunder", played, before, after)
        } else {
            continue;
        });
        lines.extend(overlooked(mv, style).map(|line| format!("  {line}")));
    }
    lines
}

/// A move fails by what it allows or by what it misses, so both are described.
fn overlooked(mv: AnalyzedMove<'_>, style: Style) -> impl Iterator<Item = String> {
    let moves = [
        ("cli-analyze-allows", mv.after),
        ("cli-analyze-better", mv.before),
    ];
    moves.into_iter().filter_map(move |(id, assessment)| {
        let played = assessment.line().next()?;
        let description = played.describe_in(locale::get());
        Some(say!(id, played = played.numbered(style), description))
    })
}
