//! A table's entries in the order of its game: down each block, page by page.

use super::entry::NumberedPair;
use crate::notation::ppgn::numbering::own_tokens;
use crate::notation::ppgn::{Dots, TableAmbiguity, Token, TokenKind, odd_score};

#[derive(Default)]
pub struct Pages {
    /// Of the pages that have been turned.
    tokens: Vec<Token>,
    /// Those of the open page.
    blocks: Vec<Block>,
    pub has_result: bool,
    /// Where the last row so far ends in the text.
    pub end: usize,
}

#[derive(Default)]
struct Block {
    first_number: Option<u32>,
    next_number: Option<u32>,
    tokens: Vec<Token>,
}

impl Pages {
    pub fn starting_at(end: usize) -> Pages {
        Pages {
            end,
            ..Pages::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Whether a row of this number goes on from the first block, or starts the next page.
    pub fn counts_on(&self, number: Option<u32>) -> bool {
        (number.is_some() && self.blocks[0].next_number == number) || self.turns_page(number)
    }

    fn turns_page(&self, number: Option<u32>) -> bool {
        matches!(&self.blocks[..], [_, .., last] if number.is_some() && last.next_number == number)
    }

    pub fn add_row(&mut self, entries: Vec<NumberedPair>, end: usize) {
        self.end = end;
        if self.turns_page(entries[0].number) {
            self.turn_page();
        }
        let blocks = self.blocks.len().max(entries.len());
        self.blocks.resize_with(blocks, Block::default);
        for (block, entry) in self.blocks.iter_mut().zip(entries) {
            block.first_number = block.first_number.or(entry.number);
            block.next_number = entry.number.map(|last| last + 1).or(block.next_number);
            self.has_result |= has_result(&entry.tokens);
            block.tokens.extend(entry.tokens);
        }
    }

    /// Notes above the row with the `next` number. Below a page, they come after all of its blocks.
    pub fn add_notes(&mut self, notes: Vec<Token>, next: Option<u32>) {
        self.has_result |= has_result(&notes);
        let is_below_page = next.is_none() || self.turns_page(next);
        match &mut self.blocks[..] {
            [.., block] if is_below_page => block.tokens.extend(notes),
            [block, ..] => block.tokens.extend(notes),
            [] => {}
        }
    }

    fn turn_page(&mut self) {
        let mut next = None;
        for mut block in self.blocks.drain(..) {
            let overlaps = block.first_number.is_some() && block.first_number < next;
            if overlaps && let Some(first) = block.tokens.iter_mut().find(|token| token.is_move()) {
                first.kind = TokenKind::Ambiguous(TableAmbiguity::BlocksOverlap);
            }
            next = block.next_number;
            self.tokens.extend(block.tokens);
        }
    }

    /// The game, with its result last. Its first row may lack a move if it `has_fen`.
    pub fn into_game(mut self, text: &str, has_fen: bool) -> impl Iterator<Item = Token> + use<> {
        use TokenKind::{Move, Number, Prose, Result, Unknown, Unwritten};
        self.turn_page();
        let mut tokens: Vec<_> = self.tokens.iter().copied().map(Some).collect();
        let own: Vec<_> = own_tokens(&self.tokens).collect();
        let is_written = |kind| matches!(kind, Move(_) | Unknown | TokenKind::Ambiguous(_));
        let last_move = own.iter().rposition(|(_, token)| is_written(token.kind));
        let score = |result: Token| (result.kind, odd_score(result.span.text(text)));
        let (mut next_number, mut rows, mut result) = (1, 0, None::<Token>);
        for (index, &(at, token)) in own.iter().enumerate() {
            let is_in_game = Some(index) < last_move;
            let kind = match token.kind {
                // The numbers of a printed sheet run on after the game.
                Number(number) if number.dots() != Dots::None => {
                    let runs_on =
                        std::mem::replace(&mut next_number, number.value() + 1) == number.value();
                    rows += 1;
                    (is_in_game || !runs_on).then_some(token.kind)
                }
                Unwritten if !is_in_game || (has_fen && rows == 1) => None,
                Result(_) if score(*result.get_or_insert(token)) == score(token) => None,
                Result(_) => Some(Unknown),
                // Only the last move can have a remark without braces.
                Prose if is_in_game => Some(Unknown),
                kind => Some(kind),
            };
            tokens[at] = kind.map(|kind| Token { kind, ..token });
        }
        let mut tokens: Vec<_> = tokens.into_iter().flatten().collect();
        mark_one_move_in_each_row(&mut tokens);
        tokens.into_iter().chain(result)
    }
}

fn mark_one_move_in_each_row(tokens: &mut [Token]) {
    let is_ambiguous = |token: &Token| matches!(token.kind, TokenKind::Ambiguous(_));
    let is_clear = !tokens.iter().any(is_ambiguous);
    let cells = tokens.iter_mut().filter(|token| token.stands_for_move());
    let mut cells: Vec<_> = cells.collect();
    let is_whites = |ply: usize| (cells[ply].kind == TokenKind::Unwritten) == (ply % 2 == 1);
    if is_clear && cells.len() > 2 && (0..cells.len()).all(is_whites) {
        cells[0].kind = TokenKind::Ambiguous(TableAmbiguity::OneMoveInEachRow);
    }
}

fn has_result(tokens: &[Token]) -> bool {
    own_tokens(tokens).any(|(_, token)| token.is_result())
}
