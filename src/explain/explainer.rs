use super::advice::{Advice, advise};
use super::fault;
use crate::diagnostic::{Audience, Diagnostic, LONGEST_TOKEN, Locator, Suspect, clipped};
use crate::notation::ppgn::GameText;
use crate::replay::Finding;

/// Explains the findings of one game, which must come in the order of its text.
pub struct Explainer<'a> {
    game: &'a GameText<'a>,
    start: Locator,
    cursor: Locator,
    audience: Audience,
}

impl<'a> Explainer<'a> {
    /// `start` stands at or before the start of the game.
    pub fn new(game: &'a GameText<'a>, start: Locator, audience: Audience) -> Explainer<'a> {
        Explainer {
            game,
            start,
            cursor: start,
            audience,
        }
    }

    pub fn explain_each<'f>(
        mut self,
        findings: impl IntoIterator<Item = &'f Finding>,
    ) -> Vec<Diagnostic> {
        findings
            .into_iter()
            .map(|finding| self.explain(finding))
            .collect()
    }

    fn explain(&mut self, finding: &Finding) -> Diagnostic {
        let mut diagnostic = self.state(finding);
        self.add_advice(&mut diagnostic, advise(finding, self.game, self.audience));
        diagnostic
    }

    /// What is wrong, without the search for what was meant, which takes far longer.
    pub fn state(&mut self, finding: &Finding) -> Diagnostic {
        let game = self.game;
        let location = self.cursor.advance(game.text, finding.span.start());
        let wording = fault::wording(finding, game, self.audience);
        let code = finding.fault.code();
        Diagnostic {
            ply: finding.ply,
            position: finding.position,
            ..Diagnostic::at(code, wording, game.text, game.span, finding.span, location)
        }
    }

    fn add_advice(&self, diagnostic: &mut Diagnostic, advice: Advice) {
        let text = self.game.text;
        for suspect in advice.suspects {
            diagnostic.suspects.push(Suspect {
                location: self.start.locate(text, suspect.span.start()),
                ply: diagnostic.ply - suspect.plies_back,
                token: clipped(suspect.span.text(text), LONGEST_TOKEN),
                suggestion: suspect.suggestion,
            });
        }
        diagnostic.suggestions = advice.suggestions;
        let wording = &mut diagnostic.wording;
        if let Some(cause) = advice.cause {
            wording.message += &format!("; {cause}");
        }
        if let Some(label) = advice.label {
            wording.label = label;
        }
        wording.help.extend(advice.help);
    }
}
