//! How a game keeps its moves and notes: in one flat list, in the order of its text. A tree would
//! take ten times the memory, and a game may hold millions of variations.

use crate::diagnostic::Span;
use crate::notation::San;

#[derive(Clone, Debug, Default)]
pub struct Movetext {
    pub items: Vec<Item>,
    /// The texts of the comments, one after another.
    words: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Item {
    /// `None` is a null move.
    Move(Option<San>),
    Nag(u32),
    Text(TextKind, Span),
    /// The next `length` items are an alternative to the move before.
    Variation {
        length: u32,
    },
}

/// What a text among the moves was written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    /// A comment that stood in braces.
    Braced,
    /// Any other comment. It may hold braces.
    Free,
    /// Text that was no comment of the moves, and is written as one so that it is not lost.
    Stray,
    /// A line that starts with `%`.
    Escape,
}

impl Movetext {
    pub fn part(&self) -> Part<'_> {
        Part {
            items: &self.items,
            words: &self.words,
        }
    }

    pub fn push_text(&mut self, kind: TextKind, text: &str) {
        let start = self.words.len();
        self.words.push_str(text);
        self.items
            .push(Item::Text(kind, Span::new(start, self.words.len())));
    }

    pub fn push(&mut self, entry: Entry<'_>) {
        match entry {
            Entry::Move(san) => self.items.push(Item::Move(san)),
            Entry::Nag(nag) => self.items.push(Item::Nag(nag)),
            Entry::Text(kind, text) => self.push_text(kind, text),
            Entry::Variation(part) => {
                let bracket = self.open_variation();
                self.append(part);
                self.close_variation(bracket);
            }
        }
    }

    /// Starts a variation, and returns the index of its item.
    pub fn open_variation(&mut self) -> usize {
        self.items.push(Item::Variation { length: 0 });
        self.items.len() - 1
    }

    /// Ends the variation whose item is at `index` after the last item.
    pub fn close_variation(&mut self, index: usize) {
        let length = (self.items.len() - index - 1) as u32;
        self.items[index] = Item::Variation { length };
    }

    /// Copies items of another movetext to the end of this one.
    pub fn append(&mut self, part: Part<'_>) {
        for &item in part.items {
            match item {
                Item::Text(kind, span) => self.push_text(kind, span.text(part.words)),
                _ => self.items.push(item),
            }
        }
    }
}

/// A run of items that cuts no variation in two.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    pub items: &'a [Item],
    words: &'a str,
}

/// An item, with what it refers to.
#[derive(Clone, Copy)]
pub enum Entry<'a> {
    Move(Option<San>),
    Nag(u32),
    Text(TextKind, &'a str),
    Variation(Part<'a>),
}

impl<'a> Part<'a> {
    pub fn starting_at(self, index: usize) -> Part<'a> {
        Part {
            items: &self.items[index..],
            ..self
        }
    }

    pub fn entries(mut self) -> impl Iterator<Item = Entry<'a>> {
        std::iter::from_fn(move || self.take_entry())
    }

    /// Takes the first item, with its items if it is a variation.
    #[inline]
    pub fn take_entry(&mut self) -> Option<Entry<'a>> {
        Some(match *self.items.split_off_first()? {
            Item::Move(mv) => Entry::Move(mv),
            Item::Nag(nag) => Entry::Nag(nag),
            Item::Text(kind, span) => Entry::Text(kind, span.text(self.words)),
            Item::Variation { length } => Entry::Variation(self.take_items(length as usize)),
        })
    }

    /// Takes everything before this line's next move.
    #[inline]
    pub fn take_notes(&mut self) -> Part<'a> {
        let mut count = 0;
        loop {
            count += match self.items.get(count) {
                None | Some(Item::Move(_)) => return self.take_items(count),
                Some(&Item::Variation { length }) => 1 + length as usize,
                Some(_) => 1,
            };
        }
    }

    fn take_items(&mut self, count: usize) -> Part<'a> {
        let (items, rest) = self.items.split_at(count);
        self.items = rest;
        Part { items, ..*self }
    }

    pub fn nags(self) -> impl Iterator<Item = u32> {
        self.entries().filter_map(|entry| match entry {
            Entry::Nag(nag) => Some(nag),
            _ => None,
        })
    }

    pub fn comments(self) -> impl Iterator<Item = &'a str> {
        self.entries().filter_map(|entry| match entry {
            Entry::Text(TextKind::Braced | TextKind::Free, text) => Some(text),
            _ => None,
        })
    }
}
