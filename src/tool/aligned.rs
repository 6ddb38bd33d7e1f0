//! Read buffers that lie in their pages as the input lies in the system's cache.
//!
//! The system copies with `rep movsb`, which on AMD's Zen 3 is up to five times slower when the
//! target is a few bytes further into its page than the source. That is just where an allocator
//! puts a large buffer.

use std::io::{self, BufRead, Read};

const PAGE: usize = 4096;
/// Small enough to stay in one core's cache between being read and being parsed.
const BUFFER: usize = 1 << 17;

pub struct Buffer {
    bytes: Vec<u8>,
    start: usize,
}

impl Buffer {
    /// `length` bytes for reads at `offset`, or whole pages on from it.
    pub fn new(length: usize, offset: u64) -> Self {
        let mut bytes = vec![0; length + PAGE];
        let start = (offset as usize).wrapping_sub(bytes.as_ptr().addr()) % PAGE;
        bytes.truncate(start + length);
        Self { bytes, start }
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        &mut self.bytes[self.start..]
    }
}

/// A [`BufReader`](io::BufReader) with such a buffer.
pub struct Reader {
    input: Box<dyn Read>,
    buffer: Buffer,
    consumed: usize,
    filled: usize,
}

impl Reader {
    pub fn new(input: Box<dyn Read>) -> Self {
        Self { input, buffer: Buffer::new(BUFFER, 0), consumed: 0, filled: 0 }
    }
}

impl BufRead for Reader {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.consumed == self.filled {
            (self.consumed, self.filled) = (0, self.input.read(self.buffer.bytes())?);
        }
        Ok(&self.buffer.bytes()[self.consumed..self.filled])
    }

    fn consume(&mut self, count: usize) {
        self.consumed += count;
    }
}

impl Read for Reader {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(target)?;
        self.consume(count);
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::{Buffer, PAGE};

    #[test]
    fn a_buffer_is_as_far_into_its_page_as_the_offset() {
        for offset in [0, 3, 4095, 4096, u64::MAX] {
            let mut buffer = Buffer::new(100, offset);
            let bytes = buffer.bytes();
            assert_eq!((bytes.len(), bytes.as_ptr().addr() % PAGE), (100, offset as usize % PAGE));
        }
    }
}
