//! The words for what was probably meant: here, under another flag, or in an earlier move.

use super::fault::{continuation, spell};
use super::remedy;
use super::start::{chess960_help, wrong_start};
use super::unreadable::cause_in_form;
use crate::diagnostic::{Audience, Span, clipped, counted, listed, single_spaced};
use crate::notation::is_descriptive;
use crate::notation::ppgn::{GameText, TokenKind, Writing};
use crate::repair::advice::cause::{Cause, Confidence, Omission};
use crate::repair::advice::window::Reach;
use crate::repair::advice::{Culprit, Diagnosis, diagnose};
use crate::replay::{Fault, Finding};
use crate::rules::{CastlingFault, Dropped, PieceFault, Position, Refusal};

/// What is added to the words for a fault.
#[derive(Default)]
pub struct Advice {
    /// The likely reason behind the fault, to follow its message.
    pub cause: Option<String>,
    /// A better label than the fault's own.
    pub label: Option<String>,
    pub help: Vec<String>,
    /// The moves that were probably meant, best first.
    pub suggestions: Vec<String>,
    pub suspects: Vec<EarlierMove>,
}

/// An earlier move whose correction would make the refused one legal.
pub struct EarlierMove {
    pub span: Span,
    pub plies_back: usize,
    pub suggestion: String,
}

pub fn advise(finding: &Finding, game: &GameText<'_>, audience: Audience) -> Advice {
    let Some(position) = &finding.position else {
        return Advice::default();
    };
    if let Some(advice) = of_start(finding, position, game) {
        return advice;
    }
    let token = finding.span.text(game.text);
    let (index, refusal) = match &finding.fault {
        Fault::NotAMove { .. }
            if is_descriptive(token)
                || cause_in_form(token, &game.text[finding.span.start()..], game.language)
                    .is_some() =>
        {
            return Advice::default();
        }
        Fault::Refused {
            refusal,
            token,
            lookback,
        } => (*token, Some((refusal, &**lookback))),
        Fault::NotAMove { token } | Fault::Unwritten { token } => (*token, None),
        Fault::Spelling(_, mv) => {
            return Advice {
                suggestions: vec![spell(position, *mv, game)],
                ..Advice::default()
            };
        }
        _ => return Advice::default(),
    };
    let diagnosis = diagnose(game, position, index, refusal);
    let mut adviser = Adviser {
        game,
        position,
        advice: Advice::default(),
    };
    adviser.name_remedies(&diagnosis, index, audience);
    adviser.suggest(&diagnosis, refusal.map(|(refusal, _)| refusal));
    adviser.look_back(&diagnosis);
    if diagnosis.has_more_slips {
        let repair = audience.choose("a repair", "portalchess repair");
        adviser.help(format!(
            "more moves seem to be wrong; {repair} looks at all of them at once"
        ));
    }
    adviser.advice
}

/// The advice where the tags are at fault, and no move is.
fn of_start(finding: &Finding, position: &Position, game: &GameText<'_>) -> Option<Advice> {
    let (cause, help) = match finding.fault {
        Fault::FenRepaired(Dropped::Castling(_)) => (None, chess960_help(game, position, None)?),
        Fault::Refused {
            refusal:
                Refusal::Castling {
                    side,
                    fault: CastlingFault::RightNotGiven,
                },
            ..
        } => (None, chess960_help(game, position, Some(side))?),
        Fault::Refused { token, .. } if game.writing != Writing::Typed => {
            let written = game.tokens[token].written()?;
            let (cause, help) = wrong_start(game, position, &written.pattern, finding.ply)?;
            (Some(cause), help)
        }
        _ => return None,
    };
    Some(Advice {
        cause,
        help: vec![help],
        ..Advice::default()
    })
}

struct Adviser<'a> {
    game: &'a GameText<'a>,
    position: &'a Position,
    advice: Advice,
}

impl Adviser<'_> {
    fn name_remedies(&mut self, diagnosis: &Diagnosis, index: usize, audience: Audience) {
        let help = &mut self.advice.help;
        help.extend(remedy::language_help(
            &diagnosis.translations,
            self.game,
            audience,
        ));
        if let TokenKind::Move(written) = self.game.tokens[index].kind {
            help.extend(remedy::house_help(
                self.position,
                &written.pattern,
                self.game,
                audience,
            ));
        }
    }

    fn suggest(&mut self, diagnosis: &Diagnosis, refusal: Option<&Refusal>) {
        let mut moves = diagnosis.guesses.iter().map(|&(mv, _)| mv);
        let spellings: Vec<_> = moves
            .clone()
            .map(|mv| spell(self.position, mv, self.game))
            .collect();
        let list = listed(&spellings, "or");
        let help = match (refusal, &diagnosis.guesses[..]) {
            (_, []) => None,
            (
                Some(&Refusal::Piece {
                    fault: PieceFault::MustTeleport { entry },
                    from,
                    ..
                }),
                _,
            ) if moves
                .clone()
                .all(|mv| mv.from == from && mv.entry() == Some(entry)) =>
            {
                Some(format!("through the portal it can play {list}"))
            }
            (_, &[(_, best), (_, next), ..]) if best > next => Some(format!(
                "did you mean {list}? With {}, {}",
                spellings[0],
                goes_on(best)
            )),
            // The message lists the candidates, and nothing speaks for one of them.
            (Some(Refusal::Ambiguous(candidates)), _)
                if moves.all(|mv| candidates.contains(&mv)) =>
            {
                None
            }
            _ => Some(format!("did you mean {list}?")),
        };
        self.advice.help.extend(help);
        self.advice.suggestions = spellings;
    }

    fn look_back(&mut self, diagnosis: &Diagnosis) {
        let mut notes = Vec::new();
        for culprit in &diagnosis.culprits {
            notes.push(self.suspect(culprit));
        }
        match &diagnosis.cause {
            Some((Cause::EarlierSlip, _)) => self.advice.cause = Some(notes.remove(0)),
            Some((cause, confidence)) => self.name_cause(cause, *confidence),
            None => {}
        }
        self.advice.help.extend(notes);
    }

    /// Lists a suspect, and returns the note about it.
    fn suspect(&mut self, culprit: &Culprit) -> String {
        let suggestion = spell(&culprit.before, culprit.mv, self.game);
        let note = format!(
            "if {} {} was {suggestion}, {}",
            culprit.before.move_number(),
            self.quote(culprit.span),
            goes_on(culprit.reach)
        );
        self.advice.suspects.push(EarlierMove {
            span: culprit.span,
            plies_back: culprit.plies_back,
            suggestion,
        });
        note
    }

    fn name_cause(&mut self, cause: &Cause, confidence: Confidence) {
        let is_likely = confidence == Confidence::Likely;
        match cause {
            Cause::EarlierSlip => {}
            Cause::Word => self.advice.label = Some("a remark among the moves goes in { }".into()),
            Cause::Omission(omission) => self.name_omission(omission, confidence),
            Cause::Swap(cells, reach) => {
                let [first, second] = cells.map(|span| self.quote(span));
                self.advice.cause = Some(format!(
                    "{first} and {second} seem to stand in each other's place"
                ));
                self.help(format!("with {second} first, {}", goes_on(*reach)));
            }
            Cause::Doubling(copy, reach) => {
                let copy: Vec<_> = copy.iter().map(|&span| self.quote(span)).collect();
                let copy = copy.join(" ");
                if is_likely {
                    self.advice.cause = Some(format!("{copy} is written twice"));
                    self.help(format!("without the second {copy}, {}", goes_on(*reach)));
                } else {
                    self.help(format!("{copy} may be written twice"));
                }
            }
            Cause::Continuation(replaced, before) => {
                let (cause, help) = continuation(before, replaced.text(self.game.text));
                self.advice.cause = Some(cause);
                self.help(help);
            }
            Cause::Placements(moves) => {
                let spellings: Vec<_> = moves.iter().map(|mv| mv.to_string()).collect();
                self.advice.label = Some("a placement is written with an @".into());
                self.help(format!("did you mean 1. {}?", spellings.join(" ")));
                let meant = spellings.get(self.position.turn() as usize);
                self.advice.suggestions.extend(meant.cloned());
            }
            Cause::ResultSignal => {
                if is_likely {
                    let cause = "it seems to be the signal of the result on an electronic board";
                    self.advice.cause = Some(cause.into());
                }
                self.help(
                    "an electronic board records the kings that are put in the centre to signal \
                     the result; delete such moves",
                );
            }
        }
    }

    fn name_omission(&mut self, omission: &Omission, confidence: Confidence) {
        let before = &omission.before;
        let us = before.turn();
        let them = !us;
        let missing = format!("{us}'s move {}", before.fullmove_number());
        self.advice.cause = Some(match confidence {
            Confidence::Likely => {
                format!(
                    "{missing} seems to have been left out, so that {them}'s move is read as {us}'s"
                )
            }
            Confidence::Possible => {
                format!("{them} could play it, so {missing} may have been left out")
            }
        });
        if let Some(mv) = omission.mv {
            self.help(format!(
                "put in {} as {missing}, and {}",
                spell(before, mv, self.game),
                goes_on(omission.reach)
            ));
        }
    }

    fn help(&mut self, help: impl Into<String>) {
        self.advice.help.push(help.into());
    }

    fn quote(&self, span: Span) -> String {
        single_spaced(&clipped(span.text(self.game.text), 40))
    }
}

fn goes_on(reach: Reach) -> String {
    match reach {
        Reach::End => "the rest of the game is legal".into(),
        Reach::Exactly(0) | Reach::AtLeast(0) => "this move is legal".into(),
        Reach::Exactly(plies) => format!("the game goes on for {} more", counted(plies, "ply")),
        Reach::AtLeast(plies) => format!(
            "the game goes on for at least {} more",
            counted(plies, "ply")
        ),
    }
}
