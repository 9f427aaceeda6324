//! The causes of a refusal, other than a misspelling of the refused move.

use std::cmp::{Ordering, Reverse};

use itertools::chain;

use super::window::{Candidate, Reach, Window};
use crate::board::{Color, Square, attacks};
use crate::diagnostic::Span;
use crate::notation::WrittenMove;
use crate::notation::ppgn::{Format, GameResult, GameText};
use crate::repair::model::Model;
use crate::repair::model::event::Event;
use crate::repair::search::channel::Action;
use crate::repair::sheet::cell::{Cell, Content};
use crate::repair::sheet::legal_plies;
use crate::rules::{Move, Pattern, Position, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    /// The cause explains the game as well as the suggestions do.
    Possible,
    /// The cause explains it better.
    Probable,
}

pub enum Cause {
    /// The token is prose.
    Word,
    /// The first of the culprits.
    EarlierSlip,
    Omission(Omission),
    /// These cells are a copy of those before them.
    Doubling(Vec<Span>, Reach),
    /// These two cells stand in each other's place.
    Swap([Span; 2], Reach),
    /// The variation is legal after the move at this place, which it should replace.
    Continuation(Span, Position),
    /// The game starts with these placements, which are written without their `@`.
    Placements(Vec<Move>),
    /// An electronic board has recorded the kings that signal the result.
    ResultSignal,
}

/// A move that is left out in `before`.
pub struct Omission {
    pub before: Position,
    /// The move, if the later ones single it out.
    pub mv: Option<Move>,
    pub reach: Reach,
}

pub struct Inquiry<'a> {
    pub game: &'a GameText<'a>,
    pub window: &'a Window,
    pub position: &'a Position,
    pub refusal: Option<&'a Refusal>,
    pub candidates: &'a [Candidate],
    /// The best other spelling of the token, and of an earlier one.
    pub guess: Option<&'a Candidate>,
    pub culprit: Option<&'a Candidate>,
}

impl Inquiry<'_> {
    /// The causes are tried from the most specific to the most general.
    pub fn cause(&self) -> Option<(Cause, Confidence)> {
        let plies = |candidate: Option<&Candidate>| candidate.map(|candidate| candidate.plies);
        let earlier_slip = (plies(self.culprit) > plies(self.guess))
            .then_some((Cause::EarlierSlip, Confidence::Probable));
        match self.refusal {
            None => self
                .is_word()
                .then_some((Cause::Word, Confidence::Probable)),
            Some(Refusal::NullMove) => None,
            Some(Refusal::Ambiguous(_) | Refusal::HouseRule(_)) => earlier_slip,
            Some(_) => (self.placements().map(|cause| (cause, Confidence::Probable)))
                .or_else(|| Some((Cause::ResultSignal, self.result_signal()?)))
                .or_else(|| Some((self.continuation()?, Confidence::Probable)))
                .or_else(|| self.out_of_step())
                .or(earlier_slip)
                .or_else(|| self.at_the_end()),
        }
    }

    fn cells(&self) -> &[Cell] {
        &self.window.sheet.cells
    }

    /// The moves of the window from the cell `first` on.
    fn written(&self, first: usize) -> impl Iterator<Item = WrittenMove> {
        self.cells()[first..].iter().map_while(|cell| cell.written)
    }

    /// How many plies after the refused cell the best other spelling of any cell gets.
    fn to_beat(&self) -> Option<usize> {
        chain(self.guess, self.culprit).map(|it| it.plies).max()
    }

    /// `Ral` is `Ra1` if the game then goes on further.
    fn is_word(&self) -> bool {
        let cell = &self.cells()[self.window.refused];
        let without_it = legal_plies(self.position, self.written(self.window.refused + 1));
        let with_it = self.guess.filter(|it| it.is_near).map_or(0, |it| it.plies);
        let text = cell.span.text(self.game.text);
        match cell.content {
            Content::Word => without_it >= with_it,
            Content::Move => text.chars().all(char::is_alphabetic) && without_it > with_it,
            Content::Blank => false,
        }
    }

    /// A move that is left out, a copy or a swap, if the best candidate is one of those.
    fn out_of_step(&self) -> Option<(Cause, Confidence)> {
        let is_apart = |it: &&Candidate| {
            it.is_copy()
                || matches!(it.operation.action, Action::Swap(_))
                || (it.operation.action == Action::Omit && it.plies > 0)
        };
        let apart = self.candidates.iter().filter(is_apart);
        let best = apart.min_by_key(|it| Reverse(it.plies))?;
        let is_likeliest = |other: &Candidate| other.plies < best.plies || other.cost > best.cost;
        let is_likeliest = best.plies > 0 && chain(self.guess, self.culprit).all(is_likeliest);
        let confidence = match Some(best.plies).cmp(&self.to_beat()) {
            Ordering::Greater => Confidence::Probable,
            Ordering::Equal if is_likeliest => Confidence::Probable,
            Ordering::Equal if best.is_copy() => Confidence::Possible,
            _ => return None,
        };
        let first = self.window.refused - best.plies_back;
        let spans = self.cells()[first..].iter().map(|cell| cell.span);
        let cause = match best.operation.action {
            Action::Swap(cell) => Cause::Swap([best.span, self.cells()[cell].span], best.reach),
            // A variation that starts with the other player's move is misplaced, and lacks nothing.
            Action::Omit if first == 0 && self.starts_variation() => return None,
            Action::Omit => Cause::Omission(Omission {
                before: best.before,
                mv: self.singled_out(best),
                reach: best.reach,
            }),
            _ => Cause::Doubling(spans.take(best.operation.skips.len()).collect(), best.reach),
        };
        Some((cause, confidence))
    }

    /// The move of `best`, if every other that could be left out stops sooner or needs a false mark.
    fn singled_out(&self, best: &Candidate) -> Option<Move> {
        let margin = Model::fitted().cost(Event::FalseX);
        let is_as_good = |other: &Candidate| {
            other.operation.action == Action::Omit
                && other.mv != best.mv
                && other.plies == best.plies
                && other.cost < best.cost + margin
        };
        (!self.candidates.iter().any(is_as_good)).then_some(best.mv)
    }

    /// The possible cause of a last move, which no later move can bear out.
    fn at_the_end(&self) -> Option<(Cause, Confidence)> {
        let refused = self.window.refused;
        let cell = (self.window.later == 0).then_some(&self.cells()[refused])?;
        let reach = self.window.reach(0);
        let cause = if self.window.sheet.repeats(refused..refused + 1) {
            Cause::Doubling(vec![cell.span], reach)
        } else {
            let reply = self.position.passed()?.find(&cell.pattern()?);
            reply.filter(|_| refused > 0 || !self.starts_variation())?;
            Cause::Omission(Omission {
                before: *self.position,
                mv: None,
                reach,
            })
        };
        Some((cause, Confidence::Possible))
    }

    fn starts_variation(&self) -> bool {
        let mut before = self.game.moves_before(self.cells()[0].tokens.start);
        self.window.is_in_variation && before.next().is_none()
    }

    fn continuation(&self) -> Option<Cause> {
        let first = self.cells().first().filter(|_| self.starts_variation())?;
        let mut depth = 0;
        let open = (0..first.tokens.start).rfind(|&at| {
            depth += self.game.tokens[at].nesting();
            depth > 0
        })?;
        let replaced = self.game.tokens[self.game.moves_before(open).next()?];
        let written = replaced.written()?;
        let start = self.window.sheet.start;
        let plies = legal_plies(&start.find(&written.pattern)?.after, self.written(0))
            .checked_sub(self.window.refused + 1)?;
        let is_numbered_as_alternative =
            first.numbered_ply == 0 && self.game.tokens[open + 1].span != first.span;
        (Some(plies) > self.to_beat()
            || (Some(plies) == self.to_beat() && !is_numbered_as_alternative))
            .then_some(Cause::Continuation(replaced.span, start))
    }

    /// A game is taken for orthodox chess when its first move has no `@`.
    fn placements(&self) -> Option<Cause> {
        let start = self.window.sheet.start;
        let is_at_start =
            start.fullmove_number() == 1 && start.turn() == Color::White && self.window.refused < 2;
        let is_open = self.game.format != Format::Typed && self.game.leaves_variant_open();
        if self.refusal != Some(&Refusal::NoPortals) || !is_at_start || !is_open {
            return None;
        }
        let mut position = Position::start(start.house_rules());
        let mut moves = Vec::new();
        for square in self.written(0).take(2).map_while(named_square) {
            let Some(found) = position.find(&Pattern::Placement(square)) else {
                break;
            };
            moves.push(found.mv);
            position = found.after;
        }
        let plies = (moves.len() + legal_plies(&position, self.written(moves.len())))
            .checked_sub(self.window.refused + 1)?;
        let is_portals = |written: WrittenMove| written.pattern.mover().is_none();
        (self.written(0).take(2).all(is_portals) || Some(plies) > self.to_beat())
            .then_some(Cause::Placements(moves))
    }

    /// An arbiter signals the result to an electronic board by putting both kings in the centre:
    /// on the light squares for White's win, on the dark ones for Black's, else one on each.
    fn result_signal(&self) -> Option<Confidence> {
        let (earlier, onward) = self.cells().split_at(self.window.refused);
        let square = onward[0].king_to_centre()?;
        let result = self.game.result();
        if !self.window.is_whole || self.window.is_in_variation || result == GameResult::Unfinished
        {
            return None;
        }
        let has_other_king = match onward {
            [_] => earlier.last().and_then(Cell::king_to_centre).is_some(),
            [_, next] => next.king_to_centre().map(|_| true)?,
            _ => return None,
        };
        let fits_result = match result {
            GameResult::Win(winner) => square.is_light() == (winner == Color::White),
            _ => true,
        };
        let king = self.position.board().king(self.position.turn())?;
        let is_leap = (attacks::king(king) & attacks::king(square)).is_empty();
        if fits_result && (has_other_king || is_leap) {
            Some(Confidence::Probable)
        } else {
            (fits_result || has_other_king).then_some(Confidence::Possible)
        }
    }
}

fn named_square(written: WrittenMove) -> Option<Square> {
    match written.pattern {
        Pattern::Piece(piece) => Some(piece.square),
        Pattern::Step(step) => Some(step.to),
        Pattern::Placement(square) | Pattern::Portal(square) => Some(square),
        Pattern::Capture(_) | Pattern::Castle(_) | Pattern::Null => None,
    }
}
