//! The second generator: the rules again, square by square, with no code shared with the first.

use std::collections::BTreeMap;

use crate::random::{board_field, square_name};
use Mistake::*;

const EMPTY: u8 = b'.';
const STRAIGHT: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: [(i32, i32); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];
const KNIGHT: [(i32, i32); 8] = [
    (1, 2),
    (2, 1),
    (-1, 2),
    (-2, 1),
    (1, -2),
    (2, -1),
    (-1, -2),
    (-2, -1),
];
/// The right's letter, the king, its rook, the square crossed and the king's target.
const CASTLING: [(char, usize, usize, usize, usize); 4] = [
    ('K', 4, 7, 5, 6),
    ('Q', 4, 0, 3, 2),
    ('k', 60, 63, 61, 62),
    ('q', 60, 56, 59, 58),
];

#[derive(Clone)]
pub struct SecondPosition<'a> {
    board: [u8; 64],
    white: bool,
    castling: String,
    en_passant: Option<usize>,
    clock: u32,
    number: u32,
    /// White's, then Black's.
    portals: [Option<usize>; 2],
    house: &'a str,
    mistake: Option<Mistake>,
}

/// A ruling that another program may get wrong, where no house rule stands for that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    J3SlidesOverOpenPortal,
    J4SlidesOnAfterCapture,
    J5StopsOnExit,
    J6ComesBackWithoutCapture,
    J7CountsEachRoute,
    J8HasNoSecondStepFromExit,
    J9StaysOnEntryEnPassant,
    J10ChoosesForOpponent,
    J12OverlooksCheckByStep,
    J13CastlesAcrossPortal,
    J15KeepsClockAtTeleport,
}

/// A route in coordinate notation, and the position after it.
type Route<'a> = (String, SecondPosition<'a>);

fn shift(square: usize, (files, ranks): (i32, i32)) -> Option<usize> {
    let (file, rank) = (square as i32 % 8 + files, square as i32 / 8 + ranks);
    ((0..8).contains(&file) && (0..8).contains(&rank)).then(|| (rank * 8 + file) as usize)
}

fn are_friends(a: u8, b: u8) -> bool {
    a != EMPTY && b != EMPTY && a.is_ascii_uppercase() == b.is_ascii_uppercase()
}

impl<'a> SecondPosition<'a> {
    /// From a FEN with all seven fields.
    pub fn new(fen: &str, house: &'a str) -> SecondPosition<'a> {
        let fields: Vec<_> = fen.split(' ').collect();
        let square = |name: &str| (0..64).find(|&square| square_name(square) == name);
        let cells = fields[0].split('/').rev().flat_map(str::bytes);
        let board: Vec<_> = cells
            .flat_map(|c| {
                if c.is_ascii_digit() {
                    vec![EMPTY; usize::from(c - b'0')]
                } else {
                    vec![c]
                }
            })
            .collect();
        let (white, black) = fields[6].split_once(',').unwrap();
        SecondPosition {
            board: board.try_into().unwrap(),
            white: fields[1] == "w",
            castling: fields[2].replace('-', ""),
            en_passant: square(fields[3]),
            clock: fields[4].parse().unwrap(),
            number: fields[5].parse().unwrap(),
            portals: [square(white), square(black)],
            house,
            mistake: None,
        }
    }

    pub fn making(self, mistake: Option<Mistake>) -> SecondPosition<'a> {
        SecondPosition { mistake, ..self }
    }

    fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    /// Each legal move by its canonical route, and the FEN after it.
    pub fn legal_moves(&self) -> BTreeMap<String, String> {
        let mut routes = if self.portals[1].is_none() {
            self.placements()
        } else {
            [self.reaches(), self.castles()].concat()
        };
        routes.retain(|(_, next)| next.is_safe_for(self.white));
        let white_portal = self.portals[0].map(square_name).unwrap_or_default();
        let is_passage = |name: &str| !name.starts_with('O') && name.len() >= 6;
        routes.sort_by_key(|(name, _)| {
            (
                is_passage(name),
                is_passage(name) && name[2..4] != white_portal,
            )
        });
        let mut by_result = BTreeMap::new();
        for (name, next) in routes {
            let told_apart = if self.makes(J7CountsEachRoute) {
                name.len()
            } else {
                2
            };
            by_result
                .entry((name[..told_apart].to_owned(), next.fen()))
                .or_insert(name);
        }
        by_result
            .into_iter()
            .map(|((_, fen), name)| (name, fen))
            .collect()
    }

    pub fn is_check(&self) -> bool {
        !self.turned().is_safe_for(self.white)
    }

    /// Whether the king of the player who has just moved is there, and stays there after any reply.
    fn is_safe_for(&self, white: bool) -> bool {
        let king = if white { b'K' } else { b'k' };
        self.board.contains(&king)
            && self
                .reaches()
                .iter()
                .filter(|(name, _)| !(name.starts_with('O') && self.makes(J12OverlooksCheckByStep)))
                .all(|(_, next)| next.board.contains(&king))
    }

    fn fen(&self) -> String {
        let takes_en_passant = |square: usize| {
            let is_capture =
                |name: &str| name[2..4] == square_name(square) && name[..1] != name[2..3];
            let pawns = (0..64)
                .filter(|&from| self.is_own(from) && self.board[from].eq_ignore_ascii_case(&b'p'));
            pawns
                .flat_map(|from| self.pawn(from))
                .any(|(name, next)| is_capture(&name) && next.is_safe_for(self.white))
        };
        let en_passant = self
            .en_passant
            .filter(|&square| takes_en_passant(square))
            .map_or("-".into(), square_name);
        let turn = if self.white { 'w' } else { 'b' };
        let castling = if self.castling.is_empty() {
            "-"
        } else {
            &self.castling
        };
        let portals = self
            .portals
            .map(|portal| portal.map_or("?".into(), square_name))
            .join(",");
        format!(
            "{} {turn} {castling} {en_passant} {} {} {portals}",
            board_field(&self.board),
            self.clock,
            self.number
        )
    }

    fn is_own(&self, square: usize) -> bool {
        are_friends(self.board[square], if self.white { b'K' } else { b'k' })
    }

    fn turned(&self) -> SecondPosition<'a> {
        let clock = self.clock + 1;
        let number = self.number + u32::from(!self.white);
        SecondPosition {
            white: !self.white,
            en_passant: None,
            clock,
            number,
            ..self.clone()
        }
    }

    fn take(&mut self, square: usize) -> u8 {
        for (right, king, rook, ..) in CASTLING {
            if square == king || square == rook {
                self.castling = self.castling.replace(right, "");
            }
        }
        std::mem::replace(&mut self.board[square], EMPTY)
    }

    /// Carries a piece along `path`, capturing on every later square of it.
    fn carried(mut self, path: &[usize], name: String, promotions: &str) -> Vec<Route<'a>> {
        let piece = self.take(path[0]);
        let end = path[path.len() - 1];
        let captures = path[1..]
            .iter()
            .filter(|&&square| self.take(square) != EMPTY)
            .count();
        let is_overlooked = name.starts_with('O') && self.makes(J15KeepsClockAtTeleport);
        if captures > 0 || (piece.eq_ignore_ascii_case(&b'p') && !is_overlooked) {
            self.clock = 0;
        }
        self.board[end] = piece;
        if !matches!((piece, end / 8), (b'P', 7) | (b'p', 0)) {
            return vec![(name, self)];
        }
        let promoted = |letter: char| {
            let mut next = self.clone();
            next.board[end] = if piece == b'P' {
                letter.to_ascii_uppercase()
            } else {
                letter
            } as u8;
            (format!("{name}{letter}"), next)
        };
        promotions.chars().map(promoted).collect()
    }

    fn piece_route(&self, path: &[usize]) -> Vec<Route<'a>> {
        let promotions = if path.len() == 3 && self.house.contains("promotion=queen") {
            "q"
        } else {
            "qrbn"
        };
        self.turned().carried(
            path,
            path.iter().map(|&square| square_name(square)).collect(),
            promotions,
        )
    }

    /// The other portal, if `square` holds an active one.
    fn other_portal(&self, square: usize) -> Option<usize> {
        let [a, b] = [self.portals[0]?, self.portals[1]?];
        [(a, b), (b, a)]
            .into_iter()
            .find(|&(entry, exit)| entry == square && entry != exit)
            .map(|(_, exit)| exit)
    }

    fn open_exit(&self, from: usize, square: usize) -> Option<usize> {
        self.other_portal(square)
            .filter(|&exit| exit == from || !self.is_own(exit))
    }

    fn stops_at(&self, square: usize) -> bool {
        self.board[square] != EMPTY
            || (self.other_portal(square).is_some() && self.house.contains("blocked=stop"))
    }

    /// Every piece move and step, legal or not.
    fn reaches(&self) -> Vec<Route<'a>> {
        let all = [STRAIGHT, DIAGONAL].concat();
        let of_piece = |from: usize| {
            let (ways, range): (&[_], _) = match self.board[from].to_ascii_lowercase() {
                b'p' => return self.pawn(from),
                b'n' => (&KNIGHT, 1),
                b'k' => (&all, 1),
                b'b' => (&DIAGONAL, 7),
                b'r' => (&STRAIGHT, 7),
                _ => (&all, 7),
            };
            ways.iter()
                .flat_map(|&way| self.line(from, way, range))
                .collect()
        };
        (0..64)
            .filter(|&from| self.is_own(from))
            .flat_map(of_piece)
            .chain(all.iter().flat_map(|&way| self.step(way)))
            .collect()
    }

    fn line(&self, from: usize, way: (i32, i32), range: usize) -> Vec<Route<'a>> {
        let onward =
            |start| std::iter::successors(shift(start, way), move |&square| shift(square, way));
        let mut routes = Vec::new();
        for square in onward(from)
            .take(range)
            .take_while(|&square| !self.is_own(square))
        {
            let Some(exit) = self.open_exit(from, square) else {
                routes.extend(self.piece_route(&[from, square]));
                if self.stops_at(square) {
                    break;
                }
                continue;
            };
            let captures =
                self.board[square] != EMPTY || (exit != from && self.board[exit] != EMPTY);
            let slides_on = range > 1
                && (!captures || self.makes(J4SlidesOnAfterCapture))
                && !self.makes(J5StopsOnExit);
            if captures || exit != from || self.makes(J6ComesBackWithoutCapture) {
                routes.extend(self.piece_route(&[from, square, exit]));
            }
            for end in
                onward(exit).take_while(|&end| slides_on && exit != from && !self.is_own(end))
            {
                routes.extend(self.piece_route(&[from, square, end]));
                if self.board[end] != EMPTY {
                    break;
                }
            }
            if captures || !self.makes(J3SlidesOverOpenPortal) {
                break;
            }
        }
        routes
    }

    fn pawn(&self, from: usize) -> Vec<Route<'a>> {
        let (up, home) = if self.white { (1, 1) } else { (-1, 6) };
        let free_ahead =
            |square| shift(square, (0, up)).filter(|&ahead| self.board[ahead] == EMPTY);
        let push = |to| match self.open_exit(from, to) {
            Some(exit)
                if exit == from
                    || (self.board[exit] != EMPTY && self.house.contains("push-capture=no")) =>
            {
                vec![]
            }
            Some(exit) => self.piece_route(&[from, to, exit]),
            None => self.piece_route(&[from, to]),
        };
        let mut routes = free_ahead(from).map(push).unwrap_or_default();
        if let Some(first) = free_ahead(from).filter(|_| from / 8 == home) {
            match (self.open_exit(from, first), free_ahead(first)) {
                (Some(exit), _)
                    if self.board[exit] == EMPTY && !self.makes(J8HasNoSecondStepFromExit) =>
                {
                    routes.extend(
                        free_ahead(exit)
                            .into_iter()
                            .flat_map(|end| self.piece_route(&[from, first, end])),
                    );
                }
                (None, Some(second)) if !self.stops_at(first) => {
                    let en_passant = self.open_exit(from, second).is_none().then_some(first);
                    routes.extend(
                        push(second)
                            .into_iter()
                            .map(|(name, next)| (name, SecondPosition { en_passant, ..next })),
                    );
                }
                _ => {}
            }
        }
        for to in [-1, 1]
            .into_iter()
            .filter_map(|side| shift(from, (side, up)))
        {
            let mut before = self.clone();
            let enters = !(self.en_passant == Some(to) && self.makes(J9StaysOnEntryEnPassant));
            if self.en_passant == Some(to) {
                before.take(shift(to, (0, -up)).unwrap());
            } else if self.board[to] == EMPTY || self.is_own(to) {
                continue;
            }
            routes.extend(
                before.piece_route(
                    &[from, to]
                        .into_iter()
                        .chain(self.open_exit(from, to).filter(|_| enters))
                        .collect::<Vec<_>>(),
                ),
            );
        }
        routes
    }

    fn step(&self, way: (i32, i32)) -> Vec<Route<'a>> {
        let own = usize::from(!self.white);
        let (Some(from), Some(exit)) = (self.portals[own], self.portals[1 - own]) else {
            return vec![];
        };
        let Some(to) = shift(from, way) else {
            return vec![];
        };
        let name = format!("O{}{}", square_name(from), square_name(to));
        let piece = self.board[to];
        let mut next = self.turned();
        next.portals[own] = Some(to);
        if to == exit || piece == EMPTY {
            return vec![(name, next)];
        }
        if are_friends(piece, self.board[exit])
            || (self.board[exit] != EMPTY && self.house.contains("step-capture=no"))
        {
            return if self.house.contains("blocked-step=illegal") {
                vec![]
            } else {
                vec![(name, next)]
            };
        }
        next.carried(
            &[to, exit],
            name,
            if (self.is_own(to) || self.makes(J10ChoosesForOpponent))
                && !self.house.contains("promotion=queen")
            {
                "qrbn"
            } else {
                "q"
            },
        )
    }

    fn castles(&self) -> Vec<Route<'a>> {
        let castle = |(right, king, rook, crossed, target): (char, usize, usize, usize, usize)| {
            let has_portal =
                |at| self.other_portal(at).is_some() && !self.makes(J13CastlesAcrossPortal);
            let is_clear = (king.min(rook) + 1..king.max(rook))
                .all(|at| self.board[at] == EMPTY && !has_portal(at));
            if !self.castling.contains(right) || !self.is_own(king) || !is_clear || self.is_check()
            {
                return None;
            }
            let (name, mut next) = self.piece_route(&[king, target]).remove(0);
            next.board[crossed] = next.take(rook);
            self.piece_route(&[king, crossed])[0]
                .1
                .is_safe_for(self.white)
                .then_some((name, next))
        };
        CASTLING.into_iter().filter_map(castle).collect()
    }

    fn placements(&self) -> Vec<Route<'a>> {
        let first = if self.white || self.house.contains("placement=rank-4") {
            24
        } else {
            32
        };
        let place = |square| {
            let mut next = SecondPosition {
                clock: 0,
                ..self.turned()
            };
            next.portals[usize::from(!self.white)] = Some(square);
            (format!("O@{}", square_name(square)), next)
        };
        (first..first + 8)
            .filter(|&square| self.board[square] == EMPTY)
            .map(place)
            .collect()
    }
}
