//! A game in progress, and the file that it is kept in.

use super::format::{format, tags_for_start};
use crate::explain::{Diagnostic, Typed};
use crate::input::Chunk;
use crate::notation::ppgn::{GameResult, Tag, TagName, TokenKind};
use crate::notation::{Letters, Style};
use crate::replay::{Event, Fault, Game, HouseChoice, Record, Records, Settings};
use crate::rules::{Move, Portals, Position};

pub struct Scoresheet {
    /// The file's text before and after this game, which is never touched.
    above: String,
    below: String,
    /// Everything before the first move, but the `Result` tag.
    heading: String,
    plies: Vec<Ply>,
    /// Whether no tag says which game it is, so that the first move does.
    is_untagged: bool,
    pub game: Game,
    pub result: GameResult,
    pub typed: Typed,
}

struct Ply {
    mv: Move,
    /// The comments, NAGs and variations that follow it, as they were written.
    notes: Vec<Note>,
}

enum Note {
    Comment(String),
    Other(String),
}

impl Note {
    /// Its text, and the line break that ends a `;` comment.
    fn line(&self) -> [&str; 2] {
        let (Note::Comment(text) | Note::Other(text)) = self;
        [text, "\n"]
    }
}

impl Scoresheet {
    /// A game that is new to the file, below whatever `text` holds.
    pub fn new(text: &str, mut game: Game, typed: Typed) -> Scoresheet {
        let above = if text.trim().is_empty() {
            String::new()
        } else {
            format!("{}\n\n", text.trim_end())
        };
        let heading = tags_for_start(&game.position_at(0))
            .iter()
            .map(|tag| format!("{tag}\n"))
            .collect();
        let result = game.ending().unwrap_or(GameResult::Unfinished);
        let plies = game
            .moves()
            .map(|mv| Ply {
                mv,
                notes: Vec::new(),
            })
            .collect();
        Scoresheet {
            above,
            below: "\n".into(),
            heading,
            plies,
            is_untagged: false,
            game,
            result,
            typed,
        }
    }

    /// The last game of `text`, or its errors. `None` if there is no game.
    pub fn resume(
        text: &str,
        settings: &Settings,
        typed: Typed,
    ) -> Option<Result<Scoresheet, Vec<Diagnostic>>> {
        let (chunk, mut tokens, mut last) = (Chunk::whole(text.into()), Vec::new(), None);
        let mut records = Records::new(&chunk, typed.language, &mut tokens);
        while let Some(record) = records.next() {
            if record.text.span.end() == text.len() {
                last = Scoresheet::of_record(&record, settings, typed);
            }
        }
        last
    }

    fn of_record(
        record: &Record<'_>,
        settings: &Settings,
        typed: Typed,
    ) -> Option<Result<Scoresheet, Vec<Diagnostic>>> {
        let (text, mut game, mut moves) = (&record.text, Game::default(), Vec::new());
        let verdict = record.replay(settings, &mut game, |event| {
            if let Event::Played {
                token,
                mv: Some(mv),
                depth: 0,
                ..
            } = event
            {
                moves.push((token.span, mv));
            }
        });
        match verdict.findings.errors().next().map(|error| &error.fault) {
            Some(Fault::NoGames) => return None,
            Some(_) => return Some(Err(record.explain(verdict.findings.errors()))),
            None => {}
        }

        // Each token of the body that is not a main-line move, its number or the result joins the move before it.
        let (mut heading, mut plies, mut depth) = (String::new(), Vec::<Ply>::new(), 0);
        let mut moves = moves.into_iter().peekable();
        for token in text.tokens[..text.movetext.end]
            .iter()
            .filter(|token| token.span.start() >= text.body.start())
        {
            depth += token.nesting();
            if let Some((_, mv)) = moves.next_if(|&(span, _)| span == token.span) {
                plies.push(Ply {
                    mv,
                    notes: Vec::new(),
                });
            } else if depth > 0
                || !matches!(
                    token.kind,
                    TokenKind::Number(_) | TokenKind::Result(_) | TokenKind::Tag(TagName::Result)
                )
            {
                let dots = text.text[token.span.end()..]
                    .bytes()
                    .take_while(|&byte| byte == b'.')
                    .count();
                let written = text.text[token.span.start()..token.span.end() + dots].to_owned();
                match (plies.last_mut(), token.kind) {
                    (None, _) => heading.extend([&written, "\n"]),
                    (Some(ply), TokenKind::Comment(_)) => ply.notes.push(Note::Comment(written)),
                    (Some(ply), _) => ply.notes.push(Note::Other(written)),
                }
            }
        }
        let result = match text.result() {
            GameResult::Unfinished => game.ending().unwrap_or(GameResult::Unfinished),
            result => result,
        };
        let is_untagged = [TagName::Variant, TagName::Portals, TagName::Fen]
            .into_iter()
            .all(|name| text.tag(name).is_none());
        if is_untagged && plies.is_empty() {
            game = Game::new(Position::start(game.position().house_rules()));
        }
        let (above, below) = (
            text.text[..text.body.start()].into(),
            text.text[text.body.end()..].into(),
        );
        Some(Ok(Scoresheet {
            above,
            below,
            heading,
            plies,
            is_untagged,
            game,
            result,
            typed: Typed {
                language: text.language,
                ..typed
            },
        }))
    }

    pub fn style(&self) -> Style {
        Style::algebraic(Letters::Of(self.typed.language))
    }

    /// The last move, and the position before it.
    pub fn last_move(&self) -> Option<(Position, Move)> {
        let before = self.game.position_at(self.plies.len().checked_sub(1)?);
        Some((before, before.canonical(self.plies.last()?.mv)))
    }

    /// Plays one move if it is legal, and returns the error or the warnings.
    pub fn play(&mut self, text: &str) -> Vec<Diagnostic> {
        if self.is_untagged && self.plies.is_empty() {
            let portals = if text.contains('@') {
                Portals::Unplaced
            } else {
                Portals::Absent
            };
            self.game = Game::new(Position::opening(
                portals,
                self.game.position().house_rules(),
            ));
        }
        let outcome = self.typed.play_one(&mut self.game, text);
        if let Some((_, mv)) = outcome.last {
            self.plies.push(Ply {
                mv,
                notes: Vec::new(),
            });
            self.result = self.game.ending().unwrap_or(GameResult::Unfinished);
        }
        outcome.diagnostics
    }

    /// Takes back a resignation or an agreed draw, or else the last move. Returns what, in words.
    pub fn undo(&mut self) -> Option<String> {
        if self.result != GameResult::Unfinished && self.game.ending().is_none() {
            return Some(format!(
                "the result {}",
                std::mem::replace(&mut self.result, GameResult::Unfinished).text()
            ));
        }
        let ((before, mv), undone) = (self.last_move()?, self.plies.pop()?);
        let spelled = format!(
            "{} {}",
            before.move_number(),
            self.style().spell(&before, mv)
        );
        if !undone.notes.is_empty() {
            // Its notes no longer fit the game, but they are the user's: they stay as comments.
            let mut kept = Vec::new();
            let notes: Vec<_> = [Note::Other(format!("taken back: {spelled}"))]
                .into_iter()
                .chain(undone.notes)
                .collect();
            for run in notes.chunk_by(|a, b| matches!((a, b), (Note::Other(_), Note::Other(_)))) {
                let words = run
                    .iter()
                    .map(|note| note.line()[0])
                    .collect::<Vec<_>>()
                    .join(" ");
                kept.push(Note::Comment(if let Note::Other(_) = run[0] {
                    format!("{{{words}}}")
                } else {
                    words
                }));
            }
            match self.plies.last_mut() {
                Some(ply) => ply.notes.extend(kept),
                None => self.heading.extend(kept.iter().flat_map(Note::line)),
            }
        }
        self.game.rewind(self.plies.len());
        if self.plies.is_empty()
            && std::mem::take(&mut self.is_untagged)
            && !self.game.position().is_orthodox()
        {
            // The first move no longer says that this is Portal Chess.
            self.heading
                .insert_str(0, &format!("{}\n", Tag::new(TagName::Variant, "Portal")));
        }
        self.result = self.game.ending().unwrap_or(GameResult::Unfinished);
        Some(spelled)
    }

    /// This game in canonical form.
    pub fn game_text(&self) -> String {
        let mut draft = format!(
            "{}\n{}",
            Tag::new(TagName::Result, self.result.text()),
            self.heading
        );
        let start = self.game.position_at(0);
        for (index, ply) in self.plies.iter().enumerate() {
            draft.extend([
                &self.style().spell(&self.game.position_at(index), ply.mv),
                "\n",
            ]);
            draft.extend(ply.notes.iter().flat_map(Note::line));
        }
        draft.push_str(self.result.text());

        let (chunk, mut tokens) = (Chunk::whole(draft), Vec::new());
        let settings = Settings {
            house: HouseChoice::TagOr(start.house_rules()),
            ..Settings::default()
        };
        let mut records = Records::new(&chunk, self.typed.language, &mut tokens);
        records
            .next()
            .map(|record| {
                format(&record, &settings, self.style(), &mut Game::default())
                    .0
                    .game
            })
            .unwrap_or_default()
    }

    /// The whole file, with this game as it stands now.
    pub fn file_text(&self) -> String {
        let has_crlf = self.above.contains("\r\n") || self.below.contains("\r\n");
        let game = self
            .game_text()
            .trim_end()
            .replace('\n', if has_crlf { "\r\n" } else { "\n" });
        format!("{}{game}{}", self.above, self.below)
    }
}
