//! The features of a position and of a move, as rows of the fitted table.
//!
//! Squares are seen from the side of the player to move. Attacks leave the portals aside, but checks
//! and captures do not.

use crate::board::{Bitboard, Board, Color, Piece, Role, Square, attacks};
use crate::rules::{Move, MoveKind, Position};

macro_rules! features {
    ($($(#[$doc:meta])* $variant:ident $values:expr,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Feature {
            $($(#[$doc])* $variant,)*
        }

        /// Each feature, and how many values it has. The table has a row for each value.
        pub const FEATURES: &[(Feature, usize)] = &[$((Feature::$variant, $values),)*];
    };
}

/// The six pieces, and then a portal or nothing.
const ROLES: usize = 7;
const NO_ROLE: usize = 6;

features! {
    /// Whose piece it is, which, and where.
    Piece 2 * 6 * 64,
    /// Whether the game has portals, and how many pieces are left.
    Phase 2 * 8,
    /// The lead in material, and whether the king is in check.
    Lead 9 * 2,
    From ROLES * 64,
    To ROLES * 64,
    Kind 5 * ROLES,
    Victim ROLES * ROLES,
    /// The piece that a step sends away, whose it is, and what it captures.
    Teleport 2 * 6 * ROLES,
    Promotion 5,
    /// The mover, the least piece that attacks it, and whether it is guarded: before and after.
    RiskBefore 6 * ROLES * 2,
    RiskAfter 6 * ROLES * 2,
    /// The material won, less the most that the reply can win.
    Net 19,
    /// The most that the opponent could win before the move, and after it.
    OurLoose 5 * 5,
    /// The same for the player.
    TheirLoose 5 * 5,
    /// The mover, and the best piece that it attacks afterwards.
    Target 6 * ROLES,
    Fork 6 * 3,
    Check ROLES * 3,
    /// How many more squares the player's pieces reach, and the opponent's.
    Room 11,
    TheirRoom 9,
    /// The mover, and how near it comes to the opponent's last move.
    NearLast ROLES * 5,
    /// Whether the mover is attacked by the piece that moved last, and attacks it afterwards.
    Answer 6 * 4,
    NearTheirKing ROLES * 7,
    /// The mover, and whose pawns stand ahead on its new file, or beside that.
    FileAhead 6 * 8,
}

/// The first row of each feature, and then the count of all rows.
const FIRST_ROWS: [usize; FEATURES.len() + 1] = {
    let mut first = [0; FEATURES.len() + 1];
    let mut index = 0;
    while index < FEATURES.len() {
        first[index + 1] = first[index] + FEATURES[index].1;
        index += 1;
    }
    first
};

pub const ROWS: usize = FIRST_ROWS[FEATURES.len()];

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
        let mut by_role = [pawns.west() | pawns.east(); 6];
        let mut all = by_role[0];
        for role in [
            Role::Knight,
            Role::Bishop,
            Role::Rook,
            Role::Queen,
            Role::King,
        ] {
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
        self.by_role
            .iter()
            .position(|squares| squares.has(square))
            .unwrap_or(NO_ROLE)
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
        .map_or(NO_ROLE, |piece| piece.role as usize)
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
    [0, 1, 3, 5]
        .iter()
        .filter(|&&less| best_capture > less)
        .count()
}

fn distance(a: Square, b: Square) -> usize {
    let files = (a.file() as usize).abs_diff(b.file() as usize);
    files.max((a.rank() as usize).abs_diff(b.rank() as usize))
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

    /// Gives `row` the rows that all moves share.
    #[inline(always)]
    pub fn rows(&self, mut row: impl FnMut(usize)) {
        let mut add = |name: Feature, value| row(FIRST_ROWS[name as usize] + value);
        let (board, us) = (self.position.board(), self.position.turn());
        for (square, Piece { color, role }) in self.position.pieces() {
            add(
                Feature::Piece,
                (usize::from(color != us) * 6 + role as usize) * 64 + self.seen(square),
            );
        }
        let pieces = (board.occupied() - board.role(Role::Pawn)).len().min(17) as usize;
        add(
            Feature::Phase,
            usize::from(self.position.is_orthodox()) * 8 + (pieces - 2) / 2,
        );
        let lead = material(board, us) - material(board, !us);
        add(
            Feature::Lead,
            step(lead, 4) * 2 + usize::from(self.position.is_check()),
        );
    }

    /// Gives `row` the rows of one move.
    #[inline(always)]
    pub fn move_rows(&self, mv: Move, after: &Position, mut row: impl FnMut(usize)) {
        let mut add = |name: Feature, value| row(FIRST_ROWS[name as usize] + value);
        let (old, new, us) = (self.position.board(), after.board(), self.position.turn());
        let mover = if mv.moves_portal() {
            NO_ROLE
        } else {
            mv.role as usize
        };
        let (ours, theirs) = (Attacks::of(new, us), Attacks::of(new, !us));
        add(Feature::From, mover * 64 + self.seen(mv.from));
        add(Feature::To, mover * 64 + self.seen(mv.to));
        add(Feature::Kind, mv.kind as usize * ROLES + mover);
        add(
            Feature::Promotion,
            mv.promotion.map_or(0, |role| role as usize),
        );

        let mut gain = 0;
        if new.occupied().len() < old.occupied().len() || mv.promotion.is_some() {
            gain = material(new, us) - material(old, us) + material(old, !us) - material(new, !us);
        }
        let loose = theirs.best_capture(new, us, &ours);
        add(Feature::Net, step(gain - loose, 9));
        add(Feature::OurLoose, self.our_loose * 5 + size(loose));
        add(
            Feature::TheirLoose,
            self.their_loose * 5 + size(ours.best_capture(new, !us, &theirs)),
        );
        let more = |new: &Attacks, old: &Attacks| new.all.len() as i32 - old.all.len() as i32;
        add(Feature::Room, step(more(&ours, &self.ours), 5));
        add(Feature::TheirRoom, step(more(&theirs, &self.theirs), 4));
        let king = new.king(!us).unwrap_or(mv.to);
        let escapes = attacks::king(king) - new.side(!us) - ours.all;
        add(
            Feature::Check,
            mover * 3 + usize::from(after.is_check()) * (1 + usize::from(escapes.is_empty())),
        );
        add(
            Feature::NearTheirKing,
            mover * 7 + distance(mv.to, king).saturating_sub(1),
        );
        if let Some(last) = self.last {
            add(
                Feature::NearLast,
                mover * 5 + distance(mv.to, last.to).min(4),
            );
        }
        if mv.moves_portal() {
            if let (MoveKind::Step, Some(piece)) = (mv.kind, old.piece_at(mv.to)) {
                let victim = role_on(old, self.position.portals().exit(mv.from));
                add(
                    Feature::Teleport,
                    (usize::from(piece.color != us) * 6 + piece.role as usize) * ROLES + victim,
                );
            }
            return;
        }

        add(Feature::Victim, mover * ROLES + role_on(old, mv.to));
        let risk = |square, attackers: &Attacks, guards: &Attacks| {
            (mover * ROLES + attackers.least_attacker(square)) * 2
                + usize::from(guards.all.has(square))
        };
        add(Feature::RiskBefore, risk(mv.from, &self.theirs, &self.ours));
        add(Feature::RiskAfter, risk(mv.to, &theirs, &ours));
        let targets = attacked_from(new, mv.to) & new.side(!us);
        let best = targets.into_iter().map(|square| role_on(new, square)).max();
        add(Feature::Target, mover * ROLES + best.unwrap_or(NO_ROLE));
        add(
            Feature::Fork,
            mover * 3 + (targets - new.role(Role::Pawn)).len().min(2) as usize,
        );
        if let Some(last) = self.last {
            let flees = attacked_from(old, last.to).has(mv.from);
            add(
                Feature::Answer,
                mover * 4 + usize::from(flees) * 2 + usize::from(targets.has(last.to)),
            );
        }
        let mut ahead = Bitboard::from(mv.to).forward(us);
        for _ in 0..5 {
            ahead |= ahead.forward(us);
        }
        let pawns = [
            ahead & new.pieces(us, Role::Pawn),
            ahead & new.pieces(!us, Role::Pawn),
            (ahead.west() | ahead.east()) & new.pieces(!us, Role::Pawn),
        ];
        add(
            Feature::FileAhead,
            pawns
                .iter()
                .fold(mover, |value, pawns| value * 2 + usize::from(pawns.any())),
        );
    }
}

#[inline(always)]
fn attacked_from(board: &Board, square: Square) -> Bitboard {
    match board.piece_at(square) {
        Some(Piece {
            color,
            role: Role::Pawn,
        }) => attacks::pawn(color, square),
        Some(piece) => attacks::piece(piece.role, square, board.occupied()),
        None => Bitboard::EMPTY,
    }
}
