//! Advice on one refused token. The decoder runs on a `window` of cells with one edit allowed, and
//! its candidates give suggestions, suspects and a `cause`.

pub mod cause;
pub mod window;

use self::cause::{Cause, Confidence, Inquiry};
use self::window::{Candidate, MAX_PLIES, Reach, Window};
use crate::board::{Role, Square, attacks};
use crate::diagnostic::Span;
use crate::notation::ppgn::GameText;
use crate::repair::model::Model;
use crate::repair::model::event::Event;
use crate::repair::sheet::language::{Translation, translations};
use crate::replay::Lookback;
use crate::rules::{Move, MoveKind, Mover, Pattern, PieceFault, Position, Refusal};

const MAX_SUGGESTIONS: usize = 5;
const MAX_SUSPECTS: usize = 3;

/// A move that looks nothing like the token is offered only if so many later moves bear it out.
pub const CONVINCING_PLIES: usize = 4;

/// What was probably meant.
#[derive(Default)]
pub struct Diagnosis {
    /// Legal moves for the token and how far the game goes on with each, best first.
    pub guesses: Vec<(Move, Reach)>,
    pub translations: Vec<Translation>,
    /// Earlier moves that may hold the slip, best first.
    pub culprits: Vec<Culprit>,
    /// An explanation that is no other spelling of the token.
    pub cause: Option<(Cause, Confidence)>,
    /// Whether a later move of the main line is refused, whatever is done about this one.
    pub has_more_slips: bool,
}

/// An earlier move, and what it would have to be for the refused one to be legal.
pub struct Culprit {
    pub span: Span,
    pub plies_back: usize,
    pub before: Position,
    pub mv: Move,
    pub reach: Reach,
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
    let Some(window) = Window::around(game, index, position, refusal.map(|(_, lookback)| lookback))
    else {
        let cause = translations
            .is_empty()
            .then_some((Cause::Word, Confidence::Likely));
        return Diagnosis {
            translations,
            cause,
            ..Diagnosis::default()
        };
    };
    let refusal = refusal.map(|(refusal, _)| refusal);
    let candidates = window.candidates(game);
    let written = refusal.zip(window.sheet.cells[window.refused].pattern());
    let is_pointed = |guess: &Candidate| {
        translations.iter().any(|it| it.mv == Some(guess.mv))
            || written.is_some_and(|(refusal, written)| points_to(refusal, written, guess))
    };
    let guesses = guesses(&window, &candidates, is_pointed);
    let culprits = culprits(&window, &candidates, guesses.first().copied(), is_pointed);
    let inquiry = Inquiry {
        game,
        window: &window,
        position,
        refusal,
        candidates: &candidates,
        guess: guesses.first().copied(),
        culprit: culprits.first().copied(),
    };
    // Read in the wrong language, the later moves are no evidence.
    let is_foreign = translations
        .iter()
        .any(|translation| translation.plies > window.later + 1 || refusal.is_none());
    let cause = inquiry.cause().filter(|_| !is_foreign);
    let best = candidates.iter().map(|candidate| candidate.plies).max();
    let has_more_slips = !window.is_in_variation
        && translations.is_empty()
        && match best.map(|plies| window.reach(plies)) {
            Some(Reach::Exactly(_)) => !matches!(cause, Some((Cause::Placements(_), _))),
            Some(Reach::AtLeast(plies)) => plies < MAX_PLIES,
            Some(Reach::End) => false,
            None => cause.is_none() && window.later > 0,
        };
    match cause {
        // Advice that a likely cause contradicts is taken back.
        Some((cause, Confidence::Likely)) if !matches!(cause, Cause::EarlierSlip) => Diagnosis {
            cause: Some((cause, Confidence::Likely)),
            has_more_slips,
            ..Diagnosis::default()
        },
        cause => Diagnosis {
            guesses: guesses
                .iter()
                .map(|guess| (guess.mv, window.reach(guess.plies)))
                .collect(),
            culprits: culprits
                .iter()
                .map(|culprit| Culprit {
                    span: window.sheet.cells[culprit.ply].span,
                    plies_back: window.refused - culprit.ply,
                    before: culprit.before,
                    mv: culprit.mv,
                    reach: window.reach(culprit.plies),
                })
                .collect(),
            translations,
            cause,
            has_more_slips,
        },
    }
}

fn guesses<'a>(
    window: &Window,
    candidates: &'a [Candidate],
    is_pointed: impl Fn(&Candidate) -> bool,
) -> Vec<&'a Candidate> {
    let is_guess = |it: &&Candidate| it.misspelled() == Some(window.refused);
    let mut guesses: Vec<_> = candidates.iter().filter(is_guess).collect();
    let has_few_moves = guesses.len() <= MAX_SUGGESTIONS;
    // The moves that the refusal itself points to stand alone, unless the later moves speak for
    // another.
    if let Some(pointed) = guesses.iter().copied().find(|guess| is_pointed(guess)) {
        let evidence = |guess: &Candidate| guess.cost - guess.slip_cost;
        let is_better = |guess: &Candidate| {
            guess.plies > pointed.plies
                || (guess.cost < pointed.cost
                    && evidence(guess) + Model::fitted().cost(Event::FalseX) < evidence(pointed))
        };
        guesses.retain(|guess| is_pointed(guess) || is_better(guess));
    }

    let is_near = |guess: &Candidate| is_pointed(guess) || guess.is_near;
    let near_plies = guesses
        .iter()
        .filter(|guess| is_near(guess))
        .map(|guess| guess.plies)
        .max();
    let is_borne_out = |guess: &Candidate| {
        guess.plies >= window.later.max(CONVINCING_PLIES) && Some(guess.plies) > near_plies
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
fn culprits<'a>(
    window: &Window,
    candidates: &'a [Candidate],
    guess: Option<&Candidate>,
    is_pointed: impl Fn(&Candidate) -> bool,
) -> Vec<&'a Candidate> {
    let does_as_well = |culprit: &Candidate| {
        guess.is_none_or(|guess| {
            let is_likelier = culprit.cost < guess.cost && !is_pointed(guess);
            culprit.plies > guess.plies
                || (culprit.plies == guess.plies
                    && (culprit.plies >= CONVINCING_PLIES || is_likelier))
        })
    };
    let earlier = candidates
        .iter()
        .filter(|it| it.misspelled().is_some_and(|cell| cell < window.refused));
    earlier
        .filter(|culprit| culprit.is_near && does_as_well(culprit))
        .take(MAX_SUSPECTS)
        .collect()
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
