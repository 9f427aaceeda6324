//! A diagnostic for people.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::AnsiColor;

use super::{Diagram, Palette, board, printable};
use crate::diagnostic::{Code, Diagnostic, Excerpt, Location, Severity, Wording};
use crate::rules::Position;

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
pub fn notes(wording: &Wording) -> impl Iterator<Item = (String, &str)> {
    let rules = wording
        .rules
        .iter()
        .map(|rule| (format!("rule {rule}"), rule.gist()));
    rules.chain(
        wording
            .help
            .iter()
            .map(|help| ("help".into(), help.as_str())),
    )
}

/// `game 3, move 12`.
pub fn whereabouts(diagnostic: &Diagnostic, place: Place<'_>) -> Option<String> {
    let number = diagnostic.position.as_ref().map(Position::fullmove_number);
    place.game.map(|game| {
        number.map_or(format!("game {game}"), |number| {
            format!("game {game}, move {number}")
        })
    })
}

/// The message, the source line with the token marked, and the notes.
pub fn message(diagnostic: &Diagnostic, place: Place<'_>, palette: Palette) -> String {
    let level = match diagnostic.code.severity() {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let Diagnostic {
        wording,
        excerpt,
        location,
        ..
    } = diagnostic;
    titled(
        level,
        diagnostic.code.name(),
        Quotation {
            wording,
            excerpt,
            location: *location,
        },
        place,
        palette,
    )
}

/// Words about a place in a text.
pub struct Quotation<'a> {
    pub wording: &'a Wording,
    pub excerpt: &'a Excerpt,
    pub location: Location,
}

/// The same for any words, under the heading `level[id]`.
pub fn titled(
    level: Level<'_>,
    id: &str,
    quotation: Quotation<'_>,
    place: Place<'_>,
    palette: Palette,
) -> String {
    let Quotation {
        wording,
        excerpt,
        location,
    } = quotation;
    // Stand-ins go character for character, so the token is found again by counting them.
    let line = printable(&excerpt.text);
    let offset = |at: usize| {
        line.char_indices()
            .nth(excerpt.text[..at].chars().count())
            .map_or(line.len(), |(at, _)| at)
    };
    let label = Some(printable(&wording.label)).filter(|label| !label.is_empty());
    let annotation = AnnotationKind::Primary
        .span(offset(excerpt.token.start)..offset(excerpt.token.end))
        .label(label);
    let snippet = Snippet::source(line.as_str())
        .line_start(location.line as usize)
        .annotation(annotation);

    let notes =
        notes(wording).map(|(name, note)| Level::NOTE.with_name(name).message(printable(note)));
    let group = (level.primary_title(printable(&wording.message)).id(id))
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
        .position
        .as_ref()
        .filter(|_| !IS_ABOUT_TEXT.contains(&diagnostic.code))
    {
        let diagram = Diagram::new(position).marking(diagnostic.squares());
        let marked = diagram.marked.any().then(|| " *  named above".into());
        let notes: Vec<_> = marked
            .into_iter()
            .chain(whereabouts(diagnostic, place).map(|at| format!("In {at}")))
            .collect();
        text.push_str(&board::indented(&diagram, &notes, palette));
        text.push('\n');
    }
    text
}
