//! Rewriting a record: its game in canonical form, and the text around it where it stands.

use super::Record;
use crate::diagnostic::Location;
use crate::notation::ppgn::boundary::{Ending, Gap, Joint, is_gap, missing_line_breaks};
use crate::notation::ppgn::{
    CommentStyle, MAX_GAME_BYTES, Token, TokenKind, Variant, has_blank_line, lines,
};
use crate::notation::{Style, is_space};

/// A record's text in three paragraphs. Each is empty, or ends with an empty line.
pub(crate) struct Formatted {
    pub above: String,
    pub game: String,
    pub below: String,
    pub form: Form,
    pub ending: Ending,
    /// Of a game with an error, where the games before and after it are written too.
    pub unspaced: Option<Unspaced>,
}

/// A record's text with the white space that it had, up to the next game.
pub(crate) struct Unspaced {
    above: String,
    rest: String,
    is_first: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Canonical,
    /// It has an error.
    AsWritten,
    /// It is as written, because in canonical form it would be past the limit.
    TooLong,
}

impl Formatted {
    pub fn into_text(self) -> String {
        self.above + &self.game + &self.below
    }

    #[cfg(feature = "cli")]
    pub fn len(&self) -> usize {
        self.above.len() + self.game.len() + self.below.len()
    }
}

/// Keeps apart the games that are written one after another.
///
/// How a faulty text is read may depend on the lines below it. So faulty games that stood together
/// are not spaced anew, and any other game gets its `Joint`.
#[derive(Default)]
pub(crate) struct Joiner {
    ending: Option<Ending>,
    /// What the last game lacks of an empty line, if it is unspaced.
    line_breaks: Option<&'static str>,
}

impl Joiner {
    pub fn after(ending: Ending) -> Joiner {
        Joiner {
            ending: Some(ending),
            line_breaks: None,
        }
    }

    pub fn join(&mut self, next: &mut Formatted) {
        let line_breaks = self.line_breaks.take();
        let last = self.ending;
        if !next.game.is_empty() {
            self.ending = Some(next.ending);
        }
        if let Some(unspaced) = next.unspaced.take() {
            self.line_breaks = Some(missing_line_breaks(&unspaced.rest));
            (next.game, next.below) = (unspaced.rest, String::new());
            if last.is_none() || (line_breaks.is_some() && !unspaced.is_first) {
                next.above = unspaced.above;
                return;
            }
        }
        if let Some(last) = last.filter(|_| !next.game.is_empty()) {
            let joint = Joint::new(last, &next.above, &next.game);
            next.above.insert_str(0, joint.result);
            next.game.insert_str(0, joint.tag);
        }
        next.above.insert_str(0, line_breaks.unwrap_or_default());
    }

    /// What must follow the last game.
    #[cfg(feature = "cli")]
    pub fn finish(&mut self) -> &'static str {
        self.line_breaks.take().unwrap_or_default()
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
        let formatted = self.paragraphs(style);
        (formatted.form == Form::Canonical).then(|| formatted.into_text())
    }

    pub(crate) fn paragraphs(&self, style: Style) -> Formatted {
        match self.game() {
            Some(game) if self.is_valid() => {
                self.around(game.to_ppgn(style), Variant::of(game.position()))
            }
            _ => self.as_written(Form::AsWritten),
        }
    }

    /// `game`, which is canonical, in the place of this record's own.
    pub(crate) fn around(&self, game: String, variant: Variant) -> Formatted {
        let lexed = self.lexed();
        let formatted = Formatted {
            above: gap(lexed.above(), lexed.text, variant, Gap::Above),
            game: game + "\n",
            below: gap(lexed.below().1, lexed.text, variant, Gap::Below),
            form: Form::Canonical,
            ending: Ending::Result,
            unspaced: None,
        };
        let parts = [&formatted.above, &formatted.game, &formatted.below];
        if parts.iter().any(|part| part.len() >= MAX_GAME_BYTES) {
            return self.as_written(Form::TooLong);
        }
        formatted
    }

    /// What stays of a record whose game is left out: the text around it.
    #[cfg(feature = "cli")]
    pub(crate) fn without_game(&self) -> Formatted {
        let lexed = self.lexed();
        let variant = Variant::of_game(lexed.tokens, lexed.text);
        let write = |tokens: &[Token]| {
            let is_text =
                |token: &Token| matches!(token.kind, TokenKind::Prose | TokenKind::Comment(_));
            let kept: Vec<_> = tokens.iter().copied().filter(is_text).collect();
            gap(&kept, lexed.text, variant, Gap::Above)
        };
        Formatted {
            above: write(lexed.above()),
            game: String::new(),
            below: write(lexed.below().1),
            form: Form::Canonical,
            ending: Ending::Result,
            unspaced: None,
        }
    }

    pub(crate) fn as_written(&self, form: Form) -> Formatted {
        let lexed = self.lexed();
        // A fault above or below the game is part of it: it goes where the game goes.
        let is_fault = |token: &&Token| {
            matches!(
                token.kind,
                TokenKind::UnclosedComment | TokenKind::StrayBracket
            )
        };
        let faults = lexed.tokens.iter().filter(is_fault);
        let start = faults
            .clone()
            .map(|token| token.span.start())
            .fold(lexed.body.start(), usize::min);
        let end = faults
            .chain(lexed.below().0)
            .map(|token| token.span.end())
            .fold(lexed.body.end(), usize::max);
        let paragraph = |part: &str| match part.trim_matches(is_space) {
            "" => String::new(),
            part => format!("{part}\n\n"),
        };
        // The text around the game gets a paragraph of its own only where that cannot change how
        // either is read: it must not share a line with the game, or pass for another.
        let above = &lexed.text[lexed.span.start()..start];
        let below = &lexed.text[end..lexed.span.end()];
        let is_blank = |line: Option<&str>| line.is_none_or(|line| line.chars().all(is_space));
        let above_is_apart = is_blank(lines(above).last()) && is_gap(above, Gap::Above);
        let below_is_apart = is_blank(lines(below).next()) && is_gap(below, Gap::Below);
        let start = if above_is_apart {
            start
        } else {
            lexed.span.start()
        };
        let end = if below_is_apart {
            end
        } else {
            lexed.span.end()
        };
        let has_error = self.number().is_some() && !self.is_valid() && !self.is_skipped();
        Formatted {
            above: paragraph(&lexed.text[lexed.span.start()..start]),
            game: paragraph(&lexed.text[start..end]),
            below: paragraph(&lexed.text[end..lexed.span.end()]),
            form,
            ending: Ending::of(&lexed),
            unspaced: has_error.then(|| Unspaced {
                above: lexed.text[lexed.span.start()..start]
                    .trim_start_matches(is_space)
                    .into(),
                rest: lexed.text[start..lexed.span.end()]
                    .trim_start_matches(is_space)
                    .into(),
                is_first: self.locate(lexed.span) == Location::START,
            }),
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
            let lead = if token.kind == TokenKind::Comment(CommentStyle::Escape) {
                ""
            } else {
                lead
            };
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
