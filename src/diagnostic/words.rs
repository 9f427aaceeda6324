//! Counts and quotations, as the messages have them.

/// `1 game`, `1,200 games`, `2 plies`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let digits = count.try_into().unwrap_or(u64::MAX).to_string();
    let groups: Vec<_> = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy)
        .collect();
    match noun {
        "" => groups.join(","),
        _ if digits == "1" => format!("1 {noun}"),
        "ply" => format!("{} plies", groups.join(",")),
        _ => format!("{} {noun}s", groups.join(",")),
    }
}

/// The words of a text on one line, one space apart.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The start of a user's text, which may be of any length.
pub fn clipped(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
