//! Whether a move makes chess sense: how likely a player is to choose it. Nothing is searched but
//! the captures that can answer it.

use hashbrown::HashMap;

use crate::board::{Bitboard, Color, Rank, Role, Square, attacks};
use crate::rules::{CastlingSide, Move, MoveKind, Position};
use crate::slips::{Cost, written_end};

/// Material, in pawns.
type Pawns = f32;

/// The share of moves that follow no rule of thumb at all.
const WHIMS: f32 = 0.03;

/// Gives the cost of a move among all those of its position.
#[derive(Default)]
pub struct Judge {
    known: HashMap<Position, Vec<(Move, Cost)>>,
}

impl Judge {
    pub fn cost(&mut self, before: &Position, mv: Move) -> Cost {
        let costs = self.known.entry(*before).or_insert_with(|| costs(before));
        let found = costs.iter().find(|(other, _)| *other == mv);
        found.map_or(0.0, |&(_, cost)| cost)
    }
}

fn costs(position: &Position) -> Vec<(Move, Cost)> {
    let odds = |mv| (mv, appeal(position, mv).exp());
    let odds: Vec<_> = position.legal_moves().into_iter().map(odds).collect();
    let total: f32 = odds.iter().map(|(_, odds)| odds).sum();
    let whim = WHIMS / odds.len() as f32;
    let cost = |(mv, odds): (Move, f32)| (mv, -((1.0 - WHIMS) * odds / total + whim).ln());
    odds.into_iter().map(cost).collect()
}

/// A quick stand-in for the judge, which looks only at the square that the move ends on.
pub fn rough_cost(before: &Position, mv: Move, after: &Position) -> Cost {
    (0.8 - 0.6 * exchange(before, mv, after)).clamp(0.0, 2.6)
}

/// How much speaks for a move, as the logarithm of its odds. Each term is a weight times a trait of
/// the move. The weights are those under which the games described in docs/repair.md are likeliest.
fn appeal(before: &Position, mv: Move) -> f32 {
    let after = before.after(mv);
    let by_kind = match mv.kind {
        MoveKind::Direct => of_piece_move(before, mv, &after),
        MoveKind::Passage => 0.46 + of_piece_move(before, mv, &after),
        MoveKind::Castle => 2.65,
        MoveKind::Step if written_end(before, mv).is_some() => 1.35,
        MoveKind::Step | MoveKind::Placement => -0.08,
    };
    by_kind + of_tactics(before, mv, &after)
}

fn of_tactics(before: &Position, mv: Move, after: &Position) -> f32 {
    let gain = gain(before, mv, after);
    let net = gain - best_capture(after);
    let underpromotes = mv.promotion.is_some_and(|role| role != Role::Queen);
    // The first pawn counts for more than the ninth.
    0.41 * net.clamp(-1.0, 1.0)
        + 0.70 * net.clamp(-3.0, 3.0)
        + 0.28 * net.clamp(-9.0, 9.0)
        + 0.50 * exchange(before, mv, after).clamp(-3.0, 0.0)
        + 0.90 * f32::from(gain > 0.0)
        - 0.13 * gain.clamp(-3.0, 3.0)
        + 0.90 * f32::from(after.is_check())
        + 2.38 * f32::from(after.is_checkmate())
        - 2.33 * f32::from(underpromotes)
}

fn of_piece_move(before: &Position, mv: Move, after: &Position) -> f32 {
    let us = before.turn();
    let is_worth_taking = |square| {
        attackers(after, square, !us).is_empty() || value_on(after, square) > value(mv.role)
    };
    let attacked = targets(after, mv.role, mv.to, us) & after.board().side(!us);
    let threatens = attacked.into_iter().any(is_worth_taking);
    let flees = risk(before, mv.from) > 0.0;
    let forwards = (advance(mv.to, us) - advance(mv.from, us)).clamp(-1.0, 1.0);
    0.85 * f32::from(threatens)
        + 0.63 * f32::from(flees)
        + 0.08 * f32::from(mv.role != Role::Pawn) * forwards
        + of_placing(before, mv, after)
}

/// Where each kind of piece likes to go.
fn of_placing(before: &Position, mv: Move, after: &Position) -> f32 {
    let us = before.turn();
    let board = before.board();
    let middlegame = (board.occupied() - board.role(Role::Pawn)).len().min(16) as f32 / 16.0;
    let endgame = 1.0 - middlegame;
    let inwards = centrality(mv.to) - centrality(mv.from);

    let reach = |position, square| targets(position, mv.role, square, us).len() as f32;
    let mobility = 0.04 * (reach(after, mv.to) - reach(before, mv.from));
    let is_home = |square: Square| f32::from(square.rank() == Rank::First.of(us));
    let development = 0.42 * is_home(mv.from) - 0.77 * is_home(mv.to);
    let is_open =
        |square: Square| f32::from((board.pieces(us, Role::Pawn) & square.file()).is_empty());
    let open_file = 0.45 * (is_open(mv.to) - is_open(mv.from));
    let has_right = |side| before.castling_rook(us, side).is_some();
    let castling = 0.63 * f32::from(CastlingSide::ALL.into_iter().any(has_right));
    match mv.role {
        Role::Pawn => 0.30 * centrality(mv.to) * middlegame + 0.10 * advance(mv.to, us) * endgame,
        Role::Knight => 0.52 + 0.34 * inwards + development,
        Role::Bishop => 0.51 + mobility + development,
        Role::Rook => 0.37 * middlegame + 0.10 * inwards + mobility + open_file - castling,
        Role::Queen => 0.27 * middlegame + 0.10 * inwards + mobility,
        Role::King => {
            0.56 * endgame - 0.36 * middlegame + 2.18 * inwards * (endgame - 0.4) - castling
        }
    }
}

/// The most that the player to move can win at once.
fn best_capture(position: &Position) -> Pawns {
    let occupied = position.board().occupied();
    let mut best: Pawns = 0.0;
    position.for_each_move(|mv| {
        if occupied.has(mv.landing) || occupied.has(mv.to) || mv.promotion == Some(Role::Queen) {
            let after = position.after(mv);
            if gain(position, mv, &after) > best {
                best = best.max(exchange(position, mv, &after));
            }
        }
    });
    best
}

/// What a move wins, less what the piece that it moves can then be taken for.
fn exchange(before: &Position, mv: Move, after: &Position) -> Pawns {
    let us = before.turn();
    let end = written_end(before, mv).unwrap_or(mv.to);
    let is_ours = after.board().side(us).has(end);
    gain(before, mv, after) - if is_ours { risk(after, end) } else { 0.0 }
}

/// The material that a move wins. Only a step can lose any.
fn gain(before: &Position, mv: Move, after: &Position) -> Pawns {
    let us = before.turn();
    if mv.kind == MoveKind::Step || mv.promotion.is_some() {
        return lead(after, us) - lead(before, us);
    }
    let victims = before.board().side(!us) - after.board().side(!us);
    victims
        .into_iter()
        .map(|square| value_on(before, square))
        .sum()
}

/// What the owner of the piece on `square` loses if it is taken. Portals are left aside.
fn risk(position: &Position, square: Square) -> Pawns {
    let Some(piece) = position.piece_at(square) else {
        return 0.0;
    };
    let enemies = attackers(position, square, !piece.color);
    let is_attacking = |role: &Role| (enemies & position.board().role(*role)).any();
    match Role::ALL.into_iter().find(is_attacking) {
        None => 0.0,
        Some(_) if attackers(position, square, piece.color).is_empty() => value(piece.role),
        Some(Role::King) => 0.0,
        Some(cheapest) => (value(piece.role) - value(cheapest)).max(0.0),
    }
}

fn attackers(position: &Position, square: Square, by: Color) -> Bitboard {
    let of_role = |role| targets(position, role, square, !by) & position.board().pieces(by, role);
    Role::ALL
        .into_iter()
        .map(of_role)
        .fold(Bitboard::EMPTY, |all, some| all | some)
}

fn targets(position: &Position, role: Role, square: Square, color: Color) -> Bitboard {
    match role {
        Role::Pawn => attacks::pawn(color, square),
        _ => attacks::piece(role, square, position.board().occupied()),
    }
}

/// By how much material `color` is ahead.
pub fn lead(position: &Position, color: Color) -> Pawns {
    let count = |color, role| position.board().pieces(color, role).len() as f32;
    let by_role = Role::ALL.map(|role| value(role) * (count(color, role) - count(!color, role)));
    by_role.iter().sum()
}

fn value(role: Role) -> Pawns {
    match role {
        Role::Pawn => 1.0,
        Role::Knight | Role::Bishop => 3.0,
        Role::Rook => 5.0,
        Role::Queen => 9.0,
        Role::King => 0.0,
    }
}

fn value_on(position: &Position, square: Square) -> Pawns {
    position
        .piece_at(square)
        .map_or(0.0, |piece| value(piece.role))
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> f32 {
    let from_edge = |line: u8| line.min(7 - line);
    f32::from(from_edge(square.file() as u8) + from_edge(square.rank() as u8))
}

/// The ranks between `square` and the first rank of `color`.
fn advance(square: Square, color: Color) -> f32 {
    f32::from(square.rank().of(color) as u8)
}
