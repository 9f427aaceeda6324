//! Turning bytes into text, which is the work of `encoding_rs` and `chardetng`.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::Encoding;

pub const BOM: &str = "\u{feff}";

/// How many bytes the detector is shown. It is slow, and its answer has long settled by then.
const SAMPLE_BYTES: usize = 64 << 10;

/// The encoding that has this label in the Encoding Standard, with or without its dashes.
pub fn encoding_named(name: &str) -> Option<&'static Encoding> {
    let labelled = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    labelled(name).or_else(|| labelled(&name.replace('-', "")))
}

/// The first character of a text that may not be what its writer saw.
#[derive(Clone, Copy)]
pub struct DecodingWarning {
    pub at: usize,
    pub cause: DecodingCause,
}

#[derive(Clone, Copy, Debug)]
pub enum DecodingCause {
    /// Nothing names the encoding, and the bytes look most like this one.
    Detected(&'static Encoding),
    /// The bytes are not valid in the encoding that was named.
    NotValidIn(&'static Encoding),
}

/// Names the code page of a file, from all of its lines so far that are not UTF-8.
pub struct Detector {
    detector: EncodingDetector,
    room: usize,
}

impl Default for Detector {
    fn default() -> Detector {
        Detector {
            detector: EncodingDetector::new(Iso2022JpDetection::Deny),
            room: SAMPLE_BYTES,
        }
    }
}

impl Detector {
    /// Appends one game, or other text that was saved as a whole, to `text`.
    pub fn decode(&mut self, bytes: &[u8], text: &mut String) -> Option<DecodingWarning> {
        if let Ok(valid) = str::from_utf8(bytes) {
            text.push_str(valid);
            return None;
        }
        let lines = bytes.split_inclusive(|byte| b"\n\r".contains(byte));
        for line in lines.filter(|line| !line.is_ascii()) {
            let sample = &line[..line.len().min(self.room)];
            self.detector.feed(sample, false);
            self.room -= sample.len();
        }
        let encoding = self.detector.guess(None, Utf8Detection::Deny);
        let at = text.len() + Encoding::ascii_valid_up_to(bytes);
        text.push_str(&encoding.decode_without_bom_handling(bytes).0);
        let cause = DecodingCause::Detected(encoding);
        Some(DecodingWarning { at, cause })
    }
}
