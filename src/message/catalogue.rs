//! The Fluent files of `locales`. Each is parsed when one of its messages is first needed.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentMessage, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;

use super::{Locale, Message, Value};
use crate::message;

/// English in wide letters, which shows any word that does not come from the catalogue.
pub const MADE_UP: &str = "qps";

type Bundle = FluentBundle<FluentResource>;

struct File {
    locale: Locale,
    name: &'static str,
    text: &'static str,
    bundle: OnceLock<Bundle>,
}

include!(concat!(env!("OUT_DIR"), "/locales.rs"));

impl File {
    const fn new(tag: &'static str, name: &'static str, text: &'static str) -> File {
        File {
            locale: Locale(tag),
            name,
            text,
            bundle: OnceLock::new(),
        }
    }

    fn fill(&self, pattern: &Pattern<&str>, message: &Message) -> String {
        let values = message.values.iter();
        let values = values.map(|(name, it)| (*name, fluent_value(it, self.locale)));
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let words = bundle.format_pattern(pattern, Some(&values.collect()), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        words.into()
    }

    fn bundle(&self) -> &Bundle {
        self.bundle.get_or_init(|| self.parse())
    }

    fn parse(&self) -> Bundle {
        let locale = self.locale;
        let mut bundle = Bundle::new_concurrent(vec![locale.0.parse().unwrap_or_default()]);
        // Terminals show the marks that isolate values for right-to-left scripts.
        bundle.set_use_isolating(false);
        bundle.set_transform((locale.0 == MADE_UP).then_some(widened));
        // An entry with a syntax error is left out, and a test names it.
        let resource = FluentResource::try_new(self.text.into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound, _)| sound));
        _ = bundle.add_function("FORM", form);
        _ = bundle.add_function("NUMBER", move |values, _| grouped(values, locale));
        bundle
    }
}

pub fn locales() -> impl Iterator<Item = Locale> {
    let words = FILES.iter().filter(|file| file.name == "word");
    words.map(|file| file.locale)
}

fn own_entry(locale: Locale, id: &str) -> Option<(&'static File, FluentMessage<'static>)> {
    let (name, _) = id.split_once('-')?;
    let is_wanted = |file: &&File| file.name == name && file.locale == locale;
    let file = FILES.iter().find(is_wanted)?;
    Some((file, file.bundle().get_message(id)?))
}

/// The entry with this ID and its file, in English if `locale` lacks it.
fn entry(locale: Locale, id: &str) -> Option<(&'static File, FluentMessage<'static>)> {
    own_entry(locale, id).or_else(|| own_entry(Locale::ENGLISH, id))
}

impl Locale {
    /// The message in words. One that this language lacks is in English.
    pub fn say(self, message: &Message) -> String {
        let found = entry(self, &message.id);
        let words = found.and_then(|(file, entry)| Some(file.fill(entry.value()?, message)));
        debug_assert!(words.is_some(), "there is no message {}", message.id);
        words.unwrap_or_else(|| message.id.to_string())
    }

    /// The message's attributes whose names start with `prefix`, but for those that come out empty.
    pub(crate) fn attributes(self, message: &Message, prefix: &str) -> Vec<String> {
        let Some((file, entry)) = entry(self, &message.id) else {
            return Vec::new();
        };
        let wanted = entry.attributes().filter(|it| it.id().starts_with(prefix));
        let worded = wanted.map(|attribute| file.fill(attribute.value(), message));
        worded.filter(|words| !words.is_empty()).collect()
    }

    /// Whether this language has the message.
    pub fn has(self, message: &Message) -> bool {
        own_entry(self, &message.id).is_some()
    }
}

fn fluent_value(value: &Value, locale: Locale) -> FluentValue<'_> {
    match value {
        Value::Count(count) => count.into(),
        Value::Word(name) => {
            let id = format!("word-{name}");
            FluentValue::Custom(Box::new(Word { id, locale }))
        }
        _ => worded(value, locale).into(),
    }
}

fn worded(value: &Value, locale: Locale) -> Cow<'_, str> {
    let listed = |id, items: &[Value]| {
        let mut items: Vec<_> = items.iter().map(|item| worded(item, locale)).collect();
        let last = items.pop().unwrap_or_default().into_owned();
        if items.is_empty() {
            return last;
        }
        locale.say(&message!(id, others = items.join(", "), last))
    };
    match value {
        Value::Text(text) => text.into(),
        Value::Square(square) => square.to_string().into(),
        Value::Count(count) => count.to_string().into(),
        Value::Word(name) => locale.say(&message!(format!("word-{name}"))).into(),
        Value::Clause(clause) => locale.say(clause).into(),
        Value::All(items) => listed("word-and", items).into(),
        Value::Any(items) => listed("word-or", items).into(),
    }
}

/// An entry of `word.ftl`.
#[derive(Clone, Debug, PartialEq)]
struct Word {
    id: String,
    locale: Locale,
}

impl Word {
    /// Its attribute of this name, or else the word itself.
    fn form(&self, name: &str) -> Cow<'static, str> {
        let form = entry(self.locale, &self.id).and_then(|(file, entry)| {
            let attribute = entry.get_attribute(name).map(|it| it.value());
            let pattern = attribute.or(entry.value())?;
            Some(file.bundle().format_pattern(pattern, None, &mut Vec::new()))
        });
        form.unwrap_or_else(|| self.id.clone().into())
    }
}

impl FluentType for Word {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.form("")
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.form("")
    }
}

/// `FORM($piece, "acc")`.
fn form<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Custom(word), FluentValue::String(name)]
            if let Some(word) = word.as_ref().as_any().downcast_ref::<Word>() =>
        {
            word.form(name).into()
        }
        _ => FluentValue::Error,
    }
}

/// `NUMBER($count)`, which `fluent-bundle` would leave without its groups of digits.
fn grouped<'a>(values: &[FluentValue<'a>], locale: Locale) -> FluentValue<'a> {
    let [FluentValue::Number(number)] = values else {
        return FluentValue::Error;
    };
    let digits = number.as_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    let groups: Vec<_> = groups.map(String::from_utf8_lossy).collect();
    groups.join(&locale.say(&message!("word-thousands"))).into()
}

fn widened(text: &str) -> Cow<'_, str> {
    const TO_FULL_WIDTH: u32 = 'Ａ' as u32 - 'A' as u32;
    let wide =
        |c: char| char::from_u32(c as u32 + TO_FULL_WIDTH).filter(|_| c.is_ascii_alphabetic());
    text.chars().map(|c| wide(c).unwrap_or(c)).collect()
}
