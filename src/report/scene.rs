use crate::board::{Bitboard, Color, Square};
use crate::rules::{Move, MoveKind, Position, Status};

/// What a picture shows: a position, and what is pointed out in it.
#[derive(Clone, Copy)]
pub struct Scene {
    pub position: Position,
    /// The move that led here, and the position before it.
    pub last_move: Option<(Position, Move)>,
    pub marked: Bitboard,
    /// The player at the bottom.
    pub viewer: Color,
}

/// A stretch of the last move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub leg: Leg,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leg {
    /// Over the board.
    Travel,
    /// From the entry to the exit.
    Teleport,
}

impl Scene {
    pub fn of(position: &Position) -> Scene {
        Scene {
            position: *position,
            last_move: None,
            marked: Bitboard::EMPTY,
            viewer: Color::White,
        }
    }

    /// The last move: into the entry, across to the exit, and out of it.
    pub fn arrows(&self) -> Vec<Arrow> {
        let Some((before, mv)) = self.last_move else {
            return Vec::new();
        };
        let arrow = |from, to, leg| Arrow { from, to, leg };
        let mut arrows = vec![arrow(mv.from, mv.landing, Leg::Travel)];
        match mv.kind {
            MoveKind::Passage => {
                let exit = before.portals().exit(mv.landing);
                arrows.extend([
                    arrow(mv.landing, exit, Leg::Teleport),
                    arrow(exit, mv.to, Leg::Travel),
                ]);
            }
            MoveKind::Step => arrows.extend(
                before
                    .relocations(mv)
                    .iter()
                    .map(|moved| arrow(moved.from, moved.to, Leg::Teleport)),
            ),
            MoveKind::Direct | MoveKind::Castle | MoveKind::Placement => {}
        }
        arrows.retain(|arrow| arrow.from != arrow.to);
        arrows
    }

    /// The squares that the last move touched.
    pub fn touched(&self) -> Bitboard {
        self.arrows()
            .iter()
            .flat_map(|arrow| [arrow.from, arrow.to])
            .chain(self.last_move.map(|(_, mv)| mv.to))
            .collect()
    }

    pub fn checked_king(&self) -> Option<Square> {
        self.position
            .board()
            .king(self.position.turn())
            .filter(|_| self.position.is_check())
    }

    /// `12. Rc4>e6`.
    pub fn last_move_text(&self) -> Option<String> {
        self.last_move
            .map(|(before, mv)| format!("{} {}", before.move_number(), before.spell(mv)))
    }

    /// Whose turn it is, or how the game has ended.
    pub fn state(&self) -> String {
        let us = self.position.turn();
        match self.position.status() {
            Status::Checkmate => format!("Checkmate: {} wins", !us),
            Status::Stalemate => format!("Stalemate: {us} has no move"),
            Status::InsufficientMaterial => "Draw: neither player has the pieces to mate".into(),
            Status::Setup => format!("{us} to place a portal"),
            Status::Playing if self.position.is_check() => format!("{us} to move, in check"),
            Status::Playing => format!("{us} to move"),
        }
    }
}
