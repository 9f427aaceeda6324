//! The messages for what was probably meant: here, under another flag, or in an earlier move.

use super::fault::{continuation, quote, spell};
use super::remedy;
use super::start::{chess960_help, wrong_start};
use super::unreadable::cause_in_form;
use crate::diagnostic::{Audience, Span};
use crate::message;
use crate::message::{Message, Value};
use crate::notation::is_descriptive;
use crate::notation::ppgn::{Format, GameText, TokenKind};
use crate::repair::advice::cause::{Cause, Confidence, Omission};
use crate::repair::advice::window::{Candidate, Reach};
use crate::repair::advice::{Diagnosis, diagnose};
use crate::replay::{Fault, Finding};
use crate::rules::{CastlingFault, Dropped, PieceFault, Position, Refusal};

/// What is added to the words for a fault.
#[derive(Default)]
pub struct Advice {
    /// The likely reason behind the fault, to follow its message.
    pub cause: Option<Message>,
    /// A better label than the fault's own.
    pub label: Option<Message>,
    pub help: Vec<Message>,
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
        adviser.help(message!("advice-more-slips"));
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
        Fault::Refused { token, .. } if game.format != Format::Typed => {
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
            ));
        }
    }

    fn suggest(&mut self, diagnosis: &Diagnosis, refusal: Option<&Refusal>) {
        let mut moves = diagnosis.guesses.iter().map(|guess| guess.mv);
        let spellings: Vec<_> = moves
            .clone()
            .map(|mv| spell(self.position, mv, self.game))
            .collect();
        let list = Value::any(&spellings);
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
                Some(message!("advice-through-portal", moves = list))
            }
            (_, [best, next, ..]) if best.reach > next.reach => Some(message!(
                "advice-meant-best",
                moves = list,
                best = &spellings[0],
                reach = goes_on(best.reach)
            )),
            // The message lists the candidates, and nothing speaks for one of them.
            (Some(Refusal::Ambiguous(candidates)), _)
                if moves.all(|mv| candidates.contains(&mv)) =>
            {
                None
            }
            _ => Some(message!("advice-meant", moves = list)),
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
    fn suspect(&mut self, culprit: &Candidate) -> Message {
        let suggestion = spell(&culprit.before, culprit.mv, self.game);
        let numbering = culprit.before.move_number().to_string();
        let (written, reach) = (quote(culprit.span, self.game), goes_on(culprit.reach));
        let note = message!(
            "advice-earlier-slip",
            numbering,
            written,
            meant = &suggestion,
            reach
        );
        self.advice.suspects.push(EarlierMove {
            span: culprit.span,
            plies_back: culprit.plies_back,
            suggestion,
        });
        note
    }

    fn name_cause(&mut self, cause: &Cause, confidence: Confidence) {
        let is_probable = confidence == Confidence::Probable;
        let game = self.game;
        match cause {
            Cause::EarlierSlip => {}
            Cause::Word => self.advice.label = Some(message!("advice-remark")),
            Cause::Omission(omission) => self.name_omission(omission, confidence),
            Cause::Swap(cells, reach) => {
                let [first, second] = cells.map(|span| quote(span, game));
                self.advice.cause = Some(message!("advice-swapped", first, second = &second));
                self.help(message!(
                    "advice-swap-back",
                    second,
                    reach = goes_on(*reach)
                ));
            }
            Cause::Doubling(copy, reach) => {
                let copy: Vec<_> = copy.iter().map(|&span| quote(span, game)).collect();
                let copy = &copy.join(" ");
                if is_probable {
                    self.advice.cause = Some(message!("advice-doubled", copy));
                    self.help(message!("advice-drop-copy", copy, reach = goes_on(*reach)));
                } else {
                    self.help(message!("advice-may-be-doubled", copy));
                }
            }
            Cause::Continuation(replaced, before) => {
                let (cause, help) = continuation(before, *replaced, game);
                self.advice.cause = Some(cause);
                self.help(help);
            }
            Cause::Placements(moves) => {
                let spellings: Vec<_> = moves.iter().map(|mv| mv.to_string()).collect();
                self.advice.label = Some(message!("advice-placement"));
                self.help(message!(
                    "advice-meant",
                    moves = format!("1. {}", spellings.join(" "))
                ));
                let meant = spellings.get(self.position.turn() as usize);
                self.advice.suggestions.extend(meant.cloned());
            }
            Cause::ResultSignal => {
                self.advice.cause = is_probable.then(|| message!("advice-signal"));
                self.help(message!("advice-delete-signal"));
            }
        }
    }

    fn name_omission(&mut self, omission: &Omission, confidence: Confidence) {
        let before = &omission.before;
        let (color, number) = (before.turn(), before.fullmove_number());
        let id = match confidence {
            Confidence::Probable => "advice-omitted",
            Confidence::Possible => "advice-may-be-omitted",
        };
        self.advice.cause = Some(message!(id, color, other = !color, number));
        if let Some(mv) = omission.mv {
            let (meant, reach) = (spell(before, mv, self.game), goes_on(omission.reach));
            self.help(message!("advice-put-in", meant, color, number, reach));
        }
    }

    fn help(&mut self, help: Message) {
        self.advice.help.push(help);
    }
}

fn goes_on(reach: Reach) -> Message {
    match reach {
        Reach::End => message!("advice-rest-is-legal"),
        Reach::Exactly(0) | Reach::AtLeast(0) => message!("advice-move-is-legal"),
        Reach::Exactly(count) => message!("advice-goes-on", count),
        Reach::AtLeast(count) => message!("advice-goes-on-at-least", count),
    }
}
