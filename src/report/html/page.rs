//! What stands around the games: the style, the script, its messages and the rules.

use super::escape::Escaped;
use super::words::phrases;
use crate::diagnostic::RuleId;
use crate::message::{Locale, Message};
use crate::report::svg;

macro_rules! web_files {
    ($($path:literal,)*) => {
        &[$(include_str!(concat!("../../../web/", $path))),*]
    };
}

const STYLES: &[&str] = web_files![
    "shared/base.css",
    "shared/board.css",
    "shared/stage.css",
    "shared/move-list.css",
    "shared/graph.css",
    "replay/page.css",
];

/// Each comes after those that it imports.
const MODULES: &[&str] = web_files![
    "shared/phrase.js",
    "shared/dom.js",
    "shared/fen.js",
    "shared/route.js",
    "shared/board.js",
    "shared/legend.js",
    "shared/tree.js",
    "shared/notes.js",
    "shared/move-list.js",
    "shared/caption.js",
    "shared/stage.js",
    "shared/viewer.js",
    "shared/graph.js",
    "shared/filter.js",
    "shared/picker.js",
    "replay/wording.js",
    "replay/words.js",
    "replay/read.js",
    "replay/address.js",
    "replay/about.js",
    "replay/screen.js",
    "replay/main.js",
];

/// The script's messages, and the values that they take, are those of the English file.
const MESSAGES: &str = include_str!("../../../locales/en/page.ftl");

/// The page up to its games.
pub fn opening(locale: Locale) -> String {
    let rules: String = RuleId::all().map(|id| rule(id, locale)).collect();
    let phrases: Vec<_> = phrases().iter().map(|it| locale.say(it)).collect();
    let mut page = include_str!("../../../web/replay/page.html").to_owned();
    let mut table = String::new();
    for (id, words) in messages(locale) {
        let words = Escaped(&words).to_string();
        page = page.replace(&format!("{{{id}}}"), &words);
        table += &format!("<i id={id}>{words}</i>");
    }
    page.replace("{lang}", &locale.to_string())
        .replace("<!-- messages -->", &table)
        .replace("<!-- shapes -->", svg::SHAPES)
        .replace("<!-- rules -->", &rules)
        .replace("{phrases}", &Escaped(&phrases.join("|")).to_string())
        .replace("/* style */", &joined(STYLES))
        .replace("/* script */", &joined(MODULES))
}

/// Each message by its ID, with stand-ins such as `{count}` for its values. The page has no Fluent.
fn messages(locale: Locale) -> impl Iterator<Item = (&'static str, String)> {
    let entries = MESSAGES.lines().filter(|line| line.starts_with("page-"));
    let entries = entries.filter_map(|line| line.split_once(" = "));
    entries.map(move |(id, pattern)| {
        let values = pattern.split('$').skip(1);
        let names = values.filter_map(|rest| rest.split(' ').next());
        let stand_in = |message: Message, name| message.with(name, format!("{{{name}}}"));
        (id, locale.say(&names.fold(Message::new(id), stand_in)))
    })
}

/// The page after its games.
pub fn closing() -> &'static str {
    "</body>\n</html>\n"
}

fn rule(rule: RuleId, locale: Locale) -> String {
    format!("<dt>{rule}<dd>{}", Escaped(&locale.say(&rule.message())))
}

/// Source files as one, without their imports, exports, comments and indentation. This spares
/// `cargo install` a bundler, but the modules' top-level names must all differ.
fn joined(files: &[&str]) -> String {
    let mut text = String::new();
    let mut lines = files.iter().flat_map(|file| file.lines()).map(str::trim);
    while let Some(line) = lines.next() {
        let is_block_comment = line.starts_with("/*") && !line.contains("*/ ");
        if line.starts_with("import ") || is_block_comment {
            let end = if is_block_comment { "*/" } else { ";" };
            if !line.ends_with(end) {
                lines.find(|line| line.ends_with(end));
            }
        } else if !line.is_empty() && !line.starts_with("//") {
            text.push_str(line.strip_prefix("export ").unwrap_or(line));
            text.push('\n');
        }
    }
    text
}
