//! The one language in which a run speaks.

use std::env;
use std::sync::OnceLock;

use portalchess::{Locale, Message, Severity};

static LOCALE: OnceLock<Locale> = OnceLock::new();

/// Like `message!`, but in words.
macro_rules! say {
    ($($message:tt)*) => {
        $crate::cli::locale::say(&portalchess::message!($($message)*))
    };
}

/// Like `say!`, but as the reason why a command cannot run.
macro_rules! cannot_run {
    ($($message:tt)*) => {
        $crate::cli::Halt::CannotRun(say!($($message)*))
    };
}

pub fn set(locale: Locale) {
    _ = LOCALE.set(locale);
}

pub fn get() -> Locale {
    LOCALE.get().copied().unwrap_or_default()
}

pub fn say(message: &Message) -> String {
    get().say(message)
}

/// The user's language, as gettext chooses it. `sys_locale` alone would fall back from `LC_ALL` to
/// `LANG`, and let `LANGUAGE` win over `C`.
pub fn of_system() -> Locale {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let chosen = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(variable);
    let known = match chosen {
        Some(tag) if matches!(tag.split('.').next(), Some("C" | "POSIX")) => None,
        Some(tag) => {
            let preferred = variable("LANGUAGE").unwrap_or_default();
            let mut tags = preferred.split(':').chain([&*tag]);
            tags.find_map(|tag| tag.parse().ok())
        }
        None => sys_locale::get_locales().find_map(|tag| tag.parse().ok()),
    };
    known.unwrap_or_default()
}

pub fn heading(severity: Severity) -> String {
    match severity {
        Severity::Error => say!("cli-error"),
        _ => say!("cli-warning"),
    }
}

/// A number to one decimal place.
pub fn decimal(number: f64) -> String {
    format!("{number:.1}").replace('.', &say!("cli-decimal-point"))
}

/// Whether `typed` is the prompt's command with this `id`. The English one works in every language.
pub fn is_word(typed: &str, id: &'static str) -> bool {
    say!(id) == typed || Locale::ENGLISH.say(&Message::new(id)) == typed
}
