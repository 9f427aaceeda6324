//! The flags that several commands share.

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, ValueEnum};
use itertools::Itertools;
use portalchess::{
    Audience, Code, Game, HouseRules, Language, Locale, Notation, Palette, ReadOptions, Record,
    Style,
};

use super::{Console, locale};

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
#[command(mut_args = |arg| arg.global(true).hide_short_help(true))]
pub struct Options {
    /// House rules, such as "blocked=stop promotion=queen"; a game's Rules tag wins
    #[arg(long, value_name = "RULES")]
    pub rules: Option<HouseRules>,
    /// The language of messages, such as en or pl [default: the system's, but English for programs]
    #[arg(long)]
    pub lang: Option<Locale>,
    /// The piece letters that are read; a game's Pieces tag wins
    #[arg(long, value_name = "LANG", value_parser = language(), ignore_case = true)]
    input_pieces: Option<Language>,
    /// The encoding of the input, such as windows-1250
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<ReadOptions>,
    /// Silence one kind of warning; null-move lets a main line pass, unchecked-moves lets prose
    /// quote moves, and unsupported-variant skips such games
    #[arg(long, value_name = "CODE", value_parser = allowable, value_delimiter = ',')]
    allow: Vec<Code>,
    /// Exit with 1 after a warning too
    #[arg(long)]
    pub strict: bool,
    /// When to use colour; auto follows the terminal and NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
}

impl Options {
    pub fn reading(&self) -> ReadOptions {
        let options = (self.encoding.unwrap_or_default())
            .house_rules(self.rules.unwrap_or_default())
            .language(self.input_pieces.unwrap_or_default())
            .audience(Audience::CommandLine)
            .locale(locale::get());
        self.allow.iter().copied().fold(options, ReadOptions::allow)
    }

    /// The letters of moves that go on from `game`: its own, unless the flag names others.
    pub fn letters_of(&self, game: &Game) -> Language {
        self.input_pieces.unwrap_or(game.language())
    }

    /// How such moves are read.
    pub fn typing_in(&self, game: &Game) -> ReadOptions {
        self.reading().language(self.letters_of(game))
    }

    /// The flags that are given, and that a tag of `record` contradicts.
    pub fn overruled_by(&self, record: &Record) -> impl Iterator<Item = Overruled> {
        let rules = Overruled::find("Rules", "--rules", self.rules, record);
        let pieces = Overruled::find("Pieces", "--input-pieces", self.input_pieces, record);
        rules.into_iter().chain(pieces)
    }
}

/// A flag that a game's tag overrules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Overruled {
    pub tag: &'static str,
    pub flag: &'static str,
}

impl Overruled {
    fn find<T: FromStr + PartialEq>(
        tag: &'static str,
        flag: &'static str,
        given: Option<T>,
        record: &Record,
    ) -> Option<Overruled> {
        (given? != record.tag(tag)?.parse().ok()?).then_some(Overruled { tag, flag })
    }
}

#[derive(Clone, Copy, Args)]
pub struct Pieces {
    /// The piece letters to write
    #[arg(long, value_name = "LANG", value_parser = style(), ignore_case = true)]
    pieces: Option<Style>,
}

impl Pieces {
    /// English, unless the flag is given.
    pub fn style(&self) -> Style {
        self.style_or(Language::English)
    }

    pub fn chosen(&self) -> Option<Style> {
        self.pieces
    }

    pub fn style_or(&self, language: Language) -> Style {
        self.pieces.unwrap_or(Style::default().language(language))
    }
}

fn style() -> impl TypedValueParser<Value = Style> {
    let names = Language::all()
        .map(|language| language.code())
        .chain(["figurine"]);
    PossibleValuesParser::new(names).map(|name| match name.parse() {
        Ok(language) => Style::default().language(language),
        Err(_) => Style::default().figurines(),
    })
}

fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::code))
        .try_map(|code| code.parse::<Language>())
}

fn encoding(name: &str) -> Result<ReadOptions, &'static str> {
    ReadOptions::default()
        .encoding(name)
        .ok_or("try a name such as windows-1250, iso-8859-2 or utf-16le")
}

fn allowable(name: &str) -> Result<Code, String> {
    let can_allow = |code: &Code| {
        !code.is_error()
            || matches!(
                code,
                Code::UnsupportedVariant | Code::NullMove | Code::UncheckedMoves
            )
    };
    let mut names = Code::ALL.iter().copied().filter(can_allow);
    Code::named(name)
        .filter(can_allow)
        .ok_or_else(|| format!("the codes that can be allowed are {}", names.join(", ")))
}

/// The values of a command's `--format`.
pub trait Formats: ValueEnum + Copy + PartialEq + Send + Sync + 'static {
    const DEFAULT: &'static str = "text";
    const JSON: Self;
}

impl Formats for TextOrJson {
    const JSON: TextOrJson = TextOrJson::Json;
}

impl Formats for ReportFormat {
    const JSON: ReportFormat = ReportFormat::Json;
}

#[derive(Args)]
pub struct Format<F: Formats = TextOrJson> {
    /// What to print
    #[arg(long, value_enum, default_value = F::DEFAULT)]
    format: F,
    /// Short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

impl<F: Formats> Format<F> {
    pub fn get(&self) -> F {
        if self.json { F::JSON } else { self.format }
    }

    pub fn is_json(&self) -> bool {
        self.get() == F::JSON
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    Text,
    Short,
    Json,
    Github,
}

impl ReportFormat {
    /// Prints the counts at the end of a run. Where a program reads each line, they stand aside.
    pub fn summarize(self, summary: impl Fn(Palette) -> String, console: &mut Console) {
        match self {
            ReportFormat::Text | ReportFormat::Github => console.print(summary(console.palette)),
            ReportFormat::Short => summary(Palette::Plain)
                .lines()
                .for_each(|line| console.remark(line)),
            ReportFormat::Json => {}
        }
    }
}

/// A whole number in `range`, with a message in plain words.
pub fn number<T: TryFrom<u64>>(
    range: RangeInclusive<u64>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        let number = number.and_then(|number| T::try_from(number).ok());
        number.ok_or_else(|| match (range.start(), *range.end()) {
            (least, u64::MAX) => {
                format!("it must be a whole number from {least}, of at most 19 digits")
            }
            (least, most) => format!("it must be a whole number from {least} to {most}"),
        })
    }
}

pub fn notation() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(["algebraic", "coordinate"]).map(|name| match &*name {
        "algebraic" => Notation::Algebraic,
        _ => Notation::Coordinate,
    })
}
