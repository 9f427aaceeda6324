//! Adding to an error what was probably meant: here, under another flag, or in an earlier move.

use super::diagnostic::{Diagnostic, LONGEST_TOKEN, Suspect};
use super::fault::spell;
use super::flags;
use super::sequel::{Sequel, leading_to};
use super::suggest::{Repair, Slip, repairs};
use super::suspect::{Case, Omission};
use super::wording::{clipped, listed, single_spaced};
use crate::diagnostic::Locator;
use crate::notation::ppgn::{GameText, TokenKind};
use crate::notation::{Letters, WrittenMove};
use crate::replay::Lookback;
use crate::rules::{PieceFault, Position, Refusal};

pub struct Adviser<'a> {
    game: &'a GameText<'a>,
    position: &'a Position,
    /// Of the token at fault.
    index: usize,
    /// `None` when that token is no move.
    written: Option<WrittenMove>,
    sequel: Sequel,
}

impl<'a> Adviser<'a> {
    pub fn new(game: &'a GameText<'a>, position: &'a Position, index: usize) -> Adviser<'a> {
        let written = if let TokenKind::Move(written) = game.tokens[index].kind {
            Some(written)
        } else {
            None
        };
        Adviser {
            game,
            position,
            index,
            written,
            sequel: Sequel::after(game, index),
        }
    }

    /// Adds the suggestions and the flags that would help, and returns the best repair.
    pub fn suggest(
        &self,
        diagnostic: &mut Diagnostic,
        refusal: Option<&Refusal>,
    ) -> Option<Repair> {
        let &Adviser {
            game,
            position,
            index,
            written,
            ref sequel,
        } = self;
        let translations = flags::translations(position, game, index);
        let slip = Slip {
            text: game.tokens[index].span.text(game.text),
            written,
            refusal,
            translations: &translations,
        };
        let repairs = repairs(position, &slip, sequel, Letters::Of(game.language));
        diagnostic.suggestions = repairs
            .iter()
            .map(|repair| spell(position, repair.mv, game))
            .collect();

        let (help, list) = (
            &mut diagnostic.wording.help,
            listed(&diagnostic.suggestions, "or"),
        );
        help.extend(flags::language_help(&translations, game));
        help.extend(
            written.and_then(|written| flags::house_help(position, &written.pattern, game)),
        );
        help.extend(match (refusal, &repairs[..]) {
            (_, []) => None,
            (
                Some(&Refusal::Piece {
                    fault: PieceFault::MustTeleport { entry },
                    from,
                    ..
                }),
                _,
            ) if repairs
                .iter()
                .all(|repair| repair.mv.from == from && repair.mv.entry() == Some(entry)) =>
            {
                Some(format!("through the portal it can play {list}"))
            }
            (_, [best, next, ..]) if best.reach > next.reach => Some(format!(
                "did you mean {list}? With {}, {}",
                diagnostic.suggestions[0],
                sequel.outcome(best.reach)
            )),
            // The message lists the candidates, and nothing speaks for one of them.
            (Some(Refusal::Ambiguous(candidates)), _)
                if repairs.iter().all(|repair| candidates.contains(&repair.mv)) =>
            {
                None
            }
            _ => Some(format!("did you mean {list}?")),
        });
        repairs.into_iter().next()
    }

    /// Adds the suspects, and leads with one, or with a move that was left out, if that does better than `repair`.
    pub fn look_back(
        &self,
        diagnostic: &mut Diagnostic,
        (refusal, lookback): (&Refusal, &Lookback),
        repair: Option<&Repair>,
        start: Locator,
    ) {
        let (game, Some(refused)) = (self.game, self.written) else {
            return;
        };
        // No earlier move can make a null move legal in the main line.
        if *refusal == Refusal::NullMove {
            return;
        }
        let earlier = leading_to(game, self.index, lookback);
        let case = Case {
            game,
            earlier: &earlier,
            position: self.position,
            refused,
            sequel: &self.sequel,
        };
        let culprits = case.culprits(repair);
        let mut notes = Vec::new();
        for culprit in &culprits {
            let ply = &earlier[culprit.index];
            let (token, suggestion) = (
                clipped(ply.span.text(game.text), LONGEST_TOKEN),
                spell(&ply.before, culprit.mv, game),
            );
            let written = single_spaced(&token);
            notes.push(format!(
                "if {} {written} was {suggestion}, {}",
                ply.before.move_number(),
                self.sequel.outcome(culprit.reach)
            ));
            let (location, ply) = (
                { start }.advance(game.text, ply.span.start()),
                diagnostic.ply - (earlier.len() - culprit.index),
            );
            diagnostic.suspects.push(Suspect {
                location,
                ply,
                token,
                suggestion,
            });
        }

        let (repaired, suspected) = (
            repair.map(|repair| repair.reach),
            culprits.first().map(|culprit| culprit.reach),
        );
        let lead = match case.omission(refusal, repaired.max(suspected)) {
            Some(Omission::Likely(before)) => {
                let (us, number) = (before.turn(), before.fullmove_number());
                Some(format!(
                    "{us}'s move {number} seems to have been left out, so that {}'s move is read as {us}'s",
                    !us
                ))
            }
            Some(Omission::Possible(before)) => {
                let (us, number) = (before.turn(), before.fullmove_number());
                Some(format!(
                    "{} could play it, so {us}'s move {number} may have been left out",
                    !us
                ))
            }
            None => (suspected > repaired).then(|| notes.remove(0)),
        };
        diagnostic
            .wording
            .message
            .extend(lead.map(|lead| format!("; {lead}")));
        diagnostic.wording.help.extend(notes);
    }
}
