//! The exhaustive searches that `docs/study.md` reports. Each prints what the page says of it.

use portalchess::{HouseRules, Position, Square, Status};

use crate::random::board_field;

fn is_in_study(figure: u64) -> bool {
    include_str!("../../docs/study.md")
        .replace(',', "")
        .contains(&format!(" {figure} "))
}

/// Black is to move; by symmetry that covers White too. Only `step-capture` and `blocked-step`
/// could matter to kings alone, since a king never slides, is never blocked by a friend and is no
/// pawn.
#[test]
#[ignore = "searches 60 million positions; run it in a release build"]
fn two_bare_kings_never_mate_exhaustively() {
    for house in [
        "",
        "step-capture=no",
        "blocked-step=illegal",
        "step-capture=no blocked-step=illegal",
    ] {
        let house: HouseRules = house.parse().unwrap();
        let portals: Vec<_> = Square::all()
            .flat_map(|white| Square::all().map(move |black| format!("{white},{black}")))
            .collect();
        let mut positions = 0;
        let mut checks = 0;
        let mut mates = 0;
        for (white, black) in (0..64)
            .flat_map(|white| (0..64).map(move |black| (white, black)))
            .filter(|(a, b)| a != b)
        {
            let mut board = [b'.'; 64];
            (board[white], board[black]) = (b'K', b'k');
            let board = board_field(&board);
            for position in portals.iter().filter_map(|portals| {
                Position::from_fen(&format!("{board} b {portals}"), house).ok()
            }) {
                positions += 1;
                checks += u64::from(position.is_check());
                mates += u32::from(position.is_check() && position.status() == Status::Checkmate);
            }
        }
        println!("[{house}] {positions} valid positions, {checks} with check, {mates} checkmates");
        assert_eq!(mates, 0);
        assert!(is_in_study(positions) && is_in_study(checks));
    }
}

/// The move sequences of `plies` plies that end in checkmate.
fn mates(position: &Position, plies: u8) -> u64 {
    if plies == 0 {
        return u64::from(position.is_check() && position.status() == Status::Checkmate);
    }
    position
        .legal_moves()
        .into_iter()
        .map(|mv| mates(&position.play(mv).unwrap(), plies - 1))
        .sum()
}

#[test]
#[ignore = "plays every game of up to five plies; run it in a release build"]
fn the_shortest_mate_is_found_exhaustively() {
    let counts = [1, 2, 3, 4, 5].map(|plies| mates(&Position::start(HouseRules::default()), plies));
    println!("games that end in checkmate after 1 to 5 plies: {counts:?}");
    assert_eq!(counts.iter().position(|&count| count > 0), Some(4));
    assert!(is_in_study(counts[4]));
}
