//! The rules for a king and one piece against a king, for all squares of the bare king at once.
//!
//! White has the piece. A set of positions is a bitboard of Black's king for each placement of the
//! rest. The bit of the piece's own square stands for the position where that king has taken it.

use crate::board::{Bitboard, Board, Color, Piece, Rank, Role, Square, attacks};
use crate::rules::{Promotions, Reach};

/// Everything but Black's king.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub role: Role,
    /// White's, then Black's.
    pub portals: [Square; 2],
    pub king: Square,
    pub piece: Square,
}

/// Where White's king and piece can end. Black's king stops only a pawn, since any other piece that
/// reached it would be giving check on White's turn.
#[derive(Clone, Copy, Default)]
pub struct Moves {
    king: Bitboard,
    piece: Bitboard,
}

impl Placement {
    /// White's moves, and the valid positions with White to move and with Black to move.
    pub fn analyze(self) -> (Moves, [Bitboard; 2]) {
        if self.king == self.piece {
            return Default::default();
        }
        let (color, [white, black]) = (Color::White, self.portals);
        let pieces = [(Role::King, self.king), (self.role, self.piece)];
        let mut board = Board::default();
        for (role, square) in pieces {
            board.put(Piece { color, role }, square, Bitboard::EMPTY);
        }
        let [king, piece] = pieces.map(|(role, from)| Reach::new(board, self.portals, role, from));
        let mut attacked = king.attacks | piece.attacks;
        if (attacks::king(white) & board.occupied()).any() {
            attacked |= black; // J11
        }
        attacked -= self.piece;
        if king_attackers(self.piece, self.portals).has(self.king) {
            attacked |= self.piece;
        }
        let squares = if self.promotes() {
            Bitboard::from(self.piece)
        } else {
            Bitboard::FULL - self.king
        };
        let moves = Moves {
            king: king.ends,
            piece: piece.ends,
        };
        let giving_check = king_attackers(self.king, self.portals);
        (moves, [squares - attacked, squares - giving_check])
    }

    /// Those of the valid positions `among` in which `turn` has a move into `set`.
    #[inline(always)]
    pub fn predecessors(
        self,
        turn: Color,
        moves: &Moves,
        among: Bitboard,
        set: impl Fn(Placement) -> Bitboard + Copy,
    ) -> Bitboard {
        let mut found = match turn {
            Color::White => self.before_white_move(moves, set),
            Color::Black => self.before_black_move(set),
        };
        if (among - found).any() {
            for to in attacks::king(self.portals[turn as usize]) {
                found |= self.before_step(turn, to, set);
            }
        }
        among & found
    }

    #[inline(always)]
    fn before_white_move(self, moves: &Moves, set: impl Fn(Self) -> Bitboard + Copy) -> Bitboard {
        let mut found = Bitboard::EMPTY;
        for king in moves.king {
            found |= set(Placement { king, ..self });
        }
        for to in moves.piece {
            let next = self.with_piece(to);
            found |= match self.role {
                Role::Pawn => next.promoted(Promotions::Any, set) - self.pawn_path(to),
                _ => set(next),
            };
        }
        found
    }

    #[inline(always)]
    fn before_black_move(self, set: impl Fn(Self) -> Bitboard) -> Bitboard {
        let [white, black] = self.portals;
        let ends = set(self);
        if white == black {
            return neighbours(ends);
        }
        let mut found = neighbours(ends - white - black);
        for (entry, exit) in [(white, black), (black, white)] {
            // A king that starts on the exit may enter only to capture (J6).
            if entry == self.piece && set(self.with_piece(exit)).has(exit) {
                found |= attacks::king(entry);
            } else if entry != self.piece && ends.has(exit) {
                found |= attacks::king(entry) - exit;
            }
        }
        found
    }

    /// J11.
    #[inline(always)]
    fn before_step(
        self,
        turn: Color,
        to: Square,
        set: impl Fn(Self) -> Bitboard + Copy,
    ) -> Bitboard {
        let [white, black] = self.portals;
        let (portals, exit, promotions) = match turn {
            Color::White => ([to, black], black, Promotions::Any),
            Color::Black => ([white, to], white, Promotions::QueenOnly),
        };
        let next = Placement { portals, ..self };
        if to == self.king && exit != self.piece && exit != to {
            set(Placement { king: exit, ..next })
        } else if to == self.piece && exit != self.king && exit != to {
            next.with_piece(exit).promoted(promotions, set) - exit
        } else {
            // If Black's king stands on `to`, it ends on the exit.
            let ends = set(next);
            (ends - to) | Bitboard(u64::from(ends.has(exit)) << to.index())
        }
    }

    fn with_piece(self, piece: Square) -> Placement {
        Placement { piece, ..self }
    }

    fn promotes(self) -> bool {
        self.role == Role::Pawn && self.piece.rank() == Rank::Eighth
    }

    /// The positions of `set` here, after any one of `promotions` if a pawn has arrived.
    #[inline(always)]
    fn promoted(self, promotions: Promotions, set: impl Fn(Self) -> Bitboard) -> Bitboard {
        if !self.promotes() {
            return set(self);
        }
        let roles = promotions.choices().iter().flatten();
        roles.fold(Bitboard::EMPTY, |found, &role| {
            found | set(Placement { role, ..self })
        })
    }

    /// The squares that must be empty for the pawn to end on `to` (J8).
    fn pawn_path(self, to: Square) -> Bitboard {
        let ahead = self.piece.offset(8);
        let is_double_step = to != ahead && !self.portals.contains(&ahead);
        Bitboard::from(ahead) | to | is_double_step.then(|| ahead.offset(8))
    }
}

/// The squares from which the other king could capture `king` (J12). A step captures only from
/// where a passage would.
fn king_attackers(king: Square, portals: [Square; 2]) -> Bitboard {
    match portals {
        [exit, entry] | [entry, exit] if exit == king => attacks::king(king) | attacks::king(entry),
        _ => attacks::king(king),
    }
}

/// The squares that are a king's move from any of `squares`.
fn neighbours(squares: Bitboard) -> Bitboard {
    let beside = squares.beside();
    let row = squares | beside;
    beside | row.forward(Color::White) | row.forward(Color::Black)
}
