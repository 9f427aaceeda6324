use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::cli::console::{Halt, Outcome, cannot};
use crate::cli::{Console, Options};
use crate::diagnostic::Code;
use crate::explain::{Diagnostic, clipped};
use crate::notation::Style;
use crate::notation::ppgn::MAX_GAME_BYTES;
use crate::replay::Game;
use crate::report::json;
use crate::rules::Position;
use crate::tools::selection::spelled_moves;

/// Answer JSON lines on standard input, as the referee of another program
#[derive(clap::Args)]
#[command(
    after_help = r#"Each line is {"id", "fen", "rules", "play": [...]}, with every key optional.
Each answer is {"id", "position", "moves", "diagnostics"}.

Example:
  echo '{"id": 1, "play": ["O@e4", "O@a5"]}' | portalchess query"#
)]
pub struct Query {}

const SHAPE: &str = "a request is a JSON object on one line, in which fen and rules are strings and play is an array of strings";

/// Read first and by itself, so that even a bad request gets its id back.
#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    #[serde(rename = "id")]
    _id: Option<serde::de::IgnoredAny>,
    fen: Option<String>,
    rules: Option<String>,
    play: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Answer<'a> {
    id: Option<&'a RawValue>,
    position: Option<json::PositionJson>,
    moves: Option<Vec<json::MoveJson>>,
    diagnostics: Vec<json::DiagnosticJson<'a>>,
}

impl Query {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
        let unreadable = |error| Halt::CannotRun(cannot("read", "standard input", &error));
        loop {
            line.clear();
            if stdin
                .by_ref()
                .take(MAX_GAME_BYTES as u64 + 1)
                .read_until(b'\n', &mut line)
                .map_err(unreadable)?
                == 0
            {
                return Ok(());
            }
            let is_too_long = line.len() > MAX_GAME_BYTES && !line.ends_with(b"\n");
            let text = line
                .strip_prefix("\u{feff}".as_bytes())
                .unwrap_or(&line)
                .trim_ascii();
            let id = serde_json::from_slice::<Envelope<'_>>(text)
                .ok()
                .filter(|_| text.starts_with(b"{"))
                .and_then(|envelope| envelope.id);
            let (game, diagnostics) = if is_too_long {
                refuse(
                    Code::Limit,
                    format!("a line may have {} MiB at most", MAX_GAME_BYTES >> 20),
                )
            } else {
                referee(text, options)
            };
            let moves = |position: &Position| {
                spelled_moves(position, None, Style::default())
                    .into_iter()
                    .map(|(_, mv)| json::legal_move(position, mv))
                    .collect()
            };
            console.print_json(&Answer {
                id,
                position: game
                    .as_ref()
                    .map(|game| json::position(game.position(), game.repetitions())),
                moves: game.as_ref().map(Game::position).map(moves),
                diagnostics: json::diagnostics(&diagnostics),
            });
            console.flush()?;
            if is_too_long {
                stdin.skip_until(b'\n').map_err(unreadable)?;
            }
        }
    }
}

fn refuse(code: Code, why: String) -> (Option<Game>, Vec<Diagnostic>) {
    (None, vec![Diagnostic::unplaced(code, clipped(&why, 300))])
}

/// The game that a line asks about, unless something is wrong with it.
fn referee(line: &[u8], options: &Options) -> (Option<Game>, Vec<Diagnostic>) {
    let request = match serde_json::from_slice::<Request>(line) {
        _ if !line.starts_with(b"{") => return refuse(Code::Syntax, SHAPE.into()),
        Ok(request) => request,
        Err(error) => return refuse(Code::Syntax, format!("{SHAPE}: {error}")),
    };
    let house = match request
        .rules
        .map_or(Ok(options.house()), |rules| rules.parse())
    {
        Ok(house) => house,
        Err(error) => return refuse(Code::BadTag, format!("rules: {error}")),
    };
    let (game, diagnostics) = options.typed().play_from(
        request.fen.as_deref(),
        house,
        &request.play.unwrap_or_default(),
    );
    (
        game.filter(|_| {
            !diagnostics
                .iter()
                .any(|diagnostic| diagnostic.code.is_error())
        }),
        diagnostics,
    )
}
