//! The emission cost: how unlikely it is that a move is written as a cell.

use std::hash::{Hash, Hasher};
use std::iter::zip;

use arrayvec::ArrayVec;
use itertools::chain;

use super::event::Event::{self, *};
use super::{Confusion, Cost, Model, NOTHING, Tally, kind_of, mirrored};
use crate::board::{Bitboard, Role, Square};
use crate::notation::{CheckMark, Language};
use crate::repair::sheet::cell::{Cell, Content, Letters, castling, letter, name};
use crate::rules::{Captures, CastlingSide, Move, MoveKind, Pattern, Position, StepEffect};

/// With more wrong characters, a cell is as likely to be another move altogether.
const MOST_CONFUSIONS: usize = 2;

/// The squares that share neither file nor rank with one.
const OTHER_SQUARES: f32 = 49.0;

/// All that the spelling of a move can show. Emission costs are cached by it, since many positions
/// share it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Facts {
    pub mv: Move,
    captures: Captures,
    victim: Option<Role>,
    check: CheckMark,
    /// Where a step sends a piece.
    exit: Option<Square>,
    /// The origins of the other legal moves that would be spelled alike.
    rivals: Bitboard,
}

/// The search looks up every move that it tries, so only the facts that vary most are hashed.
impl Hash for Facts {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Move { role, from, to, .. } = self.mv;
        let victim = self.victim.unwrap_or(Role::King);
        (
            role as u8,
            from.index() as u8,
            to.index() as u8,
            victim as u8,
        )
            .hash(state);
    }
}

impl Facts {
    pub fn new(before: &Position, mv: Move, after: &Position, rivals: Bitboard) -> Facts {
        let captures = before.captures(mv);
        let taken_on = if captures.first() { mv.landing } else { mv.to };
        let role_on = |square| before.piece_at(square).map_or(Role::Pawn, |it| it.role);
        let exit = match (mv.kind == MoveKind::Step).then(|| before.step_effect(mv.to)) {
            Some(StepEffect::Teleports { exit, .. }) => Some(exit),
            _ => None,
        };
        Facts {
            mv,
            captures,
            victim: captures.any().then(|| role_on(taken_on)),
            check: after.check_mark(),
            exit,
            rivals,
        }
    }

    pub fn of(before: &Position, mv: Move) -> Facts {
        let rivals = (!mv.moves_portal() && mv.role != Role::Pawn).then(|| before.rivals(mv));
        let rivals = rivals.into_iter().flatten().collect();
        Facts::new(before, mv, &before.after(mv), rivals)
    }

    /// Whether the cell has the move's entry, and another square after its `>`.
    pub fn differs_in_exit(&self, cell: &Cell) -> bool {
        matches!(cell.pattern(), Some(Pattern::Piece(piece))
            if Some(piece.square) == self.mv.entry() && piece.end.is_some_and(|end| end != self.mv.to))
    }

    /// A quick test that the cell may be the move as it is written.
    pub fn ends_as(&self, cell: &Cell) -> bool {
        !matches!(cell.pattern(), Some(Pattern::Piece(piece)) if piece.square != self.mv.landing)
    }

    /// What the cell's `x`, `+` and `#` say.
    pub fn marks(&self, cell: &Cell) -> ArrayVec<Event, 3> {
        let [marked, unmarked] = match self.mv.role {
            Role::Pawn => [PawnX, NoPawnX],
            _ => [PieceX, NoPieceX],
        };
        let capture = |is_made, is_marked| match (is_made, is_marked) {
            (true, true) => marked,
            (true, false) => unmarked,
            (false, true) => FalseX,
            (false, false) => NoFalseX,
        };
        let mut events = ArrayVec::new();
        if cell.letters.contains(&b'>') && (self.mv.entry().is_some() || self.exit.is_some()) {
            events.push(capture(self.captures.first(), cell.captures.first()));
            events.push(capture(self.captures.second(), cell.captures.second()));
        } else {
            events.push(capture(self.captures.any(), cell.captures.any()));
        }
        events.push(match (self.check, cell.check) {
            (CheckMark::None, CheckMark::None) => NoFalseCheck,
            (CheckMark::None, _) => FalseCheck,
            (CheckMark::Mate, CheckMark::None) => NoHash,
            (CheckMark::Mate, CheckMark::Check) => PlusForMate,
            (CheckMark::Mate, _) => Hash,
            (_, CheckMark::None) => NoPlus,
            (_, CheckMark::Mate) => MateForCheck,
            _ => Plus,
        });
        events
    }
}

/// The events that turn a move into a cell.
#[derive(Clone)]
pub struct Emission {
    /// The sum of their costs. The cost of slipping at all is left out, since it depends on the
    /// cells before.
    pub cost: Cost,
    /// The kind of slip, if there is one.
    pub slip: Option<Event>,
    /// How the move is spelled and marked.
    pub events: ArrayVec<Event, 8>,
    pub confusions: ArrayVec<Confusion, MOST_CONFUSIONS>,
    meant: Letters,
}

impl Emission {
    /// For a spelling that the reader knows, and the model does not.
    pub fn rare(cell: &Cell, facts: &Facts, model: &Model) -> Emission {
        Emission::new(&[&facts.marks(cell), &[RareSpelling]], model)
    }

    fn new(parts: &[&[Event]], model: &Model) -> Emission {
        let events: ArrayVec<_, 8> = parts.iter().copied().flatten().copied().collect();
        Emission {
            cost: model.cost_of_all(&events),
            slip: None,
            events,
            confusions: ArrayVec::new(),
            meant: Letters::new(),
        }
    }

    pub fn count(&self, tally: &mut Tally) {
        tally.add(self.events.iter().copied().chain(self.slip));
        if self.slip.is_none() && !self.events.contains(&RareSpelling) {
            tally.add([KnownSpelling]);
        }
        for (index, &confusion) in self.confusions.iter().enumerate() {
            tally.add([kind_of(confusion).0, [OneConfusion, SecondConfusion][index]]);
            *tally.confusions.entry(confusion).or_default() += 1.0;
        }
        for &character in self.meant.iter().chain(&[NOTHING]) {
            *tally.meant.entry(character).or_default() += 1.0;
        }
    }
}

/// The cost of a cell as text that has nothing to do with the game.
pub fn noise_cost(cell: &Cell, model: &Model) -> Cost {
    cell.characters().count() as Cost * model.noise_character + model.noise_end
}

/// The likeliest emission without a slip, if there is one, and the likeliest with a slip.
pub type Emissions = (Option<Emission>, Emission);

pub fn emissions(cell: &Cell, facts: &Facts, model: &Model, language: Language) -> Emissions {
    let mut replaced = Emission::new(&[], model);
    replaced.slip = Some(Replaced);
    replaced.cost = model.cost(Replaced) + noise_cost(cell, model);
    let mut comparison = Comparison {
        cell,
        model,
        marks: facts.marks(cell),
        sound: None,
        slipped: replaced,
    };
    let tails = tails(cell, facts, language);
    for head in &heads(cell, facts, language) {
        for tail in &tails {
            comparison.try_spelling(head, tail);
        }
    }
    if facts.mv.kind == MoveKind::Castle {
        comparison.try_castling(facts.mv, language);
    }
    (comparison.sound, comparison.slipped)
}

/// Whether a cell is a spelling of the move, or one slip that people can see away from that.
pub fn is_near(cell: &Cell, facts: &Facts, model: &Model, language: Language) -> bool {
    let (sound, slipped) = emissions(cell, facts, model, language);
    let is_small = slipped.confusions.len() < cell.letters.len().saturating_sub(1).max(2);
    cell.content != Content::Blank
        && (sound.is_some() || (!matches!(slipped.slip, Some(Replaced | OtherSquare)) && is_small))
}

/// Some of a move's letters, and the choices that give them.
#[derive(Clone)]
struct Spelling {
    letters: Letters,
    events: ArrayVec<Event, 2>,
}

/// A capture has the most tails: four, each with and without a promotion.
type Spellings = ArrayVec<Spelling, 8>;

fn spelling(letters: impl IntoIterator<Item = u8>, events: &[Event]) -> Spelling {
    Spelling {
        letters: letters.into_iter().collect(),
        events: events.iter().copied().collect(),
    }
}

/// The spellings of what stands before the first square of the move.
fn heads(cell: &Cell, facts: &Facts, language: Language) -> Spellings {
    let mv = facts.mv;
    let piece = letter(mv.role, language);
    let [file, rank] = [mv.from.file().letter() as u8, mv.from.rank().digit() as u8];
    let mut heads = Spellings::new();
    let mut add =
        |letters: &[u8], events: &[Event]| heads.push(spelling(letters.iter().copied(), events));
    let may_be_nameless = facts.captures.any() && cell.captures.any();
    match mv.kind {
        MoveKind::Castle => {}
        MoveKind::Placement => {
            add(b"O@", &[PortalO, At]);
            add(b"O", &[PortalO, NoAt]);
            add(b"P", &[PortalP]);
            add(b"", &[NamelessPortal]);
        }
        MoveKind::Step => {
            add(b"O", &[PortalO]);
            add(b"P", &[PortalP]);
            add(b"", &[NamelessPortal]);
            add(&[b'O', file, rank], &[LongPortal]);
        }
        _ if mv.role == Role::Pawn => {
            let origin = &[file][..usize::from(mv.from.file() != mv.landing.file())];
            add(origin, &[BarePawn]);
            add(b"P", &[PawnLetter]);
            add(&[file, rank], &[LongPawn]);
            if may_be_nameless {
                add(b"", &[NamelessPawn]);
            } else if facts.captures.first() {
                add(b"", &[OnlySquare]);
            }
        }
        _ if facts.rivals.is_empty() => {
            add(&[piece], &[Letter]);
            add(&[piece, file], &[SpareOrigin]);
            add(&[piece, rank], &[SpareOrigin]);
            add(&[piece, file, rank], &[LongPiece]);
        }
        _ => {
            let origin = |left: Bitboard| if left.any() { NoOrigin } else { Origin };
            add(&[piece], &[NoOrigin]);
            add(&[piece, file], &[origin(facts.rivals & mv.from.file())]);
            add(&[piece, rank], &[origin(facts.rivals & mv.from.rank())]);
            add(&[piece, file, rank], &[LongRival]);
        }
    }
    if matches!(mv.kind, MoveKind::Direct | MoveKind::Passage) && mv.role != Role::Pawn {
        add(&[file, rank], &[Coordinates]);
        if may_be_nameless {
            add(b"", &[Nameless]);
        }
    }
    heads
}

/// The spellings of the squares and the promotion of the move.
fn tails(cell: &Cell, facts: &Facts, language: Language) -> Spellings {
    let mv = facts.mv;
    let mut tails = Spellings::new();
    if let Some(end) = facts.exit.or(mv.entry().map(|_| mv.to)) {
        let [whole, first_only, end_only] = match facts.exit {
            Some(_) => [WholeTeleport, StepOnly, ExitOnly],
            None => [WholePassage, EntryOnly, EndOnly],
        };
        let both = chain!(name(mv.landing), *b">", name(end));
        tails.push(spelling(both, &[whole]));
        tails.push(spelling(name(mv.landing), &[first_only]));
        tails.push(spelling(name(end), &[end_only]));
    } else if let Some(victim) = facts.victim {
        let victim = [letter(victim, language)];
        let [by_square, by_file, by_victim, by_both] = match mv.role {
            Role::Pawn => [
                PawnTakesSquare,
                PawnTakesFile,
                PawnTakesVictim,
                PawnTakesBoth,
            ],
            _ => [TakesSquare, TakesFile, TakesVictim, TakesBoth],
        };
        tails.push(spelling(name(mv.to), &[by_square]));
        if cell.captures.any() || mv.role == Role::Pawn {
            tails.push(spelling(name(mv.to).take(1), &[by_file]));
        }
        if cell.captures.any() {
            tails.push(spelling(victim, &[by_victim]));
            tails.push(spelling(chain(victim, name(mv.to)), &[by_both]));
        }
    } else {
        tails.push(spelling(name(mv.to), &[]));
    }
    if let Some(role) = mv.promotion {
        for index in 0..tails.len() {
            let mut promoted = tails[index].clone();
            promoted.letters.push(letter(role, language));
            promoted.events.push(Promoted);
            tails[index].events.push(NoPromotion);
            tails.push(promoted);
        }
    }
    tails
}

/// The search for the likeliest emissions of one cell, with the best so far.
struct Comparison<'a> {
    cell: &'a Cell,
    model: &'a Model,
    marks: ArrayVec<Event, 3>,
    sound: Option<Emission>,
    slipped: Emission,
}

impl Comparison<'_> {
    fn try_spelling(&mut self, head: &Spelling, tail: &Spelling) {
        let written = &self.cell.letters[..];
        if (head.letters.len() + tail.letters.len()).abs_diff(written.len()) > MOST_CONFUSIONS {
            return;
        }
        // Whoever leaves out a pawn's file leaves out its `x` with it.
        let marks = &self.marks[usize::from(head.events[..] == [OnlySquare])..];
        let mut emission = Emission::new(&[marks, &head.events, &tail.events], self.model);
        emission.meant = head.letters.clone();
        emission.meant.extend(tail.letters.iter().copied());
        if emission.meant[..] == *written {
            if self.sound.as_ref().is_none_or(|it| emission.cost < it.cost) {
                self.sound = Some(emission);
            }
            return;
        }
        if let Some((slip, choices)) = self.whole_slip(&emission.meant, head.letters.len()) {
            self.offer(&emission, slip, choices.ln(), &[]);
        }
        self.try_confusions(&emission, &emission.meant, written, &mut ArrayVec::new());
    }

    /// A slip that changes more than one character, and how many texts it could have given.
    fn whole_slip(&self, meant: &[u8], head: usize) -> Option<(Event, f32)> {
        let written = &self.cell.letters[..];
        let wrong = zip(meant, written).filter(|(a, b)| a != b).count();
        if meant.len() != written.len() || wrong < 2 {
            return None;
        }
        let is_mirrored = |is_turned: fn(&u8) -> bool| {
            zip(meant, written).all(|(a, &b)| b == if is_turned(a) { mirrored(*a) } else { *a })
        };
        let differs_from = |at: usize| {
            meant[..at] == written[..at] && matches!(written[at..], [b'a'..=b'h', b'1'..=b'8'])
        };
        Some(match meant.iter().position(|&c| c == b'>') {
            _ if is_mirrored(u8::is_ascii_lowercase) => (MirroredFiles, 1.0),
            _ if is_mirrored(u8::is_ascii_digit) => (MirroredRanks, 1.0),
            _ if is_mirrored(|_| true) => (MirroredBoard, 1.0),
            Some(arrow) if differs_from(arrow + 1) => (OtherExit, OTHER_SQUARES),
            None if differs_from(head) => (OtherSquare, OTHER_SQUARES),
            _ => return None,
        })
    }

    /// Tries each sequence of confusions that turns `meant` into `written`, after those `so_far`.
    fn try_confusions(
        &mut self,
        emission: &Emission,
        meant: &[u8],
        written: &[u8],
        so_far: &mut ArrayVec<Confusion, MOST_CONFUSIONS>,
    ) {
        let same = zip(meant, written).take_while(|(a, b)| a == b).count();
        let (meant, written) = (&meant[same..], &written[same..]);
        if meant.is_empty() && written.is_empty() {
            let another = (so_far.len() - 1) as Cost * self.model.cost(SecondConfusion);
            let cost: Cost = so_far.iter().map(|&it| self.model.confusion(it)).sum();
            return self.offer(emission, Characters, cost + another, so_far);
        }
        if so_far.len() + meant.len().abs_diff(written.len()).max(1) > MOST_CONFUSIONS {
            return;
        }
        // A character may be wrong, missing or extra.
        for (a, b) in [(1, 1), (1, 0), (0, 1)] {
            let (Some(meant_rest), Some(written_rest)) = (meant.get(a..), written.get(b..)) else {
                continue;
            };
            if so_far.remaining_capacity() > 1 || meant_rest.iter().eq(written_rest) {
                let first = |letters: &[u8]| *letters.first().unwrap_or(&NOTHING);
                so_far.push((first(&meant[..a]), first(&written[..b])));
                self.try_confusions(emission, meant_rest, written_rest, so_far);
                so_far.pop();
            }
        }
    }

    fn try_castling(&mut self, mv: Move, language: Language) {
        let side = CastlingSide::towards(mv.to);
        let king = [letter(Role::King, language)];
        let square = spelling(name(mv.to), &[]);
        self.try_spelling(&spelling(castling(side), &[Castles]), &spelling([], &[]));
        self.try_spelling(&spelling(king, &[KingCastles]), &square);
        self.try_spelling(&spelling(name(mv.from), &[KingCastles]), &square);
        let written = &self.cell.letters;
        if *written != castling(side) && CastlingSide::ALL.map(castling).contains(written) {
            let marks = Emission::new(&[&self.marks], self.model);
            self.offer(&marks, OtherCastling, 0.0, &[]);
        }
    }

    fn offer(&mut self, emission: &Emission, slip: Event, detail: Cost, confusions: &[Confusion]) {
        let cost = emission.cost + self.model.cost(slip) + detail;
        if cost < self.slipped.cost {
            self.slipped = Emission {
                cost,
                slip: Some(slip),
                confusions: confusions.iter().copied().collect(),
                ..emission.clone()
            };
        }
    }
}
