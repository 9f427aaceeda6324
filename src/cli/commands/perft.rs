use portalchess::tools::MAX_PERFT_DEPTH;
use portalchess::{Code, Diagnostic, Notation, Position};

use crate::cli::choose::Choice;
use crate::cli::options::notation;
use crate::cli::progress::Unit;
use crate::cli::{Console, Jobs, Options, Outcome, Pieces, Place};

/// Count the move sequences of a given length, to test a move generator against
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  portalchess perft 5
  portalchess perft 3 --divide --after 'O@e4 O@a5'")]
pub struct Perft {
    /// The length in plies, up to 12
    depth: u128,
    /// First give the count below each legal move
    #[arg(long)]
    divide: bool,
    /// How --divide writes the moves
    #[arg(long, value_parser = notation(), default_value = "coordinate")]
    notation: Notation,
    #[command(flatten)]
    pieces: Pieces,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    choice: Choice,
}

/// A shallower count takes less time than starting threads.
const THREADED_DEPTH: u8 = 5;

/// So many tasks keep every thread busy to the end.
const ENOUGH_TASKS: usize = 1000;
const SHALLOWEST_TASK: u8 = 3;

impl Perft {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let Ok(depth @ ..=MAX_PERFT_DEPTH) = u8::try_from(self.depth) else {
            let why = say!("cli-perft-too-deep", depth = MAX_PERFT_DEPTH);
            let limit = Diagnostic::unplaced(Code::Limit, why);
            return Err(console.refuse(&[limit], Place::typed("")));
        };
        let position = *self.choice.choose(options, console)?.position();
        if depth == 0 {
            console.print_line(position.perft(0));
            return Ok(());
        }
        let moves = position.spelled_moves(self.pieces.style().notation(self.notation));
        let children = moves.iter().map(|(_, played)| *played.after());
        let counts = match depth {
            THREADED_DEPTH.. => self.count_on_threads(children.collect(), depth - 1, console),
            _ => children.map(|child| child.perft(depth - 1)).collect(),
        };
        for ((spelling, _), count) in moves.iter().zip(&counts).filter(|_| self.divide) {
            console.print_line(format_args!("{spelling}: {count}"));
        }
        console.print_line(counts.iter().sum::<u64>());
        Ok(())
    }

    /// The count below each of the `roots`, which are split further down into tasks.
    fn count_on_threads(
        &self,
        roots: Vec<Position>,
        mut depth: u8,
        console: &mut Console,
    ) -> Vec<u64> {
        let replies = |(root, at): (usize, Position)| {
            let moves = at.legal_moves().into_iter();
            moves.map(move |mv| (root, at.play_unchecked(mv)))
        };
        let mut counts = vec![0; roots.len()];
        let mut tasks: Vec<_> = roots.into_iter().enumerate().collect();
        while tasks.len() < ENOUGH_TASKS && depth > SHALLOWEST_TASK {
            tasks = tasks.into_iter().flat_map(replies).collect();
            depth -= 1;
        }
        let total = || Some(tasks.len() as u64);
        let progress = console.progress(Unit::Things("cli-progress-lines"), total);
        let count = |&(root, at): &(usize, Position)| (root, at.perft(depth));
        for (root, count) in self.jobs.map(&tasks, &progress, count) {
            counts[root] += count;
        }
        counts
    }
}
