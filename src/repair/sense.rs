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
    let odds = |mv| {
        let appeal: f32 = traits(position, mv)
            .iter()
            .map(|(weight, value)| weight * value)
            .sum();
        (mv, appeal.exp())
    };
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

/// What speaks for or against a move: each trait's weight, and how much of it the move has. The
/// weights are those under which the games described in docs/repair.md are likeliest.
pub fn traits(before: &Position, mv: Move) -> [(f32, f32); 33] {
    let us = before.turn();
    let after = before.after(mv);
    let gain = lead(&after, us) - lead(before, us);
    let net = gain - best_capture(&after);

    let flag = f32::from;
    let is_piece_move = matches!(mv.kind, MoveKind::Direct | MoveKind::Passage);
    let by = |role| flag(is_piece_move && mv.role == role);
    let by_minor = by(Role::Knight) + by(Role::Bishop);
    let inwards = centrality(mv.to) - centrality(mv.from);
    let forwards = advance(mv.to, us) - advance(mv.from, us);
    let is_home = |square: Square| flag(square.rank() == Rank::First.of(us));
    let board = before.board();
    let middlegame = (board.occupied() - board.role(Role::Pawn)).len().min(16) as f32 / 16.0;
    let endgame = 1.0 - middlegame;
    let may_castle = CastlingSide::ALL
        .iter()
        .any(|&side| before.castling_rook(us, side).is_some());
    let is_open = |square: Square| flag((board.pieces(us, Role::Pawn) & square.file()).is_empty());
    let is_step = mv.kind == MoveKind::Step;
    let teleports =
        |color| flag(is_step && written_end(before, mv).is_some() && board.side(color).has(mv.to));
    let reach = |position: &Position, square| targets(position, mv.role, square, us);
    let mobility = reach(&after, mv.to).len() as f32 - reach(before, mv.from).len() as f32;
    let threatens = (reach(&after, mv.to) & after.board().side(!us))
        .into_iter()
        .any(|square| {
            attackers(&after, square, !us).is_empty() || value_on(&after, square) > value(mv.role)
        });
    [
        (0.41, net.clamp(-1.0, 1.0)),
        (0.70, net.clamp(-3.0, 3.0)),
        (0.28, net.clamp(-9.0, 9.0)),
        (0.50, exchange(before, mv, &after).clamp(-3.0, 0.0)),
        (0.90, flag(gain > 0.0)),
        (-0.13, gain.clamp(-3.0, 3.0)),
        (0.90, flag(after.is_check())),
        (2.38, flag(after.is_checkmate())),
        (0.85, flag(is_piece_move && threatens)),
        (0.63, flag(is_piece_move && risk(before, mv.from) > 0.0)),
        (
            -2.33,
            flag(mv.promotion.is_some_and(|role| role != Role::Queen)),
        ),
        (2.65, flag(mv.kind == MoveKind::Castle)),
        (0.46, flag(mv.kind == MoveKind::Passage)),
        (-0.08, flag(is_step)),
        (1.55, teleports(us)),
        (1.31, teleports(!us)),
        (0.30, by(Role::Pawn) * centrality(mv.to) * middlegame),
        (0.10, by(Role::Pawn) * advance(mv.to, us) * endgame),
        (0.52, by(Role::Knight)),
        (0.34, by(Role::Knight) * inwards),
        (0.51, by(Role::Bishop)),
        (0.42, by_minor * is_home(mv.from)),
        (-0.77, by_minor * is_home(mv.to)),
        (0.37, by(Role::Rook) * middlegame),
        (0.45, by(Role::Rook) * (is_open(mv.to) - is_open(mv.from))),
        (0.10, (by(Role::Rook) + by(Role::Queen)) * inwards),
        (0.27, by(Role::Queen) * middlegame),
        (
            0.04,
            (by(Role::Bishop) + by(Role::Rook) + by(Role::Queen)) * mobility,
        ),
        (-0.63, (by(Role::King) + by(Role::Rook)) * flag(may_castle)),
        (-0.36, by(Role::King) * middlegame),
        (0.56, by(Role::King) * endgame),
        (2.18, by(Role::King) * inwards * (endgame - 0.4)),
        (
            0.08,
            flag(is_piece_move && mv.role != Role::Pawn)
                * forwards.signum()
                * flag(forwards != 0.0),
        ),
    ]
}

/// The most that the player to move can win at once.
fn best_capture(position: &Position) -> Pawns {
    let occupied = position.board().occupied();
    let mut best: Pawns = 0.0;
    position.for_each_move(|mv| {
        if occupied.has(mv.landing) || occupied.has(mv.to) || mv.promotion == Some(Role::Queen) {
            best = best.max(exchange(position, mv, &position.after(mv)));
        }
    });
    best
}

/// What a move wins, less what the piece that it moves can then be taken for.
fn exchange(before: &Position, mv: Move, after: &Position) -> Pawns {
    let us = before.turn();
    let end = written_end(before, mv).unwrap_or(mv.to);
    let is_ours = after.board().side(us).has(end);
    lead(after, us) - lead(before, us) - if is_ours { risk(after, end) } else { 0.0 }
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
