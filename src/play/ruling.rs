//! Whether other house rules would decide a move otherwise.

use crate::game::PlayedMove;
use crate::message;
use crate::message::{Locale, Message};
use crate::rules::{HouseRules, Position, Status};

/// What other house rules make of a move.
///
/// ```
/// let position: portalchess::Position = "7k/8/4P3/8/R7/8/8/7K w - - 0 1 c4,e6".parse()?;
/// let rulings = position.other_rulings("Rd4");
/// assert_eq!(rulings[0].house_rules().to_string(), "blocked=stop");
/// assert!(rulings[0].played().is_none());
/// # Ok::<(), portalchess::FenError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ruling {
    house: HouseRules,
    /// The switches that differ from those of the position.
    changes: HouseRules,
    outcome: Result<PlayedMove, Message>,
}

impl Ruling {
    fn new(position: &Position, house: HouseRules, text: &str) -> Ruling {
        Ruling {
            house,
            changes: house.differences(position.house_rules()),
            outcome: attempt(position, house, text),
        }
    }

    /// The house rules that rule so.
    pub fn house_rules(&self) -> HouseRules {
        self.house
    }

    /// Each switch in which they differ from the position's own, by its value that is not the default.
    pub fn switches(&self) -> Vec<String> {
        self.changes.settings()
    }

    /// The move, if it is legal there.
    pub fn played(&self) -> Option<PlayedMove> {
        self.outcome.as_ref().ok().copied()
    }

    /// What the move does there, or why it is refused.
    pub fn describe(&self) -> String {
        self.describe_in(Locale::ENGLISH)
    }

    /// The same in any language.
    pub fn describe_in(&self, locale: Locale) -> String {
        match &self.outcome {
            Ok(played) => played.describe_in(locale),
            Err(why) => locale.say(why),
        }
    }

    /// What players could disagree about. One refusal is as good as another.
    fn effect(&self) -> Option<(String, bool, Status)> {
        let after = *self.played()?.after();
        Some((after.to_string(), after.is_check(), after.status()))
    }
}

fn attempt(position: &Position, house: HouseRules, text: &str) -> Result<PlayedMove, Message> {
    let position = Position::from_fen(&position.to_string(), house)
        .map_err(|error| message!("error-impossible-position", cause = error.message()))?;
    match position.parse_move(text) {
        Ok(mv) => Ok(PlayedMove::new(position, Some(mv))),
        Err(refusal) => Err(refusal.diagnostic().wording.whole_message()),
    }
}

impl Position {
    /// The smallest changes of house rules under which a move would be decided otherwise.
    pub fn other_rulings(&self, text: &str) -> Vec<Ruling> {
        let usual = Ruling::new(self, self.house_rules(), text).effect();
        let mut rulings: Vec<_> = HouseRules::all()
            .map(|house| Ruling::new(self, house, text))
            .filter(|ruling| ruling.effect() != usual)
            .collect();
        let all: Vec<_> = rulings.iter().map(|ruling| ruling.changes).collect();
        rulings.retain(|ruling| !all.iter().any(|fewer| fewer.is_part_of(ruling.changes)));
        rulings
    }
}
