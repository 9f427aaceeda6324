use serde::Serialize;

use crate::cli::choose::{Choice, add_shell_help};
use crate::cli::console::Outcome;
use crate::cli::options::{Format, TextOrJson};
use crate::cli::{Console, Options};
use crate::explain::describe;
use crate::report::{Place, Scene, board, json, text};

/// Say what a move does, or why it is illegal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess explain Rd4 --fen '7k/8/8/8/R7/8/8/7K w - - 0 1 c4,e6'
  portalchess explain 'e4>a5' --after 'O@e4 O@a5'")]
pub struct Explain {
    /// The move, in algebraic or coordinate notation; quote it if it has a >
    #[arg(value_name = "MOVE")]
    text: String,
    #[command(flatten)]
    format: Format<TextOrJson>,
    #[command(flatten)]
    choice: Choice,
}

#[derive(Serialize)]
struct Answer<'a> {
    legal: bool,
    r#move: Option<json::MoveJson>,
    diagnostics: Vec<json::DiagnosticJson<'a>>,
}

impl Explain {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let mut game = self
            .choice
            .choose(options, console, self.format.reasons())?
            .game;
        let (mut outcome, place) = (
            options.typed().play_one(&mut game, &self.text),
            Place::typed("move"),
        );
        for diagnostic in &mut outcome.diagnostics {
            add_shell_help(diagnostic);
            console.count(diagnostic.code);
            if !diagnostic.code.is_error() {
                console.aside(diagnostic, place);
            }
        }
        match (self.format.get(), outcome.last) {
            (TextOrJson::Json, last) => console.print_json(&Answer {
                legal: last.is_some(),
                r#move: last.map(|(before, mv)| json::legal_move(&before, mv)),
                diagnostics: json::diagnostics(&outcome.diagnostics),
            }),
            (TextOrJson::Text, Some((before, mv))) => {
                console.print_line(format_args!(
                    "{} ({mv}) is legal. {}\n",
                    before.spell(mv),
                    describe(&before, mv)
                ));
                let scene = Scene {
                    last_move: outcome.last,
                    ..Scene::of(game.position())
                };
                console.print(board::diagram(
                    &scene,
                    game.draw().map(board::draw_note).as_slice(),
                    console.palette,
                ));
            }
            (TextOrJson::Text, None) => {
                if let Some(error) = outcome.error() {
                    console.print(text::diagnostic(error, place, console.palette));
                }
            }
        }
        Ok(())
    }
}
