mod computer;
mod file;
mod session;

use std::path::PathBuf;

use portalchess::{Language, SavedGame, printable};

use crate::cli::choose::Choice;
use crate::cli::prompt::Prompt;
use crate::cli::{Console, Options, Outcome, Pieces, Place};
use computer::Computer;
use file::SavedFile;
use session::{Effect, Session};

/// Referee and record a game between two people, or against the computer
#[derive(clap::Args)]
#[command(after_help = "\
At the prompt, type a move, or moves, hint, undo, resign, draw, board, help or quit.
A new game starts with the moves that lead to the chosen position, without their comments.

Examples:
  portalchess play holiday.ppgn
  portalchess play --computer black --level 1
  portalchess play --input-pieces pl --rules blocked=stop")]
pub struct Play {
    /// Save the game here after every move; if the file exists, go on with its last game
    #[arg(value_name = "FILE")]
    path: Option<PathBuf>,
    #[command(flatten)]
    computer: Computer,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    choice: Choice,
}

impl Play {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let mut file = self.path.as_deref().map(SavedFile::open).transpose()?;
        let mut saved = self.saved(file.as_ref(), options, console)?;
        self.computer.sign(&mut saved.game);
        console.print_line(match saved.language() {
            Language::English => say!("cli-play-opening"),
            letters => say!("cli-play-opening-in-letters", letters),
        });
        console.print_line("");
        let mut session = Session {
            style: self.pieces.style_or(saved.language()),
            saved,
            opponent: self.computer.opponent(),
            computer_side: self.computer.side,
        };
        let mut prompt = Prompt::new();
        let mut unsaved = None;
        // The moves that lead to a chosen position are saved, even if no other follows.
        let mut effect = if self.choice.is_given() && session.saved.game.plies() > 0 {
            Effect::Changed
        } else {
            session.show(console);
            Effect::Nothing
        };
        loop {
            match effect {
                Effect::Nothing => {}
                Effect::Changed => {
                    // A failed save must not end the game: the next one may work, and the players
                    // can still finish.
                    if let Some(file) = &mut file {
                        unsaved = file.save(&session.saved).err();
                    }
                    if let Some(why) = &unsaved {
                        console.remark(&format!("{}: {why}", say!("cli-warning")));
                    }
                    session.show(console);
                }
                Effect::Quit => break,
            }
            console.flush()?;
            effect = if session.is_computers_turn() {
                session.let_computer_move(console)
            } else {
                match prompt.read(&session.question(), session.completions())? {
                    Some(line) => session.obey(line.trim(), console),
                    None => Effect::Quit,
                }
            };
        }
        if (file.is_none() && session.saved.game.plies() > 0) || unsaved.is_some() {
            for line in session.saved.game_text().lines().chain([""]) {
                console.print_line(printable(line));
            }
        }
        match unsaved {
            Some(why) => Err(cannot_run!("cli-play-printed-instead", cause = why)),
            None => Ok(()),
        }
    }

    fn saved(
        &self,
        file: Option<&SavedFile>,
        options: &Options,
        console: &mut Console,
    ) -> Outcome<SavedGame> {
        let name = file.map_or("", |file| &file.name);
        let text = file.map_or("", |file| &file.text);
        match SavedGame::resume(text, options.reading()) {
            Some(_) if self.choice.is_given() => Err(cannot_run!("cli-play-has-game", file = name)),
            Some(Ok(saved)) => {
                if let Some(record) = &saved.record {
                    let (source, game) = (name, record.number());
                    for flag in options.overruled_by(record) {
                        console.mention(flag, Place { source, game });
                    }
                }
                Ok(saved)
            }
            Some(Err(errors)) => {
                let halt = console.refuse(&errors, Place::typed(name));
                console.remark(&say!("cli-play-mend-first", file = name));
                Err(halt)
            }
            None => {
                let game = self.choice.choose(options, console)?;
                let typing = options.typing_in(&game);
                Ok(SavedGame::new(text, game, typing))
            }
        }
    }
}
