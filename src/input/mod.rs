//! Decoding and cutting a stream into runs of whole games, within the limits.

mod chunks;
mod decode;
mod encoding;

pub use chunks::{Chunk, Chunks, Content};
pub use decode::{Decoder, Encoding};
pub use encoding::encoding_named;
