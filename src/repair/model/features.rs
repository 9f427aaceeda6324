//! The features of a position and of a move, as rows of the fitted table.
//!
//! Squares are seen from the side of the player to move. Attacks leave the portals aside, but checks
//! and captures do not.

use std::iter::zip;

use self::Feature::*;
use crate::board::{Bitboard, Board, Color, Piece, Role, Square, attacks};
use crate::rules::{Move, MoveKind, Position};

macro_rules! features {
    ($($(#[$doc:meta])* $variant:ident $sizes:expr,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Feature {
            $($(#[$doc])* $variant,)*
        }

        /// Each feature, and the sizes of its indices. The table has a row for each combination.
        pub const FEATURES: &[(Feature, [usize; 3])] = &[$((Feature::$variant, $sizes),)*];
    };
}

/// The six pieces, and then a portal or nothing.
const ROLES: usize = 7;
const NO_ROLE: usize = 6;

features! {
    /// Whose piece it is, which, and where.
    Placed [2, 6, 64],
    /// Whether the game has portals, and how many pieces are left.
    Phase [2, 8, 1],
    /// The lead in material, and whether the king is in check.
    Lead [9, 2, 1],
    Origin [ROLES, 64, 1],
    End [ROLES, 64, 1],
    Kind [5, ROLES, 1],
    Victim [ROLES, ROLES, 1],
    /// Whose piece a step sends away, which, and what it captures.
    Teleport [2, 6, ROLES],
    Promotion [5, 1, 1],
    /// The mover, the least piece that attacks it, and whether it is guarded: before and after.
    RiskBefore [6, ROLES, 2],
    RiskAfter [6, ROLES, 2],
    /// The material won, less the most that the reply can win.
    Net [19, 1, 1],
    /// The most that the opponent could win before the move, and after it.
    OurLoose [5, 5, 1],
    /// The same for the player.
    TheirLoose [5, 5, 1],
    /// The mover, and the best piece that it attacks afterwards.
    Target [6, ROLES, 1],
    Fork [6, 3, 1],
    Check [ROLES, 3, 1],
    /// How many more squares the player's pieces reach, and the opponent's.
    Room [11, 1, 1],
    TheirRoom [9, 1, 1],
    /// The mover, and how near it comes to the opponent's last move.
    NearLast [ROLES, 5, 1],
    /// The mover, whether the piece that moved last attacks it, and whether it then attacks that.
    Answer [6, 2, 2],
    NearTheirKing [ROLES, 7, 1],
    /// The mover, whether its own pawn is ahead on its new file, and the opponent's there or beside.
    FileAhead [6, 2, 4],
}

/// The first row of each feature, and then the count of all rows.
const FIRST_ROWS: [usize; FEATURES.len() + 1] = {
    let mut first = [0; FEATURES.len() + 1];
    let mut index = 0;
    while index < FEATURES.len() {
        let [a, b, c] = FEATURES[index].1;
        first[index + 1] = first[index] + a * b * c;
        index += 1;
    }
    first
};

pub const ROWS: usize = FIRST_ROWS[FEATURES.len()];

/// The row of a feature for these indices. An index of size 1 is left out.
#[inline(always)]
fn row(feature: Feature, indices: &[usize]) -> usize {
    let sizes = FEATURES[feature as usize].1;
    let within = zip(indices, sizes).fold(0, |row, (index, size)| row * size + index);
    FIRST_ROWS[feature as usize] + within
}

/// In pawns.
const WORTH: [i32; ROLES] = [1, 3, 3, 5, 9, 0, 0];

/// A position as the player to move sees it.
pub struct PositionFeatures<'a> {
    position: &'a Position,
    last: Option<Move>,
    ours: Attacks,
    theirs: Attacks,
    /// The size of the most that the opponent could win at once, and that the player could.
    our_loose: usize,
    their_loose: usize,
}

/// What one player attacks.
struct Attacks {
    by_role: [Bitboard; 6],
    all: Bitboard,
}

impl Attacks {
    #[inline(always)]
    fn of(board: &Board, color: Color) -> Attacks {
        let pawns = board.pieces(color, Role::Pawn).forward(color);
        let mut by_role = [pawns.beside(); 6];
        let mut all = by_role[0];
        for &role in &Role::ALL[1..] {
            let mut squares = Bitboard::EMPTY;
            for from in board.pieces(color, role) {
                squares |= attacks::piece(role, from, board.occupied());
            }
            by_role[role as usize] = squares;
            all |= squares;
        }
        Attacks { by_role, all }
    }

    fn least_attacker(&self, square: Square) -> usize {
        let role = self.by_role.iter().position(|it| it.has(square));
        role.unwrap_or(NO_ROLE)
    }

    /// The most material that this player can win by one capture. `guards` are the attacks of the
    /// `victims`.
    #[inline(always)]
    fn best_capture(&self, board: &Board, victims: Color, guards: &Attacks) -> i32 {
        let mut most = 0;
        for square in (board.side(victims) - board.role(Role::King)) & self.all {
            let attacker = self.least_attacker(square);
            let price = match guards.all.has(square) {
                true if attacker == Role::King as usize => continue,
                true => WORTH[attacker],
                false => 0,
            };
            most = most.max(WORTH[role_on(board, square)] - price);
        }
        most
    }
}

fn role_on(board: &Board, square: Square) -> usize {
    board
        .piece_at(square)
        .map_or(NO_ROLE, |it| it.role as usize)
}

fn material(board: &Board, color: Color) -> i32 {
    let worth = |role| WORTH[role as usize] * board.pieces(color, role).len() as i32;
    Role::ALL.into_iter().map(worth).sum()
}

/// The bucket of a number, among `2 * most + 1` around zero.
fn step(number: i32, most: i32) -> usize {
    (number.clamp(-most, most) + most) as usize
}

/// The bucket of a gain in material: nothing, a pawn, a piece, a rook or a queen.
fn size(best_capture: i32) -> usize {
    [0, 1, 3, 5].partition_point(|&less| less < best_capture)
}

impl<'a> PositionFeatures<'a> {
    /// `last` is the move that led to `position`.
    #[inline(always)]
    pub fn new(position: &'a Position, last: Option<Move>) -> PositionFeatures<'a> {
        let (board, us) = (position.board(), position.turn());
        let (ours, theirs) = (Attacks::of(board, us), Attacks::of(board, !us));
        PositionFeatures {
            position,
            last,
            our_loose: size(theirs.best_capture(board, us, &ours)),
            their_loose: size(ours.best_capture(board, !us, &theirs)),
            ours,
            theirs,
        }
    }

    fn seen(&self, square: Square) -> usize {
        square.index() ^ (56 * self.position.turn() as usize)
    }

    /// Gives `visit` the rows that all moves share.
    #[inline(always)]
    pub fn rows(&self, mut visit: impl FnMut(usize)) {
        let mut add = |feature, indices: &[usize]| visit(row(feature, indices));
        let position = self.position;
        let (board, us) = (position.board(), position.turn());
        for (square, Piece { color, role }) in position.pieces() {
            let whose = usize::from(color != us);
            add(Placed, &[whose, role as usize, self.seen(square)]);
        }
        let pieces = (board.occupied() - board.role(Role::Pawn)).len().min(17) as usize;
        add(Phase, &[position.is_orthodox().into(), (pieces - 2) / 2]);
        let lead = material(board, us) - material(board, !us);
        add(Lead, &[step(lead, 4), position.is_check().into()]);
    }

    /// Gives `visit` the rows of one move.
    #[inline(always)]
    pub fn move_rows(&self, mv: Move, after: &Position, mut visit: impl FnMut(usize)) {
        let mut add = |feature, indices: &[usize]| visit(row(feature, indices));
        let (old, new, us) = (self.position.board(), after.board(), self.position.turn());
        let mover = match mv.moves_portal() {
            true => NO_ROLE,
            false => mv.role as usize,
        };
        let (ours, theirs) = (Attacks::of(new, us), Attacks::of(new, !us));
        add(Origin, &[mover, self.seen(mv.from)]);
        add(End, &[mover, self.seen(mv.to)]);
        add(Kind, &[mv.kind as usize, mover]);
        add(Promotion, &[mv.promotion.map_or(0, |role| role as usize)]);

        let mut gain = 0;
        if new.occupied().len() < old.occupied().len() || mv.promotion.is_some() {
            gain = material(new, us) - material(old, us) + material(old, !us) - material(new, !us);
        }
        let our_loose = theirs.best_capture(new, us, &ours);
        let their_loose = ours.best_capture(new, !us, &theirs);
        add(Net, &[step(gain - our_loose, 9)]);
        add(OurLoose, &[self.our_loose, size(our_loose)]);
        add(TheirLoose, &[self.their_loose, size(their_loose)]);
        let more = |new: &Attacks, old: &Attacks| new.all.len() as i32 - old.all.len() as i32;
        add(Room, &[step(more(&ours, &self.ours), 5)]);
        add(TheirRoom, &[step(more(&theirs, &self.theirs), 4)]);
        let king = new.king(!us).unwrap_or(mv.to);
        let escapes = attacks::king(king) - new.side(!us) - ours.all;
        let check = usize::from(after.is_check()) * (1 + usize::from(escapes.is_empty()));
        add(Check, &[mover, check]);
        let squares_between = usize::from(mv.to.king_steps(king)).saturating_sub(1);
        add(NearTheirKing, &[mover, squares_between]);
        if let Some(last) = self.last {
            add(NearLast, &[mover, mv.to.king_steps(last.to).min(4).into()]);
        }
        if mv.moves_portal() {
            if let (MoveKind::Step, Some(Piece { color, role })) = (mv.kind, old.piece_at(mv.to)) {
                let victim = role_on(old, self.position.portals().exit(mv.from));
                add(Teleport, &[(color != us).into(), role as usize, victim]);
            }
            return;
        }

        add(Victim, &[mover, role_on(old, mv.to)]);
        let risk = |square, attackers: &Attacks, guards: &Attacks| {
            let is_guarded = guards.all.has(square);
            [mover, attackers.least_attacker(square), is_guarded.into()]
        };
        add(RiskBefore, &risk(mv.from, &self.theirs, &self.ours));
        add(RiskAfter, &risk(mv.to, &theirs, &ours));
        let targets = attacked_from(new, mv.to) & new.side(!us);
        let best = targets.into_iter().map(|square| role_on(new, square)).max();
        add(Target, &[mover, best.unwrap_or(NO_ROLE)]);
        let forked = (targets - new.role(Role::Pawn)).len().min(2);
        add(Fork, &[mover, forked as usize]);
        if let Some(last) = self.last {
            let flees = attacked_from(old, last.to).has(mv.from);
            add(Answer, &[mover, flees.into(), targets.has(last.to).into()]);
        }
        let mut ahead = Bitboard::from(mv.to).forward(us);
        for _ in 0..5 {
            ahead |= ahead.forward(us);
        }
        let has_pawn =
            |color, on: Bitboard| usize::from((on & new.pieces(color, Role::Pawn)).any());
        let opposed = 2 * has_pawn(!us, ahead) + has_pawn(!us, ahead.beside());
        add(FileAhead, &[mover, has_pawn(us, ahead), opposed]);
    }
}

#[inline(always)]
fn attacked_from(board: &Board, square: Square) -> Bitboard {
    match board.piece_at(square) {
        Some(piece) if piece.role == Role::Pawn => attacks::pawn(piece.color, square),
        Some(piece) => attacks::piece(piece.role, square, board.occupied()),
        None => Bitboard::EMPTY,
    }
}
