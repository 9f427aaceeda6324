//! Text that is no slip of the pen, but stands where it does not belong: a word among the moves, a
//! variation that goes on from its move, placements without their `@`, and the kings that signal a
//! result.

use super::Confidence;
use super::sequel::{Reach, as_move, index_of, line_before, number_before, run};
use super::suspect::Context;
use super::translation::read_in;
use crate::board::{Color, File, Rank, Role, Square, attacks};
use crate::diagnostic::Span;
use crate::notation::ppgn::{GameResult, GameText, TagName, TokenKind};
use crate::notation::{Language, WrittenMove};
use crate::rules::{Move, Mover, Pattern, Position};

/// Whether a text that is no move is a word of prose, and not a move with a slip in it.
pub fn is_word(text: &str, language: Language) -> bool {
    let is_castling = text.chars().all(|c| "Oo0-+#".contains(c));
    if is_castling || text.contains(char::is_whitespace) {
        return false;
    }
    if text.contains(|c: char| c.is_ascii_digit()) {
        let is_foreign = |c: &char| c.is_lowercase() && !"abcdefghx".contains(*c);
        return text.chars().filter(is_foreign).count() > 2;
    }
    let has_lost_its_rank = read_in(language, &format!("{}1", text.trim_end_matches(['+', '#'])));
    text.contains(char::is_alphabetic) && has_lost_its_rank.is_none()
}

/// Whether the tags leave it to the first move to say if a game has portals.
pub fn is_variant_open(game: &GameText<'_>) -> bool {
    [TagName::Variant, TagName::Portals, TagName::Fen]
        .into_iter()
        .all(|name| game.tag(name).is_none())
}

/// A variation that is legal as a continuation of the move that it should replace.
pub struct Continuation {
    /// That move, and the position before it.
    pub replaced: Span,
    pub before: Position,
    pub reach: Reach,
    /// Whether the variation's first number is that of the move which it replaces.
    pub is_numbered_as_alternative: bool,
}

/// The first two moves of a game, read as placements.
pub struct Placements {
    pub moves: Vec<Move>,
    pub reach: Reach,
    /// Whether each is written with an `O`.
    pub are_all_portal_moves: bool,
}

impl Context<'_> {
    /// The first move of the line, if the moves looked back at include it.
    fn first_of_line(&self) -> Option<Span> {
        let first = self
            .earlier
            .first()
            .map_or(self.span, |earlier| earlier.span);
        let mut before = line_before(self.game, index_of(self.game, first));
        before.next().is_none().then_some(first)
    }

    /// Whether `position` is the one that the refused move's variation starts from.
    pub fn starts_variation(&self, position: &Position) -> bool {
        self.sequel.is_in_variation
            && self.first_of_line().is_some()
            && *position == self.position_before(0)
    }

    pub fn continuation(&self) -> Option<Continuation> {
        let first = self.first_of_line()?;
        let tokens = &self.game.tokens[..index_of(self.game, first)];
        let mut depth = 0;
        let open = tokens.iter().rposition(|token| {
            depth += token.nesting();
            depth > 0
        })?;
        let replaced = line_before(self.game, open).next()?;
        let before = self.position_before(0);
        let after = before.find(&as_move(replaced)?.pattern)?.after;
        let run = self.go_on(&after, 0)?;

        let lead_in = &self.game.text[tokens[open].span.end()..first.start()];
        let has_ellipsis = lead_in.trim_end().ends_with("..") || lead_in.trim_end().ends_with('…');
        Some(Continuation {
            replaced: replaced.span,
            before,
            reach: self.sequel.reach(run.plies),
            is_numbered_as_alternative: number_before(self.game, first)
                == Some(before.fullmove_number())
                && has_ellipsis == (before.turn() == Color::Black),
        })
    }

    /// A game is taken for orthodox chess when its first move has no `@`.
    pub fn placements(&self) -> Option<Placements> {
        let start = self.position_before(0);
        // A move that is typed by itself is played in a position that someone has chosen.
        let is_typed = self.game.tokens.len() == 1;
        let is_at_start = start.fullmove_number() == 1 && start.turn() == Color::White;
        if !is_at_start || self.earlier.len() > 1 || is_typed || !is_variant_open(self.game) {
            return None;
        }
        let mut line: Vec<_> = self.earlier.iter().map(|earlier| earlier.written).collect();
        line.push(self.refused);
        line.extend(&self.sequel.moves);

        let mut position = Position::start(start.house_rules());
        let mut moves = Vec::new();
        for square in line.iter().take(2).map_while(named_square) {
            let Some(found) = position.find(&Pattern::Placement(square)) else {
                break;
            };
            moves.push(found.mv);
            position = found.after;
        }
        let stop = moves.len() + run(&position, line[moves.len()..].iter().copied()).plies;
        let mut written = line.iter().take(2);
        Some(Placements {
            moves,
            reach: self.sequel.reach(stop.checked_sub(self.earlier.len() + 1)?),
            are_all_portal_moves: written
                .all(|written| matches!(written.pattern, Pattern::Step(_) | Pattern::Placement(_))),
        })
    }

    /// An arbiter signals the result to an electronic board by putting both kings in the centre:
    /// on the light squares for White's win, on the dark ones for Black's, else one on each.
    pub fn result_signal(&self) -> Option<Confidence> {
        let square = king_to_centre(&self.refused)?;
        let result = self.game.result();
        let is_at_end = self.sequel.is_whole && !self.sequel.is_in_variation;
        if !is_at_end || result == GameResult::Unfinished {
            return None;
        }
        let has_other_king = match self.sequel.moves[..] {
            [] => self
                .earlier
                .last()
                .and_then(|last| king_to_centre(&last.written))
                .is_some(),
            [next] => king_to_centre(&next).map(|_| true)?,
            _ => return None,
        };
        let fits_result = match result {
            GameResult::Win(winner) => square.is_light() == (winner == Color::White),
            _ => true,
        };
        let king = self.position.board().king(self.position.turn())?;
        let is_leap = (attacks::king(king) & attacks::king(square)).is_empty();
        if fits_result && (has_other_king || is_leap) {
            Some(Confidence::Likely)
        } else {
            (fits_result || has_other_king).then_some(Confidence::Possible)
        }
    }

    /// Whether the move number after the refused move says that its turn is still to come.
    pub fn is_numbered_as_extra(&self) -> bool {
        let next = self.game.tokens.get(index_of(self.game, self.span) + 1);
        let number = TokenKind::Number(self.position.fullmove_number());
        self.position.turn() == Color::White && next.is_some_and(|token| token.kind == number)
    }
}

fn named_square(written: &WrittenMove) -> Option<Square> {
    match written.pattern {
        Pattern::Piece(piece) => Some(piece.square),
        Pattern::Step(step) => Some(step.to),
        Pattern::Placement(square) => Some(square),
        Pattern::Castle(_) | Pattern::Null => None,
    }
}

/// The square, if this is a king's move to d4, e4, d5 or e5.
pub fn king_to_centre(written: &WrittenMove) -> Option<Square> {
    let Pattern::Piece(piece) = written.pattern else {
        return None;
    };
    let is_central = matches!(piece.square.file(), File::D | File::E)
        && matches!(piece.square.rank(), Rank::Fourth | Rank::Fifth);
    (piece.mover == Mover::Role(Role::King) && is_central).then_some(piece.square)
}
