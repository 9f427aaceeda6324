//! What must not reach a terminal or a log as it is.

/// Control characters, and those that break lines or reorder text.
#[inline]
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
