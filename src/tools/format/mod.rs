//! Writing games in canonical form.

mod gaps;
mod tags;

pub use tags::{tag_section, tags_for_start};

use crate::notation::ppgn::{CommentStyle, GameText, Layout, MAX_DEPTH, Token, TokenKind, Variant};
use crate::notation::{Style, is_space};
use crate::replay::{Event, Game, Record, Settings, Verdict};

/// A record's text in paragraphs, each ending with a line break or empty.
pub struct Formatted {
    pub above: String,
    /// Canonical if the game is valid, else as it was written.
    pub game: String,
    pub below: String,
}

pub fn format(
    record: &Record<'_>,
    settings: &Settings,
    style: Style,
    game: &mut Game,
) -> (Formatted, Verdict) {
    let (text, mut layout) = (&record.text, Layout::default());
    let (above, among_tags) = text.head().split_at(text.above().len());
    among_tags
        .iter()
        .for_each(|&token| write_note(&mut layout, token, text.text));
    let mut nags = nags_by_move(text);
    let verdict = record.replay(settings, game, |event| match event {
        Event::Played {
            token, mv, before, ..
        } => {
            layout.push_move(
                before,
                &mv.map_or("--".into(), |mv| style.spell(before, mv)),
            );
            while let Some((_, nag)) = nags.pop_if(|(owner, _)| *owner == token.span.start()) {
                layout.nag(nag);
            }
        }
        Event::Open => layout.open(),
        Event::Close => layout.close(),
        Event::Note {
            token:
                Token {
                    kind: TokenKind::Nag(nag),
                    span,
                },
            ..
        } => {
            if nags.pop_if(|(owner, _)| *owner == span.start()).is_some() {
                layout.nag(nag);
            }
        }
        Event::Note { token, .. } => write_note(&mut layout, token, text.text),
        Event::Start(_) | Event::Unplayed(_) => {}
    });
    if verdict.findings.has_error() {
        return (as_written(text), verdict);
    }

    layout.result(text.result());
    let (attached, below) = text.below();
    attached
        .iter()
        .for_each(|&token| write_note(&mut layout, token, text.text));
    let start = game.position_at(0);
    let variant = Variant::of(&start);
    let formatted = Formatted {
        above: gaps::write(above, text.text, variant),
        game: format!(
            "{}\n{}",
            tag_section(tags::canonical(text, &start, style), text.result()),
            layout.finish()
        ),
        below: gaps::write(below, text.text, variant),
    };
    (formatted, verdict)
}

/// Each NAG with the start of the move that it is about, or its own if there is none; the first to be written is last.
/// A NAG must stand right behind its move: after a variation, other readers lose the game.
fn nags_by_move(text: &GameText<'_>) -> Vec<(usize, u32)> {
    let (mut nags, mut last_move, mut outer) = (Vec::new(), None, Vec::new());
    for token in &text.tokens[text.movetext.clone()] {
        match token.kind {
            TokenKind::Move(_) => last_move = Some(token.span.start()),
            TokenKind::Nag(nag) => nags.push((last_move.unwrap_or(token.span.start()), nag)),
            TokenKind::Open if outer.len() < MAX_DEPTH => outer.push(last_move.take()),
            TokenKind::Close => last_move = outer.pop().flatten(),
            _ => {}
        }
    }
    nags.sort_by_key(|&(owner, _)| owner);
    nags.reverse();
    nags
}

/// What stays of a record whose game is left out: the text around it.
pub fn without_game(text: &GameText<'_>) -> Formatted {
    let variant = Variant::of_game(text.tokens, text.text);
    let write = |tokens: &[Token]| {
        let is_text =
            |token: &&Token| matches!(token.kind, TokenKind::Prose | TokenKind::Comment(_));
        gaps::write(
            &tokens.iter().filter(is_text).copied().collect::<Vec<_>>(),
            text.text,
            variant,
        )
    };
    Formatted {
        above: write(text.above()),
        game: String::new(),
        below: write(text.below().1),
    }
}

fn as_written(text: &GameText<'_>) -> Formatted {
    let paragraph = |part: &str| match part.trim_matches(is_space) {
        "" => String::new(),
        part => format!("{part}\n"),
    };
    // A fault above or below the game is part of it: it goes where the game goes.
    let is_fault = |token: &&Token| {
        matches!(
            token.kind,
            TokenKind::UnclosedComment | TokenKind::StrayBracket
        )
    };
    let start = text
        .tokens
        .iter()
        .find(is_fault)
        .map_or(usize::MAX, |token| token.span.start())
        .min(text.body.start());
    let last_attached = text.below().0.last();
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
        // Other readers would end the game at a result inside a variation.
        TokenKind::Result(result) => layout.comment(result.text()),
        TokenKind::Comment(CommentStyle::Escape) => layout.line(whole.trim_end_matches(is_space)),
        TokenKind::Comment(CommentStyle::Braces | CommentStyle::NestedBrace) => {
            layout.comment(&whole[1..whole.len() - 1])
        }
        TokenKind::Comment(CommentStyle::Semicolon) | TokenKind::Prose => {
            layout.free_text(token.comment(text).unwrap_or(whole))
        }
        _ => {}
    }
}
