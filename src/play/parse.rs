//! Reading a text that holds one game.

use std::str::FromStr;

use crate::diagnostic::{Code, Diagnostic, say};
use crate::game::{Game, ParseGameError, ReadOptions, Records, tags};
use crate::notation::ppgn::{GameResult, TagName};

impl Game {
    /// Reads a text that holds exactly one valid game, as `options` say.
    ///
    /// ```
    /// use portalchess::{Game, Language, ReadOptions};
    ///
    /// let game = Game::parse_with("1. Sf3 d5", ReadOptions::default().language(Language::Polish))?;
    /// assert_eq!(game.plies(), 2);
    /// # Ok::<(), portalchess::ParseGameError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text has an error, no game, or several games.
    pub fn parse_with(text: &str, options: ReadOptions) -> Result<Game, ParseGameError> {
        let (game, diagnostics) = Game::read(text, options.without_warnings());
        let no_game = || Diagnostic::of(Code::NoGames, say!("error-no-game"), options.locale);
        match (game, diagnostics.into_iter().next()) {
            (Some(game), None) => Ok(game),
            (_, error) => Err(ParseGameError(Box::new(error.unwrap_or_else(no_game)))),
        }
    }

    /// The one game of `text` as far as it is legal, and all that is wrong with the text. The rules
    /// end it even if the text leaves it open.
    pub(crate) fn read(text: &str, options: ReadOptions) -> (Option<Game>, Vec<Diagnostic>) {
        let mut records = Records::of_text(text, options.disallow(Code::UnsupportedVariant));
        let Some(record) = records.next() else {
            return (None, Vec::new());
        };
        let mut game = record.game();
        if let Some(game) = &mut game
            && game.result() == GameResult::Unfinished
            && let Some(ending) = game.ending()
        {
            tags::overrule(&mut game.tags, TagName::Result, ending.text());
            game.result = None;
        }
        let mut diagnostics = record.diagnostics();
        if let Some(second) = records.next() {
            diagnostics.push(second.remark(Code::Syntax, say!("error-second-game")));
        }
        (game, diagnostics)
    }
}

impl FromStr for Game {
    type Err = ParseGameError;

    /// Reads a text that holds exactly one valid game.
    fn from_str(text: &str) -> Result<Game, ParseGameError> {
        Game::parse_with(text, ReadOptions::default())
    }
}
