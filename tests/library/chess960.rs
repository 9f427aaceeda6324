//! Chess960 against cozy-chess.

use std::collections::BTreeSet;

use cozy_chess::Board;
use portalchess::{Game, MoveKind, Position};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::random::{board_field, seeded};

/// Checks the moves of one position, and returns how many of them castle.
fn check(position: &Position, board: &Board) -> usize {
    let mut theirs = BTreeSet::new();
    board.generate_moves(|moves| {
        theirs.extend(moves.into_iter().map(|mv| mv.to_string()));
        false
    });
    let moves = position.legal_moves();
    assert_eq!(
        moves
            .iter()
            .map(ToString::to_string)
            .collect::<BTreeSet<_>>(),
        theirs,
        "{position}"
    );
    assert_eq!(position.to_string().parse().as_ref(), Ok(position));
    let castles: Vec<_> = moves
        .into_iter()
        .filter(|mv| mv.kind() == MoveKind::Castle)
        .collect();
    for &mv in &castles {
        let mut after = board.clone();
        after.play(mv.to_string().parse().unwrap());
        assert_eq!(position.play(mv).unwrap().to_string(), format!("{after:#}"));
        assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
    }
    for text in ["O-O", "O-O-O"] {
        let listed = castles
            .iter()
            .find(|&&mv| position.san(mv).unwrap().trim_end_matches(['+', '#']) == text);
        assert_eq!(
            position.parse_move(text).ok().as_ref(),
            listed,
            "{text} in {position}"
        );
    }
    castles.len()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn games_from_unlike_back_ranks_agree(white in 0..960u32, black in 0..960u32, choices in prop::collection::vec(any::<Index>(), 100)) {
        let mut board = Board::double_chess960_startpos(white, black);
        let mut game = Game::new(format!("{board:#}").parse().unwrap());
        for choice in choices {
            check(game.position(), &board);
            let moves = game.position().legal_moves();
            if game.ending().is_some() {
                break;
            }
            let mv = *choice.get(&moves);
            board.play(mv.to_string().parse().unwrap());
            game.play_move(mv).unwrap();
        }
        let read: Game = game.to_string().parse().unwrap();
        prop_assert!(read.moves().eq(game.moves()) && read.position().is_chess960());
    }
}

#[test]
fn every_place_of_king_and_rook_agrees_beside_a_friend_or_under_attack() {
    let mut castles = 0;
    for (king, rook) in (1..7).flat_map(|king| (0..8).map(move |rook| (king, rook))) {
        let others = (0..8).flat_map(|file| [(b'N', file), (b'r', file), (b'r', 32 + file)]);
        for (piece, square) in
            others.filter(|&(_, square)| king != rook && square != king && square != rook)
        {
            let mut squares = [b'.'; 64];
            for (letter, at) in [
                (b'K', king),
                (b'R', rook),
                (b'k', 63 - king),
                (piece, square),
            ] {
                squares[at] = letter;
            }
            squares[48..56].fill(b'p');
            let fen = format!(
                "{} w {} - 0 1",
                board_field(&squares),
                char::from(b'A' + rook as u8)
            );
            castles += check(&fen.parse().unwrap(), &Board::from_fen(&fen, true).unwrap());
        }
    }
    assert!(castles > 300, "only {castles} positions let White castle");
}
