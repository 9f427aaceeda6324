//! The legal moves that a refused token probably meant.

use std::cmp::Reverse;

use super::likeness::{Likeness, ONE_SLIP};
use super::sequel::Sequel;
use super::translation::Translation;
use crate::board::{Role, Square, attacks};
use crate::notation::{Language, WrittenMove};
use crate::rules::{Move, MoveKind, Pattern, PieceFault, Position, Refusal};

const MAX_SUGGESTIONS: usize = 5;

/// A move that looks nothing like the token is offered only if at least this many later moves bear
/// it out.
pub const CONVINCING_PLIES: usize = 4;

/// What one warning in the later moves counts for, against the likeness of the spelling.
pub const DOUBT: usize = ONE_SLIP / 2;

/// The token at fault.
pub struct Refused<'a> {
    pub text: &'a str,
    /// `None` when the token is no move.
    pub written: Option<WrittenMove>,
    pub refusal: Option<&'a Refusal>,
    pub translations: &'a [Translation],
}

/// A legal move in the place of the token at fault.
pub struct Guess {
    pub mv: Move,
    /// How many of the later moves are legal after it.
    pub reach: usize,
    pub doubts: usize,
    cost: usize,
}

impl Guess {
    /// Whether at most one character tells it from the token.
    pub fn is_near(&self) -> bool {
        self.cost < 2 * ONE_SLIP
    }

    fn evidence(&self) -> (usize, Reverse<usize>) {
        (self.reach, Reverse(self.doubts))
    }
}

/// Best first: by how far the game goes on, then by warnings on the way and likeness.
pub fn guesses(
    position: &Position,
    refused: &Refused<'_>,
    sequel: &Sequel,
    language: Language,
) -> Vec<Guess> {
    let likeness = Likeness::new(refused.text, language);
    let guess = |mv| {
        let run = sequel.run(&position.after(mv));
        let cost = likeness
            .cost(position, mv)
            .min(kinship(position, refused, mv).unwrap_or(usize::MAX));
        Guess {
            mv,
            reach: run.plies,
            doubts: run.doubts,
            cost,
        }
    };
    let mut guesses: Vec<_> = position.legal_moves().into_iter().map(guess).collect();
    guesses.sort_by_key(|guess| (Reverse(guess.reach), DOUBT * guess.doubts + guess.cost));

    let near_reach = guesses
        .iter()
        .find(|guess| guess.is_near())
        .map(|guess| guess.reach);
    let is_borne_out = |guess: &Guess| {
        guess.reach == sequel.len()
            && guess.reach >= CONVINCING_PLIES
            && Some(guess.reach) > near_reach
    };
    // When every move is borne out, the later moves say nothing.
    let is_telling = guesses.iter().filter(|guess| is_borne_out(guess)).count() <= MAX_SUGGESTIONS;
    let has_few_moves = guesses.len() <= MAX_SUGGESTIONS;
    guesses.retain(|guess| {
        let is_two_slips = guess.cost < 3 * ONE_SLIP && likeness.len() > 2;
        guess.is_near()
            || (is_borne_out(guess) && (is_telling || is_two_slips))
            || (near_reach.is_none() && (has_few_moves || is_two_slips))
    });
    // The moves that the refusal itself points to stand alone, unless the later moves speak for
    // another.
    if let Some(pointed) = guesses
        .iter()
        .find(|guess| guess.cost == 0)
        .map(Guess::evidence)
    {
        guesses.retain(|guess| guess.cost == 0 || guess.evidence() > pointed);
    }
    guesses.truncate(MAX_SUGGESTIONS);
    guesses
}

/// A cost for a move that is related to the slip by its meaning, however it is spelled.
fn kinship(position: &Position, refused: &Refused<'_>, mv: Move) -> Option<usize> {
    if refused
        .translations
        .iter()
        .any(|translation| translation.mv == Some(mv))
    {
        return Some(0);
    }
    let (square, end) = match refused.written?.pattern {
        Pattern::Piece(piece) => (piece.square, piece.end),
        Pattern::Step(step) => (step.to, step.end),
        Pattern::Placement(square) => (square, None),
        Pattern::Castle(_) | Pattern::Null => return None,
    };
    let is_step = matches!(refused.written?.pattern, Pattern::Step(_));
    let is_from = |from| mv.from == from && !mv.moves_portal();
    match *refused.refusal? {
        Refusal::Ambiguous(ref candidates) if candidates.contains(&mv) => Some(0),
        Refusal::Piece {
            from,
            fault: PieceFault::MustTeleport { entry },
            ..
        } if is_from(from) && mv.entry() == Some(entry) => Some(0),
        Refusal::Piece {
            from,
            fault: PieceFault::Promotion(_),
            ..
        } if is_from(from) && mv.landing == square && end.is_none_or(|end| mv.to == end) => Some(0),
        // A pawn's capture, written without its file.
        Refusal::Piece {
            role: Role::Pawn, ..
        } if mv.role == Role::Pawn && mv.landing == square && end.is_none() => Some(ONE_SLIP - 1),
        Refusal::Piece { from, .. }
            if is_from(from) && end.is_some() && (mv.landing == square || Some(mv.to) == end) =>
        {
            Some(ONE_SLIP)
        }
        // The king onto its own rook is how some programs write castling.
        Refusal::Piece { from, .. }
            if is_from(from) && is_castling_towards(position, mv, square) =>
        {
            Some(0)
        }
        Refusal::Step { .. } if mv.moves_portal() && mv.to == square => Some(0),
        // A placement without its `@`.
        Refusal::PlacementRequired if is_step && mv.to == square => Some(0),
        Refusal::PlacementRequired if mv.to.file() == square.file() => Some(ONE_SLIP),
        _ => (mv.landing == square || mv.to == end.unwrap_or(square)).then_some(2 * ONE_SLIP - 1),
    }
}

fn is_castling_towards(position: &Position, mv: Move, square: Square) -> bool {
    mv.kind == MoveKind::Castle
        && (mv.to == square
            || (attacks::between(mv.from, square).has(mv.to)
                && position.piece_at(square).is_some()))
}
