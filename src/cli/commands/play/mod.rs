mod prompt;
mod saved;

use std::path::PathBuf;

use crate::cli::choose::{Choice, Reasons};
use crate::cli::console::{Halt, Outcome};
use crate::cli::{Console, Options};
use crate::notation::Language;
use crate::notation::ppgn::GameResult;
use crate::report::{Place, Scene, board, printable, text};
use crate::rules::Status;
use crate::tools::scoresheet::Scoresheet;
use crate::tools::selection::spelled_moves;
use prompt::Prompt;
use saved::SavedFile;

/// Referee two people at one terminal, and record their game
#[derive(clap::Args)]
#[command(after_help = "\
At the prompt, type a move, or moves, undo, resign, draw, board, help or quit.
A new game starts with the moves that lead to the chosen position, without their comments.

Examples:
  portalchess play holiday.ppgn
  portalchess play --input-pieces pl --rules blocked=stop")]
pub struct Play {
    /// Save the game here after every move; if the file exists, go on with its last game
    #[arg(value_name = "FILE")]
    path: Option<PathBuf>,
    #[command(flatten)]
    choice: Choice,
}

const WORDS: [&str; 7] = ["moves", "undo", "resign", "draw", "board", "help", "quit"];

const HELP: &str = "\
Type a move, such as O@e4 (place a portal), Nf3, Bc4>h8 (through the portals) or Oe5 (step a portal), or:
  moves [SQUARE]  list the legal moves, or those of one piece; O is the portal
  undo            take back the last move, a resignation or a draw
  resign          the player to move resigns
  draw            end the game in a draw, agreed or claimed
  board           show the board again
  help            show this
  quit            stop; the game can be resumed from its file";

/// What a line of input did.
enum Effect {
    Nothing,
    Changed,
    Quit,
}

impl Play {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let mut file = self.path.as_deref().map(SavedFile::open).transpose()?;
        let mut sheet = self.scoresheet(file.as_ref(), options, console)?;
        let (mut prompt, mut unsaved) = (Prompt::new(), None);
        match sheet.typed.language {
            Language::English => console.print_line("Type a move, or help.\n"),
            language => console.print_line(format_args!(
                "Type a move with {language} piece letters, or help.\n"
            )),
        }
        show(&sheet, console);
        loop {
            console.flush()?;
            let moves = spelled_moves(sheet.game.position(), None, sheet.style())
                .into_iter()
                .map(|(spelling, _)| spelling);
            let Some(line) = prompt.read(
                &question(&sheet),
                moves.chain(WORDS.map(String::from)).collect(),
            )?
            else {
                break;
            };
            match obey(line.trim(), &mut sheet, console) {
                Effect::Nothing => {}
                Effect::Changed => {
                    // A failed save must not end the game: the next one may work, and the players can still finish.
                    unsaved = file
                        .as_mut()
                        .and_then(|file| file.save(sheet.file_text()).err());
                    if let Some(why) = &unsaved {
                        console.remark(&format!("warning: {why}"));
                    }
                    show(&sheet, console);
                }
                Effect::Quit => break,
            }
        }
        if (file.is_none() && sheet.game.plies() > 0) || unsaved.is_some() {
            sheet
                .game_text()
                .lines()
                .for_each(|line| console.print_line(printable(line)));
        }
        unsaved.map_or(Ok(()), |why| {
            Err(Halt::CannotRun(format!(
                "{why}; the game is printed instead"
            )))
        })
    }

    fn scoresheet(
        &self,
        file: Option<&SavedFile>,
        options: &Options,
        console: &mut Console,
    ) -> Outcome<Scoresheet> {
        let (name, text) = file.map_or(("", ""), |file| (&file.name, &file.text));
        match Scoresheet::resume(text, &options.settings(), options.typed()) {
            Some(_) if self.choice.is_given() => Err(Halt::CannotRun(format!(
                "{name} has a game already, so no position can be chosen for it"
            ))),
            Some(Ok(sheet)) => Ok(sheet),
            Some(Err(errors)) => {
                let halt = Reasons::TextOnStderr.refuse(console, &errors, Place::typed(name));
                console.remark(&format!(
                    "{name} is left untouched: mend its last game, and then resume it"
                ));
                Err(halt)
            }
            None => Ok(Scoresheet::new(
                text,
                self.choice
                    .choose(options, console, Reasons::TextOnStderr)?
                    .game,
                options.typed(),
            )),
        }
    }
}

fn question(sheet: &Scoresheet) -> String {
    let position = sheet.game.position();
    match sheet.result {
        GameResult::Unfinished => format!("{} {}> ", position.move_number(), position.turn()),
        result => format!("{}> ", result.text()),
    }
}

fn show(sheet: &Scoresheet, console: &mut Console) {
    let scene = Scene {
        last_move: sheet.last_move(),
        ..Scene::of(sheet.game.position())
    };
    console.print_line(board::diagram(&scene, &[], console.palette));
    let has_ended = !matches!(scene.position.status(), Status::Playing | Status::Setup);
    match (sheet.result, sheet.game.draw()) {
        (GameResult::Unfinished, Some(draw)) => {
            console.print_line(format_args!("{}: type draw.", board::draw_note(draw)))
        }
        (GameResult::Unfinished, None) => {}
        (result, draw) => {
            let why = if has_ended {
                Some(scene.state())
            } else {
                draw.filter(|draw| draw.is_automatic())
                    .map(board::draw_note)
            };
            let why = why.map(|why| format!("{why}. ")).unwrap_or_default();
            console.print_line(format_args!(
                "{why}The game is over, {}. Type undo or quit.",
                result.text()
            ));
        }
    }
}

fn obey(line: &str, sheet: &mut Scoresheet, console: &mut Console) -> Effect {
    let (lowered, us) = (line.to_lowercase(), sheet.game.position().turn());
    match lowered.split_whitespace().collect::<Vec<_>>()[..] {
        [] => {}
        ["quit" | "exit"] => return Effect::Quit,
        ["help" | "?"] => console.print_line(HELP),
        ["board"] => show(sheet, console),
        ["moves", ref from @ ..] if from.len() <= 1 => {
            match from.first().map(|from| from.parse()).transpose() {
                Ok(source) => {
                    let moves: Vec<_> = spelled_moves(sheet.game.position(), source, sheet.style())
                        .into_iter()
                        .map(|(spelling, _)| spelling)
                        .collect();
                    console.print_line(if moves.is_empty() {
                        "No legal move.".into()
                    } else {
                        moves.join(" ")
                    });
                }
                Err(why) => console.print_line(why),
            }
        }
        ["undo"] => match sheet.undo() {
            Some(undone) => return changed(console, format!("Took back {undone}.")),
            None => console.print_line("There is no move to take back."),
        },
        ["resign"] if sheet.result == GameResult::Unfinished => {
            sheet.result = GameResult::Win(!us);
            return changed(console, format!("{us} resigns."));
        }
        ["draw"] if sheet.result == GameResult::Unfinished => {
            sheet.result = GameResult::Draw;
            return changed(
                console,
                if sheet.game.draw().is_some() {
                    "The draw is claimed."
                } else {
                    "A draw is agreed."
                }
                .into(),
            );
        }
        _ if sheet.result != GameResult::Unfinished => {
            console.print_line(format_args!(
                "error[game-over]: the game is over, {}. Type undo or quit.",
                sheet.result.text()
            ));
        }
        _ => {
            let plies = sheet.game.plies();
            for diagnostic in sheet.play(line) {
                console.print(text::message(
                    &diagnostic,
                    Place::typed(""),
                    console.palette,
                ));
                // A refused move is asked for again, so only a warning stays in the game.
                if !diagnostic.code.is_error() {
                    console.count(diagnostic.code);
                }
            }
            return if sheet.game.plies() > plies {
                Effect::Changed
            } else {
                Effect::Nothing
            };
        }
    }
    Effect::Nothing
}

fn changed(console: &mut Console, announcement: String) -> Effect {
    console.print_line(announcement);
    Effect::Changed
}
