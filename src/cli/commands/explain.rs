use portalchess::{Diagnostic, Diagram, Draw, Notation, PlayedMove};
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::choose::{Choice, Reasons, add_shell_help};
use crate::cli::console::Outcome;
use crate::cli::options::{Format, Pieces, TextOrJson};
use crate::cli::views::{Place, text};
use crate::cli::{Console, Options};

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
    pieces: Pieces,
    #[command(flatten)]
    choice: Choice,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct ExplanationJson<'a> {
    legal: bool,
    r#move: Option<PlayedMove>,
    diagnostics: &'a [Diagnostic],
}

impl Explain {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let mut game = self
            .choice
            .choose(options, console, Reasons::of(&self.format))?;
        let mut reply = game.enter(&self.text, options.typing_in(&game));
        let place = Place::typed("move");
        for diagnostic in &mut reply.diagnostics {
            add_shell_help(diagnostic);
            console.count(diagnostic.code());
            if !diagnostic.is_error() {
                console.aside(diagnostic, place);
            }
        }
        if self.format.get() == TextOrJson::Json {
            console.print_json(&ExplanationJson {
                legal: reply.last.is_some(),
                r#move: reply.last,
                diagnostics: &reply.diagnostics,
            });
        } else if let Some(played) = reply.last {
            let style = self.pieces.style();
            let algebraic = played.spell(style);
            let coordinate = played.spell(style.notation(Notation::Coordinate));
            console.print_line(format_args!(
                "{algebraic} ({coordinate}) is legal. {}",
                played.describe()
            ));
            for rule in played.rules() {
                console.print_line(format_args!("Rule {rule}: {}.", rule.summary()));
            }
            let rulings = played.before().other_rulings(&played.san());
            for ruling in rulings.iter().filter(|ruling| ruling.played().is_none()) {
                let house = ruling.house_rules();
                console.print_line(format_args!("The house rules ({house}) would forbid it."));
            }
            console.print_line("");
            let diagram = Diagram::after(played).spelled(style);
            let draw = game.draw().map(|draw: Draw| draw.message().to_string());
            console.print(diagram.text(draw.as_slice(), console.palette));
        } else if let Some(error) = reply.error() {
            console.print(text::diagnostic(error, place, console.palette));
        }
        Ok(())
    }
}
