//! A table's cells in the order of its game.

use super::Parting;
use super::row::{Cell, Content, Entry};
use crate::diagnostic::Span;
use crate::notation::ppgn::missing::questions;
use crate::notation::ppgn::{CommentStyle, Token, TokenKind, TwoWays};

/// What is known of a table's columns before its rows are read.
pub struct Columns {
    pub parting: Parting,
    pub has_black_first: bool,
    /// Whether the first row may lack White's move, because a FEN gives the start.
    pub may_start_with_black: bool,
}

/// Where an entry has the moves of its first column and of its second, among its cells. An index
/// past them is a cell that the row does not reach.
type Slots = [usize; 2];

const UNREACHED: usize = usize::MAX;

impl Columns {
    pub fn tokens(&self, rows: Vec<Vec<Entry>>, text: &str) -> Vec<Token> {
        let mut entries = in_game_order(without_false_blocks(rows));
        let pair = entries.iter().find(|entry| entry.count(Content::Move) == 2);
        let usual = pair.map_or([0, 1], |pair| self.slots(pair, [0, 1], None, text));
        let black_column = pair.map(|pair| indent(pair, usual[0].max(usual[1])));
        let numbered = entries
            .iter()
            .filter(|entry| entry.count(Content::Move) > 0)
            .count();
        let has_one_at_most = entries.iter().all(|entry| entry.count(Content::Move) < 2);
        if has_one_at_most && numbered > 1 && !self.may_start_with_black {
            mark(&mut entries[0], TwoWays::OneMoveInEachRow);
        }
        let slots: Vec<_> = entries
            .iter()
            .map(|entry| self.slots(entry, usual, black_column, text))
            .collect();
        let written = entries
            .iter()
            .zip(&slots)
            .enumerate()
            .flat_map(|(index, (entry, slots))| {
                let is_written =
                    |&side: &usize| entry.cells.get(slots[side]).is_some_and(stands_for_move);
                (0..2).filter(is_written).map(move |side| 2 * index + side)
            });
        let mut writer = Writer {
            text,
            tokens: Vec::new(),
            last_ply: written.max(),
            last_number: 0,
            result: None,
        };
        for (index, (entry, slots)) in entries.into_iter().zip(slots).enumerate() {
            let is_half =
                index == 0 && self.may_start_with_black && entry.count(Content::Move) == 1;
            writer.entry(entry, slots, 2 * index, is_half);
        }
        writer.tokens.extend(writer.result);
        writer.tokens
    }

    /// White's slot and Black's. Two moves are taken wherever they stand. Otherwise the `usual`
    /// places decide, or among spaces the column in which Black's moves start.
    fn slots(&self, entry: &Entry, usual: Slots, black_column: Option<usize>, text: &str) -> Slots {
        let mut moves =
            (0..entry.cells.len()).filter(|&at| entry.cells[at].content == Content::Move);
        let is_spaced = self.parting == Parting::Spaces;
        let mut usual = usual;
        usual.sort_unstable();
        let mut slots = match (moves.next(), moves.next()) {
            (Some(first), Some(second)) => [first, second],
            (Some(only), _) if is_spaced => {
                let span = entry.cells[only].span;
                let lead = entry
                    .number
                    .map_or("", |(_, number)| &text[number.end()..span.start()]);
                let is_indented = lead.ends_with("   ")
                    && black_column.is_some_and(|black| indent(entry, only) >= black);
                let is_dotted = lead.trim_start().starts_with(['.', '…']);
                if is_indented || is_dotted {
                    [UNREACHED, only]
                } else {
                    [only, UNREACHED]
                }
            }
            (Some(only), _) if only <= usual[0] => [only, usual[1]],
            (Some(only), _) => [usual[0], only],
            (None, _) if is_spaced || entry.number.is_none() => [UNREACHED; 2],
            (None, _) => usual,
        };
        if self.has_black_first {
            slots.reverse();
        }
        slots
    }
}

/// Whether a cell in the place of a move is meant as one. A remark such as `resigns` is not.
fn stands_for_move(cell: &Cell) -> bool {
    let is_remark = cell
        .tokens
        .first()
        .is_some_and(|token| token.kind == TokenKind::Prose);
    cell.content == Content::Move || (cell.content == Content::Text && !is_remark)
}

/// How far behind its number a cell starts.
fn indent(entry: &Entry, cell: usize) -> usize {
    let start = entry.cells[cell].span.start();
    start.saturating_sub(entry.number.map_or(start, |(_, number)| number.end()))
}

/// A column of numbers with no move beside it is a block that was not needed, if it counts on from
/// the rows. Otherwise it is a note, such as the minutes used.
fn without_false_blocks(mut rows: Vec<Vec<Entry>>) -> Vec<Vec<Entry>> {
    let blocks = rows.iter().map(Vec::len).max().unwrap_or(0);
    for block in (1..blocks.min(MOST_BLOCKS)).rev() {
        let entries = || rows.iter().filter_map(|row| row.get(block));
        let numbers: Vec<_> = entries()
            .filter_map(|entry| Some(entry.number?.0 as usize))
            .collect();
        let counts_on = numbers.first() > Some(&numbers.len())
            && (numbers.len() > 1 || rows.len() == 1)
            && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1);
        // The game may have filled the blocks before, and left only its result to this one.
        let has_result = numbers.first() == Some(&(block * rows.len() + 1))
            && entries().any(|entry| entry.count(Content::Result) > 0);
        if counts_on || has_result || entries().any(|entry| entry.count(Content::Move) > 0) {
            continue;
        }
        for row in rows.iter_mut().filter(|row| row.len() > block) {
            let Entry { number, cells } = row.remove(block);
            let note = number.map(|(_, span)| Cell {
                content: Content::Text,
                span,
                tokens: Vec::new(),
            });
            row[block - 1].cells.extend(note.into_iter().chain(cells));
        }
    }
    rows
}

/// No printed sheet has more blocks, so the numbers past them are left as they are.
const MOST_BLOCKS: usize = 8;

/// Down each block, page by page. A page ends where a row counts on from its last block.
fn in_game_order(rows: Vec<Vec<Entry>>) -> Vec<Entry> {
    let mut ordered = Vec::new();
    let mut page: Vec<Vec<Entry>> = Vec::new();
    for row in rows {
        let page_end = page.last().and_then(|block| last_number(block));
        let number = row[0].number.map(|(number, _)| number);
        if page.len() > 1
            && page_end.is_some()
            && number == page_end.and_then(|end| end.checked_add(1))
        {
            turn_page(&mut page, &mut ordered);
        }
        // A result or a remark under the blocks comes after all of them.
        let is_footer = number.is_none() && row.len() == 1 && row[0].count(Content::Move) == 0;
        let first_block = if is_footer {
            page.len().saturating_sub(1)
        } else {
            0
        };
        page.resize_with(page.len().max(row.len()), Vec::new);
        for (block, entry) in page[first_block..].iter_mut().zip(row) {
            block.push(entry);
        }
    }
    turn_page(&mut page, &mut ordered);
    ordered
}

fn turn_page(page: &mut Vec<Vec<Entry>>, ordered: &mut Vec<Entry>) {
    let mut last = None;
    for mut block in page.drain(..) {
        let has_moves = block.iter().any(|entry| entry.count(Content::Move) > 0);
        if let Some(first) = block.first_mut()
            && has_moves
            && first.number.is_some_and(|(number, _)| Some(number) <= last)
        {
            mark(first, TwoWays::BlocksOverlap);
        }
        last = last_number(&block);
        ordered.extend(block);
    }
}

fn last_number(block: &[Entry]) -> Option<u32> {
    block.iter().rev().find_map(|entry| Some(entry.number?.0))
}

/// Puts the doubt in the place of the entry's first move.
fn mark(entry: &mut Entry, why: TwoWays) {
    let first = entry
        .cells
        .iter_mut()
        .find(|cell| cell.content == Content::Move);
    if let Some(token) = first.and_then(|cell| cell.tokens.first_mut()) {
        token.kind = TokenKind::TwoWays(why);
    }
}

struct Writer<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    /// Of the last slot with a move in it, counted from the first.
    last_ply: Option<usize>,
    last_number: u32,
    /// It waits for the notes that stand beside it.
    result: Option<Token>,
}

impl Writer<'_> {
    /// `ply` is that of White's slot. An entry that `is_half` needs only one move.
    fn entry(&mut self, entry: Entry, slots: Slots, ply: usize, is_half: bool) {
        let mut place = entry.cells.first().map_or(0, |cell| cell.span.start());
        if let Some((number, span)) = entry.number {
            // The numbers of a printed sheet run on after the game.
            let runs_on = self.last_number.checked_add(1) == Some(number);
            if self.is_in_game(ply) || !runs_on {
                self.push(TokenKind::Number(number), span);
            }
            self.last_number = number;
            place = span.end();
        }
        let has_slots = entry.number.is_some() || entry.count(Content::Move) > 0;
        let mut cells: Vec<_> = entry.cells.into_iter().map(Some).collect();
        let [white, black] = slots.map(|at| cells.get_mut(at).and_then(Option::take));
        // Notes go with the move that they follow.
        let mut notes = cells
            .into_iter()
            .enumerate()
            .filter_map(|(at, cell)| Some((at, cell?)))
            .peekable();
        for (side, cell) in [white, black].into_iter().enumerate() {
            while let Some((_, note)) = notes.next_if(|(at, _)| *at < slots[side] && cell.is_some())
            {
                self.note(note, ply + side);
            }
            let is_due = has_slots && !is_half && self.is_in_game(ply + side + 1);
            place = cell.as_ref().map_or(place, |cell| cell.span.start());
            let end = cell
                .as_ref()
                .and_then(|cell| cell.tokens.last())
                .map(|last| last.span.end());
            match cell {
                Some(cell) if stands_for_move(&cell) || cell.content == Content::Text => {
                    self.slot(cell, ply + side)
                }
                other => {
                    other
                        .into_iter()
                        .for_each(|cell| self.note(cell, ply + side));
                    if is_due {
                        self.unwritten(place);
                    }
                }
            }
            place = end.unwrap_or(place);
        }
        // A column for the result has it in the first row.
        let next_ply = if ply == 0 { usize::MAX } else { ply + 2 };
        notes.for_each(|(_, note)| self.note(note, next_ply));
    }

    /// Whether a move is written at `ply` or later.
    fn is_in_game(&self, ply: usize) -> bool {
        Some(ply) <= self.last_ply
    }

    fn slot(&mut self, cell: Cell, ply: usize) {
        let is_last = !self.is_in_game(ply + 1);
        if cell.content == Content::Text {
            let is_remark = is_last && !stands_for_move(&cell);
            return self.push(
                if is_remark {
                    TokenKind::Prose
                } else {
                    TokenKind::Unknown
                },
                cell.span,
            );
        }
        for token in cell.tokens {
            // Only the last move can have a remark without braces.
            let is_early_remark = token.kind == TokenKind::Prose && !is_last;
            self.push(
                if is_early_remark {
                    TokenKind::Unknown
                } else {
                    token.kind
                },
                token.span,
            );
        }
    }

    /// A cell that is in no slot or holds no move, before the slot of `next_ply`.
    fn note(&mut self, cell: Cell, next_ply: usize) {
        match (cell.content, cell.tokens.first()) {
            (Content::Text, _) => self.push(TokenKind::Comment(CommentStyle::Cell), cell.span),
            (Content::Move, _) => self.push(TokenKind::TwoWays(TwoWays::ThirdMove), cell.span),
            (Content::Result, Some(&result)) => {
                let differs = self.result.is_some_and(|first| first.kind != result.kind);
                if differs || self.is_in_game(next_ply) {
                    self.push(TokenKind::Unknown, result.span);
                } else {
                    self.result.get_or_insert(result);
                }
            }
            _ => self.tokens.extend(cell.tokens),
        }
    }

    /// A move is missing at `place`, unless question marks there stand for it.
    fn unwritten(&mut self, place: usize) {
        let nags = self
            .tokens
            .iter()
            .rev()
            .take_while(|token| matches!(token.kind, TokenKind::Nag(_)));
        let start = self.tokens.len() - nags.count();
        let length = questions(self.text, &self.tokens[start..]);
        if length > 0 && start + length == self.tokens.len() {
            let span = Span::new(
                self.tokens[start].span.start(),
                self.tokens[start + length - 1].span.end(),
            );
            self.tokens.truncate(start);
            self.push(TokenKind::Unknown, span);
        } else {
            self.push(TokenKind::Unwritten, Span::new(place, place));
        }
    }

    fn push(&mut self, kind: TokenKind, span: Span) {
        self.tokens.push(Token { kind, span });
    }
}
