//! A diagnostic for people.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::AnsiColor;
use portalchess::{
    Code, Diagnostic, Diagram, Excerpt, Location, Palette, Position, Severity, Value, printable,
};

use crate::cli::locale;

/// The codes for which a diagram would show nothing.
const IS_ABOUT_TEXT: [Code; 3] = [Code::StrayText, Code::GuessedEncoding, Code::Limit];

/// Where a diagnostic's text came from.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    /// A file, or the argument that was typed.
    pub source: &'a str,
    pub game: Option<u64>,
}

impl<'a> Place<'a> {
    pub fn typed(source: &'a str) -> Place<'a> {
        Place { source, game: None }
    }
}

/// The lines under the source: the rules cited, then the help.
pub fn notes(diagnostic: &Diagnostic) -> Vec<(String, String)> {
    let mut notes = Vec::new();
    for rule in diagnostic.rules() {
        let heading = say!("cli-rule", rule = Value::text(rule));
        notes.push((heading, locale::say(&rule.message())));
    }
    for help in diagnostic.help() {
        notes.push((say!("cli-help"), help.clone()));
    }
    notes
}

/// `error[code]: words`.
pub fn headed(code: Code, words: &str) -> String {
    format!("{}[{code}]: {words}", locale::heading(code.severity()))
}

/// A diagnostic's place, heading and message.
pub fn one_line(diagnostic: &Diagnostic) -> String {
    let words = headed(diagnostic.code(), diagnostic.message());
    format!("{}: {words}", diagnostic.location())
}

/// The message, the source line with the token marked, and the notes.
pub fn message(diagnostic: &Diagnostic, place: Place<'_>, palette: Palette) -> String {
    let level = match diagnostic.severity() {
        Severity::Error => Level::ERROR,
        _ => Level::WARNING,
    };
    let quotation = Quotation {
        level: level.with_name(locale::heading(diagnostic.severity())),
        id: diagnostic.code().name(),
        message: diagnostic.message(),
        label: diagnostic.label(),
        notes: notes(diagnostic),
        excerpt: diagnostic.excerpt(),
        location: diagnostic.location(),
    };
    quote(quotation, place.source, palette)
}

/// Words about a place in a text, under the heading `level[id]`.
pub struct Quotation<'a> {
    pub level: Level<'a>,
    pub id: &'a str,
    pub message: &'a str,
    pub label: Option<&'a str>,
    /// Each with its heading.
    pub notes: Vec<(String, String)>,
    pub excerpt: &'a Excerpt,
    pub location: Location,
}

pub fn quote(quotation: Quotation<'_>, source: &str, palette: Palette) -> String {
    let (excerpt, location) = (quotation.excerpt, quotation.location);
    // Stand-ins go character for character, so the token is found again by counting them.
    let line = printable(&excerpt.text);
    let offset = |at: usize| {
        let before = excerpt.text[..at].chars().count();
        line.chars().take(before).map(char::len_utf8).sum()
    };
    let annotation = AnnotationKind::Primary
        .span(offset(excerpt.token.start)..offset(excerpt.token.end))
        .label(quotation.label.map(printable));
    let snippet = Snippet::source(line.as_str())
        .line_start(location.line as usize)
        .annotation(annotation);

    let title = quotation.level.primary_title(printable(quotation.message));
    let notes = quotation.notes.into_iter();
    let group = title
        .id(quotation.id)
        .elements((!line.is_empty()).then_some(snippet))
        .elements(notes.map(|(name, note)| Level::NOTE.with_name(name).message(printable(&note))));
    let renderer = match palette {
        Palette::Colored => Renderer::styled(),
        Palette::Plain => Renderer::plain(),
    };
    let mut text = renderer.term_width(1000).render(&[group]) + "\n";

    // The renderer would count the column from the start of the excerpt, which may be a window of
    // the line.
    if let Some(title_end) = text.find('\n').filter(|_| !source.is_empty()) {
        let arrow = palette.paint(AnsiColor::BrightBlue.on_default().bold(), "-->");
        let indent = " ".repeat(location.line.to_string().len());
        let source = printable(source);
        text.insert_str(title_end, &format!("\n{indent}{arrow} {source}:{location}"));
    }
    text
}

/// The message with a diagram of the position under it, and a blank line.
pub fn diagnostic(diagnostic: &Diagnostic, place: Place<'_>, palette: Palette) -> String {
    let text = message(diagnostic, place, palette) + "\n";
    let is_about_text = IS_ABOUT_TEXT.contains(&diagnostic.code());
    let Some(position) = diagnostic.position().filter(|_| !is_about_text) else {
        return text;
    };
    let mut notes = Vec::new();
    if diagnostic.squares().next().is_some() {
        notes.push(format!(" *  {}", say!("cli-legend-named")));
    }
    if let Some(game) = place.game {
        let number = position.fullmove_number();
        notes.push(say!("cli-legend-place", game, number));
    }
    let diagram = Diagram::new(position).marking(diagnostic.squares());
    text + &indented(&diagram, &notes, palette) + "\n"
}

/// A board with its FEN below, as it stands under a message.
pub fn position(position: &Position, palette: Palette) -> String {
    let diagram = indented(&Diagram::new(position), &[], palette);
    format!("\n{diagram}    {position}\n")
}

/// A board as it stands under a message.
pub fn indented(diagram: &Diagram, notes: &[String], palette: Palette) -> String {
    let text = diagram.in_locale(locale::get()).text(notes, palette);
    text.lines().flat_map(|line| ["    ", line, "\n"]).collect()
}
