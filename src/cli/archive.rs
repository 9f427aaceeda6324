//! Unpacking gzip and Zstandard, which are told by their first bytes.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use flate2::bufread::GzDecoder;

pub type Stream = Box<dyn Read + Send>;

pub enum Packing {
    Gzip,
    Zstd,
}

/// Takes the first bytes of `source`, which tell how it is stored.
pub fn magic(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut magic = Vec::with_capacity(4);
    source.take(4).read_to_end(&mut magic)?;
    Ok(magic)
}

pub fn packing(magic: &[u8]) -> Option<Packing> {
    match magic {
        [0x1f, 0x8b, ..] => Some(Packing::Gzip),
        // The second is a skippable frame, with which parallel compressors start.
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] => Some(Packing::Zstd),
        _ => None,
    }
}

/// The bytes of `source`, unpacked. An archive may have several members or frames.
pub fn unpack(source: Stream) -> io::Result<Stream> {
    // So that the first bytes cost no read of their own, which counts with many small files.
    let mut source = BufReader::new(source);
    let magic = magic(&mut source)?;
    let packing = packing(&magic);
    let whole = Cursor::new(magic).chain(source);
    Ok(match packing {
        None => Box::new(whole),
        Some(Packing::Gzip) => {
            let first = GzDecoder::new(BufReader::with_capacity(1 << 16, whole));
            Box::new(Unpacking(GzipMembers(Some(first))))
        }
        Some(Packing::Zstd) => Box::new(Unpacking(zstd::Decoder::new(whole)?)),
    })
}

/// One member after another. Like gzip itself, it passes over the zeros with which tapes and
/// downloads fill their last block.
struct GzipMembers<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Read for GzipMembers<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let length = member.read(buffer)?;
            if length > 0 || buffer.is_empty() {
                return Ok(length);
            }
            let has_more = skip_zeros(member.get_mut())?;
            let ended = self.0.take().filter(|_| has_more);
            self.0 = ended.map(|member| GzDecoder::new(member.into_inner()));
        }
        Ok(0)
    }
}

/// Returns whether anything follows the zeros.
fn skip_zeros(source: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = source.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => source.consume(zeros),
        }
    }
}

/// Says in a decompressor's errors that they are about the archive.
struct Unpacking<R>(R);

impl<R: Read> Read for Unpacking<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            _ if error.raw_os_error().is_some() => error,
            io::ErrorKind::UnexpectedEof => io::Error::other(say!("cli-archive-truncated")),
            _ if error.to_string().contains("too much memory") => {
                io::Error::other(say!("cli-archive-too-large"))
            }
            _ => io::Error::other(say!("cli-archive-damaged", cause = error.to_string())),
        })
    }
}
