use crate::board::Color;
use crate::cli::choose::Choice;
use crate::cli::console::Outcome;
use crate::cli::options::{Format, Formats};
use crate::cli::{Console, Options};
use crate::report::{Scene, board, json, svg};

/// Show a position as a board, a FEN, JSON or an SVG diagram
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess show --after 'O@e4 O@a5 e4>a5'
  portalchess show --file game.ppgn --ply 12 --format svg > diagram.svg")]
pub struct Show {
    #[command(flatten)]
    format: Format<View>,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    #[command(flatten)]
    choice: Choice,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum View {
    Board,
    Fen,
    Json,
    Svg,
}

impl Formats for View {
    const DEFAULT: &'static str = "board";
}

impl Show {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let chosen = self
            .choice
            .choose(options, console, self.format.reasons())?;
        let scene = Scene {
            viewer: if self.flip {
                Color::Black
            } else {
                Color::White
            },
            ..chosen.scene()
        };
        match self.format.get() {
            View::Board => console.print(board::diagram(
                &scene,
                chosen.game.draw().map(board::draw_note).as_slice(),
                console.palette,
            )),
            View::Fen => console.print_line(scene.position),
            View::Json => {
                console.print_json(&json::position(&scene.position, chosen.game.repetitions()))
            }
            View::Svg => console.print(svg::diagram(&scene)),
        }
        Ok(())
    }
}
