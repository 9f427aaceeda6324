//! What `analyze` says of a game in words.

use portalchess::{Analysis, AnalyzedMove, Color, Judgment, Style};

use super::Place;

pub fn heading(Place { source, game }: Place<'_>) -> String {
    format!("{source}, game {}", game.unwrap_or_default())
}

/// Each player's counts, then the turning point and the other blunders in the order of the game.
pub fn summary(analysis: &Analysis, style: Style) -> Vec<String> {
    let counts = |player| {
        let [inaccuracies, mistakes, blunders] =
            [Judgment::Inaccuracy, Judgment::Mistake, Judgment::Blunder]
                .map(|judgment| analysis.count(player, judgment));
        format!("{player}: inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}.")
    };
    let mut lines = vec![counts(Color::White), counts(Color::Black)];
    let Some(turning_point) = analysis.turning_point() else {
        lines.push("No move is marked, so the game has no turning point.".into());
        return lines;
    };
    for mv in analysis.moves() {
        let played = mv.played.numbered(style);
        let (before, after) = (mv.before.score(), mv.after.score());
        lines.push(if mv.ply == turning_point.ply {
            format!("The turning point is {played}: the score goes from {before} to {after}.")
        } else if mv.judgment() == Some(Judgment::Blunder) {
            format!("{played} is a blunder: the score goes from {before} to {after}.")
        } else {
            continue;
        });
        lines.extend(overlooked(mv, style).map(|line| format!("  {line}")));
    }
    lines
}

/// A move fails by what it allows or by what it misses, so both are described.
fn overlooked(mv: AnalyzedMove<'_>, style: Style) -> impl Iterator<Item = String> {
    let reply = mv.after.line().next().map(|reply| {
        let (reply, description) = (reply.numbered(style), reply.describe());
        format!("It allows {reply}. {description}")
    });
    let better = mv.before.line().next().map(|better| {
        let (better, description) = (better.numbered(style), better.describe());
        format!("Better was {better}. {description}")
    });
    reply.into_iter().chain(better)
}
