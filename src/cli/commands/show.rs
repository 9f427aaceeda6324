use portalchess::{Color, Diagram, json};

use crate::cli::choose::NamedChoice;
use crate::cli::options::Formats;
use crate::cli::{Console, Format, Options, Outcome, Pieces, locale};

/// Show a position as a board, a FEN, JSON or an SVG diagram
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess show game.ppgn
  portalchess show --after 'O@e4 O@a5 e4>a5' --json
  portalchess show game.ppgn --move 6... --format svg > diagram.svg")]
pub struct Show {
    #[command(flatten)]
    format: Format<View>,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    choice: NamedChoice,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum View {
    Board,
    Fen,
    Json,
    Svg,
}

impl Formats for View {
    const DEFAULT: &'static str = "board";
    const JSON: View = View::Json;
}

impl Show {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let game = self.choice.choose(options, console)?;
        let viewer = if self.flip {
            Color::Black
        } else {
            Color::White
        };
        let diagram = Diagram::of_game(&game)
            .viewed_by(viewer)
            .spelled(self.pieces.style_or(options.letters_of(&game)))
            .in_locale(locale::get());
        match self.format.get() {
            View::Board => console.print(diagram.standing(console.palette)),
            View::Fen => console.print_line(game.position()),
            View::Json => console.print_json(&json::PositionJson::new(
                game.position(),
                game.repetitions(),
            )),
            View::Svg => console.print(diagram.svg()),
        }
        Ok(())
    }
}
