//! Where a placement is stored. Pairs of portals that are symmetric to each other share a slice.

use super::placement::Placement;
use crate::board::{Bitboard, Role, Square};

/// One of the board's eight symmetries. From the lowest, its bits mirror the files, mirror the
/// ranks, and swap files with ranks.
#[derive(Clone, Copy, Default)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const MIRROR_RANKS: Symmetry = Symmetry(2);

    #[inline(always)]
    pub fn apply(self, square: Square) -> Square {
        let index = square.index() as u8 ^ [0, 7, 56, 63][usize::from(self.0 & 3)];
        let transposed = index >> 3 | index << 3;
        Square::nth(if self.0 & 4 == 0 { index } else { transposed })
    }

    #[inline(always)]
    pub fn undo(self, Bitboard(mut bits): Bitboard) -> Bitboard {
        if self.0 & 4 != 0 {
            // The transposition of a bit matrix, from Hacker's Delight.
            for (shift, mask) in [
                (7, 0x00AA_00AA_00AA_00AA),
                (14, 0x0000_CCCC_0000_CCCC),
                (28, 0x0000_0000_F0F0_F0F0),
            ] {
                let swapped = (bits ^ bits >> shift) & mask;
                bits ^= swapped | swapped << shift;
            }
        }
        Bitboard(match self.0 & 3 {
            0 => bits,
            1 => bits.reverse_bits().swap_bytes(),
            2 => bits.swap_bytes(),
            _ => bits.reverse_bits(),
        })
    }
}

/// The stored placements that share a role and a pair of portals.
pub struct Slice {
    pub role: Role,
    portals: [Square; 2],
    start: usize,
    /// How many pairs of portals it stands for.
    pub images: u64,
}

impl Slice {
    const LEN: usize = 64 * 64;

    /// Each placement, and where it is stored.
    pub fn placements(&self) -> impl Iterator<Item = (usize, Placement)> {
        let (role, portals, start) = (self.role, self.portals, self.start);
        (0..Slice::LEN).map(move |offset| {
            let placement = Placement {
                role,
                portals,
                king: Square::nth((offset / 64) as u8),
                piece: Square::nth((offset % 64) as u8),
            };
            (start + offset, placement)
        })
    }
}

/// The number of a slice, and the symmetry that leads to it.
type Home = (u16, Symmetry);

pub struct Index {
    pub slices: Vec<Slice>,
    /// By role, White's portal and Black's.
    homes: Box<[[[Home; 64]; 64]; 6]>,
}

impl Index {
    pub fn new(roles: &[Role]) -> Index {
        let mut slices: Vec<Slice> = Vec::new();
        let mut homes = Box::new([[[(0, Symmetry::default()); 64]; 64]; 6]);
        for &role in roles {
            let homes = &mut homes[role as usize];
            // A pawn's direction leaves only the mirror of the files.
            let symmetries = (0..if role == Role::Pawn { 2 } else { 8 }).map(Symmetry);
            for portals in Square::all().flat_map(|a| Square::all().map(move |b| [a, b])) {
                let image = |symmetry: &Symmetry| portals.map(|portal| symmetry.apply(portal));
                let symmetry = symmetries.clone().min_by_key(image).unwrap_or_default();
                let [white, black] = image(&symmetry);
                // The least image comes first, so its slice exists unless this pair is that image.
                let mut number = homes[white.index()][black.index()].0;
                if [white, black] == portals {
                    number = slices.len() as u16;
                    slices.push(Slice {
                        role,
                        portals,
                        start: slices.len() * Slice::LEN,
                        images: 0,
                    });
                }
                slices[usize::from(number)].images += 1;
                homes[portals[0].index()][portals[1].index()] = (number, symmetry);
            }
        }
        Index { slices, homes }
    }

    /// Where the image of `placement` is stored, and the symmetry that gives that image.
    #[inline(always)]
    pub fn locate(&self, placement: Placement) -> (usize, Symmetry) {
        let [white, black] = placement.portals.map(Square::index);
        let (slice, symmetry) = self.homes[placement.role as usize][white][black];
        let [king, piece] = [placement.king, placement.piece].map(|it| symmetry.apply(it).index());
        (
            usize::from(slice) * Slice::LEN + king * 64 + piece,
            symmetry,
        )
    }

    /// Reads a stored set of positions. That is quickest within `near`, where most moves stay.
    #[inline(always)]
    pub fn reader(&self, set: &[Bitboard], near: &Slice) -> impl Fn(Placement) -> Bitboard + Copy {
        let (role, portals) = (near.role, near.portals);
        let nearby = &set[near.start..][..Slice::LEN];
        #[inline(always)]
        move |placement| {
            if placement.role == role && placement.portals == portals {
                return nearby[placement.king.index() * 64 + placement.piece.index()];
            }
            let (at, symmetry) = self.locate(placement);
            symmetry.undo(set[at])
        }
    }
}
