//! Turning bytes into text.

use std::borrow::Cow;

pub use encoding_rs::Encoding;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub const BOM: &str = "\u{feff}";

/// Text, and its first byte that may not be what the writer saw.
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub guess: Option<usize>,
}

/// Bytes that were saved together: UTF-8 if all of them are, and else the `named` code page. A
/// single word would not tell, since `PÓŁ` in Windows-1250 is valid UTF-8 too.
pub fn decode<'a>(bytes: &'a [u8], named: Option<&'static Encoding>) -> Decoded<'a> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Decoded {
            text: text.into(),
            guess: None,
        };
    }
    let named = named.filter(|&named| named != UTF_8);
    let (text, is_damaged) = named
        .unwrap_or(WINDOWS_1252)
        .decode_without_bom_handling(bytes);
    let guess = (named.is_none() || is_damaged).then(|| Encoding::ascii_valid_up_to(bytes));
    Decoded { text, guess }
}

/// The decoder that a file needs as a whole, if it is in UTF-16.
pub fn utf16(encoding: Option<&'static Encoding>) -> Option<encoding_rs::Decoder> {
    encoding
        .filter(|&encoding| encoding == UTF_16LE || encoding == UTF_16BE)
        .map(Encoding::new_decoder_without_bom_handling)
}
