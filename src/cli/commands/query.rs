use std::io::{self, BufRead, Read};

use portalchess::{Record, Referee};

use crate::cli::sources::unreadable_input;
use crate::cli::{Console, Options, Outcome};

/// Answer JSON lines on standard input, as the referee of another program
#[derive(clap::Args)]
#[command(after_help = r#"Each line is a JSON object, and every key is optional:
  id             any value; it comes back
  fen or game    where to start
  rules, pieces  house rules, and the piece letters
  lang           the language of the prose, such as pl
  play           moves to play from there
  result         a resignation or an agreed draw: 1-0, 0-1 or 1/2-1/2
  write, svg     true adds the whole game as "ppgn", or its diagram as "svg"
  level, seed    a level from 1 to 5 adds the "best" move; another seed varies it
Each answer is {"id", "position", "moves", "result", "diagnostics"}.

Example:
  echo '{"id": 1, "play": ["O@e4", "O@a5"]}' | portalchess query"#)]
pub struct Query {}

impl Query {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let referee = Referee::new(options.reading());
        let unreadable = |error| unreadable_input(&error);
        let mut stdin = io::stdin().lock();
        let mut line = Vec::new();
        loop {
            line.clear();
            // One byte past the limit is enough for the referee to refuse the line.
            let mut limited = stdin.by_ref().take(Record::MAX_BYTES as u64 + 1);
            if limited.read_until(b'\n', &mut line).map_err(unreadable)? == 0 {
                return Ok(());
            }
            console.print_line(referee.answer_json(&line));
            console.flush()?;
            if line.len() > Record::MAX_BYTES && !line.ends_with(b"\n") {
                stdin.skip_until(b'\n').map_err(unreadable)?;
            }
        }
    }
}
