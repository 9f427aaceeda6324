//! Weighing the slips that could explain a refused token against each other.

use super::misplaced::{Continuation, is_word};
use super::sequel::{MAX_PLIES, Reach, Sequel, as_move, leading_to, line_after};
use super::suggest::{Guess, Refused, guesses};
use super::suspect::{Context, Culprit, Doubling, Omission};
use super::translation::{Translation, translations};
use crate::notation::ppgn::{GameText, TokenKind};
use crate::replay::Lookback;
use crate::rules::{Move, Pattern, Position, Refusal};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    /// It does as well as the guesses.
    Possible,
    /// It does better than they do.
    Likely,
}

pub enum Cause {
    /// The token is prose.
    Word,
    /// The first of the culprits.
    EarlierSlip,
    Omission(Omission),
    Doubling(Doubling),
    Continuation(Continuation),
    /// The game starts with these placements, which are written without their `@`.
    Placements(Vec<Move>),
    /// An electronic board has recorded the kings that signal the result.
    ResultSignal,
}

/// Explains the token at `index`, which is no legal move of `position`. A token that is no move at
/// all has no refusal.
pub fn diagnose(
    game: &GameText<'_>,
    position: &Position,
    index: usize,
    refusal: Option<(&Refusal, &Lookback)>,
) -> Diagnosis {
    let token = game.tokens[index];
    let sequel = Sequel::after(game, index);
    let translations = translations(position, game, index, &sequel);
    let refused = Refused {
        text: token.span.text(game.text),
        written: as_move(token),
        refusal: refusal.map(|(refusal, _)| refusal),
        translations: &translations,
    };
    let guesses = guesses(position, &refused, &sequel, game.language);
    let mut diagnosis = Diagnosis {
        guesses: guesses
            .iter()
            .map(|guess| (guess.mv, sequel.reach(guess.reach)))
            .collect(),
        translations,
        ..Diagnosis::default()
    };

    match (as_move(token), refusal) {
        (None, _) if is_prose(game, position, index, &sequel, &guesses) => {
            diagnosis.conclude(Cause::Word, Confidence::Likely);
        }
        // No earlier move can make a null move legal in the main line.
        (Some(refused), Some((refusal, lookback))) if *refusal != Refusal::NullMove => {
            let context = Context {
                game,
                earlier: &leading_to(game, index, lookback),
                position,
                refused,
                span: token.span,
                sequel: &sequel,
            };
            diagnosis.culprits = context.culprits(guesses.first());
            let next = line_after(game, index).next();
            let doubling = context.doubling(next.map(|token| token.span));
            if let Some((cause, confidence)) = diagnosis.best_cause(&context, refusal, doubling) {
                diagnosis.conclude(cause, confidence);
            }
        }
        _ => {}
    }
    diagnosis.has_more_slips = !sequel.is_in_variation
        && diagnosis.translations.is_empty()
        && match diagnosis.best_reach() {
            Some(Reach::Exactly(_)) => true,
            Some(Reach::AtLeast(plies)) => plies < MAX_PLIES,
            Some(Reach::End) => false,
            None => diagnosis.cause.is_none() && sequel.len() > 0,
        };
    diagnosis
}

/// A token such as `a` or `Be` may be a word, or a move without its rank. Its neighbours tell.
fn is_prose(
    game: &GameText<'_>,
    position: &Position,
    index: usize,
    sequel: &Sequel,
    guesses: &[Guess],
) -> bool {
    let text = game.tokens[index].span.text(game.text);
    let best = guesses.iter().find(|guess| guess.is_near());
    let plies_with_it = best.map_or(0, |guess| guess.reach);
    let plies_without_it = sequel.run(position).plies;
    if is_word(text, game.language) {
        // `Ral` is `Ra1` if the game then goes on.
        return plies_with_it <= plies_without_it;
    }
    let starts_sentence = game.tokens.get(index + 1).is_some_and(|next| {
        next.kind == TokenKind::Unknown && is_word(next.span.text(game.text), game.language)
    });
    text.chars().all(char::is_alphabetic)
        && !text.is_empty()
        && (starts_sentence || plies_without_it > plies_with_it)
}

impl Diagnosis {
    fn best_reach(&self) -> Option<Reach> {
        let of_cause = match &self.cause {
            Some((
                Cause::Omission(Omission { reach, .. }) | Cause::Doubling(Doubling { reach, .. }),
                _,
            )) => Some(*reach),
            _ => None,
        };
        let guessed = self.guesses.first().map(|&(_, reach)| reach);
        let suspected = self.culprits.first().map(|culprit| culprit.reach);
        of_cause.max(guessed).max(suspected)
    }

    /// The causes are tried from the most specific to the most general.
    fn best_cause(
        &self,
        context: &Context<'_>,
        refusal: &Refusal,
        doubling: Option<Doubling>,
    ) -> Option<(Cause, Confidence)> {
        let guessed = self.guesses.first().map(|&(_, reach)| reach);
        let suspected = self.culprits.first().map(|culprit| culprit.reach);
        let to_beat = guessed.max(suspected);
        let earlier_slip =
            (suspected > guessed).then_some((Cause::EarlierSlip, Confidence::Likely));
        if matches!(refusal, Refusal::Ambiguous(_) | Refusal::HouseRule(_)) {
            return earlier_slip;
        }
        // `is_borne_out` settles a tie.
        let beats =
            |reach, is_borne_out| Some(reach) > to_beat || (Some(reach) == to_beat && is_borne_out);

        if *refusal == Refusal::NoPortals
            && let Some(placements) = context.placements()
            && (placements.are_all_portal_moves || beats(placements.reach, false))
        {
            return Some((Cause::Placements(placements.moves), Confidence::Likely));
        }
        if let Some(confidence) = context.result_signal() {
            return Some((Cause::ResultSignal, confidence));
        }
        // Read in the wrong language, the later moves are no evidence.
        if self
            .translations
            .iter()
            .any(|translation| translation.plies > context.sequel.len() + 1)
        {
            return None;
        }
        if let Some(continuation) = context.continuation()
            && beats(continuation.reach, !continuation.is_numbered_as_alternative)
        {
            return Some((Cause::Continuation(continuation), Confidence::Likely));
        }
        let omission = context.omission();
        let doubling = doubling.filter(|doubling| {
            Some(doubling.reach) >= to_beat.max(omission.as_ref().map(|omission| omission.reach))
        });
        if let Some(doubling) = doubling {
            let is_borne_out = doubling.copy.len() > 1 || context.is_numbered_as_extra();
            let is_likely =
                beats(doubling.reach, is_borne_out) && doubling.reach > Reach::Exactly(0);
            let confidence = if is_likely {
                Confidence::Likely
            } else {
                Confidence::Possible
            };
            return Some((Cause::Doubling(doubling), confidence));
        }
        let omission = match omission {
            Some(omission) => {
                beats(omission.reach, false).then_some((omission, Confidence::Likely))
            }
            None => last_omission(context).map(|omission| (omission, Confidence::Possible)),
        };
        omission
            // A variation that starts with the other player's move is misplaced, and lacks nothing.
            .filter(|(omission, _)| !context.starts_variation(&omission.before))
            .map(|(omission, confidence)| (Cause::Omission(omission), confidence))
            .or(earlier_slip)
    }

    /// Advice that a likely cause contradicts is taken back.
    fn conclude(&mut self, cause: Cause, confidence: Confidence) {
        if confidence == Confidence::Likely && !matches!(cause, Cause::EarlierSlip) {
            *self = Diagnosis::default();
        }
        self.cause = Some((cause, confidence));
    }
}

/// No move follows to bear an omission out, but the other player could make the refused move.
fn last_omission(context: &Context<'_>) -> Option<Omission> {
    if context.sequel.len() > 0 || context.refused.pattern == Pattern::Null {
        return None;
    }
    context.position.passed()?.find(&context.refused.pattern)?;
    Some(Omission {
        before: *context.position,
        mv: None,
        reach: context.sequel.reach(0),
    })
}
