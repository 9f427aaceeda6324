//! One self-contained page that replays games. Every position is computed here; the script only displays them.

use std::collections::VecDeque;

use serde::Serialize;

use super::json::{self, Shown};
use super::scene::Leg;
use super::terminal::is_unprintable;
use super::{Scene, svg, text};
use crate::board::{Color, Square};
use crate::explain::Diagnostic;
use crate::notation::ppgn::{Token, TokenKind, glyph};
use crate::replay::{Event, Game, Record, Settings, Verdict};
use crate::rules::Position;

/// The page up to its games.
pub fn opening() -> String {
    let template = |name: &str, element: &str, paint: &str| {
        format!("<{element} data-paint=\"{name}\" {paint}/>")
    };
    let square = r#"rect width="100" height="100""#;
    let paints = [
        template("white", "use", svg::PIECE_PAINT[0]),
        template("black", "use", svg::PIECE_PAINT[1]),
        template("portal", "use", ""),
        template("cancelled", "use", svg::CANCELLED_PAINT),
        template("travel", "line", svg::ARROW_PAINT[0]),
        template("teleport", "line", svg::ARROW_PAINT[1]),
        template("touched", square, svg::TOUCHED_PAINT),
        template("check", square, svg::CHECK_PAINT),
    ];
    let board = format!(
        "<svg id=\"board\" viewBox=\"{}\" role=\"img\">{}<defs>{}</defs>\n<g id=\"from-white\">{}</g><g id=\"from-black\">{}</g><g id=\"scene\"></g></svg>",
        svg::VIEW_BOX,
        svg::SHAPES,
        paints.concat(),
        svg::empty_board(Color::White),
        svg::empty_board(Color::Black),
    );
    include_str!("page.html")
        .replace("/* style */", include_str!("viewer.css"))
        .replace("<!-- board -->", &board)
}

/// The page after its games.
pub fn closing() -> String {
    format!(
        "<script>\n{}</script>\n</body>\n</html>\n",
        include_str!("viewer.js")
    )
}

/// One entry of a game's move list, in reading order.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Item<'a> {
    Game {
        number: Option<u64>,
        tags: json::Tags<'a>,
    },
    Start {
        view: View,
    },
    Move {
        number: String,
        san: String,
        ply: usize,
        view: View,
    },
    Open,
    Close,
    Comment {
        text: &'a str,
    },
    Nag {
        text: String,
    },
    Result {
        text: &'static str,
    },
    Unplayed {
        text: &'a str,
    },
    Error {
        code: &'static str,
        token: &'a str,
        message: &'a str,
        notes: Vec<String>,
        view: Option<View>,
    },
}

/// A position, as what to draw where.
#[derive(Serialize)]
struct View {
    fen: Shown<Position>,
    state: String,
    /// A FEN letter or a dot for each square, from a1 to h8.
    pieces: String,
    portals: [Option<usize>; 2],
    touched: Vec<usize>,
    check: Option<usize>,
    arrows: Vec<(&'static str, [i32; 4])>,
}

fn view(scene: &Scene) -> View {
    let leg = |leg| {
        if leg == Leg::Teleport {
            "teleport"
        } else {
            "travel"
        }
    };
    View {
        fen: Shown(scene.position),
        state: scene.state(),
        pieces: Square::all()
            .map(|square| {
                scene
                    .position
                    .piece_at(square)
                    .map_or('.', |piece| piece.letter())
            })
            .collect(),
        portals: Color::ALL.map(|color| scene.position.portal(color).map(Square::index)),
        touched: (scene.touched() | scene.marked)
            .into_iter()
            .map(Square::index)
            .collect(),
        check: scene.checked_king().map(Square::index),
        arrows: scene
            .arrows()
            .into_iter()
            .map(|arrow| (leg(arrow.leg), svg::ends(arrow, Color::White)))
            .collect(),
    }
}

/// Writes one game as a block of data, in pieces, so that a game of any length takes little memory.
pub fn game(
    record: &Record<'_>,
    number: Option<u64>,
    settings: &Settings,
    verdict: &Verdict,
    emit: impl FnMut(&[u8]),
) {
    let (text, explained) = (&record.text, record.explain(verdict.findings.errors()));
    let errors = verdict
        .findings
        .errors()
        .map(|error| error.span.start())
        .zip(&explained)
        .collect();
    let mut block = Block {
        text: text.text,
        errors,
        buffer: Vec::new(),
        emit,
    };
    (block.emit)(b"<script type=\"application/json\" class=\"game\">\n");
    block.item(&Item::Game {
        number,
        tags: json::tags(text),
    });
    let mut is_stopped = false;
    record.replay(settings, &mut Game::default(), |event| match event {
        Event::Start(game) => {
            block.item(&Item::Start {
                view: view(&Scene::of(game.position())),
            });
            text.head().iter().for_each(|&token| block.note(token));
        }
        Event::Played {
            mv, before, game, ..
        } => {
            let scene = Scene {
                last_move: mv.map(|mv| (*before, before.canonical(mv))),
                ..Scene::of(game.position())
            };
            let san = mv.map_or("--".into(), |mv| before.spell(mv));
            block.item(&Item::Move {
                number: before.move_number(),
                san,
                ply: game.plies(),
                view: view(&scene),
            });
        }
        Event::Open => block.item(&Item::Open),
        Event::Close => {
            is_stopped = false;
            block.item(&Item::Close);
        }
        Event::Note { token, .. } => block.note(token),
        Event::Unplayed(token) => {
            is_stopped = true;
            if !block.errors_up_to(token.span.start()) {
                block.item(&Item::Unplayed {
                    text: token.span.text(text.text),
                });
            }
        }
    });
    if let Some((_, result)) = text.written_result().filter(|_| !is_stopped) {
        block.item(&Item::Result {
            text: result.text(),
        });
    }
    text.tokens[text.movetext.end..]
        .iter()
        .for_each(|&token| block.note(token));
    block.errors_up_to(usize::MAX);
    (block.emit)(b"</script>\n");
}

struct Block<'a, E> {
    text: &'a str,
    /// The errors not yet shown and where they start.
    errors: VecDeque<(usize, &'a Diagnostic)>,
    buffer: Vec<u8>,
    emit: E,
}

impl<E: FnMut(&[u8])> Block<'_, E> {
    /// One line of JSON. With `<` escaped, no text can end the block or start markup.
    fn item(&mut self, item: &Item<'_>) {
        self.buffer.clear();
        json::write(&mut self.buffer, item, |c| c == '<' || is_unprintable(c));
        self.buffer.push(b'\n');
        (self.emit)(&self.buffer);
    }

    fn note(&mut self, token: Token) {
        match (token.kind, token.comment(self.text)) {
            (_, Some(text)) => self.item(&Item::Comment { text }),
            (TokenKind::Prose, _) => self.item(&Item::Comment {
                text: token.span.text(self.text),
            }),
            (TokenKind::Nag(nag), _) => self.item(&Item::Nag {
                text: glyph(nag).map_or(format!("${nag}"), String::from),
            }),
            (TokenKind::Result(result), _) => self.item(&Item::Result {
                text: result.text(),
            }),
            _ => {}
        }
    }

    /// Shows the errors that start at or before `offset`. Returns whether one starts exactly there.
    fn errors_up_to(&mut self, offset: usize) -> bool {
        let mut is_here = false;
        while let Some((start, error)) = self.errors.pop_front_if(|(start, _)| *start <= offset) {
            let label = Some(error.wording.label.clone()).filter(|label| !label.is_empty());
            let notes = label
                .into_iter()
                .chain(text::notes(error).map(|(name, note)| format!("{name}: {note}")))
                .collect();
            let view = error.position.map(|position| {
                view(&Scene {
                    marked: error.wording.marked,
                    ..Scene::of(&position)
                })
            });
            self.item(&Item::Error {
                code: error.code.name(),
                token: &error.token,
                message: &error.wording.message,
                notes,
                view,
            });
            is_here = start == offset;
        }
        is_here
    }
}
