//! Seeded random positions for property tests: crowded, with the portals near the kings and on
//! pieces.

#[path = "switches.rs"]
pub mod switches;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn square_name(square: usize) -> String {
    format!("{}{}", char::from(b'a' + square as u8 % 8), square / 8 + 1)
}

/// The first field of a FEN. An empty square is `.`.
pub fn board_field(board: &[u8; 64]) -> String {
    let ranks: Vec<_> = board.chunks(8).rev().map(String::from_utf8_lossy).collect();
    (1..=8).rev().fold(ranks.join("/"), |field, run| {
        field.replace(&".".repeat(run), &run.to_string())
    })
}

pub fn house_rules() -> impl Strategy<Value = String> {
    prop::sample::subsequence(switches::SWITCHES.to_vec(), 0..=4)
        .prop_map(|chosen| chosen.join(" "))
}

/// A FEN with no portal field, and the squares of its pieces. It need not be a valid position.
pub fn pieces() -> impl Strategy<Value = (String, Vec<usize>)> {
    let piece = (select(b"PPPPNBRQppppnbrq".to_vec()), 0..64usize);
    let kings = prop_oneof![Just((4, 60)), (0..64usize, 0..64usize)];
    (
        prop::collection::vec(piece, 0..18),
        kings,
        any::<bool>(),
        0..16usize,
    )
        .prop_map(|(pieces, kings, is_white, file)| {
            let mut board = [b'.'; 64];
            if kings == (4, 60) {
                (board[0], board[7], board[56], board[63]) = (b'R', b'R', b'r', b'r');
            }
            for (piece, square) in pieces {
                if !matches!((piece, square / 8), (b'P', 7) | (b'p', 0)) {
                    board[square] = piece;
                }
            }
            // Half the positions follow a double step that a pawn stands ready to answer.
            let (victim, passed, start, pawns) = if is_white {
                (32, 40, 48, b"pP")
            } else {
                (24, 16, 8, b"Pp")
            };
            if file < 8 {
                (board[victim + file], board[victim + (file ^ 1)]) = (pawns[0], pawns[1]);
                (board[passed + file], board[start + file]) = (b'.', b'.');
            }
            (board[kings.0], board[kings.1]) = (b'K', b'k');
            let (turn, en_passant) = (
                if is_white { 'w' } else { 'b' },
                if file < 8 {
                    square_name(passed + file)
                } else {
                    "-".into()
                },
            );
            let mut notable: Vec<_> = (0..64).filter(|&square| board[square] != b'.').collect();
            notable.extend([kings.0, kings.1, passed + file % 8, passed + file % 8]);
            (
                format!("{} {turn} KQkq {en_passant} 3 20", board_field(&board)),
                notable,
            )
        })
}

/// An extended FEN. It need not be a valid position.
pub fn portal_fen() -> impl Strategy<Value = String> {
    let portal = || {
        (
            any::<prop::sample::Index>(),
            select(vec![0, 0, 0, 1, 63, 8, 56, 7, 9, 55, 57, 16, 48, 2, 18, 27]),
        )
    };
    (pieces(), portal(), portal(), 0..20).prop_map(|((fen, notable), white, black, state)| {
        let [white, black] =
            [white, black].map(|(near, offset)| square_name((near.get(&notable) + offset) % 64));
        match state {
            0 => format!("{fen} {white},{white}"),
            1 if fen.contains(" w ") => format!("{fen} ?,?"),
            1 => format!("{fen} {white},?"),
            _ => format!("{fen} {white},{black}"),
        }
    })
}
