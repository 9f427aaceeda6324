use schemars::JsonSchema;
use serde::Serialize;
use strum::{Display, VariantArray};

use super::Position;
use crate::board::{Bitboard, Color, Role};

/// Whether and how a game goes on. It is displayed by its name in JSON, such as
/// `insufficient-material`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[schemars(rename = "status", description = "The first that holds.")]
#[non_exhaustive]
pub enum Status {
    /// The player to move is in check and has no move.
    Checkmate,
    /// The player to move is not in check and has no move.
    Stalemate,
    /// A portal is still to be placed.
    Setup,
    /// Neither player has the pieces to mate.
    InsufficientMaterial,
    /// None of the above.
    Playing,
}

impl Status {
    pub(crate) const ALL: [Status; 5] = *Status::VARIANTS.as_array().unwrap();
}

/// A draw by counting. It is displayed by its name in JSON, such as `fifty-moves`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[schemars(rename = "draw", description = "The first that holds.")]
#[non_exhaustive]
pub enum Draw {
    /// The position has occurred five times: the game is drawn.
    FivefoldRepetition,
    /// The halfmove clock has reached 150: the game is drawn.
    SeventyFiveMoves,
    /// The position has occurred three times: a draw may be claimed.
    ThreefoldRepetition,
    /// The halfmove clock has reached 100: a draw may be claimed.
    FiftyMoves,
}

impl Draw {
    pub(crate) const ALL: [Draw; 4] = *Draw::VARIANTS.as_array().unwrap();

    /// Whether it ends the game without a claim.
    pub fn is_automatic(self) -> bool {
        matches!(self, Draw::FivefoldRepetition | Draw::SeventyFiveMoves)
    }
}

impl Position {
    /// Whether and how the game goes on. Repetition needs the earlier positions: see
    /// [`Game`](crate::Game).
    pub fn status(&self) -> Status {
        match self.has_legal_move() {
            false if self.is_check() => Status::Checkmate,
            false => Status::Stalemate,
            true if self.portals.in_setup() => Status::Setup,
            true if self.is_dead() => Status::InsufficientMaterial,
            true => Status::Playing,
        }
    }

    #[inline]
    pub(crate) fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_legal_move()
    }

    /// Whether no series of moves can mate, for lack of material (J16).
    #[inline]
    pub(crate) fn is_dead(&self) -> bool {
        let board = &self.board;
        if (board.role(Role::Pawn) | board.straight_sliders()).any() {
            return false;
        }
        let knights = board.role(Role::Knight);
        let bishops = board.role(Role::Bishop);
        if !self.is_orthodox() {
            (knights | bishops).is_empty() && !self.portals.in_setup()
        } else if knights.any() {
            !(knights | bishops).has_several()
        } else {
            has_one_shade(bishops)
        }
    }

    /// Whether `color` has the pieces to mate by some series of legal moves. Among portals even a
    /// bare king has a step that can capture, so there only a dead position counts (J16).
    pub(crate) fn can_mate(&self, color: Color) -> bool {
        let board = &self.board;
        let own = board.side(color) - board.role(Role::King);
        let others = board.side(!color) - board.role(Role::King);
        let bishops = board.role(Role::Bishop);

        if !self.is_orthodox() {
            !self.is_dead()
        } else if own.len() == 1 && (own & board.role(Role::Knight)).any() {
            // The other king must be hemmed in by a piece of its own, and a queen would take the knight.
            (others - board.role(Role::Queen)).any()
        } else if own.any() && (own - bishops).is_empty() && has_one_shade(bishops) {
            (others & (board.role(Role::Pawn) | board.role(Role::Knight))).any()
        } else {
            own.any()
        }
    }

    /// The first draw that holds, when this position has occurred `repetitions` times (J15).
    pub(crate) fn draw(&self, repetitions: u32) -> Option<Draw> {
        let holds = |draw: &Draw| match draw {
            Draw::FivefoldRepetition => repetitions >= 5,
            Draw::SeventyFiveMoves => self.halfmove_clock >= 150,
            Draw::ThreefoldRepetition => repetitions >= 3,
            Draw::FiftyMoves => self.halfmove_clock >= 100,
        };
        let draw = Draw::ALL.into_iter().find(holds);
        draw.filter(|_| !self.is_checkmate())
    }
}

fn has_one_shade(squares: Bitboard) -> bool {
    (squares & Bitboard::LIGHT).is_empty() || (squares - Bitboard::LIGHT).is_empty()
}
