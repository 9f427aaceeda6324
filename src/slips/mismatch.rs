//! The slips that turn a legal move into a written one, part by part.

use super::kind::{Cost, Slip, cost};
use crate::board::{File, Rank, Role, Square};
use crate::rules::{
    CastlingSide, Move, MoveKind, Mover, Origin, Pattern, PiecePattern, Position, StepEffect,
};

/// The slips in one move, named after the first.
#[derive(Clone, Copy, Debug)]
pub struct Mismatch {
    pub slip: Slip,
    pub cost: Cost,
}

impl Mismatch {
    pub const UNLIKE: Mismatch = Mismatch {
        slip: Slip::Replaced,
        cost: cost::REPLACED,
    };

    pub fn is_one_mirroring(&self) -> bool {
        self.slip == Slip::Mirrored && self.cost < cost::CHARACTER
    }

    /// How `written` differs from `mv`, which it does not mean as it stands. Marks are left aside.
    pub fn between(written: &Pattern, before: &Position, mv: Move) -> Mismatch {
        let mut tally = Tally::default();
        match (*written, mv.kind) {
            (Pattern::Castle(_), MoveKind::Castle) => tally.add(Slip::Character, cost::CASTLING),
            (Pattern::Piece(piece), MoveKind::Castle) if is_king_castling(&piece, mv) => {
                tally.add(Slip::Character, cost::CASTLING);
            }
            (Pattern::Castle(_) | Pattern::Null, _) | (_, MoveKind::Castle) => {
                return Mismatch::UNLIKE;
            }
            (Pattern::Placement(square), _) => {
                tally.square(square, mv.landing);
                tally.portal_letter(MoveKind::Placement, mv);
            }
            (Pattern::Step(step), _) => {
                tally.route(step.to, step.end, before, mv);
                tally.portal_letter(MoveKind::Step, mv);
                if let Some(from) = step.from {
                    tally.square(from, mv.from);
                }
                tally.promotion(step.promotion, mv);
            }
            // Most moves share nothing with the text, and a search compares millions of them.
            (Pattern::Piece(piece), MoveKind::Direct) if has_nothing_of(&piece, mv) => {
                return Mismatch::UNLIKE;
            }
            (Pattern::Piece(piece), _) => {
                tally.route(piece.square, piece.end, before, mv);
                tally.mover(&piece, before, mv);
                tally.promotion(piece.promotion, mv);
            }
        }
        match tally.slip {
            _ if tally.cost >= cost::REPLACED => Mismatch::UNLIKE,
            Some(slip) => Mismatch {
                slip,
                cost: tally.cost,
            },
            // Every part fits, so something that tells it from another move is missing.
            None => Mismatch {
                slip: Slip::Origin,
                cost: cost::DETAIL,
            },
        }
    }
}

/// The square that follows the `>` when `mv` is written in full.
pub fn written_end(before: &Position, mv: Move) -> Option<Square> {
    match mv.kind {
        MoveKind::Passage => Some(mv.to),
        MoveKind::Step => match before.step_effect(mv.to) {
            StepEffect::Teleports { exit, .. } => Some(exit),
            _ => None,
        },
        _ => None,
    }
}

fn has_nothing_of(written: &PiecePattern, mv: Move) -> bool {
    matches!(written.mover, Mover::Role(role) if role != mv.role)
        && written.square.file() != mv.to.file()
        && written.square.rank() != mv.to.rank()
}

/// `Kg1` or `Kh1` for `O-O`.
fn is_king_castling(written: &PiecePattern, mv: Move) -> bool {
    let rook_file = match CastlingSide::towards(mv.to) {
        CastlingSide::King => File::H,
        CastlingSide::Queen => File::A,
    };
    written.mover == Mover::Role(Role::King)
        && [mv.to, Square::new(rook_file, mv.to.rank())].contains(&written.square)
}

#[derive(Clone, Copy, Default)]
struct Tally {
    slip: Option<Slip>,
    cost: Cost,
    /// Who counts from the other side does so throughout a move, which is one slip.
    has_mirrored_file: bool,
    has_mirrored_rank: bool,
}

impl Tally {
    fn add(&mut self, slip: Slip, cost: Cost) {
        self.slip.get_or_insert(slip);
        self.cost += cost;
    }

    fn file(&mut self, written: File, right: File) {
        if written as u8 + right as u8 != 7 {
            self.character(written as u8, right as u8);
        } else if !std::mem::replace(&mut self.has_mirrored_file, true) {
            self.mirror(cost::MIRRORED_FILE);
        }
    }

    fn rank(&mut self, written: Rank, right: Rank) {
        if written as u8 + right as u8 != 7 {
            self.character(written as u8, right as u8);
        } else if !std::mem::replace(&mut self.has_mirrored_rank, true) {
            self.mirror(cost::MIRRORED_RANK);
        }
    }

    fn mirror(&mut self, cost: Cost) {
        let is_board_turned = self.has_mirrored_file && self.has_mirrored_rank;
        self.add(
            Slip::Mirrored,
            if is_board_turned { cost::DETAIL } else { cost },
        );
    }

    fn character(&mut self, written: u8, right: u8) {
        match written.abs_diff(right) {
            0 => {}
            1 => self.add(Slip::Character, cost::NEIGHBOUR),
            _ => self.add(Slip::Character, cost::CHARACTER),
        }
    }

    fn square(&mut self, written: Square, right: Square) {
        self.file(written.file(), right.file());
        self.rank(written.rank(), right.rank());
    }

    fn route(&mut self, square: Square, end: Option<Square>, before: &Position, mv: Move) {
        self.square(square, mv.landing);
        match (end, written_end(before, mv)) {
            (Some(written), Some(right)) if written != right => {
                let mut by_character = *self;
                by_character.square(written, right);
                self.add(Slip::Exit, cost::EXIT.min(by_character.cost - self.cost));
                self.has_mirrored_file = by_character.has_mirrored_file;
                self.has_mirrored_rank = by_character.has_mirrored_rank;
            }
            (Some(_), None) => self.add(Slip::Exit, cost::EXIT),
            // Shorthand may name the last square alone.
            (None, Some(right)) if mv.kind == MoveKind::Passage => {
                let mut by_end = Tally::default();
                by_end.square(square, right);
                if by_end.cost < self.cost {
                    *self = by_end;
                }
            }
            _ => {}
        }
    }

    /// The `O` of a step or the `O@` of a placement.
    fn portal_letter(&mut self, written: MoveKind, mv: Move) {
        match mv.kind {
            kind if kind == written => {}
            MoveKind::Step | MoveKind::Placement => self.add(Slip::Character, cost::DETAIL),
            _ if mv.role == Role::Pawn => self.add(Slip::Character, cost::LETTER),
            _ => self.add(Slip::Character, cost::CHARACTER),
        }
    }

    fn mover(&mut self, written: &PiecePattern, before: &Position, mv: Move) {
        let mut origin = written.origin;
        let role = match written.mover {
            Mover::Role(role) => role,
            Mover::LetterP | Mover::CapitalFile => Role::Pawn,
            Mover::SmallB if mv.role == Role::Pawn => {
                origin.file = Some(File::B);
                Role::Pawn
            }
            Mover::SmallB => Role::Bishop,
            Mover::Unnamed if mv.moves_portal() => Role::Pawn,
            Mover::Unnamed => mv.role,
        };
        if (role == Role::Pawn) != (mv.role == Role::Pawn) {
            return self.add(Slip::Character, cost::LETTER);
        } else if role != mv.role || mv.moves_portal() {
            self.add(Slip::Character, cost::CHARACTER);
        }
        if let Some(file) = origin.file {
            self.file(file, mv.from.file());
        }
        if let Some(rank) = origin.rank {
            self.rank(rank, mv.from.rank());
        }
        if self.cost < cost::REPLACED && lacks_origin(origin, before, mv) {
            // A pawn's file is seldom forgotten.
            let cost = if mv.role == Role::Pawn {
                cost::CHARACTER
            } else {
                cost::DETAIL
            };
            self.add(Slip::Origin, cost);
        }
    }

    fn promotion(&mut self, written: Option<Role>, mv: Move) {
        match (written, mv.promotion) {
            (None, Some(Role::Queen)) => self.add(Slip::Character, cost::DETAIL),
            _ if written != mv.promotion => self.add(Slip::Character, cost::CHARACTER),
            _ => {}
        }
    }
}

fn lacks_origin(origin: Origin, before: &Position, mv: Move) -> bool {
    if mv.role == Role::Pawn {
        origin.file.is_none() && mv.from.file() != mv.landing.file()
    } else {
        !mv.moves_portal()
            && origin.squares().has(mv.from)
            && (before.rivals(mv) & origin.squares()).any()
    }
}
