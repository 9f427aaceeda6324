use super::advice::{Advice, advise};
use super::fault;
use crate::diagnostic::{Diagnostic, LONGEST_TOKEN, Locator, Suspect, clipped};
use crate::game::ReadOptions;
use crate::message;
use crate::notation::ppgn::GameText;
use crate::replay::Finding;

/// Explains the findings of one game, which must come in the order of its text.
pub struct Explainer<'a> {
    game: &'a GameText<'a>,
    start: Locator,
    cursor: Locator,
    options: ReadOptions,
}

impl<'a> Explainer<'a> {
    /// `start` stands at or before the start of the game.
    pub fn new(game: &'a GameText<'a>, start: Locator, options: ReadOptions) -> Explainer<'a> {
        Explainer {
            game,
            start,
            cursor: start,
            options,
        }
    }

    pub fn explain_each<'f>(
        mut self,
        findings: impl IntoIterator<Item = &'f Finding>,
    ) -> Vec<Diagnostic> {
        let explain =
            |finding| self.with_advice(finding, advise(finding, self.game, self.options.audience));
        findings.into_iter().map(explain).collect()
    }

    /// What is wrong, without the search for what was meant, which takes far longer.
    pub fn state(&mut self, finding: &Finding) -> Diagnostic {
        self.with_advice(finding, Advice::default())
    }

    fn with_advice(&mut self, finding: &Finding, advice: Advice) -> Diagnostic {
        let GameText { text, span, .. } = *self.game;
        let mut wording = fault::wording(finding, self.game).label(advice.label);
        wording.audience = self.options.audience;
        let cause = advice
            .cause
            .map(|cause| message!("advice-with-cause", cause));
        wording.frames.extend(cause);
        wording.help.extend(advice.help);
        let suspects = advice.suspects.into_iter().map(|suspect| Suspect {
            location: self.start.locate(text, suspect.span.start()),
            ply: finding.ply - suspect.plies_back,
            token: clipped(suspect.span.text(text), LONGEST_TOKEN),
            suggestion: suspect.suggestion,
        });
        let diagnostic = Diagnostic {
            ply: finding.ply,
            position: finding.position,
            suggestions: advice.suggestions,
            suspects: suspects.collect(),
            ..Diagnostic::of(finding.fault.code(), wording, self.options.locale)
        };
        let location = self.cursor.advance(text, finding.span.start());
        diagnostic.at(text, span, finding.span, location)
    }
}
