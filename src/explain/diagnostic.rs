use super::advice::{Advice, advise};
use super::excerpt::Excerpt;
use super::fault;
use super::wording::{Wording, clipped, say};
use crate::diagnostic::{Code, Location, Locator, Span};
use crate::notation::ppgn::GameText;
use crate::replay::Finding;
use crate::rules::Position;

/// A token that is longer is cut short in a diagnostic.
pub const LONGEST_TOKEN: usize = 200;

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
        Diagnostic::at(
            code,
            say(message),
            "",
            Span::default(),
            Span::default(),
            Location::START,
        )
    }

    fn at(
        code: Code,
        wording: Wording,
        text: &str,
        bounds: Span,
        span: Span,
        location: Location,
    ) -> Diagnostic {
        let first_line = span
            .text(text)
            .split(['\n', '\r'])
            .next()
            .unwrap_or_default();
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
        Explainer {
            game,
            start,
            cursor: start,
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
        let (game, location) = (
            self.game,
            self.cursor.advance(self.game.text, finding.span.start()),
        );
        let wording = fault::wording(finding, game);
        let mut diagnostic = Diagnostic::at(
            finding.fault.code(),
            wording,
            game.text,
            game.span,
            finding.span,
            location,
        );
        (diagnostic.ply, diagnostic.position) = (finding.ply, finding.position);
        self.add_advice(&mut diagnostic, advise(finding, game));
        diagnostic
    }

    fn add_advice(&self, diagnostic: &mut Diagnostic, advice: Advice) {
        let text = self.game.text;
        for suspect in advice.suspects {
            let mut locator = self.start;
            diagnostic.suspects.push(Suspect {
                location: locator.advance(text, suspect.span.start()),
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
