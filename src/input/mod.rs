//! Decompressing, decoding and cutting a stream into runs of whole games, within the limits.

mod archive;
mod chunks;
mod decode;
mod encoding;

pub use archive::{Packing, Stream};
pub use chunks::{Chunk, Chunks, Content};
pub use decode::{Decoder, Encoding};
pub use encoding::encoding_named;
