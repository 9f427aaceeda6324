//! The one writer of `fmt`, `repair`, `analyze` and `play`. A record's text is three spans: what
//! stands above its game, the game, and what stands below. Each is replaced, or stays as it is.

use std::ops::Range;

use super::joiner::Ending;
use super::{Game, Record};
use crate::diagnostic::{Code, Diagnostic, Location, say};
use crate::notation::ppgn::boundary::{Gap, is_gap};
use crate::notation::ppgn::{
    CommentStyle, GameText, MAX_GAME_BYTES, Token, TokenKind, Variant, has_blank_line, lines,
    split_line,
};
use crate::notation::{Style, is_space};

/// The new text of a record's three spans.
pub struct Rewrite {
    pub(crate) above: String,
    pub(crate) game: String,
    pub(crate) below: String,
    /// How the game is written.
    pub form: Form,
    pub(crate) ending: Ending,
    /// For a game with an error: the text that a [`Joiner`](super::Joiner) writes instead.
    pub(crate) unspaced: Option<Unspaced>,
}

/// A record's text with the white space that it had, up to the next game.
pub(crate) struct Unspaced {
    pub above: String,
    pub rest: String,
    pub is_first: bool,
}

/// How the game of a [`Rewrite`] is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// As `fmt` writes it.
    Canonical,
    /// As it was read.
    AsWritten,
    /// It is as written, because in canonical form it would be past the limit.
    TooLong,
}

/// What a rewrite is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Each span becomes a paragraph, and lines end in LF.
    Print,
    /// Like `Print`, but with the record's own line ends.
    Save,
    /// Only the game is replaced, and the text around it stays byte for byte.
    SaveGame,
}

impl Rewrite {
    fn new([above, game, below]: [String; 3], form: Form, ending: Ending) -> Rewrite {
        Rewrite {
            above,
            game,
            below,
            form,
            ending,
            unspaced: None,
        }
    }

    /// The text above the game, the game, and the text below it.
    pub fn parts(&self) -> [&str; 3] {
        [&self.above, &self.game, &self.below]
    }

    /// Leaves out the text around the game.
    pub fn keep_only_game(&mut self) {
        (self.above, self.below, self.unspaced) = Default::default();
    }

    /// The whole text.
    pub fn into_text(self) -> String {
        self.above + &self.game + &self.below
    }
}

/// `text` with the line ends that `model` has first. With LF there, it stays as it is.
pub(crate) fn with_line_ends_of(model: &str, text: String) -> String {
    let (line, below) = split_line(model);
    match &model[line.len()..model.len() - below.len()] {
        "" | "\n" => text,
        line_end => lines(&text).collect::<Vec<_>>().join(line_end),
    }
}

impl Record {
    /// What `fmt` writes for this record: its game in canonical form, the text around it, and an
    /// empty line. There is none if the game has an error, or would grow past the limit of 16 MiB.
    ///
    /// ```
    /// let record = portalchess::Reader::new("e4 e5 nf3 1:0".as_bytes()).next().unwrap()?;
    /// assert!(record.format(Default::default()).unwrap().ends_with("1. e4 e5 2. Nf3 1-0\n\n"));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn format(&self, style: Style) -> Option<String> {
        let rewrite = self.canonical(style, Purpose::Print);
        (rewrite.form == Form::Canonical).then(|| rewrite.into_text())
    }

    /// The game in canonical form, or as it was written if it has an error.
    pub fn canonical(&self, style: Style, purpose: Purpose) -> Rewrite {
        match self.game() {
            Some(game) if self.is_valid() => self.with_game(&game, style, purpose),
            _ => self.as_written(purpose),
        }
    }

    /// The error for a rewrite that is [too long](Form::TooLong).
    pub fn too_long_to_rewrite(&self) -> Diagnostic {
        let limit = MAX_GAME_BYTES >> 20;
        self.remark(Code::Limit, say!("error-too-long-to-write", limit))
    }

    /// `game` in canonical form, in the place of this record's own.
    pub fn with_game(&self, game: &Game, style: Style, purpose: Purpose) -> Rewrite {
        let lexed = self.lexed();
        let parts = if purpose == Purpose::SaveGame {
            let [above, _, below] = self.cut(lexed.body.range());
            let line_above = lines(above).last().unwrap_or_default();
            // A `[` that is still open on its line would take the first tag in.
            let is_open = line_above.rfind('[') > line_above.rfind(']');
            let lead = if is_open { "\n" } else { "" };
            let is_glued = below.starts_with(|c| !is_space(c));
            let space = if is_glued { " " } else { "" };
            let game = [lead, &game.to_ppgn_up_to_result(style), space].concat();
            [above.into(), self.ended(game, purpose), below.into()]
        } else {
            let write_gap = |tokens: &[Token], place| {
                // Only a repair gets here with such prose, and has made it a comment of its game.
                let mut tokens = tokens.to_vec();
                tokens.retain(|&token| !self.is_unchecked_prose(token));
                gap(&tokens, lexed.text, Variant::of(game.position()), place)
            };
            let above = write_gap(lexed.above(), Gap::Above);
            let below = write_gap(lexed.below().1, Gap::Below);
            [above, game.to_ppgn(style) + "\n", below].map(|part| self.ended(part, purpose))
        };
        if parts.iter().any(|part| part.len() >= MAX_GAME_BYTES) {
            return Rewrite {
                form: Form::TooLong,
                ..self.as_written(purpose)
            };
        }
        Rewrite::new(parts, Form::Canonical, Ending::Result)
    }

    /// The record byte for byte.
    pub fn unedited(&self) -> Rewrite {
        let lexed = self.lexed();
        let parts = self.cut(lexed.body.range()).map(String::from);
        Rewrite::new(parts, Form::AsWritten, Ending::of(&lexed))
    }

    /// The record's text above, within and below `game`, which is a range of its chunk.
    fn cut(&self, game: Range<usize>) -> [&str; 3] {
        let GameText { text, span, .. } = self.lexed();
        let (above, below) = (span.start()..game.start, game.end..span.end());
        [above, game, below].map(|range| &text[range])
    }

    /// `text` with the line ends for `purpose`. A record on one line has those of its neighbours.
    fn ended(&self, text: String, purpose: Purpose) -> String {
        match purpose {
            Purpose::Print => text,
            _ if self.text().contains(['\n', '\r']) => with_line_ends_of(self.text(), text),
            _ => with_line_ends_of(self.lexed().text, text),
        }
    }

    /// What stays of a record whose game is left out: the text around it.
    pub fn without_game(&self, purpose: Purpose) -> Rewrite {
        let lexed = self.lexed();
        let variant = Variant::of_game(lexed.tokens, lexed.text);
        let write = |tokens: &[Token]| {
            let is_text =
                |token: &Token| matches!(token.kind, TokenKind::Prose | TokenKind::Comment(_));
            let kept: Vec<_> = tokens.iter().copied().filter(is_text).collect();
            self.ended(gap(&kept, lexed.text, variant, Gap::Above), purpose)
        };
        let parts = [write(lexed.above()), String::new(), write(lexed.below().1)];
        Rewrite::new(parts, Form::Canonical, Ending::Result)
    }

    /// The record as it was written, with an empty line after each span.
    pub(crate) fn as_written(&self, purpose: Purpose) -> Rewrite {
        let lexed = self.lexed();
        let mut game = lexed.body.range();
        // A fault above or below the game is part of it: it goes where the game goes.
        let faults = lexed.tokens.iter().filter(|token| {
            use TokenKind::{StrayBracket, UnclosedComment};
            matches!(token.kind, UnclosedComment | StrayBracket)
        });
        for token in faults.chain(lexed.below().0) {
            game = game.start.min(token.span.start())..game.end.max(token.span.end());
        }
        // The text around the game gets a paragraph of its own only where that cannot change how
        // either is read: it must not share a line with the game, or pass for another.
        let [above, _, below] = self.cut(game.clone());
        let is_blank = |line: Option<&str>| line.is_none_or(|line| line.chars().all(is_space));
        if !is_blank(lines(above).last()) || !is_gap(above, Gap::Above) {
            game.start = lexed.span.start();
        }
        if !is_blank(lines(below).next()) || !is_gap(below, Gap::Below) {
            game.end = lexed.span.end();
        }
        let parts @ [above, ..] = self.cut(game);
        let paragraphs = parts.map(|part| match part.trim_matches(is_space) {
            "" => String::new(),
            part => self.ended(format!("{part}\n\n"), purpose),
        });
        let has_error = self.number().is_some() && !self.is_valid() && !self.is_skipped();
        Rewrite {
            unspaced: has_error.then(|| Unspaced {
                above: above.trim_start_matches(is_space).into(),
                rest: self.text()[above.len()..]
                    .trim_start_matches(is_space)
                    .into(),
                is_first: self.locate(lexed.span) == Location::START,
            }),
            ..Rewrite::new(paragraphs, Form::AsWritten, Ending::of(&lexed))
        }
    }
}

/// Text between games, line for line, to stand in `place`. Each line gets a `%` if a reader
/// would take the text for another game, as readers of orthodox PGN always do.
fn gap(tokens: &[Token], text: &str, variant: Variant, place: Gap) -> String {
    if tokens.is_empty() {
        return String::new();
    }
    let write = |lead: &str| {
        let mut written = String::new();
        for (index, token) in tokens.iter().enumerate() {
            if index > 0 && has_blank_line(&text[tokens[index - 1].span.end()..token.span.start()])
            {
                written.push('\n');
            }
            let has_lead = token.kind == TokenKind::Comment(CommentStyle::Escape);
            let lead = if has_lead { "" } else { lead };
            for line in lines(token.span.text(text)) {
                written.push_str(format!("{lead}{line}").trim_end_matches(is_space));
                written.push('\n');
            }
        }
        written + "\n"
    };
    let bare = (variant == Variant::Portal).then(|| write(""));
    bare.filter(|bare| is_gap(bare, place))
        .unwrap_or_else(|| write("% "))
}
