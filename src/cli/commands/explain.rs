use portalchess::json::MoveJson;
use portalchess::{Diagnostic, Diagram, Notation, Style, Value};
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::choose::{Choice, warn_of};
use crate::cli::views::text;
use crate::cli::{Console, Format, Options, Outcome, Pieces, Place, locale};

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
    format: Format,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    choice: Choice,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct ExplanationJson<'a> {
    legal: bool,
    r#move: Option<MoveJson>,
    diagnostics: &'a [Diagnostic],
}

impl Explain {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let mut game = self.choice.choose(options, console)?;
        let mut reply = game.enter(&self.text, options.typing_in(&game));
        let locale = locale::get();
        let source = say!("cli-typed-move");
        let place = Place::typed(&source);
        warn_of(&mut reply.diagnostics, place, console);
        if self.format.is_json() {
            console.print_json(&ExplanationJson {
                legal: reply.last.is_some(),
                r#move: reply
                    .last
                    .and_then(|played| MoveJson::new(&played, Style::default(), locale)),
                diagnostics: &reply.diagnostics,
            });
        } else if let Some(played) = reply.last {
            let style = self.pieces.style_or(options.letters_of(&game));
            let algebraic = played.spell(style);
            let coordinate = played.spell(style.notation(Notation::Coordinate));
            let words = played.describe_in(locale);
            console.print_line(say!("cli-is-legal", algebraic, coordinate, words));
            for rule in played.rules() {
                let (rule, summary) = (Value::text(rule), rule.message());
                console.print_line(say!("board-rule", rule, summary));
            }
            let rulings = played.before().other_rulings(&played.san());
            for ruling in rulings.iter().filter(|ruling| ruling.played().is_none()) {
                let settings = Value::text(ruling.house_rules());
                console.print_line(say!("cli-house-would-forbid", settings));
            }
            console.print_line("");
            let diagram = Diagram::after(played).spelled(style).in_locale(locale);
            let draw = game.draw().map(|draw| locale.say(&draw.message()));
            console.print(diagram.text(draw.as_slice(), console.palette));
        } else if let Some(error) = reply.error() {
            console.print(text::diagnostic(error, place, console.palette));
        }
        Ok(())
    }
}
