//! A diagnostic for people.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::AnsiColor;
use portalchess::{
    Code, Diagnostic, Diagram, Excerpt, Location, Palette, Severity, Value, printable,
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
    let rules = diagnostic.rules().map(|rule| {
        (
            say!("cli-rule", rule = Value::text(rule)),
            locale::say(&rule.message()),
        )
    });
    let help = diagnostic
        .help()
        .iter()
        .map(|help| (say!("cli-help"), help.clone()));
    rules.chain(help).collect()
}

/// `error[code]: words`.
pub fn headed(code: Code, words: &str) -> String {
    format!("{}[{code}]: {words}", locale::heading(code.severity()))
}

/// Its place, its heading and its message.
pub fn one_line(diagnostic: &Diagnostic) -> String {
    format!(
        "{}: {}",
        diagnostic.location(),
        headed(diagnostic.code(), diagnostic.message())
    )
}

/// The message, the source line with the token marked, and the notes.
pub fn message(diagnostic: &Diagnostic, place: Place<'_>, palette: Palette) -> String {
    let level = match diagnostic.code().severity() {
        Severity::Error => Level::ERROR,
        _ => Level::WARNING,
    };
    let quotation = Quotation {
        id: diagnostic.code().name().into(),
        message: diagnostic.message().into(),
        label: diagnostic.label().map(String::from),
        notes: notes(diagnostic),
        excerpt: diagnostic.excerpt().clone(),
        location: diagnostic.location(),
    };
    let heading = locale::heading(diagnostic.severity());
    titled(level.with_name(heading), &quotation, place, palette)
}

/// Words about a place in a text.
pub struct Quotation {
    pub id: String,
    pub message: String,
    pub label: Option<String>,
    /// Each with its heading.
    pub notes: Vec<(String, String)>,
    pub excerpt: Excerpt,
    pub location: Location,
}

/// The same for any words, under the heading `level[id]`.
pub fn titled(
    level: Level<'_>,
    quotation: &Quotation,
    place: Place<'_>,
    palette: Palette,
) -> String {
    let (excerpt, location) = (&quotation.excerpt, quotation.location);
    // Stand-ins go character for character, so the token is found again by counting them.
    let line = printable(&excerpt.text);
    let offset = |at: usize| {
        line.char_indices()
            .nth(excerpt.text[..at].chars().count())
            .map_or(line.len(), |(at, _)| at)
    };
    let label = quotation.label.as_deref().map(printable);
    let annotation = AnnotationKind::Primary
        .span(offset(excerpt.token.start)..offset(excerpt.token.end))
        .label(label);
    let snippet = Snippet::source(line.as_str())
        .line_start(location.line as usize)
        .annotation(annotation);

    let notes = quotation.notes.iter().map(|(name, note)| {
        Level::NOTE
            .with_name(name.as_str())
            .message(printable(note))
    });
    let group = (level
        .primary_title(printable(&quotation.message))
        .id(&quotation.id))
    .elements((!line.is_empty()).then_some(snippet))
    .elements(notes);
    let renderer = if palette == Palette::Colored {
        Renderer::styled()
    } else {
        Renderer::plain()
    };
    let mut text = renderer.term_width(1000).render(&[group]) + "\n";

    // The renderer would count the column from the start of the excerpt, which may be a window of
    // the line.
    if let Some(title_end) = text.find('\n').filter(|_| !place.source.is_empty()) {
        let arrow = palette.paint(AnsiColor::BrightBlue.on_default().bold(), "-->");
        let indent = " ".repeat(location.line.to_string().len());
        let source = printable(place.source);
        text.insert_str(title_end, &format!("\n{indent}{arrow} {source}:{location}"));
    }
    text
}

/// The message with a diagram of the position under it, and a blank line.
pub fn diagnostic(diagnostic: &Diagnostic, place: Place<'_>, palette: Palette) -> String {
    let mut text = message(diagnostic, place, palette) + "\n";
    if let Some(position) = diagnostic
        .position()
        .filter(|_| !IS_ABOUT_TEXT.contains(&diagnostic.code()))
    {
        let diagram = Diagram::new(position).marking(diagnostic.squares());
        let marked = diagnostic
            .squares()
            .next()
            .map(|_| format!(" *  {}", say!("cli-legend-named")));
        let number = position.fullmove_number();
        let whereabouts = place
            .game
            .map(|game| say!("cli-legend-place", game, number));
        let notes: Vec<_> = marked.into_iter().chain(whereabouts).collect();
        text.push_str(&indented(&diagram, &notes, palette));
        text.push('\n');
    }
    text
}

/// A board as it stands under a message.
pub fn indented(diagram: &Diagram, notes: &[String], palette: Palette) -> String {
    let text = diagram.in_locale(locale::get()).text(notes, palette);
    text.lines().flat_map(|line| ["    ", line, "\n"]).collect()
}
