//! Best play from one position, read from a tablebase.

use super::{NoTablebase, Tablebase, normalize};
use crate::board::Color;
use crate::game::PlayedMove;
use crate::rules::Position;
use crate::tools::Key;

/// The mate that one player can force, with best play on both sides.
pub struct ForcedMate {
    /// The player who mates.
    pub winner: Color,
    /// The winner's quickest keys, or on the loser's turn the longest defences, in the order of
    /// their spellings.
    pub best: Vec<Key>,
}

impl ForcedMate {
    /// Solves a king and one piece or pawn against a king, among portals. It gives `None` if neither
    /// player can force mate, or if the game is over. It builds a [`Tablebase`] as far as it must,
    /// and calls `progress` after each pass over it.
    ///
    /// # Errors
    ///
    /// If `position` is not of a kind that has a table.
    pub fn find(position: &Position, progress: impl Fn()) -> Result<Option<Self>, NoTablebase> {
        let (piece, ..) = normalize(position)?;
        if !position.has_legal_move() {
            return Ok(None);
        }
        // A bare king can mate too, when the piece hems in its own king.
        for winner in [piece.color, !piece.color] {
            let mut table = Tablebase::new(position, winner)?;
            while table.deepen() {
                progress();
                if let Some(mate_in) = table.mate_in(position) {
                    let lines = table.best_moves(position).map(|first| table.line(first));
                    let best = lines.map(|line| Key { mate_in, line }).collect();
                    return Ok(Some(ForcedMate { winner, best }));
                }
            }
        }
        Ok(None)
    }
}

impl Tablebase {
    /// The moves that keep to the distance to mate, in the order of their spellings.
    fn best_moves(&self, position: &Position) -> impl Iterator<Item = PlayedMove> {
        let spent = u8::from(position.turn() == self.winner);
        let left = self.mate_in(position).map(|moves| moves - spent);
        let moves = position.sorted_moves();
        moves.filter(move |played| self.mate_in(played.after()) == left)
    }

    /// Among equal moves the winner restarts the halfmove clock, and the loser lets it run.
    fn line(&self, first: PlayedMove) -> Vec<PlayedMove> {
        let next = |last: &PlayedMove| {
            let wants_restart = last.after().turn() == self.winner;
            let moves = self.best_moves(last.after());
            moves.min_by_key(|played| (played.after().halfmove_clock() == 0) != wants_restart)
        };
        std::iter::successors(Some(first), next).collect()
    }
}
