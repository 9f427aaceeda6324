use crate::board::{Piece, Square};
use crate::notation::{San, Style};
use crate::rules::{Move, Position, Relocation};

/// A legal move, with the positions on both sides of it.
///
/// ```
/// let position: portalchess::Position = "7k/8/4b3/8/2n5/3P4/8/7K w - - 0 1 c4,e6".parse()?;
/// let played = position.played(position.parse_move("d3c4e6")?).unwrap();
/// assert_eq!(played.san(), "dxc4>xe6");
/// assert_eq!(played.captures().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayedMove {
    before: Position,
    mv: Option<Move>,
    after: Position,
}

impl PlayedMove {
    /// `mv` is known to be legal, and is the route that is written (J7).
    pub(crate) fn new(before: Position, mv: Option<Move>) -> PlayedMove {
        PlayedMove {
            before,
            mv,
            after: before.after_move_or_pass(mv),
        }
    }

    /// The move. A null move, which passes the turn, has none.
    pub fn mv(&self) -> Option<Move> {
        self.mv
    }

    /// The position in which it is played.
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// The position that it leads to.
    pub fn after(&self) -> &Position {
        &self.after
    }

    /// The move in English algebraic notation, such as `Bxc4>xf6+`. A null move is `--`.
    pub fn san(&self) -> String {
        self.spell(Style::default())
    }

    /// The move in any notation and language.
    pub fn spell(&self, style: Style) -> String {
        let mut text = String::new();
        style.write(&mut text, self.to_san().as_ref());
        text
    }

    pub(crate) fn to_san(self) -> Option<San> {
        Some(San::new(&self.before, self.mv?, &self.after))
    }

    /// `12. Rc4>e6`, or for Black `12... Rc4>e6`.
    pub fn numbered(&self, style: Style) -> String {
        format!("{} {}", self.before.move_number(), self.spell(style))
    }

    /// The pieces that it captures and where they stood, in order. A passage can capture two.
    pub fn captures(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let victims = self.mv.map(|mv| self.before.victims(mv));
        victims.into_iter().flatten()
    }

    /// The pieces that it moves: two in castling, and none when a portal moves alone.
    pub fn relocations(&self) -> impl Iterator<Item = Relocation> + use<> {
        let relocations = self.mv.map(|mv| self.before.relocations(mv));
        relocations.into_iter().flatten()
    }
}

impl Position {
    /// All about `mv`, or `None` if it is not one of the [legal moves](Position::legal_moves).
    pub fn played(&self, mv: Move) -> Option<PlayedMove> {
        Some(PlayedMove {
            before: *self,
            mv: Some(mv),
            after: self.play(mv)?,
        })
    }

    /// Every legal move with its spelling, in the byte order of the spellings.
    pub fn spelled_moves(&self, style: Style) -> Vec<(String, PlayedMove)> {
        let mut moves = Vec::new();
        for mv in self.legal_moves() {
            let played = PlayedMove::new(*self, Some(mv));
            moves.push((played.spell(style), played));
        }
        moves.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
        moves
    }

    /// Every legal move, in the byte order of the English algebraic spellings.
    pub(crate) fn sorted_moves(&self) -> impl Iterator<Item = PlayedMove> + use<> {
        let spelled = self.spelled_moves(Style::default());
        spelled.into_iter().map(|(_, played)| played)
    }
}
