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

impl Perft {
    pub fn run(&self, options: &Options, console: &mut Console) -> Outcome {
        let Some(depth) = u8::try_from(self.depth)
            .ok()
            .filter(|&depth| depth <= MAX_PERFT_DEPTH)
        else {
            let limit = Diagnostic::unplaced(
                Code::Limit,
                say!("cli-perft-too-deep", depth = MAX_PERFT_DEPTH),
            );
            return Err(console.refuse(&[limit], Place::typed("")));
        };
        let position = *self.choice.choose(options, console)?.position();
        if depth == 0 {
            console.print_line(position.perft(0));
            return Ok(());
        }
        let moves = position.spelled_moves(self.pieces.style().notation(self.notation));
        let children: Vec<_> = moves.iter().map(|(_, played)| *played.after()).collect();
        let counts = match depth {
            THREADED_DEPTH.. => self.count_on_threads(&children, depth - 1, console),
            _ => children
                .iter()
                .map(|child| child.perft(depth - 1))
                .collect(),
        };
        for ((spelling, _), count) in moves.iter().zip(&counts).filter(|_| self.divide) {
            console.print_line(format_args!("{spelling}: {count}"));
        }
        console.print_line(counts.iter().sum::<u64>());
        Ok(())
    }

    /// Splits further down, until there are enough tasks to keep every thread busy to the end.
    fn count_on_threads(
        &self,
        children: &[Position],
        mut depth: u8,
        console: &mut Console,
    ) -> Vec<u64> {
        let replies = |(index, at): (usize, Position)| {
            at.legal_moves()
                .into_iter()
                .map(move |mv| (index, at.play_unchecked(mv)))
        };
        let mut tasks: Vec<_> = children.iter().copied().enumerate().collect();
        while tasks.len() < 1000 && depth > 3 {
            tasks = tasks.into_iter().flat_map(replies).collect();
            depth -= 1;
        }
        let progress = console.progress(Unit::Things("cli-progress-lines"), || {
            Some(tasks.len() as u64)
        });
        let counted = self.jobs.map(&tasks, |(index, position)| {
            let count = position.perft(depth);
            progress.advance();
            (*index, count)
        });
        let mut counts = vec![0; children.len()];
        counted
            .into_iter()
            .for_each(|(index, count)| counts[index] += count);
        counts
    }
}
