use portalchess::json::MoveJson;
use portalchess::tools::Selection;
use portalchess::{Diagram, Notation, Style};

use crate::cli::choose::{NamedChoice, Reasons};
use crate::cli::console::{Halt, Outcome};
use crate::cli::options::{Format, Pieces, TextOrJson, notation};
use crate::cli::{Console, Options, locale};

/// List the legal moves of a position
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess moves '7k/8/8/8/R7/8/8/7K w - - 0 1 c4,e6' --from a4 --board
  portalchess moves --after 'O@e4 O@a5' --json")]
pub struct Moves {
    /// Keep the moves of the piece on this square, or with O those of the portal
    #[arg(long, value_name = "SQUARE")]
    from: Option<Selection>,
    /// Also draw the board, with a mark on each square where a move ends
    #[arg(long)]
    board: bool,
    /// How to write the moves
    #[arg(long, value_parser = notation(), default_value = "algebraic")]
    notation: Notation,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    format: Format<TextOrJson>,
    #[command(flatten)]
    choice: NamedChoice,
}

impl Moves {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        if self.board && self.format.get() == TextOrJson::Json {
            return Err(Halt::CannotRun(say!("cli-board-is-text")));
        }
        let game = self
            .choice
            .choose(options, console, Reasons::of(&self.format))?;
        let style = self.pieces.style().notation(self.notation);
        let moves = self.from.unwrap_or_default().moves(game.position(), style);
        if self.board {
            let ends = moves
                .iter()
                .filter_map(|(_, played)| Some(played.mv()?.to()));
            let diagram = Diagram::new(game.position())
                .marking(ends)
                .in_locale(locale::get());
            let note = if moves.is_empty() {
                say!("cli-legend-no-move")
            } else {
                format!(" *  {}", say!("cli-legend-ends"))
            };
            console.print_line(diagram.text(&[note], console.palette));
        }
        match self.format.get() {
            TextOrJson::Text => moves
                .iter()
                .for_each(|(spelling, _)| console.print_line(spelling)),
            TextOrJson::Json => {
                let json =
                    |(_, played): &(_, _)| MoveJson::new(played, Style::default(), locale::get());
                let objects: Vec<_> = moves.iter().map(json).collect();
                console.print_json(&objects);
            }
        }
        Ok(())
    }
}
