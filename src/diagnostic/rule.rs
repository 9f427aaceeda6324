use std::collections::HashMap;
use std::sync::LazyLock;

use std::fmt;

use crate::message::Message;

/// A published rule (R1 to R17) or a ruling (J1 to J16). It is displayed as its ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RuleId(pub(crate) Rule);

/// A [`RuleId`] as messages cite it. Its numbers are not checked, so it stays inside the crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rule {
    R(u8),
    J(u8),
}

impl RuleId {
    /// Every rule, and then every ruling.
    pub fn all() -> impl Iterator<Item = RuleId> {
        let rules = (1..=17).map(Rule::R);
        rules.chain((1..=16).map(Rule::J)).map(RuleId)
    }

    /// The rule with this ID, in any letter case.
    pub fn named(id: &str) -> Option<RuleId> {
        RuleId::all().find(|rule| rule.to_string().eq_ignore_ascii_case(id))
    }

    /// The rule in a few English words.
    pub fn summary(self) -> &'static str {
        static SUMMARIES: LazyLock<HashMap<RuleId, String>> = LazyLock::new(|| {
            let summary = |rule: RuleId| (rule, rule.message().to_string());
            RuleId::all().map(summary).collect()
        });
        &SUMMARIES[&self]
    }

    /// The rule in a few words.
    pub fn message(self) -> Message {
        Message::new(format!("rule-{self}"))
    }
}

impl fmt::Display for RuleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Rule::R(number) => write!(f, "R{number}"),
            Rule::J(number) => write!(f, "J{number}"),
        }
    }
}
