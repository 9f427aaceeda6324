use portalchess::json::MoveJson;
use portalchess::tools::Selection;
use portalchess::{Diagram, Notation, Style};

use crate::cli::choose::NamedChoice;
use crate::cli::options::notation;
use crate::cli::{Console, Format, Options, Outcome, Pieces, locale};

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
    format: Format,
    #[command(flatten)]
    choice: NamedChoice,
}

impl Moves {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        if self.board && self.format.is_json() {
            return Err(cannot_run!("cli-board-is-text"));
        }
        let game = self.choice.choose(options, console)?;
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
        if self.format.is_json() {
            let json = |(_, played)| MoveJson::new(&played, Style::default(), locale::get());
            console.print_json(&Vec::from_iter(moves.into_iter().map(json)));
        } else {
            for (spelling, _) in moves {
                console.print_line(spelling);
            }
        }
        Ok(())
    }
}
