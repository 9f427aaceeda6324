//! Advice on one refused token. The decoder runs on a `window` of cells with one edit allowed, and
//! its candidates give suggestions, suspects and a `cause`.

pub mod cause;
pub mod window;

use self::cause::{Cause, Confidence, Inquiry};
use self::window::{Candidate, MAX_PLIES, Reach, Window};
use crate::board::{Role, Square, attacks};
use crate::notation::ppgn::GameText;
use crate::repair::model::Model;
use crate::repair::model::event::Event;
use crate::repair::sheet::language::{Translation, translations};
use crate::replay::Lookback;
use crate::rules::{Move, MoveKind, Mover, Pattern, PieceFault, Position, Refusal};

const MAX_SUGGESTIONS: usize = 5;
const MAX_SUSPECTS: usize = 3;

/// A move that looks nothing like the token is offered only if so many later moves bear it out.
const CONVINCING_PLIES: usize = 4;

/// What was probably meant.
#[derive(Default)]
pub struct Diagnosis {
    /// Legal moves for the token, best first.
    pub guesses: Vec<Candidate>,
    pub translations: Vec<Translation>,
    /// Earlier moves that may hold the slip, best first.
    pub culprits: Vec<Candidate>,
    /// An explanation other than a misspelling of the token.
    pub cause: Option<(Cause, Confidence)>,
    /// Whether a later move of the main line is refused, whatever is done about this one.
    pub has_more_slips: bool,
}

/// Explains the token at `index`, which is no legal move of `position`. A token that is no move at
/// all has no refusal.
pub fn diagnose(
    game: &GameText<'_>,
    position: &Position,
    index: usize,
    refusal: Option<(&Refusal, &Lookback)>,
) -> Diagnosis {
    let translations = translations(position, game, index);
    let (refusal, lookback) = refusal.unzip();
    let Some(window) = Window::around(game, index, position, lookback) else {
        return Diagnosis {
            cause: (translations.is_empty()).then_some((Cause::Word, Confidence::Probable)),
            translations,
            ..Diagnosis::default()
        };
    };
    let candidates = window.candidates();
    let written = refusal.zip(window.sheet.cells[window.refused].pattern());
    let is_pointed = |guess: &Candidate| {
        translations.iter().any(|it| it.mv == Some(guess.mv))
            || written.is_some_and(|(refusal, written)| points_to(refusal, written, guess))
    };
    let misspellings = candidates.iter().filter(|it| it.is_misspelling()).cloned();
    let (guesses, culprits) = misspellings.partition(|it| it.plies_back == 0);
    let guesses = best_guesses(guesses, window.later, is_pointed);
    let culprits = best_culprits(culprits, guesses.first(), is_pointed);
    let inquiry = Inquiry {
        game,
        window: &window,
        position,
        refusal,
        candidates: &candidates,
        guess: guesses.first(),
        culprit: culprits.first(),
    };
    // Read in the wrong language, the later moves are no evidence.
    let is_foreign = |it: &Translation| it.plies > window.later + 1 || refusal.is_none();
    let cause = inquiry
        .cause()
        .filter(|_| !translations.iter().any(is_foreign));
    let furthest = candidates.iter().max_by_key(|candidate| candidate.plies);
    let has_more_slips = !window.is_in_variation
        && translations.is_empty()
        && match furthest.map(|candidate| candidate.reach) {
            Some(Reach::Exactly(_)) => !matches!(cause, Some((Cause::Placements(_), _))),
            Some(Reach::AtLeast(plies)) => plies < MAX_PLIES,
            Some(Reach::End) => false,
            None => cause.is_none() && window.later > 0,
        };
    match cause {
        None | Some((Cause::EarlierSlip, _) | (_, Confidence::Possible)) => Diagnosis {
            guesses,
            translations,
            culprits,
            cause,
            has_more_slips,
        },
        // Advice that a probable cause contradicts is taken back.
        _ => Diagnosis {
            cause,
            has_more_slips,
            ..Diagnosis::default()
        },
    }
}

/// Those other spellings of the refused cell that are worth offering. So many `later` cells are moves.
fn best_guesses(
    mut guesses: Vec<Candidate>,
    later: usize,
    is_pointed: impl Fn(&Candidate) -> bool,
) -> Vec<Candidate> {
    let has_few_moves = guesses.len() <= MAX_SUGGESTIONS;
    // The moves that the refusal itself points to stand alone, unless the later moves speak for
    // another.
    if let Some(pointed) = &guesses.iter().find(|guess| is_pointed(guess)).cloned() {
        let evidence = |guess: &Candidate| guess.cost - guess.slip_cost;
        let is_better = |guess: &Candidate| {
            guess.plies > pointed.plies
                || (guess.cost < pointed.cost
                    && evidence(guess) + Model::fitted().cost(Event::FalseX) < evidence(pointed))
        };
        guesses.retain(|guess| is_pointed(guess) || is_better(guess));
    }

    let is_near = |guess: &Candidate| is_pointed(guess) || guess.is_near;
    let near = guesses.iter().filter(|guess| is_near(guess));
    let near_plies = near.map(|guess| guess.plies).max();
    let is_borne_out = |guess: &Candidate| {
        guess.plies >= later.max(CONVINCING_PLIES) && Some(guess.plies) > near_plies
    };
    // When every move is borne out, the later moves say nothing.
    let is_telling = guesses.iter().filter(|guess| is_borne_out(guess)).count() <= MAX_SUGGESTIONS;
    guesses.retain(|guess| {
        is_near(guess)
            || (is_telling && is_borne_out(guess))
            || (has_few_moves && near_plies.is_none())
    });
    guesses.truncate(MAX_SUGGESTIONS);
    guesses
}

/// The earlier cells that do better than the best `guess`, or as well over many plies.
fn best_culprits(
    mut culprits: Vec<Candidate>,
    guess: Option<&Candidate>,
    is_pointed: impl Fn(&Candidate) -> bool,
) -> Vec<Candidate> {
    let does_as_well = |culprit: &Candidate| {
        guess.is_none_or(|guess| {
            let is_likelier = culprit.cost < guess.cost && !is_pointed(guess);
            culprit.plies > guess.plies
                || (culprit.plies == guess.plies
                    && (culprit.plies >= CONVINCING_PLIES || is_likelier))
        })
    };
    culprits.retain(|culprit| culprit.is_near && does_as_well(culprit));
    culprits.truncate(MAX_SUSPECTS);
    culprits
}

/// Whether the reason why `written` is refused is one that `guess` puts right.
fn points_to(refusal: &Refusal, written: Pattern, guess: &Candidate) -> bool {
    let (position, mv) = (&guess.before, guess.mv);
    let is_from = |from| mv.from == from && !mv.moves_portal();
    match (refusal, written) {
        (Refusal::Ambiguous(candidates), _) => candidates.contains(&mv),
        (
            &Refusal::Piece {
                from,
                square,
                fault,
                ..
            },
            _,
        ) if is_from(from) => match (fault, written) {
            (PieceFault::MustTeleport { entry }, _) => mv.entry() == Some(entry),
            (PieceFault::Promotion(_), Pattern::Piece(piece)) => {
                mv.landing == square && piece.end.is_none_or(|end| mv.to == end)
            }
            (PieceFault::Promotion(_), _) => mv.landing == square,
            _ => is_castling_towards(position, mv, square),
        },
        (Refusal::Step { .. } | Refusal::PlacementRequired, Pattern::Step(step)) => {
            mv.moves_portal() && mv.to == step.to
        }
        // A bare square may lack the file of a pawn that captures there, or the `O@` of a portal.
        (_, Pattern::Piece(piece)) if piece.mover == Mover::Role(Role::Pawn) => {
            let is_meant =
                mv.kind == MoveKind::Placement || (mv.role == Role::Pawn && !mv.moves_portal());
            is_meant && mv.landing == piece.square && piece.origin.file.is_none()
        }
        _ => false,
    }
}

/// The king onto its own rook is how some programs write castling.
fn is_castling_towards(position: &Position, mv: Move, square: Square) -> bool {
    mv.kind == MoveKind::Castle
        && (mv.to == square
            || (attacks::between(mv.from, square).has(mv.to)
                && position.piece_at(square).is_some()))
}
