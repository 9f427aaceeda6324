//! What stands around the games: the style, the script and the rules.

use super::escape::Escaped;
use super::words::phrases;
use crate::diagnostic::RuleId;
use crate::message::Locale;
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
    "replay/page.css",
];

/// Each comes after those that it imports.
const MODULES: &[&str] = web_files![
    "shared/messages.js",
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
    "shared/filter.js",
    "shared/picker.js",
    "replay/words.js",
    "replay/read.js",
    "replay/address.js",
    "replay/about.js",
    "replay/screen.js",
    "replay/main.js",
];

/// The page up to its games.
pub fn opening(locale: Locale) -> String {
    let rules: String = RuleId::all().map(|id| rule(id, locale)).collect();
    let phrases: Vec<_> = phrases().iter().map(|it| locale.say(it)).collect();
    include_str!("../../../web/replay/page.html")
        .replace("<!-- shapes -->", svg::SHAPES)
        .replace("<!-- rules -->", &rules)
        .replace("{phrases}", &Escaped(&phrases.join("|")).to_string())
        .replace("/* style */", &joined(STYLES))
        .replace("/* script */", &joined(MODULES))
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
