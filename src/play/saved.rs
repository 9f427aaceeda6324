use crate::diagnostic::{Code, Diagnostic};
use crate::game::{Form, Game, Purpose, ReadOptions, Record, Records, with_line_ends_of};
use crate::message;
use crate::notation::ppgn::{GameResult, MAX_GAME_BYTES, Variant};
use crate::notation::{Language, Style};

/// A game in progress, and its place at the end of a file.
pub struct SavedGame {
    /// The file's text before `record`, which is never touched.
    earlier: String,
    /// The game as the file had it, unless it is new.
    pub record: Option<Record>,
    /// The game as it stands.
    pub game: Game,
    /// A result that the file states and the game cannot hold, such as a forfeit.
    stated_result: Option<String>,
    /// How typed moves are read. The game is saved in the same letters.
    pub options: ReadOptions,
}

impl SavedGame {
    /// A game that is new to the file, below whatever `text` holds.
    pub fn new(text: &str, game: Game, options: ReadOptions) -> SavedGame {
        let earlier = match text.trim_end() {
            "" => String::new(),
            trimmed => trimmed.to_owned() + &with_line_ends_of(text, "\n\n".into()),
        };
        SavedGame {
            earlier,
            record: None,
            game,
            stated_result: None,
            options,
        }
    }

    /// The last game of `text`, or its errors. `None` if there is no game.
    pub fn resume(text: &str, options: ReadOptions) -> Option<Result<SavedGame, Vec<Diagnostic>>> {
        let record = Records::of_text(text, options).last()?;
        let game = record.game().filter(|_| record.is_valid());
        let Some(mut game) = game else {
            let errors = record.diagnostics_where(Code::is_error);
            return errors
                .iter()
                .all(|error| error.code != Code::NoGames)
                .then_some(Err(errors));
        };
        game.assume(Variant::Portal);
        let lexed = record.lexed();
        let tagged = record.tag("Result").map(String::from);
        let stated_result = lexed.odd_score().map(String::from).or(tagged);
        Some(Ok(SavedGame {
            earlier: text[..lexed.span.start()].into(),
            stated_result: stated_result.filter(|result| {
                game.result() == GameResult::Unfinished && !GameResult::is_left_open(result)
            }),
            options: options.language(lexed.language),
            game,
            record: Some(record),
        }))
    }

    /// The result, if the game is over. The rules end a game even if its file leaves it open.
    pub fn result(&self) -> Option<String> {
        let result = match self.game.result() {
            GameResult::Unfinished => self.game.ending(),
            result => Some(result),
        };
        result
            .map(|result| result.to_string())
            .or(self.stated_result.clone())
    }

    /// Whether it has a [result](SavedGame::result).
    pub fn is_over(&self) -> bool {
        self.result().is_some()
    }

    /// Takes back a result that the rules do not give, and returns it.
    pub fn reopen(&mut self) -> Option<String> {
        let result = self.result().filter(|_| self.game.ending().is_none());
        self.stated_result = None;
        result.inspect(|_| self.game.set_result(GameResult::Unfinished))
    }

    /// The piece letters that moves are typed and saved in.
    pub fn language(&self) -> Language {
        self.options.language
    }

    fn style(&self) -> Style {
        Style::default().language(self.options.language)
    }

    /// This game in canonical form.
    pub fn game_text(&self) -> String {
        self.game.to_ppgn(self.style())
    }

    /// The whole file with this game as it stands now.
    ///
    /// # Errors
    ///
    /// The game would be too long to be read again.
    pub fn file_text(&self) -> Result<String, String> {
        let Some(record) = &self.record else {
            let game = with_line_ends_of(&self.earlier, self.game_text());
            return Ok(format!("{}{game}", self.earlier));
        };
        let rewrite = record.with_game(&self.game, self.style(), Purpose::SaveGame);
        if rewrite.form == Form::TooLong {
            let why = message!("error-too-long-to-save", limit = MAX_GAME_BYTES >> 20);
            return Err(self.options.locale.say(&why));
        }
        Ok(self.earlier.clone() + &rewrite.into_text())
    }
}
