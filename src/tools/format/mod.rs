//! Writing games in canonical form.

mod gaps;
mod tags;

pub use tags::{tag_section, tags_for_start};

use crate::notation::ppgn::{CommentStyle, GameText, Layout, Token, TokenKind};
use crate::notation::{Style, is_space};
use crate::replay::{Event, Game, Record, Settings, Verdict};
use gaps::Reader;

/// A record's text in paragraphs, each ending with a line break or empty.
pub struct Formatted {
    pub above: String,
    /// Canonical if the game is valid, else as it was written.
    pub game: String,
    pub below: String,
}

pub fn format(record: &Record<'_>, settings: &Settings, style: Style, game: &mut Game) -> (Formatted, Verdict) {
    let (text, mut layout) = (&record.text, Layout::default());
    let first_tag = text.tokens.partition_point(|token| token.span.start() < text.body.start());
    let (above, among_tags) = text.head().split_at(first_tag);
    among_tags.iter().for_each(|&token| write_note(&mut layout, token, text.text));
    let verdict = record.replay(settings, game, |event| match event {
        Event::Played { mv: Some(mv), before, .. } => layout.push_move(before, &style.spell(before, mv)),
        Event::Played { mv: None, before, .. } => layout.push_move(before, "--"),
        Event::Open => layout.open(),
        Event::Close => layout.close(),
        Event::Note { token, .. } => write_note(&mut layout, token, text.text),
        Event::Start(_) | Event::Unplayed(_) => {}
    });
    if verdict.findings.has_error() {
        return (as_written(text), verdict);
    }

    layout.result(text.result());
    let (attached, below) = gaps::split_below(text);
    attached.iter().for_each(|&token| write_note(&mut layout, token, text.text));
    let start = game.position_at(0);
    let reader = if start.is_orthodox() { Reader::Standard } else { Reader::Portal };
    let formatted = Formatted {
        above: gaps::write(above, text.text, reader),
        game: format!("{}\n{}", tag_section(tags::canonical(text, &start, style), text.result()), layout.finish()),
        below: gaps::write(below, text.text, reader),
    };
    (formatted, verdict)
}

fn as_written(text: &GameText<'_>) -> Formatted {
    let paragraph = |part: &str| match part.trim_matches(is_space) {
        "" => String::new(),
        part => format!("{part}\n"),
    };
    // A fault above or below the game is part of it: it goes where the game goes.
    let is_fault = |token: &&Token| matches!(token.kind, TokenKind::UnclosedComment | TokenKind::StrayBracket);
    let start = text.tokens.iter().find(is_fault).map_or(usize::MAX, |token| token.span.start()).min(text.body.start());
    let last_attached = gaps::split_below(text).0.last();
    let end = text
        .tokens
        .iter()
        .rfind(is_fault)
        .into_iter()
        .chain(last_attached)
        .map(|token| token.span.end())
        .fold(text.body.end(), usize::max);
    Formatted {
        above: paragraph(&text.text[text.span.start()..start]),
        game: paragraph(&text.text[start..end]),
        below: paragraph(&text.text[end..text.span.end()]),
    }
}

/// Writes whatever is kept among the moves and is not one.
fn write_note(layout: &mut Layout, token: Token, text: &str) {
    let whole = token.span.text(text);
    match token.kind {
        TokenKind::Nag(nag) => layout.nag(nag),
        // Other readers would end the game at a result inside a variation.
        TokenKind::Result(result) => layout.comment(result.text()),
        TokenKind::Comment(CommentStyle::Escape) => layout.line(whole.trim_end_matches(is_space)),
        TokenKind::Comment(CommentStyle::Braces | CommentStyle::NestedBrace) => {
            layout.comment(&whole[1..whole.len() - 1])
        }
        TokenKind::Comment(CommentStyle::Semicolon) | TokenKind::Prose => match token.comment(text).unwrap_or(whole) {
            words if words.contains(['{', '}']) => layout.line_comment(words),
            words => layout.comment(words),
        },
        _ => {}
    }
}
