//! A record's findings in words.

use super::Explainer;
use crate::diagnostic::Diagnostic;
use crate::game::Record;
use crate::replay::Finding;

impl Record {
    /// Its errors and warnings, in the order of the text: 100 at most, and errors before all else.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        if self.is_skipped() {
            Vec::new()
        } else {
            self.explain(self.findings().kept())
        }
    }

    /// Puts some of its findings into words. They must come in the order of the text.
    pub(crate) fn explain<'f>(
        &self,
        findings: impl IntoIterator<Item = &'f Finding>,
    ) -> Vec<Diagnostic> {
        let mut findings = findings.into_iter().peekable();
        if findings.peek().is_none() {
            return Vec::new();
        }
        Explainer::new(&self.lexed(), self.locator(), self.options.audience).explain_each(findings)
    }

    /// One finding in words, without advice on what was meant.
    #[cfg(feature = "cli")]
    pub(crate) fn state(&self, finding: &Finding) -> Diagnostic {
        Explainer::new(&self.lexed(), self.locator(), self.options.audience).state(finding)
    }
}
