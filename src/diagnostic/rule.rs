use std::fmt;

/// A published rule (R1 to R17) or a ruling (J1 to J16). It is displayed as its ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RuleId(pub(crate) Rule);

impl RuleId {
    /// Every rule, and then every ruling.
    pub fn all() -> impl Iterator<Item = RuleId> {
        Rule::all().map(RuleId)
    }

    /// The rule with this ID, in any letter case.
    pub fn named(id: &str) -> Option<RuleId> {
        RuleId::all().find(|rule| rule.to_string().eq_ignore_ascii_case(id))
    }

    /// The rule in a few words.
    pub fn summary(self) -> &'static str {
        self.0.gist()
    }
}

impl fmt::Display for RuleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A [`RuleId`] as messages cite it. Its numbers are not checked, so it stays inside the crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rule {
    R(u8),
    J(u8),
}

impl Rule {
    pub fn all() -> impl Iterator<Item = Rule> {
        (1..=17).map(Rule::R).chain((1..=16).map(Rule::J))
    }

    /// The rule in a few words, for messages.
    pub fn gist(self) -> &'static str {
        match self {
            Rule::R(number) => PUBLISHED[usize::from(number) - 1],
            Rule::J(number) => RULINGS[usize::from(number) - 1],
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rule::R(number) => write!(f, "R{number}"),
            Rule::J(number) => write!(f, "J{number}"),
        }
    }
}

const PUBLISHED: [&str; 17] = [
    "the rules of orthodox chess apply",
    "each player starts by placing a portal",
    "a player's own portal moves one square, like a king",
    "a piece that enters a portal teleports, unless the portal is blocked",
    "after teleporting, a piece may go on in the direction in which it entered",
    "a piece gives check along the path that it would take out of a portal",
    "a piece of the same colour on the exit blocks a portal",
    "an enemy piece on the exit is captured",
    "one move can capture on both portals",
    "a turn moves a piece or a portal, never both",
    "a piece may enter either portal, and comes out of the other",
    "two portals on one square cancel each other",
    "a knight jumps over a portal",
    "a pawn that a portal carries to its last rank is promoted",
    "a portal may move from under a piece",
    "a piece that stands on a portal does not teleport when the other becomes free",
    "when a portal moves onto a piece, that piece must teleport",
];

const RULINGS: [&str; 16] = [
    "White places first, then Black, each on an empty square of their own fourth rank",
    "a portal that does not teleport is an ordinary square",
    "an open portal cannot be declined",
    "a capture on a portal ends the move on the exit",
    "only a bishop, rook or queen slides on from the exit",
    "a piece comes back to its own square only by capturing, and no move passes the turn",
    "two routes to one square are one move",
    "a pawn enters a portal as it moves, and captures an enemy on the exit",
    "en passant answers only a double step with no passage",
    "promotion depends on where the pawn ends",
    "a step teleports the piece that it lands on to the other portal",
    "no move may leave the player's own king open to capture",
    "castling is orthodox, but never across an active portal",
    "steps count against checkmate and stalemate like any other move",
    "draws count the portals as part of the position",
    "with portals on the board, only two bare kings are a dead position",
];
