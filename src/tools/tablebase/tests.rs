//! The table's rules, held to the move generator.

use super::placement::Placement;
use crate::board::{Bitboard, Board, Color, Piece, Role, Square, attacks};
use crate::rules::{CastlingRights, HouseRules, Portals, Position, Setup};
use crate::search::Random;

/// The position that the bit `king` of `placement` stands for, if it is valid.
fn position(placement: Placement, king: Square, turn: Color) -> Option<Position> {
    let mut board = Board::default();
    for (color, role, square) in [
        (Color::White, placement.role, placement.piece),
        (Color::White, Role::King, placement.king),
        (Color::Black, Role::King, king),
    ] {
        board.put(Piece { color, role }, square, Bitboard::EMPTY);
    }
    let setup = Setup {
        board,
        turn,
        castling: CastlingRights::NONE,
        portals: Portals::Placed(placement.portals),
        ..Position::orthodox_start().setup()
    };
    let (position, _) = setup.check(HouseRules::default()).ok()?;
    (placement.king != placement.piece).then_some(position)
}

#[test]
fn the_table_has_the_positions_and_moves_of_the_generator() {
    let mut random = Random::new(2026);
    for _ in 0..40_000 {
        // Most squares are close together, since the hard cases are there.
        let corner = random.below(64);
        let [king, piece, bare_king, white, black] = [(); 5].map(|()| {
            let span = [3, 3, 4, 8][random.below(4) as usize];
            Square::nth((corner + 8 * random.below(span) + random.below(span)) as u8)
        });
        let placement = Placement {
            role: Role::ALL[random.below(8).saturating_sub(3) as usize],
            portals: [white, black],
            king,
            piece,
        };
        let turn = Color::ALL[random.below(2) as usize];
        let (moves, valid) = placement.analyze();
        let before = position(placement, bare_king, turn);
        let is_valid = valid[turn as usize].has(bare_king);
        assert_eq!(is_valid, before.is_some(), "{placement:?} {bare_king}");
        let Some(before) = before.filter(|_| bare_king != piece) else {
            continue;
        };

        let key = |it: Position| (*it.board(), it.portals());
        let near = attacks::king(bare_king) | bare_king | white | black;
        let leads_into = |is_in_set: &dyn Fn(Position) -> bool| {
            let set = |next: Placement| {
                let kings = (next.analyze().1[!turn as usize] & near).into_iter();
                kings
                    .filter(|&king| position(next, king, !turn).is_some_and(is_in_set))
                    .collect()
            };
            placement
                .predecessors(turn, &moves, bare_king.into(), set)
                .any()
        };
        let legal = before.legal_moves().into_iter();
        let successors: Vec<_> = legal.map(|mv| key(before.after(mv))).collect();
        assert!(
            !leads_into(&|it| !successors.contains(&key(it))),
            "{before}"
        );
        if let Some(&one) = successors.get(random.below(successors.len() as u32) as usize) {
            assert!(leads_into(&|it| key(it) == one), "{before}");
        }
    }
}
