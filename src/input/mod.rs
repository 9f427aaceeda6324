//! Decoding and cutting a stream into runs of whole games, within the limits.

mod chunks;
mod decode;
mod stream;

pub use chunks::{Chunk, Chunks, Content};
pub use decode::{DecodingCause, Encoding, encoding_named};
pub use stream::{Storage, TextStream};
