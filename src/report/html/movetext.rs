//! A game as an `<article>`: its tags, and then its moves and notes in one flat run.
//!
//! | Markup | Meaning |
//! |---|---|
//! | `12. Nf3<!--g1f3…-->` | a move, and what it changes |
//! | `<span data-fen data-rules>` | the starting position, and with portals its house rules |
//! | `<span>(</span>`, `<span>)</span>` | a variation; browsers limit how deep elements nest |
//! | `<i>`, `<data>`, `<b>` | a comment, a NAG, a result |
//! | `<aside>`, `<s>` | an error, and what is left unplayed after it |

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, Write};

use super::change::{change, names};
use super::escape::Escaped;
use crate::board::Color;
use crate::diagnostic::{Code, Diagnostic};
use crate::game::{PlayedMove, Record};
use crate::message;
use crate::message::Locale;
use crate::notation::Style;
use crate::notation::ppgn::{GameResult, GameText, Token, TokenKind, glyph};
use crate::replay::{Event, MainLine, Track};
use crate::report::Diagram;
use crate::rules::Position;

/// Writes one game in pieces, so that a game of any length takes little memory.
pub fn game(record: &Record, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let text = &record.lexed();
    let verdict = record.verdict();
    let explained = record.explain(verdict.findings.errors());
    let starts = verdict.findings.errors().map(|error| error.span.start());
    let mut article = Article {
        text,
        errors: starts.zip(&explained).collect(),
        style,
        locale: record.locale(),
        follows_move: false,
        depth: 0,
        out,
        written: Ok(()),
    };
    article.head(record.number().unwrap_or(0));
    record.replay(&record.settings(), &mut Track::default(), |event| {
        article.event(event)
    });
    if verdict.main_line == MainLine::Complete {
        article.final_result();
    }
    for &token in &text.tokens[text.movetext.end..] {
        article.note(token);
    }
    article.errors_before(usize::MAX);
    article.write("</div></article>\n");
    article.written
}

struct Article<'a> {
    text: &'a GameText<'a>,
    /// The errors not yet shown, and where they start.
    errors: VecDeque<(usize, &'a Diagnostic)>,
    style: Style,
    locale: Locale,
    /// Black's move needs no number right after White's.
    follows_move: bool,
    /// How many variations are open.
    depth: usize,
    out: &'a mut dyn Write,
    /// Nothing more is written after a failure.
    written: io::Result<()>,
}

impl Article<'_> {
    fn write(&mut self, markup: impl Display) {
        if self.written.is_ok() {
            self.written = write!(self.out, "{markup}");
        }
        self.follows_move = false;
    }

    fn head(&mut self, number: u64) {
        let result = self.text.result().text();
        self.write(format_args!(
            r#"<article data-game="{number}" data-result="{result}"><dl>"#
        ));
        for tag in self.text.tags() {
            let name = Escaped(tag.name);
            self.write(format_args!("<dt>{name}<dd>{}", Escaped(&tag.value)));
        }
        self.write("</dl><div>");
    }

    fn event(&mut self, event: Event<'_>) {
        match event {
            Event::Start(track) => self.start(track.position()),
            Event::Played { mv, before, .. } => {
                self.played(PlayedMove::new(*before, mv.map(|mv| before.canonical(mv))))
            }
            Event::Open => {
                self.depth += 1;
                self.write(" <span>(</span>")
            }
            Event::Close => {
                self.depth -= 1;
                self.write(" <span>)</span>")
            }
            Event::Note { token, .. } => self.note(token),
            Event::Unplayed(token) => self.unplayed(token),
            Event::Doubt(_) => {}
        }
    }

    fn start(&mut self, position: &Position) {
        let mut attributes = self.scene_attributes(position);
        if !position.is_orthodox() {
            attributes += &format!(r#" data-rules="{}""#, position.house_rules());
        }
        self.write(format_args!("<span{attributes}></span>"));
        for &token in self.text.head() {
            self.note(token);
        }
    }

    fn played(&mut self, played: PlayedMove) {
        let before = played.before();
        if before.turn() == Color::White || !self.follows_move {
            self.write(format_args!(" {}", before.move_number()));
        }
        let san = played.spell(self.style);
        self.write(format_args!(" {san}<!--{}-->", change(played, self.locale)));
        self.follows_move = true;
    }

    fn note(&mut self, token: Token) {
        let written = token.span.text(self.text.text);
        match token.kind {
            TokenKind::Comment(_) => {
                if let Some(comment) = token.comment(self.text.text) {
                    self.write(format_args!(" <i>{}</i>", Escaped(&comment)));
                }
            }
            TokenKind::Prose | TokenKind::Number(..) => {
                self.write(format_args!(" <i>{}</i>", Escaped(written)))
            }
            TokenKind::Nag(nag) => {
                let shown = Escaped(glyph(nag).unwrap_or(written));
                self.write(format_args!(" <data value={nag}>{shown}</data>"));
            }
            TokenKind::Result(result) => self.result(result),
            _ => {}
        }
    }

    fn result(&mut self, result: GameResult) {
        self.write(format_args!(" <b>{}</b>", result.text()));
    }

    fn final_result(&mut self) {
        match (self.text.result(), self.text.written_result()) {
            (GameResult::Unfinished, None) => {}
            // It may be a forfeit, such as `+/-`.
            (GameResult::Unfinished, Some((span, _))) => {
                let written = Escaped(span.text(self.text.text));
                self.write(format_args!(" <b>{written}</b>"));
            }
            (result, _) => self.result(result),
        }
    }

    fn unplayed(&mut self, token: Token) {
        let offset = token.span.start();
        self.errors_before(offset);
        let mut is_explained = false;
        while let Some((_, error)) = self.errors.pop_front_if(|(start, _)| *start == offset) {
            self.error(error, token.is_move());
            is_explained = true;
        }
        if !is_explained {
            let written = Escaped(token.span.text(self.text.text));
            self.write(format_args!(" <s>{written}</s>"));
        }
    }

    fn errors_before(&mut self, offset: usize) {
        while let Some((_, error)) = self.errors.pop_front_if(|(start, _)| *start < offset) {
            self.error(error, false);
        }
    }

    fn error(&mut self, error: &Diagnostic, is_move: bool) {
        let heading = match error.position {
            Some(position) if is_move => {
                let id = match (error.code, self.depth) {
                    (Code::Ambiguous, 0) => "board-unclear",
                    (Code::Ambiguous, _) => "board-unclear-in-variation",
                    (_, 0) => "board-illegal",
                    _ => "board-illegal-in-variation",
                };
                message!(
                    id,
                    written = format!("{} {}", position.move_number(), error.token)
                )
            }
            _ if error.token.is_empty() => message!("board-problem"),
            _ => message!("board-problem-with", written = &error.token),
        };
        let scene = error.position.map(|it| self.scene_attributes(&it));
        self.write(format_args!(
            r#"<aside{} data-marked="{}">"#,
            scene.unwrap_or_default(),
            names(error.squares())
        ));
        let label = error.label().map(|label| message!("board-label", label));
        let rules = error
            .rules()
            .map(|it| message!("board-rule", rule = it.to_string(), summary = it.message()));
        let help = error.help().iter().map(|help| message!("board-help", help));
        let paragraphs = [heading, error.wording.whole_message()].into_iter();
        for paragraph in paragraphs.chain(label).chain(rules).chain(help) {
            self.write(format_args!(
                "<p>{}</p>",
                Escaped(&self.locale.say(&paragraph))
            ));
        }
        self.write("</aside>");
    }

    fn scene_attributes(&self, position: &Position) -> String {
        let diagram = Diagram::new(position).in_locale(self.locale);
        let optional = [
            ("check", names(diagram.checked_king())),
            ("state", diagram.remark().unwrap_or_default()),
            ("over", if diagram.is_over() { "1" } else { "" }.into()),
        ];
        let mut attributes = format!(r#" data-fen="{position}""#);
        for (name, value) in optional.iter().filter(|(_, value)| !value.is_empty()) {
            attributes += &format!(r#" data-{name}="{}""#, Escaped(value));
        }
        attributes
    }
}
