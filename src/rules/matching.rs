//! Finding the move that a pattern means, from its target square. This path only says yes or no;
//! `refusal` says why.

use super::{Move, Mover, Origin, Pattern, PiecePattern, Position, StepPattern};
use crate::board::{Bitboard, File, Role, Square, accelerated, attacks};

/// A legal move, by the route that was written, and the position after it.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub mv: Move,
    pub after: Position,
}

/// Who a piece pattern names in a position.
#[derive(Clone, Copy)]
pub(super) struct Movers {
    pub role: Role,
    /// The origin as written, with a small `b` settled.
    pub origin: Origin,
    pub pieces: Bitboard,
}

impl Movers {
    /// Those that may be meant to land on `square`: a pawn move with no origin file is a push.
    #[inline]
    pub fn landing_on(&self, square: Square) -> Bitboard {
        let is_push = (self.role == Role::Pawn) & self.origin.file.is_none();
        if is_push {
            self.pieces & square.file()
        } else {
            self.pieces
        }
    }
}

impl Position {
    /// The one legal move that `pattern` means.
    pub(crate) fn find(&self, pattern: &Pattern) -> Option<Found> {
        match (self.settled_pattern(pattern), self.portals.in_setup()) {
            (Pattern::Placement(square), true) => self.tried(self.placement_move(square).ok()?),
            (Pattern::Piece(written), false) => self.find_piece_move(&written),
            (Pattern::Capture(written), false) => only(self.short_captures(written).into_iter()),
            (Pattern::Step(written), false) => {
                self.tried(self.step_move(self.portals.of(self.turn)?, &written).ok()?)
            }
            (Pattern::Castle(side), false) => self.tried(self.castling_move(side).ok()?),
            _ => None,
        }
    }

    /// Plays a move that the piece can make, unless it exposes the king.
    fn tried(&self, mv: Move) -> Option<Found> {
        accelerated(
            #[inline(always)]
            || {
                let mut after = self.moved(mv);
                if after.is_exposed(self.turn) {
                    return None;
                }
                after.settle();
                Some(Found { mv, after })
            },
        )
    }

    /// `e1g1`, `e1h1` and their like mean castling while the king and that rook are at home, and
    /// `portal e4` means whichever of a placement and a step is due.
    pub(super) fn settled_pattern(&self, pattern: &Pattern) -> Pattern {
        if let Pattern::Piece(written) = pattern
            && let PiecePattern {
                mover: Mover::Unnamed | Mover::Role(Role::King),
                end: None,
                promotion: None,
                ..
            } = written
            && let Some(from) = written.origin.square()
            && let Some(side) = self.castling_written_as(from, written.square)
        {
            return Pattern::Castle(side);
        }
        match *pattern {
            Pattern::Portal(square) if self.portals.in_setup() => Pattern::Placement(square),
            Pattern::Portal(square) => Pattern::Step(StepPattern::to(square)),
            other => other,
        }
    }

    fn find_piece_move(&self, written: &PiecePattern) -> Option<Found> {
        let movers = self.movers(written)?;
        let legal = |mv| self.tried(self.promoted(mv, written.promotion).ok()?);
        let mut found = self.written_routes(&movers, written).filter_map(legal);
        if let Some(first) = found.next() {
            return found.next().is_none().then_some(first);
        }
        let shorthand = self.shorthand_routes(&movers, written);
        only(shorthand.into_iter().filter_map(legal))
    }

    /// The routes that are spelled as `written`, whether or not they leave the king safe.
    fn written_routes(
        &self,
        movers: &Movers,
        written: &PiecePattern,
    ) -> impl Iterator<Item = Move> {
        let role = movers.role;
        let PiecePattern { square, end, .. } = *written;
        let route = move |from| {
            end.map_or(Move::direct(role, from, square), |end| {
                Move::passage(role, from, square, end)
            })
        };
        (self.origins(role, square, end) & movers.landing_on(square))
            .into_iter()
            .map(route)
    }

    /// The passages that a move with no `>` part may stand for: those that enter on its square and
    /// stop on the exit, or end on its square. Each move has one route.
    fn shorthand_routes(&self, movers: &Movers, written: &PiecePattern) -> Vec<Move> {
        let (role, square) = (movers.role, written.square);
        let mut routes: Vec<Move> = Vec::new();
        if written.end.is_some() {
            return routes;
        }
        for entry in self.portals.active() {
            let (end, pieces) = if entry == square {
                (self.portals.exit(entry), movers.landing_on(entry))
            } else {
                (square, movers.pieces)
            };
            for from in self.origins(role, entry, Some(end)) & pieces {
                if !routes.iter().any(|mv| (mv.from, mv.to) == (from, end)) {
                    routes.push(Move::passage(role, from, entry, end));
                }
            }
        }
        routes
    }

    /// The mover's pieces that can land on `landing` and stay, or pass through it to `end`. They
    /// may be pinned.
    pub(super) fn origins(&self, role: Role, landing: Square, end: Option<Square>) -> Bitboard {
        match end {
            Some(end) => self.passage_origins(role, landing, end),
            None => self.arrivals(role, landing) - self.teleporting_at(landing),
        }
    }

    #[inline(always)]
    pub(super) fn passage_origins(&self, role: Role, entry: Square, end: Square) -> Bitboard {
        let mut able = self.arrivals(role, entry) & self.teleporting_at(entry);
        for from in able {
            if !self.passage_ends(role, from, entry).has(end) {
                able -= from;
            }
        }
        able
    }

    /// The other pieces of the same kind that have a legal route with the same entry and final
    /// square as `mv`.
    #[inline]
    pub(crate) fn rivals(&self, mv: Move) -> Bitboard {
        let others = self.origins(mv.role, mv.landing, mv.entry().map(|_| mv.to)) - mv.from;
        others
            .into_iter()
            .filter(|&from| self.is_safe(Move { from, ..mv }))
            .collect()
    }

    #[inline(always)]
    fn movers_of(&self, role: Role, origin: Origin) -> Movers {
        Movers {
            role,
            origin,
            pieces: self.board.pieces(self.turn, role) & origin.squares(),
        }
    }

    /// `None` when the pattern names a square that holds none of the mover's pieces.
    pub(super) fn movers(&self, written: &PiecePattern) -> Option<Movers> {
        let role = match written.mover {
            Mover::Role(role) => role,
            Mover::LetterP | Mover::CapitalFile => Role::Pawn,
            Mover::SmallB => return Some(self.small_b(written)),
            Mover::Unnamed => {
                let piece = self.piece_at(written.origin.square()?)?;
                (piece.color == self.turn).then_some(piece.role)?
            }
        };
        Some(self.movers_of(role, written.origin))
    }

    /// A small `b` is the b-pawn whenever that could make the move, even if it is pinned, and else
    /// a bishop.
    fn small_b(&self, written: &PiecePattern) -> Movers {
        let bishops = self.movers_of(Role::Bishop, written.origin);
        let pawns = self.movers_of(Role::Pawn, File::B.into());
        let could_move = |movers: &Movers| {
            self.written_routes(movers, written).next().is_some()
                || !self.shorthand_routes(movers, written).is_empty()
        };
        // No push is spelled `bb5`, so there a bishop that fits comes first.
        let stands_to_capture = (attacks::pawn(!self.turn, written.square) & pawns.pieces).any();
        let is_pawn = match (could_move(&pawns), could_move(&bishops)) {
            _ if written.origin != Origin::default() => false,
            (true, true) => written.square.file() != File::B,
            (false, false) => stands_to_capture || written.promotion.is_some(),
            (pawn_could, _) => pawn_could,
        };
        if is_pawn { pawns } else { bishops }
    }
}

fn only<T>(mut moves: impl Iterator<Item = T>) -> Option<T> {
    moves.next().filter(|_| moves.next().is_none())
}
