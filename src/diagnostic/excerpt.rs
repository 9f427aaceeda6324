use std::ops::Range;

use super::Span;

/// How many characters are shown of a long line on each side of the token, and of a long token.
const CONTEXT: usize = 40;
const SHOWN_WHOLE: usize = 100;

/// The source line of a token, or a window of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    /// What is shown of the line.
    pub text: String,
    /// The token's bytes in `text`.
    pub token: Range<usize>,
}

impl Excerpt {
    /// Nothing outside `bounds` is shown, so that the excerpt does not depend on how the file was
    /// cut.
    pub(crate) fn new(text: &str, bounds: Span, token: Span) -> Excerpt {
        let is_in_line = |c: &char| !matches!(c, '\n' | '\r');
        let take = |chars: &mut dyn Iterator<Item = char>| -> Vec<char> {
            chars
                .take_while(is_in_line)
                .filter(|&c| c != '\u{feff}')
                .take(SHOWN_WHOLE + 1)
                .collect()
        };
        let mut before = take(&mut text[bounds.start()..token.start()].chars().rev());
        let mut inside = take(&mut token.text(text).chars());
        let is_whole = inside.len() == token.text(text).chars().take(SHOWN_WHOLE + 2).count();
        let mut after = if is_whole {
            take(&mut text[token.end()..bounds.end()].chars())
        } else {
            Vec::new()
        };
        if before.len() + inside.len() + after.len() > SHOWN_WHOLE {
            for (part, room) in [
                (&mut before, CONTEXT),
                (&mut inside, 2 * CONTEXT),
                (&mut after, CONTEXT),
            ] {
                if part.len() > room {
                    part.splice(room.., ['.'; 3]);
                }
            }
        }
        let mut text: String = before.iter().rev().collect();
        let start = text.len();
        text.extend(inside);
        let token = start..text.len();
        text.extend(after);
        text.truncate(text.trim_end().len().max(token.end));
        Excerpt { text, token }
    }
}
