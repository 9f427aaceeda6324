//! The starting position that a game's tags give.

use super::{Fault, Findings};
use crate::board::{Board, Color};
use crate::diagnostic::Span;
use crate::message;
use crate::message::Message;
use crate::notation::ppgn::{GameText, Tag, TagName, Token, TokenKind, Variant, portals_value};
use crate::notation::{Fen, FenError, Language};
use crate::rules::{HouseRules, Portals, Position};

/// Where a game's house rules come from.
#[derive(Clone, Copy, Debug)]
pub enum HouseChoice {
    /// From its `Rules` tag, or else these.
    TagOr(HouseRules),
    /// These, whatever the tag says.
    Imposed(HouseRules),
}

impl Default for HouseChoice {
    fn default() -> HouseChoice {
        HouseChoice::TagOr(HouseRules::default())
    }
}

type Failure = (Span, Fault);

/// The value of a `tag` in the `whole` text.
#[derive(Clone, Copy)]
struct Value<'a> {
    tag: Token,
    whole: &'a str,
}

impl<'a> Value<'a> {
    fn text(self) -> &'a str {
        Tag::raw_value(self.tag, self.whole)
    }

    fn span(self) -> Span {
        match self.text() {
            "" => self.tag.span,
            text => Span::of(text, self.whole),
        }
    }

    fn bad(self, why: Message) -> Failure {
        (self.span(), Fault::BadTag(why.into()))
    }

    fn bad_fen(self, error: FenError) -> Failure {
        let span = match error.place() {
            place if place.range().is_empty() => self.span(),
            place => place.shifted(self.span().start()),
        };
        (span, Fault::BadFen(error.message().into()))
    }
}

/// The tags that decide how a game is played.
#[derive(Default)]
struct Header<'a> {
    variant: Option<Value<'a>>,
    portals: Option<Value<'a>>,
    fen: Option<Value<'a>>,
    rules: Option<Value<'a>>,
    pieces: Option<Value<'a>>,
    result: Option<Value<'a>>,
}

impl<'a> Header<'a> {
    fn read(
        game: &GameText<'a>,
        choice: HouseChoice,
        findings: &mut Findings,
    ) -> Result<Header<'a>, Failure> {
        let (mut header, whole) = (Header::default(), game.text);
        for &token in game.head() {
            let slot = match token.kind {
                TokenKind::Tag(TagName::Variant) => &mut header.variant,
                TokenKind::Tag(TagName::Portals) => &mut header.portals,
                TokenKind::Tag(TagName::Fen) => &mut header.fen,
                TokenKind::Tag(TagName::Rules) if matches!(choice, HouseChoice::TagOr(_)) => {
                    &mut header.rules
                }
                TokenKind::Tag(TagName::Pieces) => &mut header.pieces,
                TokenKind::Tag(TagName::Result) => &mut header.result,
                TokenKind::MalformedTag if decides_play(token.span.text(game.text)) => {
                    return Err((token.span, Fault::MalformedTag));
                }
                TokenKind::MalformedTag => {
                    findings.add_at(token.span, Fault::MalformedTag);
                    continue;
                }
                _ => continue,
            };
            let value = Value { tag: token, whole };
            if let Some(earlier) = slot.replace(value)
                && !earlier
                    .text()
                    .trim()
                    .eq_ignore_ascii_case(value.text().trim())
            {
                return Err(value.bad(message!("fault-tag-twice")));
            }
        }
        Ok(header)
    }
}

/// Whether a malformed tag is, or has swallowed, one without which the moves cannot be judged.
fn decides_play(malformed: &str) -> bool {
    use TagName::{Fen, Pieces, Portals, Rules, Variant};
    malformed.match_indices('[').any(|(at, _)| {
        let name = TagName::after_bracket(&malformed[at..]);
        matches!(name, Variant | Portals | Fen | Rules | Pieces)
    })
}

/// The position that the tags give, or the fault that keeps them from giving one. Their other faults
/// are added to `findings`.
pub(super) fn starting_position(
    game: &GameText<'_>,
    choice: HouseChoice,
    findings: &mut Findings,
) -> Result<Position, Failure> {
    // The other tags of another variant need not make sense here.
    let whole = game.text;
    let named = game.tag(TagName::Variant).map(|tag| Value { tag, whole });
    let variant = named.and_then(|value| Variant::named(value.text()));
    if let (Some(value), None) = (named, variant)
        && !Variant::is_left_open(value.text())
    {
        return Err((value.span(), Fault::UnsupportedVariant));
    }
    let header = Header::read(game, choice, findings)?;
    // Most games have no tag that tells their variant, and are spared another look at their tags.
    let deciding = match header.variant.or(header.portals).or(header.fen) {
        Some(_) => game.tokens,
        None => &game.tokens[game.movetext.start..],
    };
    let is_portal_chess = || Variant::of_game(deciding, whole) == Variant::Portal;
    // Other programs have tags of these names too, such as `[Rules "FIDE"]` and `[Pieces "32"]`.
    let (HouseChoice::TagOr(fallback) | HouseChoice::Imposed(fallback)) = choice;
    let rules = header.rules.map(|it| (it, it.text().parse::<HouseRules>()));
    let house = match rules {
        Some((_, Ok(house))) => house,
        Some((value, Err(error))) if is_portal_chess() => return Err(value.bad(error.message())),
        _ => fallback,
    };
    if let Some(value) = header.pieces
        && let Err(error) = value.text().parse::<Language>()
        && (is_portal_chess() || names_language(value.text().trim()))
    {
        return Err(value.bad(error.message()));
    }
    let read_fen =
        |value: Value<'_>| Fen::parse(value.text()).map_err(|error| value.bad_fen(error));
    let fen = header.fen.map(read_fen).transpose()?;

    let portals = match (header.portals, &fen) {
        (Some(value), _) => {
            tagged_portals(value.text(), fen.as_ref(), house).map_err(|why| value.bad(why))?
        }
        (None, Some(fen)) if fen.portal_field.is_some() => fen.setup.portals,
        _ if variant == Some(Variant::Portal) || is_portal_chess() => Portals::Unplaced,
        _ => Portals::Absent,
    };
    if let (Some(value), Some(variant)) = (named, variant)
        && (variant == Variant::Portal) == (portals == Portals::Absent)
    {
        let id = match variant {
            Variant::Chess960 => return Err((value.span(), Fault::Chess960WithPortals)),
            Variant::Portal => "fault-variant-without-portals",
            Variant::Orthodox => "fault-variant-with-portals",
        };
        return Err(value.bad(message!(id, variant = variant.name())));
    }

    let (Some(value), Some(fen)) = (header.fen, fen) else {
        let start = Position::opening(portals, house);
        return Ok(match variant {
            Some(Variant::Chess960) => start.in_chess960(),
            _ => start,
        });
    };
    let fen = fen.in_game(variant, portals);
    let (position, dropped) = fen.position(house).map_err(|error| value.bad_fen(error))?;
    for (part, span) in dropped {
        findings.add_at(span.shifted(value.span().start()), Fault::FenRepaired(part));
    }
    Ok(position)
}

/// Whether the value of a `Pieces` tag is meant as a language: it is a code, or the name of one.
fn names_language(value: &str) -> bool {
    let is_code = matches!(value.len(), 2 | 3) && value.chars().all(char::is_alphabetic);
    is_code || Language::all().any(|language| language.to_string().eq_ignore_ascii_case(value))
}

/// The portals that the `value` of a `Portals` tag gives.
fn tagged_portals(value: &str, fen: Option<&Fen>, house: HouseRules) -> Result<Portals, Message> {
    let squares = portals_value(value).ok_or_else(|| message!("fault-portals-tag"))?;
    let portals = Portals::Placed(squares);
    match fen {
        Some(fen) if fen.portal_field.is_some() && fen.setup.portals != portals => {
            return Err(message!("fault-portals-differ"));
        }
        Some(fen) if fen.portal_field.is_some() || fen.setup.board != Board::START => {
            return Ok(portals);
        }
        _ => {}
    }
    // In the usual start, each portal stands where it could be placed.
    for (color, square) in Color::ALL.into_iter().zip(squares) {
        let rank = house.placement_rank(color);
        if square.rank() != rank {
            let rank = rank.digit();
            return Err(message!("fault-portal-rank", color, rank, square));
        }
    }
    Ok(portals)
}
