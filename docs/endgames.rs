//! The endgame table of `docs/study.md` on standard error, and its plot on standard output:
//!
//!     cargo run --release --example endgames > docs/endgames.svg

use portalchess::tools::Tablebase;
use portalchess::{Color, Position, message};

/// The pixels for one move and for one per cent, and where the axes meet.
const MOVE: usize = 10;
const PERCENT: f64 = 20.0;
const LEFT: usize = 44;
const BOTTOM: f64 = 230.0;

fn main() {
    println!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 280" width="660" font-family="sans-serif" font-size="14">
<title>The lengths of the mates by a queen, a rook and a pawn</title>
<rect width="660" height="280" fill="#fff"/>
<text x="8" y="18">Share of the won positions</text>
<text x="344" y="272" text-anchor="middle">Moves to mate</text>"##
    );
    axes();
    for (name, letter, color) in [
        ("queen", 'Q', Some("#0072b2")),
        ("rook", 'R', Some("#d55e00")),
        ("bishop", 'B', None),
        ("knight", 'N', None),
        ("pawn", 'P', Some("#007a5a")),
    ] {
        let fen = format!("7k/8/8/8/8/8/2{letter}5/K7 w - - 0 1 e4,e4");
        let position: Position = fen.parse().expect("the FEN is valid");
        let mut table = Tablebase::new(&position, Color::White).expect("the piece has a table");
        while table.deepen() {}
        print_row(name, table.wins(), table.others());
        if let Some(color) = color {
            curve(name, color, table.wins());
        }
    }
    println!("</svg>");
}

fn print_row(name: &str, wins: &[u64], others: u64) {
    let won: u64 = wins.iter().sum();
    let within = |moves: usize| wins.iter().take(moves).sum::<u64>();
    let median = (1..wins.len()).find(|&moves| 2 * within(moves) >= won);
    let (median, longest) = (median.unwrap_or(wins.len()), wins.len());
    let [positions, won, slow] =
        [won + others, won, won - within(50)].map(|count| message!("cli-count", count));
    eprintln!("| {name} | {positions} | {won} | {median} | {longest} | {slow} |");
}

fn axes() {
    for percent in (0..=10).step_by(2) {
        let y = BOTTOM - PERCENT * f64::from(percent);
        println!(r##"<path d="M{LEFT} {y}h{}" stroke="#ddd"/>"##, 60 * MOVE);
        let (x, y) = (LEFT - 6, y + 5.0);
        println!(r#"<text x="{x}" y="{y}" text-anchor="end">{percent}%</text>"#);
    }
    for moves in (0..=60).step_by(10) {
        let (x, y) = (LEFT + MOVE * moves, BOTTOM + 20.0);
        println!(r#"<text x="{x}" y="{y}" text-anchor="middle">{moves}</text>"#);
    }
    let x = LEFT + MOVE * 50;
    println!(r##"<path d="M{x} {BOTTOM}V30" stroke="#555" stroke-dasharray="4"/>"##);
    println!(r#"<text x="{}" y="50">fifty moves</text>"#, x + 6);
}

/// A line through the share of each length, with its name above its peak.
fn curve(name: &str, color: &str, wins: &[u64]) {
    let won = wins.iter().sum::<u64>() as f64;
    let height = |count: u64| (BOTTOM - PERCENT * 100.0 * count as f64 / won).round() as usize;
    let points = (1..).zip(wins);
    let points: Vec<_> = points
        .map(|(moves, &count)| (LEFT + MOVE * moves, height(count)))
        .collect();
    let path: Vec<_> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
    let path = path.join(" ");
    println!(r#"<polyline points="{path}" fill="none" stroke="{color}" stroke-width="2"/>"#);
    if let Some((x, y)) = points.iter().min_by_key(|(_, y)| y) {
        let y = y - 6;
        println!(r#"<text x="{x}" y="{y}" text-anchor="middle" fill="{color}">{name}</text>"#);
    }
}
