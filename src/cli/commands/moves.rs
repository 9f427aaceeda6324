use crate::cli::choose::Choice;
use crate::cli::console::{Halt, Outcome};
use crate::cli::options::{Format, TextOrJson, notation};
use crate::cli::{Console, Options};
use crate::notation::{Notation, Style};
use crate::report::{Scene, board, json};
use crate::tools::selection::{Source, spelled_moves};

/// List the legal moves of a position
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess moves --fen '7k/8/8/8/R7/8/8/7K w - - 0 1 c4,e6' --from a4 --board
  portalchess moves --after 'O@e4 O@a5' --json")]
pub struct Moves {
    /// Keep the moves of the piece on this square, or with O those of the portal
    #[arg(long, value_name = "SQUARE")]
    from: Option<Source>,
    /// Also draw the board, with a mark on each square where a move ends
    #[arg(long)]
    board: bool,
    /// How to write the moves
    #[arg(long, value_parser = notation(), default_value = "algebraic")]
    notation: Notation,
    #[command(flatten)]
    format: Format<TextOrJson>,
    #[command(flatten)]
    choice: Choice,
}

impl Moves {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        if self.board && self.format.get() == TextOrJson::Json {
            return Err(Halt::CannotRun(
                "--board draws text, so it cannot go with JSON".into(),
            ));
        }
        let chosen = self
            .choice
            .choose(options, console, self.format.reasons())?;
        let position = chosen.position();
        let moves = spelled_moves(
            &position,
            self.from,
            Style {
                notation: self.notation,
                ..Style::default()
            },
        );
        if self.board {
            let scene = Scene {
                marked: moves.iter().map(|(_, mv)| mv.to()).collect(),
                ..Scene::of(&position)
            };
            let note = if moves.is_empty() {
                "No legal move"
            } else {
                " *  where a move ends"
            };
            console.print_line(board::diagram(&scene, &[note.into()], console.palette));
        }
        match self.format.get() {
            TextOrJson::Text => moves
                .iter()
                .for_each(|(spelling, _)| console.print_line(spelling)),
            TextOrJson::Json => console.print_json(
                &moves
                    .iter()
                    .map(|&(_, mv)| json::legal_move(&position, mv))
                    .collect::<Vec<_>>(),
            ),
        }
        Ok(())
    }
}
