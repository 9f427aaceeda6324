//! What `analyze` says of a game in words.

use portalchess::{Analysis, Assessment, Color, Judgment, Style};

use crate::cli::locale;

/// Each player's counts, then the turning point and the other blunders in the order of the game.
pub fn summary(analysis: &Analysis, style: Style) -> Vec<String> {
    let counts = |color| {
        let inaccuracies = analysis.count(color, Judgment::Inaccuracy);
        let mistakes = analysis.count(color, Judgment::Mistake);
        let blunders = analysis.count(color, Judgment::Blunder);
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
        // A move fails by what it allows or by what it misses, so both are described.
        lines.extend(first_move("cli-analyze-allows", mv.after, style));
        lines.extend(first_move("cli-analyze-better", mv.before, style));
    }
    lines
}

/// The message `id` about the first move of an expected line, indented.
fn first_move(id: &'static str, assessment: &Assessment, style: Style) -> Option<String> {
    let played = assessment.line().next()?;
    let (played, description) = (played.numbered(style), played.describe_in(locale::get()));
    Some(format!("  {}", say!(id, played, description)))
}
