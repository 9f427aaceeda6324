//! A game in progress, and its place in a file.

use crate::diagnostic::{Code, Diagnostic};
use crate::game::{Game, ReadOptions, Records};
use crate::notation::ppgn::boundary::line_break_before_tags;
use crate::notation::ppgn::{GameResult, MAX_GAME_BYTES, Variant, with_line_ends_of};
use crate::notation::{Style, is_space};

pub struct Sheet {
    /// The file's text before and after this game, which is never touched.
    above: String,
    below: String,
    pub game: Game,
    /// How typed moves are read. The game is saved in the same letters.
    pub options: ReadOptions,
}

impl Sheet {
    /// A game that is new to the file, below whatever `text` holds.
    pub fn new(text: &str, game: Game, options: ReadOptions) -> Sheet {
        let above = match text.trim_end() {
            "" => String::new(),
            text => format!("{text}\n\n"),
        };
        Sheet {
            above,
            below: "\n".into(),
            game,
            options,
        }
    }

    /// The last game of `text`, or its errors. `None` if there is no game.
    pub fn resume(text: &str, options: ReadOptions) -> Option<Result<Sheet, Vec<Diagnostic>>> {
        let record = Records::of_text(text, options).last()?;
        let game = record.game().filter(|_| record.is_valid());
        let Some(mut game) = game else {
            let errors = record.explain(record.findings().errors());
            return errors
                .iter()
                .all(|error| error.code != Code::NoGames)
                .then_some(Err(errors));
        };
        let lexed = record.lexed();
        let mut above = text[..lexed.body.start()].to_owned();
        let below = &text[lexed.body.end()..];
        above += line_break_before_tags(&above);
        game.assume(Variant::Portal);
        // They stay in `below`.
        game.remove_closing_comments();
        let space = if below.starts_with(|c| !is_space(c)) {
            " "
        } else {
            ""
        };
        Some(Ok(Sheet {
            above,
            below: format!("{space}{below}"),
            game,
            options: options.language(lexed.language),
        }))
    }

    /// The rules end a game even if its file leaves it open.
    pub fn result(&self) -> GameResult {
        match self.game.result() {
            GameResult::Unfinished => self.game.ending().unwrap_or(GameResult::Unfinished),
            result => result,
        }
    }

    pub fn is_over(&self) -> bool {
        self.result() != GameResult::Unfinished
    }

    /// This game in canonical form.
    pub fn game_text(&self) -> String {
        self.game
            .to_ppgn(Style::default().language(self.options.language))
    }

    /// The whole file with this game as it stands now, if that could be read again.
    pub fn file_text(&self) -> Result<String, String> {
        let model = [self.above.as_str(), &self.below].concat();
        let game = with_line_ends_of(&model, self.game_text().trim_end());
        if game.len() > MAX_GAME_BYTES {
            return Err(format!(
                "the file is left untouched, because the game would be past the limit of {} MiB, \
                 and could not be read again",
                MAX_GAME_BYTES >> 20
            ));
        }
        Ok([self.above.as_str(), &game, &self.below].concat())
    }
}
