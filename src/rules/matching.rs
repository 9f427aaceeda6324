//! Finding the move that a pattern means, from its target square. This path only says yes or no;
//! `refusal` says why.

use super::{Move, Mover, Origin, Pattern, PiecePattern, Position, StepEffect, StepPattern};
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
        self.pieces
            & if is_push {
                square.file().into()
            } else {
                Bitboard::FULL
            }
    }
}

impl Position {
    /// The one legal move that `pattern` means.
    pub(crate) fn find(&self, pattern: &Pattern) -> Option<Found> {
        let mv = match (self.settled_pattern(pattern), self.portals.in_setup()) {
            (Pattern::Placement(square), _) => self.placement_move(square),
            (Pattern::Piece(written), false) => return self.find_piece_move(&written),
            (Pattern::Capture(written), false) => {
                return only(self.short_captures(written).into_iter());
            }
            (Pattern::Step(written), false) => self.step_move(&written),
            (Pattern::Castle(side), _) => self.castling_move(side),
            _ => None,
        };
        self.tried(mv?)
    }

    /// Plays a move that the piece can make, unless it exposes the king.
    fn tried(&self, mv: Move) -> Option<Found> {
        accelerated(
            #[inline(always)]
            || {
                let mut found = Found {
                    mv,
                    after: self.moved(mv),
                };
                if found.after.is_exposed(self.turn) {
                    return None;
                }
                found.after.settle();
                Some(found)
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

    pub(super) fn placement_move(&self, square: Square) -> Option<Move> {
        (self.portals.in_setup() && self.placement_squares(self.turn).has(square))
            .then(|| Move::placement(square))
    }

    fn step_move(&self, written: &StepPattern) -> Option<Move> {
        let from = self
            .portals
            .of(self.turn)
            .filter(|&from| written.from.is_none_or(|written| written == from))?;
        let teleports_to = |end| match self.step_effect(written.to) {
            StepEffect::Teleports { exit, .. } => exit == end,
            _ => false,
        };
        if !attacks::king(from).has(written.to)
            || self.is_step_barred(written.to)
            || !written.end.is_none_or(teleports_to)
        {
            return None;
        }
        self.step_promotions(written.to)
            .apply(Move::step(from, written.to), written.promotion)
    }

    fn find_piece_move(&self, written: &PiecePattern) -> Option<Found> {
        let movers = self.movers(written)?;
        let promoted = |mv| self.promotions(mv).apply(mv, written.promotion);
        let routes = self.written_routes(&movers, written);
        if let Some(found) = only(routes.clone())
            .and_then(promoted)
            .and_then(|mv| self.tried(mv))
        {
            return Some(found);
        }
        let mut legal = routes.filter(|&mv| self.is_safe(mv)).peekable();
        let mv = match (written.end, legal.peek()) {
            (None, None) => only(
                self.shorthand_routes(&movers, written.square)
                    .filter(|&mv| self.is_safe(mv))
                    .filter_map(promoted),
            ),
            _ => only(legal.filter_map(promoted)),
        };
        self.tried(mv?)
    }

    /// The routes that are spelled as `written`, whether or not they leave the king safe.
    fn written_routes(
        &self,
        movers: &Movers,
        written: &PiecePattern,
    ) -> impl Iterator<Item = Move> + Clone {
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

    /// The passages that enter on `square` and stop on the exit, or end on `square`: one route for
    /// each move.
    fn shorthand_routes(&self, movers: &Movers, square: Square) -> impl Iterator<Item = Move> {
        let role = movers.role;
        let exit = self.portals.exit(square);
        let mut unseen = movers.pieces;
        let entering = self.origins(role, square, Some(exit)) & movers.landing_on(square);
        let ending = self.portals.active().into_iter().flat_map(move |entry| {
            let origins = self.origins(role, entry, Some(square)) & unseen;
            unseen -= origins;
            origins
                .into_iter()
                .map(move |from| Move::passage(role, from, entry, square))
        });
        entering
            .into_iter()
            .map(move |from| Move::passage(role, from, square, exit))
            .chain(ending)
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
                self.piece_at(written.origin.square()?)
                    .filter(|piece| piece.color == self.turn)?
                    .role
            }
        };
        Some(self.movers_of(role, written.origin))
    }

    /// A small `b` is the b-pawn whenever that could make the move, even if it is pinned, and else
    /// a bishop.
    fn small_b(&self, written: &PiecePattern) -> Movers {
        let bishops = self.movers_of(Role::Bishop, written.origin);
        let pawns = self.movers_of(
            Role::Pawn,
            Origin {
                file: Some(File::B),
                rank: None,
            },
        );
        let could_move = |movers: &Movers| {
            self.written_routes(movers, written).next().is_some()
                || (written.end.is_none()
                    && self
                        .shorthand_routes(movers, written.square)
                        .next()
                        .is_some())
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
