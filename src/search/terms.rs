//! The features of a position that the evaluation has fitted weights for.

use super::evaluate::{Value, count, officers};
use crate::board::{Bitboard, Board, Color, Rank, Role, Square, attacks};
use crate::rules::Position;

const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
/// By officer: this many safe squares or more are the highest of eight grades of mobility.
const FULL_MOBILITY: [u32; 4] = [7, 10, 11, 19];

/// A row of the table of weights. Each comment says what picks the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    /// Role and rank.
    Rank,
    /// Role and distance from the edge.
    File,
    /// Officer and grade.
    Mobility,
    /// Officer, and whose pawns stand before it.
    OpenFile,
    /// Officer. A pawn guards it, and no pawn can drive it away.
    Outpost,
    /// The pair, or own pawns on a bishop's colour.
    Bishops,
    /// Doubled or isolated.
    WeakPawn,
    /// Guarded or side by side, and rank.
    ConnectedPawn,
    /// How free its way is, and rank.
    PassedPawn,
    /// Whose king, and rank. It counts that king's steps to the square before a passed pawn.
    KingToPassedPawn,
    /// Whose pawn, and how many ranks before the king.
    Shelter,
    /// The size of the attack. It counts attacks on the squares around the enemy king.
    KingZone,
    /// The size of the attack. It counts those squares which only that king guards.
    WeakKingZone,
    /// The size of the attack, and officer.
    SafeCheck,
    /// The kind of attack, and the victim.
    Threat,
}

/// What one player attacks.
struct Reach {
    by_role: [Bitboard; 6],
    /// By anything but the king.
    once: Bitboard,
    twice: Bitboard,
    king_attackers: usize,
    king_zone_attacks: Value,
}

/// Calls `add` with each feature: whose it is, its row and column, and how often it occurs.
#[inline(always)]
pub fn for_each_term(position: &Position, mut add: impl FnMut(Color, Term, usize, Value)) {
    let (us, them) = (position.turn(), !position.turn());
    let ours = pieces(position, us, |term, column, n| add(us, term, column, n));
    let theirs = pieces(position, them, |term, column, n| add(them, term, column, n));
    for (color, own, other) in [(us, &ours, &theirs), (them, &theirs, &ours)] {
        let mut add = |term, column, n| add(color, term, column, n);
        pawns(position.board(), color, other, &mut add);
        kings(position.board(), color, own, other, &mut add);
        threats(position.board(), color, own, other, &mut add);
    }
}

#[inline(always)]
fn pieces(position: &Position, us: Color, mut add: impl FnMut(Term, usize, Value)) -> Reach {
    let board = position.board();
    let (pawns, their_pawns) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
    for role in Role::ALL {
        for square in board.pieces(us, role) {
            let file = square.file() as usize;
            add(Term::Rank, 8 * role as usize + rank(square, us), 1);
            add(Term::File, 4 * role as usize + file.min(7 - file), 1);
        }
    }
    let mut reach = Reach {
        by_role: [Bitboard::EMPTY; 6],
        once: pawns.forward(us).beside(),
        twice: Bitboard::EMPTY,
        king_attackers: 0,
        king_zone_attacks: 0,
    };
    reach.by_role[Role::Pawn as usize] = reach.once;
    reach.by_role[Role::King as usize] = around_king(board, us);
    let stops = board.occupied() | position.portals().active();
    let unsafe_squares = board.side(us) | their_pawns.forward(!us).beside();
    let outposts = reach.once - ahead_of(their_pawns, !us).beside();
    let closed = [ahead_of(pawns, !us), ahead_of(their_pawns, !us)];
    let zone = around_king(board, !us);
    for (officer, role) in OFFICERS.into_iter().enumerate() {
        for square in board.pieces(us, role) {
            let targets = attacks::piece(role, square, stops);
            let grade = (7 * (targets - unsafe_squares).len() / FULL_MOBILITY[officer]).min(7);
            add(Term::Mobility, 8 * officer + grade as usize, 1);
            let [own, other] = closed.map(|behind_pawns| usize::from(behind_pawns.has(square)));
            add(Term::OpenFile, 4 * officer + 2 * own + other, 1);
            add(Term::Outpost, officer, outposts.has(square).into());
            reach.by_role[role as usize] |= targets;
            reach.twice |= reach.once & targets;
            reach.once |= targets;
            reach.king_attackers += usize::from((targets & (zone | zone.forward(!us))).any());
            reach.king_zone_attacks += count(targets & zone);
        }
    }
    let bishops = board.pieces(us, Role::Bishop);
    add(Term::Bishops, 0, bishops.has_several().into());
    for shade in [Bitboard::LIGHT, !Bitboard::LIGHT] {
        let pairs = count(bishops & shade) * count(pawns & shade);
        add(Term::Bishops, 1, pairs);
    }
    reach
}

#[inline(always)]
fn pawns(board: &Board, us: Color, theirs: &Reach, add: &mut impl FnMut(Term, usize, Value)) {
    let pawns = board.pieces(us, Role::Pawn);
    let behind = ahead_of(pawns, !us);
    let files = pawns | behind | ahead_of(pawns, us);
    add(Term::WeakPawn, 0, count(pawns & behind));
    add(Term::WeakPawn, 1, count(pawns - files.beside()));
    for (kind, connected) in [pawns.forward(us), pawns].into_iter().enumerate() {
        for square in pawns & connected.beside() {
            add(Term::ConnectedPawn, 8 * kind + rank(square, us), 1);
        }
    }
    let their_paths = ahead_of(board.pieces(!us, Role::Pawn), !us);
    for square in pawns - behind - their_paths - their_paths.beside() {
        let (rank, path) = (rank(square, us), ahead_of(square.into(), us));
        let next = Bitboard::from(square).forward(us);
        let steps = |color, target: Bitboard| {
            let ends = board.king(color).zip(target.first());
            ends.map_or(0, |(king, target)| king.king_steps(target).into())
        };
        let outruns_king = steps(!us, path & Rank::First.of(!us)) > count(path) + 1;
        let freedom = match board.occupied() | theirs.once {
            _ if outruns_king && officers(board, !us) == 0 => 4,
            _ if (next & board.occupied()).any() => 0,
            obstacles if (next & obstacles).any() => 1,
            obstacles if (path & obstacles).any() => 2,
            _ => 3,
        };
        add(Term::PassedPawn, 8 * freedom + rank, 1);
        add(Term::KingToPassedPawn, rank, steps(us, next).min(5));
        add(Term::KingToPassedPawn, 8 + rank, steps(!us, next).min(5));
    }
}

/// The shelter of our king, and our attack on theirs.
#[inline(always)]
fn kings(
    board: &Board,
    us: Color,
    ours: &Reach,
    theirs: &Reach,
    add: &mut impl FnMut(Term, usize, Value),
) {
    let king = board.pieces(us, Role::King);
    let mut front = king | king.beside();
    for ranks in 0..4 {
        let pawns = front & board.role(Role::Pawn);
        add(Term::Shelter, ranks, count(pawns & board.side(us)));
        add(Term::Shelter, 4 + ranks, count(pawns & board.side(!us)));
        front = front.forward(us);
    }
    let Some(their_king) = board.king(!us) else {
        return;
    };
    let has_queen = board.pieces(us, Role::Queen).any();
    let size = 5 * usize::from(has_queen) + ours.king_attackers.min(4);
    let zone = attacks::king(their_king);
    add(Term::KingZone, size, ours.king_zone_attacks);
    let weak = (zone & ours.once) - theirs.once;
    add(Term::WeakKingZone, size, count(weak));
    let safe = !(board.side(us) | theirs.once | (zone - ours.twice));
    for (officer, role) in OFFICERS.into_iter().enumerate() {
        let checks = attacks::piece(role, their_king, board.occupied());
        let has_safe_check = (checks & ours.by_role[role as usize] & safe).any();
        add(Term::SafeCheck, 4 * size + officer, has_safe_check.into());
    }
}

#[inline(always)]
fn threats(
    board: &Board,
    us: Color,
    ours: &Reach,
    theirs: &Reach,
    add: &mut impl FnMut(Term, usize, Value),
) {
    let [pawns, knights, bishops, rooks, _, king] = ours.by_role;
    let guarded = theirs.once | theirs.by_role[Role::King as usize];
    let hanging = (ours.once | king) - guarded;
    let outnumbered = ours.twice - theirs.twice - theirs.by_role[Role::Pawn as usize];
    let kinds = [pawns, knights | bishops, rooks, hanging, outnumbered];
    for (kind, targets) in kinds.into_iter().enumerate() {
        for square in targets & board.side(!us) {
            let victim = board.piece_at(square).map_or(0, |it| it.role as usize);
            add(Term::Threat, 6 * kind + victim, 1);
        }
    }
}

#[inline(always)]
fn around_king(board: &Board, color: Color) -> Bitboard {
    board.king(color).map_or(Bitboard::EMPTY, attacks::king)
}

/// The squares that `pawns` would pass on their way up the board.
#[inline(always)]
fn ahead_of(pawns: Bitboard, color: Color) -> Bitboard {
    let mut ahead = pawns.forward(color);
    for _ in 0..6 {
        ahead |= ahead.forward(color);
    }
    ahead
}

#[inline(always)]
pub fn rank(square: Square, color: Color) -> usize {
    square.rank().of(color) as usize
}
