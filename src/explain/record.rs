//! A record's findings in words.

use super::Explainer;
use crate::diagnostic::{Code, Diagnostic};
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

    /// Those whose code is `wanted`, which is asked in the order of the text. No time is spent on
    /// the others.
    pub fn diagnostics_where(&self, mut wanted: impl FnMut(Code) -> bool) -> Vec<Diagnostic> {
        let findings = self.findings().kept().iter();
        self.explain(findings.filter(|finding| wanted(finding.fault.code())))
    }

    /// Its first error without advice on what was meant, which takes far longer to find.
    pub fn first_error(&self) -> Option<Diagnostic> {
        Some(self.state(self.findings().errors().next()?))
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
        Explainer::new(&self.lexed(), self.locator(), self.options).explain_each(findings)
    }

    /// One finding in words, without advice on what was meant.
    pub(crate) fn state(&self, finding: &Finding) -> Diagnostic {
        Explainer::new(&self.lexed(), self.locator(), self.options).state(finding)
    }
}
