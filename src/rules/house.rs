use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

use crate::message;
use crate::message::Message;

/// A ruling that players may read the other way. Each is named for what it does when switched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
#[non_exhaustive]
pub enum Switch {
    /// `placement=rank-4`
    BothPlaceOnRank4,
    /// `blocked=stop`
    BlockedPortalStops,
    /// `push-capture=no`
    NoPushCapture,
    /// `promotion=queen`
    QueenOnly,
    /// `blocked-step=illegal`
    NoBlockedStep,
    /// `step-capture=no`
    NoStepCapture,
}

impl Switch {
    /// Every switch, in the order in which they are written.
    pub const ALL: [Switch; 6] = *Switch::VARIANTS.as_array().unwrap();

    /// The name, then the default value and the other value.
    fn words(self) -> (&'static str, [&'static str; 2]) {
        match self {
            Switch::BothPlaceOnRank4 => ("placement", ["own-fourth", "rank-4"]),
            Switch::BlockedPortalStops => ("blocked", ["pass", "stop"]),
            Switch::NoPushCapture => ("push-capture", ["yes", "no"]),
            Switch::QueenOnly => ("promotion", ["any", "queen"]),
            Switch::NoBlockedStep => ("blocked-step", ["stay", "illegal"]),
            Switch::NoStepCapture => ("step-capture", ["yes", "no"]),
        }
    }

    #[inline]
    fn bit(self) -> u8 {
        1 << self as u8
    }

    /// Its name in a `Rules` tag, such as `blocked`.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// Its default value, and the other.
    pub fn values(self) -> [&'static str; 2] {
        self.words().1
    }

    /// `name=value`, with the value that this switch has in `house`.
    pub fn setting(self, house: HouseRules) -> String {
        let (name, values) = self.words();
        format!("{name}={}", values[usize::from(house.has(self))])
    }
}

/// A reading of the rules. It is parsed from and displayed as the switches that differ from the
/// default.
///
/// ```
/// use portalchess::HouseRules;
///
/// let house: HouseRules = "promotion=queen, blocked=stop, push-capture=yes".parse()?;
/// assert_eq!(house.to_string(), "blocked=stop promotion=queen");
/// # Ok::<(), portalchess::ParseHouseRulesError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules(u8);

const _: () = assert!(
    Switch::ALL.len() <= u8::BITS as usize,
    "HouseRules has one bit for each switch"
);

impl HouseRules {
    pub(crate) const READINGS: usize = 1 << Switch::ALL.len();

    /// Every reading, the default first.
    ///
    /// ```
    /// use portalchess::HouseRules;
    ///
    /// assert!(HouseRules::all().any(|house| house.to_string() == "blocked=stop"));
    /// ```
    pub fn all() -> impl Iterator<Item = HouseRules> {
        (0..=u8::MAX).take(Self::READINGS).map(HouseRules)
    }

    /// Whether `switch` has its other value, and not the default.
    #[inline]
    pub fn has(self, switch: Switch) -> bool {
        self.0 & switch.bit() != 0
    }

    pub(crate) fn toggled(self, switch: Switch) -> HouseRules {
        HouseRules(self.0 ^ switch.bit())
    }

    /// The switches that only one of the two has.
    pub(crate) fn differences(self, other: HouseRules) -> HouseRules {
        HouseRules(self.0 ^ other.0)
    }

    /// Whether `other` has all of these switches, and more.
    pub(crate) fn is_part_of(self, other: HouseRules) -> bool {
        self != other && self.0 & other.0 == self.0
    }

    /// Whether no switch differs from the default.
    pub fn is_default(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn switches(self) -> impl Iterator<Item = Switch> {
        Switch::ALL
            .into_iter()
            .filter(move |&switch| self.has(switch))
    }

    pub(crate) fn settings(self) -> Vec<String> {
        self.switches().map(|switch| switch.setting(self)).collect()
    }
}

impl fmt::Display for HouseRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.settings().join(" "))
    }
}

/// The text does not name house rules. The message says what would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseHouseRulesError(Message);

impl ParseHouseRulesError {
    /// The same for any language.
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

impl FromStr for HouseRules {
    type Err = ParseHouseRulesError;

    fn from_str(text: &str) -> Result<HouseRules, ParseHouseRulesError> {
        let (house, _) = HouseRules::parse(text).map_err(ParseHouseRulesError)?;
        Ok(house)
    }
}

impl HouseRules {
    /// The switches that a valid text names, with either value.
    pub(crate) fn named_in(text: &str) -> HouseRules {
        HouseRules::parse(text).map_or(HouseRules::default(), |(_, named)| named)
    }

    /// The reading, and the switches that are named.
    fn parse(text: &str) -> Result<(HouseRules, HouseRules), Message> {
        let mut house = HouseRules::default();
        let mut named = HouseRules::default();
        let settings = text.split(|c: char| c.is_whitespace() || c == ',');
        for setting in settings.filter(|word| !word.is_empty()) {
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            let is_named = |switch: &Switch| switch.name().eq_ignore_ascii_case(name);
            let Some(switch) = Switch::ALL.into_iter().find(is_named) else {
                let name = format!("{:?}", format!("{name:.40}"));
                let known = Switch::ALL.map(Switch::name).join(", ");
                return Err(message!("error-house-name", name, known));
            };
            let (name, [usual, other]) = switch.words();
            let switched = value.eq_ignore_ascii_case(other);
            if !switched && !value.eq_ignore_ascii_case(usual) {
                return Err(message!("error-house-value", name, usual, other));
            }
            if named.has(switch) && house.has(switch) != switched {
                return Err(message!("error-house-twice", name, usual, other));
            }
            named.0 |= switch.bit();
            if switched {
                house.0 |= switch.bit();
            }
        }
        Ok((house, named))
    }
}
