use super::excerpt::Excerpt;
use super::sequel::{self, Sequel};
use super::wording::{Wording, clipped, listed, say};
use super::{fault, flags, refusal, suggest, suspect};
use crate::diagnostic::{Code, Location, Locator, Span};
use crate::notation::Letters;
use crate::notation::ppgn::{GameText, TokenKind};
use crate::replay::{Fault, Finding, Lookback};
use crate::rules::{PieceFault, Position, Refusal};

/// A token that is longer is cut short in a diagnostic.
const LONGEST_TOKEN: usize = 200;

/// An error or a warning, as data. Every output format is a view of it.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub code: Code,
    pub wording: Wording,
    pub location: Location,
    /// One past the token, or past its first line.
    pub end_column: u64,
    pub token: String,
    pub excerpt: Excerpt,
    pub ply: usize,
    pub position: Option<Position>,
    /// Legal moves that were probably meant, best first.
    pub suggestions: Vec<String>,
    pub suspects: Vec<Suspect>,
}

/// An earlier move whose correction would make the refused one legal.
#[derive(Clone, Debug)]
pub struct Suspect {
    pub location: Location,
    pub ply: usize,
    pub token: String,
    pub suggestion: String,
}

impl Diagnostic {
    /// One that is about no text in particular.
    pub fn unplaced(code: Code, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at(code, say(message), "", Span::default(), Span::default(), Location::START)
    }

    fn at(code: Code, wording: Wording, text: &str, bounds: Span, span: Span, location: Location) -> Diagnostic {
        let first_line = span.text(text).split(['\n', '\r']).next().unwrap_or_default();
        Diagnostic {
            code,
            wording,
            location,
            end_column: location.after(first_line).column,
            token: clipped(first_line, LONGEST_TOKEN),
            excerpt: Excerpt::new(text, bounds, span),
            ply: 0,
            position: None,
            suggestions: Vec::new(),
            suspects: Vec::new(),
        }
    }
}

/// Explains the findings of one game, which must come in the order of its text.
pub struct Explainer<'a> {
    game: &'a GameText<'a>,
    start: Locator,
    cursor: Locator,
}

impl<'a> Explainer<'a> {
    /// `start` stands at or before the start of the game.
    pub fn new(game: &'a GameText<'a>, start: Locator) -> Explainer<'a> {
        Explainer { game, start, cursor: start }
    }

    pub fn explain_each<'f>(mut self, findings: impl IntoIterator<Item = &'f Finding>) -> Vec<Diagnostic> {
        findings.into_iter().map(|finding| self.explain(finding)).collect()
    }

    fn explain(&mut self, finding: &Finding) -> Diagnostic {
        let (game, location) = (self.game, self.cursor.advance(self.game.text, finding.span.start()));
        let wording = fault::wording(finding, game);
        let mut diagnostic =
            Diagnostic::at(finding.fault.code(), wording, game.text, game.span, finding.span, location);
        (diagnostic.ply, diagnostic.position) = (finding.ply, finding.position);
        match (&finding.fault, &finding.position) {
            (Fault::Refused { refusal, token, lookback }, Some(position)) => {
                self.advise(&mut diagnostic, position, *token, Some((refusal, lookback)));
            }
            (Fault::NotAMove { token }, Some(position)) => self.advise(&mut diagnostic, position, *token, None),
            (Fault::Remark(_, mv), Some(position)) => diagnostic.suggestions.push(fault::spell(position, *mv, game)),
            _ => {}
        }
        diagnostic
    }

    /// Adds what was probably meant: here, in an earlier move, or under another flag.
    fn advise(
        &self,
        diagnostic: &mut Diagnostic,
        position: &Position,
        index: usize,
        refused: Option<(&Refusal, &Lookback)>,
    ) {
        let (game, token) = (self.game, self.game.tokens[index]);
        let (letters, sequel) = (Letters::Of(game.language), Sequel::after(game, index));
        let written = if let TokenKind::Move(written) = token.kind { Some(written) } else { None };
        let refusal = refused.map(|(refusal, _)| refusal);

        let translations = flags::translations(position, game, index);
        let slip = suggest::Slip { text: token.span.text(game.text), written, refusal, translations: &translations };
        let repairs = suggest::repairs(position, &slip, &sequel, letters);
        diagnostic.suggestions = repairs.iter().map(|repair| fault::spell(position, repair.mv, game)).collect();
        let help = &mut diagnostic.wording.help;
        help.extend(flags::language_help(&translations, game));
        help.extend(written.and_then(|written| flags::house_help(position, &written.pattern, game)));
        if !repairs.is_empty() && !(matches!(refusal, Some(Refusal::Ambiguous(_))) && sequel.len() == 0) {
            let list = listed(&diagnostic.suggestions, "or");
            help.push(match refusal {
                Some(Refusal::Piece { fault: PieceFault::MustTeleport { entry }, from, .. })
                    if repairs.iter().all(|repair| repair.mv.from == *from && repair.mv.entry() == Some(*entry)) =>
                {
                    format!("through the portal it can play {list}")
                }
                _ if repairs.len() > 1 && repairs[0].reach > repairs[1].reach => {
                    format!(
                        "did you mean {list}? With {}, {}",
                        diagnostic.suggestions[0],
                        sequel.outcome(repairs[0].reach)
                    )
                }
                _ => format!("did you mean {list}?"),
            });
        }

        let (Some(written), Some((refusal, lookback))) = (written, refused) else { return };
        let earlier = sequel::leading_to(game, index, lookback);
        let repaired = repairs.first().map(|repair| repair.reach);
        let case = suspect::Case { earlier: &earlier, position, refused: written, sequel: &sequel };
        let culprits = case.culprits(game.text, letters, repairs.first());
        let omission = case.omission(refusal, repaired.max(culprits.first().map(|culprit| culprit.reach)));

        let mut notes = Vec::new();
        for culprit in &culprits {
            let (ply, location) =
                (&earlier[culprit.index], { self.start }.advance(game.text, earlier[culprit.index].span.start()));
            let (token, suggestion) =
                (clipped(ply.span.text(game.text), LONGEST_TOKEN), fault::spell(&ply.before, culprit.mv, game));
            let written = token.split_whitespace().collect::<Vec<_>>().join(" ");
            notes.push(format!(
                "if {} {written} was {suggestion}, {}",
                ply.before.move_number(),
                sequel.outcome(culprit.reach)
            ));
            let ply = diagnostic.ply - (earlier.len() - culprit.index);
            diagnostic.suspects.push(Suspect { location, ply, token, suggestion });
        }
        let lead = match (omission, culprits.first()) {
            (Some(omission), _) => Some(refusal::omission(&omission)),
            (None, Some(best)) if Some(best.reach) > repaired => Some(notes.remove(0)),
            _ => None,
        };
        diagnostic.wording.message.extend(lead.map(|lead| format!("; {lead}")));
        diagnostic.wording.help.extend(notes);
    }
}

#[cfg(feature = "cli")]
impl crate::replay::Record<'_> {
    /// Puts some of this record's findings into words.
    pub fn explain<'f>(&self, findings: impl IntoIterator<Item = &'f Finding>) -> Vec<Diagnostic> {
        let mut findings = findings.into_iter().peekable();
        if findings.peek().is_none() {
            Vec::new()
        } else {
            Explainer::new(&self.text, self.locator()).explain_each(findings)
        }
    }
}
