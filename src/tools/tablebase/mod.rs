//! Distance to mate for a king and one piece against a king, among portals, by retrograde analysis.

mod forced_mate;
mod index;
mod placement;
#[cfg(test)]
mod tests;

pub use forced_mate::ForcedMate;
use index::{Index, Slice, Symmetry};
use placement::{Moves, Placement};

use crate::board::{Bitboard, Color, Piece, Role, Square, accelerated};
use crate::rules::{Portals, Position};

/// Why no [`Tablebase`] holds a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoTablebase {
    /// The pieces are not a king and one more against a king.
    Material,
    /// The game has no portals, or one is still to be placed.
    Portals,
    /// The rules are not the default ones.
    HouseRules,
    /// The rook may still castle.
    Castling,
}

/// The mates that one player can force with some material, found one length at a time. Draws by
/// repetition and by counters are left aside. It takes 230 MB for a piece, and 1.5 GB for a pawn.
pub struct Tablebase {
    piece: Piece,
    winner: Color,
    index: Index,
    moves: Vec<Moves>,
    /// The valid positions with the winner to move in which no mate is known.
    unwon: Vec<Bitboard>,
    /// The positions with the loser to move that are known to be lost, and those that may yet be.
    lost: Vec<Bitboard>,
    unlost: Vec<Bitboard>,
    /// For each bit that has left `unwon`, the moves to mate; else 0.
    distances: Vec<u8>,
    /// The roles that may still gain mates.
    unfinished: Vec<Role>,
    /// One count for each pass that has gained a mate.
    wins: Vec<u64>,
}

impl Tablebase {
    /// The table of `winner`'s mates with the material of `position`, before any is found.
    ///
    /// # Errors
    ///
    /// If `position` is not of a kind that has a table.
    pub fn new(position: &Position, winner: Color) -> Result<Tablebase, NoTablebase> {
        let (piece, ..) = normalize(position)?;
        let roles = match piece.role {
            Role::Pawn => Role::ALL[..Role::King as usize].to_vec(),
            role => vec![role],
        };
        let index = Index::new(&roles);
        let attacker = side(winner, piece);
        let placements = index.slices.iter().flat_map(Slice::placements);
        let (moves, (unwon, mut unlost)): (Vec<_>, (Vec<_>, Vec<_>)) = placements
            .map(|(_, placement)| placement.analyze())
            .map(|(moves, valid)| (moves, (valid[attacker as usize], valid[!attacker as usize])))
            .collect();
        for slice in &index.slices {
            let read = index.reader(&unwon, slice);
            for (at, placement) in slice.placements() {
                // Neither two bare kings nor a stalemate can be lost.
                let valid = unlost[at] - placement.piece;
                let in_check = valid - unwon[at];
                unlost[at] = in_check | placement.predecessors(!attacker, &moves[at], valid, read);
            }
        }
        Ok(Tablebase {
            piece,
            winner,
            lost: vec![Bitboard::EMPTY; moves.len()],
            distances: vec![0; 64 * moves.len()],
            index,
            moves,
            unwon,
            unlost,
            unfinished: roles,
            wins: Vec::new(),
        })
    }

    /// Finds the mates that take one move more. It returns false once the table is complete.
    pub fn deepen(&mut self) -> bool {
        // Each side is passed as a constant, which takes its tests out of the inner loops.
        let gains = accelerated(
            #[inline(always)]
            || match side(self.winner, self.piece) {
                Color::White => self.pass(Color::White),
                Color::Black => self.pass(Color::Black),
            },
        );
        // A pawn's mates follow from those of the pieces that it can become.
        let has_gained = gains.iter().any(|&gain| gain > 0);
        self.unfinished
            .retain(|&role| gains[role as usize] > 0 || (role == Role::Pawn && has_gained));
        self.wins
            .extend(has_gained.then_some(gains[self.piece.role as usize]));
        has_gained
    }

    /// Marks as lost the positions with no move into `unwon`, then as won those with a move into
    /// `lost`. It returns the number of new wins for each role.
    #[inline(always)]
    fn pass(&mut self, attacker: Color) -> [u64; 6] {
        let index = &self.index;
        let slices = index.slices.iter();
        let slices = slices.filter(|slice| self.unfinished.contains(&slice.role));
        for slice in slices.clone() {
            let read = index.reader(&self.unwon, slice);
            for (at, placement) in slice.placements() {
                let among = self.unlost[at];
                if among.any() {
                    let held = placement.predecessors(!attacker, &self.moves[at], among, read);
                    self.lost[at] |= among - held;
                    self.unlost[at] = held;
                }
            }
        }
        let mut gains = [0; 6];
        for slice in slices {
            let read = index.reader(&self.lost, slice);
            for (at, placement) in slice.placements() {
                let among = self.unwon[at] - placement.piece;
                if among.any() {
                    let won = placement.predecessors(attacker, &self.moves[at], among, read);
                    self.unwon[at] -= won;
                    gains[slice.role as usize] += slice.images * u64::from(won.len());
                    for king in won {
                        self.distances[64 * at + king.index()] = self.wins.len() as u8 + 1;
                    }
                }
            }
        }
        gains
    }

    /// In how many moves the winner mates from `position`, if the table has found that.
    pub fn mate_in(&self, position: &Position) -> Option<u8> {
        let (piece, placement, king) = normalize(position).ok()?;
        let is_promoted = self.piece.role == Role::Pawn && piece.color == self.piece.color;
        if piece != self.piece && !is_promoted {
            return None;
        }
        if position.turn() == self.winner {
            let (at, symmetry) = self.index.locate(placement);
            let distance = self.distances[64 * at + symmetry.apply(king).index()];
            return (distance > 0).then_some(distance);
        }
        let defences = position.legal_moves();
        let mut distances = defences.iter().map(|&mv| self.mate_in(&position.after(mv)));
        let longest = distances.try_fold(0, |longest, distance| Some(longest.max(distance?)))?;
        (longest > 0 || position.is_check()).then_some(longest)
    }

    /// With the winner to move: how many positions are a mate in one, in two, and so on.
    pub fn wins(&self) -> &[u64] {
        &self.wins
    }

    /// With the winner to move: how many positions are not known to be won.
    pub fn others(&self) -> u64 {
        let slices = self.index.slices.iter();
        let count = |slice: &Slice| {
            let unwon = slice.placements().map(|(at, it)| self.unwon[at] - it.piece);
            slice.images * unwon.map(|set| u64::from(set.len())).sum::<u64>()
        };
        slices
            .filter(|slice| slice.role == self.piece.role)
            .map(count)
            .sum()
    }
}

/// The colour that `player` has in the table, where `piece` is White's.
fn side(player: Color, piece: Piece) -> Color {
    if player == piece.color {
        Color::White
    } else {
        Color::Black
    }
}

/// The one piece; and the placement and the bare king's square, once that piece is made White's.
fn normalize(position: &Position) -> Result<(Piece, Placement, Square), NoTablebase> {
    let board = position.board();
    let square = (board.occupied() - board.role(Role::King)).only();
    let found = square.and_then(|square| {
        let piece = board.piece_at(square)?;
        let kings = [board.king(piece.color)?, board.king(!piece.color)?];
        Some((piece, square, kings))
    });
    let (piece, square, [king, bare_king]) = found.ok_or(NoTablebase::Material)?;
    let Portals::Placed([white, black]) = position.portals() else {
        return Err(NoTablebase::Portals);
    };
    if !position.house_rules().is_default() {
        return Err(NoTablebase::HouseRules);
    }
    if !position.castling().is_empty() {
        return Err(NoTablebase::Castling);
    }
    let (view, portals) = match piece.color {
        Color::White => (Symmetry::default(), [white, black]),
        Color::Black => (Symmetry::MIRROR_RANKS, [black, white]),
    };
    let placement = Placement {
        role: piece.role,
        portals: portals.map(|portal| view.apply(portal)),
        king: view.apply(king),
        piece: view.apply(square),
    };
    Ok((piece, placement, view.apply(bare_king)))
}
